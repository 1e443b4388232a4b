//! The classic menus, and the cursor that some of them move about the board.

use bevy::prelude::*;

use super::confirm;
use crate::{
    engine::{Action, BoardMap, Direction, Layer, Level, Move, Position, hero_square},
    games::BuiltIn,
    history::Run,
    window::{
        board::stage::StageOptions,
        messages::reject,
        session::{BoardSnapshot, TurnCause, TurnPlayed},
        state::{Menu, Playing, enter, is_in},
    },
};

pub fn plugin(app: &mut App) {
    let put_cursor_away = |mut options: ResMut<StageOptions>| options.cursor = None;
    app.init_resource::<FreeToClose>()
        .add_observer(return_to_main.run_if(in_state(Playing)))
        .add_systems(OnExit(Menu::Cheat), put_cursor_away)
        .add_systems(OnExit(Menu::Aiming), put_cursor_away)
        .add_systems(OnExit(Menu::Looking), put_cursor_away);
}

/// The action that the player is aiming, while in [`Menu::Aiming`].
#[derive(Resource)]
pub struct AimedAction(pub &'static Action);

/// Whether the player can close the cheat panel without using a turn. In the classic games it costs a turn.
#[derive(Resource, Default)]
pub struct FreeToClose(pub bool);

pub fn open_cheats(world: &mut World) {
    world.insert_resource(FreeToClose(!BuiltIn::is_classic(world.resource())));
    open_with_cursor(world, Menu::Cheat);
}

/// Opens a menu in which the player picks a square with a cursor. The cursor starts on the hero.
fn open_with_cursor(world: &mut World, menu: Menu) {
    enter(world, menu);
    world.resource_mut::<StageOptions>().cursor = Some(hero_square(world));
}

/// Moves the cursor to the nearest threat or goal. If the cursor is already shown, it moves to the next one
/// further away.
pub fn look(world: &mut World) {
    let snapshot = world.resource::<BoardSnapshot>();
    let cursor = world.resource::<StageOptions>().cursor;
    let threats = snapshot
        .kinds
        .iter()
        .filter(|(_, kind)| kind.layer == Layer::Threat)
        .map(|(square, _)| square);
    let order = |square: Position| (square.steps_to(snapshot.hero), square);
    let mut stops: Vec<_> = threats
        .chain(snapshot.goal.map(|(square, _)| square))
        .collect();
    stops.sort_by_key(|&square| order(square));
    let next = stops
        .iter()
        .find(|&&square| cursor.is_none_or(|cursor| order(square) > order(cursor)));
    let next = next.copied().unwrap_or(snapshot.hero);
    enter(world, Menu::Looking);
    world.resource_mut::<StageOptions>().cursor = Some(next);
}

/// Takes an action or, if it needs a target, asks for one.
pub fn choose(world: &mut World, action: &'static Action) {
    match world.resource::<Level>().game.forbids(world, action) {
        _ if action.range.is_none() => confirm::play(world, action.into()),
        Some(reason) => reject(world, reason),
        None => {
            world.insert_resource(AimedAction(action));
            open_with_cursor(world, Menu::Aiming);
        }
    }
}

/// Picks a square in a menu that has a cursor. Depending on the menu, the hero jumps there as a cheat, the
/// aimed action targets it, or the player only looks at it.
pub fn pick(world: &mut World, square: Position) {
    world.resource_mut::<StageOptions>().cursor = Some(square);
    if is_in(world, Menu::Looking) {
        return;
    }
    let played = match is_in(world, Menu::Aiming) {
        true => Move::Act(world.resource::<AimedAction>().0, Some(square)),
        false => Move::Jump(square),
    };
    confirm::play(world, played);
}

/// Moves the cursor, and says whether there is one.
pub fn move_cursor(world: &mut World, direction: Direction) -> bool {
    let size = world.resource::<BoardMap>().size();
    let cursor = &mut world.resource_mut::<StageOptions>().into_inner().cursor;
    if let Some(moved) = cursor
        .map(|cursor| cursor + direction)
        .filter(|&moved| size.contains(moved))
    {
        *cursor = Some(moved);
    }
    cursor.is_some()
}

fn return_to_main(
    turn: On<TurnPlayed>,
    run: Res<Run>,
    snapshot: Res<BoardSnapshot>,
    mut free: ResMut<FreeToClose>,
    mut options: ResMut<StageOptions>,
    mut commands: Commands,
) {
    // Put the cursor back on the hero after a turn. The view follows the cursor, so it could otherwise lose
    // sight of him.
    if turn.refusal().is_none() {
        options.cursor = options.cursor.and(Some(snapshot.hero));
    }
    free.0 &= !matches!(turn.cause, TurnCause::Move(_));
    let is_done = match turn.cause {
        TurnCause::Opening => true,
        TurnCause::Move(played) => !matches!(played, Move::Jump(_)) || run.is_over(),
        TurnCause::Refused(..) | TurnCause::Undo | TurnCause::Seek => false,
    };
    if is_done {
        commands.queue(|world: &mut World| enter(world, Menu::Main));
    }
}
