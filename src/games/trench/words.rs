//! Everything that the trench says to the player.

use bevy::prelude::*;
use strum::EnumIter;

use super::{
    Hunter,
    entities::TieFighter,
    feats::hunters_at_start,
    kinds::{TrenchEnding, TrenchGround, TrenchPiece},
};
use crate::engine::{
    CheatKeys, Ending, EventKind, Kind, Level, Status, Verdict, Words, hero_square, squares,
    squares_with,
};

pub const WORDS: Words = Words {
    name: "The Trench",
    tagline: "Slip past tie fighters to the exhaust vent.",
    introduction: "The Death Star has one weak spot: an exhaust vent at the far end of this \
        trench. You are Luke, and your X-wing has no brakes. Dodge the tie fighters and fly onto \
        the vent.",
    goal: "Fly onto the vent. Every move goes one column right, so there is no second pass. Each \
        fighter then drifts to any square beside it, or stays. A wall, a fighter or the last \
        column loses the game.",
    guide: GUIDE,
    cheat_move: "Move the X-wing",
    cheat_keys: CheatKeys {
        jump: 'm',
        debug: 't',
    },
    move_key: None,
    grid_lines: true,
    refused_wall: "The X-wing can't go into that wall.",
    refused_bounds: "That is off the board: the X-wing has to stay on it.",
};

const GUIDE: &[(Kind, &str)] = &[
    (
        TrenchPiece::XWing.kind(),
        "You. Flies up, straight on or down, and always one column right.",
    ),
    (
        TrenchPiece::Fighter.kind(),
        "Moves at random to a square beside it, or stays. Walls destroy it.",
    ),
    (
        TrenchPiece::NextCourse.kind(),
        "A fighter comes here, along the solid arrow, as soon as you have moved.",
    ),
    (
        TrenchPiece::LaterCourse.kind(),
        "It comes here, along the dashed arrow, a turn later.",
    ),
    (
        TrenchPiece::Hunter.kind(),
        "After your move it takes one step straight at you, diagonally until it is in line. Lure it into a wall or another ship.",
    ),
    (
        TrenchPiece::Vader.kind(),
        "A hunter who stops short of walls. Only another ship can wreck him.",
    ),
    (
        TrenchGround::Tower.kind(),
        "As solid as a wall, for you and for them.",
    ),
    (
        TrenchGround::Vent.kind(),
        "Fly onto it to win. Fighters never enter it.",
    ),
    (
        TrenchPiece::Debris.kind(),
        "Harmless, unless it lies on a wall.",
    ),
    (
        TrenchGround::Brink.kind(),
        "Arrive here and you have overshot.",
    ),
];

/// Something that can happen during a turn in the trench.
#[derive(Clone, Copy, EnumIter)]
pub enum TrenchEvent {
    FighterHitsWall,
    FightersCollide,
    HunterCloses,
    HunterWrecked,
    VaderStops,
    VaderWrecked,
}

impl TrenchEvent {
    pub fn kind(self) -> EventKind {
        match self {
            Self::FighterHitsWall => EventKind::told(
                "fighter-hits-wall",
                "A tie fighter clips the wall and explodes.",
            ),
            Self::FightersCollide => EventKind::told(
                "fighters-collide",
                "Tie fighters fly into each other and explode.",
            ),
            Self::HunterCloses => EventKind::silent("hunter-closes"),
            Self::HunterWrecked => {
                EventKind::told("hunter-wrecked", "A hunter takes the bait, and is wrecked.")
            }
            Self::VaderStops => EventKind::silent("vader-stops"),
            Self::VaderWrecked => EventKind::told(
                "vader-wrecked",
                "A wingman clips Vader, who spins away into the dark.",
            ),
        }
    }
}

impl TrenchEnding {
    pub fn describe(self) -> Ending {
        match self {
            Self::VentReached => Ending {
                verdict: Verdict::Won,
                headline: "You win: a direct hit!",
                message: "The torpedoes drop into the vent, and Luke pulls clear as the station comes apart.",
            },
            Self::HitWall => Ending {
                verdict: Verdict::Lost { cause: "wall" },
                headline: "You lose: into the wall",
                message: "The X-wing buries itself in the hull. The Death Star hardly notices.",
            },
            Self::HitTower => Ending {
                verdict: Verdict::Lost { cause: "wall" },
                headline: "You lose: into a tower",
                message: "The gunners never fire a shot. They don't need to.",
            },
            Self::HitFighter => Ending {
                verdict: Verdict::Lost { cause: "fighter" },
                headline: "You lose: a collision",
                message: "The X-wing and a tie fighter meet, and only debris flies on.",
            },
            Self::Overshot => Ending {
                verdict: Verdict::Lost { cause: "overshot" },
                headline: "You lose: overshot",
                message: "The vent slips by underneath, and there is no time for a second run.",
            },
        }
    }
}

pub fn status(world: &mut World) -> Vec<Status> {
    let x_wing = hero_square(world);
    let vents = squares_with(world, TrenchGround::Vent);
    let ahead = vents
        .iter()
        .map(|vent| vent.col - x_wing.col)
        .filter(|&cols| cols > 0)
        .min();
    let vent = match ahead {
        _ if vents.contains(&x_wing) => "Luke has reached the vent.".to_owned(),
        Some(1) => "The vent is 1 column ahead.".to_owned(),
        Some(cols) => format!("The vent is {cols} columns ahead."),
        None => "Luke has missed the vent.".to_owned(),
    };
    let left = |count: usize, what| match count {
        0 => format!("No {what}s left."),
        1 => format!("1 {what} left."),
        many => format!("{many} {what}s left."),
    };
    let fighters = squares::<(With<TieFighter>, Without<Hunter>)>(world).len();
    let hunters: Vec<_> = world.query::<&Hunter>().iter(world).copied().collect();
    let ships = match hunters_at_start(world.resource::<Level>()) {
        0 => Status::new(
            TrenchPiece::Fighter.kind().id,
            left(fighters, TrenchPiece::Fighter.kind().name),
        ),
        _ if hunters == [Hunter::Vader] => Status::new(
            TrenchPiece::Vader.kind().id,
            "Of the hunters, only Vader is left.",
        ),
        _ if hunters.contains(&Hunter::Vader) => Status::new(
            TrenchPiece::Vader.kind().id,
            format!("{} hunters left, Vader among them.", hunters.len()),
        ),
        _ => Status::new(
            TrenchPiece::Hunter.kind().id,
            left(hunters.len(), TrenchPiece::Hunter.kind().name),
        ),
    };
    vec![Status::new(TrenchGround::Vent.kind().id, vent), ships]
}
