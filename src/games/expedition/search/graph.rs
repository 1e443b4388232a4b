//! The positions that a search has made, and the moves that join them.
//!
//! A position is kept without its omens. The aim of the fire, and a roll that a tool shows, are instead a
//! [`Situation`] in which the player chooses his move. So six aims cost one position, and not six.

use std::ops::Range;

use arrayvec::ArrayVec;
use bevy::platform::hash::FixedHasher;
use indexmap::IndexSet;

use crate::{
    engine::Action,
    games::expedition::room::{
        AssumedDice, FireLine, HeroState, MOST_AIMS, RoomState, split_rolls,
    },
};

/// Every roll that the die can give.
const ROLLS: Range<u8> = 0..100;

/// Names a position by the number of turns from the start of the search, and its place among that turn's positions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId {
    pub turn: u32,
    pub place: u32,
}

impl NodeId {
    pub const ROOT: Self = Self { turn: 0, place: 0 };
}

/// What the search knows about a position.
pub struct Node {
    pub rough: f32,
    /// See [`RoughGuess`](super::guess::RoughGuess).
    pub doubt: f32,
    /// This is set if some line of play from here was followed to the end of the room.
    pub worth: Option<f32>,
    /// How far this position is behind the best line, by the rough values. `beam.rs` keeps this and the next.
    pub lag: f32,
    pub must_follow: bool,
    pub known_roll: Option<u8>,
    pub aims: u8,
    /// Its places in [`Graph::choices`]: one for each action and each aim. There are none until it is expanded.
    pub choices: Range<usize>,
}

impl Node {
    pub fn is_expanded(&self) -> bool {
        !self.choices.is_empty()
    }
}

/// What the player can see when he chooses, besides the position.
#[derive(Clone, Copy, PartialEq)]
pub struct Situation {
    /// The place of the fire's aim among those that are possible.
    pub aim: u8,
    pub roll: Option<u8>,
}

/// One action in one position, for one aim of the fire.
pub struct Choice {
    pub action: &'static Action,
    pub branches: Range<usize>,
}

/// One result of a choice.
pub struct Branch {
    /// The rolls that give this result.
    pub rolls: Range<u8>,
    /// The chance that the action's tool worked or failed as this result needs.
    pub share: f32,
    pub link: Link,
}

/// Where a result leads.
#[derive(Clone, Copy)]
pub enum Link {
    /// The room is over, and this is the worth. It is zero only if the hero has fallen.
    End(f32),
    SameTurn(NodeId),
    NextTurn(NodeId),
}

/// The positions of one turn. Lines of play that come to the same state share it.
#[derive(Default)]
pub struct TurnPositions {
    pub states: IndexSet<RoomState, FixedHasher>,
    pub nodes: Vec<Node>,
}

/// All that one search has made.
#[derive(Default)]
pub struct Graph {
    pub turns: Vec<TurnPositions>,
    pub choices: Vec<Choice>,
    pub branches: Vec<Branch>,
    /// The aims of the positions that one move leads to. The luck of a move depends on which of them came.
    pub first_aims: Vec<(NodeId, Aims)>,
    /// The hero as he is at each end of the room that one move leads to, with the worth of that end.
    pub first_ends: Vec<(HeroState, f32)>,
}

/// Each way that fire may be aimed in one position.
pub type Aims = ArrayVec<Option<FireLine>, MOST_AIMS>;

impl Graph {
    pub fn node(&self, id: NodeId) -> &Node {
        &self.turns[id.turn as usize].nodes[id.place as usize]
    }

