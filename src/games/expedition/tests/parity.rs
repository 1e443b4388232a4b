//! The systems on the board and the step that the search uses must be the same rules.

use proptest::prelude::*;

use super::{dealt, effects::lively};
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
    tool_bits: u16,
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
    let ids = Vec::from_iter(held.map(|(_, tool)| tool.id).rev().take(4));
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
            &Rolls::new(*world.resource(), *world.resource()),
        );
        prop_assert_eq!(&events, &world.resource::<RoomEvents>().0);
        prop_assert_eq!(&state, &game.room_state());
        if rules.end_of(&state).is_none() {
            prop_assert_eq!(rules.warnings(&state), read_warnings(world));
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_systems_agree_with_the_step_in_dealt_rooms(
        game in 0..2usize,
        rank in 1..=5u8,
        seed: u64,
        tool_bits: u16,
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..90),
    ) {
        play_both_ways(&dealt(rank)[game], seed, tool_bits, &picks)?;
    }

    #[test]
    fn the_systems_agree_with_the_step_when_pieces_arrive_and_are_pushed(
        seed: u64,
        tool_bits: u16,
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..40),
    ) {
        let level = lively("e...n.. .B.g.$. ..C.~o. .w..T.>");
        play_both_ways(&level, seed, tool_bits, &picks)?;
    }
}
