use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::{
    engine::{Direction, Level, Position, ProblemSite},
    games::{
        self, BUILT_IN,
        testing::{classic, drawn, seeded},
    },
    platform::testing::disk,
};

const COMMENTED: &str = "# My first level
game = 'Trench'  # the short one

# Chosen with care
feat = 'par' # for speed
map = '''
X H
   v.
''' # mind the gap
# The end
";

fn at(row: i32, col: i32) -> Position {
    Position::new(row, col)
}

fn set(key: &str, value: impl Into<toml_edit::Value>) -> Change {
    Change::Set(key.to_owned(), Some(value.into()))
}

fn map_after(map: &str, changes: impl IntoIterator<Item = Change>) -> String {
    let mut draft = Draft::of(&drawn("trench", map, ""));
    changes.into_iter().for_each(|change| draft.apply(change));
    draft.map.to_text().trim_end().replace('\n', " ")
}

fn file_with(text: impl AsRef<[u8]>) -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my café.toml");
    disk::write(&path, text).unwrap();
    (folder, path)
}

#[test]
fn a_drag_leaves_no_gaps_and_the_hero_moves_rather_than_multiplies() {
    let map = "X.... ..... ....v";
    assert_eq!(
        map_after(map, [Change::Paint(at(2, 1), at(2, 9), '*')]),
        "X.... ***** ....v"
    );
    assert_eq!(
        map_after(map, [Change::Paint(at(2, 1), at(2, 3), 'X')]),
        "..... ..X.. ....v"
    );
    assert_eq!(
        map_after("X.*.. .*... *...v", [Change::Fill(at(1, 2), 'T')]),
        "XT*.. .*... *...v"
    );
}

#[test]
fn each_side_grows_and_shrinks_within_the_limits() {
    let resized = |side, by| map_after("*** X.v", [Change::Resize(side, by)]);
    assert_eq!(resized(Direction::Up, 1), "*** *** X.v");
    assert_eq!(resized(Direction::Left, 1), "**** .X.v");
    assert_eq!(resized(Direction::Down, 1), "*** X.v ...");
    assert_eq!(resized(Direction::Up, -5), "X.v");
    assert_eq!(resized(Direction::Right, -1), "** X.");
    assert_eq!(resized(Direction::Right, 999).len(), 2 * 128 + 1);
}

#[test]
fn a_gesture_is_undone_whole_and_undoing_back_to_the_saved_text_is_not_unsaved() {
    let mut edit_session = EditSession::new(Draft::of(&classic("trench")), None);
    let before = edit_session.draft().text();
    (2..5).for_each(|col| edit_session.change(Change::Paint(at(7, col), at(7, col), 'T')));
    edit_session.end_gesture();
    edit_session.change(set("title", "Towers"));
    let after = edit_session.draft().text();
    edit_session.undo();
    assert!(edit_session.is_unsaved() && edit_session.level().unwrap().map.find('T').count() == 3);
    edit_session.undo();
    assert!(
        !edit_session.is_unsaved()
            && !edit_session.can_undo()
            && edit_session.draft().text() == before
    );
    edit_session.redo();
    edit_session.redo();
    assert_eq!(edit_session.draft().text(), after);
}

#[test]
fn saving_keeps_comments_and_line_ends_and_changes_only_what_was_edited() {
    let (_folder, path) = file_with(COMMENTED.replace('\n', "\r\n"));
    let mut edit_session = EditSession::open(&path).unwrap();
    edit_session.save(None).unwrap();
    assert_eq!(
        disk::read_to_string(&path).unwrap(),
        COMMENTED.replace('\n', "\r\n")
    );

    edit_session.change(Change::Paint(at(2, 1), at(2, 1), 'T'));
    edit_session.change(Change::Set("feat".to_owned(), None));
    edit_session.change(set("foresight", 2));
    edit_session.save(None).unwrap();
    let expected = "# My first level
game = 'Trench'  # the short one
foresight = 2
# Chosen with care
# for speed
map = '''
X.H..
T..v.
''' # mind the gap
# The end
";
    assert_eq!(
        disk::read_to_string(&path).unwrap(),
        expected.replace('\n', "\r\n")
    );
}

#[test]
fn a_file_that_another_program_has_changed_is_not_written_over() {
    let (_folder, path) = file_with(COMMENTED);
    let mut edit_session = EditSession::open(&path).unwrap();
    edit_session.change(set("title", "Mine"));
    disk::write(&path, "theirs").unwrap();
    assert!(matches!(
        edit_session.save(None),
        Err(LevelSaveError::ChangedElsewhere(_))
    ));
    assert!(edit_session.is_unsaved() && disk::read_to_string(&path).unwrap() == "theirs");
    assert!(matches!(
        edit_session.save_as(path.join("no folder.toml")),
        Err(LevelSaveError::Failed(..))
    ));
    assert!(edit_session.is_unsaved() && edit_session.path() == Some(&*path));
}

