//! The level editor: what the player asks of it, and the one place where that is done.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Screen,
    intent::{
        Dialog, Intent, {self},
    },
    save_worker::SaveWorker,
    session::{
        tell, {self},
    },
    settings::Notice,
    snapshot::BoardSnapshot,
};
use crate::{
    campaign,
    editor::{Change, Draft, EditSession, LevelSaveError},
    engine::{Direction, Game, Level, LevelId, Position},
    games,
    platform::Progress,
};

/// Present from when the editor is opened until it is closed, under any game played meanwhile.
#[derive(Resource)]
pub struct Editor {
    pub edit_session: EditSession,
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
        self.edit_session.draft().game.glyphs()[self.brush].character
    }
}

pub fn is_shown(world: &World) -> bool {
    world.contains_resource::<Editor>() && !world.contains_resource::<BoardSnapshot>()
}

pub fn open(world: &mut World, edit_session: EditSession) {
    let size = edit_session.draft().map.size();
    world.insert_resource(Editor {
        id: edit_session.level().ok().map(Level::id),
        edit_session,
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
        (Some(editor), None) => match editor.edit_session.level().cloned() {
            Ok(level) => session::begin(
                world,
                &level,
                Progress::unwatched(|progress| campaign::deal(&level, progress)),
            ),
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
        Some(mut editor) if drops_work && editor.edit_session.is_unsaved() => {
            editor.held_back = Some(intent.clone());
            world.insert_resource(Dialog::Unsaved);
            true
        }
        _ => false,
    }
}

pub fn perform(world: &mut World, edit: Edit) {
    let edit_session = world
        .get_resource::<Editor>()
        .map(|editor| &editor.edit_session);
    let opened = match edit {
        Edit::Blank(game) => {
            // A name given for a new file still holds, whichever game is then picked.
            let unwritten = edit_session
                .filter(|edit_session| !edit_session.is_on_disk())
                .and_then(EditSession::path);
            Ok(EditSession::new(
                Draft::blank(game),
                unwritten.map(PathBuf::from),
            ))
        }
        Edit::Open(path) => EditSession::open(&path),
        Edit::OpenLevel(level) => EditSession::of(&level),
        Edit::Reload => match edit_session.and_then(EditSession::path) {
            Some(path) => EditSession::open(path),
            None => return tell(world, "This level has no file to reload.".to_owned()),
        },
        _ if edit_session.is_none() => return,
        Edit::Save => return save(world, None),
        Edit::SaveAs(path) => return save(world, Some(path)),
        Edit::Discard => return go_on(world),
        edit => return work(&mut world.resource_mut(), edit),
    };
    match opened {
        Ok(edit_session) => open(world, edit_session),
        Err(error) => tell(world, error.to_string()),
    }
}

fn work(editor: &mut Editor, edit: Edit) {
    let (cursor, glyph) = (editor.cursor, editor.glyph());
    match edit {
        Edit::Change(change) => editor.edit_session.change(change),
        Edit::Brush(index) if index < editor.edit_session.draft().game.glyphs().len() => {
            editor.brush = index
        }
        Edit::Steer(Direction::Stay) => {
            editor
                .edit_session
                .change(Change::Paint(cursor, cursor, glyph));
            editor.edit_session.end_gesture();
        }
        Edit::Steer(direction) => editor.cursor = cursor + direction,
        Edit::Undo => editor.edit_session.undo(),
        Edit::Redo => editor.edit_session.redo(),
        _ => editor.edit_session.end_gesture(),
    }
    let size = editor.edit_session.draft().map.size();
    editor.cursor = Position::new(
        editor.cursor.row.clamp(1, size.rows),
        editor.cursor.col.clamp(1, size.cols),
    );
    editor.id = editor.edit_session.level().ok().map(Level::id);
}

fn save(world: &mut World, path: Option<PathBuf>) {
    let home = world
        .resource::<SaveWorker>()
        .now(|store| store.home().map(PathBuf::from))
        .flatten();
    let edit_session = &mut world.resource_mut::<Editor>().into_inner().edit_session;
    let saved = match path {
        Some(path) => edit_session.save_as(path),
        None => edit_session.save(home.as_deref()),
    };
    match saved {
        Ok(()) => go_on(world),
        Err(LevelSaveError::ChangedElsewhere(_)) => world.insert_resource(Dialog::ChangedElsewhere),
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
