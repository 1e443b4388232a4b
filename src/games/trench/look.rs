//! How the trench is drawn and heard.

use bevy::{color::palettes::css, ecs::system::RunSystemOnce, prelude::*};

use super::{
    Hunter, Trench,
    airspace::Airspace,
    entities::TieFighter,
    kinds::{TrenchEnding, TrenchGround, TrenchPiece},
    words::TrenchEvent,
};
use crate::{
    engine::{Ending, EventKind, Grid, Kind, Position, squares_with, variant_of},
    look::{Base, Feedback, Look, Motion, Ornament, SpriteStyle, Tile, VisualEffect, Zone},
};

const HULL_FITTINGS: [Ornament; 4] = [
    Ornament::new("hangar", 2, 4, 0.12),
    Ornament::new("dish", 3, 3, 0.2),
    Ornament::new("turret", 2, 2, 0.25),
    Ornament::new("conduit", 1, 5, 0.3),
];

impl Look for Trench {
    fn poster(&self) -> Option<&'static str> {
        Some("title")
    }

    fn music(&self, _: &World) -> Option<&'static str> {
        Some("trench")
    }

    fn tile(&self, kind: Kind, square: Position, map: &Grid<char>) -> Tile {
        let ground = TrenchGround::of(kind);
        let ground = ground.on(square, map.size());
        let floor = Tile::floor(square).shaded(square, map);
        match ground {
            TrenchGround::Floor => floor,
            TrenchGround::Wall => Tile::wall(square, map),
            TrenchGround::Tower | TrenchGround::Vent | TrenchGround::Brink => {
                floor.under(ground.kind().id)
            }
        }
    }

    fn ornaments(&self) -> &'static [Ornament] {
        &HULL_FITTINGS
    }

    fn depths(&self) -> Option<&'static str> {
        Some("depths")
    }

    fn sprite_style(&self, kind: Kind) -> SpriteStyle {
        let ship = |base| SpriteStyle {
            motion: Motion::Fly,
            base: Some(base),
            ..SpriteStyle::PLAIN
        };
        let Some(piece) = variant_of(kind, TrenchPiece::kind) else {
            return SpriteStyle::PLAIN;
        };
        match piece {
            TrenchPiece::XWing => SpriteStyle {
                size: 1.1,
                ..ship(Base::HERO)
            },
            TrenchPiece::Fighter | TrenchPiece::Hunter | TrenchPiece::Vader => ship(Base::THREAT),
            TrenchPiece::XWingInWall
            | TrenchPiece::XWingDebris
            | TrenchPiece::Debris
            | TrenchPiece::NextCourse
            | TrenchPiece::LaterCourse => SpriteStyle::PLAIN,
        }
    }

    fn warning_sound(&self) -> &'static str {
        "ping"
    }

    fn step_sound(&self) -> &'static str {
        "fly"
    }

    fn feedback(&self, event_kind: EventKind) -> Feedback {
        let explosion = |sound, shake| {
            Feedback::sound(sound)
                .with(VisualEffect::Explosion)
                .shaking(shake)
        };
        match variant_of(event_kind, TrenchEvent::kind).expect("it is one of the trench's events") {
            TrenchEvent::HunterCloses => Feedback::sound("hunter"),
            TrenchEvent::VaderStops => Feedback::sound("vader"),
            TrenchEvent::HunterWrecked => explosion("wreck", 0.1),
            TrenchEvent::VaderWrecked => explosion("wreck", 0.2),
            TrenchEvent::FighterHitsWall | TrenchEvent::FightersCollide => explosion("blast", 0.06),
        }
    }

    fn ending_feedback(&self, ending: Ending) -> Feedback {
        match variant_of(ending, TrenchEnding::describe).expect("it is one of the trench's endings")
        {
            TrenchEnding::VentReached => Feedback::sound("victory")
                .with(VisualEffect::ChainReaction(Color::srgb(0.6, 0.95, 1.0)))
                .shaking(0.2),
            TrenchEnding::Overshot => Feedback::sound("overshoot")
                .with(VisualEffect::Sparkle(Color::srgb(1.0, 0.45, 0.3))),
            TrenchEnding::HitTower => Feedback::sound("tower")
                .with(VisualEffect::Explosion)
                .shaking(0.2),
            TrenchEnding::HitWall | TrenchEnding::HitFighter => Feedback::sound("crash")
                .with(VisualEffect::Explosion)
                .shaking(0.2),
        }
    }

    fn zones(&self, world: &mut World) -> Vec<Zone> {
        let mut zones = vec![
            Zone::new("vent", css::LIME, squares_with(world, TrenchGround::Vent)),
            Zone::new(
                "towers",
                css::DEEP_SKY_BLUE,
                squares_with(world, TrenchGround::Tower),
            ),
            Zone::new(
                "last column",
                css::ORANGE,
                squares_with(world, TrenchGround::Brink),
            ),
        ];
        zones.extend(world.run_system_once(fighters_picks).unwrap_or_default());
        zones
    }
}

fn fighters_picks(
    fighters: Query<(&TieFighter, &Position, Has<Hunter>)>,
    airspace: Airspace,
) -> Vec<Zone> {
    let picks = |(fighter, &square, hunts): (&TieFighter, _, _)| {
        let (name, colour) = if hunts {
            ("hunter", css::VIOLET)
        } else {
            ("fighter", css::RED)
        };
        Zone::new(
            format!("{name} {}", fighter.0),
            colour,
            airspace.picks(square),
        )
    };
    fighters.iter().sort::<&TieFighter>().map(picks).collect()
}
