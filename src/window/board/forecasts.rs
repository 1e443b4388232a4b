//! Marks the squares that foresight shows something coming to.

use bevy::prelude::*;

use super::{
    depth,
    sprites::{Sampling, Sprites},
    view::centre,
};
use crate::window::{
    art::picture_of,
    session::BoardSnapshot,
    settings::{Settings, Style},
    state::OnBoard,
};

#[derive(Component)]
pub struct Mark;

pub fn lay_marks(
    mut commands: Commands,
    mut marks: Query<(Entity, &mut Sprite, &mut Transform), With<Mark>>,
    snapshot: Res<BoardSnapshot>,
    settings: Res<Settings>,
    mut sprites: Sprites,
) {
    if !snapshot.is_changed() && !sprites.stale() {
        return;
    }
    // A large hall has thousands, and moving one is much cheaper than spawning it.
    let mut spare = marks.iter_mut();
    for forecast in snapshot
        .forecasts
        .iter()
        .filter(|_| settings.look != Style::Classic)
    {
        let picture = picture_of(
            forecast.mark(snapshot.game),
            snapshot.game,
            settings.look,
            0,
        );
        let mut sprite = Sprite::default();
        sprites.dress(&mut sprite, picture, Vec2::ONE, Sampling::Exact);
        let place =
            centre(forecast.square).extend(depth::FORECAST + f32::from(forecast.turns) / 8.0);
        let place = Transform::from_translation(place);
        if let Some((_, mut old_sprite, mut old_place)) = spare.next() {
            (*old_sprite, *old_place) = (sprite, place);
        } else {
            commands.spawn((Mark, sprite, place, DespawnOnExit(OnBoard)));
        }
    }
    spare.for_each(|(mark, ..)| commands.entity(mark).despawn());
}
