//! The chances that are shown are the chances that are played.

use proptest::prelude::*;

use super::{
    erebor::{bilbo, room},
    trench::crowded_stretch,
};
use crate::{
    engine::{Level, Move, Stage, accepted_moves},
    games::{
        expedition::{
            EREBOR, TRENCH,
            entities::RoomEvents,
            questions::preview,
            room::{PieceId, RoomEvent},
            tests::{dealt, on_foot},
        },
        testing::{Scenario, assert_chance, seeded},
    },
};

/// A shove puts the right goblin on a hot grate. Bilbo stays in the reach of the bats.
const SHOVE: &str = "wBgo>";

#[test]
fn one_roll_can_fell_a_foe_and_spare_the_hero() {
    let standing = bilbo(SHOVE, &[], &[45]).play("6").standing();
    assert_eq!((standing.felled, standing.hearts), (1, 3));
}

#[test]
fn a_foe_falls_as_often_as_its_chance_says() {
    let level = room(SHOVE, "");
    let shown = Scenario::new(&level, 0).foe_risks("6")[1];
    let felled = Scenario::each_seed(&level, 600)
        .map(|mut game| usize::from(game.play("6").standing().felled));
    assert_chance(felled.sum(), 600, f64::from(shown) / 100.0);
}

#[test]
fn a_room_s_rolls_do_not_depend_on_the_turns_spent_before_it() {
    let level = on_foot("B$>", "rules = 2");
    let second_room = |moves| {
        let mut game = Scenario::new(&level, 3);
        game.play(moves).play("a 5");
        (game.board(), game.journey().last_roll)
    };
    assert_eq!(second_room("6 6"), second_room("5 5 6 6"));
}

/// The move that puts most on foes and least on the hero, of those that keep him in the room.
fn farming_move(game: &Scenario) -> Move {
    let journey = game.journey();
    let previews = accepted_moves(&game.0.world)
        .into_iter()
        .filter_map(|played| preview(&game.0.world, played));
    let staying = previews.filter(|preview| !journey.room.is_cleared_on(preview.state.hero.square));
    let best = staying.max_by_key(|preview| {
        let on_foes: i32 = preview
            .risks_to_foes()
            .map(|(_, risk)| i32::from(risk.0))
            .sum();
        on_foes - 3 * i32::from(preview.risk_to(PieceId::HERO).0)
    });
    best.unwrap().played
}

#[test]
fn a_player_who_farms_reinforcements_for_ever_loses() {
    let [_, _, level, _] = dealt(1);
    for tools in [
        ["ring", "flask", "cloak", "sting"],
        ["mithril", "loaded-die", "flask", "tally"],
        ["gloves", "purse", "shell", "boots"],
    ] {
        for seed in 0..8 {
            let mut game = Scenario::holding(&level, seed, &tools);
            while game.0.ending().is_none() && game.turn() < 100 {
                let played = farming_move(&game);
                game.0.play(played);
            }
            assert_eq!(game.result(), "wounds", "{tools:?} {seed}");
        }
    }
}

#[test]
fn the_search_sees_the_way_out_when_the_key_is_far_from_the_stair() {
    let level = room("........... >B........k ...........", "");
    let promised = Scenario::holding(&level, 1, &[]).evaluation().chance().win;
    assert!(promised > 1.0, "{promised}");
}

/// Plays one accepted move for each of `picks`. Nobody may be hurt unless a chance was shown, and a certain hit must land.
fn check_shown_chances(
    level: &Level,
    seed: u64,
    tools: &[&str],
    picks: &[prop::sample::Index],
) -> Result<(), TestCaseError> {
    let mut game = Scenario::holding(level, seed, tools);
    for pick in picks {
        if game.0.ending().is_some() || game.standing().stage != Stage::InRoom {
            break;
        }
        let played = *pick.get(&accepted_moves(&game.0.world));
        let shown = preview(&game.0.world, played).unwrap();
        let before = game.room_state();
        game.0.play(played);
        let mut hurt = RoomEvent::pieces_hurt(&game.0.world.resource::<RoomEvents>().0);
        // A wreck can be made and destroyed in one move.
        hurt.retain(|&piece| before.square_of(piece).is_some());
        prop_assert!(hurt.iter().all(|&piece| shown.risk_to(piece).0 > 0));
        let mut certain = shown.risks.iter().filter(|(_, risk)| risk.0 == 100);
        prop_assert!(certain.all(|(piece, _)| hurt.contains(piece)));
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn in_erebor_the_chances_that_are_shown_are_those_that_are_played(
        seed: u64,
        tools in prop::sample::subsequence(Vec::from_iter(EREBOR.rules().tools.iter().map(|tool| tool.id)), 4),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..25),
    ) {
        let level = room("H._b_S.. .Bg_.... &CI~A.t. .W%OTa.> G...=..H", "");
        check_shown_chances(&level, seed, &tools, &picks)?;
    }

    #[test]
    fn in_the_trench_the_chances_that_are_shown_are_those_that_are_played(
        seed: u64,
        tools in prop::sample::subsequence(Vec::from_iter(TRENCH.rules().tools.iter().map(|tool| tool.id)), 4),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..25),
    ) {
        check_shown_chances(&crowded_stretch(), seed, &tools, &picks)?;
    }
}
