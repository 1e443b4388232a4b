//! The level editor: what the player asks of it, and the one place where that is done.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Screen,
    clerk::Clerk,
    intent::{self, Dialog, Intent},
    session::{self, tell},
    settings::Notice,
    situation::Situation,
};
use crate::{
    campaign,
    engine::{Direction, Game, Level, LevelId, Position},
    games,
    workshop::{Bench, Change, Draft, SaveError},
};

/// Present from when the editor is opened until it is closed, under any game played meanwhile.
#[derive(Resource)]
pub struct Editor {
    pub bench: Bench,
    /// Of the level, if it can be played.
    pub id: Option<LevelId>,
    /// An index into the game's glyphs.
    pub brush: usize,
    /// Lets keys and pads pick a square.
    pub cursor: Position,
    /// What is waiting for the player to say what becomes of unsaved work.
    pub held_back: Option<Intent>,
}

#[derive(Clone)]
pub enum Edit {
    Blank(&'static dyn Game),
    Open(PathBuf),
    OpenLevel(Level),
    Reload,
    Change(Change),
    /// The changes since the last one are undone together.
    EndGesture,
    Brush(usize),
    /// Moves the cursor or, with no direction, paints under it.
    Steer(Direction),
    Undo,
    Redo,
    Save,
    SaveAs(PathBuf),
    /// Goes on with what was held back, unsaved.
    Discard,
}

impl Editor {
    pub fn glyph(&self) -> char {
        self.bench.draft().game.glyphs()[self.brush].character
    }
}

pub fn is_shown(world: &World) -> bool {
    world.contains_resource::<Editor>() && !world.contains_resource::<Situation>()
}

pub fn open(world: &mut World, bench: Bench) {
    let size = bench.draft().map.size();
    world.insert_resource(Editor {
        id: bench.level().ok().map(Level::id),
        bench,
        brush: 1,
        cursor: Position::new((size.rows + 1) / 2, (size.cols + 1) / 2),
        held_back: None,
    });
    world.insert_resource(Notice(None));
    session::leave(world);
}

pub fn close(world: &mut World) {
    world.remove_resource::<Editor>();
    session::switch(world, Screen::Title);
}

/// Plays the level from the editor, and goes to the editor from anywhere else.
pub fn toggle(world: &mut World) {
    match (
        world.get_resource::<Editor>(),
        world.get_resource::<Level>(),
    ) {
        (Some(_), Some(_)) => session::leave(world),
        (Some(editor), None) => match editor.bench.level().cloned() {
            Ok(level) => session::begin(world, &level, campaign::deal(&level)),
            Err(error) => tell(
                world,
                format!("It can't be played yet: {}.", error.problem.text),
            ),
        },
        (None, Some(level)) => perform(world, Edit::OpenLevel(level.clone())),
        (None, None) => perform(world, Edit::Blank(games::all()[0])),
    }
}

/// Asks first, if this would drop unsaved work.
pub fn holds_back(world: &mut World, intent: &Intent) -> bool {
    let drops_work = match intent {
        Intent::Quit => is_shown(world),
        Intent::Edit(edit) => matches!(
            edit,
            Edit::Blank(_) | Edit::Open(_) | Edit::OpenLevel(_) | Edit::Reload
        ),
        other => matches!(other, Intent::CloseWindow),
    };
    match world.get_resource_mut::<Editor>() {
        Some(mut editor) if drops_work && editor.bench.is_unsaved() => {
            editor.held_back = Some(intent.clone());
            world.insert_resource(Dialog::Unsaved);
            true
        }
        _ => false,
    }
}

pub fn perform(world: &mut World, edit: Edit) {
    let bench = world.get_resource::<Editor>().map(|editor| &editor.bench);
    let opened = match edit {
        Edit::Blank(game) => {
            // A name given for a new file still holds, whichever game is then picked.
            let unwritten = bench
                .filter(|bench| !bench.is_on_disk())
                .and_then(Bench::path);
            Ok(Bench::new(Draft::blank(game), unwritten.map(PathBuf::from)))
        }
        Edit::Open(path) => Bench::open(&path),
        Edit::OpenLevel(level) => Bench::of(&level),
        Edit::Reload => match bench.and_then(Bench::path) {
            Some(path) => Bench::open(path),
            None => return tell(world, "This level has no file to reload.".to_owned()),
        },
        _ if bench.is_none() => return,
        Edit::Save => return save(world, None),
        Edit::SaveAs(path) => return save(world, Some(path)),
        Edit::Discard => return go_on(world),
        edit => return work(&mut world.resource_mut(), edit),
    };
    match opened {
        Ok(bench) => open(world, bench),
        Err(error) => tell(world, error.to_string()),
    }
}

fn work(editor: &mut Editor, edit: Edit) {
    let (cursor, glyph) = (editor.cursor, editor.glyph());
    match edit {
        Edit::Change(change) => editor.bench.change(change),
        Edit::Brush(index) if index < editor.bench.draft().game.glyphs().len() => {
            editor.brush = index
        }
        Edit::Steer(Direction::Stay) => {
            editor.bench.change(Change::Paint(cursor, cursor, glyph));
            editor.bench.end_gesture();
        }
        Edit::Steer(direction) => editor.cursor = cursor + direction,
        Edit::Undo => editor.bench.undo(),
        Edit::Redo => editor.bench.redo(),
        _ => editor.bench.end_gesture(),
    }
    let size = editor.bench.draft().map.size();
    editor.cursor = Position::new(
        editor.cursor.row.clamp(1, size.rows),
        editor.cursor.col.clamp(1, size.cols),
    );
    editor.id = editor.bench.level().ok().map(Level::id);
}

fn save(world: &mut World, path: Option<PathBuf>) {
    let home = world
        .resource::<Clerk>()
        .now(|store| store.home().map(PathBuf::from))
        .flatten();
    let bench = &mut world.resource_mut::<Editor>().into_inner().bench;
    let saved = match path {
        Some(path) => bench.save_as(path),
        None => bench.save(home.as_deref()),
    };
    match saved {
        Ok(()) => go_on(world),
        Err(SaveError::ChangedElsewhere(_)) => world.insert_resource(Dialog::ChangedElsewhere),
        Err(error) => tell(world, error.to_string()),
    }
}

fn go_on(world: &mut World) {
    let held_back = world.resource_mut::<Editor>().held_back.take();
    world.resource_mut::<Dialog>().set_if_neq(Dialog::None);
    held_back
        .into_iter()
        .for_each(|intent| intent::carry_out(world, intent));
}
