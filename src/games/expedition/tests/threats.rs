//! Where foes go, and the chances that they and the ground put on the board.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{dealt, in_flight, on_foot};
use crate::{
    engine::Position,
    games::testing::{Scenario, assert_chance},
    odds::dangers,
};

#[test]
fn threats_on_one_square_add_up() {
    let game = Scenario::new(&on_foot("B.~C=~g..>", ""), 1);
    assert_eq!(game.chances(1), [0, 0, 10, 5, 10, 25, 50, 15, 0, 0]);
}

#[test]
fn a_fire_pit_flares_every_other_turn() {
    let mut game = Scenario::new(&on_foot("B..o..>", ""), 1);
    assert_eq!(game.chances(1), [0, 10, 30, 60, 30, 10, 0]);
    assert_eq!(game.play("5").chances(1), [0, 0, 0, 60, 0, 0, 0]);
}

#[test]
fn a_fire_pit_s_outer_ring_has_no_corners() {
    let game = Scenario::new(&on_foot("B..o..> ....... .......", ""), 1);
    assert_eq!(game.chances(3), [0, 0, 10, 10, 10, 0, 0]);
}

#[test]
fn a_resting_fire_pit_shows_where_it_will_flare() {
    let mut game = Scenario::new(&on_foot("B..o..>", ""), 1);
    assert_eq!(game.view().marks.next_flares, []);
    assert_eq!(
        game.play("5").view().marks.next_flares,
        [2, 3, 5, 6].map(|col| Position::new(1, col))
    );
}

#[test]
fn a_tower_threatens_its_column() {
    let game = Scenario::new(&in_flight("X.T.. ..... .....", ""), 1);
    assert_eq!([1, 2, 3].map(|row| game.chances(row)[2]), [90, 25, 10]);
}

#[test]
fn a_fighter_s_fire_moves_with_it() {
    let mut game = Scenario::new(&in_flight("X....... ......H.", ""), 1);
    assert_eq!(game.chances(2), [0, 0, 0, 0, 20, 30, 60, 0]);
    assert_eq!(game.play("v").chances(2), [0, 0, 0, 20, 30, 60, 0, 0]);
}

#[test]
fn a_goblin_turns_back_at_the_end_of_its_column() {
    let mut game = Scenario::new(&on_foot("B..g ...>", ""), 1);
    assert_eq!(game.play("5").board(), "B..g ...>");
    let mut game = Scenario::new(&on_foot("B..g> .....", ""), 1);
    assert_eq!(game.play("5").board(), "B...> ...g.");
    assert_eq!(game.play("5").board(), "B..g> .....");
}

#[test]
fn bats_follow_the_hero_without_diagonal_steps() {
    let mut game = Scenario::new(&on_foot("B.... ...w>", ""), 1);
    assert_eq!(game.play("5").board(), "B.... ..w.>");
}

#[test]
fn each_ship_keeps_to_its_own_kind_of_course() {
    let mut game = Scenario::new(&in_flight("pX....... ......... .......hH", ""), 1);
    assert_eq!(game.play("f").board(), ".pX.....> .......h> .......H>");
}

#[test]
fn aimed_fire_takes_each_of_its_six_lines_as_often() {
    let level = on_foot("e.... ..... ..B.. ..... ....>", "");
    let rows = Scenario::each_seed(&level, 600).map(|game| game.chances(2));
    assert_chance(
        rows.filter(|row| row[..] == [25; 5]).count(),
        600,
        1.0 / 6.0,
    );
}

#[test]
fn stray_fire_starts_after_sixteen_turns() {
    let mut game = Scenario::new(&on_foot("B.$>", ""), 1);
    assert_eq!(game.play(&"5".repeat(15)).chances(1), [0; 4]);
    assert_eq!(game.play("5").chances(1), [5, 5, 5, 0]);
}

#[test]
fn a_theft_brings_stray_fire_two_turns_closer() {
    let mut game = Scenario::new(&on_foot("B$.>", ""), 1);
    assert_eq!(
        game.play("6").view().wrath.unwrap().in_words(),
        "Wrath 3. Smaug wakes in 13 turns."
    );
}

/// Plays at random, and gives the danger that was shown for each move and whether the hero was then hurt.
fn random_gambles() -> Vec<(f64, bool)> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut gambles = Vec::new();
    for (seed, level) in (0..160).zip(dealt(3).into_iter().cycle()) {
        let mut game = Scenario::new(&level, seed);
        while game.0.ending().is_none() {
            let hero = game.room_state().hero;
            let mut moves = dangers(&mut game.0.world);
            moves.retain(|(played, _)| {
                played.word() != "g"
                    && played.destination(hero.heading_for()).col >= hero.square.col
            });
            let &(played, danger) = moves.choose(&mut dice).unwrap();
            game.0.play(played);
            gambles.push((danger, game.standing().hearts < hero.hearts.0));
        }
    }
    gambles
}

#[test]
fn no_hit_comes_unshown() {
    let mut hits = random_gambles()
        .into_iter()
        .filter(|&(_, is_hurt)| is_hurt)
        .peekable();
    assert!(hits.peek().is_some());
    assert!(hits.all(|(danger, _)| danger > 0.0));
}

#[test]
fn hits_are_as_many_as_the_dangers_say() {
    let gambles = random_gambles();
    let surprise: f64 = gambles
        .iter()
        .map(|&(danger, is_hurt)| f64::from(is_hurt) - danger)
        .sum();
    let variance: f64 = gambles
        .iter()
        .map(|(danger, _)| danger * (1.0 - danger))
        .sum();
    assert!(
        variance > 100.0,
        "too few risks were run to tell: {variance}"
    );
    assert!(
        surprise.abs() < 4.0 * variance.sqrt(),
        "{surprise} more hits than were due"
    );
}
