//! Chooses which positions to look into.
//!
//! The search goes forwards one turn at a time. Each position has a lag: the worth that its line of play seems to have
//! given up, by the rough values. In each turn, the positions with the least lag are expanded until that turn's share
//! of the limit is spent. One line from every result of the first move is always followed, so that all moves are rated.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Horizon, Leaving,
    flight::FlightGuess,
    graph::{Choice, Graph, Link, NodeId, Situation},
    guess::Guesser,
    maker::GraphMaker,
    rough::RoughValue,
};
use crate::{
    games::expedition::room::{RoomRules, RoomState},
    platform::{Cancelled, Progress},
};

/// A line is dropped once it lags the best by this share of the first position's worth.
const MOST_LAG: f32 = 0.3;
/// An unlikely result matters less, so it lags. A chance of one in four lags by this share of the worth.
const UNLIKELY_LAG: f32 = 0.03;
/// The rough values don't count charges. So spending one lags by this share of what a hit would cost.
const CHARGE_LAG: f32 = 0.06;
/// We can't tell what an action that takes no turn does until we look into it. We hope that it saves this share of what
/// the coming roll is expected to cost.
const HOPED_SAVING: f32 = 0.5;
/// Straight after the first move, such an action is always looked into if we hope to save this share of the worth by it.
const GREAT_HOPE: f32 = 0.05;
/// However little of the limit is left, each turn may make this many positions.
const FEWEST_POSITIONS: usize = 40;

pub fn explore(
    rules: RoomRules,
    root: &RoomState,
    leaving: Leaving,
    horizon: Horizon,
    progress: &Progress,
) -> Result<Graph, Cancelled> {
    let rough: &dyn Guesser = match rules.room.rules.has_throttle() {
        true => &FlightGuess::new(rules, root, leaving, horizon),
        false => &RoughValue::new(rules, root, leaving, horizon),
    };
    let mut beam = Beam {
        maker: GraphMaker::new(rules, root, leaving, rough),
        rules,
        worth: rough.of(root, 0).value,
        charge_lag: CHARGE_LAG * rough.cost_of_hit(root),
        least_lag_at_end: f32::MAX,
        waiting: BinaryHeap::new(),
    };
    let first = beam.maker.graph.node_mut(NodeId::ROOT);
    first.lag = 0.0;
    first.must_follow = true;

    let Horizon::Positions(positions) = horizon else {
        beam.wait(NodeId::ROOT, 0.0);
        beam.expand_waiting(usize::MAX, f32::INFINITY);
        for id in beam.maker.graph.nodes_of_turn(1) {
            beam.maker.graph.node_mut(id).must_follow = true;
        }
        return Ok(beam.maker.graph);
    };
    for turn in 0..rough.last_turn() {
        progress.go_on()?;
        for id in beam.maker.graph.nodes_of_turn(turn) {
            beam.wait(id, 0.0);
        }
        let graph = &beam.maker.graph;
        let by_lag = |&a: &NodeId, &b: &NodeId| graph.node(a).lag.total_cmp(&graph.node(b).lag);
        let Some(leader) = graph.nodes_of_turn(turn).min_by(by_lag) else {
            break;
        };
        let share =
            positions.saturating_sub(beam.maker.positions) / rough.turns_left(graph.state(leader));
        let most_lag = graph.node(leader).lag.min(beam.least_lag_at_end) + MOST_LAG * beam.worth;
        beam.expand_waiting(beam.maker.positions + share.max(FEWEST_POSITIONS), most_lag);
        // The states take most of the memory, and only those that the first move leads to are needed again.
        if turn > 1 {
            beam.maker.graph.turns[turn as usize].states = Default::default();
        }
    }
    Ok(beam.maker.graph)
}

struct Beam<'a> {
    maker: GraphMaker<'a>,
    rules: RoomRules<'a>,
    /// The rough value of the first position.
    worth: f32,
    charge_lag: f32,
    /// The least lag of any line that has left the room.
    least_lag_at_end: f32,
    /// This turn's positions. Those that must be followed come first, and then those with the least lag, in millionths.
    waiting: BinaryHeap<(bool, Reverse<i64>, Reverse<NodeId>)>,
}

