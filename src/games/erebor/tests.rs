//! A scenario for each of Erebor's rules.

use bevy::prelude::*;

use super::{
    entities::{Bilbo, Chalice, Fireball},
    kinds::EreborGround,
};
use crate::{
    engine::{Cell, Position, Refusal, squares, squares_with},
    games::testing::{Scenario, assert_chance, classic, drawn},
};

const SMALL: &str = "
    *EBE*
    **:**
    **:**
    **!**
    ..C..
    .*...";

fn small(keys: &str) -> Scenario {
    Scenario::new(&drawn("erebor", SMALL, keys), 1)
}

fn erebor(seed: u64) -> Scenario {
    Scenario::new(&classic("erebor"), seed)
}

fn mode(game: &mut Scenario) -> u64 {
    game.state().game_fields["mode"].as_u64().unwrap()
}

#[test]
fn the_classic_level_has_the_stated_places_as_entities() {
    let world = &mut erebor(1).0.world;
    let at = Position::new;
    assert_eq!(squares::<With<Cell>>(world).len(), 30 * 31);
    assert_eq!(squares::<With<Bilbo>>(world), [at(1, 15)]);
    assert_eq!(squares::<With<Chalice>>(world), [at(22, 15)]);
    assert_eq!(
        squares_with(world, EreborGround::Exit),
        [at(1, 14), at(1, 15), at(1, 16)]
    );
    assert_eq!(
        [EreborGround::Tunnel, EreborGround::Deepest]
            .map(|ground| squares_with(world, ground))
            .concat(),
        (2..=14).map(|row| at(row, 15)).collect::<Vec<_>>()
    );
    let hall = squares_with(world, EreborGround::Hall);
    assert_eq!(
        (hall[0], hall[hall.len() - 1], hall.len()),
        (at(15, 1), at(29, 31), 15 * 31 - 18)
    );
}

#[test]
fn the_status_says_whether_bilbo_has_the_chalice_and_he_cannot_lose_it() {
    let mut game = small("fire_chance = 0");
    assert!(game.status().contains("searching for the chalice"));
    for words in ["2 2 2 2", "6", "4", "@2,3", "c"] {
        assert!(game.play(words).status().contains("has found the chalice"));
        assert_eq!(game.find('C'), []);
    }
}

#[test]
fn directions_are_laid_out_as_on_a_number_pad() {
    let level = drawn("erebor", "...C .B.. ....", "");
    let reached = ["7", "8", "9", "4", "5", "6", "1", "2", "3"]
        .map(|word| Scenario::new(&level, 1).play(word).hero());
    assert_eq!(
        reached,
        [
            [1, 1],
            [1, 2],
            [1, 3],
            [2, 1],
            [2, 2],
            [2, 3],
            [3, 1],
            [3, 2],
            [3, 3]
        ]
    );
}

#[test]
fn a_step_or_a_pass_is_one_turn() {
    assert_eq!(small("").play("2 5 8").turn(), 3);
}

#[test]
fn a_diagonal_step_looks_only_at_its_destination() {
    assert_eq!(
        Scenario::new(&drawn("erebor", "B*C *..", ""), 1)
            .play("3")
            .board(),
        ".*C *B."
    );
}

#[test]
fn walls_and_edges_refuse_steps_and_teleports_with_different_messages() {
    let mut game = small("");
    for (word, refusal) in [
        ("1", Refusal::Wall),
        ("@6,2", Refusal::Wall),
        ("8", Refusal::Bounds),
        ("@7,1", Refusal::Bounds),
        ("@0,0", Refusal::Bounds),
    ] {
        assert_eq!(game.play(word).refusal(), Some(refusal), "{word}");
        assert_eq!((game.hero(), game.turn()), ([1, 3], 0));
    }
    assert!(Refusal::Wall.message(&super::Erebor).contains("wall"));
    assert!(
        Refusal::Bounds
            .message(&super::Erebor)
            .contains("off the board")
    );
}

