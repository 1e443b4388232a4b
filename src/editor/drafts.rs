//! Keeps unsaved work on the disk as it is done, so that it outlives the program.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::EditSession;
use crate::platform::{
    Lasting,
    storage::{self, FileLock},
};

const FOLDER: &str = "drafts";
const MAX_BYTES: u64 = 16 << 20;

/// An [`EditSession`] without its undo.
#[derive(Clone, Serialize, Deserialize)]
pub struct KeptDraft {
    pub(super) text: String,
    pub(super) path: Option<PathBuf>,
    pub(super) on_disk: Option<Vec<u8>>,
    pub(super) saved_text: String,
}

/// The file that holds one draft. It stays locked, so that other copies of the program don't take
/// it for an abandoned draft.
pub struct DraftFile {
    path: PathBuf,
    _lock: FileLock,
}

impl DraftFile {
    fn claim(path: PathBuf) -> Option<Self> {
        let _lock = FileLock::take(&path.with_extension("lock")).ok()??;
        Some(Self { path, _lock })
    }

    pub fn delete(self) {
        storage::remove(&self.path);
        storage::remove(&self.path.with_extension("lock"));
    }

    /// The latest draft that a copy of the program left behind when it ended.
    pub fn left_behind(home: &Path) -> Option<(Self, EditSession)> {
        let files = storage::files(&home.join(FOLDER));
        let mut paths: Vec<_> = files
            .filter(|path| {
                path.extension()
                    .is_some_and(|extension| extension == "json")
            })
            .collect();
        paths.sort_by_key(|path| std::cmp::Reverse(storage::modified(path)));
        paths.into_iter().filter_map(Self::claim).find_map(|file| {
            let kept = serde_json::from_slice(&storage::read(&file.path, MAX_BYTES).ok()?).ok()?;
            Some((file, EditSession::recover(kept)?))
        })
    }
}

/// Writes this program's unsaved draft to disk, and tries again if that fails.
pub struct DraftKeeper {
    home: Option<PathBuf>,
    file: Option<DraftFile>,
    unwritten: Option<KeptDraft>,
}

impl DraftKeeper {
    pub fn new(home: Option<PathBuf>) -> Self {
        Self {
            home,
            file: None,
            unwritten: None,
        }
    }

    /// Stores the latest draft. `None` means that there is no unsaved work, and deletes the draft's
    /// file.
    pub fn keep(&mut self, draft: Option<KeptDraft>) {
        if let Some(file) = self.file.take_if(|_| draft.is_none()) {
            file.delete();
        }
        self.unwritten = draft.filter(|_| self.home.is_some());
        self.catch_up();
    }

    /// Takes over the file of a recovered draft, and writes later changes to it.
    pub fn adopt(&mut self, file: DraftFile) {
        self.keep(None);
        self.file = Some(file);
    }

    fn write(&mut self) -> Option<()> {
        // JSON can't hold a path that isn't Unicode. In that case, keep the draft without its path.
        let draft = self.unwritten.as_ref()?;
        let json = serde_json::to_string(draft)
            .or_else(|_| {
                serde_json::to_string(&KeptDraft {
                    path: None,
                    ..draft.clone()
                })
            })
            .ok()?;
        if self.file.is_none() {
            self.file = DraftFile::claim(
                self.home
                    .as_ref()?
                    .join(FOLDER)
                    .join(format!("{:016x}.json", rand::random::<u64>())),
            );
        }
        storage::write(&self.file.as_ref()?.path, &json).ok()
    }
}

impl Lasting for DraftKeeper {
    fn is_behind(&self) -> bool {
        self.unwritten.is_some()
    }

    fn catch_up(&mut self) {
        if self.write().is_some() {
            self.unwritten = None;
        }
    }
}
