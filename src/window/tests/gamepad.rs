//! From the raw events that a pad's driver sends, inward.

use bevy::{
    input::gamepad::{
        GamepadButton::*, GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
        RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    prelude::*,
};

use super::player::Player;
use crate::{
    engine::Direction,
    games::testing::drawn,
    window::{
        input::Aim,
        session::DebugSwitch,
        settings::Style,
        state::{Dialog, Screen},
    },
};

pub struct Pad {
    pub player: Player,
    pad: Entity,
}

impl Pad {
    pub fn plugged_into(mut player: Player) -> Self {
        let pad = player.world().spawn_empty().id();
        let connection = GamepadConnection::Connected {
            name: "pad".into(),
            vendor_id: None,
            product_id: None,
        };
        player
            .world()
            .write_message(GamepadConnectionEvent::new(pad, connection));
        player.settle();
        Self { player, pad }
    }

    fn set(&mut self, button: GamepadButton, value: f32) -> &mut Player {
        self.player.world().write_message(RawGamepadEvent::Button(
            RawGamepadButtonChangedEvent::new(self.pad, button, value),
        ));
        self.player.frames(2)
    }

    pub fn press(&mut self, buttons: &[GamepadButton]) -> &mut Player {
        for &button in buttons {
            self.player.look();
            self.press_at_once(button);
        }
        &mut self.player
    }

    pub fn press_at_once(&mut self, button: GamepadButton) -> &mut Player {
        self.set(button, 1.0);
        self.set(button, 0.0)
    }

    fn tilt(&mut self, x: f32, y: f32) -> &mut Self {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            self.player.world().write_message(RawGamepadEvent::Axis(
                RawGamepadAxisChangedEvent::new(self.pad, axis, value),
            ));
        }
        self.player.frames(2);
        self
    }

    /// Goes to a button with the right bumper, and presses it.
    fn choose(&mut self, label: &str) -> &mut Player {
        let found = (0..90).any(|_| self.press(&[RightTrigger]).focused().starts_with(label));
        assert!(found, "the focus never reaches {label}");
        self.press(&[South]).settle()
    }
}

#[test]
fn a_pad_flies_a_stretch_with_a_throttle_fires_and_goes_home() {
    let level = drawn("trench-expedition", "X..+...... ..........", "rules = 2");
    let mut pad = Pad::plugged_into(Player::in_level(level, 1));
    assert_eq!(pad.choose("The lasers").state().game_fields["heat"], 2);
    assert_eq!(pad.press(&[DPadDown, DPadRight]).hero(), [2, 6]);
    pad.press(&[DPadLeft]).settle();
    pad.choose("Go home with");
    pad.press(&[South]).until_shown("Another go");
}

#[test]
fn a_pad_starts_and_wins_the_trench_and_takes_another_go() {
    let mut pad = Pad::plugged_into(Player::on_title());
    assert!(
        pad.choose("Play The Trench")
            .screen_text()
            .contains("tie fighter left")
    );

    let mut pad = Pad::plugged_into(Player::in_classic("trench"));
    pad.press(&[South; 9]);
    pad.press(&[DPadRight; 8]);
    assert_eq!(pad.press(&[DPadDown]).state().status, "won");
    assert_eq!(
        pad.press(&[South]).state().status,
        "won",
        "a stray press leaves the final board up"
    );
    assert_eq!(pad.choose("Another go").turn(), 0);
    assert_eq!(**pad.choose("Quit").get::<State<Screen>>(), Screen::Title);
}

#[test]
fn a_pad_steps_in_every_direction_in_erebor() {
    let mut pad = Pad::plugged_into(Player::in_classic("erebor"));
    assert_eq!(pad.press(&[DPadDown; 16]).hero(), [17, 15]);
    assert_eq!(
        pad.tilt(0.7, 0.7).player.hero(),
        [17, 15],
        "the stick only aims"
    );
    assert_eq!(pad.press(&[South]).hero(), [16, 16]);
    assert_eq!(
        (pad.tilt(0.0, 0.0).press(&[South]).hero(), pad.player.turn()),
        ([16, 16], 18)
    );
    pad.set(West, 1.0);
    assert_eq!(pad.press(&[DPadDown]).hero(), [17, 15]);
}

