//! The positions that a search has made, and the moves that join them.
//!
//! A position is kept without its omens. The aim of the fire, and a roll that a tool shows, are instead a
//! [`Situation`] in which the player chooses his move. So six aims cost one position, and not six.

use std::ops::Range;

use arrayvec::ArrayVec;
use bevy::platform::hash::FixedHasher;
use indexmap::IndexSet;

use super::{Leaving, rough::RoughValue};
use crate::{
    engine::{Action, Percent, Position},
    games::expedition::room::{
        AssumedDice, FireLine, MOST_AIMS, MOST_FOES, Omens, RoomEnd, RoomRules, RoomState,
        SquareThreat, strikes,
    },
};

/// Every roll that the die can give.
const ROLLS: Range<u8> = 0..100;
/// A roll can hurt the hero and every foe.
const MOST_EXPOSED: usize = MOST_FOES + 1;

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
    /// This is set if some line of play from here was followed to the end of the room.
    pub worth: Option<f32>,
    /// How far this position is behind the best line, by the rough values. `beam.rs` keeps this and the next.
    pub lag: f32,
    pub must_follow: bool,
    known_roll: Option<u8>,
    aims: u8,
    /// Its places in [`Graph::choices`]: one for each action and each aim. There are none until it is expanded.
    choices: Range<usize>,
}

impl Node {
    pub fn is_expanded(&self) -> bool {
        !self.choices.is_empty()
    }

    pub fn knows_roll(&self) -> bool {
        self.known_roll.is_some()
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
    branches: Range<usize>,
}

/// One result of a choice.
struct Branch {
    /// The rolls that give this result.
    rolls: Range<u8>,
    /// The chance that the action's tool worked or failed as this result needs.
    share: f32,
    link: Link,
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
    choices: Vec<Choice>,
    branches: Vec<Branch>,
    /// The aims of the positions that one move leads to. The luck of a move depends on which of them came.
    first_aims: Vec<(NodeId, Aims)>,
}

type Aims = ArrayVec<Option<FireLine>, MOST_AIMS>;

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
        let choices = self.choices(id, Situation { aim, roll: None });
        let branches = choices.flat_map(|choice| &self.branches[choice.branches.clone()]);
        for rolls in split_rolls(&mut Vec::from_iter(branches.map(|branch| branch.rolls.end))) {
            let situation = Situation {
                aim,
                roll: Some(rolls.start),
            };
            situations.push((situation, share * rolls.len() as f32 / ROLLS.len() as f32));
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

    pub fn rough_of(&self, choice: &Choice, situation: Situation) -> f32 {
        let results = self.results(choice, situation);
        results
            .map(|(link, chance)| chance * self.rough(link))
            .sum()
    }
}

/// Splits the die's rolls into runs, so that a run ends at each of `ends`.
fn split_rolls(ends: &mut [u8]) -> impl Iterator<Item = Range<u8>> {
    ends.sort_unstable();
    let mut start = ROLLS.start;
    let runs = ends
        .iter()
        .copied()
        .chain([ROLLS.end])
        .map(move |end| std::mem::replace(&mut start, end)..end);
    runs.filter(|run| !run.is_empty())
}

/// Adds to a graph by playing moves with the real rules.
pub struct GraphMaker<'a> {
    pub graph: Graph,
    /// The number of positions that have been made, counting those that had been made before.
    pub positions: usize,
    rules: RoomRules<'a>,
    leaving: Leaving<'a>,
    rough: &'a RoughValue,
}

/// A turn after the hero's half, before the die is rolled.
struct HalfTurn {
    state: RoomState,
    share: f32,
    /// The squares of the pieces that the roll can hurt. There are none if the die isn't rolled.
    exposed: ArrayVec<(Position, SquareThreat), MOST_EXPOSED>,
    /// The results so far, each with one bit for every exposed piece that was struck. Several aims share a result.
    links: ArrayVec<(u16, Link), { MOST_AIMS * (MOST_EXPOSED + 1) }>,
}

impl<'a> GraphMaker<'a> {
    pub fn new(
        rules: RoomRules<'a>,
        root: &RoomState,
        leaving: Leaving<'a>,
        rough: &'a RoughValue,
    ) -> Self {
        let mut maker = Self {
            graph: Graph::default(),
            positions: 0,
            rules,
            leaving,
            rough,
        };
        maker.add(0, root.clone());
        maker
    }

