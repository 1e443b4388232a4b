//! Deals the rooms and tools of rules 1 from the seed. What is dealt doesn't depend on how the player got there.
//!
//! Drawing one random number more or fewer here would change every released game.

use super::draft::RoomDraft;
use crate::{
    engine::{Grid, LayoutRng, Rolls, Seed, Turn},
    games::expedition::{
        itinerary::{Dealer, Itinerary, Place},
        room::Room,
        table::{FloorPlan, RoomRow, ToolId},
    },
};

/// From the room of this number on, there is another foe, and a band of hazards has no gap.
const FIRST_DEEP_ROOM: u8 = 4;

/// The dealer of rules 1.
pub struct FirstDealer;

/// More loot comes with more threats, so that neither of two doors is plainly the better.
#[derive(Clone, Copy)]
enum Stakes {
    Low,
    Usual,
    High,
}

/// Rooms and tools are dealt from separate runs of random numbers.
#[derive(Clone, Copy)]
enum Deck {
    Rooms = 0,
    Tools = 1,
}

impl Dealer for FirstDealer {
    fn first_room(&self, itinerary: &Itinerary) -> Room {
        let rng = &mut rng_for(itinerary, 1, Deck::Rooms);
        deal_room(itinerary, &itinerary.rules.rooms[0], 1, Stakes::Usual, rng)
    }

    fn doors(&self, itinerary: &Itinerary, from: Place) -> Vec<Room> {
        let number = from.number + 1;
        let rules = itinerary.rules;
        let rng = &mut rng_for(itinerary, number, Deck::Rooms);
        let mut middle_rooms = Vec::from_iter(&rules.rooms[1..rules.rooms.len() - 1]);
        let [quiet, rich] = [(); 2].map(|()| match number == itinerary.rooms {
            true => rules.finale(),
            false => rng
                .take(&mut middle_rooms)
                .expect("a table has several rooms"),
        });
        let worth = |room: &Room| {
            room.loot
                .iter()
                .map(|&(_, loot)| rules.item(loot).worth)
                .sum::<u16>()
        };
        loop {
            let quiet = deal_room(itinerary, quiet, number, Stakes::Low, rng);
            let rich = deal_room(itinerary, rich, number, Stakes::High, rng);
            if worth(&rich) > worth(&quiet) {
                return vec![quiet, rich];
            }
        }
    }

    fn shuffled_tools(&self, itinerary: &Itinerary, from: Place) -> Vec<ToolId> {
        let mut rng = rng_for(itinerary, from.number + 1, Deck::Tools);
        let mut tools = Vec::from_iter(itinerary.rules.tool_ids());
        std::iter::from_fn(|| rng.take(&mut tools)).collect()
    }
}

fn rng_for(itinerary: &Itinerary, number: u8, deck: Deck) -> LayoutRng {
    let turn = Turn(u32::from(number) << 8 | deck as u32);
    LayoutRng::new(Rolls::new(Seed(!itinerary.seed.0), turn))
}

/// Draws maps until one has a way to the exit from the start and from all of its loot.
fn deal_room(
    itinerary: &Itinerary,
    row: &RoomRow,
    number: u8,
    stakes: Stakes,
    rng: &mut LayoutRng,
) -> Room {
    loop {
        let Some(map) = draw_map(itinerary, row, number, stakes, rng) else {
            continue;
        };
        let room = Room::new(itinerary.rules, row.name, row.objective, map);
        if room.dead_end().is_none() && room.cut_off_squares().next().is_none() {
            return itinerary.put_at(room, Place { number, lane: 0 });
        }
    }
}

/// Gives up if there is no square for one of the pieces.
fn draw_map(
    itinerary: &Itinerary,
    row: &RoomRow,
    number: u8,
    stakes: Stakes,
    rng: &mut LayoutRng,
) -> Option<Grid<char>> {
    let rules = itinerary.rules;
    let is_finale = number == itinerary.rooms && number > 1;
    let is_deep = number >= FIRST_DEEP_ROOM;
    let richer = match stakes {
        Stakes::Low => -1,
        Stakes::Usual => 0,
        Stakes::High => 1,
    };
    let FloorPlan::Scattered { walls, hazards } = row.plan else {
        unreachable!("rules 1 has no drawn floor plans");
    };
    let mut draft = RoomDraft::walled(rules, rng);
    (0..walls).for_each(|_| draft.build_wall());

    let prize = match is_finale {
        true => Some(draft.place_prize()?),
        false => None,
    };
    let mut loot = Vec::new();
    for _ in 0..row.loot {
        let roll = draft.rng.within(0..=7) + i32::from(number) / 2 + row.richness + richer;
        let tier = roll.clamp(0, 8) / 4;
        let others = loot.iter().map(|&(_, square)| square).chain(prize);
        let square = draft.place_loot(rules.loot[tier as usize].kind.glyph, others)?;
        loot.push((tier, square));
    }
    // The richest loot is guarded first.
    loot.sort_by_key(|&(tier, square)| (-tier, square));
    let guarded = Vec::from_iter(
        prize
            .into_iter()
            .chain(loot.iter().map(|&(_, square)| square)),
    );

    let extra_foes = usize::from(richer > 0)
        + usize::from(number > 1 && itinerary.rank.has_extra_foe(rules))
        + usize::from(is_deep && !is_finale);
    let extra_foes = std::iter::repeat_n(&row.foes[0], extra_foes);
    let foes = row.foes.iter().rev().chain(extra_foes);
    for (&kind, &near) in foes.zip(guarded.iter().cycle()) {
        draft.place_foe(kind, near)?;
    }
    let hazards = hazards.saturating_add_signed(richer);
    for &near in guarded.iter().rev().cycle().take(hazards as usize) {
        draft.lay_hazard(near, !is_deep);
    }
    Some(draft.map)
}
