//! Reads gamepads. The D-pad moves the hero at once. The stick only aims, and the south button then makes
//! the move.

use bevy::{
    input::gamepad::GamepadButtonStateChangedEvent, platform::collections::HashMap, prelude::*,
};
use bevy_egui::egui::{Key, Modifiers};

use super::queue::{Input, Inputs, Press, Source};
use crate::{engine::Direction, window::settings::Shortcut};

/// The stick starts aiming when it tilts past the first value, and stops when it comes back within the
/// second. The gap keeps a resting thumb from switching it on and off.
const TILTED: f32 = 0.6;
const CENTRED: f32 = 0.35;

/// Where the stick points.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Aim(pub Option<Direction>);

/// Remembers which gamepad we are listening to, and where each gamepad's stick was.
#[derive(Default)]
pub struct PadState {
    followed: Option<Entity>,
    /// Where each pad's stick was in the last frame.
    sticks: HashMap<Entity, Vec2>,
}

impl PadState {
    /// Chooses the gamepad to listen to.
    ///
    /// The system reports any device with an axis as a gamepad, and an untouched throttle may read as fully
    /// tilted. So we listen to a device only after one of its buttons is pressed, or its stick moves
    /// gradually from the centre.
    fn follow_last_used(&mut self, pads: &Query<(Entity, &Gamepad)>, pressed: Option<Entity>) {
        self.sticks.retain(|&pad, _| pads.contains(pad));
        for (entity, pad) in pads {
            let now = pad.left_stick();
            let before = self.sticks.insert(entity, pad.left_stick());
            if now.length() > CENTRED
                && before.is_some_and(|before| before != Vec2::ZERO && before.length() <= CENTRED)
            {
                self.followed = Some(entity);
            }
        }
        self.followed = pressed.or(self.followed).filter(|&pad| pads.contains(pad));
    }
}

pub(super) fn listen(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    pads: Query<(Entity, &Gamepad)>,
    window: Single<&Window>,
    mut aim: ResMut<Aim>,
    mut inputs: ResMut<Inputs>,
    mut state: Local<PadState>,
) {
    let (buttons, before): (Vec<_>, _) = (buttons.read().collect(), state.followed);
    state.follow_last_used(
        &pads,
        buttons
            .iter()
            .rfind(|event| event.state.is_pressed())
            .map(|event| event.entity),
    );
    // We get no release when a pad is unplugged, another pad takes over, or the window loses the focus.
    if state.followed != before || (before.is_some() && !window.focused) {
        inputs.extend(STEERING.map(|button| Input::Release(Source::Pad(button))));
    }

    let pad = state
        .followed
        .and_then(|pad| pads.get(pad).ok())
        .filter(|_| window.focused);
    let stick = pad.map(|(_, pad)| pad.left_stick()).unwrap_or_default();
    let was_centred = aim.0.is_none();
    let threshold = if was_centred { TILTED } else { CENTRED };
    if aim.set_if_neq(Aim((stick.length() > threshold).then(|| octant(stick)))) {
        // When the stick changes direction, release the south button, so that the old move stops repeating.
        inputs.push_back(Input::Release(Source::Pad(GamepadButton::South)));
        if was_centred {
            inputs.push_back(press(
                Source::Stick,
                None,
                Some((arrow(stick), Modifiers::NONE)),
            ));
        }
    }

    for event in buttons {
        // A gamepad sends its events to every program, so we ignore presses while our window lacks the focus.
        if event.state.is_pressed() && window.focused {
            let turned = pads
                .get(event.entity)
                .is_ok_and(|(_, pad)| pad.pressed(GamepadButton::West));
            inputs.extend(button(event.button, turned));
        } else {
            inputs.push_back(Input::Release(Source::Pad(event.button)));
        }
    }
}

const STEERING: [GamepadButton; 5] = [
    GamepadButton::South,
    GamepadButton::DPadUp,
    GamepadButton::DPadRight,
    GamepadButton::DPadDown,
    GamepadButton::DPadLeft,
];

/// Turns a button press into an input. `turned` means that the west button is held. That rotates the D-pad 45
/// degrees clockwise, to give the diagonals. It also gives the other face buttons their second meanings.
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
        GamepadButton::South if turned => (Some(Shortcut::Travel), None),
        GamepadButton::North if turned => (Some(Shortcut::Look), None),
        GamepadButton::East if turned => (Some(Shortcut::ZoomFit), None),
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
    Input::Press(Press::of(source, shortcut, key))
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
