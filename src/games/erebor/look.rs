//! How Erebor is drawn and heard.

use bevy::{color::palettes::css, ecs::system::RunSystemOnce, prelude::*};

use super::{
    Erebor,
    entities::*,
    level::glyph,
    rules::TunnelFire,
    words::{
        BREATH, CHALICE_TAKEN, CHASE_BEGINS, ESCAPED, FIRE_CLIMBS, GEM_TAKEN, SHELTERED,
        SMAUG_WAKES, TRAPPED, TUNNEL_LIT,
    },
};
use crate::{
    engine::{Ending, EventKind, Grid, Kind, Layer, Position, squares},
    look::{
        Feedback, Lamp, Look, Motion, Ornament, SpriteStyle, Tile, VisualEffect, Zone, scatter,
        variant,
    },
};

const GOLD: Color = Color::srgb(1.0, 0.85, 0.4);
const ICE: Color = Color::srgb(0.55, 0.95, 1.0);

/// How far the hoard spreads from the chalice, in squares.
const HOARD: i32 = 8;
const MURALS: [Ornament; 2] = [
    Ornament::new("mural-dragon", 10, 12, 1.0),
    Ornament::new("mural-king", 10, 12, 1.0),
];

impl Look for Erebor {
    fn poster(&self) -> Option<&'static str> {
        Some("title")
    }

    fn tile(&self, kind: Kind, square: Position, map: &Grid<char>) -> Tile {
        match kind {
            WALL => Tile::wall(square, map),
            EXIT => Tile(vec![EXIT.id]),
            DEEPEST => Tile(vec![DEEPEST.id]).shaded(square, map),
            POOL => Tile::floor(square).under(POOL.id).shaded(square, map),
            TUNNEL => Tile(vec![variant(
                square,
                ["tunnel-1", "tunnel-2", "tunnel-1", "tunnel-2"],
            )])
            .shaded(square, map),
            _ => gold(square, map)
                .into_iter()
                .fold(Tile::floor(square), Tile::under)
                .shaded(square, map),
        }
    }

    fn ornaments(&self) -> &'static [Ornament] {
        &MURALS
    }

    fn ambient_light(&self) -> LinearRgba {
        LinearRgba::rgb(0.62, 0.66, 0.76)
    }

    fn sprite_style(&self, kind: Kind) -> SpriteStyle {
        let lit = |lamp| SpriteStyle {
            lamp: Some(lamp),
            ..SpriteStyle::PLAIN
        };
        match kind {
            BILBO => SpriteStyle {
                size: 1.2,
                offset: Vec2::new(0.0, 0.06),
                motion: Motion::Walk,
                ..lit(Lamp::new(0.6, 0.7, 0.7, 3.4))
            },
            BURNT_BILBO => SpriteStyle {
                size: 1.2,
                offset: Vec2::new(0.0, 0.06),
                ..SpriteStyle::PLAIN
            },
            CHALICE => SpriteStyle {
                size: 1.15,
                offset: Vec2::new(0.0, 0.08),
                ..lit(Lamp::new(1.7, 1.2, 0.4, 5.5))
            },
            CARRIED_CHALICE => SpriteStyle {
                size: 0.62,
                offset: Vec2::new(-0.36, -0.08),
                motion: Motion::Held,
                ..SpriteStyle::PLAIN
            },
            FIRE => SpriteStyle {
                frames: &["fire-1", "fire-2", "fire-3", "fire-4"],
                motion: Motion::Flicker,
                ..lit(Lamp::new(1.7, 0.55, -0.2, 2.7))
            },
            GEM => lit(Lamp::new(0.3, 0.9, 1.0, 2.4)),
            EXIT => lit(Lamp::new(0.13, 0.12, 0.08, 7.0)),
            _ => SpriteStyle::PLAIN,
        }
    }

    fn warning_sound(&self) -> &'static str {
        "ember"
    }

    fn step_sound(&self) -> &'static str {
        "step"
    }

    fn feedback(&self, event_kind: EventKind) -> Feedback {
        match event_kind {
            CHALICE_TAKEN => Feedback::sound("chalice").with(VisualEffect::Sparkle(GOLD)),
            GEM_TAKEN => Feedback::sound("gem").with(VisualEffect::Sparkle(ICE)),
            SHELTERED => Feedback::sound("shelter"),
            SMAUG_WAKES => Feedback::sound("roar")
                .shaking(0.3)
                .announcing("smaug-awake", "Smaug wakes!"),
            CHASE_BEGINS => Feedback::sound("rumble")
                .shaking(0.2)
                .announcing("smaug-hunting", "Run for the exit!"),
            TRAPPED => Feedback::sound("rumble").announcing("smaug-hunting", "Trapped!"),
            BREATH | TUNNEL_LIT | FIRE_CLIMBS => Feedback::sound("breath"),
            _ => Feedback::default(),
        }
    }

    fn ending_feedback(&self, ending: Ending) -> Feedback {
        match ending {
            ESCAPED => Feedback::sound("escape").with(VisualEffect::Triumph(GOLD)),
            _ => Feedback::sound("burn")
                .with(VisualEffect::Explosion)
                .shaking(0.25),
        }
    }

    fn zones(&self, world: &mut World) -> Vec<Zone> {
        vec![
            Zone::new("hall", css::ORANGE, squares::<With<Hall>>(world)),
            Zone::new("tunnel", css::DEEP_SKY_BLUE, squares::<With<Tunnel>>(world)),
            Zone::new("shelter", css::AQUAMARINE, squares::<With<Shelter>>(world)),
            Zone::new("exit", css::LIME, squares::<With<Exit>>(world)),
            Zone::new(
                "fire's reach",
                css::RED,
                world.run_system_once(fire_reach).unwrap_or_default(),
            ),
        ]
    }
}

/// The tunnel squares that may catch fire next turn.
fn fire_reach(smaug: Res<Smaug>, tunnel: TunnelFire, odds: Res<FireOdds>) -> Vec<Position> {
    let longest_climb = odds
        .chase
        .iter()
        .rposition(|chance| chance.0 > 0)
        .unwrap_or(0);
    match (*smaug, tunnel.front()) {
        (Smaug::AtTunnel, Some(_)) => tunnel.next(longest_climb),
        (Smaug::AtTunnel, None) => tunnel.next(1),
        _ => Vec::new(),
    }
}

/// The hoard is deepest around the chalice, and thins to stray coins.
fn gold(square: Position, map: &Grid<char>) -> Option<&'static str> {
    let around = |centre: i32| centre - HOARD..=centre + HOARD;
    let mut near = around(square.row)
        .flat_map(|row| around(square.col).map(move |col| Position::new(row, col)));
    let distance = match near.find(|&other| map.get(other) == Some(&glyph::CHALICE)) {
        Some(chalice) if chalice == square => return None,
        Some(chalice) => {
            ((chalice.row - square.row) as f32 * 1.3).hypot((chalice.col - square.col) as f32)
        }
        None => HOARD as f32,
    };
    match distance.min(HOARD as f32) + scatter(square, 1) * 6.0 {
        ..4.5 => Some("gold-4"),
        ..6.0 => Some("gold-3"),
        ..7.2 => Some("gold-2"),
        ..8.3 => Some("gold-1"),
        _ => None,
    }
}
