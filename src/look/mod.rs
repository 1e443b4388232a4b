//! How a game asks to be drawn and heard, as plain data. The rules never read it.
//!
//! A picture is named after its file in `assets/sprites/<game>/`, a sound after its file in
//! `assets/sounds/`.

mod ornaments;
mod tiles;

use bevy::prelude::*;
pub use ornaments::{Ornament, place_ornaments};
pub use tiles::{Tile, is_wall, scatter, variant};

use crate::engine::{Ending, EventKind, Grid, Kind, Position, Verdict};

/// Every method has a default, so a game can start with [`DefaultLook`] and add art piece by piece.
pub trait Look: Send + Sync {
    /// The folder of its pictures, if that isn't named after the game.
    fn folder(&self) -> Option<&'static str> {
        None
    }

    /// The picture on the title screen. A game without one is found among the levels.
    fn poster(&self) -> Option<&'static str> {
        None
    }

    /// The picture of one square of `map`, whose cell is of this `kind`.
    fn tile(&self, kind: Kind, _square: Position, _map: &Grid<char>) -> Tile {
        Tile(vec![kind.id])
    }

    /// Large pictures for stretches of solid wall, in the order that they claim room.
    fn ornaments(&self) -> &'static [Ornament] {
        &[]
    }

    /// The light on a square that no lamp reaches.
    fn ambient_light(&self) -> LinearRgba {
        LinearRgba::WHITE
    }

    fn sprite_style(&self, _kind: Kind) -> SpriteStyle {
        SpriteStyle::PLAIN
    }

    /// The light that a cell of this kind gives off.
    fn ground_lamp(&self, _kind: Kind) -> Option<Lamp> {
        None
    }

    /// The sound for when foresight shows that the neutral action would lose.
    fn warning_sound(&self) -> &'static str {
        "ping"
    }

    /// The sound of one of the hero's actions.
    fn step_sound(&self) -> &'static str {
        "step"
    }

    fn feedback(&self, _event: EventKind) -> Feedback {
        Feedback::sound("click").with(VisualEffect::Sparkle(Color::WHITE))
    }

    fn ending_feedback(&self, ending: Ending) -> Feedback {
        match ending.verdict {
            Verdict::Won => Feedback::sound("escape").with(VisualEffect::Triumph(Color::WHITE)),
            Verdict::Lost { .. } => Feedback::sound("crash").with(VisualEffect::Explosion),
        }
    }

    /// What the debug gizmos outline, besides the grid and the pieces.
    fn zones(&self, _world: &mut World) -> Vec<Zone> {
        Vec::new()
    }
}

pub struct DefaultLook;

impl Look for DefaultLook {}

#[derive(Clone, Copy)]
pub struct SpriteStyle {
    /// The pictures to cycle through. With none, the kind's own is used.
    pub frames: &'static [&'static str],
    /// The size, in squares.
    pub size: f32,
    /// The offset from the square's centre, in squares.
    pub offset: Vec2,
    pub motion: Motion,
    pub lamp: Option<Lamp>,
}

impl SpriteStyle {
    pub const PLAIN: Self = Self {
        frames: &[],
        size: 1.0,
        offset: Vec2::ZERO,
        motion: Motion::Still,
        lamp: None,
    };
}

/// How a piece moves, and how it idles.
#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Still,
    /// Hops, and faces the way it goes.
    Walk,
    /// Goes where a walker goes, in front of him.
    Held,
    /// Banks into turns.
    Fly,
    Flicker,
}

/// Lights the squares around an entity.
#[derive(Component, Clone, Copy)]
pub struct Lamp {
    pub colour: LinearRgba,
    /// How far the light goes, in squares.
    pub reach: f32,
}

impl Lamp {
    pub const UNLIT: Self = Self::new(0.0, 0.0, 0.0, 0.0);

    pub const fn new(red: f32, green: f32, blue: f32, reach: f32) -> Self {
        Self {
            colour: LinearRgba::rgb(red, green, blue),
            reach,
        }
    }
}

/// How something that happened is marked.
#[derive(Clone, Copy, Default)]
pub struct Feedback {
    pub sound: Option<&'static str>,
    pub effect: Option<VisualEffect>,
    /// How far the board shakes, in squares.
    pub shake: f32,
    /// A picture and a few words, shown over the board for a moment.
    pub banner: Option<(&'static str, &'static str)>,
}

impl Feedback {
    pub fn sound(sound: &'static str) -> Self {
        Self {
            sound: Some(sound),
            ..default()
        }
    }

    pub fn with(self, effect: VisualEffect) -> Self {
        Self {
            effect: Some(effect),
            ..self
        }
    }

    pub fn shaking(self, shake: f32) -> Self {
        Self { shake, ..self }
    }

    pub fn announcing(self, picture: &'static str, words: &'static str) -> Self {
        Self {
            banner: Some((picture, words)),
            ..self
        }
    }
}

#[derive(Clone, Copy)]
pub enum VisualEffect {
    /// A ring and a handful of sparks.
    Sparkle(Color),
    /// A brief burst within one square.
    Flare(Color),
    Explosion,
    /// Rings and sparks across much of the board.
    Triumph(Color),
    /// Explosions all around, and a triumph.
    ChainReaction(Color),
}

pub struct Zone {
    pub name: String,
    pub colour: Color,
    pub squares: Vec<Position>,
}

impl Zone {
    pub fn new(name: impl Into<String>, colour: impl Into<Color>, squares: Vec<Position>) -> Self {
        Self {
            name: name.into(),
            colour: colour.into(),
            squares,
        }
    }
}
