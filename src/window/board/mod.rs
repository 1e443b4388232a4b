//! The board. Sprites are put on the very entities that the rules move, and only read them.
//!
//! A square is one world unit.

mod callouts;
mod camera;
mod courses;
mod depth;
mod effects;
mod forecasts;
mod gizmos;
pub mod legend;
mod light;
pub mod marks;
mod pieces;
mod sprites;
pub mod stage;
mod terrain;
pub mod view;
mod warnings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::state::{FrameStep, OnBoard, PanelLayer};

pub fn plugin(app: &mut App) {
    app.add_plugins((effects::plugin, gizmos::plugin, view::plugin))
        .init_resource::<sprites::SpriteCache>()
        .init_resource::<stage::Hovered>()
        .init_resource::<stage::StageLayout>()
        .add_observer(pieces::leave_ghost)
        .add_observer(terrain::spawn_scenery)
        .add_systems(Startup, camera::spawn)
        .add_systems(
            EguiPrimaryContextPass,
            (
                (stage::draw, courses::draw, marks::draw_under_moves)
                    .chain()
                    .in_set(PanelLayer::UnderMoves),
                (
                    marks::draw_over_moves,
                    warnings::draw_numbers,
                    legend::draw,
                    callouts::draw_banner,
                    callouts::draw_inspector,
                )
                    .chain()
                    .in_set(PanelLayer::OverMoves),
            )
                .run_if(in_state(OnBoard)),
        )
        .add_systems(
            PostUpdate,
            (
                sprites::follow_view,
                (
                    terrain::add_sprites,
                    pieces::add_sprites,
                    forecasts::lay_marks,
                    warnings::lay_tints,
                ),
                (
                    terrain::dress_cells,
                    terrain::dress_scenery,
                    pieces::animate,
                    effects::animate,
                ),
                (light::shine, camera::aim),
            )
                .chain()
                .in_set(FrameStep::Draw)
                .run_if(in_state(OnBoard)),
        );
}
