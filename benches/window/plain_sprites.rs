//! The yardstick for a frame: as many sprites as the burning hall has, of one colour, and no panel.

use bevy::{prelude::*, window::PresentMode, winit::WinitSettings};

pub const FLAG: &str = "--plain-sprites";

const CELLS: usize = 30 * 31;
/// Bilbo, the chalice and the usual number of fires.
const PIECES: usize = 42;
const SQUARE: f32 = 23.0;

pub fn run() {
    let window = Window {
        resolution: (1280, 720).into(),
        present_mode: PresentMode::AutoNoVsync,
        ..default()
    };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        }))
        .insert_resource(WinitSettings::continuous())
        .add_systems(Startup, spawn)
        .add_systems(Last, || trace!(target: "long_odds::frames", "frame 0"))
        .run();
}

fn spawn(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
    for index in 0..CELLS + PIECES {
        let place = Vec2::new(
            (index % 31) as f32 - 15.0,
            (index % CELLS / 31) as f32 - 14.5,
        ) * SQUARE;
        commands.spawn((
            Sprite::from_color(Color::WHITE, Vec2::splat(SQUARE)),
            Transform::from_translation(place.extend(0.0)),
        ));
    }
}
