//! A draft with its undo, and the file that it is saved in.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{Change, Draft, KeptDraft, UserLevels};
use crate::{
    engine::{Level, LevelError, printable},
    games,
    platform::storage,
};

/// A level that is open in the editor: its draft, its undo history and the file that it is saved
/// in.
#[derive(Clone)]
pub struct EditSession {
    draft: Draft,
    /// The level is read from the draft's text, just as it would be from a file.
    level: Result<Level, LevelError>,
    undone: Vec<Draft>,
    earlier: Vec<Draft>,
    /// Whether the next change joins the last, to be undone with it.
    is_mid_gesture: bool,
    path: Option<PathBuf>,
    /// What the file held when it was last opened or saved. `None` if it didn't exist.
    on_disk: Option<Vec<u8>>,
    /// The draft's text when it was last opened or saved.
    kept: String,
    is_unsaved: bool,
}

/// Why the editor couldn't save a level, worded for the player.
#[derive(Debug, thiserror::Error)]
pub enum LevelSaveError {
    #[error("{0} has been changed by another program since it was opened.")]
    ChangedElsewhere(String),
    #[error("The level can't be saved as {0}: {1}. Try Save as.")]
    Failed(String, io::Error),
    #[error("There is no home folder to save the level in. Try Save as.")]
    NoFolder,
}

impl EditSession {
    /// `path` is where to save it, if that is settled.
    pub fn new(draft: Draft, path: Option<PathBuf>) -> Self {
        let kept = draft.text();
        Self {
            level: level_of(&kept, path.as_deref()),
            kept,
            draft,
            undone: Vec::new(),
            earlier: Vec::new(),
            is_mid_gesture: false,
            path,
            on_disk: None,
            is_unsaved: false,
        }
    }

    pub fn open(path: &Path) -> Result<Self, LevelError> {
        let bytes = Level::read_file(path)?;
        let edit_session = Self::new(Draft::read(path, &bytes)?, Some(path.to_owned()));
        Ok(Self {
            on_disk: Some(bytes),
            ..edit_session
        })
    }

    /// Opens the level's file if it has one, and otherwise a copy.
    pub fn of(level: &Level) -> Result<Self, LevelError> {
        level
            .file
            .as_deref()
            .map_or_else(|| Ok(Self::new(Draft::of(level), None)), Self::open)
    }

    /// The data needed to recover this session, if it has unsaved work.
    pub fn unsaved(&self) -> Option<KeptDraft> {
        self.is_unsaved.then(|| KeptDraft {
            text: self.draft.text(),
            path: self.path.clone(),
            on_disk: self.on_disk.clone(),
            saved_text: self.kept.clone(),
        })
    }

    pub(super) fn recover(kept: KeptDraft) -> Option<Self> {
        let draft = Draft::read(Path::new("draft"), kept.text.as_bytes()).ok()?;
        Some(Self {
            on_disk: kept.on_disk,
            kept: kept.saved_text,
            is_unsaved: true,
            ..Self::new(draft, kept.path)
        })
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn level(&self) -> Result<&Level, &LevelError> {
        self.level.as_ref()
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn is_on_disk(&self) -> bool {
        self.on_disk.is_some()
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Applies a change. All changes up to the next [`Self::end_gesture`] form one undo step.
    pub fn change(&mut self, change: Change) {
        let mut draft = self.draft.clone();
        draft.apply(change);
        if draft.text() != self.draft.text() {
            let before = self.replace(draft);
            self.undone.clear();
            if !std::mem::replace(&mut self.is_mid_gesture, true) {
                self.earlier.push(before);
            }
        }
    }

    pub fn end_gesture(&mut self) {
        self.is_mid_gesture = false;
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        if let Some(draft) = self.earlier.pop() {
            let later = self.replace(draft);
            self.undone.push(later);
        }
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        if let Some(draft) = self.undone.pop() {
            let before = self.replace(draft);
            self.earlier.push(before);
        }
    }

    /// Saves to its own file, or else to a new one among the player's levels in `home`. A browser can't write
    /// to a file that was opened in it, so there the level is kept among the player's levels too.
    pub fn save(&mut self, home: Option<&Path>) -> Result<(), LevelSaveError> {
        let own_file = self
            .path
            .as_ref()
            .filter(|path| !storage::is_download(path));
        let path = match own_file {
            Some(path)
                if Level::read_file(path)
                    .is_ok_and(|bytes| Some(&bytes) != self.on_disk.as_ref()) =>
            {
                return Err(LevelSaveError::ChangedElsewhere(shown(path)));
            }
            Some(path) => path.clone(),
            None => {
                let title = self.draft.get("title").and_then(|title| title.as_str());
                UserLevels::free_path(
                    home.ok_or(LevelSaveError::NoFolder)?,
                    title.unwrap_or_default(),
                )
            }
        };
        self.save_as(path)
    }

    /// Saves to `path`, replacing any file there. In a browser this downloads a copy, and the
    /// session keeps the path that it had.
    pub fn save_as(&mut self, path: PathBuf) -> Result<(), LevelSaveError> {
        let text = self.draft.text();
        let had_crlf = self
            .on_disk
            .as_ref()
            .is_some_and(|bytes| bytes.contains(&b'\r'));
        let written = if had_crlf {
            text.replace('\n', "\r\n")
        } else {
            text.clone()
        };
        storage::overwrite(&path, &written)
            .map_err(|error| LevelSaveError::Failed(shown(&path), error))?;
        if storage::is_download(&path) {
            return Ok(());
        }
        (self.path, self.on_disk, self.kept) = (Some(path), Some(written.into()), text);
        self.replace(self.draft.clone());
        Ok(())
    }

    fn replace(&mut self, draft: Draft) -> Draft {
        let text = draft.text();
        self.level = level_of(&text, self.path());
        self.is_unsaved = text != self.kept;
        std::mem::replace(&mut self.draft, draft)
    }
}

fn level_of(text: &str, path: Option<&Path>) -> Result<Level, LevelError> {
    Level::read(
        path.unwrap_or(Path::new("Untitled")),
        text.as_bytes(),
        &games::every_version(),
    )
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
