//! What holds under any moves, cheats included.

use proptest::prelude::*;

use crate::{
    engine::{Move, Position, Seed, StateLine},
    games::testing::{Scenario, classic, drawn, moves, raw_moves, seeded},
};

/// The state before any move and after each, checked for what holds in every game.
fn history(game: &mut Scenario, moves: &[Move]) -> Vec<StateLine> {
    let mut states = vec![game.state()];
    for &played in moves {
        game.0.play(played);
        let before = &states[states.len() - 1];
        let after = game.state();
        if before.status != "playing" || after.refused.is_some() {
            assert_eq!(
                StateLine {
                    refused: before.refused,
                    ..after.clone()
                },
                *before,
                "nothing may change"
            );
        } else {
            assert_eq!(after.turn.0, before.turn.0 + u32::from(played.takes_time()));
        }
        states.push(after);
    }
    states
}

fn glyph(state: &StateLine, square: Position) -> char {
    state.board[square.row as usize - 1].as_bytes()[square.col as usize - 1] as char
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn walls_and_exits_never_burn_and_no_hall_square_burns_twice_running(seed: u64, cramped: bool, raw_moves in raw_moves()) {
        let (level, theft) = match cramped {
            true => (drawn("erebor", "*EB** **:*. **!*. ..C.. .*...", "fire_chance = 25"), "@4,3"),
            false => (classic("erebor"), "@22,15"),
        };
        let states = history(Scenario::new(&level, seed).play(theft), &moves(&level, &raw_moves));
        for pair in states.windows(2) {
            let walked_into_fire = glyph(&pair[0], Position::new(pair[1].hero[0], pair[1].hero[1])) == 'F';
            let smaug_acted = pair[0].turn != pair[1].turn && !walked_into_fire && pair[1].status != "won";
            for (square, &place) in level.map.iter() {
                let was = glyph(&pair[0], square);
let is = glyph(&pair[1], square);
                match place {
                    '*' => assert_eq!(is, '*'),
                    'E' | 'B' => assert!(is == ' ' || is == 'B'),
                    '.' | 'C' => assert!(was != 'F' || is != 'F' || !smaug_acted),
                    _ => assert!(was != 'F' || is == 'F' || is == 'X', "tunnel fire keeps burning"),
                }
            }
        }
    }

    #[test]
    fn no_fighter_stands_on_the_vent_or_in_a_wall(seed: u64, crowded: bool, raw_moves in raw_moves()) {
        let level = match crowded {
            true => drawn("trench", "......H.*H. X.....Hv... ......H.H.. ...........", ""),
            false => classic("trench-three"),
        };
        for state in history(&mut Scenario::new(&level, seed), &moves(&level, &raw_moves)) {
            for (square, &place) in level.map.iter() {
                match place {
                    'v' => assert!("vX".contains(glyph(&state, square))),
                    '*' => assert!("*#X".contains(glyph(&state, square))),
                    _ => {}
                }
            }
        }
    }

    #[test]
    fn a_seed_gives_the_same_game_in_a_world_that_has_seen_others(seed: u64, erebor: bool, raw_moves in raw_moves()) {
        let (level, lead) = if erebor { (classic("erebor"), "@22,15") } else { (classic("trench-three"), "") };
        let moves = moves(&level, &raw_moves);
        let mut used = Scenario::new(&classic("erebor"), seed.wrapping_add(1));
        used.play("@22,15 @9,15 5 5");
        crate::engine::start(&mut used.0.world, &level, Seed(seed));
        assert_eq!(history(used.play(lead), &moves), history(Scenario::new(&level, seed).play(lead), &moves));
    }
}
