//! Short codes for a level and a seed, such as `erebor#482913`.

use std::path::PathBuf;

use super::{LevelSpec, expeditions, named, packing, pasted::code_in};
use crate::{
    engine::{Level, LevelId, NotASeed, Seed, printable},
    games::BuiltIn,
    history::Replay,
    platform::{Cancelled, Progress},
};

/// The address of the browser build, if one was given when this program was compiled.
pub const SITE: Option<&str> = option_env!("LONG_ODDS_SITE");

/// Why a typed or pasted share code can't be played, worded for the player.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum CodeError {
    #[error(
        "\"{0}\" is neither a seed (a whole number of up to 64 bits) nor a code such as erebor#482913."
    )]
    Malformed(String),
    #[error(
        "\"{0}\" is not a built-in level, or one that you have played. If it is someone's own, play their level file and enter the code there. A code from a newer version needs an update."
    )]
    UnknownLevel(String),
    #[error("A seed alone needs a level: start one first, or enter a code such as erebor#{0}.")]
    NoLevel(Seed),
    #[error(
        "\"{0}\" names a level, but the seed after it is missing. The link or the code may have been cut short."
    )]
    NoSeed(String),
    #[error("{0}.")]
    Seed(#[from] NotASeed),
    #[error("The level in this code can't be played: {0}.")]
    Damaged(String),
    #[error("This challenge can't be opened: {0}.")]
    BadChallenge(String),
}

/// The share code for a level and a seed. A built-in or generated level is given by name. Any other
/// level is packed whole into the code.
pub fn share_code(level: &Level, seed: Seed, progress: &Progress) -> Result<String, Cancelled> {
    Ok(
        match (BuiltIn::like(level), LevelSpec::that_made(level, progress)?) {
            (Some(built_in), _) => format!("{}#{seed}", built_in.name),
            (_, Some(spec)) => format!("{spec}#{seed}"),
            _ => expeditions::code_name(level).map_or_else(
                || packing::pack(level, seed),
                |name| format!("{name}#{seed}"),
            ),
        },
    )
}

/// The address that opens a code on the site at `page`. An address may have only one `#`, so the code's is escaped.
pub fn link(page: &str, code: &str) -> String {
    format!("{page}#{}", code.replace('#', "%23"))
}

/// The level id in a code, if the code names a player's own level by its id alone.
pub fn level_id_in(typed: &str) -> Option<LevelId> {
    code_in(typed).rsplit_once('#')?.0.trim().parse().ok()
}

fn is_known_name(name: &str) -> bool {
    BuiltIn::named(name).is_some()
        || expeditions::named(name).is_some()
        || LevelSpec::parse(name).is_some()
}

/// Reads a link, a share code or a bare seed. A bare seed applies to the `current` level.
///
/// A code may name a player's own level by its id alone. That level must then be `current`, or be
/// in the save or replay that `played` finds.
pub fn read_code(
    typed: &str,
    current: Option<&Level>,
    played: impl FnOnce(LevelId) -> Option<PathBuf>,
    progress: &Progress,
) -> Result<Result<(Level, Seed), CodeError>, Cancelled> {
    let typed = &*code_in(typed);
    if packing::is_packed(typed) {
        return Ok(packing::unpack(typed).map_err(CodeError::Damaged));
    }
    let (name, seed) = typed.rsplit_once('#').unwrap_or(("", typed));
    if name.is_empty() && is_known_name(seed) {
        return Ok(Err(CodeError::NoSeed(printable(seed))));
    }
    let seed = match seed.parse() {
        Ok(seed) => seed,
        Err(ambiguous @ NotASeed::Ambiguous(_)) => return Ok(Err(ambiguous.into())),
        Err(NotASeed::Malformed(_)) => return Ok(Err(CodeError::Malformed(printable(typed)))),
    };
    let name = name.trim();
    let own = |id| {
        current
            .filter(|level| level.id() == id)
            .cloned()
            .or_else(|| Some(Replay::open(&played(id)?).ok()?.level))
    };
    let level = match named(name, progress)? {
        Some(level) => Ok(level),
        None if name.is_empty() => current.cloned().ok_or(CodeError::NoLevel(seed)),
        None => name
            .parse()
            .ok()
            .and_then(own)
            .ok_or_else(|| CodeError::UnknownLevel(printable(name))),
    };
    Ok(level.map(|level| (level, seed)))
}
