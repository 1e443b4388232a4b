//! The trench's rules, as the systems of a turn.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    entities::{
        Brink, Crashed, Debris, TieFighter, Vent, Wall, X_WING_DEBRIS, X_WING_IN_WALL, XWing,
    },
    words::{FIGHTER_HITS_WALL, FIGHTERS_COLLIDE, HIT_FIGHTER, HIT_WALL, OVERSHOT, VENT_REACHED},
};
use crate::engine::{Cells, Dice, Direction, Journal, Outcome, Phase, Position, Roller};

pub fn add(schedule: &mut Schedule) {
    schedule.add_systems((
        (crash_into_wall, wreck_fighters)
            .chain()
            .in_set(Phase::HeroCollides),
        win_or_lose.in_set(Phase::HeroIsJudged),
        move_fighters.in_set(Phase::WorldMoves),
        wreck_fighters.in_set(Phase::WorldCollides),
        win_or_lose.in_set(Phase::WorldIsJudged),
    ));
}

fn crash_into_wall(
    mut commands: Commands,
    x_wing: Single<(Entity, &Position), With<XWing>>,
    walls: Query<(), With<Wall>>,
    cells: Res<Cells>,
    mut journal: ResMut<Journal>,
) {
    let (x_wing, &square) = *x_wing;
    if walls.contains(cells[square]) {
        commands
            .entity(x_wing)
            .insert((Crashed::IntoWall, X_WING_IN_WALL));
        journal.debug(format_args!(
            "collision: the X-wing hits the wall on {square}"
        ));
    }
}

fn move_fighters(
    mut fighters: Query<(&TieFighter, &mut Position)>,
    airspace: Airspace,
    dice: Dice,
    mut journal: ResMut<Journal>,
) {
    for (&TieFighter(number), mut square) in fighters.iter_mut().sort::<&TieFighter>() {
        let picks = airspace.picks(*square);
        let pick = picks[dice.roll(Roller::Piece(number), picks.len())];
        journal.debug(format_args!(
            "fighters: number {number} on {} picks {pick} from {} squares",
            *square,
            picks.len()
        ));
        square.set_if_neq(pick);
    }
}

/// Destroys each fighter that shares its square with a wall, the X-wing or another fighter.
fn wreck_fighters(
    mut commands: Commands,
    fighters: Query<(Entity, &Position), With<TieFighter>>,
    x_wing: Single<(Entity, &Position), With<XWing>>,
    debris: Query<&Position, With<Debris>>,
    walls: Query<(), With<Wall>>,
    cells: Res<Cells>,
    mut journal: ResMut<Journal>,
) {
    let (x_wing, &x_wing_square) = *x_wing;
    let mut by_square = BTreeMap::<Position, Vec<Entity>>::new();
    for (fighter, &square) in &fighters {
        by_square.entry(square).or_default().push(fighter);
    }

    for (square, here) in by_square {
        if square == x_wing_square {
            commands
                .entity(x_wing)
                .insert((Crashed::IntoFighter, X_WING_DEBRIS));
        } else if walls.contains(cells[square]) {
            journal.record(FIGHTER_HITS_WALL, square);
        } else if here.len() > 1 {
            journal.record(FIGHTERS_COLLIDE, square);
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
    x_wing: Single<(&Position, Option<&Crashed>), With<XWing>>,
    vents: Query<(), With<Vent>>,
    brink: Query<(), With<Brink>>,
    cells: Res<Cells>,
    mut outcome: ResMut<Outcome>,
) {
    let (&square, crashed) = *x_wing;
    outcome.0 = match crashed {
        Some(Crashed::IntoWall) => Some(HIT_WALL),
        Some(Crashed::IntoFighter) => Some(HIT_FIGHTER),
        None if vents.contains(cells[square]) => Some(VENT_REACHED),
        None if brink.contains(cells[square]) => Some(OVERSHOT),
        None => None,
    };
}

/// Where fighters may go.
#[derive(SystemParam)]
pub struct Airspace<'w, 's> {
    cells: Res<'w, Cells>,
    vents: Query<'w, 's, (), With<Vent>>,
}

impl Airspace<'_, '_> {
    /// The squares that a fighter picks evenly among: its own and those around it, walls too.
    pub fn picks(&self, from: Position) -> Vec<Position> {
        let allowed = |&square: &Position| {
            self.cells
                .get(square)
                .is_some_and(|&cell| !self.vents.contains(cell))
        };
        Direction::ALL
            .into_iter()
            .map(|direction| from + direction)
            .filter(allowed)
            .collect()
    }
}
