//! The chance that fire comes to a square this turn.

use bevy::prelude::*;

use crate::{
    engine::{Percent, is_marked},
    games::{
        Level,
        erebor::{
            Position,
            board::EreborBoard,
            entities::Treasure,
            smaug::{FireOdds, Smaug},
        },
    },
};

/// The chance of being burnt after safely arriving on `square`. Foresight makes it a yes or a no.
pub fn danger(world: &mut World, square: Position) -> f64 {
    let unseen = world
        .run_system_cached_with(by_the_dice, square)
        .expect("a level is on the board");
    if unseen == 0.0 || world.resource::<Level>().sight() == 0 {
        return unseen;
    }
    f64::from(u8::from(is_marked(world, square)))
}

fn by_the_dice(
    In(square): In<Position>,
    treasures: Query<&Position, With<Treasure>>,
    smaug: Res<Smaug>,
    odds: Res<FireOdds>,
    board: EreborBoard,
) -> f64 {
    let terrain = board.terrain_at(square);
    match smaug.after_step(treasures.iter().any(|&treasure| treasure == square)) {
        Smaug::Asleep => 0.0,
        Smaug::Breathing => terrain.risk(odds.hall.share()),
        Smaug::AtTunnel => {
            let fire = board.tunnel_fire();
            let fatal = odds
                .climbs()
                .filter(|&(climb, _)| fire.after_turn(terrain, climb).burns(terrain));
            Percent(fatal.map(|(_, chance)| chance.0).sum()).share()
        }
    }
}
