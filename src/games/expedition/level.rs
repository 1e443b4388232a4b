//! An expedition's level file: its first room, its rank and its length.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{
    camp::Holdings,
    chronicle::Chronicle,
    entities::{self, RoomEvents},
    itinerary::{Itinerary, Place},
    journey::Journey,
    room::{MOST_FOES, MOST_LOOT, Room},
    table::{HeroId, MOST_ROWS_IN_FLIGHT, Objective, Rank, RuleSet, Table, Travel},
};
use crate::engine::{
    DefaultValue, Grid, Hero, Keys, Map, Parameter, Position, Problem, Seed, Setup, Span,
};

pub const USUAL_ROOMS: u8 = 6;
pub const MOST_ROOMS: u8 = 7;
const LONGEST_HOLD_OUT: u8 = 15;
/// A hero on foot can take loot in any order, so each piece doubles the ways that the search must weigh.
pub const MOST_LOOT_ON_FOOT: usize = 5;

/// The keys that the editor shows.
pub fn parameters(table: &Table) -> Vec<Parameter> {
    let parameter = |key, label, default| Parameter {
        key,
        label,
        default,
    };
    let mut parameters = vec![
        parameter(
            "rank",
            "Rank",
            DefaultValue::Count(1, Rank::ALL.len() as u8),
        ),
        parameter(
            "rooms",
            "Rooms",
            DefaultValue::Count(USUAL_ROOMS, MOST_ROOMS),
        ),
    ];
    if let heroes @ [_, _, ..] = &table.heroes[..] {
        let kinds = Vec::from_iter(heroes.iter().map(|hero| hero.kind));
        parameters.push(parameter("hero", "Hero", DefaultValue::OneOf(kinds.leak())));
    }
    if can_hold_out(table) {
        parameters.push(parameter(
            "hold_out",
            "The way out is shut for",
            DefaultValue::Turns(LONGEST_HOLD_OUT),
        ));
    }
    parameters
}

fn can_hold_out(table: &Table) -> bool {
    let mut rooms = table.rooms.iter();
    rooms.any(|room| matches!(room.objective, Objective::HoldOut(_)))
}

/// The checked keys of an expedition's level.
pub struct ExpeditionSetup {
    rules: &'static RuleSet,
    hero: HeroId,
    rank: Rank,
    rooms: u8,
    /// The number of turns for which the way out of the drawn room is shut.
    hold_out: u8,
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
    let mut hero = None;
    if rules.heroes.len() > 1 {
        let names = Vec::from_iter(
            rules
                .heroes
                .iter()
                .map(|hero| format!("\"{}\"", hero.kind.id)),
        );
        let name = keys.take("hero", &names.join(" or "), |name: &String| {
            rules.hero_named(name).is_some()
        })?;
        hero = name.and_then(|name| rules.hero_named(&name));
    }
    let mut hold_out = None;
    if can_hold_out(rules) {
        let expected = format!("a number of turns from 0 to {LONGEST_HOLD_OUT}, without quotes");
        hold_out = keys.take("hold_out", &expected, |&turns| turns <= LONGEST_HOLD_OUT)?;
    }
    let room = checked_room(rules, map)?;
    if hold_out > Some(0) && is_bare(&room) {
        let text = "hold_out needs a room of your own: add a foe or a piece of loot";
        return Err(map.problem(room.start, text));
    }
    Ok(ExpeditionSetup {
        rules,
        hero: hero.unwrap_or_default(),
        hold_out: hold_out.unwrap_or(0),
        rank: rank.and_then(Rank::new).unwrap_or(Rank::ALL[0]),
        rooms: rooms.unwrap_or(USUAL_ROOMS),
        variant: variant.unwrap_or(0),
    })
}

