//! Reads gamepads. The D-pad steps at once; the stick aims, and the south button takes the step.

use bevy::{input::gamepad::GamepadButtonStateChangedEvent, prelude::*};
use bevy_egui::egui::{Key, Modifiers};

use super::queue::{Input, Inputs, Press, Source};
use crate::{engine::Direction, window::settings::Shortcut};

/// The stick must pass the first to aim and come back within the second to stop, so that a thumb
/// resting near either doesn't chatter.
const TILTED: f32 = 0.6;
const CENTRED: f32 = 0.35;

/// Where the stick points.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Aim(pub Option<Direction>);

pub(super) fn listen(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    pads: Query<&Gamepad>,
    window: Single<&Window>,
    mut aim: ResMut<Aim>,
    mut inputs: ResMut<Inputs>,
) {
    let stick = pads
        .iter()
        .map(Gamepad::left_stick)
        .max_by(|a, b| a.length().total_cmp(&b.length()));
    let stick = stick.filter(|_| window.focused).unwrap_or_default();
    let was_centred = aim.0.is_none();
    let threshold = if was_centred { TILTED } else { CENTRED };
    if aim.set_if_neq(Aim((stick.length() > threshold).then(|| octant(stick)))) {
        // Steering a new way ends the repeats of the old one.
        inputs.push_back(Input::Release(Source::Pad(GamepadButton::South)));
        if was_centred {
            inputs.push_back(press(
                Source::Stick,
                None,
                Some((arrow(stick), Modifiers::NONE)),
            ));
        }
    }

    for event in buttons.read() {
        let source = Source::Pad(event.button);
        // Pads report to every program, whichever has the focus.
        if event.state.is_pressed() && window.focused {
            let turned = pads
                .get(event.entity)
                .is_ok_and(|pad| pad.pressed(GamepadButton::West));
            inputs.extend(button(event.button, turned));
        } else {
            inputs.push_back(Input::Release(source));
        }
    }
    // A pad that is unplugged, or left behind by the focus, sends no release.
    if pads.is_empty() || !window.focused {
        inputs.extend(STEERING.map(|button| Input::Release(Source::Pad(button))));
    }
}

const STEERING: [GamepadButton; 5] = [
    GamepadButton::South,
    GamepadButton::DPadUp,
    GamepadButton::DPadRight,
    GamepadButton::DPadDown,
    GamepadButton::DPadLeft,
];

/// While the west button is held, the D-pad is `turned` an eighth clockwise, for diagonals.
fn button(button: GamepadButton, turned: bool) -> Option<Input> {
    let steer =
        |straight, diagonal| Some(Shortcut::Steer(if turned { diagonal } else { straight }));
    let plain = |key| Some((key, Modifiers::NONE));
    let (shortcut, key) = match button {
        GamepadButton::DPadUp => (
            steer(Direction::Up, Direction::UpRight),
            plain(Key::ArrowUp),
        ),
        GamepadButton::DPadRight => (
            steer(Direction::Right, Direction::DownRight),
            plain(Key::ArrowRight),
        ),
        GamepadButton::DPadDown => (
            steer(Direction::Down, Direction::DownLeft),
            plain(Key::ArrowDown),
        ),
        GamepadButton::DPadLeft => (
            steer(Direction::Left, Direction::UpLeft),
            plain(Key::ArrowLeft),
        ),
        GamepadButton::South => (None, plain(Key::Enter)),
        GamepadButton::East => (None, plain(Key::Escape)),
        GamepadButton::RightTrigger => (None, plain(Key::Tab)),
        GamepadButton::LeftTrigger => (None, Some((Key::Tab, Modifiers::SHIFT))),
        GamepadButton::LeftTrigger2 => (Some(Shortcut::Undo), None),
        GamepadButton::RightTrigger2 => (Some(Shortcut::Redo), None),
        GamepadButton::LeftThumb => (Some(Shortcut::ZoomOut), None),
        GamepadButton::RightThumb => (Some(Shortcut::ZoomIn), None),
        GamepadButton::North => (Some(Shortcut::Help), None),
        GamepadButton::Start => (Some(Shortcut::Settings), None),
        GamepadButton::Select => (Some(Shortcut::Cheat), None),
        _ => return None,
    };
    Some(press(Source::Pad(button), shortcut, key))
}

fn press(source: Source, shortcut: Option<Shortcut>, key: Option<(Key, Modifiers)>) -> Input {
    Input::Press(Press {
        source,
        name: None,
        shortcut,
        key,
        text: None,
        repeat: false,
    })
}

fn octant(stick: Vec2) -> Direction {
    let eighth = std::f32::consts::FRAC_PI_4;
    let snapped = Vec2::from_angle((stick.to_angle() / eighth).round() * eighth)
        .round()
        .as_ivec2();
    Direction::towards(-snapped.y, snapped.x)
}

fn arrow(stick: Vec2) -> Key {
    match (stick.x.abs() > stick.y.abs(), stick.x > 0.0, stick.y > 0.0) {
        (true, true, _) => Key::ArrowRight,
        (true, false, _) => Key::ArrowLeft,
        (false, _, true) => Key::ArrowUp,
        (false, _, false) => Key::ArrowDown,
    }
}
