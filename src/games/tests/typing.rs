//! What people type, and what the game prints, is read as they meant it.

use proptest::prelude::*;

use crate::{
    engine::{Move, NotASeed, NotASquare, Position, Seed},
    games,
    games::testing::{classic, raw_moves, seeded},
};

fn moves(game: &str, typed: &str) -> Result<String, String> {
    let moves =
        Move::parse_all(typed, games::with_id(game).unwrap()).map_err(|error| error.to_string())?;
    Ok(moves
        .into_iter()
        .map(Move::word)
        .collect::<Vec<_>>()
        .join(" "))
}

#[test]
fn moves_may_be_run_together_or_have_commas() {
    for (game, typed, meant) in [
        ("erebor", "2228", "2 2 2 8"),
        ("trench", "fFv", "f f v"),
        ("erebor", "2,2,2", "2 2 2"),
        ("erebor", " 2, 2, 2,\r\n", "2 2 2"),
        ("erebor", "2,2", "2 2"),
        ("erebor", "@22, 15", "@22,15"),
        ("erebor", "@(22,15) 88", "@22,15 8 8"),
        ("erebor", "22@mf,8c", "2 2 @22,15 8 c"),
        ("erebor", "@1,2 2", "@1,2 2"),
        ("example", "6x@1, 3 2", "6 x@1,3 2"),
    ] {
        assert_eq!(moves(game, typed).as_deref(), Ok(meant), "{typed}");
    }
    assert!(
        moves("erebor", "22,15")
            .unwrap_err()
            .contains("could be a square")
    );
    assert!(
        moves("trench", "f five")
            .unwrap_err()
            .contains("\"five\" is not a move")
    );
}

#[test]
fn a_square_may_be_as_printed_or_in_bare_letters() {
    for typed in [
        "(22,15)",
        "( 22, 15 )",
        "[22,15]",
        "mf",
        "MF",
        "m15",
        "22f",
        "@22,15",
    ] {
        assert_eq!(typed.parse(), Ok(Position::new(22, 15)), "{typed}");
    }
    assert_eq!(
        "2215".parse::<Position>(),
        Err(NotASquare::Ambiguous("2215".into()))
    );
}

#[test]
fn a_seed_may_have_its_digits_grouped() {
    assert_eq!(" 12 ".parse(), Ok(Seed(12)));
    for typed in [
        "482 913",
        "482,913",
        "482_913",
        "482\u{a0}913",
        "482.913",
        "Seed 482913",
        "+482913",
    ] {
        assert_eq!(typed.parse(), Ok(Seed(482_913)), "{typed}");
    }
    for typed in ["12 34", "1,5", "1234,567"] {
        assert!(
            matches!(typed.parse::<Seed>(), Err(NotASeed::Ambiguous(_))),
            "{typed}"
        );
    }
    for typed in ["", "-1", "x", "18446744073709551616"] {
        assert!(
            matches!(typed.parse::<Seed>(), Err(NotASeed::Malformed(_))),
            "{typed}"
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_printed_reads_back(seed: u64, row: i32, col: i32, raw_moves in raw_moves(), between in "( |,|, |;|\n)") {
        assert_eq!(Seed(seed).to_string().parse(), Ok(Seed(seed)));
        assert_eq!(Position::new(row, col).to_string().parse(), Ok(Position::new(row, col)));
        for level in ["erebor", "trench", "cellar"].map(classic) {
            let played = games::testing::moves(&level, &raw_moves);
            let words: Vec<_> = played.iter().map(|played| played.word()).collect();
            assert_eq!(Move::parse_all(&words.join(&between), level.game), Ok(played));
        }
    }

    #[test]
    fn nothing_typed_panics(typed in r"[@(),; 0-9a-fx\-é]{0,12}") {
        let is_understood = [typed.parse::<Seed>().is_ok(), typed.parse::<Position>().is_ok(), moves("example", &typed).is_ok()];
        assert!(!typed.contains('é') || is_understood == [false; 3]);
    }
}
