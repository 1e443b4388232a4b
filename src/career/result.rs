//! A finished expedition as a few lines to paste. They name no room, tool or roll, so they spoil nothing.

use super::{GradedRun, Trace};
use crate::{
    campaign::{Challenge, link},
    history::{Aid, Run},
};

/// How one room went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomSymbol {
    Unhurt,
    Hurt,
    Fallen,
    NotEntered,
}

impl RoomSymbol {
    /// One for each room of the expedition.
    pub fn strip(trace: &Trace) -> impl Iterator<Item = Self> {
        (0..usize::from(trace.rooms)).map(|place| match trace.passages.get(place) {
            None => Self::NotEntered,
            Some(passage) if !passage.has_left => Self::Fallen,
            Some(passage) if passage.room.hits > 0 => Self::Hurt,
            Some(_) => Self::Unhurt,
        })
    }

    /// They differ in shape as well as in colour.
    fn emoji(self) -> char {
        match self {
            Self::Unhurt => '🟩',
            Self::Hurt => '🔶',
            Self::Fallen => '💀',
            Self::NotEntered => '⬜',
        }
    }
}

/// With the address of a `site`, the last line is a link. Without one it is a code. A run that is too long for a challenge has neither.
pub fn result_to_paste(run: &Run, graded: &GradedRun, name: &str, site: Option<&str>) -> String {
    let strip = String::from_iter(RoomSymbol::strip(&graded.trace).map(RoomSymbol::emoji));
    let help = match run.aids.is_empty() {
        true => String::new(),
        false => format!(" · practice ({})", Aid::list(&run.aids)),
    };
    let mut lines = vec![
        // A code's reader takes the first `#` for the start of the seed.
        format!("Long Odds: {}", run.level.title.replace('#', "")),
        strip,
        format!(
            "{} · grade {}{help}",
            graded.trace.result, graded.stored.grade
        ),
    ];
    let code = Challenge::write(run, &graded.game, name);
    lines.extend(code.map(|code| site.map_or(code.clone(), |site| link(site, &code))));
    lines.join("\n")
}
