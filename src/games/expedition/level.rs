//! An expedition's level file: its first room, its rank and its length.

use bevy::prelude::*;

use super::{
    camp::Holdings,
    entities::{self, RoomEvents},
    itinerary::Itinerary,
    journey::Journey,
    room::{MOST_FOES, MOST_LOOT, Room},
    table::{Rank, RuleSet, Travel},
};
use crate::engine::{
    DefaultValue, Grid, Hero, Keys, Map, Parameter, Position, Problem, Seed, Setup,
};

pub const USUAL_ROOMS: u8 = 6;
pub const MOST_ROOMS: u8 = 7;
const LONGEST_SIDE: i32 = 15;
/// A hero on foot can take loot in any order, so each piece doubles the ways that the search must weigh.
pub const MOST_LOOT_ON_FOOT: usize = 5;

pub const PARAMETERS: &[Parameter] = &[
    Parameter {
        key: "rank",
        label: "Rank",
        default: DefaultValue::Count(1, Rank::ALL.len() as u8),
    },
    Parameter {
        key: "rooms",
        label: "Rooms",
        default: DefaultValue::Count(USUAL_ROOMS, MOST_ROOMS),
    },
];

/// The checked keys of an expedition's level.
pub struct ExpeditionSetup {
    rules: &'static RuleSet,
    rank: Rank,
    rooms: u8,
    /// This gives other rooms from the same seed, so that a daily expedition can't be tried beforehand.
    variant: u32,
}

pub fn read(
    rules: &'static RuleSet,
    map: &Map,
    keys: &mut Keys,
) -> Result<ExpeditionSetup, Problem> {
    let up_to = |most| format!("a number from 1 to {most}, without quotes");
    let rank = keys.take("rank", &up_to(Rank::ALL.len()), |&rank| {
        Rank::new(rank).is_some()
    })?;
    let rooms = keys.take("rooms", &up_to(MOST_ROOMS.into()), |rooms| {
        (1..=MOST_ROOMS).contains(rooms)
    })?;
    let variant = keys.take("variant", "a whole number", |_| true)?;
    check_map(rules, map)?;
    Ok(ExpeditionSetup {
        rules,
        rank: rank.and_then(Rank::new).unwrap_or(Rank::ALL[0]),
        rooms: rooms.unwrap_or(USUAL_ROOMS),
        variant: variant.unwrap_or(0),
    })
}

fn check_map(rules: &'static RuleSet, map: &Map) -> Result<(), Problem> {
    let size = map.glyphs.size();
    if size.rows.max(size.cols) > LONGEST_SIDE {
        let text =
            format!("a room has at most {LONGEST_SIDE} rows and columns, the limit: take some out");
        return Err(map.problem(Position::new(size.rows, size.cols), text));
    }
    let hero = rules.hero.kind;
    let exit = rules.exit().kind;
    let start = map.exactly_one(hero.glyph, hero.name)?;
    let most_loot = match rules.travel {
        Travel::Walk => {
            map.at_least_one(exit.glyph, exit.name)?;
            MOST_LOOT_ON_FOOT
        }
        Travel::Fly if start.col == size.cols => {
            return Err(map.problem(
                start,
                format!("the {} starts in the last column: move it left", hero.name),
            ));
        }
        Travel::Fly => MOST_LOOT,
    };
    let loot_glyphs = Vec::from_iter(rules.loot.iter().map(|loot| loot.kind.glyph));
    let foe_glyphs = Vec::from_iter(rules.foes.iter().map(|foe| foe.kind.glyph));
    map.at_most(most_loot, &loot_glyphs, "pieces of loot")?;
    map.at_most(MOST_FOES, &foe_glyphs, "foes")?;
    match Room::drawn(rules, map.glyphs.clone()).dead_end() {
        Some(square) => Err(map.problem(
            square,
            format!("there is no way on from {square}: open a square ahead of it"),
        )),
        None => Ok(()),
    }
}

/// A map with neither loot nor threats stands for a room that the seed deals.
pub fn is_bare(room: &Room) -> bool {
    room.loot.is_empty() && room.threats().is_empty()
}

/// What looks like a mistake in a map that can be played.
pub fn warnings(rules: &'static RuleSet, map: &Grid<char>) -> Vec<Problem> {
    let room = Room::drawn(rules, map.clone());
    let cut_off = Vec::from_iter(room.cut_off_squares());
    let warn = |&square| Problem::warning(square, "there is no way from here to the exit");
    let mut warnings = Vec::from_iter(cut_off.iter().map(warn));
    for &(square, loot) in &room.loot {
        if !cut_off.contains(&square) && !room.can_reach(square) {
            let name = rules.item(loot).kind.name.trim_start_matches("the ");
            let text = format!(
                "the {name} can't be reached before the {} ends",
                rules.terms.room
            );
            warnings.push(Problem::warning(square, &text));
        }
    }
    if is_bare(&room) {
        let text = "with no loot or threat in it, the seed deals another room in its place";
        warnings.push(Problem::warning(room.start, text));
    }
    warnings
}

impl Setup for ExpeditionSetup {
    fn spawn(&self, map: &Grid<char>, world: &mut World) {
        let itinerary = Itinerary {
            rules: self.rules,
            rank: self.rank,
            rooms: self.rooms,
            seed: Seed(world.resource::<Seed>().0 ^ u64::from(self.variant) << 32),
        };
        let drawn = Room::drawn(self.rules, map.clone());
        let room = match is_bare(&drawn) {
            true => itinerary.first_room(),
            false => itinerary.with_alarm(drawn, 1),
        };
        world.spawn((Hero, self.rules.hero.kind, room.start));
        world.insert_resource(Journey::new(itinerary, room.clone()));
        world.insert_resource(RoomEvents::default());
        entities::enter(world, room, &Holdings::at_start(&itinerary));
    }

    fn keys(&self) -> toml::Table {
        let values_and_defaults = [
            ("rules", self.rules.version.into(), 0),
            ("rank", self.rank.number().into(), 1),
            ("rooms", self.rooms.into(), USUAL_ROOMS.into()),
            ("variant", self.variant, 0),
        ];
        values_and_defaults
            .into_iter()
            .filter(|(_, value, default)| value != default)
            .map(|(key, value, _)| (key.to_owned(), value.into()))
            .collect()
    }
}