#[test]
fn a_pad_works_the_dialogs_and_the_cheat_panel() {
    let mut pad = Pad::plugged_into(Player::in_classic("erebor"));
    assert_eq!(pad.press(&[North]).current::<Dialog>(), Dialog::Help);
    pad.press(&[East, Start]);
    assert_eq!(
        pad.choose("High contrast").settings().look,
        Style::HighContrast
    );
    assert_eq!(
        pad.press(&[DPadDown, South]).settings().look,
        Style::Classic
    );
    assert_eq!(pad.choose("Raise volume").settings().volume, 80);
    assert_eq!(pad.press(&[East]).current::<Dialog>(), Dialog::None);

    assert_eq!(
        pad.press(&[Select, DPadDown, DPadDown, South]).hero(),
        [3, 15]
    );
    assert!(pad.choose("Debug").get::<DebugSwitch>().0);
    assert_eq!(pad.choose("Leave").turn(), 1);
}

#[test]
fn a_pad_undoes_redoes_and_works_the_replay_viewer() {
    let mut pad = Pad::plugged_into(Player::in_classic("trench"));
    assert_eq!(
        pad.press(&[
            DPadUp,
            DPadUp,
            DPadUp,
            DPadUp,
            LeftTrigger2,
            LeftTrigger2,
            RightTrigger2
        ])
        .turn(),
        2
    );
    pad.choose("Quit");
    pad.choose("Games");
    pad.choose("Replays");
    pad.choose("Watch");
    let paused_at = pad.press(&[South, DPadLeft, DPadLeft]).turn();
    assert_eq!(
        pad.press(&[DPadRight, DPadRight, DPadLeft]).turn(),
        paused_at + 1
    );
    assert!(
        pad.choose("Take over")
            .screen_text()
            .contains("You play on from turn 1")
    );
}

#[test]
fn a_pad_does_nothing_while_the_window_is_unfocused() {
    let mut pad = Pad::plugged_into(Player::in_classic("erebor"));
    let window = pad.player.window;
    pad.set(DPadDown, 1.0)
        .world()
        .get_mut::<Window>(window)
        .unwrap()
        .focused = false;
    assert_eq!(pad.press(&[South, Start]).frames(30).turn(), 1);
    assert_eq!(pad.player.current::<Dialog>(), Dialog::None);
}

#[test]
fn a_resting_throttle_doesn_t_steer_and_an_unplugged_pad_doesn_t_walk_on() {
    let mut throttle = Pad::plugged_into(Player::in_classic("erebor"));
    throttle.tilt(0.0, -1.0);
    assert_eq!(throttle.player.get::<Aim>().0, None);
    let mut pad = Pad::plugged_into(throttle.player);
    assert_eq!(
        pad.tilt(0.1, 0.0).tilt(1.0, 0.0).player.get::<Aim>().0,
        Some(Direction::Right)
    );
    assert_eq!(pad.tilt(0.0, 0.0).press(&[South]).hero(), [1, 15]);

    let unplugged = GamepadConnectionEvent::new(pad.pad, GamepadConnection::Disconnected);
    pad.set(DPadDown, 1.0).world().write_message(unplugged);
    assert_eq!(pad.player.frames(40).hero(), [2, 15]);
}

#[test]
fn with_the_west_button_held_a_pad_travels_looks_and_shows_the_map() {
    let mut pad = Pad::plugged_into(Player::in_classic("erebor"));
    pad.set(West, 1.0);
    assert_eq!(pad.press(&[South]).frames(50).hero(), [21, 15]);
    assert!(
        pad.press(&[North])
            .screen_text()
            .contains("That wakes Smaug")
    );
    assert!(pad.press(&[East]).screen_text().contains("Close up"));
}
