//! What a press means, given what is on the screen.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Modifiers};

use super::{Aim, Focus, PanelInput, Press, Rebinding, Source};
use crate::{
    engine::{Direction, Move},
    games,
    window::{
        archive::FileCommand,
        board::Zoom,
        editor::{
            Edit, {self},
        },
        intent::{Dialog, Intent},
        save_worker::SavedRuns,
        session::{Menu, Trial},
        settings::{KeyName, Settings, Shortcut},
        snapshot::BoardSnapshot,
        viewer::{Control, Viewer},
    },
};

pub enum Meaning {
    Nothing,
    Intent(Intent),
    /// For the panels, as this key.
    Panels(Option<(Key, Modifiers)>),
    /// Moves the focus to the cheat panel's text field.
    TypeSquare,
    /// Ends the wait for a key to bind.
    Bind(Option<(Shortcut, KeyName)>),
}

pub fn of(press: &Press, world: &World) -> Meaning {
    let panels = world.resource::<PanelInput>();
    let key = press.key.map(|(key, _)| key);
    if let Rebinding::Waiting(shortcut) = panels.rebinding {
        return match press.repeat {
            true => Meaning::Nothing,
            false => Meaning::Bind(
                press
                    .name
                    .clone()
                    .filter(|_| key != Some(Key::Escape))
                    .map(|name| (shortcut, name)),
            ),
        };
    }
    let bound = press
        .name
        .as_ref()
        .and_then(|name| world.resource::<Settings>().keys.shortcut(name));
    let shortcut = press.shortcut.or(bound);
    let is_editing = editor::is_shown(world);
    let passes_text_fields = is_editing
        && press.text.is_none()
        && matches!(
            shortcut,
            Some(Shortcut::Editor | Shortcut::Reload | Shortcut::Save)
        );
    if let Some(meaning) = for_panels(press, world).filter(|_| !passes_text_fields) {
        return meaning;
    }
    // The game times the repeats of moves itself, so that they can't queue up.
    let repeats = matches!(shortcut, Some(Shortcut::Undo | Shortcut::Redo))
        || (is_editing && matches!(shortcut, Some(Shortcut::Steer(_))));
    if press.repeat && !repeats {
        return Meaning::Nothing;
    }

    let dialog = *world.resource::<Dialog>();
    let intent = match world.get_resource::<BoardSnapshot>() {
        _ if dialog != Dialog::None
            && (key == Some(Key::Escape) || shortcut == Some(Shortcut::Quit)) =>
        {
            Some(Intent::CloseDialog)
        }
        _ if dialog != Dialog::None => {
            return shortcut
                .and_then(anywhere)
                .map_or(Meaning::Nothing, Meaning::Intent);
        }
        _ if shortcut == Some(Shortcut::Editor) => Some(Intent::ToggleEditor),
        _ if shortcut == Some(Shortcut::Reload) => {
            Some(match is_editing || world.contains_resource::<Trial>() {
                true => Intent::Edit(Edit::Reload),
                false => Intent::Archive(FileCommand::Reload),
            })
        }
        None if is_editing => in_editor(press, shortcut),
        None => on_title(press, shortcut, world.resource()),
        Some(_) if world.contains_resource::<Viewer>() => in_viewer(press, shortcut),
        Some(snapshot) => match *world.resource::<Menu>() {
            Menu::Cheat { .. } if letter(press) == Some(snapshot.game.words().cheat_keys.jump) => {
                return Meaning::TypeSquare;
            }
            Menu::Cheat { cursor } => in_cheat_menu(press, shortcut, snapshot, Move::Jump(cursor)),
            _ => in_game(press, shortcut, snapshot, *world.resource()),
        },
    };
    let unknown = || {
        Some(Intent::Reject(format!(
            "{} does nothing here.",
            press.name.as_ref()?
        )))
    };
    intent
        .or_else(|| shortcut.and_then(anywhere))
        .or_else(unknown)
        .map_or(Meaning::Nothing, Meaning::Intent)
}

