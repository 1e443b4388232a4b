//! What the title screen offers, in the order of its number keys.

use bevy::prelude::World;

use crate::{
    campaign::{Schooling, expeditions},
    engine::{Game, Level},
    games,
    window::{
        features::{
            loading::choose_level,
            records::{SavedRuns, once_known},
        },
        request::Request,
        session::show_levels,
    },
};

/// The games that have a poster.
pub fn featured() -> Vec<&'static dyn Game> {
    games::all()
        .into_iter()
        .filter(|&game| games::look(game).poster().is_some())
        .collect()
}

pub fn classics() -> impl Iterator<Item = &'static Level> {
    let classics = games::BUILT_IN.iter().filter(|built_in| built_in.classic);
    classics
        .map(|built_in| &built_in.level)
        .filter(|level| games::look(level.game).poster().is_some())
}

pub fn campaign(game: &'static dyn Game) -> impl Request {
    move |world| show_levels(world, Some(game))
}

/// The request that starts an expedition at the rank that was played last. A newcomer gets the lessons first.
pub fn expedition(classic: &'static dyn Game) -> impl Request {
    once_known(move |world: &mut World| {
        let games = world.resource::<SavedRuns>();
        let Some(game) = expeditions::set_in(classic) else {
            return;
        };
        let lesson = Schooling::of(game).and_then(|schooling| schooling.lesson_due(games));
        let lesson = lesson.map(|lesson| lesson.level.clone());
        if let Some(level) = lesson.or_else(|| expeditions::last_played(game, games)) {
            choose_level(&level)(world);
        }
    })
}
