//! Finds Luke a way to the vent, knowing where every fighter will fly.

use bevy::prelude::*;

use super::{
    course::{Course, Fate},
    dogfight::Dogfight,
    is_feat_done,
};
use crate::engine::{Feat, Rolls, Search};

/// In ships moved, so that a crowded level takes no longer.
const PATIENCE: usize = 1_000_000;

pub fn search(world: &mut World, feat: Option<Feat>) -> Search {
    let course = Course::read(world);
    let (fight, paths) = Dogfight::read(world);
    let rolls = Rolls::new(*world.resource(), *world.resource());
    let paths = paths.rolled(&course, rolls, course.fates.size().cols as usize);
    let (level, patience) = (world.resource(), PATIENCE / (fight.ships.len() + 4));
    fight.search(&course, &paths, patience, |fight| match feat {
        None => Some(fight.without_those_behind()),
        Some(_) if course.fates[fight.x_wing] != Fate::Wins => Some(fight),
        Some(feat) => {
            let hunters = fight.ships.iter().filter(|ship| ship.hunts()).count();
            is_feat_done(feat, level, hunters).then_some(fight)
        }
    })
}
