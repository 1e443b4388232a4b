//! Erebor's odds, in each of Smaug's modes.

mod burglar;
mod chase;
mod danger;
mod dash;
mod hall;
mod settle;
#[cfg(test)]
mod tests;
mod worths;

use std::sync::OnceLock;

use bevy::prelude::*;

use super::{
    entities::{Chalice, Exit, FireOdds, Fireball, Gem, Smaug},
    ground::{Ground, to_exit, within_a_step},
    has_chalice,
};
use crate::engine::{
    Cancelled, Chance, Direction, Grid, Judgement, Level, Position, Progress, Solver, hero_square,
    omens, squares,
};
use burglar::{Blaze, Burglar};
use chase::Chase;
pub use danger::danger;
use dash::Dash;
use hall::HallOdds;
use worths::{Thief, Vault};

pub struct EreborSolver {
    vault: Vault,
    dash: Dash,
    hall: Hall,
    treasures: Vec<Treasure>,
    sight: u8,
    start: Position,
}

enum Hall {
    Blind(HallOdds),
    Foreseen(Burglar),
}

/// The chalice or a gem: taking either wakes Smaug.
struct Treasure {
    theft: Thief,
    /// The steps to it that pass over no other.
    walk: Grid<Option<u32>>,
    /// On taking it at the best moment. Worked out when first asked for.
    chance: OnceLock<Chance>,
}

impl EreborSolver {
    pub fn new(world: &mut World, progress: &Progress) -> Result<Self, Cancelled> {
        let (ground, sight) = (Ground::read(world), world.resource::<Level>().sight());
        let odds = world.resource::<FireOdds>().clone();
        let dash = Dash::new(&ground, Chase::new(&ground, &odds.chase, progress)?, sight);
        let deepest = ground.find(Ground::DEEPEST).next();
        let vault = Vault {
            tunnel: deepest.map_or(Chance::NONE, |square| {
                dash.arriving(&ground, square, None, &[])
            }),
            chalice: squares::<With<Chalice>>(world)[0],
            ground,
        };
        let all = squares::<Or<(With<Chalice>, With<Gem>)>>(world);
        let treasure = |&square: &Position| Treasure {
            theft: Thief {
                square,
                has_chalice: square == vault.chalice,
            },
            walk: vault.ground.distances([square], |next, &ground| {
                ground != Ground::Wall && all.binary_search(&next).is_err()
            }),
            chance: OnceLock::new(),
        };
        Ok(Self {
            hall: match sight {
                0 => Hall::Blind(HallOdds::new(&vault, odds.hall.share())),
                _ => Hall::Foreseen(Burglar::new(&vault, odds.hall.share(), sight)),
            },
            treasures: all.iter().map(treasure).collect(),
            start: hero_square(world),
            vault,
            dash,
            sight,
        })
    }

    /// The treasure to wake Smaug with, of those that can be walked to from `square`.
    fn target(&self, square: Position) -> Option<&Treasure> {
        let promise = |treasure: &Treasure| match &self.hall {
            Hall::Blind(hall) => hall.arriving(&self.vault, treasure.theft, &[]).win,
            Hall::Foreseen(burglar) => burglar.usual_worth(treasure.theft),
        };
        let in_reach = self
            .treasures
            .iter()
            .filter(|treasure| treasure.walk[square].is_some());
        in_reach.max_by(|a, b| promise(a).total_cmp(&promise(b)))
    }

    /// Until a treasure is taken nothing can go wrong, and nothing is to be gained.
    fn creeping(&self, square: Position) -> Chance {
        let in_reach = self
            .treasures
            .iter()
            .filter(|treasure| treasure.walk[square].is_some());
        match (&self.hall, self.target(square)) {
            (_, None) => Chance::NONE,
            (Hall::Blind(hall), _) => Chance::best_of(
                in_reach.map(|treasure| hall.arriving(&self.vault, treasure.theft, &[])),
            ),
            (Hall::Foreseen(burglar), Some(target)) => *target.chance.get_or_init(|| {
                burglar
                    .theft(&self.vault, target.theft, &Progress::default())
                    .expect("nobody can cancel it")
            }),
        }
    }

    fn judge_asleep(&self, world: &mut World, progress: &Progress) -> Result<Judgement, Cancelled> {
        let bilbo = hero_square(world);
        let mut moves = Vec::new();
        for square in within_a_step(&self.vault.ground, bilbo) {
            let taken = self
                .treasures
                .iter()
                .find(|treasure| treasure.theft.square == square);
            let chance = match (taken, &self.hall) {
                (None, _) => self.creeping(square),
                (Some(taken), Hall::Blind(hall)) => hall.arriving(&self.vault, taken.theft, &[]),
                (Some(taken), Hall::Foreseen(burglar)) => {
                    burglar.chances(&self.vault, &self.blaze(world), &[taken.theft], progress)?[0]
                }
            };
            moves.push((bilbo.direction_to(square), chance));
        }
        Ok(Judgement::of_pilot(moves, self.creep(world)))
    }

