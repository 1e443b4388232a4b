//! The saves of released expeditions must still open.

use bevy::prelude::World;
use serde_json::Value;

use crate::{
    campaign,
    engine::{Level, Move, Seed},
    games,
    history::Run,
    platform::Progress,
};

/// A save's last check value covers every position before it. Each `check` here is from a save that the release wrote.
#[test]
fn the_released_expeditions_have_the_same_check_values() {
    let world = &mut World::new();
    for line in include_str!("../../../tests/program/released/expeditions.jsonl").lines() {
        let game: Value = serde_json::from_str(line).unwrap();
        let text = |key| game[key].as_str().unwrap();
        let level = match game["file"].as_str() {
            Some(file) => {
                Level::read("room".as_ref(), file.as_bytes(), &games::every_version()).unwrap()
            }
            None => {
                Progress::unwatched(|progress| campaign::named(text("level"), progress)).unwrap()
            }
        };
        let (mut run, _) = Run::begin(world, &level, Seed(text("seed").parse().unwrap()));
        for played in Move::parse_all(text("moves"), level.game).unwrap() {
            // Some of the moves are refused, and a save leaves those out.
            run.play(world, played).ok();
        }
        assert_eq!(run.checksum().to_string(), text("check"), "{line}");
    }
}
