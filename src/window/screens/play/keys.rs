//! What keys and pad buttons mean during a game.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::{
    autopilot::{self, Autopilot},
    cheats,
    expedition::camp,
    menus::{self, FreeToClose},
    requests,
};
use crate::{
    engine::{Action, ActionRole, Game, Level, Move},
    history::Run,
    window::{
        board::stage::StageOptions,
        features::{
            advice::Advice,
            puzzles::{self, OpenPuzzle},
        },
        input::{Aim, KeyMap, Press, Source},
        request::Request,
        session::{self, BoardSnapshot, toggle_debug},
        settings::Shortcut,
        state::{Dialog, Menu, current, enter, toggle_dialog},
    },
};

pub const KEY_MAP: KeyMap = KeyMap {
    request,
    steers: |world| {
        !world.resource::<Run>().is_over() && !world.resource::<BoardSnapshot>().is_at_camp()
    },
    repeats: |shortcut| matches!(shortcut, Shortcut::Undo | Shortcut::Redo),
    ..KeyMap::NONE
};

fn request(press: &Press, world: &World) -> Option<Box<dyn Request>> {
    let game = world.resource::<Level>().game;
    let of_menu = match current(world)? {
        Menu::Main | Menu::Directions => in_main_menu(press, game, world),
        Menu::Aiming => while_aiming(press, world),
        Menu::Looking => while_looking(press),
        Menu::Cheat => in_cheat_menu(press, game, world),
    };
    of_menu.or_else(|| {
        Some(match press.shortcut {
            Some(Shortcut::Undo) => requests::undo.boxed(),
            Some(Shortcut::Redo) => session::redo.boxed(),
            Some(Shortcut::Hint) => requests::hint().boxed(),
            Some(Shortcut::BestPlay) => {
                requests::toggle_best_play(world.resource::<Autopilot>().is_solver()).boxed()
            }
            _ => requests::steer(press.direction()?, press.source).boxed(),
        })
    })
}

fn in_main_menu(press: &Press, game: &dyn Game, world: &World) -> Option<Box<dyn Request>> {
    if let Some(action) = action_of(press, game, world.resource()) {
        if let Some(request) = camp::bring_up(world) {
            return Some(request.boxed());
        }
        return Some(match action.step {
            Some(step) if game.action_steered(step) == Some(action) => {
                requests::steer(step, press.source).boxed()
            }
            _ => requests::act(action).boxed(),
        });
    }
    let is_over = world.resource::<Run>().is_over();
    let is_answered = world
        .get_resource::<OpenPuzzle>()
        .is_some_and(|open| open.verdict.is_some());
    let is_hopeless = world.resource::<Advice>().is_hopeless(world.resource());
    Some(match press.shortcut {
        _ if is_answered
            && (press.is(Key::Enter) || press.source == Source::Pad(GamepadButton::South)) =>
        {
            puzzles::next.boxed()
        }
        Some(Shortcut::Quit) => session::leave.boxed(),
        Some(Shortcut::Travel) => requests::in_play(autopilot::travel).boxed(),
        Some(Shortcut::Look) => requests::in_play(menus::look).boxed(),
        Some(Shortcut::Cheat) => requests::in_play(menus::open_cheats).boxed(),
        _ if press.letter().is_some() && press.letter() == game.words().move_key => {
            requests::in_play(|world| enter(world, Menu::Directions)).boxed()
        }
        _ if press.is(Key::Escape) => {
            Box::new(|world: &mut World| toggle_dialog(world, Dialog::Settings))
        }
        _ if press.source == Source::Pad(GamepadButton::South) => {
            match world.resource::<Aim>().0.or(game.neutral_action().step) {
                _ if is_over => return None,
                Some(direction) => requests::steer(direction, press.source).boxed(),
                None => requests::act(game.neutral_action()).boxed(),
            }
        }
        _ if press.is(Key::Enter) && (is_over || is_hopeless) => requests::onward.boxed(),
        _ => return None,
    })
}

/// The game's action for a key. If the player has bound the key to a shortcut, that wins over an
/// expedition's tools and camp choices.
fn action_of(press: &Press, game: &dyn Game, snapshot: &BoardSnapshot) -> Option<&'static Action> {
    let letter = press.letter()?;
    let keyed = game.action_with_key(letter);
    if !snapshot.is_expedition() {
        return keyed;
    }
    let keyed = keyed.filter(|action| game.role_of(action) != ActionRole::CampChoice);
    camp::action_with_key(snapshot, letter)
        .or(keyed)
        .filter(|action| action.step.is_some() || press.shortcut.is_none())
}

fn while_aiming(press: &Press, world: &World) -> Option<Box<dyn Request>> {
    if is_leaving(press) {
        return Some(Box::new(|world: &mut World| enter(world, Menu::Main)));
    }
    pick_cursor(press, world)
}

fn while_looking(press: &Press) -> Option<Box<dyn Request>> {
    match press.shortcut {
        Some(Shortcut::Look) => Some(menus::look.boxed()),
        _ if is_leaving(press) || press.is(Key::Enter) => {
            Some(Box::new(|world: &mut World| enter(world, Menu::Main)))
        }
        _ => None,
    }
}

fn in_cheat_menu(press: &Press, game: &dyn Game, world: &World) -> Option<Box<dyn Request>> {
    let keys = &game.words().cheat_keys;
    match press.letter() {
        Some(letter) if letter == keys.jump => Some(cheats::focus_field.boxed()),
        _ if world.resource::<FreeToClose>().0
            && (press.is(Key::Escape) || press.shortcut == Some(Shortcut::Cheat)) =>
        {
            Some(Box::new(|world: &mut World| enter(world, Menu::Main)))
        }
        _ if is_leaving(press) => Some(requests::play(Move::Yield).boxed()),
        Some(letter) if letter == keys.debug => Some(toggle_debug.boxed()),
        _ => pick_cursor(press, world),
    }
}

fn is_leaving(press: &Press) -> bool {
    press.is(Key::Escape) || press.letter() == Some('q') || press.shortcut == Some(Shortcut::Quit)
}

fn pick_cursor(press: &Press, world: &World) -> Option<Box<dyn Request>> {
    let cursor = world
        .resource::<StageOptions>()
        .cursor
        .filter(|_| press.is(Key::Enter))?;
    Some(requests::in_play(move |world| menus::pick(world, cursor)).boxed())
}
