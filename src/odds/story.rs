//! Tells how an expedition went: its luck, its boldest gamble and its costliest mistake.

use bevy::prelude::World;

use super::{dangers, review::Review};
use crate::{
    engine::Move,
    games::expedition::{
        Journey, {self},
    },
};

/// A move of an expedition, as it stood when it was chosen.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Gamble {
    pub room: u8,
    pub hearts: u8,
    pub danger: f64,
    /// The loot expected home that a hit would cost.
    stake: f64,
    pub was_hit: bool,
}

impl Gamble {
    pub fn before(world: &mut World, played: Move) -> Option<Self> {
        let &Journey { number, hearts, .. } = expedition::journey(world)?;
        let danger = dangers(world)
            .into_iter()
            .find(|&(rated, _)| rated == played)
            .map_or(0.0, |(_, danger)| danger);
        let stake = if danger > 0.0 {
            expedition::stake(world, played)
        } else {
            0.0
        };
        Some(Self {
            room: number,
            hearts,
            danger,
            stake,
            was_hit: false,
        })
    }

    pub fn settled(self, world: &World) -> Self {
        Self {
            was_hit: world.resource::<Journey>().hearts < self.hearts,
            ..self
        }
    }

    /// What the die gave or took. It averages zero however good the estimate of the stake is.
    pub fn luck(self) -> f64 {
        self.stake * (self.danger - f64::from(self.was_hit))
    }
}

pub struct Story<'a> {
    pub review: &'a Review,
    pub loot: &'static str,
}

impl Story<'_> {
    fn gambles(&self) -> impl Iterator<Item = Gamble> {
        self.review
            .entries
            .iter()
            .filter_map(|entry| entry.gamble)
            .filter(|gamble| gamble.danger > 0.0 && gamble.danger < 1.0)
    }

    pub fn luck(&self) -> String {
        let luck = self.review.luck().round();
        let verdict = match luck {
            _ if self.gambles().next().is_none() => {
                return "You left nothing to the dice.".to_owned();
            }
            0.0 => "The dice were fair".to_owned(),
            ..0.0 => format!(
                "The dice cost you about {} of what you could expect",
                self.amount(-luck)
            ),
            _ => format!(
                "The dice gave you about {} more than you could expect",
                self.amount(luck)
            ),
        };
        let (hits, due) = (
            self.gambles().filter(|gamble| gamble.was_hit).count(),
            self.gambles().map(|gamble| gamble.danger).sum::<f64>(),
        );
        format!(
            "{verdict}: you lost {hits} of {} gambles, where {due:.1} were due.",
            self.gambles().count()
        )
    }

    /// Each mistake's cost is an estimate, and a sum of those would run high, so they are only counted.
    pub fn skill(&self) -> String {
        match self
            .review
            .entries
            .iter()
            .filter(|entry| entry.better.is_some())
            .count()
        {
            _ if self.review.cheats().is_some() => "Cheats had a hand in this one.".to_owned(),
            0 => "No move was plainly a mistake.".to_owned(),
            1 => "One move looks like a mistake.".to_owned(),
            many => format!("{many} moves look like mistakes."),
        }
    }

    fn amount(&self, worth: f64) -> String {
        match worth.round().max(1.0) {
            1.0 => format!("1 {}", self.loot.trim_end_matches('s')),
            worth => format!("{worth} {}", self.loot),
        }
    }

    /// The one that put the most at risk.
    pub fn boldest(&self) -> Option<String> {
        let risked = |gamble: &Gamble| gamble.danger * gamble.stake;
        let gamble = self
            .gambles()
            .max_by(|a, b| risked(a).total_cmp(&risked(b)))?;
        let hearts = if gamble.hearts == 1 {
            "your last heart".to_owned()
        } else {
            format!("{} hearts", gamble.hearts)
        };
        let result = if gamble.was_hit {
            "It didn't come off"
        } else {
            "It came off"
        };
        Some(format!(
            "Boldest gamble: {:.0}% in {} {}, on {hearts}. {result}.",
            gamble.danger * 100.0,
            self.review.room_word,
            gamble.room
        ))
    }

    pub fn costliest(&self) -> Option<String> {
        let entry = &self.review.entries[self.review.worst()?];
        Some(format!(
            "Costliest mistake: \"{}\" in {} {}, about {}. Better was \"{}\".",
            entry.label,
            self.review.room_word,
            entry.gamble?.room,
            self.amount(entry.mistake),
            entry.better.as_ref()?
        ))
    }
}
