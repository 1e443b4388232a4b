//! The bottom of the trench, far below. It rushes by at each move while the squares keep their places.

use std::time::Duration;

use bevy::{prelude::*, sprite::Anchor};

use super::{
    depth,
    ground::Ground,
    sprites::{Sampling, Sprites},
    squares::FLIP,
    view::View,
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
/// Its speeds in squares a second: while anything moves, and what a move adds.
const CRUISE: f32 = 1.6;
const BURST: f32 = 16.0;
const BURST_SECONDS: f32 = 0.22;

#[derive(Component, Default)]
#[require(Sprite, Anchor = Anchor::TOP_LEFT, DespawnOnExit<OnBoard> = DespawnOnExit(OnBoard))]
pub struct Depths {
    /// How far it has gone, in squares.
    travelled: f32,
    hero: Option<Position>,
    moved: Option<Duration>,
    drawn: Duration,
}

pub fn spawn(mut commands: Commands) {
    commands.spawn(Depths::default());
}

pub fn scroll(
    depths: Single<(&mut Depths, &mut Sprite, &mut Transform, &mut Visibility)>,
    snapshot: Res<BoardSnapshot>,
    ground: Res<Ground>,
    settings: Res<Settings>,
    clock: Res<FrameClock>,
    view: Res<View>,
    mut sprites: Sprites,
) {
    let (mut depths, mut sprite, mut transform, mut visibility) = depths.into_inner();
    let Some(picture) = snapshot
        .look
        .depths()
        .filter(|_| settings.look == Style::Painted)
    else {
        *visibility = Visibility::Hidden;
        return;
    };
    if depths
        .hero
        .replace(snapshot.hero)
        .is_some_and(|before| before.col < snapshot.hero.col)
    {
        depths.moved = Some(clock.animation_time());
    }
    let passed = clock
        .age(std::mem::replace(&mut depths.drawn, clock.animation_time()))
        .min(0.05);
    if settings.animates() && snapshot.ending.is_none() {
        let burst = depths
            .moved
            .map_or(0.0, |then| BURST * (-clock.age(then) / BURST_SECONDS).exp());
        depths.travelled =
            (depths.travelled + (CRUISE + burst) * clock.liveliness() * passed) % PICTURE_SQUARES.x;
    }

    let pixels = sprites.dress(
        &mut sprite,
        Picture::of(snapshot.game, picture),
        PICTURE_SQUARES,
        Sampling::Repeated,
    );
    let part = ground.open_part;
    let side = pixels.as_vec2() / PICTURE_SQUARES;
    let shift = Vec2::X * (depths.travelled * view.square_pixels()).round() / view.square_pixels();
    sprite.rect = Some(Rect::from_corners(
        shift * side,
        (shift + part.size()) * side,
    ));
    sprite.custom_size = Some(part.size());
    transform.translation = (part.min * FLIP).extend(depth::DEPTHS);
    *visibility = Visibility::Inherited;
}
