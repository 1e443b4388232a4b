//! A level file that is being edited. It may be unplayable, and keeps all that its author wrote.

use std::{path::Path, sync::Arc};

use toml_edit::{DocumentMut, Item, RawString, Value};

use crate::{
    engine::{Direction, Game, Grid, Level, LevelError, Map, Position, Size},
    games,
};

const BLANK: Size = Size { rows: 15, cols: 20 };
const MAP: &str = "map";

/// One edit to a [`Draft`].
#[derive(Clone, Debug)]
pub enum Change {
    /// Paints a line from one square to another, because a fast pointer can skip squares.
    Paint(Position, Position, char),
    /// Flood-fills a square and all connected squares that have the same glyph.
    Fill(Position, char),
    /// Adds this many rows or columns on one side, or takes them away.
    Resize(Direction, i32),
    /// Sets a key of the level file. `None` removes the key.
    Set(String, Option<Value>),
}

/// A level file that is being edited. It keeps the author's comments and layout, and doesn't have
/// to be playable.
#[derive(Clone)]
pub struct Draft {
    pub game: &'static dyn Game,
    pub map: Arc<Grid<char>>,
    document: Arc<DocumentMut>,
}

impl Draft {
    pub fn blank(game: &'static dyn Game) -> Self {
        let mut document = DocumentMut::new();
        document["format"] = toml_edit::value(1);
        document["game"] = toml_edit::value(game.id());
        if let Some(version) = game.rules_version() {
            document["rules"] = toml_edit::value(i64::from(version));
        }
        document["title"] = toml_edit::value("Untitled");
        let map = Grid::from_fn(
            game.expedition()
                .map_or(BLANK, |expedition| expedition.room_size()),
            |_| Map::FLOOR,
        );
        document[MAP] = written(&map).into();
        Self {
            game,
            map: Arc::new(map),
            document: Arc::new(document),
        }
    }

    /// Makes a copy, which is no longer a daily run or any other generated level.
    pub fn of(level: &Level) -> Self {
        let mut draft = Self::blank(level.game);
        let keys = level.to_table();
        for (key, value) in keys
            .iter()
            .filter(|&(key, _)| key != MAP && key != "origin")
        {
            draft.set(key, value.to_string().parse().ok());
        }
        draft.redraw(Grid::clone(&level.map));
        draft
    }

    /// Fails only if the file has no game or map to show.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, LevelError> {
        let (text, game, map) = Level::sketch(path, bytes, &games::every_version())?;
        let document = text.parse().expect("toml and toml_edit share a parser");
        Ok(Self {
            game,
            map: Arc::new(map),
            document: Arc::new(document),
        })
    }

    pub fn text(&self) -> String {
        self.document.to_string()
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.document.get(key)?.as_value()
    }

    pub fn apply(&mut self, change: Change) {
        let mut map = Grid::clone(&self.map);
        match change {
            Change::Set(key, value) => return self.set(&key, value),
            Change::Resize(side, by) => map = resized(&map, side, by),
            Change::Fill(to, glyph) | Change::Paint(_, to, glyph) if self.is_unique(glyph) => {
                self.move_to(&mut map, to, glyph)
            }
            Change::Fill(square, glyph) => fill(&mut map, square, glyph),
            Change::Paint(from, to, glyph) => {
                for square in line(from, to).filter(|&square| self.map.size().contains(square)) {
                    map[square] = glyph;
                }
            }
        }
        self.redraw(map);
    }

    fn is_unique(&self, character: char) -> bool {
        self.game
            .glyphs()
            .iter()
            .any(|glyph| glyph.character == character && glyph.is_unique)
    }

    fn move_to(&self, map: &mut Grid<char>, square: Position, glyph: char) {
        if map.size().contains(square) {
            self.map.find(glyph).for_each(|old| map[old] = Map::FLOOR);
            map[square] = glyph;
        }
    }

    fn redraw(&mut self, map: Grid<char>) {
        if map != *self.map {
            self.set(MAP, Some(written(&map)));
            self.map = Arc::new(map);
        }
    }

    fn set(&mut self, key: &str, value: Option<Value>) {
        let document = Arc::make_mut(&mut self.document);
        match (document.get_mut(key).and_then(Item::as_value_mut), value) {
            (Some(old), Some(mut new)) => {
                new.decor_mut().clone_from(old.decor());
                *old = new;
            }
            (None, Some(new)) => {
                let map_is_last = document.iter().last().is_some_and(|(last, _)| last == MAP);
                document[key] = new.into();
                if map_is_last {
                    document.sort_values_by(|a, _, b, _| (a == MAP).cmp(&(b == MAP)));
                }
            }
            (_, None) => remove(document, key),
        }
    }
}