fn for_panels(press: &Press, world: &World) -> Option<Meaning> {
    let focus = world.resource::<PanelInput>().focus;
    let dialog_open = *world.resource::<Dialog>() != Dialog::None;
    let on_pad = !matches!(press.source, Source::Key(_));
    let playing = !dialog_open
        && world
            .get_resource::<BoardSnapshot>()
            .map_or(editor::is_shown(world), |now| {
                now.ending.is_none() || world.contains_resource::<Viewer>()
            });
    let focused = focus != Focus::Nothing;

    let key = match press.key.map(|(key, _)| key) {
        // The file dialog has keys of its own.
        _ if *world.resource::<Dialog>() == Dialog::File => press.key,
        Some(Key::Escape) if dialog_open => return None,
        _ if focus == Focus::TextField => press.key,
        Some(Key::Tab) => press.key,
        Some(Key::Enter | Key::Space) if focused && !press.repeat => press.key,
        Some(Key::Escape) if focused => press.key,
        Some(Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight) => match focused {
            // In play the arrow keys always steer. A pad has no other way to go from button to button.
            true if !playing || on_pad => press.key,
            false if !playing => Some((Key::Tab, Modifiers::NONE)),
            _ => return None,
        },
        _ => return None,
    };
    Some(Meaning::Panels(key))
}

fn anywhere(shortcut: Shortcut) -> Option<Intent> {
    match shortcut {
        Shortcut::Help => Some(Intent::Toggle(Dialog::Help)),
        Shortcut::Settings => Some(Intent::Toggle(Dialog::Settings)),
        Shortcut::Seed => Some(Intent::Toggle(Dialog::Seed)),
        Shortcut::Games => Some(Intent::Toggle(Dialog::Games)),
        Shortcut::Levels => Some(Intent::ToggleLevels),
        Shortcut::Fullscreen => Some(Intent::ToggleFullscreen),
        Shortcut::Mute => Some(Intent::ToggleMute),
        _ => None,
    }
}

fn on_title(press: &Press, shortcut: Option<Shortcut>, games: &SavedRuns) -> Option<Intent> {
    let number = match letter(press) {
        _ if shortcut == Some(Shortcut::Quit) => return Some(Intent::Quit),
        _ if is(press, Key::Enter) && !games.unfinished.is_empty() => {
            return Some(Intent::Archive(FileCommand::Resume(None)));
        }
        _ if is(press, Key::Enter) => 1,
        letter => letter?.to_digit(10)? as usize,
    };
    let classics = games::BUILT_IN.iter().filter(|built_in| built_in.classic);
    let classics = classics.map(|built_in| Intent::Deal(built_in.level.clone()));
    let campaigns = (0..games::all().len()).map(|game| Intent::Toggle(Dialog::Levels(game)));
    classics.chain(campaigns).nth(number.checked_sub(1)?)
}

fn in_editor(press: &Press, shortcut: Option<Shortcut>) -> Option<Intent> {
    let brush = letter(press).and_then(|letter| letter.to_digit(10)?.checked_sub(1));
    let edit = match (shortcut, brush) {
        (Some(Shortcut::Quit), _) => return Some(Intent::Quit),
        (_, Some(brush)) => Edit::Brush(brush as usize),
        _ if is(press, Key::Enter) => Edit::Steer(Direction::Stay),
        (Some(Shortcut::Steer(direction)), _) => Edit::Steer(direction),
        (Some(Shortcut::Undo), _) => Edit::Undo,
        (Some(Shortcut::Redo), _) => Edit::Redo,
        (Some(Shortcut::Save), _) => Edit::Save,
        (Some(Shortcut::ZoomIn | Shortcut::ZoomOut | Shortcut::ZoomFit), _) => {
            return on_board(press, shortcut);
        }
        _ => return None,
    };
    Some(Intent::Edit(edit))
}

