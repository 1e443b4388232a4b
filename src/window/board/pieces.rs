//! Gives each piece a sprite, and glides the sprite towards the piece's `Position`. The rules never wait for
//! a sprite to arrive.

use std::{
    f32::consts::{PI, TAU},
    time::Duration,
};

use bevy::prelude::*;

use super::{
    effects::GLIDE_SECONDS,
    expedition::acting,
    scenery::visible_if,
    sprites::{LastSeen, Sampling, Sprites},
    squares::centre,
    view::View,
    z_order,
};
use crate::{
    engine::{Cell, Kind, Layer, Level, Position},
    look::{Motion, SpriteStyle, scatter},
    window::{
        art::{Picture, picture_of},
        clock::FrameClock,
        features::expedition::staging::Staging,
        session::BoardSnapshot,
        settings::{Settings, Style},
    },
};

const BANK_SECONDS: f32 = 0.36;
const APPEAR_SECONDS: f32 = 0.24;
const CORNERS: [Vec2; 4] = [
    Vec2::new(-0.22, 0.22),
    Vec2::new(0.22, -0.04),
    Vec2::new(0.22, 0.26),
    Vec2::new(-0.22, -0.08),
];
const FRAMES_A_SECOND: f32 = 9.0;

/// The state of a sprite's glide towards the square that the rules have put its piece on.
#[derive(Component)]
pub struct PieceAnimation {
    from: Vec2,
    to: Position,
    /// The square that the piece was on when the last turn began.
    began_on: Option<Position>,
    /// The square that the last turn left it on.
    pub last_square: Position,
    moved: Duration,
    appeared: Option<Duration>,
    faces_left: bool,
}

impl PieceAnimation {
    /// The fraction of the glide that is done, and where the sprite is now.
    fn glide(&self, clock: &FrameClock) -> (f32, Vec2) {
        let done = (clock.age(self.moved) / GLIDE_SECONDS).min(1.0);
        (
            done,
            self.from.lerp(
                centre(self.to),
                EaseFunction::QuadraticOut.sample_clamped(done),
            ),
        )
    }

    /// The sprite's offset from the square's centre (in squares), its rotation and its stretch.
    fn pose(&self, motion: Motion, clock: &FrameClock) -> (Vec2, f32, Vec2) {
        let way = centre(self.to) - self.from;
        let phase = scatter(self.to, 7) * TAU;
        let sway =
            |speed: f32| (clock.age(Duration::ZERO) * speed + phase).sin() * clock.liveliness();
        match motion {
            Motion::Still => (Vec2::ZERO, 0.0, Vec2::ONE),
            Motion::Walk | Motion::Held => {
                let hop = (self.glide(clock).0 * PI).sin() * way.length().min(1.0);
                (Vec2::Y * (0.16 * hop + 0.02 * sway(4.0)), 0.0, Vec2::ONE)
            }
            Motion::Fly => {
                let bank = ((clock.age(self.moved) / BANK_SECONDS).min(1.0) * PI).sin()
                    * way.y.clamp(-1.0, 1.0);
                (
                    Vec2::Y * 0.025 * sway(3.0),
                    0.45 * bank,
                    Vec2::new(1.0, 1.0 - 0.25 * bank.abs()),
                )
            }
            Motion::Flicker => (Vec2::ZERO, 0.0, Vec2::new(1.0, 1.0 + 0.06 * sway(11.0))),
        }
    }
}

/// Marks a child entity whose sprite is drawn under a piece.
#[derive(Component)]
#[require(Sprite, Transform = Transform::from_xyz(0.0, 0.0, -0.5))]
pub struct BaseSprite;

/// Gives a piece a sprite when it first comes into view. A large hall has thousands of fires, and most are
/// never seen.
pub fn add_sprites(
    mut commands: Commands,
    pieces: Query<(Entity, Ref<Position>, &Kind), (Without<Cell>, Without<PieceAnimation>)>,
    level: Res<Level>,
    snapshot: Res<BoardSnapshot>,
    clock: Res<FrameClock>,
    view: Res<View>,
) {
    let in_view = view.squares(2.0);
    for (piece, square, &kind) in &pieces {
        if kind.layer != Layer::Hero && (view.is_overview() || !in_view.contains(*square)) {
            continue;
        }
        // Only a piece that arrives during play gets the animation for appearing. Pieces that come with a
        // whole new board, as after an undo, don't.
        let appeared = (square.is_added() && !level.is_changed()).then(|| clock.animation_time());
        let animation = PieceAnimation {
            from: centre(*square),
            to: *square,
            began_on: None,
            last_square: *square,
            moved: Duration::ZERO,
            appeared,
            faces_left: false,
        };
        let mut piece = commands.entity(piece);
        piece.insert((animation, Sprite::default(), LastSeen::default()));
        if snapshot.look.sprite_style(kind).base.is_some() {
            piece.with_child(BaseSprite);
        }
    }
}