impl Beam<'_> {
    fn wait(&mut self, id: NodeId, hope: f32) {
        let node = self.maker.graph.node(id);
        let lag = ((node.lag - hope) * 1e6) as i64;
        self.waiting
            .push((node.must_follow, Reverse(lag), Reverse(id)));
    }

    fn expand_waiting(&mut self, most_positions: usize, most_lag: f32) {
        while let Some((must_follow, Reverse(lag), Reverse(id))) = self.waiting.pop() {
            if !must_follow
                && (self.maker.positions >= most_positions || lag as f32 > most_lag * 1e6)
            {
                break;
            }
            if !self.maker.graph.node(id).is_expanded() {
                self.maker.expand(id);
                self.pass_on_lag(id);
            }
        }
        self.waiting.clear();
    }

    /// Gives a lag to each position that `id` leads to.
    fn pass_on_lag(&mut self, id: NodeId) {
        let graph = &self.maker.graph;
        let node = graph.node(id);
        let situations = graph.situations(id);
        let best_choices = Vec::from_iter(
            situations
                .iter()
                .map(|&(situation, _)| graph.best_step(id, situation)),
        );
        let expected: f32 = situations
            .iter()
            .zip(&best_choices)
            .map(|((_, chance), (_, best))| chance * best)
            .sum();
        let likeliest = situations
            .iter()
            .fold(0.0, |most, &(_, chance)| chance.max(most));

        let mut followed = Vec::new();
        let mut lags = Vec::with_capacity(32);
        for (&(situation, chance), &(best_choice, best)) in situations.iter().zip(&best_choices) {
            if node.must_follow && chance == likeliest && followed.is_empty() {
                followed.extend(
                    best_choice.and_then(|choice| likeliest_next(graph, choice, situation)),
                );
            }
            for choice in graph.choices(id, situation) {
                let worth = graph.rough_of(choice, situation);
                let given_up = if choice.action.is_free {
                    node.rough - worth
                } else {
                    node.rough - expected + best - worth
                };
                let charge = self
                    .rules
                    .slot_for(choice.action)
                    .map_or(0.0, |_| self.charge_lag);
                for (link, result_chance) in graph.results(choice, situation) {
                    let rarity = (likeliest / chance / result_chance).sqrt() - 1.0;
                    let hope = match link {
                        Link::SameTurn(_) => {
                            HOPED_SAVING * (luckiest_step(graph, id, situation) - best)
                        }
                        Link::NextTurn(_) | Link::End(_) => 0.0,
                    };
                    lags.push((
                        link,
                        node.lag + given_up + charge + rarity * UNLIKELY_LAG * self.worth,
                        hope,
                    ));
                }
            }
        }

        let must_try_tools =
            node.must_follow && id.turn == 1 && self.rules.room.rules.die_strikes_foes;
        for next in followed {
            self.maker.graph.node_mut(next).must_follow = true;
        }
        for (link, lag, hope) in lags {
            match link {
                Link::End(0.0) => {}
                Link::End(_) => self.least_lag_at_end = self.least_lag_at_end.min(lag),
                Link::SameTurn(next) | Link::NextTurn(next) => {
                    let node = self.maker.graph.node_mut(next);
                    node.lag = node.lag.min(lag);
                    node.must_follow |=
                        id == NodeId::ROOT || (must_try_tools && hope > GREAT_HOPE * self.worth);
                    if next.turn == id.turn {
                        self.wait(next, hope);
                    }
                }
            }
        }
    }
}

/// The best rough value that a step can lead to, if the roll is kind.
fn luckiest_step(graph: &Graph, id: NodeId, situation: Situation) -> f32 {
    let any_roll = Situation {
        roll: None,
        ..situation
    };
    let results = graph
        .steps(id, situation)
        .flat_map(|choice| graph.results(choice, any_roll));
    results
        .map(|(link, _)| graph.rough(link))
        .fold(0.0, f32::max)
}

/// The likeliest result of a choice, of those in which the room goes on.
fn likeliest_next(graph: &Graph, choice: &Choice, situation: Situation) -> Option<NodeId> {
    let going_on = graph
        .results(choice, situation)
        .filter_map(|(link, chance)| match link {
            Link::NextTurn(next) => Some((next, chance)),
            Link::SameTurn(_) | Link::End(_) => None,
        });
    going_on
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(next, _)| next)
}
