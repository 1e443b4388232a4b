//! The rules despawn a piece at once. A ghost is a copy of its sprite, which finishes the move, and then falls and
//! fades.

use std::time::Duration;

use bevy::prelude::*;

use super::{effects::GLIDE_SECONDS, pieces::PieceAnimation, squares::centre, view::View};
use crate::{
    engine::{Kind, Layer, Level, Position},
    window::{
        clock::FrameClock, features::expedition::staging::Staging, settings::Settings,
        state::OnBoard,
    },
};

const FADE_SECONDS: f32 = 0.2;
/// A foe that an expedition's turn fells takes longer, and topples through this angle.
const FALL_SECONDS: f32 = 0.5;
const TOPPLE: f32 = 1.5;

/// The sprite of a piece that has gone.
#[derive(Component)]
#[require(DespawnOnExit<OnBoard> = DespawnOnExit(OnBoard))]
pub struct Ghost {
    from: Vec2,
    to: Position,
    /// The square that it began the turn on, if it was a foe.
    foe_from: Option<Position>,
    left: Duration,
    /// The seconds for which it stands before it falls, if it is a foe that an expedition's turn fells.
    stands_for: Option<f32>,
}

pub fn leave(
    removed: On<Remove, PieceAnimation>,
    mut commands: Commands,
    pieces: Query<(&Position, &Kind, &PieceAnimation, &Sprite, &Transform)>,
    settings: Res<Settings>,
    clock: Res<FrameClock>,
    view: Res<View>,
) {
    if let Ok((&square, kind, animation, sprite, transform)) = pieces.get(removed.entity)
        && settings.animates()
        && !view.is_overview()
        && !view
            .visible()
            .intersect(view.square_rect(square))
            .is_empty()
    {
        let ghost = Ghost {
            from: transform.translation.truncate(),
            to: square,
            foe_from: (kind.layer == Layer::Threat).then_some(animation.last_square),
            left: clock.animation_time(),
            stands_for: None,
        };
        commands.spawn((ghost, sprite.clone(), *transform));
    }
}

pub fn animate(
    mut commands: Commands,
    mut ghosts: Query<(Entity, &mut Ghost, &mut Sprite, &mut Transform)>,
    staging: Res<Staging>,
    level: Res<Level>,
    clock: Res<FrameClock>,
) {
    for (entity, mut ghost, mut sprite, mut transform) in &mut ghosts {
        if ghost.is_added()
            && let Some(foe) = ghost.foe_from.and_then(|square| staging.foe_from(square))
        {
            ghost.to = foe.square;
            ghost.stands_for = Some(match foe.stays {
                true => -staging.since_strike(&clock),
                false => GLIDE_SECONDS,
            });
        }
        let age = clock.age(ghost.left);
        let (gone, angle) = match ghost.stands_for {
            Some(standing) => (((age - standing) / FALL_SECONDS).max(0.0), TOPPLE),
            None => (age / FADE_SECONDS, 0.0),
        };
        // A new game or an undo sets the whole board up again, and leaves no ghosts.
        if gone >= 1.0 || level.is_changed() {
            commands.entity(entity).despawn();
            continue;
        }
        let glided = EaseFunction::QuadraticOut.sample_clamped(age / GLIDE_SECONDS);
        let fallen = EaseFunction::CubicOut.sample_clamped(gone);
        let place = ghost.from.lerp(centre(ghost.to), glided);
        sprite.color = Color::WHITE.with_alpha(1.0 - gone * gone);
        transform.translation = place.extend(transform.translation.z);
        transform.rotation = Quat::from_rotation_z(-angle * fallen);
        transform.scale = Vec2::splat(1.0.lerp(0.5, fallen)).extend(1.0);
    }
}
