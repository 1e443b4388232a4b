//! The components that the entities of every game share.

use bevy::{ecs::query::QueryFilter, prelude::*};

use super::{Grid, Level, Position};

/// What an entity on the board is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// A stable name, which is also the name of its picture.
    pub id: &'static str,
    /// What the player calls it.
    pub name: &'static str,
    /// Its character on the classic board.
    pub glyph: char,
    pub layer: Layer,
}

impl Kind {
    pub const fn new(id: &'static str, name: &'static str, glyph: char, layer: Layer) -> Self {
        Self {
            id,
            name,
            glyph,
            layer,
        }
    }
}

/// The order in which things on one square are stacked. A later layer hides an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Ground,
    Item,
    Threat,
    Hero,
}

/// One square of the grid.
#[derive(Component)]
pub struct Cell;

/// The piece that the player moves.
#[derive(Component, Default)]
pub struct Hero;

/// The number of squares along each side of a piece. Its `Position` is its top left square.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span(pub u8);

impl Span {
    pub fn squares(self, corner: Position) -> impl Iterator<Item = Position> {
        let span = i32::from(self.0);
        (0..span).flat_map(move |down| {
            (0..span).map(move |right| Position::new(corner.row + down, corner.col + right))
        })
    }
}

/// A cell that no route can pass through.
#[derive(Component, Default)]
pub struct Solid;

/// A cell that the hero can't enter. A move onto it is refused.
#[derive(Component)]
#[require(Solid)]
pub struct Impassable;

/// Marks something that the player can see is fatal: moving onto it loses the game.
#[derive(Component, Default)]
pub struct Deadly;

/// Finds the cell entity of a square.
#[derive(Resource, Deref)]
pub struct Cells(Grid<Entity>);

/// The map that the cells were spawned from. It is the level's map, unless the hero has gone on to another room or
/// the ground has changed.
#[derive(Resource, Deref)]
pub struct BoardMap(Grid<char>);

/// Spawns a cell for each square of `map`. `read` converts a ground's `Kind` into the game's own
/// type for it. `furnish` receives that value for each cell, and adds the cell's `Kind` and
/// whatever else the rules need.
pub fn spawn_cells<G: Copy>(
    world: &mut World,
    map: &Grid<char>,
    read: impl Fn(Kind) -> G,
    mut furnish: impl FnMut(&mut EntityWorldMut, Position, G),
) {
    let glyphs = world.resource::<Level>().game.glyphs().iter();
    let grounds: Vec<_> = glyphs
        .map(|glyph| (glyph.character, read(glyph.ground)))
        .collect();
    let cells = Grid::from_fn(map.size(), |square| {
        let ground = grounds.iter().find(|&&(glyph, _)| glyph == map[square]);
        let mut cell = world.spawn((Cell, square));
        furnish(
            &mut cell,
            square,
            ground.expect("a checked map has only the game's glyphs").1,
        );
        cell.id()
    });
    world.insert_resource(Cells(cells));
    world.insert_resource(BoardMap(map.clone()));
}

/// Gives a square another kind of ground, during a game.
pub fn change_cell(world: &mut World, square: Position, kind: Kind, is_open: bool) {
    world.resource_mut::<BoardMap>().0[square] = kind.glyph;
    let mut cell = world.entity_mut(world.resource::<Cells>()[square]);
    match is_open {
        true => cell.insert(kind).remove_with_requires::<Impassable>(),
        false => cell.insert((kind, Impassable)),
    };
}

/// Copies out a component that every cell has.
pub fn cell_grid<C: Component + Copy>(world: &World) -> Grid<C> {
    let cells = world.resource::<Cells>();
    Grid::from_fn(cells.size(), |square| {
        *world
            .get(cells[square])
            .expect("every cell has this component")
    })
}

/// Where the entities that have this value of a component are, in reading order.
pub fn squares_with<C: Component + PartialEq>(world: &mut World, wanted: C) -> Vec<Position> {
    let mut query = world.query::<(&Position, &C)>();
    let found = query.iter(world).filter(|&(_, value)| *value == wanted);
    let mut squares: Vec<_> = found.map(|(&square, _)| square).collect();
    squares.sort_unstable();
    squares
}

/// Where the entities that match `F` are, in reading order.
pub fn squares<F: QueryFilter>(world: &mut World) -> Vec<Position> {
    let mut query = world.query_filtered::<&Position, F>();
    query.iter(world).sort::<&Position>().copied().collect()
}

/// The hero's entity. We store it because building a query for a single lookup is slow.
#[derive(Resource)]
pub(super) struct HeroEntity(Entity);

impl HeroEntity {
    pub fn find(world: &mut World) -> Self {
        let mut heroes = world.query_filtered::<Entity, With<Hero>>();
        Self(heroes.single(world).expect("a level has exactly one hero"))
    }
}

pub fn hero_square(world: &World) -> Position {
    *world
        .get(world.resource::<HeroEntity>().0)
        .expect("the hero stays on the board to the end")
}