    /// Makes for the target. With foresight, waits beside it until the embers look well.
    fn creep(&self, world: &mut World) -> Direction {
        let bilbo = hero_square(world);
        let Some(target) = self.target(bilbo) else {
            return Direction::Stay;
        };
        if let Hall::Foreseen(burglar) = &self.hall
            && target.walk[bilbo] == Some(1)
            && burglar.worth(&self.vault, &self.blaze(world), target.theft, 0)
                < burglar.usual_worth(target.theft)
        {
            return Direction::Stay;
        }
        let steps =
            within_a_step(&self.vault.ground, bilbo).map(|square| bilbo.direction_to(square));
        let nearest =
            steps.min_by_key(|&step| (target.walk[bilbo + step].unwrap_or(u32::MAX), slants(step)));
        nearest.unwrap_or(Direction::Stay)
    }

    fn judge_in_hall(
        &self,
        world: &mut World,
        progress: &Progress,
    ) -> Result<Judgement, Cancelled> {
        let (vault, thief) = (&self.vault, thief(world));
        let arrivals: Vec<_> = within_a_step(&vault.ground, thief.square)
            .map(|square| vault.step(thief, square))
            .collect();
        let steps = arrivals
            .iter()
            .map(|next| thief.square.direction_to(next.square));
        Ok(match &self.hall {
            Hall::Blind(hall) => {
                let fires = squares::<With<Fireball>>(world);
                let chances = arrivals
                    .iter()
                    .map(|&next| hall.arriving(vault, next, &fires));
                Judgement::new(steps.zip(chances).collect(), |step| {
                    (
                        hall.steps_left(vault.step(thief, thief.square + step)),
                        slants(step),
                    )
                })
            }
            Hall::Foreseen(burglar) => {
                let chances = burglar.chances(vault, &self.blaze(world), &arrivals, progress)?;
                Judgement::of_pilot(steps.zip(chances).collect(), self.best(world, progress)?)
            }
        })
    }

    fn judge_in_tunnel(&self, world: &mut World) -> Judgement {
        let (bilbo, ground) = (hero_square(world), &self.vault.ground);
        let fires = squares::<With<Fireball>>(world);
        let front = fires.iter().filter_map(|&fire| ground[fire].height()).max();
        let omens = omens(world);
        let front_after = |turns| {
            let by_then = omens.iter().filter(|omen| omen.turns <= turns);
            by_then
                .filter_map(|omen| ground[omen.square].height())
                .chain(front)
                .max()
                .unwrap_or(0)
        };
        let coming: Vec<_> = (1..=self.sight).map(front_after).collect();
        let rate = |square| {
            (
                bilbo.direction_to(square),
                self.dash.arriving(ground, square, front, &coming),
            )
        };
        let mut way_out = None;
        Judgement::new(within_a_step(ground, bilbo).map(rate).collect(), |step| {
            let way_out = way_out.get_or_insert_with(|| to_exit(ground, front.or(Some(0))));
            (way_out[bilbo + step].unwrap_or(u32::MAX), slants(step))
        })
    }

    fn blaze(&self, world: &mut World) -> Blaze {
        Blaze::seen(
            &self.vault,
            &squares::<With<Fireball>>(world),
            &omens(world),
        )
    }
}

impl Solver for EreborSolver {
    fn opening(&self) -> Chance {
        self.creeping(self.start)
    }

    fn judge(&self, world: &mut World, progress: &Progress) -> Result<Judgement, Cancelled> {
        match world.resource::<Smaug>() {
            Smaug::Asleep => self.judge_asleep(world, progress),
            Smaug::Breathing => self.judge_in_hall(world, progress),
            Smaug::AtTunnel => Ok(self.judge_in_tunnel(world)),
        }
    }

    fn best(&self, world: &mut World, progress: &Progress) -> Result<Direction, Cancelled> {
        match (world.resource::<Smaug>(), &self.hall) {
            (Smaug::Asleep, _) => Ok(self.creep(world)),
            (Smaug::Breathing, Hall::Foreseen(burglar)) => {
                let thief = thief(world);
                let (next, _) = burglar.choose(&self.vault, &self.blaze(world), thief);
                Ok(thief.square.direction_to(next.square))
            }
            _ => Ok(self.judge(world, progress)?.best),
        }
    }
}

fn thief(world: &mut World) -> Thief {
    Thief {
        square: hero_square(world),
        has_chalice: has_chalice(world),
    }
}

fn slants(step: Direction) -> bool {
    step.offset().0 != 0 && step.offset().1 != 0
}

pub fn goals(world: &mut World) -> Vec<Position> {
    if has_chalice(world) {
        squares::<With<Exit>>(world)
    } else {
        squares::<With<Chalice>>(world)
    }
}