/// Removes a key, and moves its comments to just above the map.
fn remove(document: &mut DocumentMut, key: &str) {
    let Some((key, item)) = document.remove_entry(key) else {
        return;
    };
    let text = |raw: Option<&RawString>| {
        raw.and_then(RawString::as_str)
            .unwrap_or_default()
            .to_owned()
    };
    let around = [
        key.leaf_decor().prefix(),
        item.as_value().and_then(|value| value.decor().suffix()),
    ]
    .map(text);
    let comments = around
        .iter()
        .flat_map(|text| text.lines())
        .map(str::trim)
        .filter(|line| !line.is_empty());
    let comments: String = comments.flat_map(|line| [line, "\n"]).collect();
    if let Some(mut map) = document.key_mut(MAP) {
        let above = comments + &text(map.leaf_decor().prefix());
        map.leaf_decor_mut().set_prefix(above);
    }
}

/// The map as a TOML literal string with one line for each row. If a glyph isn't allowed in a
/// literal string, an escaped string is used instead.
fn written(map: &Grid<char>) -> Value {
    let rows = map.to_text();
    let literal = format!("'''\n{rows}'''").parse::<Value>().ok();
    let mut value = literal
        .filter(|value| value.as_str() == Some(&rows))
        .unwrap_or_else(|| rows.into());
    value.decor_mut().clear();
    value
}

fn line(from: Position, to: Position) -> impl Iterator<Item = Position> {
    let steps = from.steps_to(to).max(1);
    (0..=steps).map(move |step| {
        let along = |from: i32, to: i32| {
            from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32
        };
        Position::new(along(from.row, to.row), along(from.col, to.col))
    })
}

fn fill(map: &mut Grid<char>, start: Position, glyph: char) {
    let Some(&old) = map.get(start).filter(|&&old| old != glyph) else {
        return;
    };
    let mut wet = vec![start];
    while let Some(square) = wet.pop() {
        if map.get(square) == Some(&old) {
            map[square] = glyph;
            wet.extend(
                [
                    Direction::Up,
                    Direction::Left,
                    Direction::Right,
                    Direction::Down,
                ]
                .map(|side| square + side),
            );
        }
    }
}

/// Resizes the map on one side. A new square is wall if the nearest old square is wall, and floor
/// otherwise.
fn resized(map: &Grid<char>, side: Direction, by: i32) -> Grid<char> {
    let old = map.size();
    let (down, right) = side.offset();
    let size = Size {
        rows: (old.rows + by * down.abs()).clamp(1, Map::MAX_SIDE),
        cols: (old.cols + by * right.abs()).clamp(1, Map::MAX_SIDE),
    };
    Grid::from_fn(size, |square| {
        let was = Position::new(
            square.row + down.min(0) * (size.rows - old.rows),
            square.col + right.min(0) * (size.cols - old.cols),
        );
        let nearest = map[Position::new(was.row.clamp(1, old.rows), was.col.clamp(1, old.cols))];
        if old.contains(was) || nearest == Map::WALL {
            nearest
        } else {
            Map::FLOOR
        }
    })
}
