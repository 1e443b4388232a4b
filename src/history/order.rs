//! The order in which games were played, in a form that any two devices agree on.
//!
//! `played.txt` gains a line each time a game is started or resumed. The line has the game's
//! identity and a [`Moment`]. A moment is normally the current time, but it is always later than
//! the line before. So setting the clock back doesn't change the order. The last line always has
//! the latest moment, so only that line has to be parsed to add another.

use std::{
    collections::{BTreeSet, HashMap},
    fmt::Write as _,
    io,
    path::Path,
};

use jiff::Timestamp;

use super::{Identity, RunId, Summary};
use crate::platform::{clock, storage};

const MAX_BYTES: u64 = 1 << 30;

/// A place in the order of play, in microseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(i64);

impl Moment {
    fn at(time: Timestamp) -> Self {
        Self(time.as_microsecond())
    }

    fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// When a game was started, and when it was last resumed.
#[derive(Clone, Copy, PartialEq)]
pub struct PlayedBetween {
    pub first: Moment,
    pub last: Moment,
}

impl PlayedBetween {
    fn with(self, other: Self) -> Self {
        Self {
            first: self.first.min(other.first),
            last: self.last.max(other.last),
        }
    }
}

/// The contents of `played.txt`: when each game was first and last played.
#[derive(Default)]
pub struct PlayOrder(HashMap<Identity, PlayedBetween>);

impl PlayOrder {
    pub fn read(path: &Path) -> Self {
        Self::parse(&read_text(path))
    }

    fn parse(text: &str) -> Self {
        let mut order = Self::default();
        for (name, moment) in lines(text) {
            let Some(identity) = Identity::find_in(name) else {
                continue;
            };
            let once = PlayedBetween {
                first: moment,
                last: moment,
            };
            let known = order.0.entry(identity).or_insert(once);
            *known = known.with(once);
        }
        order
    }

    /// Records that a game is being played now. A failure isn't reported, because an unlisted game
    /// is sorted by the times in its own file.
    pub fn note_played(path: &Path, identity: &Identity) {
        let Moment(now) = Moment::at(clock::now()).max(latest_in(&read_text(path)).next());
        storage::append(path, &format!("{identity} {now}\n")).ok();
    }

    /// Adds what another device's list says to the list in this file.
    pub fn merge(path: &Path, other: &str) -> io::Result<()> {
        let own = Self::read(path);
        let mut news = Vec::from_iter(Self::parse(other).0);
        news.retain(|(identity, theirs)| {
            let known = own.0.get(identity);
            known.is_none_or(|&known| known.with(*theirs) != known)
        });
        let mut lines = BTreeSet::new();
        for (identity, PlayedBetween { first, last }) in &news {
            lines.extend([(*first, identity), (*last, identity)]);
        }
        // Repeat this file's latest entry among the new lines, so that the last line still has the
        // latest moment.
        let own_latest = own
            .0
            .iter()
            .map(|(identity, played)| (played.last, identity))
            .max();
        lines.extend(own_latest.filter(|_| !news.is_empty()));
        let mut added = String::new();
        for (Moment(moment), identity) in lines {
            writeln!(added, "{identity} {moment}").ok();
        }
        storage::append(path, &added)
    }

    /// When the game whose files have this name was last started or resumed.
    pub fn last_played(&self, name: &RunId) -> Option<Moment> {
        Some(self.0.get(&Identity::find_in(&name.0)?)?.last)
    }

    /// When this game was played. If it isn't listed, the times in its own file are used.
    pub fn of(&self, game: &Summary) -> PlayedBetween {
        let unlisted = || PlayedBetween {
            first: Moment::at(game.identity.began().unwrap_or(game.saved)),
            last: Moment::at(game.saved),
        };
        self.0.get(&game.identity).copied().unwrap_or_else(unlisted)
    }
}

fn read_text(path: &Path) -> String {
    let bytes = storage::read(path, MAX_BYTES).unwrap_or_default();
    String::from_utf8(bytes)
        .unwrap_or_else(|damaged| String::from_utf8_lossy(damaged.as_bytes()).into_owned())
}

fn latest_in(text: &str) -> Moment {
    let last_moment = text
        .split_whitespace()
        .next_back()
        .and_then(|word| word.parse().ok());
    let of_all_lines = || lines(text).map(|(_, moment)| moment).max();
    last_moment
        .map(Moment)
        .or_else(of_all_lines)
        .unwrap_or_default()
}

/// Each line's game and moment. Older homes have lines with no moment, which get the time that the game began.
fn lines(text: &str) -> impl Iterator<Item = (&str, Moment)> {
    let mut latest = Moment::default();
    text.lines().filter_map(move |line| {
        let mut words = line.split_whitespace();
        let name = words.next()?;
        let moment = match words.next().and_then(|word| word.parse().ok()) {
            Some(microseconds) => Moment(microseconds),
            None => Moment::at(Identity::find_in(name)?.began()?).max(latest.next()),
        };
        latest = latest.max(moment);
        Some((name, moment))
    })
}
