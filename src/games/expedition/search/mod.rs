//! Looks ahead to the end of a room, and finds what each move is worth.
//!
//! The search names no foe and no tool. It asks the rules which moves are legal, and plays each with every result that
//! the dice could give. It has no seed, so it can't know which result will come.
//!
//! - `maker.rs` plays the moves, and `graph.rs` keeps the positions that they lead to.
//! - `rough.rs` makes a quick guess at what a position is worth, and `timing.rs` at how long the room will take.
//!   `flight/` makes both guesses for a ship with a throttle.
//! - `beam.rs` uses those guesses to choose which positions to look into, until it has made as many as it may.
//! - `worths.rs` then works back from the end of the room. A worth comes from the lines of play that were followed to
//!   the end. The guess stands in for the others, but only after it has been checked against those lines. `correction.rs`
//!   has that check for rooms where the die strikes foes.

mod beam;
mod correction;
mod flight;
mod graph;
mod guess;
mod maker;
mod menace;
mod rough;
mod timing;
mod worths;

use bevy::math::Vec4;
use graph::{Choice, Graph, Link, NodeId, Situation};

use super::room::{RoomRules, RoomState};
use crate::{
    engine::Action,
    platform::{Cancelled, Progress},
};

/// The loot expected home, for a hero with one heart, two, three and four.
pub type Worths = Vec4;

/// What it is worth to leave the room, for each amount of loot that the hero may be carrying.
pub type Leaving<'a> = &'a dyn Fn(f32) -> Worths;

/// Each turn takes a trifle off a line's worth, so that the quicker of two equal lines is chosen.
const HASTE: f32 = 1.0 - 1e-5;

/// The same worths, for a hero who has just lost a heart.
pub fn after_hit(worths: Worths) -> Worths {
    Vec4::new(0.0, worths.x, worths.y, worths.z)
}

/// How far a search looks.
#[derive(Clone, Copy)]
pub enum Horizon {
    /// It looks to the end of the room, and makes about this many positions.
    Positions(usize),
    /// It trusts its guess at each position that one turn leads to.
    OneTurn,
}

/// What a search has found out about one position.
pub struct RoomSearch {
    graph: Graph,
}

impl RoomSearch {
    /// If `state` has no aim, every aim is allowed for.
    pub fn new(
        rules: RoomRules,
        state: &RoomState,
        leaving: Leaving,
        horizon: Horizon,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        // Leaving with nothing is still a little better than falling.
        let leaving = |loot| leaving(loot) + 1e-3;
        let mut graph = beam::explore(rules, state, &leaving, horizon, progress)?;
        graph.work_back(rules.room.rules.die_strikes_foes);
        Ok(Self { graph })
    }

    /// What the position is worth with best play.
    pub fn worth(&self) -> f32 {
        let root = self.graph.node(NodeId::ROOT);
        root.worth.unwrap_or(root.rough)
    }

    /// Each legal action with its worth.
    pub fn actions(&self) -> impl Iterator<Item = (&'static Action, f32)> {
        let choices = self.graph.choices(NodeId::ROOT, self.situation());
        choices.map(|choice| (choice.action, self.worth_of(choice)))
    }

    /// The difference between the best and the worst that the dice can make of an action.
    pub fn stake(&self, action: &Action) -> f32 {
        let situation = self.situation();
        let results = self.results(action).map(|link| {
            self.graph
                .worth_behind(link, situation)
                .unwrap_or(self.graph.rough(link))
        });
        let (least, most) = results.fold((f32::MAX, 0.0f32), |(least, most), worth| {
            (least.min(worth), most.max(worth))
        });
        (most - least).max(0.0)
    }

    /// What the dice added to an action's worth, given the state that it led to. This averages zero.
    pub fn luck(&self, action: &Action, after: &RoomState) -> f32 {
        let Some(choice) = self.choice(action) else {
            return 0.0;
        };
        let mut ends = self.graph.first_ends.iter();
        let end = ends.find(|&&(hero, _)| hero == after.hero);
        let is_result = |&link: &Link| match link {
            Link::End(worth) => end.is_some_and(|&(_, end)| end == worth),
            Link::SameTurn(node) | Link::NextTurn(node) => {
                self.graph.situation_of(node, after).is_some()
            }
        };
        let worth_after = |link| match link {
            Link::End(worth) => Some(worth),
            Link::SameTurn(node) | Link::NextTurn(node) => self
                .graph
                .worth_in(node, self.graph.situation_of(node, after)?),
        };
        let after = self.results(action).find(is_result).and_then(worth_after);
        after.map_or(0.0, |after| after * HASTE - self.worth_of(choice))
    }

    /// A position on the board has only one situation, because the player can see its aim and any known roll.
    fn situation(&self) -> Situation {
        self.graph.situations(NodeId::ROOT)[0].0
    }

    fn choice(&self, action: &Action) -> Option<&Choice> {
        let mut choices = self.graph.choices(NodeId::ROOT, self.situation());
        choices.find(|choice| choice.action == action)
    }

    fn results(&self, action: &Action) -> impl Iterator<Item = Link> {
        let choice = self.choice(action).into_iter();
        choice
            .flat_map(|choice| self.graph.results(choice, self.situation()))
            .map(|(link, _)| link)
    }

    fn worth_of(&self, choice: &Choice) -> f32 {
        let situation = self.situation();
        self.graph
            .worth_of(choice, situation)
            .unwrap_or_else(|| self.graph.rough_of(choice, situation))
    }
}
