//! The trench's rules, as the systems of a turn.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    Hunter,
    airspace::Airspace,
    entities::{Debris, Rammed, TieFighter, XWing},
    kinds::{TrenchEnding, TrenchPiece},
    ships::are_wrecked,
    words::TrenchEvent,
};
use crate::engine::{Dice, Journal, Outcome, Phase, Position};

/// A hunter that comes this near from further off is heard.
const EARSHOT: u32 = 4;

pub fn add(schedule: &mut Schedule) {
    schedule.add_systems((
        (crash_into_wall, wreck_fighters)
            .chain()
            .in_set(Phase::HeroCollides),
        win_or_lose.in_set(Phase::HeroIsJudged),
        (move_fighters, move_hunters)
            .chain()
            .in_set(Phase::WorldMoves),
        wreck_fighters.in_set(Phase::WorldCollides),
        win_or_lose.in_set(Phase::WorldIsJudged),
    ));
}

fn crash_into_wall(
    mut commands: Commands,
    x_wing: Single<(Entity, &Position), With<XWing>>,
    airspace: Airspace,
    mut journal: ResMut<Journal>,
) {
    let (x_wing, &square) = *x_wing;
    if airspace.ground(square).is_solid() {
        commands
            .entity(x_wing)
            .insert(TrenchPiece::XWingInWall.kind());
        journal.debug(format_args!(
            "collision: the X-wing hits the wall on {square}"
        ));
    }
}

fn move_fighters(
    mut fighters: Query<(&TieFighter, &mut Position), Without<Hunter>>,
    airspace: Airspace,
    dice: Dice,
    mut journal: ResMut<Journal>,
) {
    for (&fighter, mut square) in fighters.iter_mut().sort::<&TieFighter>() {
        let picks = airspace.picks(*square);
        let pick = fighter.pick(&picks, dice.now());
        journal.debug(format_args!(
            "fighters: number {} on {} picks {pick} from {} squares",
            fighter.0,
            *square,
            picks.len()
        ));
        square.set_if_neq(pick);
    }
}

fn move_hunters(
    mut hunters: Query<(&TieFighter, &Hunter, &mut Position), Without<XWing>>,
    x_wing: Single<&Position, With<XWing>>,
    airspace: Airspace,
    mut journal: ResMut<Journal>,
) {
    for (&TieFighter(number), &hunter, mut square) in hunters.iter_mut().sort::<&TieFighter>() {
        let from = *square;
        let to = airspace.pursue(hunter, *square, **x_wing);
        journal.debug(format_args!(
            "hunters: number {number} on {from} closes to {to}"
        ));
        if to.col > x_wing.col && to.steps_to(**x_wing) <= EARSHOT {
            match hunter {
                Hunter::Vader if to == from => journal.record(TrenchEvent::VaderStops.kind(), to),
                _ if to.steps_to(**x_wing) + 1 >= EARSHOT => {
                    journal.record(TrenchEvent::HunterCloses.kind(), to)
                }
                Hunter::Reckless | Hunter::Vader => {}
            }
        }
        square.set_if_neq(to);
    }
}

/// Destroys each fighter that shares its square with a wall, the X-wing or another fighter.
fn wreck_fighters(
    mut commands: Commands,
    fighters: Query<(Entity, &Position), With<TieFighter>>,
    hunters: Query<&Hunter>,
    x_wing: Single<(Entity, &Position), With<XWing>>,
    debris: Query<&Position, With<Debris>>,
    airspace: Airspace,
    mut journal: ResMut<Journal>,
) {
    let (x_wing, &x_wing_square) = *x_wing;
    let mut by_square = BTreeMap::<Position, Vec<Entity>>::new();
    for (fighter, &square) in &fighters {
        by_square.entry(square).or_default().push(fighter);
    }

    for (square, here) in by_square {
        let ground = airspace.ground(square);
        if square == x_wing_square {
            commands
                .entity(x_wing)
                .insert((Rammed, TrenchPiece::XWingDebris.kind()));
        } else if are_wrecked(here.len(), ground) {
            let event_kind = match hunters.iter_many(&here).max() {
                Some(Hunter::Vader) => TrenchEvent::VaderWrecked.kind(),
                Some(Hunter::Reckless) => TrenchEvent::HunterWrecked.kind(),
                None if ground.is_solid() => TrenchEvent::FighterHitsWall.kind(),
                None => TrenchEvent::FightersCollide.kind(),
            };
            journal.record(event_kind, square);
        } else {
            continue;
        }
        journal.debug(format_args!(
            "collision: fighters destroyed on {square}: {}",
            here.len()
        ));
        for fighter in here {
            commands.entity(fighter).despawn();
        }
        if !debris.iter().any(|&wreck| wreck == square) {
            commands.spawn((Debris, square));
        }
    }
}

fn win_or_lose(
    x_wing: Single<(&Position, Has<Rammed>), With<XWing>>,
    airspace: Airspace,
    mut outcome: ResMut<Outcome>,
) {
    let (&square, rammed) = *x_wing;
    let ending = if rammed {
        Some(TrenchEnding::HitFighter)
    } else {
        airspace.ground(square).ending()
    };
    outcome.0 = ending.map(TrenchEnding::describe);
}
