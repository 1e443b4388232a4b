//! The floor of the trench, far below the board. It scrolls at each move to give a sense of speed, while the
//! squares stay still.

use std::time::Duration;

use bevy::{prelude::*, sprite::Anchor};

use super::{
    ground::Ground,
    sprites::{Sampling, Sprites},
    squares::FLIP,
    view::View,
    z_order,
};
use crate::{
    engine::Position,
    window::{
        art::Picture,
        clock::FrameClock,
        session::BoardSnapshot,
        settings::{Settings, Style},
        state::OnBoard,
    },
};

const PICTURE_SQUARES: Vec2 = Vec2::new(8.0, 4.0);
/// The floor's speeds, in squares a second. `CRUISE` is its steady speed while the window is animating, and
/// `BURST` is the extra speed just after a move.
const CRUISE: f32 = 1.6;
const BURST: f32 = 16.0;
const BURST_SECONDS: f32 = 0.22;

/// Marks the sprite of the trench's floor, and records how far it has scrolled.
#[derive(Component, Default)]
#[require(Sprite, Anchor = Anchor::TOP_LEFT, DespawnOnExit<OnBoard> = DespawnOnExit(OnBoard))]
pub struct TrenchFloor {
    /// How far the floor has scrolled, in squares.
    travelled: f32,
    hero: Option<Position>,
    moved: Option<Duration>,
    drawn: Duration,
}

pub fn spawn(mut commands: Commands) {
    commands.spawn(TrenchFloor::default());
}

pub fn scroll(
    floor: Single<(
        &mut TrenchFloor,
        &mut Sprite,
        &mut Transform,
        &mut Visibility,
    )>,
    snapshot: Res<BoardSnapshot>,
    ground: Res<Ground>,
    settings: Res<Settings>,
    clock: Res<FrameClock>,
    view: Res<View>,
    mut sprites: Sprites,
) {
    let (mut floor, mut sprite, mut transform, mut visibility) = floor.into_inner();
    let Some(picture) = snapshot
        .look
        .depths()
        .filter(|_| settings.look == Style::Painted && ground.backdrop().is_none())
    else {
        *visibility = Visibility::Hidden;
        return;
    };
    if floor
        .hero
        .replace(snapshot.hero)
        .is_some_and(|before| before.col < snapshot.hero.col)
    {
        floor.moved = Some(clock.animation_time());
    }
    let passed = clock
        .age(std::mem::replace(&mut floor.drawn, clock.animation_time()))
        .min(0.05);
    if settings.animates() && snapshot.ending.is_none() {
        let burst = floor
            .moved
            .map_or(0.0, |then| BURST * (-clock.age(then) / BURST_SECONDS).exp());
        floor.travelled =
            (floor.travelled + (CRUISE + burst) * clock.liveliness() * passed) % PICTURE_SQUARES.x;
    }

    let pixels = sprites.set_picture(
        &mut sprite,
        Picture::of(snapshot.game, picture),
        PICTURE_SQUARES,
        Sampling::Repeated,
    );
    let part = ground.open_part;
    let side = pixels.as_vec2() / PICTURE_SQUARES;
    let shift = Vec2::X * (floor.travelled * view.square_pixels()).round() / view.square_pixels();
    sprite.rect = Some(Rect::from_corners(
        shift * side,
        (shift + part.size()) * side,
    ));
    sprite.custom_size = Some(part.size());
    transform.translation = (part.min * FLIP).extend(z_order::BACKDROP);
    *visibility = Visibility::Inherited;
}