fn in_viewer(press: &Press, shortcut: Option<Shortcut>) -> Option<Intent> {
    let control = match shortcut {
        Some(Shortcut::Quit) => return Some(Intent::Quit),
        _ if is(press, Key::Escape) => return Some(Intent::Quit),
        _ if press.source == Source::Pad(GamepadButton::South) => Control::PlayOrPause,
        _ if is(press, Key::Enter) => Control::TakeOver,
        Some(Shortcut::Steer(Direction::Stay)) => Control::PlayOrPause,
        Some(Shortcut::Steer(Direction::Left) | Shortcut::Undo) => Control::Back,
        Some(Shortcut::Steer(Direction::Right) | Shortcut::Redo) => Control::Forward,
        Some(Shortcut::Steer(Direction::Up)) => Control::Faster,
        Some(Shortcut::Steer(Direction::Down)) => Control::Slower,
        Some(Shortcut::Steer(Direction::UpLeft)) => Control::Seek(0),
        Some(Shortcut::Steer(Direction::DownLeft)) => Control::Seek(usize::MAX),
        _ => return on_board(press, shortcut),
    };
    Some(Intent::Viewer(control))
}

fn in_cheat_menu(
    press: &Press,
    shortcut: Option<Shortcut>,
    snapshot: &BoardSnapshot,
    jump: Move,
) -> Option<Intent> {
    let leaving = is(press, Key::Escape)
        || letter(press) == Some('q')
        || matches!(shortcut, Some(Shortcut::Quit));
    if leaving {
        Some(Intent::Play(Move::Yield))
    } else if letter(press) == Some(snapshot.game.words().cheat_keys.debug) {
        Some(Intent::ToggleDebug)
    } else if is(press, Key::Enter) {
        Some(Intent::Play(jump))
    } else {
        on_board(press, shortcut)
    }
}

fn in_game(
    press: &Press,
    shortcut: Option<Shortcut>,
    snapshot: &BoardSnapshot,
    aim: Aim,
) -> Option<Intent> {
    let game = snapshot.game;
    if let Some(action) = letter(press).and_then(|letter| game.action_with_key(letter)) {
        return Some(
            action
                .step
                .map_or(Intent::Play(action.into()), Intent::Steer),
        );
    }
    match shortcut {
        Some(Shortcut::Quit) => Some(Intent::Quit),
        Some(Shortcut::Cheat) => Some(Intent::OpenCheats),
        _ if letter(press).is_some() && letter(press) == game.words().move_key => {
            Some(Intent::ShowDirections)
        }
        _ if is(press, Key::Escape) => Some(Intent::Toggle(Dialog::Settings)),
        _ if press.source == Source::Stick => None,
        _ if press.source == Source::Pad(GamepadButton::South) => {
            snapshot.ending.is_none().then_some(Intent::Steer(
                aim.0.unwrap_or(game.neutral_action().direction()),
            ))
        }
        _ if is(press, Key::Enter) => snapshot.ending.map(|_| Intent::Onward),
        _ => on_board(press, shortcut),
    }
}

fn on_board(press: &Press, shortcut: Option<Shortcut>) -> Option<Intent> {
    match shortcut {
        Some(Shortcut::Steer(direction)) => Some(Intent::Steer(direction)),
        Some(Shortcut::Undo) => Some(Intent::Undo),
        Some(Shortcut::Redo) => Some(Intent::Redo),
        Some(Shortcut::Odds) => Some(Intent::ToggleOdds),
        Some(Shortcut::Hint) => Some(Intent::Hint),
        Some(Shortcut::BestPlay) => Some(Intent::BestPlay),
        Some(Shortcut::Debug) => Some(Intent::ToggleDebug),
        Some(Shortcut::ZoomIn) => Some(Intent::Zoom(Zoom::In)),
        Some(Shortcut::ZoomOut) => Some(Intent::Zoom(Zoom::Out)),
        Some(Shortcut::ZoomFit) => Some(Intent::Zoom(Zoom::Fit)),
        _ => {
            let place = "789456123".find(letter(press)?)?;
            Some(Intent::Steer(Direction::ALL[place]))
        }
    }
}

fn letter(press: &Press) -> Option<char> {
    press.name.as_ref()?.letter()
}

fn is(press: &Press, key: Key) -> bool {
    press.key.is_some_and(|(pressed, _)| pressed == key)
}
