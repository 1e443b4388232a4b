use proptest::prelude::*;

use super::TestRun;
use crate::{
    games::testing::{drawn, seeded},
    history::{Replay, Run},
};

fn read(text: impl AsRef<[u8]>) -> Result<Run, String> {
    Replay::parse("game.toml".as_ref(), text.as_ref())
        .and_then(|replay| replay.verify(&mut bevy::prelude::World::new()))
        .map_err(|fault| fault.to_string())
}

fn sample() -> String {
    Replay::write(&TestRun::played("trench-three", "f f @7,3 v f undo").run).unwrap()
}

#[test]
fn a_changed_file_says_at_which_turn_it_goes_wrong() {
    for (from, to, expected) in [
        (
            "\nv ",
            "\nr ",
            "at turn 3: move 4 leads to another position",
        ),
        ("@7,3", "@0,3", "at turn 2: move 3 is refused"),
        (
            "seed = \"12\"",
            "seed = \"13\"",
            "at turn 0: its level or seed has been changed",
        ),
        ("..v.", ".v..", "at turn 0"),
        ("\nv ", "\n5 ", "at move 4, \"5\" is not a move"),
        (
            "undone = 1",
            "undone = 9",
            "`undone` is more than its moves",
        ),
        (
            "status = \"playing\"",
            "status = \"won\"",
            "is not where its moves lead",
        ),
        (
            "format = 1",
            "format = 2\nnovelty = 1",
            "newer version of Long Odds (format 2)",
        ),
        ("X...", "....", "in its level, the map has no X-wing"),
    ] {
        let refusal = read(sample().replace(from, to))
            .err()
            .unwrap_or_else(|| panic!("{to} is accepted"));
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn crlf_a_byte_order_mark_and_trailing_spaces_change_nothing() {
    let expected = TestRun::of(read(sample()).unwrap()).state();
    for text in [
        sample().replace('\n', "\r\n"),
        format!("\u{feff}{}", sample()),
        sample().replace('\n', "  \n"),
    ] {
        assert_eq!(TestRun::of(read(text).unwrap()).state(), expected);
    }
}

#[test]
fn a_title_is_only_text() {
    let level = drawn("trench", "X.v", r#"title = "../\"\"\" ''' \\ é\n[play]""#);
    assert_eq!(
        read(Replay::write(&TestRun::new(&level, 1).run).unwrap())
            .unwrap()
            .level
            .title,
        level.title
    );
}

#[test]
fn the_longest_game_allowed_reads_back_and_a_longer_one_is_refused() {
    let mut game = TestRun::new(&drawn("erebor", "BC", ""), 1);
    let text = Replay::write(game.play(&"5 ".repeat(100_000))).unwrap();
    assert_eq!(
        Replay::parse("game.toml".as_ref(), text.as_bytes())
            .unwrap()
            .summary
            .turn
            .0,
        100_000
    );
    assert!(
        read(text.replacen("\n5 ", "\n5 0\n5 ", 1))
            .err()
            .unwrap()
            .contains("more than 100,000 moves")
    );
    assert!(
        Replay::write(game.play("5")).is_err(),
        "what can't be read back isn't written"
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_file_is_refused_or_is_still_the_same_game(place: prop::sample::Index, byte: u8) {
        let mut bytes = sample().into_bytes();
        *place.get_mut(&mut bytes) = byte;
        if let Ok(run) = read(bytes) {
            assert_eq!(TestRun::of(run).state(), TestRun::of(read(sample()).unwrap()).state());
        }
    }
}

#[test]
fn under_rules_2_a_check_value_tells_apart_games_that_differ_only_in_gold() {
    let level = crate::games::testing::drawn("erebor-expedition", "Bh>", "rules = 2");
    let [bought_heart, sent_gold] = ["6 6 l", "6 6 p"].map(|words| {
        let mut game = TestRun::new(&level, 1);
        game.play(words);
        crate::history::checksum::Checksum::of_opening(&mut game.world)
    });
    assert_ne!(bought_heart, sent_gold);
}
