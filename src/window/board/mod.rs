//! The board. Sprites are put on the very entities that the rules move, and only read them.
//!
//! A square is one world unit, and the camera makes it a whole number of pixels.

mod effects;
mod forecasts;
mod gizmos;
mod light;
mod pieces;
mod sprites;
mod terrain;
mod view;

use bevy::{camera::ScalingMode, prelude::*};
use bevy_egui::PrimaryEguiContext;
pub use effects::Banner;
pub use sprites::picture_of;
pub use view::{View, Zoom};

use super::{FrameStep, Screen};

/// What lies over what.
mod depth {
    pub const TILE: f32 = 0.0;
    pub const ORNAMENT: f32 = 1.0;
    pub const GRID_LINE: f32 = 2.0;
    pub const OMEN: f32 = 2.5;
    pub const PIECE: f32 = 3.0;
    pub const EFFECT: f32 = 10.0;
}

pub fn plugin(app: &mut App) {
    app.add_plugins((effects::plugin, gizmos::plugin))
        .init_resource::<sprites::SpriteCache>()
        .add_observer(pieces::leave_ghost)
        .add_systems(Startup, spawn_camera)
        .add_systems(OnEnter(Screen::Editor), view::reset)
        .add_systems(OnEnter(Screen::Game), (view::reset, terrain::spawn_scenery))
        .add_systems(
            PostUpdate,
            (
                sprites::follow_view,
                (
                    terrain::add_sprites,
                    pieces::add_sprites,
                    forecasts::lay_marks,
                ),
                (
                    terrain::dress_cells,
                    terrain::dress_scenery,
                    pieces::animate,
                    effects::animate,
                ),
                (light::shine, aim_camera),
            )
                .chain()
                .in_set(FrameStep::Draw)
                .run_if(in_state(Screen::Game)),
        );
}

/// One camera draws the board and the panels: a second would copy the whole window again.
fn spawn_camera(mut commands: Commands) {
    // Multisampling would blur the seams between squares, and double the cost of a frame.
    commands.spawn((Camera2d, Msaa::Off, PrimaryEguiContext));
}

fn aim_camera(
    camera: Single<(&mut Transform, &mut Projection)>,
    window: Single<&Window>,
    view: Res<View>,
    shake: Res<effects::Shake>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let pixels = window.physical_size().max(UVec2::ONE).as_vec2();
    let jolt = (shake.offset * view.square_pixels()).round();
    let centre = view.pixel_to_world(pixels / 2.0 + jolt);
    transform.translation = centre.extend(0.0);

    let size = pixels / view.square_pixels();
    *projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode: ScalingMode::Fixed {
            width: size.x,
            height: size.y,
        },
        ..OrthographicProjection::default_2d()
    });
}
