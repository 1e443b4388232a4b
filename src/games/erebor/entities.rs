//! The components of Erebor's pieces.

use bevy::prelude::*;

use super::kinds::{EreborPiece, glyph};
use crate::engine::{Deadly, Hero, Kind, Level, squares};

#[derive(Component)]
#[require(Hero, Kind = EreborPiece::Bilbo.kind())]
pub struct Bilbo;

#[derive(Component)]
pub struct Burnt;

/// A cell that a breath may light. Most of a map isn't, and this spares each turn from looking at it.
#[derive(Component)]
pub struct Exposed;

/// Bilbo has this while fire blocks every way to an exit.
#[derive(Component)]
pub struct Trapped;

/// Stepping on this is a theft.
#[derive(Component, Default)]
pub struct Treasure;

#[derive(Component)]
#[require(Treasure, Kind = EreborPiece::Chalice.kind())]
pub struct Chalice;

#[derive(Component)]
#[require(Treasure, Kind = EreborPiece::Gem.kind())]
pub struct Gem;

/// The chalice has this once Bilbo has taken it.
#[derive(Component)]
pub struct Carried;

#[derive(Component)]
#[require(Deadly, Kind = EreborPiece::Fire.kind())]
pub struct Fireball;

pub fn has_chalice(world: &mut World) -> bool {
    !squares::<With<Carried>>(world).is_empty()
}

/// The gems that Bilbo has taken and the gems that there were, in a level that has any.
pub fn gems_taken(world: &mut World) -> Option<(usize, usize)> {
    let all = world.resource::<Level>().map.find(glyph::GEM).count();
    (all > 0).then(|| (all - squares::<With<Gem>>(world).len(), all))
}
