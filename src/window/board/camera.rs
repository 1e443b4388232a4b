//! The camera. It is scaled so that each square is a whole number of pixels.

use bevy::{camera::ScalingMode, prelude::*};
use bevy_egui::PrimaryEguiContext;

use super::{effects::Shake, view::View};

/// Spawns one camera for both the board and the panels. A second camera would copy the whole window again in
/// each frame.
pub fn spawn(mut commands: Commands) {
    // Multisampling would blur the seams between squares, and double the cost of a frame.
    commands.spawn((Camera2d, Msaa::Off, PrimaryEguiContext));
}

pub fn aim(
    camera: Single<(&mut Transform, &mut Projection)>,
    window: Single<&Window>,
    view: Res<View>,
    shake: Res<Shake>,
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
