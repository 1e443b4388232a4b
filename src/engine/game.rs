//! What a game gives the engine. Shared code never asks which game it is running.

use std::sync::Arc;

use bevy::prelude::*;
use serde_json::{Map as JsonMap, Value};

use super::{
    Difficulty, Direction, Feat, Forecast, GeneratedMap, Grid, Keys, Kind, LayoutRng, Map, Percent,
    Position, Problem, Search, Solver,
};
use crate::platform::{Cancelled, Progress};

pub trait Game: Send + Sync {
    /// The value of `game` in a level file.
    fn id(&self) -> &'static str;

    fn words(&self) -> &'static Words;

    /// The moves on the main menu.
    fn choices(&self) -> &'static [Choice];

    /// Everything that a map can hold, with floor first and wall second.
    fn glyphs(&self) -> &'static [Glyph];

    /// This game's own keys, for the editor.
    fn parameters(&self) -> &'static [Parameter] {
        &[]
    }

    /// What looks like a mistake in the level that has just been [`set_up`](super::set_up).
    fn warnings(&self, world: &mut World) -> Vec<Problem>;

    /// Checks a level's map, and takes this game's own keys.
    fn read_level(&self, map: &Map, keys: &mut Keys) -> Result<Arc<dyn Setup>, Problem>;

    /// Adds the game's rules to the turn schedule, each in its [`Phase`](super::Phase).
    fn add_rules(&self, schedule: &mut Schedule);

    fn status(&self, world: &mut World) -> Vec<Status>;

    /// The exact chance that the world's answer loses the game, if the hero safely steps to `square`.
    fn danger(&self, world: &mut World, square: Position) -> f64;

    /// The coming turns that the level shows. Everything else asks [`forecasts`](super::omens).
    fn foresee(&self, world: &mut World) -> Vec<Forecast>;

    /// The moves that pursuers would make, from and to, if the hero stepped to `square`.
    fn pursuit(&self, _world: &mut World, _square: Position) -> Vec<(Position, Position)> {
        Vec::new()
    }

    /// The squares that the hero is making for now.
    fn goals(&self, world: &mut World) -> Vec<Position>;

    /// Solves the level that has just been [`set_up`](super::set_up).
    fn solver(&self, world: &mut World, progress: &Progress) -> Result<Box<dyn Solver>, Cancelled>;

    /// The feats that its levels can set, besides par.
    fn feats(&self) -> &'static [Feat];

    /// Whether the game on the board, which has been won, was won with one of those feats.
    fn has_done(&self, feat: Feat, world: &mut World) -> bool;

    /// Looks for a win in the game that has just started, knowing every roll. Without a feat, the
    /// win must be a shortest one.
    fn search(
        &self,
        world: &mut World,
        feat: Option<Feat>,
        progress: &Progress,
    ) -> Result<Search<Direction>, Cancelled>;

    /// Lays out a level. It needn't be one that can be won.
    fn generate(&self, difficulty: Difficulty, rng: &mut LayoutRng) -> GeneratedMap;

    /// The fields that this game adds to a state line.
    fn state_fields(&self, _world: &mut World) -> JsonMap<String, Value> {
        JsonMap::new()
    }
}

/// A level's checked rule parameters, ready to be put on the board.
pub trait Setup: Send + Sync {
    fn spawn(&self, map: &Grid<char>, world: &mut World);

    /// The game's own keys, as a level file would have them. Those at their defaults are left out,
    /// so that a key added later changes no older level's [`LevelId`](super::LevelId).
    fn keys(&self) -> toml::Table {
        toml::Table::new()
    }
}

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

    /// What the player sees of it.
    pub fn kind(self) -> Kind {
        self.piece.unwrap_or(self.ground)
    }
}

pub struct Parameter {
    pub key: &'static str,
    pub label: &'static str,
    pub default: DefaultValue,
}

/// A parameter's value when a level leaves it out.
pub enum DefaultValue {
    Chance(Percent),
    /// Of 0, 1, 2, … of something.
    Chances(&'static [Percent]),
}

/// A move on a game's main menu.
#[derive(Debug, PartialEq)]
pub struct Choice {
    /// Its key in the classic game, and its word in a list of moves.
    pub word: char,
    pub label: &'static str,
    pub direction: Direction,
    /// Another way of steering that means this move.
    pub alias: Option<Direction>,
}

/// A line on how the game stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// A stable name for what the line is about, which is also that of its picture.
    pub subject: &'static str,
    pub text: String,
}

impl Status {
    pub fn new(subject: &'static str, text: impl Into<String>) -> Self {
        Self {
            subject,
            text: text.into(),
        }
    }
}

/// A game's fixed text, and the shape of its classic menus.
pub struct Words {
    pub name: &'static str,
    pub tagline: &'static str,
    pub introduction: &'static str,
    pub goal: &'static str,
    /// What the digits of foresight mean on the classic board.
    pub foresight: &'static str,
    /// The verb of the cheat move, as on a button.
    pub cheat_move: &'static str,
    pub cheat_keys: CheatKeys,
    /// The main menu key that leads to the moves, if they aren't on the main menu itself.
    pub move_key: Option<char>,
    /// Whether every square is framed.
    pub grid_lines: bool,
    pub refused_wall: &'static str,
    pub refused_bounds: &'static str,
}

pub struct CheatKeys {
    pub jump: char,
    pub debug: char,
}
