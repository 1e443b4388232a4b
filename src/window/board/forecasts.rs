//! Draws foresight's marks, which show the squares where something is about to arrive.

use bevy::prelude::*;

use super::{
    sprites::{Sampling, Sprites},
    squares::{Squares, centre},
    view::View,
    z_order,
};
use crate::window::{
    art::picture_of,
    session::BoardSnapshot,
    settings::{Settings, Style},
    state::OnBoard,
};

/// The opacity of the marks when the forecasts depend on a condition, and so may not come true.
const FAINT: f32 = 0.12;

/// Identifies a sprite that shows a forecast on a square.
#[derive(Component)]
pub struct Mark;

pub fn lay_marks(
    mut commands: Commands,
    mut marks: Query<(Entity, &mut Sprite, &mut Transform), With<Mark>>,
    snapshot: Res<BoardSnapshot>,
    settings: Res<Settings>,
    view: Res<View>,
    mut sprites: Sprites,
    mut laid_for: Local<Option<Squares>>,
) {
    let in_view = view.squares(1.0);
    if laid_for.replace(in_view) == Some(in_view) && !snapshot.is_changed() && !sprites.stale() {
        return;
    }
    // Reuse the existing marks. A hall can have hundreds, and moving one is much cheaper than spawning one.
    let mut spare = marks.iter_mut();
    let strength = if snapshot.condition.is_some() {
        FAINT
    } else {
        1.0
    };
    for forecast in snapshot.forecasts.iter().filter(|forecast| {
        settings.look != Style::Classic && !view.is_overview() && in_view.contains(forecast.square)
    }) {
        let picture = picture_of(
            forecast.mark(snapshot.game),
            snapshot.game,
            settings.look,
            0,
        );
        let mut sprite = Sprite {
            color: Color::WHITE.with_alpha(strength),
            ..default()
        };
        sprites.set_picture(&mut sprite, picture, Vec2::ONE, Sampling::Exact);
        let place = centre(forecast.square)
            .extend(z_order::FORECAST + 0.25 - f32::from(forecast.turns) / 16.0);
        let place = Transform::from_translation(place);
        if let Some((_, mut old_sprite, mut old_place)) = spare.next() {
            (*old_sprite, *old_place) = (sprite, place);
        } else {
            commands.spawn((Mark, sprite, place, DespawnOnExit(OnBoard)));
        }
    }
    spare.for_each(|(mark, ..)| commands.entity(mark).despawn());
}
