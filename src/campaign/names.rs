//! Finds a level by its name, its share code or its path.

use std::path::Path;

use super::{
    BUILT_IN, BuiltIn, Cancelled, Challenge, CodeError, LevelSpec, Progress, expeditions, packing,
    pasted, read_code,
};
use crate::{
    engine::{Level, LevelError, Seed, nearest, printable},
    games,
    history::Store,
    platform::storage,
};

/// Why a name, a share code or a path didn't give a level.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("\"{name}\" is neither a built-in level nor a file: {advice}")]
    Unknown { name: String, advice: String },
    #[error(transparent)]
    Invalid(#[from] LevelError),
    #[error(transparent)]
    Code(#[from] CodeError),
}

/// Normalises a name or a title for comparison, to a form such as `trench-hard-5`.
fn plain(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|c: char| c.is_whitespace() || "_:,".contains(c));
    let name = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    name.strip_prefix("the-")
        .unwrap_or(&name)
        .replace("daily-run", "daily")
}

/// A built-in level or a generated one, by its name or its title in any letter case.
pub fn named(name: &str, progress: &Progress) -> Result<Option<Level>, Cancelled> {
    let name = plain(name);
    let titled = || {
        BUILT_IN
            .iter()
            .find(|built_in| plain(&built_in.level.title) == name)
    };
    if let Some(built_in) = BuiltIn::named(&name).or_else(titled) {
        return Ok(Some(built_in.level.clone()));
    }
    if let Some(level) = expeditions::named(&name) {
        return Ok(Some(level));
    }
    let is_fresh = LevelSpec::short_names().any(|short| short == name);
    LevelSpec::parse(&name)
        .map(|spec| {
            if is_fresh {
                spec.fresh_level(progress)
            } else {
                spec.level(progress)
            }
        })
        .transpose()
}

/// The challenge that an argument of a command is, if it is one.
pub fn challenge_in(argument: &Path) -> Result<Option<Challenge>, LoadError> {
    let text = argument.to_string_lossy();
    let is_challenge = Challenge::is_meant(&text) && !storage::is_file(argument);
    let read =
        is_challenge.then(|| Progress::unwatched(|progress| Challenge::read(&text, progress)));
    Ok(read.transpose()?)
}

/// Loads the LEVEL argument of a command. If it is a share code, its seed is returned too.
///
/// A classic level's exact name always means that level. For any other name, a file of that name
/// takes priority.
pub fn load_with_seed(name: &Path, store: &Store) -> Result<(Level, Option<Seed>), LoadError> {
    if let Some(challenge) = challenge_in(name)? {
        return Ok((challenge.level, Some(challenge.seed)));
    }
    let text = name.to_string_lossy();
    if !(pasted::is_code(&text) || packing::is_packed(&pasted::code_in(&text)))
        || storage::is_file(name)
    {
        return Ok((load(name)?, None));
    }
    let played = |id| store.library().file_of(id).map(Path::to_owned);
    let (level, seed) = Progress::unwatched(|progress| read_code(&text, None, played, progress))?;
    Ok((level, Some(seed)))
}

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
            .chain(
                games::all()
                    .into_iter()
                    .filter(|game| game.expedition().is_some())
                    .map(|game| game.id()),
            )
            .chain(generated.iter().map(String::as_str));
        let advice = match nearest(&name, known) {
            Some(known) => format!("did you mean \"{known}\"?"),
            None => "`long-odds levels` lists the built-in ones".to_owned(),
        };
        return Err(LoadError::Unknown { name, advice });
    }
    Ok(games::open_file(name)?)
}
