//! Adds positions to a search's graph, by playing moves with the real rules.

use arrayvec::ArrayVec;

use super::{
    Leaving,
    graph::{Aims, Branch, Choice, Graph, Link, Node, NodeId, TurnPositions},
    guess::Guesser,
};
use crate::{
    engine::{Action, Percent, Position},
    games::expedition::room::{
        AssumedDice, FireLine, MOST_AIMS, MOST_EXPOSED, Omens, RoomEnd, RoomRules, RoomState,
        SquareThreat, split_rolls, strikes,
    },
};

/// Adds to a graph by playing moves with the real rules.
pub struct GraphMaker<'a> {
    pub graph: Graph,
    /// The number of positions that have been made, counting those that had been made before.
    pub positions: usize,
    rules: RoomRules<'a>,
    leaving: Leaving<'a>,
    rough: &'a dyn Guesser,
}

/// A turn after the hero's half, before the die is rolled.
struct HalfTurn {
    state: RoomState,
    share: f32,
    /// Whether the die is rolled after this move.
    is_rolled: bool,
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
        rough: &'a dyn Guesser,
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
            is_rolled: false,
            exposed: ArrayVec::new(),
            links: ArrayVec::new(),
        };
        let dice = AssumedDice {
            tool_works,
            ..AssumedDice::KIND
        };
        let mut turn = self.rules.quiet_turn(&mut half.state);
        half.is_rolled = turn.play_hero(action.into(), &dice);
        if half.is_rolled {
            let pieces = self.rules.exposed_pieces(&half.state).into_iter();
            let seen = self.rules.rolled_against(before, &half.state);
            half.exposed
                .extend(pieces.map(|(_, square)| (square, self.rules.threat(seen, square))));
            half.state.omens = Omens::default();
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
        let seen = self.rules.rolled_against(before, &half.state);
        let warn = |&(square, threat): &(Position, SquareThreat)| {
            (square, self.rules.chance(seen, square, threat, aim))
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
                let link = self.finish_turn(from, half, &warnings, rolls.start);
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
        half: &HalfTurn,
        warnings: &[(Position, Percent)],
        roll: u8,
    ) -> Link {
        self.positions += 1;
        let mut state = half.state.clone();
        let is_rolled = half.is_rolled;
        if is_rolled {
            let dice = AssumedDice {
                roll,
                ..AssumedDice::KIND
            };
            self.rules
                .quiet_turn(&mut state)
                .play_world(warnings, &dice);
            state.omens.last_roll = None;
        }
        let hero = state.hero;
        let worth = match self.rules.end_of(&state) {
            Some(RoomEnd::Fallen) => 0.0,
            Some(RoomEnd::Cleared) => {
                (self.leaving)(hero.supplies.loot.into())[hero.hearts.index()]
            }
            None if is_rolled => return Link::NextTurn(self.add(from.turn + 1, state)),
            None => return Link::SameTurn(self.add(from.turn, state)),
        };
        if from == NodeId::ROOT {
            self.graph.first_ends.push((hero, worth));
        }
        Link::End(worth)
    }

    fn add(&mut self, turn: u32, state: RoomState) -> NodeId {
        if self.graph.turns.len() == turn as usize {
            self.graph.turns.push(TurnPositions::default());
        }
        let positions = &mut self.graph.turns[turn as usize];
        let (place, is_new) = positions.states.insert_full(state);
        if is_new {
            let state = &positions.states[place];
            let guess = self.rough.of(state, turn);
            positions.nodes.push(Node {
                rough: guess.value,
                doubt: guess.doubt,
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
