//! Reads keys, clicks, touches and gamepad buttons into one queue, and handles them in order.
//!
//! Bevy's usual `ButtonInput::just_pressed` loses presses that fall in the same frame, and it forgets their
//! order. In a turn-based game each press is a move, so we read the event messages instead. Each press goes
//! either to the game or to egui's panels, never to both.

mod dispatch;
mod gamepad;
mod key_map;
mod keyboard;
mod page_events;
mod panel_input;
mod queue;
mod slips;
mod touch;
mod window_events;

use bevy::prelude::*;
pub use gamepad::Aim;
pub use key_map::{KeyMap, KeyMapApp, Scope};
pub use panel_input::{Focus, PanelInput, Rebinding};
pub use queue::{Inputs, Press, Released, Source};
pub use slips::{ScreenChange, Slips};

use super::{clock::follow_clock, state::FrameStep};
use crate::platform::{page::Page, workarounds::modifiers::HeldAtPress};

pub fn plugin(app: &mut App) {
    app.add_message::<HeldAtPress>()
        .init_resource::<Inputs>()
        .init_resource::<PanelInput>()
        .init_resource::<Aim>()
        .init_resource::<Slips>()
        .init_resource::<key_map::KeyMaps>()
        .add_systems(
            Update,
            // The page goes first, so that a text field's contents arrive before the key that ends the
            // typing.
            (
                page_events::listen.run_if(resource_exists::<Page>),
                window_events::listen,
                gamepad::listen,
            )
                .chain()
                .in_set(FrameStep::Listen),
        )
        .add_systems(First, slips::count_time.after(follow_clock))
        .add_systems(
            Update,
            (
                dispatch::act.in_set(FrameStep::Act),
                slips::watch.in_set(FrameStep::React),
            ),
        );
}
