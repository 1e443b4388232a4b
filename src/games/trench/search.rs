//! Finds Luke a way to the vent, knowing where every fighter will fly.

use bevy::prelude::*;

use super::{
    Trench,
    feats::hunters_to_leave,
    flight::FlightState,
    model::{SquareOutcome, TrenchModel},
};
use crate::{
    engine::{Feat, Move, Rolls, Search, Searcher},
    platform::{Cancelled, Progress},
};

/// The search's limit is counted in ships moved, so that a crowded level takes no longer.
const MOST_SHIP_MOVES: usize = 1_000_000;

impl Searcher for Trench {
    fn search(
        &self,
        world: &mut World,
        feat: Option<Feat>,
        progress: &Progress,
    ) -> Result<Search, Cancelled> {
        let wanted = match feat.map(|feat| hunters_to_leave(feat, world.resource())) {
            Some(None) => return Ok(Search::GaveUp),
            wanted => wanted.flatten(),
        };
        let model = TrenchModel::read(world);
        let (state, paths) = FlightState::read(world);
        let rolls = Rolls::new(*world.resource(), *world.resource());
        let paths = paths.rolled(&model, rolls, model.outcomes.size().cols as usize);
        let limit = MOST_SHIP_MOVES / (state.ships.len() + 4);
        let search = state.search(&model, &paths, limit, progress, |state| match wanted {
            None => Some(state.without_those_behind()),
            Some(_) if model.outcomes[state.x_wing] != SquareOutcome::Wins => Some(state),
            Some(wanted) => {
                let hunters = state.ships.iter().filter(|ship| ship.hunts()).count();
                (hunters == wanted).then_some(state)
            }
        })?;
        Ok(search.into_moves(|from, to| Move::step(self, from.x_wing.direction_to(to.x_wing))))
    }
}
