//! Foresight, the search and the estimates each look into the future. Here they meet the real one.

use std::{collections::HashSet, num::NonZero};

use proptest::prelude::*;

use crate::{
    engine::{Headless, Level, Move, Seed, Turn, forecasts, hero_square},
    games::testing::{Scenario, drawn, seeded},
    odds::{Bot, Simulation, dangers, solve},
    platform::Progress,
};

/// A small level of either game, with any of its devices.
fn small_level(foresight: std::ops::Range<u8>) -> impl Strategy<Value = Level> {
    let squares = |glyphs: &'static str, count| {
        prop::collection::vec(
            prop::sample::select(glyphs.chars().collect::<Vec<_>>()),
            count,
        )
    };
    let rows = |squares: &[char], width| -> Vec<String> {
        squares.chunks(width).map(String::from_iter).collect()
    };
    let erebor = (squares(".......*~$", 12), 10..45u8, foresight.clone()).prop_map(
        move |(mut hall, fire, foresight)| {
            hall[11] = 'C';
            let keys = format!(
                "fire_chance = {fire}\nchase = [40, 30, 30]\nforesight = {foresight}\nfeat = 'gems'"
            );
            drawn(
                "erebor",
                &format!("B::* ***: *!:* {}", rows(&hall, 4).join(" ")),
                &keys,
            )
        },
    );
    let trench = (
        squares("............................TTTT*HHHhD", 45),
        foresight,
    )
        .prop_map(move |(mut map, foresight)| {
            (0..45)
                .filter(|index| index % 9 < 3)
                .for_each(|index| map[index] = '.');
            (map[18], map[25]) = ('X', 'v');
            drawn(
                "trench",
                &rows(&map, 9).join(" "),
                &format!("foresight = {foresight}\nfeat = 'wreck'"),
            )
        });
    prop_oneof![erebor, trench]
}

fn after(level: &Level, seed: u64, moves: &[Move]) -> Headless {
    let mut game = Scenario::new(level, seed).0;
    moves.iter().for_each(|&played| game.play(played));
    game
}

/// Tries every move on the real rules, a turn at a time.
fn fewest_turns(level: &Level, seed: u64, most: u32) -> Option<Turn> {
    let mut games = vec![Vec::new()];
    let mut table = Scenario::new(level, seed).0;
    for turn in 1..=most {
        let mut seen = HashSet::new();
        for moves in std::mem::take(&mut games) {
            for action in level.game.actions() {
                let moves = [&moves[..], &[Move::from(action)]].concat();
                crate::engine::start(&mut table.world, level, Seed(seed));
                moves.iter().for_each(|&played| table.play(played));
                let state = table.state();
                match state.status {
                    "won" => return Some(Turn(turn)),
                    "playing" if state.refused.is_none() && seen.insert(state.to_json()) => {
                        games.push(moves)
                    }
                    _ => {}
                }
            }
        }
    }
    None
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    #[test]
    fn a_move_loses_just_when_foresight_says_so(level in small_level(1..3), seed: u64) {
        let solver = solve(&level, &Progress::default()).unwrap().unwrap();
let mut moves = Vec::new();
        let mut game = after(&level, seed, &[]);
        while game.ending().is_none() && moves.len() < 16 {
            for (played, danger) in dangers(&mut game.world) { let moves = [&moves[..], &[played]].concat();
                assert_eq!(danger, f64::from(after(&level, seed, &moves).state().status == "lost"));
            }
            moves.push(solver.best(&mut game.world, &Progress::default()).unwrap());
            game.play(moves[moves.len() - 1]);
        }
    }

    #[test]
    fn par_is_the_fewest_turns_that_win_on_the_real_rules(level in small_level(0..1), seed: u64) {
        const MOST: u32 = 8;
        let level = if level.game.id() == "erebor" { with_a_short_way_in(&level) } else { level };
        assert_eq!(level.par_now(Seed(seed)).filter(|par| par.0 <= MOST), fewest_turns(&level, seed, MOST));
    }

    #[test]
    fn a_way_that_the_search_finds_wins_and_does_the_feat(level in small_level(0..1), seed: u64) {
        if let Some(steps) = level.winning_moves(Seed(seed), level.feat) {
            let mut game = after(&level, seed, &steps);
            assert!(level.feat.unwrap().is_done(&mut game.world, || None));
        }
    }
}

