//! What every game shares: squares, levels, dice, moves and the turn schedule.

mod dice;
mod entities;
mod feat;
mod foresight;
mod game;
mod grid;
mod headless;
mod journal;
mod layout;
mod level;
mod moves;
mod odds;
mod position;
mod search;
mod state;
mod text;
mod turn;

pub use dice::{Dice, Percent, Roller, Rolls, Seed};
pub use entities::{
    Cell, Cells, Deadly, Hero, Impassable, Kind, Layer, Solid, hero_square, spawn_cells, squares,
};
pub use feat::Feat;
pub use foresight::{FARTHEST_SIGHT, Forecast, forecasts, is_marked};
pub use game::{CheatKeys, Choice, DefaultValue, Game, Glyph, Parameter, Setup, Status, Words};
pub use grid::{Grid, Size};
pub use headless::Headless;
pub use journal::{Ending, EventKind, Journal, Outcome, TurnEvent, Verdict};
pub use layout::{Difficulty, GeneratedMap, LayoutRng};
pub use level::{Keys, Level, LevelError, LevelId, Map, Problem, ProblemSite, decode};
pub use moves::{Move, Refusal, UnknownWord};
pub use odds::{Chance, Evaluation, Solver};
pub use position::{Direction, Position};
pub use search::Search;
pub use state::{StateLine, top_kinds};
pub use text::{line_at, nearest, printable};
pub use turn::{Phase, Turn, check, clear, play, set_up, start};
