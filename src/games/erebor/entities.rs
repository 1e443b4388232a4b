//! The components of Erebor's pieces.

use bevy::prelude::*;

use super::kinds::{EreborPiece, glyph};
use crate::engine::{Deadly, Hero, Kind, Level, squares};

/// The hero, whom the player moves.
#[derive(Component)]
#[require(Hero, Kind = EreborPiece::Bilbo.kind())]
pub struct Bilbo;

/// Bilbo has this once fire has reached him.
#[derive(Component)]
pub struct Burnt;

/// Marks a cell that Smaug's breath can set on fire. Each turn looks only at these cells, which
/// saves time because most cells can't burn.
#[derive(Component)]
pub struct Exposed;

/// Bilbo has this while fire blocks every way to an exit.
#[derive(Component)]
pub struct Trapped;

/// Marks the chalice and the gems. Bilbo steals one by stepping on it.
#[derive(Component, Default)]
pub struct Treasure;

/// The treasure that Bilbo must carry to an exit to win.
#[derive(Component)]
#[require(Treasure, Kind = EreborPiece::Chalice.kind())]
pub struct Chalice;

/// An optional treasure. Taking one wakes Smaug, as the chalice does.
#[derive(Component)]
#[require(Treasure, Kind = EreborPiece::Gem.kind())]
pub struct Gem;

/// The chalice has this once Bilbo has taken it.
#[derive(Component)]
pub struct Carried;

/// The fire on one burning square.
#[derive(Component)]
#[require(Deadly, Kind = EreborPiece::Fire.kind())]
pub struct Fireball;

pub fn has_chalice(world: &mut World) -> bool {
    !squares::<With<Carried>>(world).is_empty()
}

/// How many gems Bilbo has taken, and how many the level began with. `None` if the level has no
/// gems.
pub fn gems_taken(world: &mut World) -> Option<(usize, usize)> {
    let all = world.resource::<Level>().map.find(glyph::GEM).count();
    (all > 0).then(|| (all - squares::<With<Gem>>(world).len(), all))
}