/// A short way in puts a win within reach of trying every move.
fn with_a_short_way_in(level: &Level) -> Level {
    let hall: Vec<String> = level
        .map
        .rows()
        .skip(4)
        .map(|row| row.iter().collect())
        .collect();
    drawn(
        "erebor",
        &format!("*B!* {}", hall.join(" ")),
        "fire_chance = 40",
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, ..seeded() })]

    #[test]
    fn the_best_player_wins_as_often_as_the_odds_say(level in small_level(0..3)) {
        let games = 200;
let progress = &Progress::default();
        let odds = solve(&level, progress).unwrap().unwrap().opening();
        let simulation = Simulation::new(&level, Bot::Best, progress).unwrap();
        let won = simulation.totals(Seed(1), games, NonZero::<usize>::MIN, progress).unwrap().wins as f64 / games as f64;
        let slack = 4.0 * (odds.win * (1.0 - odds.win) / games as f64).sqrt() + (odds.win - odds.low) + 1e-6;
        assert!((won - odds.win).abs() <= slack, "{won} against {odds:?}");
    }
}

#[test]
fn what_is_marked_two_turns_off_is_marked_one_turn_off_after_a_move_and_then_arrives() {
    let hall = drawn(
        "erebor",
        "B~..... .C.....",
        "fire_chance = 30\nforesight = 2",
    );
    let tunnel = drawn("erebor", "B:::::::::!C", "fire_chance = 0\nforesight = 2");
    let trench = drawn(
        "trench",
        "X......H...... .........H..v. .......H...... .........H....",
        "foresight = 2",
    );
    let mut arrivals = 0;
    for (level, lead, wait, glyphs) in [
        (&hall, "@2,2 @1,2", "5", "F"),
        (&tunnel, "@1,12 @1,11 @1,2", "5", "F"),
        (&trench, "", "c", "H#"),
    ] {
        for mut game in Scenario::each_seed(level, 20) {
            let marked = |game: &mut Scenario, turns| -> Vec<_> {
                forecasts(&mut game.0.world)
                    .iter()
                    .filter(|forecast| forecast.turns == turns)
                    .map(|forecast| forecast.square)
                    .collect()
            };
            let first = marked(game.play(lead), 1);
            let second = marked(&mut game, 2);
            assert_eq!(marked(game.play(wait), 1), second);
            let there: Vec<_> = glyphs.chars().flat_map(|glyph| game.find(glyph)).collect();
            assert!(first.iter().all(|square| there.contains(square)));
            assert!(game.find('F').iter().all(|square| first.contains(square)));
            assert!(!there.contains(&hero_square(&game.0.world)));
            arrivals += first.len();
        }
    }
    assert!(arrivals > 100);
}

#[test]
fn the_odds_use_the_turns_that_are_shown_and_no_others() {
    let hall = drawn("erebor", "B....C", "fire_chance = 30\nforesight = 1");
    let trench = drawn(
        "trench",
        "X...H...v. .......... ..........",
        "foresight = 1",
    );
    for (level, lead) in [(hall, "@1,6"), (trench, "")] {
        let progress = &Progress::default();
        let mut judged = Vec::new();
        let solver = solve(&level, progress).unwrap().unwrap();
        let mut twins = 0;
        for mut game in Scenario::each_seed(&level, 24) {
            let shown = game.play(lead).state();
            let evaluation = solver.judge(&mut game.0.world, progress).unwrap();
            if let Some((_, same)) = judged.iter().find(|(seen, _)| *seen == shown) {
                assert_eq!(*same, evaluation);
                twins += 1;
            }
            judged.push((shown, evaluation));
        }
        assert!(twins > 0 && judged.iter().any(|(_, other)| *other != judged[0].1));
    }
}
