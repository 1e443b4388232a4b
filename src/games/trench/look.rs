//! How the trench is drawn and heard.

use bevy::{color::palettes::css, ecs::system::RunSystemOnce, prelude::*};

use super::{
    Trench,
    entities::*,
    rules::Airspace,
    words::{
        HIT_TOWER, HUNTER_CLOSES, HUNTER_WRECKED, OVERSHOT, VADER_STOPS, VADER_WRECKED,
        VENT_REACHED,
    },
};
use crate::{
    engine::{Ending, EventKind, Grid, Kind, Layer, Position, squares},
    look::{Feedback, Lamp, Look, Motion, Ornament, SpriteStyle, Tile, VisualEffect, Zone},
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

    fn tile(&self, kind: Kind, square: Position, map: &Grid<char>) -> Tile {
        match kind {
            WALL => Tile::wall(square, map),
            VENT | TOWER => Tile::floor(square).shaded(square, map).under(kind.id),
            _ if square.col == map.size().cols => {
                Tile::floor(square).shaded(square, map).under(BRINK.id)
            }
            _ => Tile::floor(square).shaded(square, map),
        }
    }

    fn ornaments(&self) -> &'static [Ornament] {
        &HULL_FITTINGS
    }

    fn ambient_light(&self) -> LinearRgba {
        LinearRgba::rgb(0.85, 0.87, 0.95)
    }

    fn sprite_style(&self, kind: Kind) -> SpriteStyle {
        let ship = |lamp| SpriteStyle {
            size: 1.1,
            motion: Motion::Fly,
            lamp: Some(lamp),
            ..SpriteStyle::PLAIN
        };
        match kind {
            X_WING => ship(Lamp::new(0.8, 0.8, 0.8, 2.2)),
            FIGHTER => ship(Lamp::new(1.2, 0.1, 0.0, 2.0)),
            HUNTER => ship(Lamp::new(2.0, 0.0, 0.1, 2.2)),
            VADER => ship(Lamp::new(1.2, 0.3, 2.0, 2.6)),
            X_WING_IN_WALL | X_WING_DEBRIS => SpriteStyle {
                motion: Motion::Still,
                ..ship(Lamp::new(2.0, 0.6, 0.0, 2.4))
            },
            VENT => SpriteStyle {
                lamp: Some(Lamp::new(0.2, 0.6, 0.7, 2.6)),
                ..SpriteStyle::PLAIN
            },
            _ => SpriteStyle::PLAIN,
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
        match event_kind {
            HUNTER_CLOSES => Feedback::sound("hunter"),
            VADER_STOPS => Feedback::sound("vader"),
            HUNTER_WRECKED => explosion("wreck", 0.1),
            VADER_WRECKED => explosion("wreck", 0.2).announcing(VADER.id, "Vader is out!"),
            _ => explosion("blast", 0.06),
        }
    }

    fn ending_feedback(&self, ending: Ending) -> Feedback {
        match ending {
            VENT_REACHED => Feedback::sound("victory")
                .with(VisualEffect::ChainReaction(Color::srgb(0.6, 0.95, 1.0)))
                .shaking(0.2),
            OVERSHOT => Feedback::sound("overshoot")
                .with(VisualEffect::Sparkle(Color::srgb(1.0, 0.45, 0.3)))
                .announcing(VENT.id, "Overshot!"),
            HIT_TOWER => Feedback::sound("tower")
                .with(VisualEffect::Explosion)
                .shaking(0.2),
            _ => Feedback::sound("crash")
                .with(VisualEffect::Explosion)
                .shaking(0.2),
        }
    }

    fn zones(&self, world: &mut World) -> Vec<Zone> {
        let mut zones = vec![
            Zone::new("vent", css::LIME, squares::<With<Vent>>(world)),
            Zone::new("towers", css::DEEP_SKY_BLUE, squares::<With<Tower>>(world)),
            Zone::new("last column", css::ORANGE, squares::<With<Brink>>(world)),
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