#[test]
fn refusals_and_cheats_roll_no_dice() {
    let plain = erebor(4).play("@22,15 @5,15 5 5").state();
    assert_eq!(
        erebor(4)
            .play("@22,15 @5,15 4 5 6 @9,15 @99,1 @5,15 5")
            .state(),
        plain
    );
}

#[test]
fn a_step_or_teleport_into_fire_burns_bilbo() {
    for arrival in ["2", "@5,3"] {
        let mut game = Scenario::new(
            &drawn(
                "erebor",
                "**B** **!** **:** **:** ..C..",
                "fire_chance = 100",
            ),
            1,
        );
        game.play("@5,3 @4,3 5").play(arrival);
        assert_eq!(
            (game.result(), &*game.board()),
            ("fire", "**.** **.** **.** **.** FFXFF")
        );
    }
}

#[test]
fn any_exit_square_wins_with_the_chalice_and_does_nothing_without() {
    assert_eq!(small("").play("4 6 6 2 1 8").result(), "playing");
    for step in ["7", "8", "9"] {
        assert_eq!(
            small("fire_chance = 0")
                .play("@5,3 @2,3")
                .play(step)
                .result(),
            "won"
        );
    }
    assert_eq!(small("").play("@5,3 @1,2").result(), "won");
}

#[test]
fn nothing_happens_while_smaug_sleeps() {
    let mut game = small("fire_chance = 100");
    game.play("2 2 2 1 5 c 9 5");
    assert_eq!(
        (mode(&mut game), &*game.board()),
        (1, "*...* **.** **.** **B** ..C.. .*...")
    );
}

#[test]
fn taking_the_chalice_brings_the_first_breath_in_that_same_turn_on_bilbo_too() {
    let mut game = small("fire_chance = 100");
    game.play("2 2 2 2");
    assert_eq!(
        (mode(&mut game), game.turn(), game.result()),
        (2, 4, "fire")
    );
    assert_eq!(game.board(), "*...* **.** **.** **.** FFXFF F*FFF");
}

#[test]
fn after_a_teleport_to_the_chalice_the_first_breath_waits_for_the_next_turn() {
    let mut game = small("fire_chance = 100");
    game.play("@5,3");
    assert_eq!(
        (mode(&mut game), game.turn(), game.find('F')),
        (2, 0, vec![])
    );
    assert_eq!(
        (game.play("c").result(), game.turn(), game.hero()),
        ("fire", 1, [5, 3])
    );
}

#[test]
fn a_burning_square_goes_out_and_cannot_catch_again_that_turn() {
    let mut game = small("fire_chance = 100");
    game.play("@5,3 @2,3");
    let burning =
        ["5"; 4].map(|pass| squares::<With<Fireball>>(&mut game.play(pass).0.world).len());
    assert_eq!(burning, [9, 0, 9, 0]);
}

#[test]
fn each_other_hall_square_catches_one_time_in_ten_independently() {
    let mut game = erebor(7);
    let hall = squares_with(&mut game.0.world, EreborGround::Hall);
    game.play("@22,15 @5,15");
    let mut caught = 0;
    let mut could = 0;
    let mut pairs_caught = 0;
    let mut pairs = 0;
    for _ in 0..400 {
        let before = game.find('F');
        let after = game.play("5").find('F');
        let fates: Vec<_> = hall
            .iter()
            .filter(|square| !before.contains(square))
            .map(|square| after.contains(square))
            .collect();
        (caught, could) = (caught + after.len(), could + fates.len());
        pairs_caught += fates
            .chunks_exact(2)
            .filter(|pair| pair == &[true, true])
            .count();
        pairs += fates.len() / 2;
    }
    assert_chance(caught, could, 0.1);
    assert_chance(pairs_caught, pairs, 0.01);
}

