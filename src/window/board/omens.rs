//! Marks the squares that foresight shows something coming to.

use bevy::prelude::*;

use super::{
    depth, picture_of,
    sprites::{Sampling, Sprites},
    view::centre,
};
use crate::window::{
    Screen,
    settings::{Settings, Style},
    situation::Situation,
};

#[derive(Component)]
pub struct Mark;

pub fn lay_marks(
    mut commands: Commands,
    marks: Query<Entity, With<Mark>>,
    situation: Res<Situation>,
    settings: Res<Settings>,
    mut sprites: Sprites,
) {
    if !situation.is_changed() && !sprites.stale() {
        return;
    }
    marks
        .iter()
        .for_each(|mark| commands.entity(mark).despawn());
    for omen in situation
        .omens
        .iter()
        .filter(|_| settings.look != Style::Classic)
    {
        let picture = picture_of(situation.look.omen(omen), situation.game, settings.look, 0);
        let mut sprite = Sprite::default();
        sprites.dress(&mut sprite, picture, Vec2::ONE, Sampling::Exact);
        let place = centre(omen.square).extend(depth::OMEN + f32::from(omen.turns) / 8.0);
        commands.spawn((
            Mark,
            sprite,
            Transform::from_translation(place),
            DespawnOnExit(Screen::Game),
        ));
    }
}
