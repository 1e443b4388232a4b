//! The characters of a map.

use crate::engine::Kind;

/// A character of a map, and what it puts on its square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    pub character: char,
    pub ground: Kind,
    pub piece: Option<Kind>,
    /// Whether a map may have only one.
    pub is_unique: bool,
}

impl Glyph {
    pub const fn new(character: char, ground: Kind) -> Self {
        Self {
            character,
            ground,
            piece: None,
            is_unique: false,
        }
    }

    /// A piece that has the same character on maps as on the board.
    pub const fn of(piece: Kind, ground: Kind) -> Self {
        Self::new(piece.glyph, ground).with(piece)
    }

    pub const fn with(self, piece: Kind) -> Self {
        Self {
            piece: Some(piece),
            ..self
        }
    }

    pub const fn unique(self) -> Self {
        Self {
            is_unique: true,
            ..self
        }
    }

    /// What the player sees on the square: the piece if there is one, and otherwise the ground.
    pub fn kind(self) -> Kind {
        self.piece.unwrap_or(self.ground)
    }
}
