//! Shows each piece on its way to its `Position`. The rules never wait for it to get there.

use std::{
    f32::consts::{PI, TAU},
    time::Duration,
};

use bevy::prelude::*;

use super::{
    View, depth,
    effects::Effect,
    picture_of,
    sprites::{Sampling, Sprites},
    terrain::visible_if,
    view::centre,
};
use crate::{
    engine::{Cell, Kind, Layer, Level, Position},
    look::{Costume, Gait, Lamp, scatter},
    window::{
        pace::Pace,
        settings::{Settings, Style},
        situation::Situation,
    },
};

pub const GLIDE_SECONDS: f32 = 0.14;
const BANK_SECONDS: f32 = 0.36;
const APPEAR_SECONDS: f32 = 0.24;
const FRAMES_A_SECOND: f32 = 9.0;

/// A piece's journey to the square that the rules have put it on.
#[derive(Component)]
pub struct Figure {
    from: Vec2,
    to: Position,
    moved: Duration,
    appeared: Option<Duration>,
    faces_left: bool,
}

impl Figure {
    /// How much of its glide is done, and where that puts it.
    fn glide(&self, pace: &Pace) -> (f32, Vec2) {
        let done = (pace.since(self.moved) / GLIDE_SECONDS).min(1.0);
        (
            done,
            self.from.lerp(
                centre(self.to),
                EaseFunction::QuadraticOut.sample_clamped(done),
            ),
        )
    }

    /// Its offset from the square's centre in squares, its turn and its stretch.
    fn pose(&self, gait: Gait, pace: &Pace) -> (Vec2, f32, Vec2) {
        let way = centre(self.to) - self.from;
        let phase = scatter(self.to, 7) * TAU;
        let sway =
            |speed: f32| (pace.since(Duration::ZERO) * speed + phase).sin() * pace.liveliness();
        match gait {
            Gait::Still => (Vec2::ZERO, 0.0, Vec2::ONE),
            Gait::Walk | Gait::Held => {
                let hop = (self.glide(pace).0 * PI).sin() * way.length().min(1.0);
                (Vec2::Y * (0.16 * hop + 0.02 * sway(4.0)), 0.0, Vec2::ONE)
            }
            Gait::Fly => {
                let bank = ((pace.since(self.moved) / BANK_SECONDS).min(1.0) * PI).sin()
                    * way.y.clamp(-1.0, 1.0);
                (
                    Vec2::Y * 0.025 * sway(3.0),
                    0.45 * bank,
                    Vec2::new(1.0, 1.0 - 0.25 * bank.abs()),
                )
            }
            Gait::Flicker => (Vec2::ZERO, 0.0, Vec2::new(1.0, 1.0 + 0.06 * sway(11.0))),
        }
    }
}

pub fn add_sprites(
    mut commands: Commands,
    pieces: Query<(Entity, &Position), (Without<Cell>, Without<Figure>)>,
    level: Res<Level>,
    pace: Res<Pace>,
) {
    // Pieces that come with a whole new board, as after an undo, don't flare up.
    let appeared = (!level.is_changed()).then(|| pace.now());
    for (piece, &square) in &pieces {
        let figure = Figure {
            from: centre(square),
            to: square,
            moved: Duration::ZERO,
            appeared,
            faces_left: false,
        };
        commands
            .entity(piece)
            .insert((figure, Sprite::default(), Lamp::UNLIT));
    }
}

pub fn animate(
    mut pieces: Query<(
        &Position,
        &Kind,
        &mut Figure,
        &mut Sprite,
        &mut Transform,
        &mut Visibility,
        &mut Lamp,
    )>,
    situation: Res<Situation>,
    settings: Res<Settings>,
    pace: Res<Pace>,
    mut sprites: Sprites,
) {
    for (&square, &kind, mut figure, mut sprite, mut transform, mut visibility, mut lamp) in
        &mut pieces
    {
        let costume = situation.look.costume(kind);
        if figure.to != square {
            let walks = matches!(costume.gait, Gait::Walk | Gait::Held);
            if walks && square.col != figure.to.col {
                figure.faces_left = square.col < figure.to.col;
            }
            (figure.from, figure.to, figure.moved) = (figure.glide(&pace).1, square, pace.now());
        }

        let frame = if settings.animates() {
            frame(&costume, square, &pace)
        } else {
            0
        };
        let picture = picture_of(kind, situation.game, settings.look, frame);
        sprites.dress(
            &mut sprite,
            picture,
            Vec2::splat(costume.size),
            Sampling::Smooth,
        );
        sprite.flip_x = figure.faces_left;
        visibility.set_if_neq(visible_if(settings.look != Style::Classic));

        let facing = Vec2::new(if figure.faces_left { -1.0 } else { 1.0 }, 1.0);
        let layer = if costume.gait == Gait::Held {
            Layer::Hero as u8 + 1
        } else {
            kind.layer as u8
        };
        let rest = sprites
            .snap(costume.offset * facing)
            .extend(depth::PIECE + f32::from(layer) + frame as f32 / 16.0);
        *transform = Transform::from_translation(rest + centre(square).extend(0.0));
        *lamp = costume.lamp.unwrap_or(Lamp::UNLIT);

        if settings.animates() {
            let (offset, turn, stretch) = figure.pose(costume.gait, &pace);
            let shown = figure
                .appeared
                .map_or(1.0, |then| (pace.since(then) / APPEAR_SECONDS).min(1.0));
            // Never from nothing: a threat must be visible in the frame that it arrives.
            let flare = 0.35.lerp(1.0, EaseFunction::BackOut.sample_clamped(shown));
            transform.translation = rest + (figure.glide(&pace).1 + offset).extend(0.0);
            transform.rotation = Quat::from_rotation_z(turn);
            transform.scale = (stretch * flare).extend(1.0);
            lamp.colour *= shown * stretch.y * stretch.y;
        }
    }
}

/// Neighbours are out of step with each other, and each settles on a frame of its own.
fn frame(costume: &Costume, square: Position, pace: &Pace) -> usize {
    let running = if pace.liveliness() > 0.0 {
        pace.since(Duration::ZERO) * FRAMES_A_SECOND
    } else {
        0.0
    };
    (running + scatter(square, 8) * 16.0) as usize % costume.frames.len().max(1)
}

/// The rules despawn a piece at once. A copy of its sprite finishes the move and dies away.
pub fn leave_ghost(
    removed: On<Remove, Figure>,
    mut commands: Commands,
    pieces: Query<(&Position, &Sprite, &Transform, &Lamp)>,
    settings: Res<Settings>,
    pace: Res<Pace>,
    view: Res<View>,
) {
    if let Ok((&square, sprite, transform, &lamp)) = pieces.get(removed.entity)
        && settings.animates()
        && !view
            .visible()
            .intersect(view.square_rect(square))
            .is_empty()
    {
        let effect = Effect::ghost(
            transform.translation.truncate(),
            centre(square),
            lamp,
            pace.now(),
        );
        commands.spawn((effect, sprite.clone(), *transform));
    }
}
