//! Everything that the trench says to the player.

use bevy::prelude::*;

use super::{
    entities::{
        BRINK, COURSES, DEBRIS, FIGHTER, HUNTER, Hunter, TOWER, TieFighter, VADER, VENT, Vent,
        X_WING,
    },
    feats::hunters_at_start,
};
use crate::engine::{
    Action, CheatKeys, Direction, Ending, EventKind, Feat, Kind, Level, Status, Verdict, Words,
    hero_square, squares,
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
        X_WING,
        "You. Flies up, straight on or down, and always one column right.",
    ),
    (
        FIGHTER,
        "Moves at random to a square beside it, or stays. Walls destroy it.",
    ),
    (
        COURSES[0],
        "A fighter comes here, along the solid arrow, as soon as you have moved.",
    ),
    (
        COURSES[1],
        "It comes here, along the dashed arrow, a turn later.",
    ),
    (
        HUNTER,
        "After your move it takes one step straight at you, diagonally until it is in line. Lure it into a wall or another ship.",
    ),
    (
        VADER,
        "A hunter who stops short of walls. Only another ship can wreck him.",
    ),
    (TOWER, "As solid as a wall, for you and for them."),
    (VENT, "Fly onto it to win. Fighters never enter it."),
    (DEBRIS, "Harmless, unless it lies on a wall."),
    (BRINK, "Arrive here and you have overshot."),
];

pub const FIGHTER_HITS_WALL: EventKind = EventKind::told(
    "fighter-hits-wall",
    "A tie fighter clips the wall and explodes.",
);
pub const FIGHTERS_COLLIDE: EventKind = EventKind::told(
    "fighters-collide",
    "Tie fighters fly into each other and explode.",
);

pub const HUNTER_CLOSES: EventKind = EventKind::silent("hunter-closes");
pub const HUNTER_WRECKED: EventKind =
    EventKind::told("hunter-wrecked", "A hunter takes the bait, and is wrecked.");
pub const VADER_STOPS: EventKind = EventKind::silent("vader-stops");
pub const VADER_WRECKED: EventKind = EventKind::told(
    "vader-wrecked",
    "A wingman clips Vader, who spins away into the dark.",
);

pub const VENT_REACHED: Ending = Ending {
    verdict: Verdict::Won,
    headline: "You win: a direct hit!",
    message: "The torpedoes drop into the vent, and Luke pulls clear as the station comes apart.",
};
pub const HIT_WALL: Ending = Ending {
    verdict: Verdict::Lost { cause: "wall" },
    headline: "You lose: into the wall",
    message: "The X-wing buries itself in the hull. The Death Star hardly notices.",
};
pub const HIT_TOWER: Ending = Ending {
    verdict: Verdict::Lost { cause: "wall" },
    headline: "You lose: into a tower",
    message: "The gunners never fire a shot. They don't need to.",
};
pub const HIT_FIGHTER: Ending = Ending {
    verdict: Verdict::Lost { cause: "fighter" },
    headline: "You lose: a collision",
    message: "The X-wing and a tie fighter meet, and only debris flies on.",
};
pub const OVERSHOT: Ending = Ending {
    verdict: Verdict::Lost { cause: "overshot" },
    headline: "You lose: overshot",
    message: "The vent slips by underneath, and there is no time for a second run.",
};

pub fn status(world: &mut World) -> Vec<Status> {
    let x_wing = hero_square(world);
    let vents = squares::<With<Vent>>(world);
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
        0 => Status::new(FIGHTER.id, left(fighters, FIGHTER.name)),
        _ if hunters == [Hunter::Vader] => {
            Status::new(VADER.id, "Of the hunters, only Vader is left.")
        }
        _ if hunters.contains(&Hunter::Vader) => Status::new(
            VADER.id,
            format!("{} hunters left, Vader among them.", hunters.len()),
        ),
        _ => Status::new(HUNTER.id, left(hunters.len(), HUNTER.name)),
    };
    vec![Status::new(VENT.id, vent), ships]
}
