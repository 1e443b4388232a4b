//! Short codes for a level and a seed, such as `erebor#482913`.

use super::{LevelSpec, named};
use crate::{
    engine::{Level, Seed, printable},
    games::BuiltIn,
    platform::{Cancelled, Progress},
};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum CodeError {
    #[error(
        "\"{0}\" is neither a seed (a whole number of up to 64 bits) nor a code such as erebor#482913."
    )]
    Malformed(String),
    #[error(
        "\"{0}\" is not a built-in level, or one that you have played. If it is someone's own, play their level file and enter the code there."
    )]
    UnknownLevel(String),
    #[error("A seed alone needs a level: start one first, or enter a code such as erebor#{0}.")]
    NoLevel(Seed),
}

/// A level that is neither built in nor generated goes by its id.
pub fn share_code(level: &Level, seed: Seed, progress: &Progress) -> Result<String, Cancelled> {
    Ok(
        match (BuiltIn::like(level), LevelSpec::that_made(level, progress)?) {
            (Some(built_in), _) => format!("{}#{seed}", built_in.name),
            (_, Some(spec)) => format!("{spec}#{seed}"),
            _ => format!("{}#{seed}", level.id()),
        },
    )
}

/// Reads a code for a level with a name, `current` or one of `known`; or a bare seed for `current`.
pub fn read_code<'a>(
    typed: &str,
    current: Option<&'a Level>,
    known: impl Iterator<Item = &'a Level>,
    progress: &Progress,
) -> Result<Result<(Level, Seed), CodeError>, Cancelled> {
    let typed = typed.trim();
    let (name, seed) = typed.rsplit_once('#').unwrap_or(("", typed));
    let Ok(seed) = seed.trim().parse().map(Seed) else {
        return Ok(Err(CodeError::Malformed(printable(typed))));
    };
    let name = name.trim().to_lowercase();

    let level = match named(&name, progress)? {
        Some(level) => Ok(level),
        None if name.is_empty() => current.cloned().ok_or(CodeError::NoLevel(seed)),
        None => {
            let level = current
                .into_iter()
                .chain(known)
                .find(|level| level.id().to_string() == name);
            level
                .cloned()
                .ok_or_else(|| CodeError::UnknownLevel(printable(&name)))
        }
    };
    Ok(level.map(|level| (level, seed)))
}
