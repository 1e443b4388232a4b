//! Where each foe may go and strike, and what a step is sure to bring about.

use bevy::prelude::*;

use super::{
    ExpeditionGame,
    cues::ExpeditionCue,
    entities::read_state,
    journey::Journey,
    room::{AssumedDice, Foe, RoomEnd, RoomEvent},
};
use crate::engine::{Consequence, Move, Prospects, Reach};

impl Prospects for ExpeditionGame {
    fn reaches(&self, world: &mut World) -> Vec<Reach> {
        let state = read_state(world);
        let rules = world.resource::<Journey>().room_rules();
        let room = rules.room;
        let steps = rules.legal_actions(&state).filter(|action| !action.is_free);
        let hero_squares =
            Vec::from_iter(steps.map(|action| state.hero.square + action.direction()));
        let reach = |foe: &Foe| {
            let answers = hero_squares
                .iter()
                .filter_map(|&hero| room.advance(*foe, hero));
            let row = room.rules.foe(foe.row);
            let inside = room
                .map
                .size()
                .squares()
                .filter(|&square| room.is_inside(square));
            Reach {
                strikes: inside
                    .filter(|&square| row.threat(foe.square, square) > 0)
                    .collect(),
                ..Reach::moving(foe.square, answers.map(|moved| moved.square))
            }
        };
        state.foes.iter().map(reach).collect()
    }

    /// Plays the move on a copy of the room, with a roll that strikes nothing.
    fn consequences(&self, world: &mut World, played: Move) -> Vec<Consequence> {
        if !played.takes_time() {
            return Vec::new();
        }
        let journey = world.resource::<Journey>();
        let terms = &journey.rules().terms;
        let mut state = read_state(world);
        let hero = played.destination(state.hero.square);
        state.omens.known_roll = None;
        let events = journey
            .room_rules()
            .step(&mut state, played, &AssumedDice::KIND);
        let describe = |event| {
            if event == RoomEvent::Ended(RoomEnd::Cleared) && journey.is_last_room() {
                return Some(Consequence::win(hero));
            }
            let words = match event {
                RoomEvent::Ended(RoomEnd::Cleared) => format!("You leave this {}.", terms.room),
                RoomEvent::LootTaken { gain, .. } => format!("You gain {gain} {}.", terms.loot),
                RoomEvent::FoeFell(_) => format!("You {} what is there.", terms.slay),
                RoomEvent::StrayFireGrew => "Stray fire grows on every square.".to_owned(),
                RoomEvent::Spawned(_) => "Another foe arrives.".to_owned(),
                RoomEvent::Moved { .. }
                | RoomEvent::Removed(_)
                | RoomEvent::Hurt { .. }
                | RoomEvent::Pushed(_)
                | RoomEvent::Rolled { .. }
                | RoomEvent::FireFell(_)
                | RoomEvent::Shielded
                | RoomEvent::RollShown
                | RoomEvent::Reached
                | RoomEvent::Shot
                | RoomEvent::Missed
                | RoomEvent::Ended(RoomEnd::Fallen) => return None,
            };
            let (cue, square) = ExpeditionCue::of(event, journey, hero)?;
            Some(Consequence::event(cue.kind(journey.rules()), square, words))
        };
        let mut consequences = Vec::from_iter(events.into_iter().filter_map(describe));
        consequences.dedup_by(|later, earlier| later.words == earlier.words);
        consequences
    }
}
