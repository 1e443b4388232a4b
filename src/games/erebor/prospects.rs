//! Where the tunnel's fire may climb to, and what a step of Bilbo's is sure to bring about.

use bevy::prelude::*;

use super::{
    Erebor,
    board::EreborBoard,
    entities::{Carried, Chalice, Gem},
    smaug::{FireOdds, Smaug, escapes},
    words::EreborEvent,
};
use crate::engine::{Consequence, Level, Move, Position, Prospects, Reach, hero_square, is_marked};

impl Prospects for Erebor {
    fn reaches(&self, world: &mut World) -> Vec<Reach> {
        let mut moves = tunnel_fire_reach(world);
        if world.resource::<Level>().sight() > 0 {
            moves.retain(|&square| is_marked(world, square));
        }
        let fronts = world
            .run_system_cached(fire_fronts)
            .expect("a level is on the board");
        fronts
            .into_iter()
            .map(|front| Reach::moving(front, moves.clone()))
            .collect()
    }

    fn consequences(&self, world: &mut World, played: Move) -> Vec<Consequence> {
        let square = played.destination(hero_square(world));
        world
            .run_system_cached_with(consequences, square)
            .expect("a level is on the board")
    }
}

/// The tunnel squares that the dice may set on fire next turn.
pub fn tunnel_fire_reach(world: &mut World) -> Vec<Position> {
    let reach = |smaug: Res<Smaug>, board: EreborBoard, odds: Res<FireOdds>| match *smaug {
        Smaug::AtTunnel => {
            let fire = board.tunnel_fire();
            let longest = odds.climbs().last().map_or(0, |(climb, _)| climb);
            board.caught(fire, fire.spread(longest))
        }
        Smaug::Asleep | Smaug::Breathing => Vec::new(),
    };
    world
        .run_system_cached(reach)
        .expect("a level is on the board")
}

/// The highest burning square of each branch of the tunnel.
fn fire_fronts(board: EreborBoard) -> Vec<Position> {
    let front = board.tunnel_fire().front;
    let fires = board.fires.iter().map(|(_, &square)| square);
    fires
        .filter(|&square| front.is_some() && board.terrain_at(square).height() == front)
        .collect()
}

fn consequences(
    In(square): In<Position>,
    chalice: Single<(&Position, Has<Carried>), With<Chalice>>,
    gems: Query<&Position, With<Gem>>,
    smaug: Res<Smaug>,
    board: EreborBoard,
) -> Vec<Consequence> {
    let (&chalice, is_carried) = *chalice;
    let terrain = board.terrain_at(square);
    let takes_chalice = !is_carried && chalice == square;
    let takes_gem = gems.iter().any(|&gem| gem == square);
    if escapes(is_carried, terrain) {
        return vec![Consequence::win(square)];
    }
    let woken = smaug.after_step(takes_chalice || takes_gem);
    let fire = board.tunnel_fire();
    let is_first_fire = *smaug == Smaug::AtTunnel && fire.front.is_none();
    let lit = is_first_fire
        .then(|| board.caught(fire, fire.after_turn(terrain, 0)).pop())
        .flatten();
    let lit = lit.map(|deepest| {
        Consequence::event(
            EreborEvent::TunnelLit.kind(),
            deepest,
            "The deepest square catches fire.",
        )
    });
    [
        (
            takes_chalice,
            EreborEvent::ChaliceTaken,
            "Bilbo takes the chalice.",
        ),
        (takes_gem, EreborEvent::GemTaken, "Bilbo takes the gem."),
        (
            woken != *smaug,
            EreborEvent::SmaugWakes,
            "Smaug wakes, and breathes at once.",
        ),
        (
            woken.gives_chase(is_carried, terrain),
            EreborEvent::ChaseBegins,
            "The hall's fire goes out, and Smaug makes for the tunnel.",
        ),
    ]
    .into_iter()
    .filter(|&(follows, ..)| follows)
    .map(|(_, event, words)| Consequence::event(event.kind(), square, words))
    .chain(lit)
    .collect()
}