#[test]
fn the_deepest_square_puts_the_hall_out_for_good_and_nothing_happens_while_he_stays() {
    let mut game = small("fire_chance = 100");
    game.play("@5,3 @3,3 5 2");
    assert!(game.said().contains("Smaug is making for the tunnel"));
    game.play("5 c 5");
    assert_eq!(
        (mode(&mut game), &*game.board()),
        (3, "*...* **.** **.** **B** ..... .*...")
    );
}

#[test]
fn the_first_turn_elsewhere_lights_the_deepest_square_and_nothing_more() {
    let mut game = small("chase = [0, 0, 100]");
    assert_eq!(game.play("@5,3 @4,3 @3,3").find('F'), []);
    assert_eq!(
        game.play("5").board(),
        "*...* **.** **B** **F** ..... .*..."
    );
}

#[test]
fn going_back_down_traps_bilbo_and_the_game_goes_on_until_he_burns() {
    let mut game = small("fire_chance = 100");
    assert!(game.play("@5,3 8 2").said().contains("trapped"));
    assert_eq!(game.play("5 5 5 5 5 5 5 5").result(), "playing");
    assert!(game.status().contains("trapped") && game.said().is_empty());
    assert_eq!(game.play("8").result(), "fire");
}

#[test]
fn tunnel_fire_keeps_burning_and_stops_below_the_exit() {
    let mut game = small("chase = [0, 100]");
    game.play("@5,3 8 2");
    let boards = ["5"; 3].map(|pass| game.play(pass).board()[..23].to_owned());
    assert_eq!(
        boards,
        [
            "*...* **.** **F** **F**",
            "*...* **F** **F** **F**",
            "*...* **F** **F** **F**"
        ]
    );
}

#[test]
fn tunnel_fire_burns_bilbo_when_it_reaches_him() {
    let mut game = small("chase = [0, 0, 100]");
    assert_eq!(
        game.play("@5,3 8 8 8").board(),
        "*...* **X** **F** **F** ..... .*..."
    );
    assert_eq!(game.result(), "fire");
}

#[test]
fn one_roll_advances_every_branch_of_a_winding_tunnel() {
    let mut game = Scenario::new(
        &drawn("erebor", ":*B*: *:*:* **!*: ..C..", "chase = [0, 100]"),
        1,
    );
    assert_eq!(game.play("@4,3 8 2 5").board(), ".*.*. *F*F* **F*. ..B..");
    assert_eq!(game.play("5").board(), "F*.*F *F*F* **F*F ..B..");
}

#[test]
fn tunnel_fire_climbs_0_1_or_2_squares_with_the_stated_chances() {
    let mut climbs = [0; 3];
    for mut game in Scenario::each_seed(&drawn("erebor", SMALL, ""), 4000) {
        climbs[game.play("@5,3 8 2 5").find('F').len() - 1] += 1;
    }
    for (hits, chance) in climbs.into_iter().zip([0.5, 0.25, 0.25]) {
        assert_chance(hits, 4000, chance);
    }
}

#[test]
fn straight_up_from_the_deepest_square_wins_as_often_as_the_reference_says() {
    let tunnel = drawn("erebor", &format!("B {} ! C", ": ".repeat(12)), "");
    let run = format!("@15,1 @14,1 {}", "8 ".repeat(13));
    let wins = Scenario::each_seed(&tunnel, 10_000)
        .filter_map(|mut game| (game.play(&run).result() == "won").then_some(()));
    assert_chance(wins.count(), 10_000, 0.538235);
}

#[test]
fn debug_messages_cover_each_step_of_a_turn() {
    let messages = small("fire_chance = 100").play("@4,3 2").debug_messages();
    let steps: Vec<_> = messages
        .iter()
        .map(|text| text.split(':').next().unwrap())
        .collect();
    assert_eq!(
        steps,
        ["movement", "collision", "fire", "collision", "win/lose"]
    );
}
