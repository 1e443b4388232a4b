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
#[derive(Clone, Copy, Debug)]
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
        let (luck, loot) = (self.review.luck().round(), self.loot);
        let verdict = match luck {
            _ if self.gambles().next().is_none() => {
                return "You left nothing to the dice.".to_owned();
            }
            0.0 => "The dice were fair".to_owned(),
            ..0.0 => format!(
                "The dice cost you about {} {loot} of what you could expect",
                -luck
            ),
            _ => format!("The dice gave you about {luck} {loot} more than you could expect"),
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

    pub fn skill(&self) -> String {
        match self.review.named_mistakes().round() {
            _ if self.review.cheats().is_some() => "Cheats had a hand in this one.".to_owned(),
            0.0 => "No move was plainly a mistake.".to_owned(),
            cost => format!("Mistakes cost about {cost} {}.", self.loot),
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
            "Costliest mistake: \"{}\" in {} {}, about {:.0} {}. Better was \"{}\".",
            entry.label,
            self.review.room_word,
            entry.gamble?.room,
            entry.mistake,
            self.loot,
            entry.better.as_ref()?
        ))
    }
}
