//! Watches each move, and notes the feats that it does and the things that the hero meets. No rule reads any of this.

use bevy::prelude::*;

use super::{
    entities::RoomEntities,
    itinerary::Place,
    journey::Journey,
    room::{Foe, PieceId, RoomEnd, RoomEvent, RoomState, strikes},
    table::{TOP_SPEED, Temper, ToolId},
};
use crate::engine::{Deeds, FeatEntry, GuideEntry, GuideRole, Kind, PlaceSet, ToolPair};

/// A feat, and the test of whether a move has just done it.
#[derive(Clone, Copy)]
pub struct FeatRow {
    pub entry: FeatEntry,
    is_done: fn(&LatestMove) -> bool,
}

pub const fn feat(
    id: &'static str,
    name: &'static str,
    task: &'static str,
    is_done: fn(&LatestMove) -> bool,
) -> FeatRow {
    FeatRow {
        entry: FeatEntry { id, name, task },
        is_done,
    }
}

/// What has been noted of the expedition on the board.
#[derive(Resource, Default)]
pub struct Chronicle {
    pub deeds: Deeds,
    pub in_room: RoomCounts,
    /// The room that those counts are for.
    place: Option<Place>,
    hits_in_run: u16,
    hearts: u8,
}

/// How often things have happened in one room.
#[derive(Clone, Copy, Default)]
pub struct RoomCounts {
    pub hits: u16,
    pub gained: u16,
    pub loot_taken: u16,
    pub felled: u16,
    pub foes_moved: u16,
    pub shots: u16,
    pub shaken_off: u16,
    pub turns_below_top_speed: u16,
    /// The number of the latest rolls, one after another, that put the hero at risk and spared him.
    pub escapes_in_a_row: u16,
    /// The chance of his latest shot at the prize.
    pub shot_at_prize: u8,
}

/// All that a feat's test may ask about.
pub struct LatestMove<'a> {
    pub events: &'a [RoomEvent],
    /// The room after the move.
    pub state: &'a RoomState,
    pub journey: &'a Journey,
    pub hearts_before: u8,
    /// These count the move itself.
    pub in_room: RoomCounts,
    pub hits_in_run: u16,
}

/// The system that brings the [`Chronicle`] up to date after a move.
pub fn keep(room: RoomEntities, mut chronicle: ResMut<Chronicle>) {
    let journey = &*room.journey;
    if chronicle.place.replace(journey.room.place) != Some(journey.room.place) {
        chronicle.in_room = default();
    }
    let mut latest = LatestMove {
        events: room.events(),
        state: &room.state(),
        journey,
        hearts_before: chronicle.hearts,
        in_room: chronicle.in_room,
        hits_in_run: chronicle.hits_in_run,
    };
    latest.count();
    *chronicle = Chronicle {
        deeds: chronicle.deeds.with(latest.deeds()),
        in_room: latest.in_room,
        hits_in_run: latest.hits_in_run,
        hearts: latest.state.hero.hearts.0,
        ..*chronicle
    };
}

