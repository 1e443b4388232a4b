//! Where each ship may fly, and what a move of the X-wing's is sure to bring about.

use bevy::prelude::*;

use super::{
    Trench,
    airspace::Airspace,
    entities::{Hunter, TieFighter},
    kinds::TrenchEnding,
    ships::are_wrecked,
    words::TrenchEvent,
};
use crate::engine::{
    Consequence, Forecast, Move, Position, Prospects, Reach, accepted_moves, forecasts, hero_square,
};

impl Prospects for Trench {
    fn reaches(&self, world: &mut World) -> Vec<Reach> {
        let x_wing = hero_square(world);
        let flights = accepted_moves(world)
            .into_iter()
            .map(|played| played.destination(x_wing))
            .collect();
        let shown = next_moves(world);
        world
            .run_system_cached_with(reaches, (flights, shown))
            .expect("a level is on the board")
    }

    fn consequences(&self, world: &mut World, played: Move) -> Vec<Consequence> {
        let asked = (played.destination(hero_square(world)), next_moves(world));
        world
            .run_system_cached_with(consequences, asked)
            .expect("a level is on the board")
    }
}

/// The fighters' next moves, if the level shows them.
fn next_moves(world: &mut World) -> Vec<Forecast> {
    let mut shown = forecasts(world);
    shown.retain(|forecast| forecast.turns == 1);
    shown
}

fn reaches(
    In((flights, shown)): In<(Vec<Position>, Vec<Forecast>)>,
    ships: Query<(&Position, Option<&Hunter>), With<TieFighter>>,
    airspace: Airspace,
) -> Vec<Reach> {
    let reach = |(&from, hunter): (&Position, Option<&Hunter>)| match (
        hunter,
        shown.iter().find(|forecast| forecast.from == Some(from)),
    ) {
        (Some(&hunter), _) => Reach::moving(
            from,
            flights
                .iter()
                .map(|&x_wing| airspace.pursue(hunter, from, x_wing)),
        ),
        (None, Some(forecast)) => Reach::moving(from, [forecast.square]),
        (None, None) => Reach::moving(from, airspace.picks(from)),
    };
    ships.iter().sort::<&Position>().map(reach).collect()
}

fn consequences(
    In((x_wing, shown)): In<(Position, Vec<Forecast>)>,
    hunters: Query<(&Position, &Hunter)>,
    airspace: Airspace,
) -> Vec<Consequence> {
    if airspace.ground(x_wing).ending() == Some(TrenchEnding::VentReached) {
        return vec![Consequence::win(x_wing)];
    }
    let mut pursuers: Vec<_> = hunters
        .iter()
        .map(|(&from, &hunter)| (airspace.pursue(hunter, from, x_wing), hunter))
        .collect();
    pursuers.sort_unstable();
    let wreck = |together: &[(Position, Hunter)]| {
        let &(square, foremost) = together.last()?;
        let fighters = shown
            .iter()
            .filter(|forecast| forecast.square == square)
            .count();
        let (event, words) = match foremost {
            Hunter::Vader => (TrenchEvent::VaderWrecked, "Vader is wrecked."),
            Hunter::Reckless if together.len() > 1 => {
                (TrenchEvent::HunterWrecked, "Hunters wreck each other.")
            }
            Hunter::Reckless => (TrenchEvent::HunterWrecked, "A hunter is wrecked."),
        };
        are_wrecked(together.len() + fighters, airspace.ground(square))
            .then(|| Consequence::event(event.kind(), square, words))
    };
    pursuers
        .chunk_by(|a, b| a.0 == b.0)
        .filter_map(wreck)
        .collect()
}
