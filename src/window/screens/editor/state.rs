//! The editor's draft, brush and cursor, and the edits that change them.

use bevy::prelude::*;

use super::recovery;
use crate::{
    editor::{Change, EditSession},
    engine::{Direction, Level, Position},
    window::{
        messages::dismiss_notice,
        request::Request,
        session::EditedLevel,
        state::{EditorState, is_in},
    },
};

/// The level that is being edited, and the editor's brush and cursor. This resource exists only while the
/// editor is open.
#[derive(Resource)]
pub struct Editor {
    pub edit_session: EditSession,
    /// An index into the game's glyphs.
    pub brush: usize,
    /// The square that the player has selected with the keyboard or a gamepad.
    pub cursor: Position,
}

/// One thing that the player does in the editor, such as painting, picking a brush or undoing.
#[derive(Clone)]
pub enum Edit {
    Change(Change),
    /// Ends one step for undo. All the changes since the previous `EndGesture` are undone together.
    EndGesture,
    Brush(usize),
    /// Moves the cursor. `Direction::Stay` paints the square under the cursor instead.
    Steer(Direction),
    Undo,
    Redo,
}

impl Edit {
    pub fn request(self) -> impl Request {
        |world| {
            if is_in(world, EditorState::Open) {
                let changes_draft = !matches!(self, Self::EndGesture | Self::Brush(_));
                // Any notice about a problem is now out of date. We leave it until the stroke ends, because
                // removing it would move the map under the pointer.
                if !matches!(self, Self::Change(_) | Self::Brush(_)) {
                    dismiss_notice(world);
                }
                world.resource_mut::<Editor>().apply(self);
                if changes_draft {
                    publish_level(world);
                }
            }
        }
    }
}

/// Tells the rest of the window which level the editor now has, and backs up any unsaved work.
pub fn publish_level(world: &mut World) {
    let edit_session = &world.resource::<Editor>().edit_session;
    let edited = EditedLevel {
        game: Some(edit_session.draft().game),
        id: edit_session.level().ok().map(Level::id),
    };
    let unsaved = edit_session.unsaved();
    world.insert_resource(edited);
    recovery::keep(world, unsaved);
}

impl Editor {
    pub fn new(edit_session: EditSession) -> Self {
        let size = edit_session.draft().map.size();
        Self {
            edit_session,
            brush: 1,
            cursor: Position::new((size.rows + 1) / 2, (size.cols + 1) / 2),
        }
    }

    /// Whether this is a new map that hasn't been painted on yet. We don't report its emptiness as a
    /// mistake.
    pub fn is_blank(&self) -> bool {
        let draft = &self.edit_session;
        draft.level().is_err() && !draft.is_unsaved() && !draft.is_on_disk()
    }

    pub fn glyph(&self) -> char {
        self.edit_session.draft().game.glyphs()[self.brush].character
    }

    fn apply(&mut self, edit: Edit) {
        let cursor = self.cursor;
        let glyph = self.glyph();
        let edit_session = &mut self.edit_session;
        match edit {
            Edit::Change(change) => edit_session.change(change),
            Edit::Brush(index) if index < edit_session.draft().game.glyphs().len() => {
                self.brush = index
            }
            Edit::EndGesture | Edit::Brush(_) => edit_session.end_gesture(),
            Edit::Steer(Direction::Stay) => {
                edit_session.change(Change::Paint(cursor, cursor, glyph));
                edit_session.end_gesture();
            }
            Edit::Steer(direction) => self.cursor = cursor + direction,
            Edit::Undo => edit_session.undo(),
            Edit::Redo => edit_session.redo(),
        }
        let size = edit_session.draft().map.size();
        self.cursor = Position::new(
            self.cursor.row.clamp(1, size.rows),
            self.cursor.col.clamp(1, size.cols),
        );
    }
}
