//! Finds Luke a way to the vent, knowing where every fighter will fly.

use bevy::prelude::*;

use super::{
    flight::FlightState,
    is_feat_done,
    model::{SquareOutcome, TrenchModel},
};
use crate::{
    engine::{Direction, Feat, Rolls, Search},
    platform::{Cancelled, Progress},
};

/// In ships moved, so that a crowded level takes no longer.
const MOST_SHIP_MOVES: usize = 1_000_000;

pub fn search(
    world: &mut World,
    feat: Option<Feat>,
    progress: &Progress,
) -> Result<Search<Direction>, Cancelled> {
    let model = TrenchModel::read(world);
    let (state, paths) = FlightState::read(world);
    let rolls = Rolls::new(*world.resource(), *world.resource());
    let paths = paths.rolled(&model, rolls, model.outcomes.size().cols as usize);
    let (level, limit) = (world.resource(), MOST_SHIP_MOVES / (state.ships.len() + 4));
    let search = state.search(&model, &paths, limit, progress, |state| match feat {
        None => Some(state.without_those_behind()),
        Some(_) if model.outcomes[state.x_wing] != SquareOutcome::Wins => Some(state),
        Some(feat) => {
            let hunters = state.ships.iter().filter(|ship| ship.hunts()).count();
            is_feat_done(feat, level, hunters).then_some(state)
        }
    })?;
    Ok(search.into_moves(|from, to| from.x_wing.direction_to(to.x_wing)))
}
