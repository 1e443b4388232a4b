//! Starts, plays and ends games in the window, and tells the rest of it what happened.

use std::io::{self, Write};

use bevy::prelude::*;

use super::{
    Screen,
    log::{Log, Tone},
    situation::Situation,
};
use crate::{
    engine::{self, Happening, Level, Move, Position, Refusal, Seed, StateLine},
    look::{Flourish, Moment},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Log>()
        .init_resource::<Menu>()
        .init_resource::<DebugSwitch>()
        .init_resource::<PrintStateLines>()
        .add_message::<Cue>();
}

/// Which of the classic menus the player is in.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Menu {
    #[default]
    Main,
    /// The main menu, with each move's key shown on the board.
    Directions,
    /// `cursor` lets keys and pads pick a square.
    Cheat { cursor: Position },
}

impl Menu {
    pub fn is_cheat(self) -> bool {
        matches!(self, Self::Cheat { .. })
    }
}

#[derive(Resource, Default)]
pub struct DebugSwitch(pub bool);

#[derive(Resource, Default)]
pub struct PrintStateLines(pub bool);

/// Asks for a sound and an effect on a square.
#[derive(Message, Clone, Copy)]
pub struct Cue(pub Moment, pub Position);

/// How much a move changed, for whatever is deciding whether to play another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stir {
    Nothing,
    /// The board changed.
    Board,
    /// The player was told something: news, a refusal or the end.
    News,
}

pub fn begin(world: &mut World, level: &Level, seed: Seed) {
    leave(world);
    let opening = engine::start(world, level, seed);
    world
        .resource_mut::<Log>()
        .say(Tone::Story, level.game.words().introduction);
    publish(world, Ok(opening));
    switch(world, Screen::Game);
}

pub fn leave(world: &mut World) {
    engine::clear(world);
    world.remove_resource::<Situation>();
    world.insert_resource(Log::default());
    world.insert_resource(Menu::Main);
    world.resource_mut::<Messages<Cue>>().clear();
    switch(world, Screen::Title);
}

/// Changes screen at once: the next key may be waiting in this same frame.
fn switch(world: &mut World, screen: Screen) {
    world.resource_mut::<NextState<Screen>>().set(screen);
    world.run_schedule(StateTransition);
}

/// The one way in which the window plays a move.
pub fn play(world: &mut World, played: Move) -> Stir {
    let Some(before) = world
        .get_resource::<Situation>()
        .filter(|now| now.ending.is_none())
    else {
        return Stir::News;
    };
    let (look, square) = (before.look, played.destination(before.hero));
    let result = engine::play(world, played);
    let moment = match (played, &result) {
        (_, Err(_)) => Moment::sound("refuse"),
        (Move::Jump(_), _) => {
            Moment::sound("jump").with(Flourish::Sparkle(Color::srgb(0.8, 0.65, 1.0)))
        }
        _ => Moment::sound(look.step_sound()),
    };
    world.write_message(Cue(moment, square));
    if played.takes_time() && result.is_ok() {
        world.insert_resource(Menu::Main);
    }
    publish(world, result)
}

fn publish(world: &mut World, result: Result<Vec<Happening>, Refusal>) -> Stir {
    print_state_line(world, result.as_ref().err().copied());
    let situation = Situation::read(world);
    let debug = world.resource::<DebugSwitch>().0;
    let mut stir = Stir::Nothing;

    if let Err(refusal) = result {
        world
            .resource_mut::<Log>()
            .say(Tone::Refusal, refusal.message(situation.game));
        stir = Stir::News;
    }
    for happening in result.unwrap_or_default() {
        match happening {
            Happening::Incident(incident, square) => {
                world.write_message(Cue(situation.look.moment(incident), square));
                stir = stir.max(Stir::Board);
                if let Some(message) = incident.message {
                    world.resource_mut::<Log>().say(Tone::Story, message);
                    stir = Stir::News;
                }
            }
            Happening::Debug(text) if debug => {
                writeln!(io::stderr(), "debug: {text}").ok();
                world.resource_mut::<Log>().say(Tone::Debug, text);
            }
            Happening::Debug(_) => {}
        }
    }
    if let Some(ending) = situation.ending {
        world.write_message(Cue(situation.look.finale(ending), situation.hero));
        world.insert_resource(Menu::Main);
        stir = Stir::News;
    }
    world.insert_resource(situation);
    stir
}

fn print_state_line(world: &mut World, refused: Option<Refusal>) {
    if !world.resource::<PrintStateLines>().0 {
        return;
    }
    if let Err(error) = writeln!(
        io::stdout(),
        "{}",
        StateLine::read(world, refused).to_json()
    ) {
        let exit = if error.kind() == io::ErrorKind::BrokenPipe {
            AppExit::Success
        } else {
            error!("a state line can't be written: {error}");
            AppExit::error()
        };
        world.write_message(exit);
    }
}
