//! Everything that Erebor says to the player.

use bevy::prelude::*;

use super::{
    entities::{BILBO, CHALICE, DEEPEST, EMBERS, EXIT, FIRE, GEM, Gem, POOL, Smaug, Trapped},
    gems_taken, has_chalice,
};
use crate::engine::{
    Action, CheatKeys, Direction, Ending, EventKind, Feat, Kind, Status, Verdict, Words, squares,
};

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
    (BILBO, "You. Steps in any of eight directions, or passes."),
    (CHALICE, "Step on it to take it. That wakes Smaug."),
    (FIRE, "Burns Bilbo if he steps in it, or it falls on him."),
    (
        EMBERS[0],
        "Fire falls here as soon as you have moved. While Smaug sleeps, it shows what taking a treasure now would bring.",
    ),
    (
        EMBERS[1],
        "Fire falls here a turn later: safe for one move, and no longer.",
    ),
    (
        POOL,
        "Fire never falls here. Wait in it until the way is clear.",
    ),
    (GEM, "Yours if you want it. Taking one wakes Smaug, too."),
    (
        DEEPEST,
        "Bring the chalice here, and the chase up the tunnel begins.",
    ),
    (EXIT, "Reach it with the chalice to win."),
];

pub const CHALICE_TAKEN: EventKind = EventKind::told("chalice-taken", "Bilbo lifts the chalice.");
pub const GEM_TAKEN: EventKind = EventKind::told("gem-taken", "Bilbo pockets a gem.");
pub const SHELTERED: EventKind = EventKind::silent("sheltered");
pub const SMAUG_WAKES: EventKind = EventKind::told("smaug-wakes", "Smaug wakes with a roar!");
pub const BREATH: EventKind = EventKind::silent("breath");
pub const CHASE_BEGINS: EventKind = EventKind::told(
    "chase-begins",
    "The hall goes dark. Smaug is making for the tunnel!",
);
pub const TUNNEL_LIT: EventKind = EventKind::told("tunnel-lit", "Fire pours into the tunnel.");
pub const FIRE_CLIMBS: EventKind = EventKind::silent("fire-climbs");
pub const TRAPPED: EventKind =
    EventKind::told("trapped", "Fire blocks the only way out. Bilbo is trapped.");

pub const EVERY_GEM: Feat = Feat {
    id: "gems",
    task: "Bring out every gem",
    is_met: |world| squares::<With<Gem>>(world).is_empty(),
};

pub const ESCAPED: Ending = Ending {
    verdict: Verdict::Won,
    headline: "You win: Bilbo escapes!",
    message: "He tumbles out into daylight, singed but whole, with the chalice under his coat.",
};
pub const BURNT: Ending = Ending {
    verdict: Verdict::Lost { cause: "fire" },
    headline: "You lose: Bilbo is burnt",
    message: "The fire finds him, and the chalice goes back on the heap.",
};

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
