//! How an expedition is drawn and heard: as its classic game is, with pieces of its own.

use bevy::{color::palettes::css, prelude::*};

use super::{
    ExpeditionGame,
    cues::ExpeditionCue,
    entities::read_warnings,
    journey::Journey,
    room::{Clock, RoomGround},
    table::{FloorPlan, GroundRule, Movement},
};
use crate::{
    engine::{Ending, EventKind, Grid, Kind, Map, Position, Size, Verdict, variant_of},
    look::{
        Backdrop, Base, Feedback, Look, Motion, SpriteStyle, Tile, VisualEffect, Zone, variant,
    },
};

const GOLD: Color = Color::srgb(1.0, 0.85, 0.4);
const ICE: Color = Color::srgb(0.55, 0.95, 1.0);
const LASER: Color = Color::srgb(0.4, 1.0, 0.45);

const COLUMNS_IN_A_STRETCH_S_PICTURE: i32 = 10;

impl ExpeditionGame {
    fn is_finale(&self, world: &World) -> bool {
        world.resource::<Journey>().room.name == self.rules().finale().name
    }

    /// Picks `walked` for a hero on foot, and `flown` for one in flight.
    fn either<T>(&self, walked: T, flown: T) -> T {
        if self.rules().is_flown() {
            flown
        } else {
            walked
        }
    }
}

