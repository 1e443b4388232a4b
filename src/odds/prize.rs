//! What a game is played for, which decides how its odds are worded.

use bevy::prelude::World;

use super::percent::{best_play, short};
use crate::{
    engine::{Chance, Game, Level, Move},
    games,
};

/// What a game is played for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    /// The game is played to win, so a [`Chance`] is the chance of winning.
    Win,
    /// The game is played for loot, so a [`Chance`] is the loot that the hero can expect to bring
    /// home. The string is the loot's name.
    Loot(&'static str),
}

impl Prize {
    pub fn of(game: &dyn Game) -> Self {
        game.expedition().map_or(Self::Win, |expedition| {
            Self::Loot(expedition.words_for_loot().loot)
        })
    }

    pub fn short(self, worth: Chance) -> String {
        match self {
            Self::Win => short(worth),
            Self::Loot(_) if worth.error() == 0.0 => format!("{:.0}", worth.win),
            Self::Loot(_) => format!("≈{:.1}", worth.win),
        }
    }

    pub fn best_play(self, worth: Chance) -> String {
        match self {
            Self::Win => best_play(worth),
            Self::Loot(name) => format!("Best play brings home about {:.0} {name}", worth.win),
        }
    }

    /// A worth in the units that a review counts in: percentage points, or loot.
    pub fn points(self, worth: f64) -> f64 {
        if self == Self::Win {
            worth * 100.0
        } else {
            worth
        }
    }
}

/// The name that the player sees for an accepted move in the current game.
pub fn label(world: &World, played: Move) -> String {
    match world.resource::<Level>().game.expedition() {
        Some(expedition) => expedition.label(world, played),
        None => played.label(),
    }
}

/// A prize is serialized as the place of the first game that is played for it. Old versions of a game count, because they may have other loot.
impl serde::Serialize for Prize {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut games = games::every_version().into_iter();
        games
            .position(|game| Self::of(game) == *self)
            .serialize(serializer)
    }
}

impl<'a> serde::Deserialize<'a> for Prize {
    fn deserialize<D: serde::Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let place = Option::deserialize(deserializer)?;
        let game = place.and_then(|place| games::every_version().into_iter().nth(place));
        game.map(Self::of)
            .ok_or(serde::de::Error::custom("no such game"))
    }
}