fn checked_room(rules: &'static RuleSet, map: &Map) -> Result<Room, Problem> {
    let size = map.glyphs.size();
    let longest = rules.longest_side;
    if size.rows.max(size.cols) > longest {
        let text =
            format!("a room has at most {longest} rows and columns, the limit: take some out");
        return Err(map.problem(Position::new(size.rows, size.cols), text));
    }
    let hero = rules.first_hero().kind;
    let exit = rules.exit().kind;
    let start = map.exactly_one(hero.glyph, hero.name)?;
    let most_loot = match rules.travel {
        Travel::Walk => {
            map.at_least_one(exit.glyph, exit.name)?;
            MOST_LOOT_ON_FOOT
        }
        Travel::Fly if rules.has_throttle() => {
            check_stretch(rules, map)?;
            MOST_LOOT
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
    let mut taken = HashSet::new();
    for foe in &rules.foes {
        for corner in map.glyphs.find(foe.kind.glyph) {
            let mut covered = Span(foe.span).squares(corner).skip(1);
            if covered
                .any(|square| map.glyphs.get(square) != Some(&Map::FLOOR) || !taken.insert(square))
            {
                let span = foe.span;
                let text = format!(
                    "{} covers {span}×{span} squares: leave plain floor to the right of {corner} and below it",
                    foe.kind.name
                );
                return Err(map.problem(corner, text));
            }
        }
    }
    let room = Room::drawn(rules, map.glyphs.clone());
    match room.dead_end() {
        Some(square) => Err(map.problem(
            square,
            format!("there is no way on from {square}: open a square ahead of it"),
        )),
        None => Ok(room),
    }
}

/// Checks what only a ship with a throttle needs: straight walls, and room to leave at any speed.
fn check_stretch(rules: &RuleSet, map: &Map) -> Result<(), Problem> {
    let size = map.glyphs.size();
    if size.rows > MOST_ROWS_IN_FLIGHT as i32 {
        let text =
            format!("a stretch has at most {MOST_ROWS_IN_FLIGHT} rows, the limit: take some out");
        return Err(map.problem(Position::new(size.rows, 1), text));
    }
    let prize = rules.prize().kind;
    map.at_most(1, &[prize.glyph], "exhaust vents")?;
    let columns = rules.exit_columns();
    let is_target = |glyph| rules.loot.iter().any(|loot| loot.kind.glyph == glyph);
    for (square, &glyph) in map.glyphs.iter() {
        let is_exit = square.col > size.cols - columns;
        let is_in_wall = map.glyphs[Position::new(square.row, 1)] == Map::WALL;
        let text = if is_in_wall != (glyph == Map::WALL) {
            "a wall must run the whole length of the stretch: use pylons inside the trench"
                .to_owned()
        } else if glyph == prize.glyph && !is_exit {
            format!(
                "the {} must be in the last {columns} columns: move it right",
                prize.name
            )
        } else if is_exit && ![Map::WALL, Map::FLOOR].contains(&glyph) && !is_target(glyph) {
            format!("the last {columns} columns are the way out: move this left")
        } else {
            continue;
        };
        return Err(map.problem(square, text));
    }
    Ok(())
}

/// A map with neither loot nor threats stands for a room that the seed deals.
pub fn is_bare(room: &Room) -> bool {
    room.loot.is_empty() && room.threats().is_empty()
}

/// What looks like a mistake in a map that can be played.
pub fn warnings(rules: &'static RuleSet, map: &Grid<char>) -> Vec<Problem> {
    let room = Room::drawn(rules, map.clone());
    // A ship with a throttle can smash its way to anywhere.
    let cut_off = Vec::from_iter(room.cut_off_squares().filter(|_| !rules.has_throttle()));
    let warn = |&square| Problem::warning(square, "there is no way from here to the exit");
    let mut warnings = Vec::from_iter(cut_off.iter().map(warn));
    for &(square, loot) in &room.loot {
        if !cut_off.contains(&square) && !rules.has_throttle() && !room.can_reach(square) {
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
            hero: self.hero,
            rank: self.rank,
            rooms: self.rooms,
            seed: Seed(world.resource::<Seed>().0 ^ u64::from(self.variant) << 32),
        };
        let mut drawn = Room::drawn(self.rules, map.clone());
        if self.hold_out > 0 {
            drawn.objective = Objective::HoldOut(self.hold_out);
        }
        let room = match is_bare(&drawn) {
            true => itinerary.first_room(),
            false => itinerary.put_at(drawn, Place::FIRST),
        };
        world.spawn((Hero, self.rules.hero(self.hero).kind, room.start));
        world.insert_resource(Journey::new(itinerary, self.variant, room.clone()));
        world.insert_resource(RoomEvents::default());
        world.insert_resource(Chronicle::default());
        entities::enter(world, room, &Holdings::at_start(&itinerary));
    }

    fn keys(&self) -> toml::Table {
        let values_and_defaults = [
            ("rules", self.rules.version.into(), 0),
            ("rank", self.rank.number().into(), 1),
            ("rooms", self.rooms.into(), USUAL_ROOMS.into()),
            ("variant", self.variant, 0),
            ("hold_out", self.hold_out.into(), 0),
        ];
        let hero = (self.hero != HeroId::default())
            .then(|| ("hero".to_owned(), self.rules.hero(self.hero).kind.id.into()));
        values_and_defaults
            .into_iter()
            .filter(|(_, value, default)| value != default)
            .map(|(key, value, _)| (key.to_owned(), value.into()))
            .chain(hero)
            .collect()
    }
}
