//! The trench's feats, each of which is a number of hunters to leave flying.

use bevy::prelude::*;

use super::{entities::Hunter, kinds::glyph};
use crate::engine::{Feat, Level, squares};

pub const WRECK_HUNTERS: Feat = Feat {
    id: "wreck",
    task: "Wreck every hunter",
    is_met: wrecks_all,
};
pub const SPARE_HUNTERS: Feat = Feat {
    id: "spare",
    task: "Win with every hunter still flying",
    is_met: spares_all,
};

/// How many hunters must be left at the end, if the feat is one of these.
pub fn hunters_to_leave(feat: Feat, level: &Level) -> Option<usize> {
    let counts = [(WRECK_HUNTERS, 0), (SPARE_HUNTERS, hunters_at_start(level))];
    counts
        .into_iter()
        .find_map(|(known, count)| (known == feat).then_some(count))
}

fn wrecks_all(world: &mut World) -> bool {
    leaves_enough(WRECK_HUNTERS, world)
}

fn spares_all(world: &mut World) -> bool {
    leaves_enough(SPARE_HUNTERS, world)
}

fn leaves_enough(feat: Feat, world: &mut World) -> bool {
    Some(squares::<With<Hunter>>(world).len()) == hunters_to_leave(feat, world.resource())
}

pub fn hunters_at_start(level: &Level) -> usize {
    level
        .map
        .find(glyph::HUNTER)
        .chain(level.map.find(glyph::VADER))
        .count()
}
