//! Everything that the trench says to the player.

use bevy::prelude::*;

use super::entities::{FIGHTER, TieFighter, VENT, Vent};
use crate::engine::{
    CheatKeys, Choice, Direction, Ending, Incident, Status, Verdict, Words, hero_square, squares,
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

pub const CHOICES: [Choice; 3] = [
    Choice {
        word: 'r',
        label: "up",
        direction: Direction::UpRight,
        alias: Some(Direction::Up),
    },
    Choice {
        word: 'f',
        label: "straight on",
        direction: Direction::Right,
        alias: None,
    },
    Choice {
        word: 'v',
        label: "down",
        direction: Direction::DownRight,
        alias: Some(Direction::Down),
    },
];

pub const FIGHTER_HITS_WALL: Incident = Incident::told(
    "fighter-hits-wall",
    "A tie fighter clips the wall and explodes.",
);
pub const FIGHTERS_COLLIDE: Incident = Incident::told(
    "fighters-collide",
    "Tie fighters fly into each other and explode.",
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
    let fighters = match squares::<With<TieFighter>>(world).len() {
        0 => "No tie fighters left.".to_owned(),
        1 => "1 tie fighter left.".to_owned(),
        many => format!("{many} tie fighters left."),
    };
    vec![
        Status {
            subject: VENT.id,
            text: vent,
        },
        Status {
            subject: FIGHTER.id,
            text: fighters,
        },
    ]
}
