//! How a game asks to be drawn and heard, as plain data. The rules never read it.
//!
//! A picture is named after its file in `assets/sprites/<game>/`, a sound after its file in
//! `assets/sounds/`.

mod ornaments;
mod tiles;

use bevy::prelude::*;
pub use ornaments::{Ornament, place_ornaments};
pub use tiles::{Tile, is_wall, scatter, variant};

use crate::engine::{Ending, EventKind, Grid, Kind, Position, Size, Verdict};

/// Every method has a default, so a game can start with [`DefaultLook`] and add art piece by piece.
pub trait Look: Send + Sync {
    /// The folder of the game's pictures, if that folder isn't named after the game.
    fn folder(&self) -> Option<&'static str> {
        None
    }

    /// The game's picture on the title screen. A game without one appears only on the level screen.
    fn poster(&self) -> Option<&'static str> {
        None
    }

    /// The picture of one square of `map`, whose cell is of this `kind`.
    fn tile(&self, kind: Kind, _square: Position, _map: &Grid<char>) -> Tile {
        Tile(vec![kind.id])
    }

    /// A painting of the floor and the walls of the board, if it has one.
    fn backdrop(&self, _world: &World) -> Option<Backdrop> {
        None
    }

    /// What is left to draw of a square that lies on a backdrop.
    fn tile_over_backdrop(&self, kind: Kind, square: Position, map: &Grid<char>) -> Tile {
        self.tile(kind, square, map)
    }

    /// The picture that the guide shows for a kind of room.
    fn backdrop_of_room(&self, _name: &str) -> Option<Backdrop> {
        None
    }

    /// The piece in `assets/music` that suits the board.
    fn music(&self, _world: &World) -> Option<&'static str> {
        None
    }

    /// Large pictures that decorate areas of solid wall. Earlier ones are placed first.
    fn ornaments(&self) -> &'static [Ornament] {
        &[]
    }

    /// A scrolling background, 8 by 4 squares in size, that is shown in place of the floor.
    fn depths(&self) -> Option<&'static str> {
        None
    }

    /// The picture of a character who isn't on the board, such as Smaug. It is six times as wide as
    /// it is high.
    fn figure(&self, _world: &mut World) -> Option<&'static str> {
        None
    }

    fn sprite_style(&self, _kind: Kind) -> SpriteStyle {
        SpriteStyle::PLAIN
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

/// The look of a game that has no art of its own. It uses every default of [`Look`].
pub struct DefaultLook;

impl Look for DefaultLook {}

/// A painting of a floor and its walls. It is repeated from left to right until it covers the board.
#[derive(Clone, Copy, PartialEq)]
pub struct Backdrop {
    pub picture: &'static str,
    /// Its size, in squares.
    pub size: Size,
}

/// How one kind of piece is drawn: its pictures, size, placement and animation.
#[derive(Clone, Copy)]
pub struct SpriteStyle {
    /// The pictures to cycle through. If there are none, the kind's own picture is used.
    pub frames: &'static [&'static str],
    /// The size, in squares.
    pub size: f32,
    /// The offset from the square's centre, in squares.
    pub offset: Vec2,
    pub motion: Motion,
    pub base: Option<Base>,
}

impl SpriteStyle {
    pub const PLAIN: Self = Self {
        frames: &[],
        size: 1.0,
        offset: Vec2::ZERO,
        motion: Motion::Still,
        base: None,
    };
}

/// How a piece moves, and how it idles.
#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Still,
    /// Hops, and faces the way it goes.
    Walk,
    /// Moves with the walking piece that carries it, and is drawn in front of that piece.
    Held,
    /// Banks into turns.
    Fly,
    Flicker,
}

/// A shared picture that lies under a piece, and makes it stand out from the ground.
#[derive(Clone, Copy, PartialEq)]
pub struct Base {
    pub picture: &'static str,
    pub colour: Color,
    /// The size, in squares.
    pub size: f32,
}

impl Base {
    pub const THREAT: Self = Self {
        picture: "threat-base",
        colour: Color::WHITE,
        size: 1.0,
    };
    pub const HERO: Self = Self {
        picture: "hero-base",
        ..Self::THREAT
    };

    pub fn glow(colour: Color) -> Self {
        Self {
            picture: "glow",
            colour: colour.with_alpha(0.3),
            size: 2.0,
        }
    }
}

/// The sound and animation that go with an event or an ending.
#[derive(Clone, Copy, Default)]
pub struct Feedback {
    pub sound: Option<&'static str>,
    pub effect: Option<VisualEffect>,
    /// How far the board shakes, in squares.
    pub shake: f32,
    /// The picture that the figure changes to for a moment.
    pub pose: Option<&'static str>,
    /// A picture that the figure hurls at each threat that has just appeared.
    pub missile: Option<&'static str>,
    /// A picture that fills the stage for a moment.
    pub scene: Option<&'static str>,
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

    pub fn posing(self, pose: &'static str) -> Self {
        Self {
            pose: Some(pose),
            ..self
        }
    }

    pub fn showing(self, scene: &'static str) -> Self {
        Self {
            scene: Some(scene),
            ..self
        }
    }

    pub fn hurling(self, missile: &'static str) -> Self {
        Self {
            missile: Some(missile),
            ..self
        }
    }
}

/// A short animation that is played on the board when something happens.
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

/// A named set of squares that the debug gizmos outline in one colour.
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
