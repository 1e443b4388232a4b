//! Drops "slips", which are presses that were meant for the previous screen.
//!
//! A player needs a moment to see that the screen has changed. Anything that they press in that moment was
//! aimed at what they saw before. It may be the second half of a double click, or one more step after the
//! game ended. Keys, mouse, touch and gamepad all pass through this filter.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, PointerButton, Pos2};

use super::queue::{Input, Press, Source};
use crate::window::{
    clock::FrameClock,
    jobs::Awaited,
    messages::Notices,
    question::Question,
    settings::{KeyName, Settings, Shortcut},
    state::{Dialog, IsScripted, Screen, current},
};

/// For how long after a change we drop slips. This is the usual limit between the two halves of a double
/// click.
const GUARD: Duration = Duration::from_millis(500);
/// Two clicks count as being in the same place if they are within this many points of each other.
const SAME_PLACE: f32 = 24.0;

/// How the screen changed. This decides which presses are dropped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScreenChange {
    /// The player asked for the change. We drop only a repeat of the press that caused it.
    Expected,
    /// The buttons have moved, but the keys mean the same as before. We drop clicks and taps.
    Shifted,
    /// The player may not have expected the change. We drop everything but the keys that mean the same on
    /// every screen.
    Unexpected,
}

/// Enough about a press to recognise a repeat of it.
#[derive(Clone, PartialEq)]
enum Pressed {
    Button(Source, Option<KeyName>, Option<egui::Key>),
    Place(Pos2),
}

impl Pressed {
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Place(here), Self::Place(there)) => here.distance(*there) <= SAME_PLACE,
            _ => self == other,
        }
    }
}

/// The parts of the display whose changes [`watch`] notices by itself.
#[derive(Clone, Copy, Default, PartialEq)]
struct Showing {
    screen: Option<Screen>,
    dialog: Option<Dialog>,
    has_question: bool,
    has_notice: bool,
}

/// Which presses are being dropped, and until when.
#[derive(Default)]
struct Guard {
    /// The press that caused the change. We forget it once a different press gets through.
    cause: Option<Pressed>,
    drops_clicks: bool,
    drops_keys: bool,
    /// When the guard ends. We set this a frame after the change, so that a slow frame can't use up the time
    /// before the player has seen anything.
    until: Option<Duration>,
}

/// The state of the filter that drops presses which were meant for the previous screen.
#[derive(Resource, Default)]
pub struct Slips {
    showing: Showing,
    /// The last press and its time. We keep it for as long as it might still cause a change.
    last_press: Option<(Pressed, Duration)>,
    guard: Option<Guard>,
}

impl Slips {
    /// Reports a change. [`watch`] does this for screens, dialogs, questions and notices, and other code
    /// must call it for anything else.
    pub fn note(&mut self, change: ScreenChange) {
        // If a press got through to the previous screen, the player had seen that screen. So its guard isn't
        // carried over.
        let adds_to = |guard: &Guard| guard.until.is_none() || change == ScreenChange::Shifted;
        let mut guard = self.guard.take().filter(adds_to).unwrap_or_default();
        if change != ScreenChange::Shifted {
            guard.cause = self.last_press.clone().map(|(pressed, _)| pressed);
        }
        guard.drops_clicks |= change != ScreenChange::Expected;
        guard.drops_keys |= change == ScreenChange::Unexpected;
        guard.until = None;
        self.guard = Some(guard);
    }

    /// Whether the last press was a click or a tap.
    pub fn was_click(&self) -> bool {
        matches!(self.last_press, Some((Pressed::Place(_), _)))
    }

    #[cfg(test)]
    pub fn is_guarding(&self) -> bool {
        self.guard.is_some()
    }
}

/// Starts the timer for a change that the last frame drew, and removes a guard whose time is up.
pub fn count_time(mut slips: ResMut<Slips>, mut clock: ResMut<FrameClock>, awaited: Res<Awaited>) {
    let now = clock.now();
    slips
        .last_press
        .take_if(|(_, then)| *then + GUARD <= now && !awaited.is_waiting());
    if slips
        .guard
        .as_ref()
        .is_some_and(|guard| guard.until.is_none())
    {
        clock.keep_awake();
    }
    slips
        .guard
        .take_if(|guard| *guard.until.get_or_insert(now + GUARD) <= now);
}

/// Notes any change of screen, dialog, question or notice since the last call.
pub fn watch(world: &mut World) {
    let now = Showing {
        screen: current(world),
        dialog: current(world),
        has_question: world.contains_resource::<Question>(),
        has_notice: world.resource::<Notices>().shown().is_some(),
    };
    let mut slips = world.resource_mut::<Slips>();
    let before = std::mem::replace(&mut slips.showing, now);
    let is_asking =
        |showing: Showing| showing.has_question || showing.dialog.is_some_and(Dialog::is_question);
    if is_asking(now) && !is_asking(before) {
        slips.note(ScreenChange::Unexpected);
    } else if (now.screen, now.dialog, now.has_question)
        != (before.screen, before.dialog, before.has_question)
    {
        slips.note(ScreenChange::Expected);
    }
    if now.has_notice != before.has_notice {
        slips.note(ScreenChange::Shifted);
    }
    if now != before {
        world.resource_mut::<FrameClock>().keep_awake();
    }
}

/// Says whether this input was meant for the screen before, and so must be dropped.
pub fn is_slip(world: &mut World, input: &Input) -> bool {
    let (pressed, shortcut) = match input {
        Input::Press(press) if !press.repeat => {
            let key = press.key.map(|(key, _)| key);
            let pressed = Pressed::Button(press.source, press.name.clone(), key);
            (pressed, lasting_shortcut(press, world.resource()))
        }
        &Input::Pointer(egui::Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed: true,
            ..
        }) => (Pressed::Place(pos), None),
        _ => return false,
    };
    // Undo and redo are meant to be pressed again and again, whatever screens they pass through.
    if world.resource::<IsScripted>().0 || matches!(shortcut, Some(Shortcut::Undo | Shortcut::Redo))
    {
        return false;
    }
    let now = world.resource::<FrameClock>().now();
    let slips = world.resource_mut::<Slips>().into_inner();
    if let Some(guard) = &mut slips.guard {
        let is_dropped = match pressed {
            _ if guard
                .cause
                .as_ref()
                .is_some_and(|cause| cause.is_like(&pressed)) =>
            {
                true
            }
            Pressed::Place(_) => guard.drops_clicks,
            Pressed::Button(..) => guard.drops_keys && shortcut.is_none(),
        };
        if is_dropped {
            return true;
        }
        guard.cause = None;
    }
    slips.last_press = Some((pressed, now));
    false
}

/// The press's shortcut, if it means the same on every screen. Escape counts as one, because it always goes back.
fn lasting_shortcut(press: &Press, settings: &Settings) -> Option<Shortcut> {
    let escape = press.is(egui::Key::Escape).then_some(Shortcut::Quit);
    let shortcut = press.bound_to(&settings.keys).or(escape);
    shortcut.filter(|shortcut| !matches!(shortcut, Shortcut::Steer(_) | Shortcut::Travel))
}
