//! Draws backdrops, ornaments and grid lines on the ground. They play no part in the rules.

use bevy::prelude::*;

use super::{
    ground::Ground,
    sprites::{Sampling, Sprites},
    squares::top_left,
    view::View,
    z_order,
};
use crate::{
    engine::BoardMap,
    look::{Backdrop, Ornament, place_ornaments},
    window::{
        art::Picture,
        session::BoardSnapshot,
        settings::{Settings, Style},
        state::OnBoard,
    },
};

/// A sprite that only decorates the ground: a backdrop, an ornament or a grid line.
#[derive(Component)]
pub enum Scenery {
    Backdrop(Backdrop),
    Ornament(Ornament),
    /// A line with this width and height, in squares. One of the two is zero.
    GridLine(Vec2),
}

pub fn spawn(
    mut commands: Commands,
    map: Res<BoardMap>,
    ground: Res<Ground>,
    snapshot: Res<BoardSnapshot>,
    old: Query<Entity, With<Scenery>>,
) {
    if !ground.is_changed() {
        return;
    }
    let size = map.size();
    old.iter()
        .for_each(|scenery| commands.entity(scenery).despawn());
    let width = size.cols as f32;
    let height = size.rows as f32;
    let mut spawn = |scenery, corner: Vec2, depth| {
        let place = Transform::from_translation(corner.extend(depth));
        commands.spawn((
            scenery,
            Sprite::default(),
            bevy::sprite::Anchor::TOP_LEFT,
            place,
            DespawnOnExit(OnBoard),
        ));
    };

    if let Some(backdrop) = ground.backdrop() {
        for left in (0..size.cols).step_by(backdrop.size.cols as usize) {
            spawn(
                Scenery::Backdrop(backdrop),
                Vec2::X * left as f32,
                z_order::BACKDROP,
            );
        }
    }
    for (ornament, corner) in place_ornaments(&map, snapshot.look.ornaments()) {
        spawn(
            Scenery::Ornament(ornament),
            top_left(corner),
            z_order::ORNAMENT,
        );
    }
    if snapshot.game.words().grid_lines {
        for row in 0..=size.rows {
            spawn(
                Scenery::GridLine(Vec2::X * width),
                Vec2::NEG_Y * row as f32,
                z_order::GRID_LINE,
            );
        }
        for col in 0..=size.cols {
            spawn(
                Scenery::GridLine(Vec2::Y * height),
                Vec2::X * col as f32,
                z_order::GRID_LINE,
            );
        }
    }
}

pub fn set_picture(
    mut scenery: Query<(Ref<Scenery>, &mut Sprite, &mut Visibility)>,
    snapshot: Res<BoardSnapshot>,
    settings: Res<Settings>,
    view: Res<View>,
    mut sprites: Sprites,
) {
    let painted = settings.look == Style::Painted;
    for (scenery, mut sprite, mut visibility) in &mut scenery {
        match *scenery {
            _ if !sprites.stale() && !scenery.is_added() => {}
            Scenery::Backdrop(Backdrop { picture, size }) => {
                let squares = Vec2::new(size.cols as f32, size.rows as f32);
                let picture = Picture::of(snapshot.game, picture);
                sprites.set_picture(&mut sprite, picture, squares, Sampling::Smooth);
            }
            Scenery::Ornament(Ornament { picture, size, .. }) => {
                *visibility = visible_if(painted);
                let squares = Vec2::new(size.cols as f32, size.rows as f32);
                let picture = Picture::of(snapshot.game, picture);
                sprites.set_picture(&mut sprite, picture, squares, Sampling::Coarse);
            }
            Scenery::GridLine(extent) => {
                let colour = Color::srgba(0.6, 0.75, 1.0, if painted { 0.07 } else { 0.25 });
                *sprite = Sprite::from_color(
                    colour,
                    extent.max(Vec2::splat(view.square_pixels().recip())),
                );
            }
        }
    }
}

pub fn visible_if(shown: bool) -> Visibility {
    if shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    }
}
