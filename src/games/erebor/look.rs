//! How Erebor is drawn and heard.

use bevy::{color::palettes::css, prelude::*};

use super::{
    Erebor,
    entities::Treasure,
    kinds::{EreborGround, EreborPiece, Terrain},
    prospects::tunnel_fire_reach,
    smaug::Smaug,
    words::{EreborEnding, EreborEvent},
};
use crate::{
    engine::{
        Ending, EventKind, Grid, Kind, Position, hero_square, squares, squares_with, variant_of,
    },
    look::{
        Base, Feedback, Look, Motion, Ornament, SpriteStyle, Tile, VisualEffect, Zone, scatter,
        variant,
    },
};

const GOLD: Color = Color::srgb(1.0, 0.85, 0.4);
const ICE: Color = Color::srgb(0.55, 0.95, 1.0);

/// Smaug stirs when Bilbo is this near a treasure.
const EARSHOT: u32 = 2;
const MURALS: [Ornament; 2] = [
    Ornament::new("mural-dragon", 10, 12, 1.0),
    Ornament::new("mural-king", 10, 12, 1.0),
];

impl Look for Erebor {
    fn poster(&self) -> Option<&'static str> {
        Some("title")
    }

    fn music(&self, _: &World) -> Option<&'static str> {
        Some("erebor")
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
            EreborGround::Hall => gold(square)
                .into_iter()
                .fold(Tile::floor(square), Tile::under),
        };
        tile.shaded(square, map)
    }

    fn ornaments(&self) -> &'static [Ornament] {
        &MURALS
    }

    fn figure(&self, world: &mut World) -> Option<&'static str> {
        let bilbo = hero_square(world);
        let is_near = squares::<With<Treasure>>(world)
            .iter()
            .any(|treasure| treasure.steps_to(bilbo) <= EARSHOT);
        Some(match world.resource::<Smaug>() {
            Smaug::Asleep if is_near => "lair-stirring",
            Smaug::Asleep => "lair-asleep",
            Smaug::Breathing => "lair-inhaling",
            Smaug::AtTunnel => "lair-hunting",
        })
    }

    fn sprite_style(&self, kind: Kind) -> SpriteStyle {
        let on = |base| SpriteStyle {
            base: Some(base),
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
                ..on(Base::HERO)
            },
            EreborPiece::BurntBilbo => SpriteStyle {
                size: 1.2,
                offset: Vec2::new(0.0, 0.06),
                ..SpriteStyle::PLAIN
            },
            EreborPiece::Chalice => SpriteStyle {
                size: 1.15,
                offset: Vec2::new(0.0, 0.08),
                ..on(Base::glow(GOLD))
            },
            EreborPiece::CarriedChalice => SpriteStyle {
                size: 0.5,
                offset: Vec2::new(-0.36, 0.04),
                motion: Motion::Held,
                ..SpriteStyle::PLAIN
            },
            EreborPiece::Fire => SpriteStyle {
                frames: &["fire-1", "fire-2", "fire-3", "fire-4"],
                motion: Motion::Flicker,
                ..SpriteStyle::PLAIN
            },
            EreborPiece::Gem => on(Base::glow(ICE)),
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
            EreborEvent::SmaugWakes => Feedback::sound("roar").shaking(0.3).posing("lair-roaring"),
            EreborEvent::ChaseBegins => Feedback::sound("rumble")
                .shaking(0.2)
                .posing("lair-roaring"),
            EreborEvent::Trapped => Feedback::sound("rumble").posing("lair-roaring"),
            EreborEvent::Breath | EreborEvent::TunnelLit | EreborEvent::FireClimbs => {
                Feedback::sound("breath")
                    .posing("lair-breathing")
                    .hurling("fire-1")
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
            Zone::new("fire's reach", css::RED, tunnel_fire_reach(world)),
        ]
    }
}

/// Picks the decorative gold for a square. Most squares get none, so that it doesn't distract from
/// the pieces.
fn gold(square: Position) -> Option<&'static str> {
    match scatter(square, 1) {
        ..0.03 => Some("gold-4"),
        ..0.07 => Some("gold-3"),
        ..0.13 => Some("gold-2"),
        ..0.22 => Some("gold-1"),
        _ => None,
    }
}
