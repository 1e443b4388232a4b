//! Tells the player when a move does a feat that he has never done before.

use bevy::prelude::*;

use super::{cues::Cue, records::SavedRuns};
use crate::{
    engine::{PlaceSet, hero_square},
    history::Run,
    look::Feedback,
    window::{
        messages::say,
        session::{TurnCause, TurnPlayed},
        state::{Screen, is_in},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<FeatsSoFar>().add_observer(
        |turn: On<TurnPlayed>, mut commands: Commands| {
            let is_move = matches!(turn.cause, TurnCause::Move(_));
            commands.queue(move |world: &mut World| announce(world, is_move));
        },
    );
}

/// The feats that the game on the board had done before its latest move.
#[derive(Resource, Default)]
struct FeatsSoFar(PlaceSet);

fn announce(world: &mut World, is_move: bool) {
    let game = world.resource::<Run>().level.game;
    let Some(expedition) = game.expedition() else {
        return;
    };
    let done = expedition.deeds(world).feats;
    let before = std::mem::replace(&mut world.resource_mut::<FeatsSoFar>().0, done);
    if !is_move
        || done == before
        || !is_in(world, Screen::Play)
        || !world.resource::<Run>().earns_deeds()
    {
        return;
    }
    let earlier = world.resource::<SavedRuns>().deeds(game, None).feats;
    for feat in done
        .without(before)
        .without(earlier)
        .pick(expedition.run_feats())
    {
        say(world, format!("A new feat, “{}”: {}", feat.name, feat.task));
        let square = hero_square(world);
        world.write_message(Cue(Feedback::sound("star"), square));
    }
}
