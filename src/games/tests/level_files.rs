//! Level files as people save them, and as they get them wrong.

use std::path::Path;

use proptest::prelude::*;

use crate::{
    engine::Level,
    games::{self, testing::Scenario},
};

const CLEAN: &str =
    "game = \"trench\"\ntitle = \"Café run\"\nmap = '''\n*****\nX.H..\n.....\n...v.\n'''\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Level, String> {
    Level::read(
        Path::new("maps/my level.toml"),
        bytes.as_ref(),
        &games::every_version(),
    )
    .map_err(|error| error.to_string())
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    read(text).expect_err("the level should be refused")
}

#[test]
fn every_built_in_level_starts() {
    for built_in in games::BUILT_IN.iter() {
        assert_eq!(Scenario::new(&built_in.level, 1).result(), "playing");
    }
}

#[test]
fn the_way_that_a_file_is_saved_changes_nothing() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CLEAN}")
            .encode_utf16()
            .flat_map(unit)
            .collect()
    };
    let variants: [Vec<u8>; 10] = [
        CLEAN.replace('\n', "\r\n").into(),
        format!("\u{feff}{CLEAN}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        CLEAN.trim_end().into(),
        CLEAN
            .replace("'''\n*", "'''\n\n  \n*")
            .replace(".\n'''", ".\n\n'''")
            .into(),
        CLEAN.replace('.', " ").into(),
        CLEAN
            .replace("..\n.....", "\n")
            .replace("v.", "v")
            .replace('.', " ")
            .into(),
        CLEAN.replace('\n', "  \n").into(),
        CLEAN.replace("trench", "Trench").into(),
    ];
    let clean = read(CLEAN).unwrap();
    for variant in variants {
        let level = read(&variant).unwrap();
        assert_eq!(
            (level.id(), level.title),
            (clean.id(), "Café run".to_owned()),
            "{}",
            String::from_utf8_lossy(&variant)
        );
    }
}

#[test]
fn the_title_defaults_to_the_files_name_and_cannot_steer_a_terminal() {
    assert_eq!(
        read("game = 'trench'\nmap = 'Xv'").unwrap().title,
        "my level"
    );
    assert_eq!(
        read(CLEAN.replace("Café", "\\u001b[2J")).unwrap().title,
        "\\u{1b}[2J run"
    );
}

#[test]
fn each_mistake_is_named_with_its_file_and_line() {
    let trench = |from, to| CLEAN.replace(from, to);
    let erebor = |keys: &str, map: &str| format!("game = 'erebor'\n{keys}\nmap = '''\n{map}\n'''");
    let mistakes = [
        (
            trench("title", "titel"),
            "line 2: unknown key `titel`: did you mean `title`?",
        ),
        (
            trench("map", "mpa"),
            "line 3: unknown key `mpa`: did you mean `map`?",
        ),
        (
            trench("game", "Game"),
            "line 1: unknown key `Game`: did you mean `game`?",
        ),
        (
            trench("title = \"Café run\"", "fire_chance = 5"),
            "line 2: unknown key `fire_chance`",
        ),
        (trench("\"Café run\"", "7"), "line 2: `title` must be text"),
        (
            trench("\"Café run\"", "Café"),
            "line 2: this is not valid TOML",
        ),
        (
            trench("\"Café run\"", "“Café”"),
            "line 2: retype its curly quotes",
        ),
        (
            trench("title = ", "title =\u{a0}"),
            "line 2: retype its no-break",
        ),
        (trench("trench", "moria"), "line 1: \"moria\" is not a game"),
        (
            trench("title = \"Café run\"", "format = 2\nnovelty = 1"),
            "line 2: format 2 is newer",
        ),
        (trench("X.H", "X?H"), "line 5: unknown glyph '?' at (2,2)"),
        (trench("X.H", "X\tH"), "line 5: a tab at (2,2)"),
        (trench("...v", "X..v"), "line 7: a second X-wing"),
        (trench("v.", ".."), "line 4: the map has no vent"),
        (
            trench("X.H..", "..H.X"),
            "line 5: the X-wing starts in the last column",
        ),
        (
            trench("X.H..", &format!("X{}", "H".repeat(65))),
            "line 5: the map has more than 64 fighters",
        ),
        (
            trench("X.H..", &"X".repeat(129)),
            "line 5: this row has more than 128 squares",
        ),
        (
            trench("X.H..\n", &".\n".repeat(129)),
            "line 132: the map has more than 128 rows",
        ),
        (erebor("", ""), "line 3: the map is empty"),
        (erebor("", "B."), "line 4: the map has no chalice"),
        (
            erebor("", "B\n:\nC"),
            "line 4: the map has no deepest tunnel square",
        ),
        (
            erebor("fire_chance = 101", "BC"),
            "line 2: `fire_chance` must be a whole percentage",
        ),
        (
            erebor("chase = [50, 25]", "BC"),
            "line 2: `chase` must be a list of whole percentages that sum to 100",
        ),
    ];
    for (text, expected) in mistakes {
        let message = refusal(text);
        assert!(
            message.starts_with(&format!("maps/my level.toml, {expected}")),
            "{message}"
        );
    }
    assert!(refusal(b"game = 'trench'\ntitle = 'Caf\xe9'").contains("line 2: this is not UTF-8"));
    assert!(refusal(CLEAN.to_owned() + &"#".repeat(1 << 20)).contains("larger than 1 MiB"));
}

#[test]
fn a_level_at_the_limits_plays() {
    let rows = format!("X.{}\n{}{}v", "H.".repeat(63), "\n".repeat(126), "H");
    let mut game = Scenario::new(
        &read(format!("game = 'trench'\nmap = '''\n{rows}'''")).unwrap(),
        1,
    );
    let board = game.play("v v").state().board;
    assert_eq!((board.len(), board[0].len()), (128, 128));
}

proptest! {
    #![proptest_config(games::testing::seeded())]

    #[test]
    fn a_damaged_file_is_refused_by_name_or_plays(which in 0..games::BUILT_IN.len(), damage: Vec<(prop::sample::Index, u8)>) {
        let mut bytes = games::BUILT_IN[which].level.to_table().to_string().into_bytes();
        for (place, byte) in damage.into_iter().take(2) {
            *place.get_mut(&mut bytes) = *b"*.\n :!BCXHv'\xff".get(usize::from(byte % 16)).unwrap_or(&byte);
        }
        match read(bytes) {
            Ok(level) => assert_eq!(Scenario::new(&level, 1).play("c").state().board.len(), level.map.size().rows as usize),
            Err(message) => assert!(message.starts_with("maps/my level.toml"), "{message}"),
        }
    }
}

#[test]
fn a_checkout_with_crlf_line_ends_gives_the_same_level_ids() {
    let games = games::all();
    for file in games
        .iter()
        .flat_map(|game| game.levels().iter().chain(game.campaign()))
    {
        let id = |line_end| {
            let text = file.text.lines().collect::<Vec<_>>().join(line_end);
            Level::read(Path::new(file.name), text.as_bytes(), &games)
                .unwrap()
                .id()
        };
        assert_eq!(id("\r\n"), id("\n"), "{}", file.name);
    }
}
