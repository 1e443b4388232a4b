//! Finds a level by its name or its path.

use std::path::Path;

use super::LevelSpec;
use crate::{
    engine::{Level, LevelError, nearest, printable},
    games::{self, BUILT_IN, BuiltIn},
};

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("\"{name}\" is neither a built-in level nor a file: {advice}")]
    Unknown { name: String, advice: String },
    #[error(transparent)]
    Invalid(#[from] LevelError),
}

/// A built-in level, or a generated one.
pub fn named(name: &str) -> Option<Level> {
    let built_in = BuiltIn::named(name).map(|built_in| built_in.level.clone());
    built_in.or_else(|| Some(LevelSpec::parse(name)?.level()))
}

/// A classic level's name always means that level. Any other gives way to a file of that name.
pub fn load(name: &Path) -> Result<Level, LoadError> {
    let text = name.to_string_lossy();
    let is_classic = BuiltIn::named(&text).is_some_and(|built_in| built_in.classic);
    if (is_classic || !name.is_file())
        && let Some(level) = named(&text)
    {
        return Ok(level);
    }
    if matches!(name.try_exists(), Ok(false)) {
        let name = printable(&text);
        let generated: Vec<_> = LevelSpec::short_names().collect();
        let known = BUILT_IN
            .iter()
            .map(|level| level.name)
            .chain(generated.iter().map(String::as_str));
        let advice = match nearest(&name, known) {
            Some(known) => format!("did you mean \"{known}\"?"),
            None => "`long-odds levels` lists the built-in ones".to_owned(),
        };
        return Err(LoadError::Unknown { name, advice });
    }
    Ok(games::open_file(name)?)
}
