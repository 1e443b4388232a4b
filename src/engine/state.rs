//! The board as the player sees it, read from the entities.

use bevy::prelude::*;
use serde::Serialize;
use serde_json::{Map as JsonMap, Value};

use super::{
    Forecast, Grid, Kind, Level, Outcome, Position, Refusal, Span, Turn, cell_grid, entities::Cell,
    forecasts, hero_square,
};

/// The uppermost entity's kind on each square.
pub fn top_kinds(world: &mut World) -> Grid<Kind> {
    let mut top = cell_grid::<Kind>(world);
    let mut pieces = world.query_filtered::<(&Position, &Kind, Option<&Span>), Without<Cell>>();
    for (&corner, &kind, span) in pieces.iter(world) {
        for square in span.unwrap_or(&Span(1)).squares(corner) {
            if kind.layer > top[square].layer {
                top[square] = kind;
            }
        }
    }
    top
}

/// One line of `--json` output.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StateLine {
    pub turn: Turn,
    pub status: &'static str,
    pub cause: Option<&'static str>,
    pub refused: Option<Refusal>,
    pub hero: [i32; 2],
    #[serde(flatten)]
    pub game_fields: JsonMap<String, Value>,
    /// Only levels with foresight have this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub foresight: Option<Vec<Forecast>>,
    pub board: Vec<String>,
}

impl StateLine {
    pub fn read(world: &mut World, refused: Option<Refusal>) -> Self {
        let (status, cause) = world.resource::<Outcome>().in_words();
        let hero = hero_square(world);
        let level = world.resource::<Level>();
        let game = level.game;
        let sight = level.sight();
        let glyphs = |row: &[Kind]| row.iter().map(|kind| kind.glyph).collect();
        Self {
            turn: *world.resource(),
            status,
            cause,
            refused,
            hero: [hero.row, hero.col],
            game_fields: game.state_fields(world),
            foresight: (sight > 0).then(|| forecasts(world)),
            board: top_kinds(world).rows().map(glyphs).collect(),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a state line has only string keys")
    }
}
