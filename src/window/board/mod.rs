//! Draws the board.
//!
//! We add `Sprite` components to the same entities that the rules move, so there is no second copy of the
//! board to keep in step. The systems here read the rules' components, and never change them.

mod bearings;
mod camera;
mod characters;
mod courses;
mod cut_in;
mod effects;
pub mod expedition;
mod figure;
mod forecasts;
pub mod framing;
mod ghosts;
mod gizmos;
pub mod ground;
mod inspector;
pub mod legend;
pub mod marks;
mod mosaic;
mod overview;
mod pieces;
mod pointing;

mod scenery;
mod sprites;
mod squares;
pub mod stage;
mod trench_floor;
pub mod view;
mod warnings;
mod z_order;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::state::{FrameStep, OnBoard, PanelLayer};

pub fn plugin(app: &mut App) {
    let under_moves = (
        stage::draw,
        characters::draw,
        bearings::bracket_goal,
        courses::draw,
        marks::draw_under_moves,
        pointing::draw_ghost,
        expedition::foes::draw_attacks,
        expedition::flight::draw_paths,
    );
    let over_moves = (
        expedition::room_marks::draw,
        expedition::room_marks::draw_targets,
        marks::draw_over_moves,
        warnings::draw,
        expedition::foes::draw_risks,
        expedition::flight::draw_tags,
        pointing::draw_prospects,
        expedition::gains::draw,
    );
    let around = (
        legend::draw,
        figure::draw,
        bearings::point_beyond,
        expedition::radar::draw,
        expedition::roll::draw_above_board,
        cut_in::draw,
        inspector::draw,
    );
    let spawn = (
        ground::lay_chunks,
        overview::lay,
        scenery::spawn,
        pieces::add_sprites,
        forecasts::lay_marks,
        warnings::lay_tints,
    );
    let animate = (
        scenery::set_picture,
        trench_floor::scroll,
        pieces::animate,
        pieces::dress_bases,
        ghosts::animate,
        effects::animate,
        camera::aim,
    );
    app.add_plugins((effects::plugin, gizmos::plugin, view::plugin))
        .init_resource::<cut_in::CutIn>()
        .init_resource::<figure::Gesture>()
        .init_resource::<sprites::SpriteCache>()
        .init_resource::<stage::Hovered>()
        .init_resource::<stage::Pointed>()
        .init_resource::<stage::StageOptions>()
        .add_observer(ghosts::leave)
        .add_systems(Startup, camera::spawn)
        .add_systems(OnEnter(OnBoard), (ground::forget, trench_floor::spawn))
        .add_systems(
            Update,
            (ground::follow_cells, figure::start_gesture, cut_in::start)
                .in_set(FrameStep::React)
                .run_if(in_state(OnBoard)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                under_moves.chain().in_set(PanelLayer::UnderMoves),
                (over_moves.chain(), around.chain())
                    .chain()
                    .in_set(PanelLayer::OverMoves),
            )
                .run_if(in_state(OnBoard)),
        )
        .add_systems(
            PostUpdate,
            (
                sprites::follow_view,
                spawn,
                animate,
                sprites::paint,
                sprites::hold_last_seen,
            )
                .chain()
                .in_set(FrameStep::Draw)
                .run_if(in_state(OnBoard)),
        );
}
