//! The chance that fire comes to a square this turn.

use bevy::prelude::*;

use crate::{
    engine::{Cells, Level, Percent, Position, is_marked},
    games::erebor::{
        entities::{Chalice, FireOdds, Gem, Hall, Smaug},
        rules::TunnelFire,
    },
};

/// Once Bilbo has safely arrived there. Foresight makes any chance a yes or a no.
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
    hall: Query<(), With<Hall>>,
    treasures: Query<&Position, Or<(With<Chalice>, With<Gem>)>>,
    cells: Res<Cells>,
    smaug: Res<Smaug>,
    odds: Res<FireOdds>,
    tunnel: TunnelFire,
) -> f64 {
    match *smaug {
        Smaug::Asleep if treasures.iter().any(|&treasure| treasure == square) => odds.hall.share(),
        Smaug::Breathing if hall.contains(cells[square]) => odds.hall.share(),
        Smaug::AtTunnel if tunnel.front().is_some() => {
            let climbs =
                odds.chase.iter().enumerate().filter(|&(climb, chance)| {
                    chance.0 > 0 && tunnel.next(climb).contains(&square)
                });
            Percent(climbs.map(|(_, chance)| chance.0).sum()).share()
        }
        _ => 0.0,
    }
}
