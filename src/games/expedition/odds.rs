//! Each move's exact danger, and its estimated worth in loot brought home.

use std::{cell::OnceCell, sync::Arc};

use bevy::prelude::*;

use super::{
    Expedition,
    entities::{read_scene, warnings},
    gear::Gear,
    journey::{Camp, CampChoice, Journey},
    outlook::{Outlook, Worths},
    planner::Planner,
    room::Room,
    scene::{RoomRules, stray_fire},
};
use crate::{
    engine::{Chance, Effort, Evaluation, Move, Odds, Solver, accepted_moves, hero_square},
    platform::{Cancelled, Progress},
};

/// The share of what a tool adds in the rooms that are shown that it is taken to add in each later one.
const LASTING: f32 = 0.6;
/// About this share of what is carried past a camp comes home.
const SURVIVES: f32 = 0.8;
/// A worth is taken to be good to this share of itself.
const DOUBT: f64 = 0.01;

impl Odds for Expedition {
    fn danger(&self, world: &mut World, played: Move) -> f64 {
        let square = played.destination(hero_square(world));
        let warning = warnings(world)
            .into_iter()
            .find(|&(warned, _)| warned == square && played.takes_time());
        warning.map_or(0.0, |(_, chance)| chance.share())
    }

    fn solver(
        &self,
        world: &mut World,
        _: Effort,
        _: &Progress,
    ) -> Result<Arc<dyn Solver>, Cancelled> {
        let journey = world.resource::<Journey>();
        let opening = Appraiser::new(journey).room(&journey.room, &journey.gear, journey.number);
        Ok(Arc::new(ExpeditionSolver {
            opening: estimate(opening[usize::from(journey.hearts) - 1]),
        }))
    }
}

struct ExpeditionSolver {
    opening: Chance,
}

impl Solver for ExpeditionSolver {
    fn opening(&self) -> Chance {
        self.opening
    }

    fn judge(&self, world: &mut World, progress: &Progress) -> Result<Evaluation, Cancelled> {
        progress.go_on()?;
        Ok(evaluate(appraise(world, false)))
    }
}

fn estimate(worth: f32) -> Chance {
    let win = f64::from(worth);
    Chance {
        win,
        low: win * (1.0 - DOUBT),
        high: win * (1.0 + DOUBT) + DOUBT,
    }
}

fn evaluate(appraisals: Vec<Appraisal>) -> Evaluation {
    Evaluation::new(
        appraisals
            .iter()
            .map(|rated| (rated.played, estimate(rated.worth)))
            .collect(),
        |played| !played.takes_time(),
    )
}

/// The move of a player who makes the most of the loot, and sees no danger at all.
pub fn reckless_move(world: &mut World) -> Move {
    evaluate(appraise(world, true)).best
}

/// The loot expected home that a hit would cost, after this move.
pub fn stake(world: &mut World, played: Move) -> f64 {
    let rated = appraise(world, false)
        .into_iter()
        .find(|rated| rated.played == played);
    rated.map_or(0.0, |rated| rated.stake.into())
}

/// The least chance of being hurt on a way straight through a room, for a hero with this gear.
pub fn least_risk(room: &Room, gear: &Gear) -> f64 {
    let rules = RoomRules { room, gear };
    let unhurt =
        Planner::new(rules, &rules.opening(), &|_| Worths::ONE).worth_unseen(&rules.opening());
    1.0 - f64::from(unhurt.x)
}

struct Appraisal {
    played: Move,
    worth: f32,
    stake: f32,
}

fn appraise(world: &mut World, is_blind: bool) -> Vec<Appraisal> {
    let (moves, scene) = (accepted_moves(world), read_scene(world));
    let journey = world.resource::<Journey>();
    let (appraiser, hearts) = (
        Appraiser {
            is_blind,
            ..Appraiser::new(journey)
        },
        usize::from(journey.hearts) - 1,
    );
    let actions = moves.into_iter().filter_map(Move::action);
    if let Some(camp) = &journey.camp {
        let bare = appraiser.doors(camp, &journey.gear);
        let rate = |choice: CampChoice| Appraisal {
            played: choice.action().into(),
            worth: appraiser.at_camp(camp, &bare, choice),
            stake: 0.0,
        };
        return actions.filter_map(CampChoice::of).map(rate).collect();
    }
    let leaving = |gained| appraiser.leaving(journey.number, journey.carried + gained);
    let mut planner = Planner::new(journey.rules(), &scene, &leaving);
    planner.is_blind = is_blind;
    let rate = |action| {
        let [worth, stake] = planner
            .rate(&scene, action, journey.aim, journey.known_roll)
            .map(|worths| worths[hearts]);
        Appraisal {
            played: Move::from(action),
            worth,
            stake,
        }
    };
    actions.map(rate).collect()
}

