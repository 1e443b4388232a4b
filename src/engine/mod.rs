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
pub use foresight::{FARTHEST_SIGHT, Omen, is_marked, omens};
pub use game::{CheatKeys, Choice, Game, Glyph, Parameter, Setup, Status, Usual, Words};
pub use grid::{Grid, Size};
pub use headless::Headless;
pub use journal::{Ending, Happening, Incident, Journal, Outcome, Verdict};
pub use layout::{Difficulty, Draws, Layout};
pub use level::{Culprit, Keys, Level, LevelError, LevelId, Map, Problem, decode};
pub use moves::{Move, Refusal, UnknownWord};
pub use odds::{Cancelled, Chance, Judgement, Progress, Solver};
pub use position::{Direction, Position};
pub use search::{Node, Search};
pub use state::{StateLine, top_kinds};
pub use text::{line_at, nearest, printable};
pub use turn::{Phase, Turn, check, clear, play, set_up, start};
