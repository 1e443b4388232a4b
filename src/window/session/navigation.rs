//! The events and resources through which one screen asks something of another. Screens never import each
//! other.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    engine::{Game, Level, LevelId},
    games,
    window::{
        request::{Request, trigger_now},
        state::{Dialog, toggle_dialog},
    },
};

/// Asks the editor to open something.
#[derive(Event, Clone)]
pub enum EditRequested {
    /// Switches between editing and playing: it opens the editor, plays the editor's level, or returns to the
    /// editor.
    Toggle,
    Blank(&'static dyn Game),
    File(PathBuf),
    Level(Level),
    /// Reads the file of the editor's level again.
    Reload,
}

impl EditRequested {
    pub fn request(self) -> impl Request {
        |world| trigger_now(world, self)
    }
}

/// Asks the replay screen to pause after this many moves, and to show the best move in that position.
#[derive(Event)]
pub struct MoveShown(pub usize);

/// The game that the editor's level is for, and the level's id if it is playable. Playing the level with
/// that id is a trial, which isn't saved.
#[derive(Resource, Default)]
pub struct EditedLevel {
    pub game: Option<&'static dyn Game>,
    pub id: Option<LevelId>,
}

/// The game whose levels the level screen shows, as an index into `games::all`.
#[derive(Resource, Default)]
pub struct LevelsTab(pub usize);

/// Opens the list of levels at `game`'s tab. With no `game`, it uses the game on the board or in the editor.
pub fn show_levels(world: &mut World, game: Option<&'static dyn Game>) {
    let on_board = world.get_resource::<Level>().map(|level| level.game);
    let id = game
        .or(on_board)
        .or(world.resource::<EditedLevel>().game)
        .map(Game::id);
    let index = games::all().iter().position(|game| Some(game.id()) == id);
    world.insert_resource(LevelsTab(index.unwrap_or(0)));
    toggle_dialog(world, Dialog::Levels);
}
