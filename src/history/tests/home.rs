//! A player's home folder, for tests that carry progress from one to another.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use super::TestRun;
use crate::{
    engine::Level,
    history::{
        Aid, Library, RunId, Store,
        archive::{Import, ImportStep, export},
    },
    platform::{storage, testing::disk},
};

/// A temporary home folder that stands for one of a player's devices.
pub struct TestHome(tempfile::TempDir);

impl TestHome {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn store(&self) -> Store {
        Store::new(Some(self.0.path()))
    }

    pub fn library(&self) -> Library {
        self.store().library()
    }

    /// Starts a game of classic Erebor.
    pub fn start(&self, words: &str) -> &Self {
        self.play_new(&super::classic("erebor"), 12, words);
        self
    }

    /// Starts a game and plays it as the window would, and gives its marks.
    pub fn play_new(&self, level: &Level, seed: u64, words: &str) -> Vec<Aid> {
        play(self.store(), TestRun::new(level, seed), words)
    }

    /// Goes on with the last game played, and gives its marks.
    pub fn play_on(&self, words: &str) -> Vec<Aid> {
        self.resume(None, words)
    }

    pub fn resume(&self, id: Option<&RunId>, words: &str) -> Vec<Aid> {
        let mut store = self.store();
        let game = TestRun::of(store.resume(id).unwrap().run);
        play(store, game, words)
    }

    pub fn export(&self) -> tempfile::TempPath {
        let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        export(&self.store(), &file).unwrap();
        file
    }

    pub fn import(&self, file: &Path) -> Result<String, String> {
        let mut import = Import::open(&self.store(), file).map_err(|error| error.to_string())?;
        loop {
            if let ImportStep::Done(report) = import.step().map_err(|error| error.to_string())? {
                return Ok(report.to_string());
            }
        }
    }

    pub fn import_text(&self, json: &str) -> Result<String, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        disk::write(&file, json).unwrap();
        self.import(file.path())
    }

    pub fn send_to(&self, other: &Self) -> String {
        other.import(&self.export()).unwrap()
    }

    /// The turns that its unfinished games have reached.
    pub fn turns(&self) -> Vec<u32> {
        let games = self.library().unfinished;
        let mut turns = Vec::from_iter(games.iter().map(|run| run.summary.turn.0));
        turns.sort();
        turns
    }

    /// Its games and levels.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let folders = ["saves", "replays", "levels"].map(|folder| self.path(folder));
        let files = folders
            .iter()
            .flat_map(|folder| storage::toml_files(folder));
        files
            .map(|path| (path.clone(), disk::read(path).unwrap()))
            .collect()
    }

    /// The texts of its levels, in order.
    pub fn levels(&self) -> Vec<String> {
        let files = storage::toml_files(&self.path("levels"));
        let mut texts = Vec::from_iter(files.map(|path| disk::read_to_string(path).unwrap()));
        texts.sort();
        texts
    }

    pub fn write(&self, file: &str, text: &str) {
        storage::write_unsynced(&self.path(file), text).unwrap();
    }
}

fn play(mut store: Store, mut game: TestRun, words: &str) -> Vec<Aid> {
    for word in [""].into_iter().chain(words.split_whitespace()) {
        if word != "undo" || game.run.cursor() > 0 {
            let saved = store.autosave(game.play(word));
            assert!(saved.failure.is_none());
            game.run.aids.extend(saved.aid);
        }
    }
    game.run.aids.into_iter().collect()
}
