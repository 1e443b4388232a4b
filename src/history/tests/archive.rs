use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use super::TestRun;
use crate::{
    history::{
        LibraryReader, Store, UnjudgedFile,
        archive::{export, import},
    },
    platform::{storage, testing::disk},
};

struct TestHome(tempfile::TempDir);

impl TestHome {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn store(&self) -> Store {
        Store::new(Some(self.0.path()))
    }

    fn start(&self, words: &str) -> &Self {
        self.store()
            .keep(&TestRun::played("erebor", words).run)
            .unwrap();
        self
    }

    fn play_on(&self, words: &str) {
        let mut store = self.store();
        let mut game = TestRun::of(store.resume(None).unwrap().run);
        store.keep(game.play(words)).unwrap();
    }

    fn import(&self, file: &Path) -> Result<String, String> {
        import(Some(self.0.path()), file).map_err(|error| error.to_string())
    }

    fn send_to(&self, other: &Self) -> String {
        let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        export(Some(self.0.path()), &file).unwrap();
        other.import(&file).unwrap()
    }

    /// The turns that its unfinished games have reached.
    fn turns(&self) -> Vec<u32> {
        let mut turns: Vec<_> = self
            .store()
            .library()
            .unfinished
            .iter()
            .map(|run| run.summary.turn.0)
            .collect();
        turns.sort();
        turns
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let folders = ["saves", "replays", "levels"].map(|folder| self.0.path().join(folder));
        let files = folders
            .iter()
            .flat_map(|folder| storage::toml_files(folder));
        files
            .map(|path| (path.clone(), disk::read(path).unwrap()))
            .collect()
    }
}

#[test]
fn importing_adds_what_is_new_once_and_changes_no_file() {
    let (here, there) = (TestHome::new(), TestHome::new());
    here.start("2");
    there.start("2 2");
    let mut lost = TestRun::played("trench", &"f ".repeat(40));
    assert!(lost.play("").is_over());
    there.store().keep(&lost.run).unwrap();
    for (home, text) in [(&here, "mine"), (&there, "theirs")] {
        storage::write(&home.0.path().join("levels/cave.toml"), text).unwrap();
    }
    let before = here.files();

    assert_eq!(
        there.send_to(&here),
        "Imported. Unfinished games: 1. Replays: 1. Levels: 1."
    );
    let after = here.files();
    assert!(before.iter().all(|(path, bytes)| after[path] == *bytes));
    assert!(after.values().any(|bytes| bytes == b"theirs"));
    assert_eq!(
        (here.turns(), here.store().library().records.len()),
        (vec![1, 2], 1)
    );

    assert!(there.send_to(&here).contains("nothing"));
    assert_eq!(here.files(), after);
}

#[test]
fn a_game_that_is_carried_to_and_fro_stays_one_game_until_it_goes_two_ways() {
    let (here, there) = (TestHome::new(), TestHome::new());
    here.start("2").send_to(&there);
    there.play_on("2 2");
    assert!(here.send_to(&there).contains("nothing"));
    there.send_to(&here);
    assert_eq!((here.turns(), there.turns()), (vec![3], vec![3]));

    here.play_on("8");
    there.play_on("2 2");
    for _ in 0..2 {
        there.send_to(&here);
        assert_eq!(here.turns(), [4, 5]);
    }
}

#[test]
fn a_game_that_is_open_here_is_left_alone() {
    let (here, there) = (TestHome::new(), TestHome::new());
    here.start("2").send_to(&there);
    there.play_on("2");
    let mut playing = here.store();
    playing.resume(None).unwrap();
    there.send_to(&here);
    assert_eq!(here.turns(), [1, 2]);
}

#[test]
fn help_that_was_had_elsewhere_is_remembered() {
    let (here, there) = (TestHome::new(), TestHome::new());
    let run = TestRun::played("erebor", "2").run;
    there.store().note_help(&run.level, run.seed);
    there.send_to(&here);
    assert!(here.store().autosave(&run).aid.is_some());
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_nothing_is_written() {
    let (home, folder) = (TestHome::new(), tempfile::tempdir().unwrap());
    let file = folder.path().join("progress.json");
    let named =
        |name| format!(r#"{{"long_odds_progress": 1, "levels": {{"a.toml": "", "{name}": ""}}}}"#);
    for (text, cause) in [
        ("game = 'trench'".to_owned(), "not a progress file"),
        ("{}".to_owned(), "not a progress file"),
        (named("b.toml")[..40].to_owned(), "damaged"),
        (
            r#"{"long_odds_progress": 2, "saves": []}"#.to_owned(),
            "newer version",
        ),
        (named("../settings.toml"), "not a plain file name"),
        (named(r"..\\settings.toml"), "not a plain file name"),
        (named(".."), "not a plain file name"),
    ] {
        disk::write(&file, &text).unwrap();
        assert!(
            home.import(&file).is_err_and(|why| why.contains(cause)),
            "{text}"
        );
        assert_eq!(storage::files(home.0.path()).count(), 0);
    }
    disk::write(&file, format!("\u{feff}{}\r\n", named("b.toml"))).unwrap();
    assert!(
        home.import(&file)
            .is_ok_and(|report| report.ends_with("Levels: 2."))
    );
}

#[test]
fn files_that_are_judged_apart_give_the_same_library_and_are_judged_once() {
    let home = TestHome::new();
    home.start("2").start("2 2");
    let mut reader = LibraryReader::new(Some(home.0.path()));
    let judged: Vec<_> = reader
        .unjudged()
        .into_iter()
        .filter_map(UnjudgedFile::judge)
        .collect();
    assert_eq!(judged.len(), 2);
    reader.learn(judged);
    let mut turns: Vec<_> = reader
        .survey()
        .unfinished
        .iter()
        .map(|run| run.summary.turn.0)
        .collect();
    turns.sort();
    assert_eq!((turns, reader.unjudged().len()), (vec![1, 2], 0));
}
