//! The trench's rules, as the systems of a turn.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    entities::{
        Brink, Debris, Hit, Hunter, TieFighter, Tower, Vent, Wall, X_WING_DEBRIS, X_WING_IN_WALL,
        XWing,
    },
    words::{
        FIGHTER_HITS_WALL, FIGHTERS_COLLIDE, HIT_FIGHTER, HIT_TOWER, HIT_WALL, HUNTER_CLOSES,
        HUNTER_WRECKED, OVERSHOT, VADER_STOPS, VADER_WRECKED, VENT_REACHED,
    },
};
use crate::engine::{Cells, Dice, Direction, Journal, Outcome, Phase, Position, Roller, Rolls};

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
    walls: Query<Has<Tower>, With<Wall>>,
    cells: Res<Cells>,
    mut journal: ResMut<Journal>,
) {
    let (x_wing, &square) = *x_wing;
    if let Ok(is_tower) = walls.get(cells[square]) {
        let crash = if is_tower { Hit::Tower } else { Hit::Wall };
        commands.entity(x_wing).insert((crash, X_WING_IN_WALL));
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
        let (from, to) = (*square, airspace.pursue(hunter, *square, **x_wing));
        journal.debug(format_args!(
            "hunters: number {number} on {from} closes to {to}"
        ));
        if to.col > x_wing.col && to.steps_to(**x_wing) <= EARSHOT {
            match hunter {
                Hunter::Vader if to == from => journal.record(VADER_STOPS, to),
                _ if to.steps_to(**x_wing) + 1 >= EARSHOT => journal.record(HUNTER_CLOSES, to),
                _ => {}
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
        let hits_wall = walls.contains(cells[square]);
        if square == x_wing_square {
            commands
                .entity(x_wing)
                .insert((Hit::Fighter, X_WING_DEBRIS));
        } else if hits_wall || here.len() > 1 {
            let event_kind = match hunters.iter_many(&here).max() {
                Some(Hunter::Vader) => VADER_WRECKED,
                Some(Hunter::Reckless) => HUNTER_WRECKED,
                None if hits_wall => FIGHTER_HITS_WALL,
                None => FIGHTERS_COLLIDE,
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
    x_wing: Single<(&Position, Option<&Hit>), With<XWing>>,
    vents: Query<(), With<Vent>>,
    brink: Query<(), With<Brink>>,
    cells: Res<Cells>,
    mut outcome: ResMut<Outcome>,
) {
    let (&square, crashed) = *x_wing;
    outcome.0 = match crashed {
        Some(Hit::Wall) => Some(HIT_WALL),
        Some(Hit::Tower) => Some(HIT_TOWER),
        Some(Hit::Fighter) => Some(HIT_FIGHTER),
        None if vents.contains(cells[square]) => Some(VENT_REACHED),
        None if brink.contains(cells[square]) => Some(OVERSHOT),
        None => None,
    };
}

impl TieFighter {
    pub fn pick(self, picks: &[Position], rolls: Rolls) -> Position {
        picks[rolls.roll(Roller::Piece(self.0), picks.len())]
    }
}

impl Hunter {
    /// One step straight at the X-wing. Like any fighter, it stays out of the vent.
    pub fn pursue(
        self,
        from: Position,
        x_wing: Position,
        is_wall: impl Fn(Position) -> bool,
        is_vent: impl Fn(Position) -> bool,
    ) -> Position {
        let to = from + from.direction_to(x_wing);
        let stops = is_vent(to) || (self == Self::Vader && is_wall(to));
        if stops { from } else { to }
    }
}

/// Where fighters may go.
#[derive(SystemParam)]
pub struct Airspace<'w, 's> {
    cells: Res<'w, Cells>,
    vents: Query<'w, 's, (), With<Vent>>,
    walls: Query<'w, 's, (), With<Wall>>,
}

impl Airspace<'_, '_> {
    pub fn is_wall(&self, square: Position) -> bool {
        self.walls.contains(self.cells[square])
    }

    pub fn pursue(&self, hunter: Hunter, from: Position, x_wing: Position) -> Position {
        let is_vent = |square| self.vents.contains(self.cells[square]);
        hunter.pursue(from, x_wing, |square| self.is_wall(square), is_vent)
    }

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
