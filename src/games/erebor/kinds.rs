//! Every kind of ground and piece in Erebor, and the glyphs that put them on a map.

use bevy::prelude::*;
use strum::EnumIter;

use crate::engine::{Glyph, Kind, Layer, Map, variant_of};

/// What a cell is made of.
#[derive(Component, Clone, Copy, Debug, PartialEq, EnumIter)]
pub enum EreborGround {
    Hall,
    Wall,
    Exit,
    Tunnel,
    Deepest,
    Pool,
}

impl EreborGround {
    pub fn of(kind: Kind) -> Self {
        variant_of(kind, Self::kind).expect("a cell's kind is one of these")
    }

    pub const fn kind(self) -> Kind {
        let (id, name, glyph) = match self {
            Self::Hall => ("hall", "hall", ' '),
            Self::Wall => ("wall", "wall", '*'),
            Self::Exit => ("exit", "exit", ' '),
            Self::Tunnel => ("tunnel", "tunnel", ' '),
            Self::Deepest => ("deepest", "deepest square", ' '),
            Self::Pool => ("shelter", "pool", '~'),
        };
        Kind::new(id, name, glyph, Layer::Ground)
    }

    /// `height` counts the steps along the tunnel from its deepest square, if the two are joined.
    pub fn terrain(self, height: Option<u32>) -> Terrain {
        match self {
            Self::Hall => Terrain::Hall,
            Self::Wall => Terrain::Wall,
            Self::Exit => Terrain::Exit,
            Self::Tunnel | Self::Deepest => height.map_or(Terrain::Sheltered, Terrain::Tunnel),
            Self::Pool => Terrain::Sheltered,
        }
    }
}

/// How a cell behaves: whether Bilbo can enter it, and how it burns. The rules, foresight and the
/// solvers use this rather than [`EreborGround`]. So a new kind of ground that behaves like an
/// existing one needs no change to them.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Terrain {
    Wall,
    /// Smaug's breath falls here.
    Hall,
    /// No fire ever comes here.
    Sheltered,
    Exit,
    /// The fire climbs to this square, which is this many steps above the deepest.
    Tunnel(u32),
}

impl Terrain {
    pub const DEEPEST: Self = Self::Tunnel(0);

    pub fn is_open(self) -> bool {
        match self {
            Self::Wall => false,
            Self::Hall | Self::Sheltered | Self::Exit | Self::Tunnel(_) => true,
        }
    }

    pub fn height(self) -> Option<u32> {
        match self {
            Self::Tunnel(height) => Some(height),
            Self::Wall | Self::Hall | Self::Sheltered | Self::Exit => None,
        }
    }
}

/// What stands on a cell, or is marked on one.
#[derive(Clone, Copy, PartialEq, EnumIter)]
pub enum EreborPiece {
    Bilbo,
    BurntBilbo,
    Chalice,
    CarriedChalice,
    Gem,
    Fire,
    /// Foresight's mark for the next turn's fire.
    Embers,
    /// Foresight's mark for the fire of the turn after that.
    Sparks,
}

impl EreborPiece {
    pub const fn kind(self) -> Kind {
        match self {
            Self::Bilbo => Kind::new("bilbo", "Bilbo", 'B', Layer::Hero),
            Self::BurntBilbo => Kind::new("bilbo-burnt", "Bilbo, burnt", 'X', Layer::Hero),
            Self::Chalice => Kind::new("chalice", "chalice", 'C', Layer::Item),
            Self::CarriedChalice => Kind::new("chalice", "carried chalice", 'C', Layer::Item),
            Self::Gem => Kind::new("gem", "gem", '$', Layer::Item),
            Self::Fire => Kind::new("fire", "fire", 'F', Layer::Threat),
            Self::Embers => Kind::new("ember-1", "embers", '1', Layer::Item),
            Self::Sparks => Kind::new("ember-2", "sparks", '2', Layer::Item),
        }
    }
}

pub mod glyph {
    pub const BILBO: char = 'B';
    pub const EXIT: char = 'E';
    pub const TUNNEL: char = ':';
    pub const DEEPEST: char = '!';
    pub const CHALICE: char = 'C';
    pub const GEM: char = '$';
    pub const POOL: char = '~';
}

pub const GLYPHS: &[Glyph] = {
    use EreborGround::*;
    use EreborPiece::*;
    &[
        Glyph::new(Map::FLOOR, Hall.kind()),
        Glyph::new(Map::WALL, Wall.kind()),
        Glyph::new(glyph::BILBO, Exit.kind())
            .with(Bilbo.kind())
            .unique(),
        Glyph::new(glyph::EXIT, Exit.kind()),
        Glyph::new(glyph::TUNNEL, Tunnel.kind()),
        Glyph::new(glyph::DEEPEST, Deepest.kind()).unique(),
        Glyph::new(glyph::CHALICE, Hall.kind())
            .with(Chalice.kind())
            .unique(),
        Glyph::new(glyph::GEM, Hall.kind()).with(Gem.kind()),
        Glyph::new(glyph::POOL, Pool.kind()),
    ]
};
