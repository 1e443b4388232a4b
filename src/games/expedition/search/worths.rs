//! Works back from the end of the room, to find what each position and each move is worth.

use super::{
    HASTE,
    correction::Correction,
    graph::{Choice, Graph, Link, NodeId, Situation},
};
use crate::games::expedition::room::AssumedDice;

/// A worth is given only if the results that were not followed are at most this many times as likely as those that were.
const MOST_UNFOLLOWED: f32 = 3.0;

/// Averages the worths of several results, of which some may not have been followed to the end.
#[derive(Default)]
struct Average {
    /// The worth that comes from results which end the room.
    ended: f32,
    followed: Part,
    followed_worth: f32,
    unfollowed: Part,
}

/// Some results' chance, and what they would add to the average by their rough values.
#[derive(Default)]
struct Part {
    chance: f32,
    rough: f32,
}

impl Average {
    fn add(&mut self, chance: f32, worth: Option<f32>, rough: impl FnOnce() -> f32) {
        let part = if worth.is_some() {
            &mut self.followed
        } else {
            &mut self.unfollowed
        };
        part.chance += chance;
        part.rough += chance * rough();
        self.followed_worth += chance * worth.unwrap_or(0.0);
    }

    /// We assume that the rough values of the unfollowed results are out by the same factor as those of the others. But
    /// that factor never raises them above the followed results, or the search would prefer the lines that it knows least about.
    fn worth(&self) -> Option<f32> {
        if self.unfollowed.chance > MOST_UNFOLLOWED * self.followed.chance {
            return None;
        }
        if self.followed.rough == 0.0 {
            return Some(self.ended + self.followed_worth);
        }
        let scaled = self.unfollowed.rough * self.followed_worth / self.followed.rough;
        let as_followed = self.unfollowed.chance * self.followed_worth / self.followed.chance;
        Some(self.ended + self.followed_worth + scaled.min(as_followed.max(self.unfollowed.rough)))
    }
}

impl Graph {
    /// Gives a worth to every position that has a line of play to the end of the room.
    ///
    /// Where the die strikes foes, the results of one move can be quite unlike each other. So a result that was followed
    /// says nothing about one that wasn't, and `keeps_guesses` gives each of those its own rough value, corrected.
    pub fn work_back(&mut self, keeps_guesses: bool) {
        let mut correction = keeps_guesses.then(|| Correction::new(self.node(NodeId::ROOT)));
        for turn in (0..self.turns.len() as u32).rev() {
            for id in self.nodes_of_turn(turn) {
                let node = self.node(id);
                self.node_mut(id).worth = match node.is_expanded() {
                    true => self.average_worth(id, &self.situations(id)),
                    // A line that must be followed stops only when the search looks no further ahead.
                    false => node.must_follow.then_some(node.rough),
                };
            }
            if let Some(correction) = &mut correction {
                correction.apply(&mut self.turns[turn as usize].nodes);
            }
        }
    }

    fn average_worth(&self, id: NodeId, situations: &[(Situation, f32)]) -> Option<f32> {
        if let [(only, _)] = *situations {
            return self.worth_in(id, only);
        }
        let mut average = Average::default();
        for &(situation, chance) in situations {
            average.add(chance, self.worth_in(id, situation), || {
                self.best_step(id, situation).1
            });
        }
        average.worth()
    }

    /// The worth of the best choice in a situation.
    ///
    /// The step that looks best may not have been followed, while a worse one was followed for the sake of another
    /// situation. So an unfollowed step counts too. We assume that it falls as far short of its rough value as the
    /// best followed step does.
    pub fn worth_in(&self, id: NodeId, situation: Situation) -> Option<f32> {
        let mut best = None::<f32>;
        let mut best_step = None::<(f32, &Choice)>;
        let mut best_unfollowed: f32 = 0.0;
        for choice in self.choices(id, situation) {
            let is_step = !choice.action.is_free;
            match self.worth_of(choice, situation) {
                Some(worth) => {
                    best = Some(best.map_or(worth, |best| best.max(worth)));
                    if is_step && best_step.is_none_or(|(most, _)| worth > most) {
                        best_step = Some((worth, choice));
                    }
                }
                None if is_step => {
                    best_unfollowed = best_unfollowed.max(self.rough_of(choice, situation))
                }
                None => {}
            }
        }
        let assumed = best_step.map_or(0.0, |(worth, choice)| {
            best_unfollowed * (worth / self.rough_of(choice, situation).max(f32::EPSILON)).min(1.0)
        });
        Some(best?.max(assumed))
    }

    pub fn worth_of(&self, choice: &Choice, situation: Situation) -> Option<f32> {
        let mut average = Average::default();
        for (link, chance) in self.results(choice, situation) {
            let worth = self.worth_behind(link, situation);
            match link {
                Link::End(worth) => average.ended += chance * worth,
                // The rough values don't see most of what a tool does, so they can't stand in for its results.
                Link::SameTurn(next) => average.add(chance, Some(worth?), || self.node(next).rough),
                Link::NextTurn(next) => average.add(chance, worth, || self.node(next).rough),
            }
        }
        Some(average.worth()? * HASTE)
    }

    /// The worth of one result of a choice that was made in `situation`.
    pub fn worth_behind(&self, link: Link, situation: Situation) -> Option<f32> {
        match link {
            Link::End(worth) => Some(worth),
            Link::NextTurn(next) => self.node(next).worth,
            Link::SameTurn(next) => match self.node(next).known_roll {
                Some(AssumedDice::UNSEEN) if situation.roll.is_none() => {
                    let mut situations = Vec::new();
                    self.add_situations(next, situation.aim, 1.0, &mut situations);
                    self.average_worth(next, &situations)
                }
                Some(AssumedDice::UNSEEN) | None => self.worth_in(next, situation),
                roll => self.worth_in(next, Situation { roll, ..situation }),
            },
        }
    }
}