    pub fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.turns[id.turn as usize].nodes[id.place as usize]
    }

    pub fn state(&self, id: NodeId) -> &RoomState {
        &self.turns[id.turn as usize].states[id.place as usize]
    }

    pub fn nodes_of_turn(&self, turn: u32) -> impl Iterator<Item = NodeId> + use<> {
        let count = self
            .turns
            .get(turn as usize)
            .map_or(0, |turn| turn.nodes.len());
        (0..count as u32).map(move |place| NodeId { turn, place })
    }

    pub fn choices(&self, id: NodeId, situation: Situation) -> impl Iterator<Item = &Choice> {
        let node = self.node(id);
        let aim = situation.aim.min(node.aims - 1);
        self.choices[node.choices.clone()]
            .iter()
            .skip(aim.into())
            .step_by(node.aims.into())
    }

    /// What a choice can lead to, with the chance of each result.
    pub fn results(
        &self,
        choice: &Choice,
        situation: Situation,
    ) -> impl Iterator<Item = (Link, f32)> {
        self.branches[choice.branches.clone()]
            .iter()
            .filter_map(move |branch| {
                let share_of_rolls = match situation.roll {
                    None => branch.rolls.len() as f32 / ROLLS.len() as f32,
                    Some(roll) => branch.rolls.contains(&roll).then_some(1.0)?,
                };
                Some((branch.link, branch.share * share_of_rolls))
            })
    }

    /// Every situation that an expanded position can be met in, with its chance.
    pub fn situations(&self, id: NodeId) -> Vec<(Situation, f32)> {
        let aims = self.node(id).aims;
        let mut situations = Vec::with_capacity(aims.into());
        for aim in 0..aims {
            self.add_situations(id, aim, 1.0 / f32::from(aims), &mut situations);
        }
        situations
    }

    /// Adds the situations that have one aim. Together they have the chance `share`.
    pub fn add_situations(
        &self,
        id: NodeId,
        aim: u8,
        share: f32,
        situations: &mut Vec<(Situation, f32)>,
    ) {
        let roll = self.node(id).known_roll;
        if roll != Some(AssumedDice::UNSEEN) {
            return situations.push((Situation { aim, roll }, share));
        }
        // A tool will have shown the roll. Rolls that have the same result for every move make one situation.
        let mut ends = Vec::new();
        self.add_ends_of_runs(id, aim, &mut ends);
        for rolls in split_rolls(&mut ends) {
            let situation = Situation {
                aim,
                roll: Some(rolls.start),
            };
            situations.push((situation, share * rolls.len() as f32 / ROLLS.len() as f32));
        }
    }

    /// Adds each roll at which some move's result changes. That move may follow others that take no turn, such as a shot.
    fn add_ends_of_runs(&self, id: NodeId, aim: u8, ends: &mut Vec<u8>) {
        let choices = self.choices(id, Situation { aim, roll: None });
        for branch in choices.flat_map(|choice| &self.branches[choice.branches.clone()]) {
            match branch.link {
                Link::SameTurn(next) => self.add_ends_of_runs(next, aim, ends),
                Link::End(_) | Link::NextTurn(_) => ends.push(branch.rolls.end),
            }
        }
    }

    /// If `state` is a position that one move leads to, this gives the situation that its omens make.
    pub fn situation_of(&self, id: NodeId, state: &RoomState) -> Option<Situation> {
        let kept = self.state(id);
        let is_same = RoomState {
            omens: kept.omens,
            ..state.clone()
        } == *kept;
        let (_, aims) = self
            .first_aims
            .iter()
            .find(|&&(node, _)| node == id && is_same)?;
        Some(Situation {
            aim: aims.iter().position(|&aim| aim == state.omens.aim)? as u8,
            roll: state.omens.known_roll,
        })
    }

    pub fn rough(&self, link: Link) -> f32 {
        match link {
            Link::End(worth) => worth,
            Link::SameTurn(node) | Link::NextTurn(node) => self.node(node).rough,
        }
    }

    /// The choices that take a turn.
    pub fn steps(&self, id: NodeId, situation: Situation) -> impl Iterator<Item = &Choice> {
        self.choices(id, situation)
            .filter(|choice| !choice.action.is_free)
    }

    /// The best of the choices that take a turn, with its rough value.
    pub fn best_step(&self, id: NodeId, situation: Situation) -> (Option<&Choice>, f32) {
        let rated = self
            .steps(id, situation)
            .map(|choice| (Some(choice), self.rough_of(choice, situation)));
        rated
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or((None, 0.0))
    }

    pub fn rough_of(&self, choice: &Choice, situation: Situation) -> f32 {
        let results = self.results(choice, situation);
        results
            .map(|(link, chance)| chance * self.rough(link))
            .sum()
    }
}
