//! The components of the trench's pieces.

use bevy::prelude::*;

use super::kinds::TrenchPiece;
use crate::engine::{Deadly, Hero, Kind};

/// The hero, whom the player flies.
#[derive(Component)]
#[require(Hero, Kind = TrenchPiece::XWing.kind())]
pub struct XWing;

/// The X-wing has this once it has met a fighter.
#[derive(Component)]
pub struct Rammed;

/// An enemy ship. Ships are numbered from 1 in the map's reading order, so that each gets its own
/// dice rolls.
#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[require(Deadly, Kind = TrenchPiece::Fighter.kind())]
pub struct TieFighter(pub u32);

/// A fighter with this rolls no dice, but closes on the X-wing.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hunter {
    /// Chases the X-wing even into a wall.
    Reckless,
    /// Stops short of a wall.
    Vader,
}

/// The wreckage that is left where a fighter was destroyed.
#[derive(Component)]
#[require(Kind = TrenchPiece::Debris.kind())]
pub struct Debris;
