//! The classic terminal game.

use crate::{Finished, finish, program};

/// Plays with these answers, one a line.
fn text(level: &str, answers: &str) -> Finished {
    let played = finish(
        &mut program(&["text", level, "--seed", "12"]),
        (answers.replace(' ', "\n") + "\n").as_bytes(),
    );
    assert_eq!(played.status, 0);
    played
}

#[test]
fn both_games_are_won_and_lost_with_their_own_messages() {
    for (level, answers, message) in [
        (
            "erebor",
            "m 2 ".repeat(21) + &"M 8 ".repeat(21),
            "Bilbo escapes",
        ),
        (
            "erebor",
            "m 2 ".repeat(21) + &"m 5 ".repeat(90),
            "Bilbo is burnt",
        ),
        ("trench", "F ".repeat(17) + "v", "a direct hit"),
        ("trench", "r r r".to_owned(), "into the wall"),
        ("trench", "f ".repeat(19), "overshot"),
    ] {
        let out = text(level, &answers).out;
        assert!(out.contains(message), "{out}");
        assert_eq!(
            out.matches("You win").count() + out.matches("You lose").count(),
            1
        );
    }
}

#[test]
fn the_board_has_its_legend_and_frame_and_the_trench_its_grid_lines() {
    let erebor = text("erebor", "q").out;
    assert!(
        erebor.contains(
            "\n   1 2 3 4 5 6 7 8 9 A B C D E F G H I J K L M N O P Q R S T U V\n  +----"
        )
    );
    assert!(
        erebor.contains("\nM |    *       *       *       C       *       *       *        |\n")
    );
    let trench = text("trench", "q").out;
    assert!(trench.contains("Death Star") && trench.contains("-+-+\n8 |X| | |"));
}

#[test]
fn quitting_and_the_end_of_input_show_no_ending_and_no_cheat_menu() {
    for (level, answers) in [
        ("erebor", "Q"),
        ("erebor", "m"),
        ("trench", "f q"),
        ("trench", "f"),
    ] {
        let played = text(level, answers);
        assert!(
            ["You win", "You lose", "heat"]
                .iter()
                .all(|word| !played.out.contains(word))
        );
        assert_eq!(played.err, "");
    }
}

#[test]
fn a_wrong_answer_gets_a_message_and_the_prompt_again() {
    let out = text("erebor", "2 m x 8 1 2 q").out;
    assert!(
        out.contains("\"2\" is not one of the choices")
            && out.contains("\"x\" is not one of the choices")
    );
    assert!(out.contains("off the board") && out.contains("into a wall"));
    assert_eq!(
        (
            out.matches("Direction:").count(),
            out.matches("Your choice:").count()
        ),
        (4, 3)
    );
    assert!(out.contains("Turn 1.") && !out.contains("Turn 2."));
}

#[test]
fn bytes_that_are_not_text_and_endless_lines_are_just_wrong_answers() {
    let input = [
        b"\xff\xfe\n".to_vec(),
        vec![b'f'; 5000],
        b"\nf\r\n".to_vec(),
    ]
    .concat();
    let out = finish(&mut program(&["text", "trench", "--seed", "1"]), &input).out;
    assert_eq!(
        (
            out.matches("is not one of the choices").count(),
            out.matches("Turn ").count()
        ),
        (2, 2)
    );
}

#[test]
fn the_cheat_menu_stays_open_until_it_is_left_which_uses_the_turn() {
    let played = text("erebor", "C T nowhere 2,2 t m,f D Q q");
    assert!(
        played.out.contains("\"nowhere\" is not a square") && played.out.contains("into a wall")
    );
    assert!(
        played.out.contains("Turn 0. Bilbo has found the chalice")
            && played.out.contains("Turn 1.")
    );
    assert_eq!(played.out.matches("Cheat menu").count(), 4);
    assert!(played.err.starts_with("debug: movement") && played.err.contains("debug: fire"));

    let played = text("trench", "c t m 9,J");
    assert!(played.out.contains("a direct hit") && played.err.contains("debug: movement"));
}

#[test]
fn a_drawn_seed_is_shown_and_gives_the_same_game_again() {
    let drawn = finish(
        &mut program(&["text", "trench-three", "--debug"]),
        b"f\nf\n",
    );
    let seed = drawn
        .out
        .split_once("(seed ")
        .unwrap()
        .1
        .split_once(')')
        .unwrap()
        .0;
    assert_eq!(
        finish(
            &mut program(&["text", "trench-three", "--seed", seed]),
            b"f\nf\n"
        )
        .out,
        drawn.out
    );
    assert!(drawn.err.contains("debug: fighters"));
}

#[test]
fn undo_redo_and_restart_work_from_the_main_menu_and_out_of_a_loss() {
    let out = text("trench", "u y r r r U u y f s n q").out;
    assert!(out.contains("nothing to undo") && out.contains("nothing to redo"));
    let turns: String = out.split("Turn ").skip(1).map(|rest| &rest[..1]).collect();
    assert_eq!(turns, "0123212300");
    assert_eq!(
        (
            out.matches("You lose").count(),
            out.matches("(seed 12)").count(),
            out.matches("(seed ").count()
        ),
        (1, 2, 3)
    );
}

#[test]
fn a_hint_rates_every_move_and_costs_no_turn() {
    let out = text("trench", "r r H q").out;
    assert!(
        out.contains("(r) up                 0%     100%\n") && out.contains("Best: "),
        "{out}"
    );
    assert!(!out.contains("Turn 3"));
}

#[test]
fn a_campaign_level_explains_its_devices_shows_foresight_and_awards_stars() {
    let solved = crate::long_odds(&["solve", "trench-10", "--seed", "1", "--feat"]).out;
    let moves = solved.split_once(" by ").unwrap().1.replace(' ', "\n");
    let out = finish(
        &mut program(&["text", "trench-10", "--seed", "1"]),
        moves.as_bytes(),
    )
    .out;
    for expected in [
        "D (Vader): ",
        "Par: ",
        "A fighter comes to each 1",
        "\n1: (",
        "[*] Win without help",
        "[*] Wreck every hunter",
    ] {
        assert!(out.contains(expected), "no {expected} in {out}");
    }
}
