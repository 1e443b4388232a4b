//! Lights the board by tinting each cell's own sprite, which adds nothing to draw.

use bevy::prelude::*;

use super::view::centre;
use crate::{
    engine::{Cell, Grid, Position},
    look::Lamp,
    window::{
        session::BoardSnapshot,
        settings::{Settings, Style},
    },
};

/// However many fires crowd a square, it stays darker than they are.
const BRIGHTEST: f32 = 2.4;
/// Firelight takes some blue away, but never all of it.
const DIMMEST: f32 = 0.35;

pub fn shine(
    lamps: Query<(&Lamp, &Transform)>,
    mut cells: Query<(&Position, &mut Sprite), With<Cell>>,
    snapshot: Res<BoardSnapshot>,
    settings: Res<Settings>,
) {
    let painted = settings.look == Style::Painted;
    let ambient = if painted {
        snapshot.look.ambient_light().to_vec3()
    } else {
        Vec3::ONE
    };
    let mut light = Grid::from_fn(snapshot.kinds.size(), |_| ambient);

    for (lamp, transform) in lamps.iter().filter(|(lamp, _)| painted && lamp.reach > 0.0) {
        let at = transform.translation.truncate();
        let around =
            |middle: f32| (middle - lamp.reach).ceil() as i32..=(middle + lamp.reach).ceil() as i32;
        for square in
            around(-at.y).flat_map(|row| around(at.x).map(move |col| Position::new(row, col)))
        {
            let nearness = 1.0 - centre(square).distance(at) / lamp.reach;
            if nearness > 0.0 && light.size().contains(square) {
                light[square] += lamp.colour.to_vec3() * nearness * nearness;
            }
        }
    }

    for (&square, mut sprite) in &mut cells {
        // Scaled, not clipped, so that the hue holds.
        let capped = light[square] * (BRIGHTEST / light[square].max_element()).min(1.0);
        let tint = LinearRgba::from_vec3(capped.max(Vec3::splat(DIMMEST))).into();
        if sprite.color != tint {
            sprite.color = tint;
        }
    }
}
