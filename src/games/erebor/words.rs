//! Everything that Erebor says to the player.

use bevy::prelude::*;
use strum::EnumIter;

use super::{
    Gem,
    entities::{Trapped, gems_taken, has_chalice},
    kinds::{EreborGround, EreborPiece},
    smaug::Smaug,
};
use crate::engine::{Ending, EventKind, Feat, Kind, Status, Verdict, Words, squares};

pub const WORDS: Words = Words {
    name: "Erebor",
    tagline: "Steal Smaug's chalice, and get out unburnt.",
    introduction: "Smaug sleeps on his hoard, deep in the Lonely Mountain. Creep down the tunnel, \
        take the chalice and carry it back to daylight. He will notice.",
    goal: "Take the chalice, then reach the exit. Once it is taken, fire falls on the hall every \
        turn, but never on a square that has just burnt. Reach the tunnel and the fire chases \
        Bilbo up it. Any fire on his square loses the game.",
    guide: GUIDE,
    cheat_move: "Teleport Bilbo",

    move_key: Some('m'),

    refused_wall: "That is solid stone: Bilbo can't go into a wall.",
    refused_bounds: "That is off the board: Bilbo can't leave the mountain that way.",
    ..Words::DEFAULT
};

const GUIDE: &[(Kind, &str)] = &[
    (
        EreborPiece::Bilbo.kind(),
        "You. Steps in any of eight directions, or passes.",
    ),
    (
        EreborPiece::Chalice.kind(),
        "Step on it to take it. That wakes Smaug.",
    ),
    (
        EreborPiece::Fire.kind(),
        "Burns Bilbo if he steps in it, or it falls on him.",
    ),
    (
        EreborPiece::Embers.kind(),
        "Fire falls here as soon as you have moved. While Smaug sleeps, it shows what taking a treasure now would bring.",
    ),
    (
        EreborPiece::Sparks.kind(),
        "Fire falls here a turn later: safe for one move, and no longer.",
    ),
    (
        EreborGround::Pool.kind(),
        "Fire never falls here. Wait in it until the way is clear.",
    ),
    (
        EreborPiece::Gem.kind(),
        "Yours if you want it. Taking one wakes Smaug, too.",
    ),
    (
        EreborGround::Deepest.kind(),
        "Bring the chalice here, and the chase up the tunnel begins.",
    ),
    (
        EreborGround::Exit.kind(),
        "Reach it with the chalice to win.",
    ),
];

/// Something that can happen during a turn of Erebor.
#[derive(Clone, Copy, EnumIter)]
pub enum EreborEvent {
    ChaliceTaken,
    GemTaken,
    Sheltered,
    SmaugWakes,
    Breath,
    ChaseBegins,
    TunnelLit,
    FireClimbs,
    Trapped,
}

impl EreborEvent {
    pub fn kind(self) -> EventKind {
        match self {
            Self::ChaliceTaken => EventKind::told("chalice-taken", "Bilbo lifts the chalice."),
            Self::GemTaken => EventKind::told("gem-taken", "Bilbo pockets a gem."),
            Self::Sheltered => EventKind::passing("sheltered"),
            Self::SmaugWakes => EventKind::told("smaug-wakes", "Smaug wakes with a roar!"),
            Self::Breath => EventKind::silent("breath"),
            Self::ChaseBegins => EventKind::told(
                "chase-begins",
                "The hall goes dark. Smaug is making for the tunnel!",
            ),
            Self::TunnelLit => EventKind::told("tunnel-lit", "Fire pours into the tunnel."),
            Self::FireClimbs => EventKind::silent("fire-climbs"),
            Self::Trapped => {
                EventKind::told("trapped", "Fire blocks the only way out. Bilbo is trapped.")
            }
        }
    }
}

pub const EVERY_GEM: Feat = Feat {
    id: "gems",
    task: "Bring out every gem",
    is_met: |world| squares::<With<Gem>>(world).is_empty(),
};

/// The ways in which a game of Erebor can end.
#[derive(Clone, Copy, EnumIter)]
pub enum EreborEnding {
    Escaped,
    Burnt,
    BurntEmptyHanded,
}

impl EreborEnding {
    pub fn describe(self) -> Ending {
        match self {
            Self::Escaped => Ending {
                verdict: Verdict::Won,
                headline: "You win: Bilbo escapes!",
                message: "He tumbles out into daylight, singed but whole, with the chalice under his coat.",
            },
            Self::Burnt => Ending {
                verdict: Verdict::Lost { cause: "fire" },
                headline: "You lose: Bilbo is burnt",
                message: "The fire finds him, and the chalice goes back on the heap.",
            },
            Self::BurntEmptyHanded => Ending {
                message: "The fire finds him before he can lay a hand on the chalice.",
                ..Self::Burnt.describe()
            },
        }
    }
}

pub fn status(world: &mut World) -> Vec<Status> {
    let bilbo = if !has_chalice(world) {
        ("bilbo", "Bilbo is searching for the chalice.")
    } else if squares::<With<Trapped>>(world).is_empty() {
        ("chalice", "Bilbo has found the chalice.")
    } else {
        ("chalice", "Bilbo has found the chalice, but is trapped.")
    };
    let smaug = match world.resource::<Smaug>() {
        Smaug::Asleep => ("smaug-asleep", "Smaug is asleep."),
        Smaug::Breathing => ("smaug-awake", "Smaug is breathing fire on the hall."),
        Smaug::AtTunnel => ("smaug-hunting", "Smaug is at the tunnel."),
    };
    let gems = gems_taken(world)
        .map(|(taken, all)| Status::new("gem", format!("Gems: {taken} of {all}.")));
    let lines = [bilbo, smaug].map(|(subject, text)| Status::new(subject, text));
    lines.into_iter().chain(gems).collect()
}
