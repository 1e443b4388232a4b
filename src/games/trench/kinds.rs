//! Every kind of ground and piece in the trench, and the glyphs that put them on a map.

use bevy::prelude::*;
use strum::EnumIter;

use super::Position;
use crate::engine::{Glyph, Kind, Layer, Map, Size, variant_of};

/// What a cell is made of.
#[derive(Component, Clone, Copy, Debug, PartialEq, EnumIter)]
pub enum TrenchGround {
    Floor,
    /// A move into this wall isn't refused, as it is in Erebor. The ship crashes instead.
    Wall,
    Tower,
    Vent,
    /// An open square of the last column, from which there is no flying on.
    Brink,
}

impl TrenchGround {
    pub fn of(kind: Kind) -> Self {
        variant_of(kind, Self::kind).expect("a cell's kind is one of these")
    }

    pub const fn kind(self) -> Kind {
        let (id, name, glyph) = match self {
            Self::Floor => ("floor", "trench", ' '),
            Self::Wall => ("wall", "wall", '*'),
            Self::Tower => ("tower", "tower", 'T'),
            Self::Vent => ("vent", "exhaust vent", 'v'),
            Self::Brink => ("brink", "last column", ' '),
        };
        Kind::new(id, name, glyph, Layer::Ground)
    }

    /// The ground on this square once the level starts. Floor in the last column becomes
    /// [`Self::Brink`].
    pub fn on(self, square: Position, size: Size) -> Self {
        if self == Self::Floor && square.col == size.cols {
            Self::Brink
        } else {
            self
        }
    }

    /// How the game ends if the X-wing arrives here.
    pub fn ending(self) -> Option<TrenchEnding> {
        match self {
            Self::Floor => None,
            Self::Wall => Some(TrenchEnding::HitWall),
            Self::Tower => Some(TrenchEnding::HitTower),
            Self::Vent => Some(TrenchEnding::VentReached),
            Self::Brink => Some(TrenchEnding::Overshot),
        }
    }

    /// Whether it destroys any ship that flies into it.
    pub fn is_solid(self) -> bool {
        match self {
            Self::Wall | Self::Tower => true,
            Self::Floor | Self::Vent | Self::Brink => false,
        }
    }

    pub fn admits_fighters(self) -> bool {
        match self {
            Self::Vent => false,
            Self::Floor | Self::Wall | Self::Tower | Self::Brink => true,
        }
    }
}

/// The ways in which a game in the trench can end.
#[derive(Clone, Copy, PartialEq, EnumIter)]
pub enum TrenchEnding {
    VentReached,
    HitWall,
    HitTower,
    HitFighter,
    Overshot,
}

/// What stands on a cell, or is marked on one.
#[derive(Clone, Copy, PartialEq, EnumIter)]
pub enum TrenchPiece {
    XWing,
    XWingInWall,
    XWingDebris,
    Fighter,
    Hunter,
    Vader,
    Debris,
    /// Foresight's mark for a fighter's next move.
    NextCourse,
    /// Foresight's mark for its move after that.
    LaterCourse,
}

impl TrenchPiece {
    pub const fn kind(self) -> Kind {
        match self {
            Self::XWing => Kind::new("x-wing", "X-wing", 'X', Layer::Hero),
            Self::XWingInWall => Kind::new("x-wing-wreck", "X-wing, crashed", 'X', Layer::Hero),
            Self::XWingDebris => Kind::new("x-wing-wreck", "X-wing, destroyed", '#', Layer::Hero),
            Self::Fighter => Kind::new("tie-fighter", "tie fighter", 'H', Layer::Threat),
            Self::Hunter => Kind::new("hunter", "hunter", 'h', Layer::Threat),
            Self::Vader => Kind::new("vader", "Vader", 'D', Layer::Threat),
            Self::Debris => Kind::new("debris", "debris", '#', Layer::Item),
            Self::NextCourse => Kind::new("course-1", "next move", '1', Layer::Item),
            Self::LaterCourse => Kind::new("course-2", "move after that", '2', Layer::Item),
        }
    }
}

pub mod glyph {
    pub const X_WING: char = 'X';
    pub const FIGHTER: char = 'H';
    pub const VENT: char = 'v';
    pub const TOWER: char = 'T';
    pub const HUNTER: char = 'h';
    pub const VADER: char = 'D';
}

pub const GLYPHS: &[Glyph] = {
    use TrenchGround::*;
    use TrenchPiece::*;
    &[
        Glyph::new(Map::FLOOR, Floor.kind()),
        Glyph::new(Map::WALL, Wall.kind()),
        Glyph::new(glyph::X_WING, Floor.kind())
            .with(XWing.kind())
            .unique(),
        Glyph::new(glyph::VENT, Vent.kind()),
        Glyph::new(glyph::TOWER, Tower.kind()),
        Glyph::new(glyph::FIGHTER, Floor.kind()).with(Fighter.kind()),
        Glyph::new(glyph::HUNTER, Floor.kind()).with(Hunter.kind()),
        Glyph::new(glyph::VADER, Floor.kind()).with(Vader.kind()),
    ]
};
