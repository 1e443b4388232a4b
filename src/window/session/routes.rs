//! Finds routes for the hero, and decides where he must stop so that the player can choose.
//!
//! A "walk" goes to a square that the player clicked. "Travel" heads for the level's goal.

use super::snapshot::{BoardSnapshot, SquareSafety};
use crate::engine::{ActionRole, Direction, Kind, Layer, Position};

/// Travel stops when a threat ahead is within this many squares. Two ships flying towards each other get two
/// squares closer each turn, so this leaves three turns to get out of the way.
const LOOKOUT: u32 = 6;

/// What a route does about items that aren't the goal.
#[derive(Clone, Copy, PartialEq)]
enum Items {
    Avoided,
    Crossed,
}

impl BoardSnapshot {
    /// Whether the hero can step in every direction. Only then can the player send him to any square.
    pub fn can_walk(&self) -> bool {
        self.ways().len() == Direction::ALL.len() && !self.has_momentum()
    }

    /// The directions in which the hero can step without a tool.
    fn ways(&self) -> Vec<Direction> {
        let actions = self.game.actions().iter();
        let plain = actions.filter(|action| self.game.role_of(action) == ActionRole::Step);
        plain.filter_map(|action| action.step).collect()
    }

    /// Whether a walk or a held key may enter a square. The player must make a risky step with a separate
    /// press. Outside expeditions there is one exception: a step is allowed if every other step is at least
    /// as risky.
    pub fn is_walkable(&self, square: Position) -> bool {
        let is_calm = match (&self.markings, self.danger_on(square)) {
            // With momentum, each move must be chosen.
            _ if self.has_momentum() => false,
            // A walk never moves a foe, and keeps off ground that would change its course.
            (Some(markings), _)
                if markings.strikes_foes
                    && (self.kinds[square].layer == Layer::Threat
                        || markings.tricky_ground.contains(&square)) =>
            {
                false
            }
            (Some(markings), _) => markings.chance_on(square).0 == 0,
            (None, Some(danger)) => self.steps().all(|(_, other)| danger <= other),
            (None, None) => true,
        };
        is_calm && self.safety(square) == SquareSafety::Open
    }

    /// Whether stepping on this square ends an expedition's room. A walk may end on such a square, but never
    /// passes through one.
    pub fn ends_room(&self, square: Position) -> bool {
        self.markings
            .as_ref()
            .is_some_and(|markings| markings.exits.contains(&square))
    }

    /// The steps of a walk to a square that the player has picked.
    pub fn route(&self, square: Position) -> Option<Vec<Direction>> {
        self.can_walk()
            .then(|| self.route_to(&[square], Items::Avoided))
            .flatten()
    }

    /// The route that travel takes. If an item blocks every route, the route crosses the item, and travel
    /// stops just before it.
    pub fn route_to_goal(&self) -> Option<Vec<Direction>> {
        self.route_to(&self.goals, Items::Avoided)
            .or_else(|| self.route_to(&self.goals, Items::Crossed))
    }

    /// The steps of a shortest way to any of `ends` that enters nothing deadly.
    fn route_to(&self, ends: &[Position], items: Items) -> Option<Vec<Direction>> {
        let ways = self.ways();
        let backwards: Vec<_> = ways
            .iter()
            .map(|&way| (self.hero + way).direction_to(self.hero))
            .collect();
        let is_optional =
            |square| self.kinds[square].layer == Layer::Item && !self.goals.contains(&square);
        let ends: Vec<_> = ends
            .iter()
            .copied()
            .filter(|&end| self.safety(end) == SquareSafety::Open)
            .collect();
        let distances = self
            .kinds
            .distances_by(&backwards, ends.iter().copied(), |square, _| {
                square == self.hero
                    || (self.is_walkable(square)
                        && !self.ends_room(square)
                        && (items == Items::Crossed || !is_optional(square)))
            });
        let goal = *ends
            .iter()
            .min_by_key(|end| end.row.abs_diff(self.hero.row) + end.col.abs_diff(self.hero.col))?;
        let mut at = self.hero;
        let neutral = self.game.neutral_action().direction();
        let steps = (0..distances[at]?).rev().filter_map(|left| {
            // Several steps may be equally short. Take the one that looks straightest.
            let step = ways
                .iter()
                .copied()
                .filter(|&step| distances.get(at + step) == Some(&Some(left)))
                .min_by_key(|&step| {
                    (
                        step != neutral,
                        ((at + step).row - goal.row).pow(2) + ((at + step).col - goal.col).pow(2),
                    )
                })?;
            at = at + step;
            Some(step)
        });
        Some(steps.collect())
    }

    /// Whether travel towards `end` can take this step without passing anything that the player should
    /// decide about.
    pub fn is_uneventful(&self, step: Direction, end: Position) -> bool {
        let next = self.hero + step;
        let is_ahead = |square: Position| square.steps_to(end) <= self.hero.steps_to(end);
        let is_in_the_way = |square: Position| is_ahead(square) && square.steps_to(next) <= LOOKOUT;
        let is_threat = |(square, kind): (Position, &Kind)| {
            kind.layer == Layer::Threat && is_in_the_way(square)
        };
        // A hunter reacts to every move, however far away it is. Loot that a ship flies past can't be
        // reached again.
        let is_hunted = self
            .pursuits
            .iter()
            .flat_map(|(_, answers)| answers)
            .any(|&(from, _)| is_ahead(from));
        let passes_loot = self
            .markings
            .iter()
            .filter(|markings| markings.first_column_ahead.is_some())
            .flat_map(|markings| &markings.loot)
            .any(|square| square.col > self.hero.col && square.col.abs_diff(next.col) <= LOOKOUT);
        self.is_walkable(next)
            && self.danger_on(next).is_none_or(|danger| danger == 0.0)
            && self.kinds[next].layer != Layer::Item
            && !(is_hunted || passes_loot || self.kinds.iter().any(is_threat))
    }
}