#[test]
fn a_broken_file_opens_with_its_culprit_and_can_be_mended() {
    let (_folder, path) = file_with("game = 'trench'\ncolour = 3\nmap = 'X?v'");
    let mut edit_session = EditSession::open(&path).unwrap();
    let site = |edit_session: &EditSession| {
        edit_session
            .level()
            .unwrap_err()
            .problem
            .site
            .clone()
            .unwrap()
    };
    assert_eq!(site(&edit_session), ProblemSite::Square(at(1, 2)));
    edit_session.change(Change::Paint(at(1, 2), at(1, 2), '.'));
    assert_eq!(site(&edit_session), ProblemSite::Key("colour".to_owned()));
    edit_session.change(Change::Set("colour".to_owned(), None));
    assert_eq!(edit_session.level().unwrap().title, "my café");
}

#[test]
fn what_cannot_be_reached_is_doubted() {
    let warnings = |game, map| -> Vec<_> {
        drawn(game, map, "")
            .warnings()
            .into_iter()
            .map(|warning| warning.text)
            .collect()
    };
    assert_eq!(
        warnings("erebor", "B*C$"),
        ["the chalice can't be reached", "this gem can't be reached"]
    );
    assert!(warnings("erebor", "B:.!C")[0].contains("isn't joined"));
    assert_eq!(
        warnings("trench", "X.v. .... .... ..v."),
        ["this vent can't be reached"]
    );
    for built_in in BUILT_IN.iter() {
        assert!(built_in.level.warnings().is_empty(), "{}", built_in.name);
    }
}

#[test]
fn one_bad_file_hides_no_other_level() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("levels");
    disk::create_dir_all(folder.join("a folder.toml")).unwrap();
    for (name, text) in [
        ("a.toml", "game ="),
        ("b.TOML", COMMENTED),
        ("notes.txt", ""),
    ] {
        disk::write(folder.join(name), text).unwrap();
    }
    let user_levels = UserLevels::survey(home.path());
    assert_eq!((user_levels.levels.len(), user_levels.broken.len()), (1, 1));
    assert!(
        user_levels.broken[0]
            .1
            .to_string()
            .contains("a.toml, line 1")
    );
}

#[test]
fn a_copy_of_any_built_in_level_plays_the_same() {
    for built_in in BUILT_IN.iter() {
        let edit_session = EditSession::of(&built_in.level).unwrap();
        assert_eq!(
            edit_session.level().unwrap().to_table(),
            built_in.level.to_table()
        );
    }
}

fn changes() -> impl Strategy<Value = Vec<Change>> {
    let square = || (0..24, 0..24).prop_map(|(row, col)| at(row, col));
    let glyph = || prop::sample::select(vec!['.', '*', 'X', 'v', 'H', 'h', 'T']);
    let side = prop::sample::select(vec![
        Direction::Up,
        Direction::Down,
        Direction::Left,
        Direction::Right,
    ]);
    let change = prop_oneof![
        (square(), square(), glyph()).prop_map(|(from, to, glyph)| Change::Paint(from, to, glyph)),
        (square(), glyph()).prop_map(|(square, glyph)| Change::Fill(square, glyph)),
        (side, -20..20).prop_map(|(side, by)| Change::Resize(side, by)),
        any::<String>().prop_map(|title| set("title", title)),
        Just(Change::Set("feat".to_owned(), None)),
    ];
    prop::collection::vec(change, 0..8)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_reads_back_the_same_with_every_comment(changes in changes()) {
        let mut draft = Draft::read(Path::new("a"), COMMENTED.as_bytes()).unwrap();
        changes.into_iter().for_each(|change| draft.apply(change));
        let text = draft.text();
        let again = Draft::read(Path::new("a"), draft.text().as_bytes()).unwrap();
        assert_eq!((&again.map, again.text()), (&draft.map, text.clone()));
        for comment in COMMENTED.lines().filter_map(|line| line.split_once('#')) {
            assert!(text.contains(comment.1));
        }
        if let Ok(level) = Level::read(Path::new("a"), text.as_bytes(), &games::every_version()) {
            let table = level.to_table();
            assert_eq!(Level::from_table(&table, &games::every_version()).unwrap().to_table(), table);
        }
    }

    #[test]
    fn no_damage_to_a_file_panics_the_editor(damage: Vec<(prop::sample::Index, u8)>, changes in changes()) {
        let mut bytes = COMMENTED.as_bytes().to_vec();
        damage.into_iter().take(3).for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        if let Ok(mut draft) = Draft::read(Path::new("a"), &bytes) {
            changes.into_iter().for_each(|change| draft.apply(change));
            assert_eq!(Draft::read(Path::new("a"), draft.text().as_bytes()).unwrap().map, draft.map);
        }
    }

    #[test]
    fn a_title_is_only_ever_text(title in r"(\.\./|/|\\|:|\x1b\[2J|\x00|\n|con|é| |\PC){0,60}") {
        let home = tempfile::tempdir().unwrap();
        for number in 1..=2 {
            let mut edit_session = EditSession::new(Draft::of(&classic("trench")), None);
            edit_session.change(set("title", &title));
            edit_session.save(Some(home.path())).unwrap();
            assert_eq!(edit_session.path().unwrap().parent().unwrap(), home.path().join("levels"));
            let user_levels = UserLevels::survey(home.path());
            assert_eq!(user_levels.levels.len(), number);
            assert!(!user_levels.levels[0].title.contains(char::is_control));
        }
    }
}
