//! Finds a level by its name or its path.

use std::path::Path;

use super::LevelSpec;
use crate::{
    engine::{Level, LevelError, nearest, printable},
    games::{
        BUILT_IN, BuiltIn, {self},
    },
    platform::{Cancelled, Progress, storage},
};

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("\"{name}\" is neither a built-in level nor a file: {advice}")]
    Unknown { name: String, advice: String },
    #[error(transparent)]
    Invalid(#[from] LevelError),
}

/// A built-in level, or a generated one.
pub fn named(name: &str, progress: &Progress) -> Result<Option<Level>, Cancelled> {
    match BuiltIn::named(name) {
        Some(built_in) => Ok(Some(built_in.level.clone())),
        None => LevelSpec::parse(name)
            .map(|spec| spec.level(progress))
            .transpose(),
    }
}

/// A classic level's name always means that level. Any other gives way to a file of that name.
pub fn load(name: &Path) -> Result<Level, LoadError> {
    let text = name.to_string_lossy();
    let is_classic = BuiltIn::named(&text).is_some_and(|built_in| built_in.classic);
    if (is_classic || !storage::is_file(name))
        && let Some(level) = Progress::unwatched(|progress| named(&text, progress))
    {
        return Ok(level);
    }
    if storage::is_missing(name) {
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
