//! Where each foe may go and strike, and what a step is sure to bring about.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{
    ExpeditionGame,
    cues::ExpeditionCue,
    entities::read_state,
    journey::Journey,
    room::{Foe, RoomEnd, RoomEvent},
};
use crate::engine::{Consequence, Move, Prospects, Reach, amount_of, capitalised};

impl Prospects for ExpeditionGame {
    fn reaches(&self, world: &mut World) -> Vec<Reach> {
        let state = read_state(world);
        let rules = world.resource::<Journey>().room_rules();
        // In flight we describe only the guns, which never move.
        let steps = rules
            .legal_actions(&state)
            .filter(|action| !action.is_free && !self.rules().has_throttle());
        let answers =
            Vec::from_iter(steps.flat_map(|step| rules.preview(&state, step.into()).results));
        let reach = |foe: &Foe| {
            let mut attacker = *foe;
            // A foe that rests by turns shows the squares that it threatens when it is not resting.
            attacker.intent.is_resting &= !self.rules().foe(foe.row).rests;
            let inside = state
                .ground
                .squares_where(|ground| ground.is_open() && !ground.is_exit());
            Reach {
                strikes: inside
                    .filter(|&square| rules.room.points_from(&state.ground, &attacker, square) > 0)
                    .collect(),
                ..Reach::moving(
                    foe.square,
                    answers.iter().filter_map(|after| after.square_of(foe.id)),
                )
            }
        };
        // The board always shows each ship's course and its fire.
        let is_ship =
            |foe: &&Foe| self.rules().has_throttle() && self.rules().foe(foe.row).is_ship();
        state
            .foes
            .iter()
            .filter(|foe| !is_ship(foe))
            .map(reach)
            .collect()
    }

    fn consequences(&self, world: &mut World, played: Move) -> Vec<Consequence> {
        if !played.takes_time() {
            return Vec::new();
        }
        let journey = world.resource::<Journey>();
        let rules = journey.rules();
        let terms = &rules.terms;
        let state = read_state(world);
        let preview = journey.room_rules().preview(&state, played);
        let hero = preview.state.hero.square;
        let name = |foe: Foe| rules.foe(foe.row).kind.name;
        // A foe with a name of its own takes no article.
        let subject = |foe| match name(foe) {
            name if name.starts_with(char::is_uppercase) => name.to_owned(),
            name => format!("The {name}"),
        };
        let is_resting = |foe: Foe| {
            preview
                .state
                .foe(foe.id)
                .is_some_and(|foe| foe.intent.is_resting)
        };
        let describe = |event| {
            if event == RoomEvent::Ended(RoomEnd::Cleared) && journey.is_last_room() {
                return Some(Consequence::win(hero));
            }
            let words = match event {
                RoomEvent::Ended(RoomEnd::Cleared) => format!("You leave this {}.", terms.room),
                RoomEvent::LootTaken { gain, .. } => {
                    format!("You gain {}.", amount_of(gain, terms.loot))
                }
                RoomEvent::ShakenOff => "You leave a pursuer behind.".to_owned(),
                RoomEvent::FriendLeftBehind => "You leave your wingman behind.".to_owned(),
                RoomEvent::QuarryEscaped => "The bomber gets away.".to_owned(),
                RoomEvent::HeroCrashed => "You crash.".to_owned(),
                RoomEvent::Dived(foe) => format!("{} will dive at you.", subject(foe)),
                RoomEvent::FoeCrashed(foe) => format!("{} crashes.", subject(foe)),
                RoomEvent::FoeFell(foe)
                    if preview.certain.contains(&RoomEvent::FoeCrashed(foe)) =>
                {
                    return None;
                }
                RoomEvent::FoeFell(foe) if rules.die_strikes_foes => {
                    format!("The {} falls.", name(foe))
                }
                RoomEvent::FoeFell(_) => format!("You {} what is there.", terms.slay),
                RoomEvent::StrayFireGrew => "Stray fire grows on every square.".to_owned(),
                RoomEvent::Called(arrival) => format!(
                    "Another {} is called.",
                    rules.foe(arrival.call.row).kind.name
                ),
                RoomEvent::Woke(foe) => format!("{} wakes.", capitalised(name(foe))),
                RoomEvent::HitWall(foe) => {
                    format!("The {} crashes into what is behind it.", name(foe))
                }
                RoomEvent::Distracted(foe) if is_resting(foe) => {
                    format!("The {} drops its attack.", name(foe))
                }
                RoomEvent::Moved { .. }
                | RoomEvent::Spawned(_)
                | RoomEvent::SpeedChanged
                | RoomEvent::WentRound
                | RoomEvent::Removed(_)
                | RoomEvent::Gained(..)
                | RoomEvent::Healed
                | RoomEvent::Recharged
                | RoomEvent::Hurt { .. }
                | RoomEvent::Pushed(_)
                | RoomEvent::Distracted(_)
                | RoomEvent::GroundChanged { .. }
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
            Some(Consequence::event(cue.kind(rules), square, words))
        };
        let mut consequences = Vec::from_iter(preview.certain.iter().copied().filter_map(describe));
        let mut said = HashSet::new();
        consequences.retain(|consequence| said.insert(consequence.words.clone()));
        consequences
    }
}
