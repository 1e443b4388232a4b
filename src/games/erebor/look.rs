//! How Erebor is drawn and heard.

use bevy::{color::palettes::css, ecs::system::RunSystemOnce, prelude::*};

use super::{
    Erebor,
    board::EreborBoard,
    kinds::{EreborGround, EreborPiece, Terrain, glyph},
    smaug::{FireOdds, Smaug},
    words::{EreborEnding, EreborEvent},
};
use crate::{
    engine::{Ending, EventKind, Grid, Kind, Position, squares_with, variant_of},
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
        let tile = match EreborGround::of(kind) {
            EreborGround::Wall => return Tile::wall(square, map),
            EreborGround::Exit => return Tile(vec![kind.id]),
            EreborGround::Deepest => Tile(vec![kind.id]),
            EreborGround::Pool => Tile::floor(square).under(kind.id),
            EreborGround::Tunnel => Tile(vec![variant(
                square,
                ["tunnel-1", "tunnel-2", "tunnel-1", "tunnel-2"],
            )]),
            EreborGround::Hall => gold(square, map)
                .into_iter()
                .fold(Tile::floor(square), Tile::under),
        };
        tile.shaded(square, map)
    }

    fn ground_lamp(&self, kind: Kind) -> Option<Lamp> {
        (kind == EreborGround::Exit.kind()).then_some(Lamp::new(0.13, 0.12, 0.08, 7.0))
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
        let Some(piece) = variant_of(kind, EreborPiece::kind) else {
            return SpriteStyle::PLAIN;
        };
        match piece {
            EreborPiece::Bilbo => SpriteStyle {
                size: 1.2,
                offset: Vec2::new(0.0, 0.06),
                motion: Motion::Walk,
                ..lit(Lamp::new(0.6, 0.7, 0.7, 3.4))
            },
            EreborPiece::BurntBilbo => SpriteStyle {
                size: 1.2,
                offset: Vec2::new(0.0, 0.06),
                ..SpriteStyle::PLAIN
            },
            EreborPiece::Chalice => SpriteStyle {
                size: 1.15,
                offset: Vec2::new(0.0, 0.08),
                ..lit(Lamp::new(1.7, 1.2, 0.4, 5.5))
            },
            EreborPiece::CarriedChalice => SpriteStyle {
                size: 0.62,
                offset: Vec2::new(-0.36, -0.08),
                motion: Motion::Held,
                ..SpriteStyle::PLAIN
            },
            EreborPiece::Fire => SpriteStyle {
                frames: &["fire-1", "fire-2", "fire-3", "fire-4"],
                motion: Motion::Flicker,
                ..lit(Lamp::new(1.7, 0.55, -0.2, 2.7))
            },
            EreborPiece::Gem => lit(Lamp::new(0.3, 0.9, 1.0, 2.4)),
            EreborPiece::Embers | EreborPiece::Sparks => SpriteStyle::PLAIN,
        }
    }

    fn warning_sound(&self) -> &'static str {
        "ember"
    }

    fn step_sound(&self) -> &'static str {
        "step"
    }

    fn feedback(&self, event_kind: EventKind) -> Feedback {
        match variant_of(event_kind, EreborEvent::kind).expect("it is one of Erebor's events") {
            EreborEvent::ChaliceTaken => {
                Feedback::sound("chalice").with(VisualEffect::Sparkle(GOLD))
            }
            EreborEvent::GemTaken => Feedback::sound("gem").with(VisualEffect::Sparkle(ICE)),
            EreborEvent::Sheltered => Feedback::sound("shelter"),
            EreborEvent::SmaugWakes => Feedback::sound("roar")
                .shaking(0.3)
                .announcing("smaug-awake", "Smaug wakes!"),
            EreborEvent::ChaseBegins => Feedback::sound("rumble")
                .shaking(0.2)
                .announcing("smaug-hunting", "Run for the exit!"),
            EreborEvent::Trapped => {
                Feedback::sound("rumble").announcing("smaug-hunting", "Trapped!")
            }
            EreborEvent::Breath | EreborEvent::TunnelLit | EreborEvent::FireClimbs => {
                Feedback::sound("breath")
            }
        }
    }

    fn ending_feedback(&self, ending: Ending) -> Feedback {
        match variant_of(ending, EreborEnding::describe).expect("it is one of Erebor's endings") {
            EreborEnding::Escaped => Feedback::sound("escape").with(VisualEffect::Triumph(GOLD)),
            EreborEnding::Burnt | EreborEnding::BurntEmptyHanded => Feedback::sound("burn")
                .with(VisualEffect::Explosion)
                .shaking(0.25),
        }
    }

    fn zones(&self, world: &mut World) -> Vec<Zone> {
        let mut tunnel = squares_with(world, EreborGround::Tunnel);
        tunnel.extend(squares_with(world, EreborGround::Deepest));
        tunnel.sort_unstable();
        vec![
            Zone::new("hall", css::ORANGE, squares_with(world, Terrain::Hall)),
            Zone::new("tunnel", css::DEEP_SKY_BLUE, tunnel),
            Zone::new(
                "shelter",
                css::AQUAMARINE,
                squares_with(world, EreborGround::Pool),
            ),
            Zone::new("exit", css::LIME, squares_with(world, Terrain::Exit)),
            Zone::new(
                "fire's reach",
                css::RED,
                world.run_system_once(fire_reach).unwrap_or_default(),
            ),
        ]
    }
}

/// The tunnel squares that may catch fire next turn.
fn fire_reach(smaug: Res<Smaug>, board: EreborBoard, odds: Res<FireOdds>) -> Vec<Position> {
    let (fire, longest) = (
        board.tunnel_fire(),
        odds.climbs().last().map_or(0, |(climb, _)| climb),
    );
    match *smaug {
        Smaug::AtTunnel => board.caught(fire, fire.spread(longest)),
        Smaug::Asleep | Smaug::Breathing => Vec::new(),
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
