//! Erebor's odds: exact in the tunnel chase, and between two bounds in the burning hall.

mod chase;
mod hall;
mod settle;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use super::{
    entities::{Chalice, Exit, FireOdds, Fireball, Hall, Smaug, Tunnel},
    has_chalice,
    rules::TunnelFire,
};
use crate::engine::{
    Cancelled, Cells, Chance, Direction, Grid, Judgement, Percent, Position, Progress, Solver,
    hero_square, squares,
};
use chase::Chase;
use hall::HallOdds;

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Wall,
    Hall,
    Exit,
    /// With its height, if fire can reach it.
    Tunnel(Option<u32>),
}

impl Ground {
    const DEEPEST: Self = Self::Tunnel(Some(0));

    fn height(self) -> Option<u32> {
        match self {
            Self::Tunnel(height) => height,
            _ => None,
        }
    }

    /// Whether it burns once the tunnel's fire has climbed to this height.
    fn burns_at(self, front: u32) -> bool {
        self.height().is_some_and(|height| height <= front)
    }
}

/// The squares that a move from `square` can end on, itself included.
fn within_a_step(ground: &Grid<Ground>, square: Position) -> impl Iterator<Item = Position> {
    let squares = Direction::ALL.into_iter().map(move |step| square + step);
    squares.filter(|&next| {
        ground
            .get(next)
            .is_some_and(|&ground| ground != Ground::Wall)
    })
}

fn share(chance: Percent) -> f64 {
    f64::from(chance.0) / 100.0
}

pub struct EreborSolver {
    ground: Grid<Ground>,
    chase: Chase,
    hall: HallOdds,
    to_chalice: Grid<Option<u32>>,
    /// On lifting the chalice, before the first breath.
    theft: Chance,
    start: Position,
}

impl EreborSolver {
    pub fn new(world: &mut World, progress: &Progress) -> Result<Self, Cancelled> {
        let cells = world.resource::<Cells>();
        let ground = Grid::from_fn(cells.size(), |square| match world.entity(cells[square]) {
            cell if cell.contains::<Hall>() => Ground::Hall,
            cell if cell.contains::<Exit>() => Ground::Exit,
            cell => cell
                .get::<Tunnel>()
                .map_or(Ground::Wall, |tunnel| Ground::Tunnel(tunnel.height)),
        });
        let odds = world.resource::<FireOdds>();
        let chase = Chase::new(&ground, &odds.chase, progress)?;
        let deepest = ground
            .iter()
            .find(|&(_, &ground)| ground == Ground::DEEPEST);
        let tunnel = deepest.map_or(Chance::NONE, |(square, _)| {
            chase.arriving(&ground, square, None)
        });
        let hall = HallOdds::new(&ground, share(odds.hall), tunnel);

        let chalice = squares::<With<Chalice>>(world)[0];
        Ok(Self {
            to_chalice: ground.distances([chalice], |_, &ground| ground != Ground::Wall),
            theft: hall.arriving(&ground, chalice, &[]),
            start: hero_square(world),
            ground,
            chase,
            hall,
        })
    }

    /// Until the chalice is taken nothing can go wrong, and nothing is to be gained.
    fn creeping(&self, square: Position) -> Chance {
        self.to_chalice[square].map_or(Chance::NONE, |_| self.theft)
    }
}

impl Solver for EreborSolver {
    fn opening(&self) -> Chance {
        self.creeping(self.start)
    }

    fn judge(&self, world: &mut World, _: &Progress) -> Result<Judgement, Cancelled> {
        let (bilbo, ground) = (hero_square(world), &self.ground);
        let rate = |chance: &dyn Fn(Position) -> Chance| {
            let step = |square: Position| {
                Direction::towards(square.row - bilbo.row, square.col - bilbo.col)
            };
            within_a_step(ground, bilbo)
                .map(|square| (step(square), chance(square)))
                .collect()
        };
        let slant = |step: Direction| step.offset().0 != 0 && step.offset().1 != 0;
        let smaug = *world.resource::<Smaug>();
        if smaug == Smaug::Asleep {
            return Ok(Judgement::new(
                rate(&|square| self.creeping(square)),
                |step| (self.to_chalice[bilbo + step], slant(step)),
            ));
        }

        let fires = squares::<With<Fireball>>(world);
        if smaug == Smaug::Breathing {
            let moves = rate(&|square| self.hall.arriving(ground, square, &fires));
            return Ok(Judgement::new(moves, |step| {
                (self.hall.steps_left(bilbo + step), slant(step))
            }));
        }

        let front = fires.iter().filter_map(|&fire| ground[fire].height()).max();
        let mut to_exit = None;
        let detour = |step| {
            (
                to_exit.get_or_insert_with(|| chase::to_exit(ground, front))[bilbo + step]
                    .unwrap_or(u32::MAX),
                slant(step),
            )
        };
        Ok(Judgement::new(
            rate(&|square| self.chase.arriving(ground, square, front)),
            detour,
        ))
    }
}

/// The chance that fire comes to a square, once Bilbo has safely arrived on it.
pub fn danger(
    In(square): In<Position>,
    hall: Query<(), With<Hall>>,
    chalice: Single<&Position, With<Chalice>>,
    cells: Res<Cells>,
    smaug: Res<Smaug>,
    odds: Res<FireOdds>,
    tunnel: TunnelFire,
) -> f64 {
    match *smaug {
        Smaug::Asleep if square == **chalice => share(odds.hall),
        Smaug::Breathing if hall.contains(cells[square]) => share(odds.hall),
        Smaug::AtTunnel if tunnel.front().is_some() => {
            let climbs =
                odds.chase.iter().enumerate().filter(|&(climb, chance)| {
                    chance.0 > 0 && tunnel.next(climb).contains(&square)
                });
            share(Percent(climbs.map(|(_, chance)| chance.0).sum()))
        }
        _ => 0.0,
    }
}

pub fn goals(world: &mut World) -> Vec<Position> {
    if has_chalice(world) {
        squares::<With<Exit>>(world)
    } else {
        squares::<With<Chalice>>(world)
    }
}
