//! The part of the board that stays put: a sprite for each cell, ornaments and grid lines.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::{
    depth,
    sprites::{Sampling, Sprites},
    view::{View, centre},
};
use crate::{
    engine::{BoardMap, Cell, Kind, Level, Position, Size},
    look::{Ornament, Tile, place_ornaments},
    window::{
        art::{Picture, picture_of},
        session::{BoardSnapshot, TurnCause, TurnPlayed},
        settings::{Settings, Style},
        state::OnBoard,
    },
};

#[derive(Component)]
pub enum Scenery {
    Ornament(Ornament),
    /// A line of this extent, one of whose sides is zero.
    GridLine(Vec2),
}

pub fn spawn_scenery(
    turn: On<TurnPlayed>,
    mut commands: Commands,
    level: Res<Level>,
    map: Res<BoardMap>,
    snapshot: Res<BoardSnapshot>,
    old: Query<Entity, With<Scenery>>,
    mut last_size: Local<Option<Size>>,
) {
    let size = map.size();
    // An expedition's next room may be of another size.
    if last_size.replace(size) == Some(size) && turn.cause != TurnCause::Opening {
        return;
    }
    old.iter()
        .for_each(|scenery| commands.entity(scenery).despawn());
    let (width, height) = (size.cols as f32, size.rows as f32);
    let mut spawn = |scenery, top_left: Vec2, depth| {
        let place = Transform::from_translation(top_left.extend(depth));
        commands.spawn((
            scenery,
            Sprite::default(),
            bevy::sprite::Anchor::TOP_LEFT,
            place,
            DespawnOnExit(OnBoard),
        ));
    };

    for (ornament, corner) in place_ornaments(&map, snapshot.look.ornaments()) {
        spawn(
            Scenery::Ornament(ornament),
            centre(corner) + Vec2::new(-0.5, 0.5),
            depth::ORNAMENT,
        );
    }
    if level.game.words().grid_lines {
        for row in 0..=size.rows {
            spawn(
                Scenery::GridLine(Vec2::X * width),
                Vec2::NEG_Y * row as f32,
                depth::GRID_LINE,
            );
        }
        for col in 0..=size.cols {
            spawn(
                Scenery::GridLine(Vec2::Y * height),
                Vec2::X * col as f32,
                depth::GRID_LINE,
            );
        }
    }
}

pub fn add_sprites(
    mut commands: Commands,
    cells: Query<(Entity, &Position, &Kind), (With<Cell>, Without<Sprite>)>,
    snapshot: Res<BoardSnapshot>,
) {
    for (cell, &square, &kind) in &cells {
        let mut cell = commands.entity(cell);
        cell.insert((
            Sprite::default(),
            Transform::from_translation(centre(square).extend(depth::TILE)),
        ));
        if let Some(lamp) = snapshot.look.ground_lamp(kind) {
            cell.insert(lamp);
        }
    }
}

pub fn dress_cells(
    mut cells: Query<
        (
            &Position,
            &Kind,
            &mut Sprite,
            &mut Transform,
            &mut Visibility,
        ),
        With<Cell>,
    >,
    level: Res<Level>,
    map: Res<BoardMap>,
    snapshot: Res<BoardSnapshot>,
    settings: Res<Settings>,
    mut sprites: Sprites,
) {
    if !sprites.stale() && !map.is_changed() {
        return;
    }
    let ornaments = place_ornaments(&map, snapshot.look.ornaments());
    let ornamented: HashSet<_> = ornaments
        .into_iter()
        .flat_map(|(ornament, corner)| ornament.covers(corner))
        .collect();
    let mut batches = HashMap::new();
    for (&square, &kind, mut sprite, mut transform, mut visibility) in &mut cells {
        // An ornament's picture has the wall under it, so that no pixel is drawn twice.
        let covered = settings.look == Style::Painted && ornamented.contains(&square);
        *visibility = visible_if(settings.look != Style::Classic && !covered);
        let picture = match settings.look {
            Style::Painted => Picture::stack(level.game, snapshot.look.tile(kind, square, &map).0),
            style => picture_of(kind, level.game, style, 0),
        };
        sprites.dress(&mut sprite, picture, Vec2::ONE, Sampling::Exact);

        // Bevy draws sprites in order of depth, and in one call while their image stays the same.
        let next = batches.len();
        let batch = *batches.entry(sprite.image.id()).or_insert(next);
        transform.translation.z = depth::TILE + batch as f32 / 4096.0;
    }
}

pub fn dress_scenery(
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
            Scenery::Ornament(Ornament { picture, size, .. }) => {
                *visibility = visible_if(painted);
                let squares = Vec2::new(size.cols as f32, size.rows as f32);
                let picture = Picture::of(snapshot.game, picture).on_tiles(Tile::PLAIN_WALL, size);
                sprites.dress(&mut sprite, picture, squares, Sampling::Exact);
                sprite.color = snapshot.look.ambient_light().into();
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
