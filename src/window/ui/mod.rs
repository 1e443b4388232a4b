//! The shared parts of every egui panel: layout, theme and widgets.
//!
//! egui draws each panel anew in every frame, from a Bevy system in the `EguiPrimaryContextPass` schedule. A
//! panel only reads the game. To change anything, it makes a request.

mod bridge;

pub mod keycap;
pub mod layout;
mod mirror;
mod notices;
pub mod panel;
mod system_fonts;
mod textures;
pub mod theme;
pub mod widgets;

use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};

use super::state::{FrameStep, PanelLayer};
use crate::platform::workarounds::{idle_egui_events, screen_reader_requests};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        bridge::plugin,
        layout::plugin,
        mirror::plugin,
        idle_egui_events::plugin,
        screen_reader_requests::plugin,
    ))
    .init_resource::<textures::Textures>()
    .init_resource::<notices::NoticeHeight>()
    .init_resource::<system_fonts::CheckedCharacters>()
    // With this order, a new picture or letter reaches the graphics card in the frame that first shows it.
    .configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(bevy::asset::AssetEventSystems),
    )
    .add_systems(PostStartup, theme::install)
    .add_systems(
        Update,
        (theme::follow_settings, notices::reserve_strip).in_set(FrameStep::React),
    )
    .add_systems(
        EguiPrimaryContextPass,
        (
            notices::draw_question,
            notices::draw_wait,
            notices::draw_notice,
            system_fonts::check,
        )
            .chain()
            .in_set(PanelLayer::Notices),
    )
    .add_systems(
        PostUpdate,
        textures::drop_unused.after(EguiPostUpdateSet::EndPass),
    );
}
