//! Debug gizmos: the grid, the game's zones, the square of each piece, and foresight.

use bevy::{color::palettes::css, platform::collections::HashSet, prelude::*};

use super::squares::centre;
use crate::{
    engine::{Cell, Direction, Hero, Kind, Position},
    look::Zone,
    window::{
        input::{KeyMapApp, Scope},
        session::{BoardSnapshot, DebugSwitch, toggle_debug},
        settings::Shortcut,
        state::{FrameStep, OnBoard},
    },
};

pub fn plugin(app: &mut App) {
    let switched_on = |debug: Res<DebugSwitch>| debug.0;
    app.init_resource::<Zones>()
        .add_systems(
            Update,
            (
                find_zones.run_if(
                    resource_exists_and_changed::<BoardSnapshot>
                        .or_eager(resource_changed::<DebugSwitch>),
                ),
                draw_grid,
                draw_zones,
                draw_pieces,
                draw_forecasts,
            )
                .chain()
                .in_set(FrameStep::React)
                .run_if(in_state(OnBoard).and_then(switched_on)),
        )
        .add_shortcut(Shortcut::Debug, Scope::OnBoard, toggle_debug);
}

/// The game's zones, which are kept up to date only while the debug switch is on.
#[derive(Resource, Default)]
pub struct Zones(pub Vec<Zone>);

fn find_zones(world: &mut World) {
    let zones = world.resource::<BoardSnapshot>().look.zones(world);
    world.insert_resource(Zones(zones));
}

fn draw_grid(mut gizmos: Gizmos, snapshot: Res<BoardSnapshot>) {
    let size = snapshot.kinds.size();
    let squares = UVec2::new(size.cols as u32, size.rows as u32);
    let middle = squares.as_vec2() * Vec2::new(0.5, -0.5);
    gizmos
        .grid_2d(middle, squares, Vec2::ONE, Color::WHITE.with_alpha(0.06))
        .outer_edges();
}

fn draw_zones(mut gizmos: Gizmos, zones: Res<Zones>) {
    for zone in &zones.0 {
        let inside: HashSet<_> = zone.squares.iter().copied().collect();
        for &square in &zone.squares {
            for side in [
                Direction::Up,
                Direction::Right,
                Direction::Down,
                Direction::Left,
            ] {
                if !inside.contains(&(square + side)) {
                    // Draw the border a little inside the square, so that two zones that touch each show their own.
                    let out = centre(square + side) - centre(square);
                    let middle = centre(square) + out * 0.45;
                    gizmos.line_2d(
                        middle - out.perp() * 0.5,
                        middle + out.perp() * 0.5,
                        zone.colour,
                    );
                }
            }
        }
    }
}

fn draw_pieces(
    mut gizmos: Gizmos,
    pieces: Query<(&Position, Has<Hero>), (With<Kind>, Without<Cell>)>,
) {
    for (&square, is_hero) in &pieces {
        let colour = if is_hero { css::AQUA } else { css::MAGENTA };
        gizmos.rect_2d(centre(square), Vec2::splat(0.8), colour);
    }
}

/// Draws one ring on a forecast's square for each turn until it comes true.
fn draw_forecasts(mut gizmos: Gizmos, snapshot: Res<BoardSnapshot>) {
    for forecast in &snapshot.forecasts {
        for ring in 1..=forecast.turns {
            gizmos
                .circle_2d(centre(forecast.square), 0.15 * f32::from(ring), css::YELLOW)
                .resolution(12);
        }
        if let Some(from) = forecast.from {
            gizmos.line_2d(centre(from), centre(forecast.square), css::YELLOW);
        }
    }
}
