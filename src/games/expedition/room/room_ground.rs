//! The ground of every square of a room.

use std::{
    hash::{BuildHasher, Hash, Hasher},
    ops::Deref,
    sync::Arc,
};

use bevy::{platform::hash::FixedHasher, prelude::*};

use crate::{
    engine::{Grid, Position},
    games::expedition::table::GroundRow,
};

/// The ground as it is now. The search copies and hashes this for every position, and few moves change it. So copies
/// share their squares, and the hash is kept up to date as squares change.
#[derive(Resource, Clone)]
pub struct RoomGround {
    squares: Arc<Grid<&'static GroundRow>>,
    hash: u64,
    burning_squares: u16,
}

impl RoomGround {
    pub fn new(squares: Grid<&'static GroundRow>) -> Self {
        Self {
            hash: squares
                .iter()
                .fold(0, |hash, (square, ground)| hash ^ hash_of(square, ground)),
            burning_squares: squares
                .iter()
                .filter(|(_, ground)| ground.is_burning())
                .count() as u16,
            squares: Arc::new(squares),
        }
    }

    pub fn set(&mut self, square: Position, ground: &'static GroundRow) {
        let old = std::mem::replace(&mut Arc::make_mut(&mut self.squares)[square], ground);
        self.hash ^= hash_of(square, old) ^ hash_of(square, ground);
        self.burning_squares += u16::from(ground.is_burning());
        self.burning_squares -= u16::from(old.is_burning());
    }

    /// Each square whose ground is not what it was, with its ground now.
    pub fn changes_since(
        &self,
        before: &Self,
    ) -> impl Iterator<Item = (Position, &'static GroundRow)> {
        let pairs = self.values().iter().zip(before.values()).enumerate();
        let changed = pairs.filter(|&(_, (&now, &before))| !std::ptr::eq(now, before));
        changed.map(|(slot, (&now, _))| (self.square_at(slot), now))
    }

    pub fn has_fire(&self) -> bool {
        self.burning_squares > 0
    }

    pub fn is_open(&self, square: Position) -> bool {
        self.get(square).is_some_and(|ground| ground.is_open())
    }

    /// The edge of the map is as solid as a wall.
    pub fn is_solid(&self, square: Position) -> bool {
        self.get(square).is_none_or(|ground| ground.is_solid())
    }

    /// Whether a square is open and is not the way out. Foes and fire keep to such squares.
    pub fn is_inside(&self, square: Position) -> bool {
        self.get(square)
            .is_some_and(|ground| ground.is_open() && !ground.is_exit())
    }

    pub fn squares_where(
        &self,
        suits: impl Fn(&GroundRow) -> bool,
    ) -> impl Iterator<Item = Position> {
        let suited = self
            .values()
            .iter()
            .enumerate()
            .filter(move |(_, ground)| suits(ground));
        suited.map(|(slot, _)| self.square_at(slot))
    }
}

fn hash_of(square: Position, ground: &GroundRow) -> u64 {
    FixedHasher.hash_one((square, ground.kind.glyph))
}

impl Deref for RoomGround {
    type Target = Grid<&'static GroundRow>;

    fn deref(&self) -> &Self::Target {
        &self.squares
    }
}

impl PartialEq for RoomGround {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.squares, &other.squares)
            || (self.hash == other.hash && self.changes_since(other).next().is_none())
    }
}

impl Eq for RoomGround {}

impl Hash for RoomGround {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

impl std::fmt::Debug for RoomGround {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        Grid::from_fn(self.size(), |square| self[square].kind.glyph)
            .to_text()
            .fmt(f)
    }
}
