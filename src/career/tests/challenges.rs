//! A run as a code, the result to paste, and what a ghost may show.

use super::{code_of, goblin_room, graded, read, recorded, run_of};
use crate::{
    campaign::{self, Challenge, link, squeeze},
    career::{Parting, RoomSymbol, Trace, result_to_paste},
    engine::{Move, Seed},
    games::testing::{classic, drawn},
    history::{Aid, Run},
};

const SITE: &str = "https://example.org/long-odds/";

fn trace(run: &Run, moves: usize) -> Trace {
    Trace::of(
        &run.level,
        run.seed,
        &Vec::from_iter(run.moves().take(moves)),
    )
}

/// A code that was not written by the game.
fn forged(text: &str) -> String {
    format!("run.{}", squeeze(text, Seed(12)))
}

#[test]
fn a_code_gives_back_the_run_with_its_aids_and_its_name() {
    let mut run = recorded(0);
    run.aids.insert(Aid::Hint);
    let challenge = read(&code_of(&run, "Zoë 雅")).unwrap();
    assert_eq!((&*challenge.name, &challenge.aids), ("Zoë 雅", &run.aids));
    assert_eq!(trace(&challenge.run(), usize::MAX), trace(&run, usize::MAX));
}

#[test]
fn a_link_to_a_dealt_run_of_200_varied_moves_has_at_most_400_characters() {
    let moves = Vec::from_iter(
        recorded(0)
            .moves()
            .chain(recorded(1).moves())
            .chain(recorded(2).moves())
            .take(200),
    );
    let name = "Belladonna Took-Bagg";
    let text = format!(
        "1\nerebor-expedition-5-dwalin-v2\ncuhr\n{name}\n{}",
        Move::write_all(&moves)
    );
    let address = link(SITE, &format!("run.{}", squeeze(&text, Seed(u64::MAX))));
    assert!(
        moves.len() == 200 && address.len() <= 400,
        "{}",
        address.len()
    );
}

#[test]
fn a_challenge_is_found_however_its_result_was_pasted() {
    let run = run_of(&goblin_room(), 1, "6 9 6 6 6 3");
    let graded = graded(&run);
    let code = code_of(&run, "Ana");
    for site in [None, Some(SITE)] {
        let result = result_to_paste(&run, &graded, "Ana", site);
        let broken = result.replacen("run.eN", "run.eN\r\n ", 1);
        for pasted in [
            result.clone(),
            result.replace('\n', " "),
            format!("> {result}. Beat that!"),
            broken,
            result.replace("run.", "Run."),
        ] {
            assert_eq!(
                read(&pasted).map(|challenge| challenge.code),
                Ok(code.clone()),
                "{pasted}"
            );
        }
    }
}

#[test]
fn no_cut_or_slip_gives_another_run() {
    let run = run_of(&classic("trench"), 12, &("f".repeat(17) + "v"));
    let code = code_of(&run, "Ana");
    for end in "run.eN".len()..code.len() {
        assert!(
            Challenge::is_meant(&code[..end]) && read(&code[..end]).is_err(),
            "{end}"
        );
        let slip = format!(
            "{}{}{}",
            &code[..end],
            if &code[end..=end] == "7" { "8" } else { "7" },
            &code[end + 1..]
        );
        assert!(
            read(&slip)
                .ok()
                .is_none_or(|read| read.moves == Vec::from_iter(run.moves()) && read.name == "Ana")
        );
    }
}

#[test]
fn a_forged_code_is_refused_with_its_fault() {
    let won = "f".repeat(17) + "v";
    for (text, fault) in [
        ("1\ntrench\n\n\nfff".to_owned(), "stop before the end"),
        (format!("1\ntrench\n\n\n{won}f"), "move 19"),
        (
            "1\ntrench\n\n\nfzf".to_owned(),
            "a move that this game doesn't have",
        ),
        (format!("1\ntrench\n\n\n{won}\n999 credits"), "its parts"),
        (format!("1\nmoria\n\n\n{won}"), "not a built-in level"),
        (format!("2\ntrench\n\n\n{won}"), "newer version"),
        (
            format!("1\nerebor\n\n\n{}", "5".repeat(10_001)),
            "larger than",
        ),
        (
            format!("1\nerebor\n\n\n{}", "5".repeat(8 << 20)),
            "larger than",
        ),
        (String::new(), "newer version"),
    ] {
        let refusal = read(&forged(&text)).err().unwrap().to_string();
        assert!(refusal.contains(fault), "{refusal}");
    }
}

