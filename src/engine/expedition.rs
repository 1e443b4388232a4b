//! What the rest of the program may ask of a game that is played for loot, through several rooms.

use bevy::prelude::*;

use super::{Action, Evaluation, Level, Move, Percent, Position, Size};
use crate::platform::{Cancelled, Progress};

/// The optional part of a game that makes it an expedition. The hero has hearts, so a hit need not end the game, and
/// the result is the loot that he brings home.
pub trait Expedition: Sync {
    fn words_for_loot(&self) -> LootWords;

    /// The size of a room that the seed deals.
    fn room_size(&self) -> Size;

    /// How far the hero has come.
    fn standing(&self, world: &World) -> Standing;

    /// The chances on the board, and the ways out of the room.
    fn markings(&self, world: &World) -> Markings;

    fn role_of(&self, action: &Action) -> ActionRole;

    /// What the player calls an accepted move. A choice at a camp is named for what it leads to.
    fn label(&self, world: &World, played: Move) -> String;

    /// Searches the position of a game that is not over.
    fn appraise(
        &self,
        world: &World,
        depth: SearchDepth,
        progress: &Progress,
    ) -> Result<Box<dyn Appraisal>, Cancelled>;

    /// For each door of a camp, the least chance of being hit on a way straight through its room.
    fn door_risks(&self, world: &World, progress: &Progress) -> Result<Vec<f64>, Cancelled>;

    /// The move of a player who makes the most of the loot, and sees no danger at all.
    fn reckless_move(&self, world: &World) -> Move;

    /// Whether a move only puts off leaving, at a time when every turn is already a gamble.
    fn is_wasting_time(&self, world: &World, played: Move) -> bool;

    /// Measures what unseen rooms are worth from this many expeditions, and gives the text of the file that holds the result.
    fn fit(
        &self,
        expeditions: usize,
        cores: std::num::NonZero<usize>,
        progress: &Progress,
    ) -> Result<String, Cancelled>;
}

/// How far the game on the board has come, if it is an expedition.
pub fn standing(world: &World) -> Option<Standing> {
    Some(world.resource::<Level>().game.expedition()?.standing(world))
}

/// What an expedition calls its loot and its rooms, such as "gold" and "room".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LootWords {
    pub loot: &'static str,
    pub room: &'static str,
}

/// How far an expedition has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// The number of the room that the hero is in or has just left, counting from 1.
    pub room: u8,
    pub rooms: u8,
    pub hearts: u8,
    /// The loot that he carries. It is zero once he has fallen.
    pub loot: u16,
    pub stage: Stage,
    /// Whether a tool has shown him the coming roll.
    pub knows_roll: bool,
}

/// What an expedition is waiting for, or was waiting for when it ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    InRoom,
    ChoosingTool,
    ChoosingDoor,
}

/// What is marked on the squares of a room.
#[derive(Clone, Default)]
pub struct Markings {
    /// Each square that the coming roll may strike, in reading order, with its chance.
    pub warnings: Vec<(Position, Percent)>,
    /// The chance that is on every square, whatever happens.
    pub least_chance: Percent,
    pub exits: Vec<Position>,
    /// If the hero can't turn back, this is the first column that he can still come to with no tool.
    pub first_column_ahead: Option<i32>,
    /// Where loot lies.
    pub loot: Vec<Position>,
}

impl Markings {
    pub fn chance_on(&self, square: Position) -> Percent {
        let warning = self.warnings.iter().find(|&&(warned, _)| warned == square);
        warning.map_or(Percent(0), |&(_, chance)| chance)
    }

    /// The warnings on squares that the hero may still come to.
    pub fn warnings_ahead(&self) -> impl Iterator<Item = (Position, Percent)> {
        let first = self.first_column_ahead.unwrap_or(0);
        self.warnings
            .iter()
            .copied()
            .filter(move |(square, _)| square.col >= first)
    }
}

/// What kind of thing an action does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ActionRole {
    /// A step that needs no tool.
    Step,
    Tool,
    /// Taking a tool or a door at a camp.
    CampChoice,
    GoHome,
}

/// How many positions a search may look at.
#[derive(Clone, Copy, PartialEq)]
pub enum SearchDepth {
    /// The depth of a hint.
    Usual,
    /// Eight times as many positions, for a second opinion.
    Deep,
}

/// What a search found in one position. Worths are the loot expected home.
pub trait Appraisal {
    fn evaluation(&self) -> &Evaluation;

    /// The worth that being hit would cost after this move.
    fn stake(&self, played: Move) -> f64;

    /// What the dice added to a move's worth, given the world after that move. This averages zero, however good the
    /// worths are.
    fn luck(&self, played: Move, after: &World) -> f64;
}