impl Look for ExpeditionGame {
    fn folder(&self) -> Option<&'static str> {
        Some(self.rules().setting)
    }

    fn tile(&self, kind: Kind, square: Position, map: &Grid<char>) -> Tile {
        let rules = self.rules();
        // A foe may stand in the wall, which must still join up around it.
        let is_wall = |at| {
            rules
                .glyphs
                .iter()
                .any(|glyph| glyph.character == map[at] && glyph.ground == rules.wall().kind)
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
        match rules.ground_on(kind, square, map.size()) {
            ground if ground.rule == GroundRule::Wall => Tile::wall(square, &walls),
            ground if ground.kind == rules.floor().kind => floor,
            ground => floor.under(ground.kind.id),
        }
    }

    fn backdrop(&self, world: &World) -> Option<Backdrop> {
        self.backdrop_of_room(world.resource::<Journey>().room.name)
    }

    fn tile_over_backdrop(&self, kind: Kind, square: Position, map: &Grid<char>) -> Tile {
        let rules = self.rules();
        match rules.ground_on(kind, square, map.size()) {
            ground if [rules.wall().kind, rules.floor().kind].contains(&ground.kind) => {
                Tile(Vec::new())
            }
            // A stair or a gate is in the painted wall, so it needs a floor of its own.
            _ if square.col == map.size().cols && !rules.is_flown() => self.tile(kind, square, map),
            ground => Tile(vec![ground.kind.id]),
        }
    }

    fn backdrop_of_room(&self, name: &str) -> Option<Backdrop> {
        let rules = self.rules();
        let row = rules.rooms.iter().find(|row| row.name == name)?;
        let size = match row.plan {
            FloorPlan::Drawn(plans) => Size {
                rows: plans[0].split(' ').count() as i32 + 2,
                ..rules.room_size
            },
            FloorPlan::Scattered { .. } => Size {
                cols: COLUMNS_IN_A_STRETCH_S_PICTURE,
                ..rules.room_size
            },
        };
        Some(Backdrop {
            picture: row.picture?,
            size,
        })
    }

    fn music(&self, world: &World) -> Option<&'static str> {
        Some(match self.is_finale(world) {
            true => self.either("lair", "vent"),
            false => self.rules().setting,
        })
    }

    fn depths(&self) -> Option<&'static str> {
        self.either(None, Some("depths"))
    }

    /// Smaug lies beside the board. In the finale he is on the board instead.
    fn figure(&self, world: &mut World) -> Option<&'static str> {
        let wakes_at = self.either(self.rules().wrath.as_ref(), None)?.wakes_at;
        let pose = match world.resource::<Clock>().wrath {
            wrath if wrath >= wakes_at => "lair-inhaling",
            wrath if wrath >= wakes_at / 2 => "lair-stirring",
            _ => "lair-asleep",
        };
        (!self.is_finale(world)).then_some(pose)
    }

    fn sprite_style(&self, kind: Kind) -> SpriteStyle {
        let style = |size, motion, base| SpriteStyle {
            size,
            motion,
            base: Some(base),
            ..SpriteStyle::PLAIN
        };
        let moving = self.either(Motion::Walk, Motion::Fly);
        let rules = self.rules();
        match rules
            .foes
            .iter()
            .find(|foe| foe.kind == kind || foe.asleep == Some(kind))
        {
            _ if rules.heroes.iter().any(|hero| hero.kind == kind) => {
                style(1.0, moving, Base::HERO)
            }
            Some(foe) if foe.span > 1 => SpriteStyle {
                size: f32::from(foe.span) * 1.15,
                offset: Vec2::new(0.5, -0.5) * f32::from(foe.span - 1),
                motion: if foe.kind == kind {
                    Motion::Flicker
                } else {
                    Motion::Still
                },
                ..SpriteStyle::PLAIN
            },
            // Where the ground under a foe matters, no base hides it.
            Some(foe) if rules.die_strikes_foes => SpriteStyle {
                motion: if rules.is_flown() && !foe.is_ship() {
                    Motion::Still
                } else {
                    moving
                },
                ..SpriteStyle::PLAIN
            },
            _ if rules.loot_id(kind).is_some() => SpriteStyle {
                size: 0.8,
                ..SpriteStyle::PLAIN
            },
            Some(foe) if foe.rests => style(1.0, Motion::Flicker, Base::THREAT),
            // The finale's foe is the only one that both stands guard and aims.
            Some(foe) if foe.aimed_fire()[0] > 0 && foe.attacks.len() > 1 => {
                style(1.25, Motion::Flicker, Base::THREAT)
            }
            Some(foe) if foe.movement == Movement::Still => style(1.0, Motion::Still, Base::THREAT),
            Some(_) => style(1.0, moving, Base::THREAT),
            None => SpriteStyle::PLAIN,
        }
    }

    fn step_sound(&self) -> &'static str {
        self.either("step", "fly")
    }

    fn feedback(&self, event_kind: EventKind) -> Feedback {
        use ExpeditionCue::*;
        use VisualEffect::{ChainReaction, Explosion, Flare, Sparkle, Triumph};
        let sound = |walked, flown| Feedback::sound(self.either(walked, flown));
        let Some(cue) = variant_of(event_kind, |cue: ExpeditionCue| cue.kind(self.rules())) else {
            // Any other event is a piece's own sound.
            return Feedback::sound(event_kind.id);
        };
        match cue {
            LootTaken if self.rules().has_voices => {
                Feedback::default().with(self.either(Sparkle(GOLD), Explosion))
            }
            Gained => Feedback::sound("gem").with(Sparkle(GOLD)),
            Healed => Feedback::sound("tool").with(Sparkle(Color::WHITE)),
            FoeCalled | AceCalled | FoeDistracted | GateOpened => {
                Feedback::default().with(Sparkle(Color::WHITE))
            }
            FoeWoke => Feedback::sound("roar")
                .with(Triumph(GOLD))
                .shaking(0.3)
                .showing("scene-waking"),
            LootSent => Feedback::sound("raven"),
            LootTaken => sound("coins", "target").with(Sparkle(GOLD)),
            PrizeTaken => {
                sound("chalice", "victory").with(self.either(Triumph(ICE), ChainReaction(ICE)))
            }
            FoeArrived => Feedback::default().with(Sparkle(Color::WHITE)),
            FoeHurt => sound("slay", "wreck").with(Flare(Color::WHITE)),
            Pushed => Feedback::default().shaking(0.04),
            Crashed => Feedback::sound("crash").with(Explosion).shaking(0.1),
            Dived => Feedback::sound("dive"),
            ShakenOff => Feedback::default(),
            FriendLeftBehind | QuarryEscaped => Feedback::sound("refuse"),
            WentRound => Feedback::sound("onward"),
            FoeFell | FoeShotDown | FriendFell => {
                sound("slay", "wreck").with(self.either(Sparkle(ICE), Explosion))
            }
            FireFell => sound("ember", "volley").with(Flare(self.either(Color::WHITE, LASER))),
            HeroHurt => Feedback::sound("hurt").with(Explosion).shaking(0.16),
            Spared => Feedback::sound("spared"),
            Shielded => Feedback::sound("shield").with(Sparkle(ICE)),
            RollShown => Feedback::sound("foresee").with(Sparkle(Color::WHITE)),
            Reached => sound("hook", "laser"),
            Shot | Missed => Feedback::sound("laser"),
            StrayFireGrew if self.rules().is_flown() => Feedback::sound("rumble").shaking(0.06),
            StrayFireGrew => Feedback::sound("rumble")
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
        let warned = read_warnings(world).into_iter().map(|(square, _)| square);
        let room = &world.resource::<Journey>().room;
        let hazards = world
            .resource::<RoomGround>()
            .squares_where(|ground| ground.chance > 0);
        vec![
            Zone::new("warnings", css::RED, warned.collect()),
            Zone::new("hazard", css::ORANGE, hazards.collect()),
            Zone::new("exit", css::LIME, room.exits().collect()),
        ]
    }
}
