//! The still ground. Each cell is an entity, but their tiles are drawn in a few large chunks, and
//! only the chunks that are in view exist.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{depth, framing::open_part, mosaic, sprites::Sprites, squares::Squares, view::View};
use crate::{
    engine::{BoardMap, Cell, Game, Grid, Kind, Position},
    games,
    window::{
        art::Picture,
        session::BoardSnapshot,
        settings::{Settings, Style},
        state::OnBoard,
    },
};

/// A chunk has at most this many pixels a side. Larger ones waste memory beyond the edge of the view.
const CHUNK_PIXELS: u32 = 224;

#[derive(Resource, Default)]
pub struct Ground {
    /// See [`open_part`].
    pub open_part: Rect,
    tiling: Option<Tiling>,
}

/// The picture of each square of one map, in one style.
struct Tiling {
    game: &'static str,
    style: Style,
    map: Grid<char>,
    pictures: Vec<Picture>,
    indices: Grid<usize>,
}

#[derive(Component)]
#[require(DespawnOnExit<OnBoard> = DespawnOnExit(OnBoard))]
pub struct Chunk(Squares);

pub fn forget(mut commands: Commands) {
    commands.insert_resource(Ground::default());
}

/// An undo makes the cells anew, but just as they were, so the map is what is compared.
pub fn follow_cells(
    mut ground: ResMut<Ground>,
    cells: Query<(&Position, &Kind), With<Cell>>,
    map: Res<BoardMap>,
    snapshot: Res<BoardSnapshot>,
    settings: Res<Settings>,
) {
    let (game, style) = (snapshot.game, settings.look);
    if !map.is_changed() && !settings.is_changed()
        || ground
            .tiling
            .as_ref()
            .is_some_and(|old| (old.game, old.style, &old.map) == (game.id(), style, &**map))
    {
        return;
    }

    let (mut pictures, mut known) = (Vec::new(), HashMap::new());
    let mut indices = Grid::from_fn(map.size(), |_| 0);
    for (&square, &kind) in &cells {
        indices[square] = *known
            .entry(picture(game, style, kind, square, &map))
            .or_insert_with_key(|picture| {
                pictures.push(picture.clone());
                pictures.len() - 1
            });
    }
    let tiling = Tiling {
        game: game.id(),
        style,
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
    let mut wanted = match tiling.style {
        Style::Classic => Vec::new(),
        Style::Painted | Style::HighContrast => chunks_in_view(&view, &tiling.map),
    };
    let is_stale = sprites.stale() || ground.is_changed();
    for (entity, Chunk(squares)) in &chunks {
        match wanted
            .iter()
            .position(|wanted| wanted == squares)
            .filter(|_| !is_stale)
        {
            Some(index) => drop(wanted.swap_remove(index)),
            None => commands.entity(entity).despawn(),
        }
    }
    'chunks: for squares in wanted {
        let mut tiles = vec![None; tiling.pictures.len()];
        for index in squares.iter().map(|square| tiling.indices[square]) {
            tiles[index] = tiles[index]
                .take()
                .or_else(|| sprites.tile_in_time(&tiling.pictures[index]));
            if tiles[index].is_none() {
                continue 'chunks;
            }
        }
        let image = mosaic::lay(squares, view.square_pixels() as u32, |square| {
            tiles[tiling.indices[square]].as_deref()
        });
        commands.spawn((
            Chunk(squares),
            mosaic::sprite(sprites.add(image), squares, depth::TILE),
        ));
    }
}

fn chunks_in_view(view: &View, map: &Grid<char>) -> Vec<Squares> {
    // The margin is for the board's shaking.
    let (Squares { first, last }, size) = (view.squares(0.5), map.size());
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
