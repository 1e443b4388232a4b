//! A step onto certain death takes a second press.

use bevy::prelude::*;

use crate::{
    engine::{Action, Position},
    look::Feedback,
    window::{
        features::{cues::Cue, saving::PrintStateLines},
        messages::reject,
        session::{BoardSnapshot, TurnPlayed},
        settings::Settings,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<FatalStep>()
        .add_observer(|_: On<TurnPlayed>, mut fatal: ResMut<FatalStep>| fatal.0 = None);
}

/// The square that the player has once asked to step onto, and would lose on.
#[derive(Resource, Default)]
pub struct FatalStep(pub Option<Position>);

/// Says whether an action may be taken now and, if it may not, asks for it again.
pub fn is_confirmed(world: &mut World, action: &Action) -> bool {
    let snapshot = world.resource::<BoardSnapshot>();
    let square = snapshot.hero + action.direction();
    // Whoever reads the state lines expects one for each key.
    let is_asked =
        world.resource::<Settings>().confirm_deadly && !world.resource::<PrintStateLines>().0;
    if !is_asked
        || !snapshot.is_needlessly_fatal(action)
        || world.resource_mut::<FatalStep>().0.replace(square) == Some(square)
    {
        return true;
    }
    reject(
        world,
        "That move loses for certain. Make it again if you mean it.",
    );
    world.write_message(Cue(Feedback::sound("refuse"), square));
    false
}
