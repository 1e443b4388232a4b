//! What every game shares: squares, levels, dice, moves and the turn schedule.

mod action;
mod deeds;
mod dice;
mod entities;
mod expedition;
mod feat;
mod foresight;
mod game;
mod generator;
mod grid;
mod guide;
mod headless;
mod journal;
mod legality;
mod level;
mod moves;
mod odds;
mod position;
mod prospects;
mod search;
mod state;
mod text;
mod turn;
mod typed;
mod variant;
mod words;

pub use action::Action;
pub use deeds::{Deeds, FeatEntry, PlaceSet, ToolPair};
pub use dice::{Dice, Percent, Roller, Rolls, Seed};
pub use entities::{
    BoardMap, Cell, Cells, Deadly, Hero, Impassable, Kind, Layer, Solid, Span, cell_grid,
    change_cell, hero_square, spawn_cells, squares, squares_with,
};
pub use expedition::{
    ActionRole, Appraisal, DoorRisk, Expedition, FoeRisk, LootWords, Markings, PlayStyle,
    RoomVisit, SearchDepth, Stage, Standing, standing,
};
pub use feat::Feat;
pub use foresight::{FARTHEST_SIGHT, Forecast, Foresight, forecasts, is_marked};
pub use game::{DefaultValue, Game, LevelFile, Parameter, Setup};
pub use generator::{Difficulty, GeneratedMap, Generator, LayoutRng};
pub use grid::{Grid, Size};
pub use guide::{GuideEntry, GuideRole};
pub use headless::Headless;
pub use journal::{Ending, EventKind, Journal, Outcome, TurnEvent, Verdict};
pub use legality::{accepted_moves, candidate_moves, check, destination};
pub use level::{Glyph, Keys, Level, LevelError, LevelId, Map, Problem, ProblemSite, decode};
pub use moves::{Move, Refusal};
pub use odds::{Chance, Effort, Evaluation, Odds, Solver};
pub use position::{Direction, Position};
pub use prospects::{Certainty, Consequence, Prospects, Reach};
pub use search::{Search, Searcher};
pub use state::{StateLine, top_kinds};
pub use text::{amount_of, capitalised, line_at, nearest, printable};
pub use turn::{Phase, Turn, clear, play, set_up, start};
#[cfg(test)]
pub use typed::NotASquare;
pub use typed::{NotASeed, UnknownWord};
pub use variant::variant_of;
pub use words::{CheatKeys, Status, Words};
