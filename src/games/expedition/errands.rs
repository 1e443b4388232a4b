//! Keeps the planner to walks that get somewhere: to loot or to the exit, with few turns wasted.

use super::room::Room;
use crate::engine::{Grid, Position};

/// The turns that a walk may spend on waiting and going round.
const SLACK: u32 = 2;
const NEVER: u32 = 1_000;

pub struct Errands {
    /// The steps to each piece of loot, and last to the exit.
    steps: Vec<Grid<Option<u32>>>,
    /// For each set of loot that is left, the soonest that each of those goals can be reached.
    soonest: Vec<Vec<u32>>,
}

impl Errands {
    pub fn new(room: &Room, hero: Position, loot_left: u16) -> Self {
        let steps: Vec<_> = room
            .loot
            .iter()
            .map(|&(square, _)| room.steps_to([square]))
            .chain([room.steps_to_exit()])
            .collect();
        let from = |square: Position, after: u32| {
            steps
                .iter()
                .map(move |steps| after + steps[square].unwrap_or(NEVER))
        };
        let all = usize::from(loot_left);
        let mut soonest = vec![vec![NEVER; steps.len()]; all + 1];
        soonest[all] = from(hero, 0).collect();
        for left in (0..=all).rev() {
            for (index, &(square, _)) in room
                .loot
                .iter()
                .enumerate()
                .filter(|(index, _)| left >> index & 1 == 1)
            {
                let onward = from(square, soonest[left][index]);
                soonest[left & !(1 << index)]
                    .iter_mut()
                    .zip(onward)
                    .for_each(|(soonest, turns)| *soonest = turns.min(*soonest));
            }
        }
        Self { steps, soonest }
    }

    /// Whether a hero who comes to `square` after this many turns is in good time for some goal.
    pub fn is_in_time(&self, square: Position, turns: u32, loot_left: u16) -> bool {
        let goals = self
            .steps
            .iter()
            .zip(&self.soonest[usize::from(loot_left)])
            .enumerate();
        let mut open =
            goals.filter(|(index, _)| loot_left >> index & 1 == 1 || index + 1 == self.steps.len());
        open.any(|(_, (steps, &soonest))| {
            soonest < NEVER && steps[square].is_some_and(|steps| turns + steps <= soonest + SLACK)
        })
    }

    /// Whether a step comes nearer the exit.
    pub fn leads_out(&self, from: Position, to: Position) -> bool {
        let to_exit = &self.steps[self.steps.len() - 1];
        to_exit[from]
            .zip(to_exit[to])
            .is_some_and(|(from, to)| to < from)
    }
}