#[test]
fn a_cheat_can_t_be_hidden_and_a_name_stays_one_line_of_text() {
    let name = "\u{1b}[2J<b>\u{202e}Ana\t#1</b> and a great deal more";
    let challenge = read(&forged(&format!("1\ntrench\n\n{name}\n@2,2"))).unwrap();
    assert_eq!(
        (&*challenge.name, challenge.aids.contains(&Aid::Cheat)),
        ("[2J<b>Ana #1</b> and", true)
    );
}

#[test]
fn an_unfinished_game_can_t_be_a_challenge() {
    assert!(Challenge::write(&run_of(&goblin_room(), 1, "6"), "", "").is_err());
}

#[test]
fn a_result_has_a_symbol_for_each_room_and_names_none_of_them() {
    let run = recorded(0);
    let whole = trace(&run, usize::MAX);
    let hits = Vec::from_iter(whole.passages.iter().map(|passage| passage.room.hits > 0));
    assert_eq!(
        Vec::from_iter(RoomSymbol::strip(&whole).map(|symbol| symbol == RoomSymbol::Hurt)),
        hits
    );
    assert_eq!(hits.len(), 6);

    let level = drawn("trench-expedition", "X+.", "title = 'Run #1'");
    let run = run_of(&level, 1, "f f g");
    let graded = graded(&run);
    let result = result_to_paste(&run, &graded, "", None);
    let expected = format!(
        "Long Odds: Run 1\n🟩⬜⬜⬜⬜⬜\n{} · grade {}\nrun.eN",
        graded.trace.result, graded.stored.grade
    );
    assert!(result.starts_with(&expected), "{result}");
}

#[test]
fn the_ghost_shows_only_rooms_that_the_player_has_left() {
    let friend = recorded(0);
    let theirs = trace(&friend, usize::MAX);
    let words = Move::write_all(&Vec::from_iter(friend.moves()));
    let first_door = words.find(['a', 'b']).unwrap();
    let shown = |own: &Trace| {
        Vec::from_iter(
            own.may_see(&theirs, false)
                .map(|passage| passage.room.number),
        )
    };
    assert_eq!(shown(&trace(&friend, 3)), [0; 0]);
    assert_eq!(shown(&trace(&friend, first_door)), [1]);
    assert_eq!(shown(&trace(&friend, first_door + 3)), [1]);
    assert_eq!(shown(&theirs), [1, 2, 3, 4, 5, 6]);

    let mut ended_early = trace(&friend, first_door);
    ended_early.is_won = Some(true);
    let seen = [false, true].map(|has_other| ended_early.may_see(&theirs, has_other).count());
    assert_eq!(seen, [6, 1]);

    let mut other_way = trace(&friend, first_door + 1);
    other_way.passages[1].room.lane ^= 1;
    other_way.passages[1].has_left = true;
    assert_eq!(shown(&other_way), [1]);
}

#[test]
fn under_rules_1_the_ghost_is_shown_only_at_the_end() {
    let friend = run_of(&drawn("trench-expedition", "X+.", ""), 1, "f f g");
    let theirs = trace(&friend, 3);
    assert_eq!(
        [2, 3].map(|moves| trace(&friend, moves).may_see(&theirs, false).count()),
        [0, 1]
    );
}

#[test]
fn two_runs_part_at_their_first_different_move() {
    let level = campaign::load("trench".as_ref()).unwrap();
    let parting = |own, theirs| {
        let [own, theirs] = [own, theirs].map(|words| Move::parse_all(words, level.game).unwrap());
        Parting::of(&level, Seed(12), &own, &theirs).map(|parting| parting.moves)
    };
    assert_eq!(
        [parting("ffrf", "ffvf"), parting("ff", "ff")],
        [Some(2), None]
    );
}