impl LatestMove<'_> {
    fn count(&mut self) {
        let mut counts = self.in_room;
        let add = |count: &mut u16, more: usize| *count = count.saturating_add(more as u16);
        let hits = self.times(|event| {
            matches!(
                event,
                RoomEvent::Hurt {
                    piece: PieceId::HERO,
                    ..
                }
            )
        });
        add(&mut self.hits_in_run, hits);
        add(&mut counts.hits, hits);
        add(&mut counts.felled, self.felled().count());
        add(&mut counts.foes_moved, self.foes_moved());
        add(
            &mut counts.shots,
            self.times(|event| *event == RoomEvent::Shot),
        );
        add(
            &mut counts.shaken_off,
            self.times(|event| *event == RoomEvent::ShakenOff),
        );
        add(&mut counts.loot_taken, self.loot_taken().count());
        for event in self.events {
            if let RoomEvent::LootTaken { gain, .. } | RoomEvent::Gained(gain, _) = *event {
                add(&mut counts.gained, gain.into());
            }
        }
        if self.times(|event| matches!(event, RoomEvent::Rolled { .. })) > 0 {
            let is_slow = self.state.hero.cockpit.last_flown < TOP_SPEED;
            add(&mut counts.turns_below_top_speed, is_slow.into());
            counts.escapes_in_a_row = self
                .escape()
                .map_or(0, |_| counts.escapes_in_a_row.saturating_add(1));
        }
        let rules = self.journey.rules();
        let mut loot = self.state.loot.iter();
        if let Some(prize) = loot.find(|loot| loot.shot.0 > 0 && rules.is_prize(loot.row)) {
            counts.shot_at_prize = prize.shot.0;
        }
        self.in_room = counts;
    }

    fn deeds(&self) -> Deeds {
        let rules = self.journey.rules();
        if rules.feats.is_empty() {
            return default();
        }
        Deeds {
            feats: PlaceSet::of(&rules.feats, |feat| (feat.is_done)(self)),
            met: PlaceSet::of(&rules.guide, |entry| self.meets(entry)),
            pairs: self.pairs_held(),
        }
    }

    fn meets(&self, entry: &GuideEntry) -> bool {
        let Self { journey, state, .. } = *self;
        let rules = journey.rules();
        let is = |kind: Kind| entry.kind == Some(kind);
        match entry.role {
            GuideRole::Hero => is(journey.hero().kind),
            GuideRole::Foe => state.foes.iter().any(|foe| is(self.kind_of(foe))),
            GuideRole::Loot => state.loot.iter().any(|loot| is(rules.item(loot.row).kind)),
            GuideRole::Ground => state.ground.iter().any(|(_, ground)| is(ground.kind)),
            GuideRole::Tool => self.holds(entry.id),
            GuideRole::Room => entry.name == journey.room.name,
        }
    }

    fn holds(&self, id: &str) -> bool {
        let is_named = |&tool: &ToolId| self.journey.rules().tool(tool).id == id;
        self.journey.loadout.tools.iter().any(is_named)
    }

    /// The pairs of tools that the hero has in a room. At a camp he may hold a tool that he must leave behind.
    pub fn pairs_held(&self) -> PlaceSet {
        let is_held = |pair: &ToolPair| pair.tools.iter().all(|id| self.holds(id));
        PlaceSet::of(self.journey.rules().pairs, |pair| {
            self.journey.camp.is_none() && is_held(pair)
        })
    }

    fn times(&self, is_wanted: impl Fn(&RoomEvent) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }

    pub fn kind_of(&self, foe: &Foe) -> Kind {
        self.journey.rules().foe(foe.row).kind
    }

    /// Whether a piece is a real foe, and not a friend or a lifeless thing such as a barrel.
    pub fn is_enemy(&self, foe: &Foe) -> bool {
        let temper = self.journey.rules().foe(foe.row).temper;
        !matches!(temper, Temper::Lifeless | Temper::Friendly)
    }

    /// The enemies that fell in this move, for any reason.
    pub fn felled(&self) -> impl Iterator<Item = &Foe> {
        let fallen = self.events.iter().filter_map(|event| {
            let RoomEvent::FoeFell(foe) = event else {
                return None;
            };
            Some(foe)
        });
        fallen.filter(|foe| self.is_enemy(foe))
    }

    pub fn felled_by_roll(&self) -> impl Iterator<Item = &Foe> {
        self.felled().filter(|foe| {
            let struck = RoomEvent::FireFell(foe.square);
            // A ship may crash before the roll, on a square that the roll then strikes.
            let mut since_struck = self.events.iter().skip_while(|event| **event != struck);
            since_struck
                .any(|event| matches!(event, RoomEvent::FoeFell(fallen) if fallen.id == foe.id))
        })
    }

    /// Every piece but the hero that crashed in this move.
    pub fn crashed(&self) -> impl Iterator<Item = &Foe> {
        self.events.iter().filter_map(|event| {
            let RoomEvent::FoeCrashed(foe) = event else {
                return None;
            };
            Some(foe)
        })
    }

    pub fn loot_taken(&self) -> impl Iterator<Item = Kind> {
        self.events.iter().filter_map(|event| {
            let RoomEvent::LootTaken { row, .. } = *event else {
                return None;
            };
            Some(self.journey.rules().item(row).kind)
        })
    }

    pub fn foes_moved(&self) -> usize {
        self.times(|event| matches!(event, RoomEvent::Pushed(foe) if self.is_enemy(foe)))
    }

    /// If the hero ran a risk and was spared, this is his percent chance, and the roll from 1 to 100.
    pub fn escape(&self) -> Option<(u8, u8)> {
        self.events.iter().find_map(|event| {
            let RoomEvent::Rolled { roll, chance } = *event else {
                return None;
            };
            (chance.0 > 0 && !strikes(roll, chance)).then_some((chance.0, roll + 1))
        })
    }

    pub fn was_spared_on(&self, least: u8) -> bool {
        self.escape().is_some_and(|(chance, _)| chance >= least)
    }

    pub fn has_left_room(&self) -> bool {
        self.events.contains(&RoomEvent::Ended(RoomEnd::Cleared))
    }

    pub fn has_left_unhurt(&self) -> bool {
        self.has_left_room() && self.in_room.hits == 0
    }

    pub fn has_all_loot(&self) -> bool {
        usize::from(self.in_room.loot_taken) == self.journey.room.loot.len()
    }

    /// Whether the hero has just left a room that had the finale's prize, and has won that prize.
    pub fn has_won_finale(&self) -> bool {
        let rules = self.journey.rules();
        let had_prize = self
            .journey
            .room
            .loot
            .iter()
            .any(|&(_, row)| rules.is_prize(row));
        self.has_left_room()
            && had_prize
            && !self.state.loot.iter().any(|loot| rules.is_prize(loot.row))
    }

    pub fn is_under_stray_fire(&self) -> bool {
        self.journey.room_rules().stray_fire(self.state.clock.wrath) > 0
    }
}
