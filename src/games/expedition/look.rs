//! How an expedition is drawn and heard: as its classic game is, with pieces of its own.

use bevy::{color::palettes::css, prelude::*};

use super::{
    Expedition, Sight, events::ExpeditionEvent, journey::Journey, room::Footing, scene::CALM,
    theme::Gait,
};
use crate::{
    engine::{Ending, EventKind, Grid, Kind, Map, Position, Verdict, variant_of},
    look::{Base, Feedback, Look, Motion, SpriteStyle, Tile, VisualEffect, Zone, variant},
};

const GOLD: Color = Color::srgb(1.0, 0.85, 0.4);
const ICE: Color = Color::srgb(0.55, 0.95, 1.0);
const LASER: Color = Color::srgb(0.4, 1.0, 0.45);

impl Expedition {
    /// The first on foot, and the second in flight.
    fn either<T>(&self, walked: T, flown: T) -> T {
        if self.0.is_flown() { flown } else { walked }
    }
}

impl Look for Expedition {
    fn folder(&self) -> Option<&'static str> {
        Some(self.0.setting)
    }

    fn tile(&self, kind: Kind, square: Position, map: &Grid<char>) -> Tile {
        let theme = self.0;
        // A foe may stand in the wall, which must still join up around it.
        let is_wall = |at| {
            theme
                .glyphs
                .iter()
                .any(|glyph| glyph.character == map[at] && glyph.ground == theme.wall)
        };
        let walls = Grid::from_fn(
            map.size(),
            |at| if is_wall(at) { Map::WALL } else { Map::FLOOR },
        );
        // The rarer floors have cracks of their own, which would pass for a threat.
        let floor = Tile(vec![variant(
            square,
            ["floor-1", "floor-2", "floor-1", "floor-2"],
        )])
        .shaded(square, &walls);
        match theme.ground_on(kind, square, map.size()) {
            ground if ground == theme.wall => Tile::wall(square, &walls),
            ground if ground == theme.exit || ground == theme.hazard.0 => floor.under(ground.id),
            _ => floor,
        }
    }

    fn depths(&self) -> Option<&'static str> {
        self.either(None, Some("depths"))
    }

    /// In the finale Smaug is on the board.
    fn figure(&self, world: &mut World) -> Option<&'static str> {
        let journey = world.resource::<Journey>();
        let is_finale = journey.room.name == self.0.finale.name;
        let pose = match journey.counters.wrath {
            CALM.. => "lair-inhaling",
            wrath if wrath >= CALM / 2 => "lair-stirring",
            _ => "lair-asleep",
        };
        self.either((!is_finale).then_some(pose), None)
    }

    fn sprite_style(&self, kind: Kind) -> SpriteStyle {
        let style = |size, motion, base| SpriteStyle {
            size,
            motion,
            base: Some(base),
            ..SpriteStyle::PLAIN
        };
        let moving = self.either(Motion::Walk, Motion::Fly);
        match self.0.foe_kind(kind) {
            _ if kind == self.0.hero => style(1.0, moving, Base::HERO),
            _ if self.0.loot_kind(kind).is_some() => SpriteStyle {
                size: 0.8,
                ..SpriteStyle::PLAIN
            },
            Some(foe) if foe.pulses => style(1.0, Motion::Flicker, Base::THREAT),
            // The finale's foe is the only one that both stands guard and aims.
            Some(foe) if foe.aims[0] > 0 && foe.reach[2][2] > 0 => {
                style(1.25, Motion::Flicker, Base::THREAT)
            }
            Some(foe) if foe.gait == Gait::Still => style(1.0, Motion::Still, Base::THREAT),
            Some(_) => style(1.0, moving, Base::THREAT),
            None => SpriteStyle::PLAIN,
        }
    }

    fn step_sound(&self) -> &'static str {
        self.either("step", "fly")
    }

    fn feedback(&self, event_kind: EventKind) -> Feedback {
        use ExpeditionEvent::*;
        use VisualEffect::{ChainReaction, Explosion, Flare, Sparkle, Triumph};
        let sound = |walked, flown| Feedback::sound(self.either(walked, flown));
        match variant_of(event_kind, |event: ExpeditionEvent| event.kind(self.0))
            .expect("it is an expedition's event")
        {
            LootTaken => sound("coins", "target").with(Sparkle(GOLD)),
            PrizeTaken => {
                sound("chalice", "victory").with(self.either(Triumph(ICE), ChainReaction(ICE)))
            }
            Slain => sound("slay", "wreck").with(self.either(Sparkle(ICE), Explosion)),
            Struck => sound("ember", "volley").with(Flare(self.either(Color::WHITE, LASER))),
            Hurt => Feedback::sound("hurt").with(Explosion).shaking(0.16),
            Spared => Feedback::sound("spared"),
            Shielded => Feedback::sound("shield").with(Sparkle(ICE)),
            RollShown => Feedback::sound("foresee").with(Sparkle(Color::WHITE)),
            Reached => sound("hook", "laser"),
            Shot | ShotMissed => Feedback::sound("laser"),
            WrathRises => Feedback::sound("rumble")
                .shaking(0.06)
                .posing("lair-breathing"),
            RoomCleared => Feedback::sound("cleared"),
            ToolTaken => Feedback::sound("tool"),
            RoomEntered => Feedback::sound("onward"),
            FinaleEntered => sound("roar", "vader").shaking(0.2),
        }
    }

    fn ending_feedback(&self, ending: Ending) -> Feedback {
        match ending.verdict {
            Verdict::Won => Feedback::sound("escape").with(VisualEffect::Triumph(GOLD)),
            Verdict::Lost { .. } => Feedback::sound(self.either("burn", "crash")).shaking(0.25),
        }
    }

    fn zones(&self, world: &mut World) -> Vec<Zone> {
        let warned = Sight::read(world)
            .warnings
            .into_iter()
            .map(|(square, _)| square)
            .collect();
        let ground = |footing| {
            world
                .resource::<Journey>()
                .room
                .footing
                .find(footing)
                .collect()
        };
        vec![
            Zone::new("warnings", css::RED, warned),
            Zone::new("hazard", css::ORANGE, ground(Footing::Hazard)),
            Zone::new("exit", css::LIME, ground(Footing::Exit)),
        ]
    }
}
