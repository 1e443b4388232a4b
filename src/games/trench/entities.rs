//! The components of the trench's pieces.

use bevy::prelude::*;

use super::kinds::TrenchPiece;
use crate::engine::{Deadly, Hero, Kind};

#[derive(Component)]
#[require(Hero, Kind = TrenchPiece::XWing.kind())]
pub struct XWing;

/// The X-wing has this once it has met a fighter.
#[derive(Component)]
pub struct Rammed;

/// Fighters are numbered from 1 in the map's reading order. The number picks the fighter's dice.
#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[require(Deadly, Kind = TrenchPiece::Fighter.kind())]
pub struct TieFighter(pub u32);

/// A fighter with this rolls no dice, but closes on the X-wing.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hunter {
    /// Follows it into anything.
    Reckless,
    /// Stops short of a wall.
    Vader,
}

#[derive(Component)]
#[require(Kind = TrenchPiece::Debris.kind())]
pub struct Debris;