    /// Plays every legal action in a position, with every result that the dice can give.
    pub fn expand(&mut self, id: NodeId) {
        let state = self.graph.state(id).clone();
        let aims = self.aims(&state);
        let first_choice = self.graph.choices.len();
        let mut halves = ArrayVec::<_, 2>::new();
        for action in self.rules.legal_actions(&state) {
            let success = self.rules.success_of(action).share() as f32;
            halves.clear();
            for (tool_works, share) in [(true, success), (false, 1.0 - success)] {
                if share > 0.0 {
                    halves.push(self.play_hero(&state, action, tool_works, share));
                }
            }
            for &aim in &aims {
                let first_branch = self.graph.branches.len();
                for half in &mut halves {
                    self.add_branches(id, &state, half, aim);
                }
                let branches = first_branch..self.graph.branches.len();
                self.graph.choices.push(Choice { action, branches });
            }
        }
        let choices = first_choice..self.graph.choices.len();
        let node = self.graph.node_mut(id);
        node.choices = choices;
        node.aims = aims.len() as u8;
        if id.turn <= 1 && node.must_follow {
            self.graph.first_aims.push((id, aims));
        }
    }

    fn aims(&self, state: &RoomState) -> Aims {
        let possible = self.rules.possible_aims(state);
        match state.omens.aim {
            None if !possible.is_empty() => possible.into_iter().map(Some).collect(),
            aim => Aims::from_iter([aim]),
        }
    }

    fn play_hero(
        &self,
        before: &RoomState,
        action: &'static Action,
        tool_works: bool,
        share: f32,
    ) -> HalfTurn {
        let mut half = HalfTurn {
            state: before.clone(),
            share,
            exposed: ArrayVec::new(),
            links: ArrayVec::new(),
        };
        let dice = AssumedDice {
            tool_works,
            ..AssumedDice::KIND
        };
        if self
            .rules
            .quiet_turn(&mut half.state)
            .play_hero(action.into(), &dice)
        {
            let pieces = self.rules.exposed_pieces(&half.state).into_iter();
            half.exposed
                .extend(pieces.map(|(_, square)| (square, self.rules.threat(before, square))));
            half.state.omens = Omens::default();
        } else if before.omens.known_roll.is_some() {
            // Showing a roll again doesn't change it.
            half.state.omens.known_roll = before.omens.known_roll;
        }
        half
    }

    /// Adds a branch for each run of rolls that strikes the same pieces.
    fn add_branches(
        &mut self,
        from: NodeId,
        before: &RoomState,
        half: &mut HalfTurn,
        aim: Option<FireLine>,
    ) {
        let warn = |&(square, threat): &(Position, SquareThreat)| {
            (square, self.rules.chance(before, square, threat, aim))
        };
        let warnings: ArrayVec<(Position, Percent), MOST_EXPOSED> =
            half.exposed.iter().map(warn).collect();
        let mut chances: ArrayVec<u8, MOST_EXPOSED> =
            warnings.iter().map(|(_, chance)| chance.0).collect();
        for rolls in split_rolls(&mut chances) {
            let struck = warnings.iter().fold(0, |bits, &(_, chance)| {
                bits << 1 | u16::from(strikes(rolls.start, chance))
            });
            let known = half.links.iter().find(|&&(bits, _)| bits == struck);
            let link = known.map(|&(_, link)| link).unwrap_or_else(|| {
                let link = self.finish_turn(from, half.state.clone(), &warnings, rolls.start);
                half.links.push((struck, link));
                link
            });
            self.graph.branches.push(Branch {
                rolls,
                share: half.share,
                link,
            });
        }
    }

    fn finish_turn(
        &mut self,
        from: NodeId,
        mut state: RoomState,
        warnings: &[(Position, Percent)],
        roll: u8,
    ) -> Link {
        self.positions += 1;
        let is_rolled = !warnings.is_empty();
        if is_rolled {
            let dice = AssumedDice {
                roll,
                ..AssumedDice::KIND
            };
            self.rules
                .quiet_turn(&mut state)
                .play_world(warnings, &dice);
        }
        match self.rules.end_of(&state) {
            Some(RoomEnd::Fallen) => Link::End(0.0),
            Some(RoomEnd::Cleared) => Link::End(
                (self.leaving)(state.hero.supplies.loot.into())[state.hero.hearts.index()],
            ),
            None if is_rolled => Link::NextTurn(self.add(from.turn + 1, state)),
            None => Link::SameTurn(self.add(from.turn, state)),
        }
    }

    fn add(&mut self, turn: u32, state: RoomState) -> NodeId {
        if self.graph.turns.len() == turn as usize {
            self.graph.turns.push(TurnPositions::default());
        }
        let positions = &mut self.graph.turns[turn as usize];
        let (place, is_new) = positions.states.insert_full(state);
        if is_new {
            let state = &positions.states[place];
            positions.nodes.push(Node {
                rough: self.rough.of(state, turn),
                worth: None,
                lag: f32::MAX,
                must_follow: false,
                known_roll: state.omens.known_roll,
                aims: 1,
                choices: 0..0,
            });
        }
        NodeId {
            turn,
            place: place as u32,
        }
    }
}
