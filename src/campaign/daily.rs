//! The player's first try and streak in the daily run. Like the records, they are counted from the
//! player's games.

use std::collections::BTreeMap;

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::{LevelSpec, Series};
use crate::{
    engine::{Game, Level, Turn},
    games,
    history::{Aid, Library, RunId, SavedRun},
    platform::clock,
};

pub fn today() -> Date {
    clock::now().to_zoned_datetime(TimeZone::UTC).date()
}

/// When the next daily run comes after the time `now`, in words. `zone` is the player's own.
pub fn next_daily(now: Timestamp, zone: TimeZone) -> String {
    const DAY: i64 = 24 * 60 * 60;
    let midnight = (now.as_second().div_euclid(DAY) + 1) * DAY;
    let minutes = (midnight - now.as_second() + 59) / 60;
    let clock_time = Timestamp::from_second(midnight)
        .unwrap_or(now)
        .to_zoned_datetime(zone);
    format!(
        "The next daily comes at {} your time, in {} h {} min.",
        clock_time.strftime("%H:%M"),
        minutes / 60,
        minutes % 60
    )
}

/// One game's daily run on one day, with the player's first try at it and their streak.
pub struct Daily<'a> {
    pub spec: LevelSpec,
    /// The try that counts: the first one begun on the day itself, up to its first ending.
    pub first_try: Option<&'a SavedRun>,
    /// The number of days in a row on which the first try was won without help. This day doesn't
    /// break the streak while it can still be won.
    pub streak: usize,
}

impl<'a> Daily<'a> {
    pub fn on(day: Date, game: &'static dyn Game, library: &'a Library) -> Self {
        let mut first_tries = BTreeMap::new();
        for (date, entry) in Self::tries(game, library) {
            if entry.summary.identity.began_on(date) {
                first_tries.entry(date).or_insert(entry);
            }
        }

        let first_try = first_tries.get(&day).copied();
        let is_open = first_try.is_none_or(can_go_on);
        let days = std::iter::successors(Some(day), |day| day.yesterday().ok());
        let is_won = |day: &Date| {
            first_tries
                .get(day)
                .filter(|entry| !entry.is_deleted)
                .is_some_and(|entry| entry.summary.is_won() && entry.summary.aids.is_empty())
        };
        Self {
            spec: LevelSpec {
                game,
                series: Series::Daily(day),
            },
            first_try,
            streak: days.skip(usize::from(is_open)).take_while(is_won).count(),
        }
    }

    /// Every try at one of this game's daily runs, on its day or not, with the run's date. The first begun comes first.
    pub fn tries(
        game: &dyn Game,
        library: &'a Library,
    ) -> impl Iterator<Item = (Date, &'a SavedRun)> + use<'a> {
        let id = game.id();
        let of_game = library
            .dailies
            .iter()
            .filter(move |entry| entry.summary.game == id);
        of_game.filter_map(|entry| {
            let spec = LevelSpec::parse(entry.summary.origin.as_deref()?)?;
            match spec.series {
                Series::Daily(date) if entry.summary.seed == spec.seed() => Some((date, entry)),
                _ => None,
            }
        })
    }

    /// The daily run that `level` belongs to, or `None` if it isn't a daily level.
    pub fn of(level: &Level, library: &'a Library) -> Option<Self> {
        match LevelSpec::of(level)? {
            LevelSpec {
                game,
                series: Series::Daily(day),
            } => Some(Self::on(day, game, library)),
            _ => None,
        }
    }

    /// Whether this game is a first try at one of today's runs.
    pub fn is_counting(id: &RunId, library: &'a Library) -> bool {
        let first_try = |game| Self::on(today(), game, library).first_try;
        games::all()
            .into_iter()
            .filter_map(first_try)
            .any(|entry| entry.id == *id && can_go_on(entry))
    }

    /// The first try, if it can still be finished.
    pub fn unfinished(&self) -> Option<&'a SavedRun> {
        self.first_try.filter(|entry| can_go_on(entry))
    }

    /// The first try, if it has ended and is still kept.
    pub fn finished(&self) -> Option<&'a SavedRun> {
        self.first_try
            .filter(|entry| entry.summary.is_over() && !entry.is_deleted)
    }

    /// The line to share, once the first try is over.
    pub fn line(&self, par: Option<Turn>) -> Option<String> {
        let SavedRun { summary, stars, .. } = self.finished()?;
        let result = if summary.is_won() {
            "won in"
        } else {
            "lost on turn"
        };
        let par = par
            .map(|par| format!(" (par {})", par.0))
            .unwrap_or_default();
        let help = match summary.aids.is_empty() {
            true => String::new(),
            false => format!(" with {}", Aid::list(&summary.aids)),
        };
        if summary.room.is_some() {
            return Some(format!(
                "Long Odds, {}: {}{help}, streak {}",
                summary.title,
                summary.standing(),
                self.streak
            ));
        }
        Some(format!(
            "Long Odds, {}: {result} {}{par}{help}, {} of 3 stars, streak {}",
            summary.title,
            summary.turn.0,
            stars.count(),
            self.streak
        ))
    }
}

fn can_go_on(game: &SavedRun) -> bool {
    !game.summary.is_over() && !game.is_deleted
}
