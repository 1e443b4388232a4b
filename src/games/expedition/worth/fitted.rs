//! The numbers that say how a room usually goes. `scripts/fit` measures them, and keeps them in `assets/fitted`.

use std::{collections::BTreeMap, ops::Mul};

use serde::{Deserialize, Serialize};

use crate::games::expedition::{
    itinerary::Itinerary,
    level::MOST_ROOMS,
    table::{MOST_HEARTS, Rank, Table, ToolId},
};

/// The first room is always seen, so there are numbers only for those after it.
const LATER_ROOMS: usize = MOST_ROOMS as usize - 1;

/// What something multiplies a room's loot by, and what it multiplies the number of hits by.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Factors {
    pub loot: f32,
    pub hits: f32,
}

impl Factors {
    pub const NONE: Self = Self {
        loot: 1.0,
        hits: 1.0,
    };

    pub fn numbers(&mut self) -> [&mut f32; 2] {
        [&mut self.loot, &mut self.hits]
    }

    /// A rough rank among other factors: higher is better for the hero.
    pub fn merit(self) -> f32 {
        self.loot / self.hits.sqrt()
    }
}

impl Mul for Factors {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self {
            loot: self.loot * other.loot,
            hits: self.hits * other.hits,
        }
    }
}

/// How unseen rooms usually go under one set of rules. An empty file gives the first guess that fitting starts from.
#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fitted {
    /// The loot that a bold hero with no tools takes from each room, starting with the second.
    pub loot: [f32; LATER_ROOMS],
    pub loot_by_rank: [f32; Rank::ALL.len()],
    /// The hits that he takes in each of those rooms, at each rank.
    pub hits: [[f32; LATER_ROOMS]; Rank::ALL.len()],
    /// A hero with fewer hearts takes more care.
    pub hits_by_hearts: [f32; MOST_HEARTS as usize],
    /// A hard deal has this many times the usual hits, and an easy one has as many times fewer.
    pub spread: f32,
    /// Where there is no shop, these are the chance that a camp sells a heart, and its price in loot, counting the tool that the hero passes up.
    pub heart_chance: f32,
    pub heart_price: f32,
    pub finale: Factors,
    /// The effect of playing carefully instead of boldly.
    pub careful: Factors,
    /// The effect of a tool that hasn't been offered yet. A tool that is missing from `tools` has this effect too.
    pub usual_tool: Factors,
    /// The usual effect of what the hero takes at the camp after each room. He buys more early on, when a tool has more
    /// rooms to pay for itself. A camp that is missing here has the effect of `usual_tool`.
    pub camps: Vec<Factors>,
    pub tools: BTreeMap<String, Factors>,
    /// The effect of playing as each hero but the first.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub heroes: BTreeMap<String, Factors>,
}

impl Default for Fitted {
    fn default() -> Self {
        Self {
            loot: [15.0; LATER_ROOMS],
            loot_by_rank: [1.0; Rank::ALL.len()],
            hits: [[0.5; LATER_ROOMS]; Rank::ALL.len()],
            hits_by_hearts: [1.0; MOST_HEARTS as usize],
            spread: 1.5,
            heart_chance: 0.35,
            heart_price: 8.0,
            finale: Factors {
                loot: 1.5,
                hits: 2.0,
            },
            careful: Factors {
                loot: 0.6,
                hits: 0.4,
            },
            usual_tool: Factors {
                loot: 1.05,
                hits: 0.85,
            },
            camps: Vec::new(),
            tools: BTreeMap::new(),
            heroes: BTreeMap::new(),
        }
    }
}

impl Fitted {
    pub fn effect_of(&self, table: &Table, tool: ToolId) -> Factors {
        self.tools
            .get(table.tool(tool).id)
            .copied()
            .unwrap_or(self.usual_tool)
    }

    pub fn effect_of_camp_after(&self, room: u8) -> Factors {
        let camp = self.camps.get(usize::from(room) - 1);
        camp.copied().unwrap_or(self.usual_tool)
    }

    /// The effect of the hero and his tools together.
    pub fn effect_of_all(&self, itinerary: &Itinerary, tools: &[ToolId]) -> Factors {
        let table = itinerary.rules;
        let hero = self.heroes.get(table.hero(itinerary.hero).kind.id);
        tools
            .iter()
            .fold(hero.copied().unwrap_or(Factors::NONE), |all, &tool| {
                all * self.effect_of(table, tool)
            })
    }

    /// Every number that is fitted to the worths of camps. They are all positive.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let factors = [&mut self.finale, &mut self.careful]
            .into_iter()
            .chain(self.heroes.values_mut());
        let lists = [
            &mut self.loot[..],
            &mut self.loot_by_rank,
            self.hits.as_flattened_mut(),
            &mut self.hits_by_hearts,
        ];
        let singles = [
            &mut self.spread,
            &mut self.heart_chance,
            &mut self.heart_price,
        ];
        let factors = factors.flat_map(Factors::numbers);
        lists.into_iter().flatten().chain(singles).chain(factors)
    }
}
