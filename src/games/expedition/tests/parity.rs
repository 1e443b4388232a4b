//! The systems on the board and the step that the search uses must be the same rules.

use proptest::prelude::*;

use super::{dealt, on_foot, rules2::trench::crowded_stretch};
use crate::{
    engine::{Level, Rolls, Stage, accepted_moves},
    games::{
        expedition::entities::{RoomEvents, read_warnings},
        testing::{Scenario, seeded},
    },
};

/// Plays one of the accepted moves for each of `picks`, both ways. `tool_bits` says which tools the hero starts with.
fn play_both_ways(
    level: &Level,
    seed: u64,
    tool_bits: u32,
    picks: &[prop::sample::Index],
) -> Result<(), TestCaseError> {
    let tools = Scenario::new(level, seed)
        .journey()
        .rules()
        .tools
        .iter()
        .enumerate();
    let held =
        tools.filter(|&(place, tool)| tool_bits >> place & 1 == 1 && tool.purchase.is_none());
    let mut ids = Vec::from_iter(held.map(|(_, tool)| tool.id));
    let first = seed as usize % ids.len().max(1);
    ids.rotate_left(first);
    ids.truncate(4);
    let mut game = Scenario::holding(level, seed, &ids);
    for pick in picks {
        if game.0.ending().is_some() {
            break;
        }
        let played = *pick.get(&accepted_moves(&game.0.world));
        let was_in_room = game.standing().stage == Stage::InRoom;
        let mut state = game.room_state();
        game.0.play(played);
        if !was_in_room {
            continue;
        }
        let world = &game.0.world;
        let rules = game.journey().room_rules();
        let events = rules.step(
            &mut state,
            played,
            &game
                .journey()
                .dice(Rolls::new(*world.resource(), *world.resource())),
        );
        prop_assert_eq!(&events, &world.resource::<RoomEvents>().0);
        prop_assert_eq!(&state, &game.room_state());
        if rules.end_of(&state).is_none() {
            prop_assert_eq!(rules.warnings_before_move(&state), read_warnings(world));
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_systems_agree_with_the_step_in_dealt_rooms(
        game in 0..4usize,
        rank in 1..=5u8,
        seed: u64,
        tool_bits: u32,
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..90),
    ) {
        play_both_ways(&dealt(rank)[game], seed, tool_bits, &picks)?;
    }

    #[test]
    fn the_systems_agree_with_the_step_in_a_crowded_room_whose_ground_changes(
        seed: u64,
        tool_bits: u32,
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..40),
    ) {
        let level = on_foot("H._b_S.. .Bg_.... &CI~A.t. .W%OTs.> D...=..H", "rules = 2");
        play_both_ways(&level, seed, tool_bits, &picks)?;
    }

    #[test]
    fn the_systems_agree_with_the_step_in_a_crowded_stretch(
        seed: u64,
        tool_bits: u32,
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..40),
    ) {
        play_both_ways(&crowded_stretch(), seed, tool_bits, &picks)?;
    }
}
