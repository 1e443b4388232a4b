//! What the player can ask for during a game.

use bevy::prelude::*;

use super::{autopilot, confirm, menus, taps};
use crate::{
    campaign::{LevelSource, NextLevel, expeditions},
    engine::{Action, Direction, Level, Move, Outcome, Position},
    history::{Aid, Run},
    window::{
        board::stage::{SquareClicked, StageOptions},
        features::{
            advice::{self, Advice},
            goals::LevelGoals,
            loading,
            records::SavedRuns,
        },
        input::Source,
        messages::reject,
        request::Request,
        session::{self, BoardSnapshot, SquareSafety, show_levels},
        state::{Menu, Playing, current, is_in},
        ui::layout::press_enter_or_tap,
    },
};

/// Wraps a request so that it is carried out only if the game isn't over.
pub fn in_play(request: impl Request) -> impl Request {
    |world| match current::<Playing>(world).map(|_| world.resource::<Run>().is_over()) {
        None => {}
        Some(true) => {
            let how = press_enter_or_tap(world.resource(), "a button below");
            reject(world, format!("This game is over. {how} to go on."));
        }
        Some(false) => request(world),
    }
}

pub fn play(played: Move) -> impl Request {
    in_play(move |world| confirm::play(world, played))
}

pub fn act(action: &'static Action) -> impl Request {
    in_play(move |world| menus::choose(world, action))
}

/// Steers the hero or the cursor, and goes on doing so while `source` is held.
pub fn steer(direction: Direction, source: Source) -> impl Request {
    in_play(move |world| {
        let snapshot = world.resource::<BoardSnapshot>();
        let action = snapshot.action(direction);
        let game = snapshot.game;
        match action {
            _ if menus::move_cursor(world, direction) => {}
            Some(action) => menus::choose(world, action),
            None => {
                let moves: Vec<_> = game.actions().iter().map(|action| action.label).collect();
                reject(
                    world,
                    format!(
                        "\"{}\" is not a move here. The moves are: {}.",
                        direction.name(),
                        moves.join(", ")
                    ),
                );
            }
        }
        autopilot::hold(world, source, direction);
    })
}

pub fn hint() -> impl Request {
    in_play(confirm::with_help("A hint", advice::show_hint))
}

pub fn undo(world: &mut World) {
    match world.get_resource::<Run>().map(Run::cursor) {
        None => {}
        Some(0) => session::undo(world),
        Some(_) => confirm::with_help("An undo", session::undo)(world),
    }
}

/// Marks the game as helped once a hint is really shown. A hint that arrives after the player has moved on
/// doesn't count.
pub fn mark_shown_hint(world: &mut World) {
    let run = world.resource::<Run>();
    let advice = world.resource::<Advice>();
    if advice.is_wanted(run) && advice.hint(run).is_some() {
        session::mark_as_aided(world, Aid::Hint);
    }
}

/// Starts or stops the solver's play. If it `is_playing` already, there is nothing to do here, because any
/// request stops the autopilot.
pub fn toggle_best_play(is_playing: bool) -> impl Request {
    in_play(move |world| {
        if is_in(world, Menu::Cheat) {
            reject(world, "Time stands still until you leave the cheat panel.");
        } else if !is_playing && advice::require_odds(world) {
            confirm::with_help("Best play", autopilot::play_best)(world);
        }
    })
}

/// Starts the next game. After a win that is the next level, if there is one. Otherwise it is this level
/// again, with a new seed.
pub fn onward(world: &mut World) {
    let next_level = world.resource::<LevelGoals>().next_level;
    let level = world.resource::<Level>();
    // The player has now seen the dice of today's expedition, so another try gets a new seed.
    let is_daily = world.resource::<Run>().daily_date().is_some();
    let ranked =
        is_daily.then(|| expeditions::last_played(level.game, world.resource::<SavedRuns>()));
    let again = Some(LevelSource::Ready(
        ranked.flatten().unwrap_or_else(|| level.clone()),
    ));
    match next_level
        .filter(|_| world.resource::<Outcome>().is_won())
        .map_or(again, NextLevel::source)
    {
        Some(source) => loading::start(world, source, None),
        None => show_levels(world, None),
    }
}

pub fn hear_click(click: On<SquareClicked>, mut commands: Commands) {
    let square = click.0;
    commands.queue(in_play(move |world| point(world, square)));
}

fn point(world: &mut World, square: Position) {
    let has_cursor = world.resource::<StageOptions>().cursor.is_some();
    // A click on what is in the sights fires, even if the ship could also ram it. A second click then does that.
    let firing = world.resource::<BoardSnapshot>().action_firing_at(square);
    if let Some(fire) = firing.filter(|_| !has_cursor) {
        return menus::choose(world, fire);
    }
    if !has_cursor
        && (world.resource::<BoardSnapshot>().is_at_camp() || taps::is_question(world, square))
    {
        return;
    }
    let snapshot = world.resource::<BoardSnapshot>();
    if has_cursor {
        menus::pick(world, square);
    } else if let Some(action) = snapshot.action_reaching(square) {
        menus::choose(world, action);
    } else if let Some(action) = snapshot
        .action(snapshot.pivot.direction_to(square))
        .filter(|_| snapshot.pivot.steps_to(square) == 1 && snapshot.does_die_strike_foes())
    {
        // The rules refuse this step, and say why.
        menus::choose(world, action);
    } else if snapshot.goals.contains(&square) && !snapshot.is_expedition() {
        autopilot::travel(world);
    } else if let Some(route) = snapshot.route(square) {
        autopilot::walk(world, route, None);
    } else {
        let why = match snapshot.safety(square) {
            _ if !snapshot.can_walk() => "is out of reach. Choose a marked square".to_owned(),
            SquareSafety::Open => "can't be reached safely".to_owned(),
            _ => format!(
                "can't be walked to, because {} is there",
                snapshot.kinds[square].name
            ),
        };
        reject(world, format!("{square} {why}."));
    }
}
