//! What there is in the trench.

use bevy::prelude::*;

use crate::engine::{Deadly, Hero, Kind, Layer, Solid};

pub const WALL: Kind = Kind::new("wall", "wall", '*', Layer::Ground);
pub const TOWER: Kind = Kind::new("tower", "tower", 'T', Layer::Ground);
pub const FLOOR: Kind = Kind::new("floor", "trench", ' ', Layer::Ground);
pub const BRINK: Kind = Kind::new("brink", "last column", ' ', Layer::Ground);
pub const VENT: Kind = Kind::new("vent", "exhaust vent", 'v', Layer::Ground);
pub const DEBRIS: Kind = Kind::new("debris", "debris", '#', Layer::Item);
pub const FIGHTER: Kind = Kind::new("tie-fighter", "tie fighter", 'H', Layer::Threat);
pub const HUNTER: Kind = Kind::new("hunter", "hunter", 'h', Layer::Threat);
pub const VADER: Kind = Kind::new("vader", "Vader", 'D', Layer::Threat);
pub const X_WING: Kind = Kind::new("x-wing", "X-wing", 'X', Layer::Hero);
pub const X_WING_IN_WALL: Kind = Kind::new("x-wing-wreck", "X-wing, crashed", 'X', Layer::Hero);
pub const X_WING_DEBRIS: Kind = Kind::new("x-wing-wreck", "X-wing, destroyed", '#', Layer::Hero);

#[derive(Component)]
#[require(Hero, Kind = X_WING)]
pub struct XWing;

/// On the X-wing, once it has hit something.
#[derive(Component, Clone, Copy)]
pub enum Hit {
    Wall,
    Tower,
    Fighter,
}

/// Numbered from 1 in the map's reading order. The number picks the fighter's dice.
#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[require(Deadly, Kind = FIGHTER)]
pub struct TieFighter(pub u32);

/// On a fighter that rolls no dice, but closes on the X-wing.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hunter {
    /// Follows it into anything.
    Reckless,
    /// Stops short of a wall.
    Vader,
}

#[derive(Component)]
#[require(Kind = DEBRIS)]
pub struct Debris;

/// Unlike Erebor's, these walls refuse nobody: ships fly into them.
#[derive(Component, Default)]
#[require(Deadly, Solid, Kind = WALL)]
pub struct Wall;

#[derive(Component)]
#[require(Wall, Kind = TOWER)]
pub struct Tower;

#[derive(Component)]
#[require(Kind = VENT)]
pub struct Vent;

/// An open square of the last column, from which there is no flying on.
#[derive(Component)]
#[require(Deadly, Kind = BRINK)]
pub struct Brink;

/// The marks of foresight.
pub const COURSES: [Kind; 2] = [
    Kind::new("course-1", "next move", '1', Layer::Item),
    Kind::new("course-2", "move after that", '2', Layer::Item),
];
