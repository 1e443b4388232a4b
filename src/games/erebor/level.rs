//! Erebor's level files, and the entities that they become.

use bevy::prelude::*;

use super::{
    entities::{Bilbo, Chalice, Exposed, Gem},
    kinds::{EreborGround, Terrain, glyph},
    paths::walk_to,
    smaug::{FireOdds, Smaug, can_catch},
};
use crate::engine::{
    DefaultValue, Grid, Impassable, Keys, Map, Parameter, Percent, Position, Problem, Setup,
    cell_grid, hero_square, spawn_cells, squares, squares_with,
};

const MAX_GEMS: usize = 32;
const DEFAULT_FIRE: Percent = Percent(10);
const DEFAULT_CHASE: [Percent; 3] = [Percent(50), Percent(25), Percent(25)];

const FIRE_CHANCE: Parameter = Parameter {
    key: "fire_chance",
    label: "Fire in the hall",
    default: DefaultValue::Chance(DEFAULT_FIRE),
};
const CHASE: Parameter = Parameter {
    key: "chase",
    label: "Tunnel fire climbs",
    default: DefaultValue::Chances(&DEFAULT_CHASE),
};
pub const PARAMETERS: [Parameter; 2] = [FIRE_CHANCE, CHASE];

/// What an Erebor level file specifies: where the pieces start, and the chances of fire.
pub struct EreborSetup {
    bilbo: Position,
    chalice: Position,
    gems: Vec<Position>,
    deepest: Option<Position>,
    odds: FireOdds,
}

pub fn read(map: &Map, keys: &mut Keys) -> Result<EreborSetup, Problem> {
    use glyph::*;
    map.at_least_one(BILBO, "Bilbo, who starts on an exit")?;
    let bilbo = map.exactly_one(BILBO, "Bilbo")?;
    let chalice = map.exactly_one(CHALICE, "chalice")?;
    let gems = map.at_most(MAX_GEMS, &[GEM], "gems")?;
    let has_tunnel = map.find(TUNNEL).chain(map.find(DEEPEST)).next().is_some();
    let deepest = has_tunnel
        .then(|| map.exactly_one(DEEPEST, "deepest tunnel square"))
        .transpose()?;

    let hall = keys.take(
        FIRE_CHANCE.key,
        "a whole percentage, from 0 to 100",
        |chance: &Percent| chance.0 <= 100,
    )?;
    let chase = keys.take(
        CHASE.key,
        "a list of whole percentages that sum to 100, such as [50, 25, 25]",
        |chances: &Vec<Percent>| {
            chances
                .iter()
                .map(|chance| u32::from(chance.0))
                .sum::<u32>()
                == 100
        },
    )?;
    let odds = FireOdds {
        hall: hall.unwrap_or(DEFAULT_FIRE),
        chase: chase.unwrap_or_else(|| DEFAULT_CHASE.into()),
    };
    Ok(EreborSetup {
        bilbo,
        chalice,
        gems,
        deepest,
        odds,
    })
}

pub fn warnings(world: &mut World) -> Vec<Problem> {
    let terrain = cell_grid::<Terrain>(world);
    let walk = walk_to(&terrain, hero_square(world));
    let mut warnings = Vec::new();
    for (treasures, text) in [
        (
            squares::<With<Chalice>>(world),
            "the chalice can't be reached",
        ),
        (squares::<With<Gem>>(world), "this gem can't be reached"),
    ] {
        let walled_off = treasures
            .into_iter()
            .filter(|&square| walk[square].is_none());
        warnings.extend(walled_off.map(|square| Problem::warning(square, text)));
    }
    let cut_off = squares_with(world, EreborGround::Tunnel)
        .into_iter()
        .find(|&square| terrain[square].height().is_none());
    warnings.extend(cut_off.map(|square| {
        Problem::warning(
            square,
            "this tunnel isn't joined to the deepest square, so it never burns",
        )
    }));
    warnings
}

impl Setup for EreborSetup {
    fn spawn(&self, map: &Grid<char>, world: &mut World) {
        let heights = self
            .deepest
            .map(|deepest| map.distances([deepest], |_, &found| found == glyph::TUNNEL));
        spawn_cells(world, map, EreborGround::of, |cell, square, ground| {
            let terrain = ground.terrain(heights.as_ref().and_then(|heights| heights[square]));
            let parts = (ground, ground.kind(), terrain);
            if can_catch(terrain, false) {
                cell.insert((parts, Exposed));
            } else if terrain.is_open() {
                cell.insert(parts);
            } else {
                cell.insert((parts, Impassable));
            }
        });
        world.spawn((Bilbo, self.bilbo));
        world.spawn((Chalice, self.chalice));
        for &square in &self.gems {
            world.spawn((Gem, square));
        }
        world.insert_resource(Smaug::Asleep);
        world.insert_resource(self.odds.clone());
    }

    fn keys(&self) -> toml::Table {
        let mut keys = toml::Table::new();
        if self.odds.hall != DEFAULT_FIRE {
            keys.insert(FIRE_CHANCE.key.into(), self.odds.hall.0.into());
        }
        if self.odds.chase != DEFAULT_CHASE {
            let chase: Vec<_> = self.odds.chase.iter().map(|chance| chance.0).collect();
            keys.insert(CHASE.key.into(), chase.into());
        }
        keys
    }
}
