//! Draws the ground.
//!
//! Each square is an entity, but a sprite for each would be slow. So we paint the squares' tiles into a few
//! large images, called chunks, and spawn only the chunks that are in view.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{framing::open_part, mosaic, sprites::Sprites, squares::Squares, view::View, z_order};
use crate::{
    engine::{BoardMap, Cell, Game, Grid, Kind, Position},
    games,
    look::Backdrop,
    window::{
        art::Picture,
        session::BoardSnapshot,
        settings::{Settings, Style},
        state::OnBoard,
    },
};

/// A chunk has at most this many pixels a side. Larger ones waste memory beyond the edge of the view.
const CHUNK_PIXELS: u32 = 224;

/// Holds the picture for each square's ground, from which the chunks are painted.
#[derive(Resource, Default)]
pub struct Ground {
    /// The part of the map that isn't solid wall. See [`open_part`].
    pub open_part: Rect,
    tiling: Option<Tiling>,
}

/// The picture of each square of one map, in one style.
struct Tiling {
    game: &'static str,
    style: Style,
    backdrop: Option<Backdrop>,
    map: Grid<char>,
    pictures: Vec<Picture>,
    indices: Grid<usize>,
}

/// Marks a sprite that shows the ground of a rectangular block of squares as one image.
#[derive(Component)]
#[require(DespawnOnExit<OnBoard> = DespawnOnExit(OnBoard))]
pub struct Chunk {
    squares: Squares,
    /// The width of a square, in pixels, when this chunk was painted.
    side: u32,
}

impl Ground {
    /// The painting that lies under the tiles, if one is shown.
    pub fn backdrop(&self) -> Option<Backdrop> {
        self.tiling.as_ref()?.backdrop
    }
}

pub fn forget(mut commands: Commands) {
    commands.insert_resource(Ground::default());
}

/// Chooses each square's picture again when the map changes. We compare maps and not entities, because an
/// undo respawns every square without changing any.
pub fn follow_cells(
    mut ground: ResMut<Ground>,
    cells: Query<(&Position, &Kind), With<Cell>>,
    map: Res<BoardMap>,
    snapshot: Res<BoardSnapshot>,
    settings: Res<Settings>,
) {
    let game = snapshot.game;
    let style = settings.look;
    let backdrop = snapshot.backdrop.filter(|_| style == Style::Painted);
    if !map.is_changed() && !settings.is_changed()
        || ground.tiling.as_ref().is_some_and(|old| {
            (old.game, old.style, old.backdrop, &old.map) == (game.id(), style, backdrop, &**map)
        })
    {
        return;
    }

    let mut pictures = Vec::new();
    let mut known = HashMap::new();
    let mut indices = Grid::from_fn(map.size(), |_| 0);
    for (&square, &kind) in &cells {
        let picture = match backdrop {
            Some(_) => Picture::over_backdrop(game, kind, square, &map),
            None => picture(game, style, kind, square, &map),
        };
        indices[square] = *known.entry(picture).or_insert_with_key(|picture| {
            pictures.push(picture.clone());
            pictures.len() - 1
        });
    }
    let tiling = Tiling {
        game: game.id(),
        style,
        backdrop,
        map: map.clone(),
        pictures,
        indices,
    };
    *ground = Ground {
        open_part: open_part(&map),
        tiling: Some(tiling),
    };
}

fn picture(
    game: &dyn Game,
    style: Style,
    kind: Kind,
    square: Position,
    map: &Grid<char>,
) -> Picture {
    let look = games::look(game);
    match style == Style::Painted && look.depths().is_some() {
        true => Picture::stack(game, look.tile(kind, square, map).over_depths().0),
        false => Picture::ground(game, style, kind, square, map),
    }
}

pub fn lay_chunks(
    mut commands: Commands,
    chunks: Query<(Entity, &Chunk)>,
    ground: Res<Ground>,
    view: Res<View>,
    mut sprites: Sprites,
) {
    let Some(tiling) = &ground.tiling else { return };
    let side = view.square_pixels() as u32;
    let mut wanted = match tiling.style {
        Style::Classic => Vec::new(),
        Style::Painted | Style::HighContrast => chunks_in_view(&view, &tiling.map),
    };
    let mut unwanted = Vec::new();
    for (entity, chunk) in &chunks {
        let place = wanted.iter().position(|&wanted| wanted == chunk.squares);
        match place.filter(|_| chunk.side == side && !ground.is_changed()) {
            Some(index) => drop(wanted.swap_remove(index)),
            None => unwanted.push(entity),
        }
    }
    let mut tiles = HashMap::new();
    for square in wanted.iter().flat_map(|squares| squares.iter()) {
        tiles
            .entry(tiling.indices[square])
            .or_insert_with_key(|&index| sprites.tile(&tiling.pictures[index]));
    }
    // After a zoom, we stretch the old chunks until all the new ones are ready.
    let is_zoomed = !ground.is_changed() && chunks.iter().any(|(_, chunk)| chunk.side != side);
    if is_zoomed && tiles.values().any(Option::is_none) {
        return;
    }
    for entity in unwanted {
        commands.entity(entity).despawn();
    }
    let tile = |square| tiles[&tiling.indices[square]].as_deref();
    for squares in wanted {
        if squares.iter().all(|square| tile(square).is_some()) {
            let image = sprites.add(mosaic::lay(squares, side, tile));
            commands.spawn((
                Chunk { squares, side },
                mosaic::sprite(image, squares, z_order::TILE),
            ));
        }
    }
}

fn chunks_in_view(view: &View, map: &Grid<char>) -> Vec<Squares> {
    // Include half a square of margin, which comes into view when the board shakes.
    let Squares { first, last } = view.squares(0.5);
    let size = map.size();
    let side = (CHUNK_PIXELS / view.square_pixels() as u32).max(1) as i32;
    let starts =
        move |first: i32, last: i32| (first - (first - 1) % side..=last).step_by(side as usize);
    let corners = starts(first.row, last.row)
        .flat_map(|row| starts(first.col, last.col).map(move |col| Position::new(row, col)));
    let chunk = |first: Position| Squares {
        first,
        last: Position::new(
            (first.row + side - 1).min(size.rows),
            (first.col + side - 1).min(size.cols),
        ),
    };
    corners.map(chunk).collect()
}