/// Values what the player can see: the room, and at a camp the two that lie beyond it.
struct Appraiser<'a> {
    journey: &'a Journey,
    is_blind: bool,
    without_charges: OnceCell<Vec<Worths>>,
}

impl<'a> Appraiser<'a> {
    fn new(journey: &'a Journey) -> Self {
        Self {
            journey,
            is_blind: false,
            without_charges: OnceCell::new(),
        }
    }

    fn leaving(&self, number: u8, loot: u16) -> Worths {
        let journey = self.journey;
        let outlook = Outlook {
            theme: journey.theme(),
            rank: journey.rank(),
            rooms: journey.dealer.rooms,
        };
        // Seeing no danger, he expects every room to add something.
        if self.is_blind {
            Worths::splat(f32::from(loot) + 1.0)
        } else {
            outlook.after(number, loot.into())
        }
    }

    fn room(&self, room: &Room, gear: &Gear, number: u8) -> Worths {
        let (rules, leaving) = (RoomRules { room, gear }, |gained| {
            self.leaving(number, self.journey.gathered() + gained)
        });
        let mut planner = Planner::new(rules, &rules.opening(), &leaving);
        planner.is_blind = self.is_blind;
        planner.worth_unseen(&rules.opening())
    }

    fn doors(&self, camp: &Camp, gear: &Gear) -> Vec<Worths> {
        camp.doors
            .iter()
            .map(|room| self.room(room, gear, self.journey.number + 1))
            .collect()
    }

    /// What a tool adds to each door's worth. Tools with charges that he has already are left out, since the
    /// planner looks into too few uses to do them all justice.
    fn added_by(&self, camp: &Camp, bare: &[Worths], tool: usize) -> Vec<Worths> {
        let journey = self.journey;
        let lasting: Vec<_> = journey
            .tools
            .iter()
            .copied()
            .filter(|&held| journey.theme().tools[held].charges == 0)
            .collect();
        let worths = |tools: &[usize]| self.doors(camp, &Gear::new(journey.theme(), tools));
        let without = self.without_charges.get_or_init(|| {
            if lasting == journey.tools {
                bare.to_vec()
            } else {
                worths(&lasting)
            }
        });
        worths(&[&lasting[..], &[tool]].concat())
            .into_iter()
            .zip(without)
            .map(|(with, &without)| with - without)
            .collect()
    }

    /// `bare` has the doors' worths with the tools that the hero has already.
    fn at_camp(&self, camp: &Camp, bare: &[Worths], choice: CampChoice) -> f32 {
        let journey = self.journey;
        let (home, hearts) = (
            f32::from(journey.gathered()),
            usize::from(journey.hearts) - 1,
        );
        let best = |doors: &[Worths], hearts: usize| {
            doors
                .iter()
                .map(|worths| worths[hearts])
                .fold(0.0, f32::max)
        };
        let tool = match choice {
            CampChoice::Home => return home,
            CampChoice::Door(door) => return bare[door][hearts],
            CampChoice::Tool(offer) => camp.offers[offer],
        };
        let (home, going_on) = match journey.theme().tools[tool].price() {
            Some(price) => {
                let price = f32::from(price).min(home);
                (home - price, best(bare, hearts + 1) - price * SURVIVES)
            }
            None => {
                let added = self.added_by(camp, bare, tool);
                let mean =
                    added.iter().map(|added| added[hearts]).sum::<f32>() / added.len() as f32;
                // With his last heart he is likely to go home after the next room.
                let later_rooms = f32::from(journey.dealer.rooms - journey.number - 1)
                    * if hearts == 0 { 0.25 } else { 1.0 };
                let with: Vec<_> = bare
                    .iter()
                    .zip(added)
                    .map(|(&bare, added)| bare + added)
                    .collect();
                (home, best(&with, hearts) + mean * LASTING * later_rooms)
            }
        };
        // He can still go home after taking it. The sliver that is left ranks the tools for one who won't.
        going_on.max(home - (home - going_on) / 100.0)
    }
}

/// Whether a move only puts off the way out when every turn is already a gamble.
pub fn dawdles(world: &World, played: Move) -> bool {
    let (journey, hero) = (world.resource::<Journey>(), hero_square(world));
    let is_nearer = || {
        let steps = journey.room.steps_to_exit();
        steps[hero].is_none() || steps[played.destination(hero)] < steps[hero]
    };
    played.takes_time() && stray_fire(journey.counters.wrath) > 0 && !is_nearer()
}