pub fn dress_bases(
    mut bases: Query<(&ChildOf, &mut Sprite, &mut Visibility), With<BaseSprite>>,
    kinds: Query<&Kind>,
    snapshot: Res<BoardSnapshot>,
    mut sprites: Sprites,
) {
    for (piece, mut sprite, mut visibility) in &mut bases {
        let base = kinds
            .get(piece.parent())
            .ok()
            .and_then(|&kind| snapshot.look.sprite_style(kind).base);
        visibility.set_if_neq(visible_if(base.is_some()));
        if let Some(base) = base {
            sprites.set_picture(
                &mut sprite,
                Picture::shared(base.picture),
                Vec2::splat(base.size),
                Sampling::Smooth,
            );
            sprite.color = base.colour;
        }
    }
}

pub fn animate(
    mut pieces: Query<(
        &Position,
        &Kind,
        &mut PieceAnimation,
        &mut Sprite,
        &mut Transform,
        &mut Visibility,
    )>,
    snapshot: Res<BoardSnapshot>,
    settings: Res<Settings>,
    clock: Res<FrameClock>,
    view: Res<View>,
    staging: Res<Staging>,
    mut sprites: Sprites,
) {
    // In an expedition foes can share a square with each other or the hero, and must all be seen.
    let foes = pieces
        .iter()
        .filter(|(_, kind, ..)| kind.layer == Layer::Threat && snapshot.is_expedition());
    let (crowd, mut placed): (Vec<_>, _) = (foes.map(|(&square, ..)| square).collect(), Vec::new());
    for (&square, &kind, mut animation, mut sprite, mut transform, mut visibility) in &mut pieces {
        let sprite_style = snapshot.look.sprite_style(kind);
        if staging.is_changed() && !animation.is_added() {
            animation.began_on = Some(std::mem::replace(&mut animation.last_square, square));
        }
        // Until foes take their steps, each is shown where the die finds it.
        let actor = animation
            .began_on
            .and_then(|square| staging.foe_from(square))
            .filter(|_| kind.layer == Layer::Threat && staging.is_holding(&clock));
        let shown = actor.map_or(square, |foe| foe.square);
        if animation.to != shown {
            let walks = matches!(sprite_style.motion, Motion::Walk | Motion::Held);
            if walks && shown.col != animation.to.col {
                animation.faces_left = shown.col < animation.to.col;
            }
            (animation.from, animation.to, animation.moved) =
                (animation.glide(&clock).1, shown, clock.animation_time());
        }

        let frame = if settings.animates() {
            frame(&sprite_style, square, &clock)
        } else {
            0
        };
        let picture = picture_of(kind, snapshot.game, settings.look, frame);
        sprites.set_picture(
            &mut sprite,
            picture,
            Vec2::splat(sprite_style.size),
            Sampling::Smooth,
        );
        sprite.flip_x = animation.faces_left;
        visibility.set_if_neq(visible_if(
            settings.look != Style::Classic && (kind.layer == Layer::Hero || !view.is_overview()),
        ));

        let facing = Vec2::new(if animation.faces_left { -1.0 } else { 1.0 }, 1.0);
        let sharers = crowd
            .iter()
            .filter(|&&other| other == square && kind.layer == Layer::Threat)
            .count();
        let is_at_shoulder = sharers > 0 && square == snapshot.hero;
        let (offset, size) = if is_at_shoulder || sharers > 1 {
            let corner = placed.iter().filter(|&&other| other == square).count();
            placed.push(square);
            (
                CORNERS[corner % CORNERS.len()] * if is_at_shoulder { 1.5 } else { 1.0 },
                0.58,
            )
        } else {
            (sprite_style.offset * facing, 1.0)
        };
        let layer = if sprite_style.motion == Motion::Held || is_at_shoulder {
            Layer::Hero as u8 + 1
        } else {
            kind.layer as u8
        };
        let rest = sprites
            .snap(offset)
            .extend(z_order::PIECE + f32::from(layer) + frame as f32 / 16.0);
        *transform = Transform::from_translation(rest + centre(square).extend(0.0))
            .with_scale(Vec2::splat(size).extend(1.0));

        if settings.animates() {
            let (offset, turn, stretch) = animation.pose(sprite_style.motion, &clock);
            let shown = animation
                .appeared
                .map_or(1.0, |then| (clock.age(then) / APPEAR_SECONDS).min(1.0));
            // The sprite doesn't grow from zero, because a threat must be visible in the frame that it
            // arrives.
            let flare = 0.35.lerp(1.0, EaseFunction::BackOut.sample_clamped(shown));
            let lunge = actor.map_or(Vec2::ZERO, |foe| acting::lunge(foe, &staging, &clock));
            transform.translation = rest + (animation.glide(&clock).1 + offset + lunge).extend(0.0);
            transform.rotation = Quat::from_rotation_z(turn);
            transform.scale = (stretch * flare * size).extend(1.0);
        }
    }
}

/// Which frame of its animation a piece shows. Neighbouring pieces are out of step with each other. When the
/// window stops animating, each piece stops on its own frame.
fn frame(sprite_style: &SpriteStyle, square: Position, clock: &FrameClock) -> usize {
    let running = if clock.liveliness() > 0.0 {
        clock.age(Duration::ZERO) * FRAMES_A_SECOND
    } else {
        0.0
    };
    (running + scatter(square, 8) * 16.0) as usize % sprite_style.frames.len().max(1)
}
