//! Turns touches into mouse events.
//!
//! A tap is a click, and a drag is a drag. Two fingers drag with the middle button, which pans the board.
//! Moving them apart or together zooms.

use bevy::input::touch::TouchPhase;
use bevy_egui::egui::{self, Event, PointerButton, Pos2};

/// A finger that has moved no further than this, in points, is still tapping.
const SLOP: f32 = 10.0;

/// Tracks the fingers that are on the screen, and the gesture that they are making.
#[derive(Default)]
pub struct Fingers {
    /// Each finger's id, and where it is.
    down: Vec<(u64, Pos2)>,
    fingering: Fingering,
}

#[derive(Clone, Copy, Default)]
enum Fingering {
    /// No finger is down, or the gesture is over and we are waiting for its fingers to lift.
    #[default]
    Spent,
    /// One finger is down. We send no press yet, because a second finger may follow.
    Tap(Pos2),
    Drag(PointerButton, Pos2),
}

impl Fingers {
    pub fn follow(&mut self, finger: u64, phase: TouchPhase, at: Pos2) -> Vec<Event> {
        let mut events = Vec::new();
        let spread = self.spread();
        match phase {
            TouchPhase::Started => {
                self.down.retain(|&(id, _)| id != finger);
                self.down.push((finger, at));
                self.let_go(&mut events);
                match self.down[..] {
                    [_] => self.fingering = Fingering::Tap(at),
                    [(_, first), _] => {
                        self.press(PointerButton::Middle, first.lerp(at, 0.5), &mut events)
                    }
                    _ => {}
                }
            }
            TouchPhase::Moved => {
                self.down
                    .iter_mut()
                    .filter(|(id, _)| *id == finger)
                    .for_each(|(_, place)| *place = at);
                if let Fingering::Tap(start) = self.fingering
                    && start.distance(at) > SLOP
                {
                    self.press(PointerButton::Primary, start, &mut events);
                }
                if let (Fingering::Drag(_, place), [(_, first), ..], [.., (_, last)]) =
                    (&mut self.fingering, &self.down[..], &self.down[..])
                {
                    *place = first.lerp(*last, 0.5);
                    events.push(Event::PointerMoved(*place));
                }
                events.extend(
                    spread
                        .zip(self.spread())
                        .map(|(before, now)| Event::Zoom(now / before)),
                );
            }
            TouchPhase::Ended | TouchPhase::Canceled => {
                self.down.retain(|&(id, _)| id != finger);
                if let (Fingering::Tap(start), TouchPhase::Ended) = (self.fingering, phase) {
                    self.press(PointerButton::Primary, start, &mut events);
                }
                self.let_go(&mut events);
            }
        }
        events
    }

    fn spread(&self) -> Option<f32> {
        let [(_, first), (_, second)] = self.down[..] else {
            return None;
        };
        Some(first.distance(second).max(1.0))
    }

    fn press(&mut self, button: PointerButton, at: Pos2, events: &mut Vec<Event>) {
        self.fingering = Fingering::Drag(button, at);
        events.extend([
            proof_of_touch(at),
            Event::PointerMoved(at),
            click(button, at, true),
        ]);
    }

    fn let_go(&mut self, events: &mut Vec<Event>) {
        if let Fingering::Drag(button, at) = std::mem::take(&mut self.fingering) {
            events.extend([click(button, at, false), Event::PointerGone]);
        }
    }
}

fn click(button: PointerButton, pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers: egui::Modifiers::NONE,
    }
}

/// Makes a touch event that does nothing. We send it because egui scrolls by dragging only after it has seen
/// a touch.
fn proof_of_touch(pos: Pos2) -> Event {
    Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: egui::TouchId(0),
        phase: egui::TouchPhase::Cancel,
        pos,
        force: None,
    }
}
