//! Where each foe may go and strike, and what a step is sure to bring about.

use bevy::prelude::*;

use super::{
    Expedition,
    entities::read_scene,
    events::{ExpeditionEvent, rising_wrath, spoils},
    journey::Journey,
    room::Room,
    scene::FoePlace,
    theme::FoeKind,
};
use crate::engine::{Consequence, Move, Position, Prospects, Reach, accepted_moves};

impl Prospects for Expedition {
    fn reaches(&self, world: &mut World) -> Vec<Reach> {
        let (scene, journey) = (read_scene(world), world.resource::<Journey>());
        let steps = accepted_moves(world)
            .into_iter()
            .filter(|played| played.takes_time());
        let steps: Vec<_> = steps.map(|played| played.destination(scene.hero)).collect();
        let reach = |foe: FoePlace, kind: &FoeKind| {
            let answers = steps
                .iter()
                .filter_map(|&hero| journey.rules().advance(foe, kind.gait, hero));
            Reach {
                strikes: in_range(&journey.room, foe.square, kind),
                ..Reach::moving(foe.square, answers.map(|place| place.square))
            }
        };
        let foes = scene.foes.iter().zip(&journey.room.foes);
        foes.filter_map(|(&foe, (_, kind))| Some(reach(foe?, kind)))
            .collect()
    }

    fn consequences(&self, world: &mut World, played: Move) -> Vec<Consequence> {
        let (before, journey) = (read_scene(world), world.resource::<Journey>());
        let (rules, square) = (journey.rules(), played.destination(before.hero));
        if !played.takes_time() {
            return Vec::new();
        }
        if journey.room.is_exit(square) {
            let words = format!("You leave this {}.", self.0.terms.room);
            return vec![match journey.is_last_room() {
                true => Consequence::win(square),
                false => {
                    Consequence::event(ExpeditionEvent::RoomCleared.kind(self.0), square, words)
                }
            }];
        }
        let mut arrived = before;
        rules.arrive(&mut arrived, square);
        let mut later = arrived;
        rules.pass_time(&mut later);
        let mut events = spoils(rules, &before, &arrived);
        events.extend(rising_wrath(&arrived, &later));
        events.dedup();
        let gain = arrived.counters.gained - before.counters.gained;
        let describe = |(event, square): (ExpeditionEvent, _)| {
            let words = if event == ExpeditionEvent::WrathRises {
                "Smaug's stray fire grows.".to_owned()
            } else if event == ExpeditionEvent::Slain {
                "You slay what is there.".to_owned()
            } else {
                format!("You gain {gain} {}.", self.0.terms.loot)
            };
            Consequence::event(event.kind(self.0), square, words)
        };
        events.into_iter().map(describe).collect()
    }
}

fn in_range(room: &Room, foe: Position, kind: &FoeKind) -> Vec<Position> {
    let squares = room.map.size().squares();
    squares
        .filter(|&square| {
            kind.chance(foe, square) > 0 && room.is_open(square) && !room.is_exit(square)
        })
        .collect()
}
