//! Erebor's expedition under rules 2: its camp, its ranks and its words.

mod feats;
mod furnisher;
mod pieces;
mod rooms;
mod tools;

use pieces::{foes, grounds, heroes, loot};
use rooms::rooms;
use tools::{PAIRS, tools};

use super::{SLOTS, dealer::MapDealer};
use crate::{
    engine::{Kind, Layer, Size, Words},
    games::expedition::{
        rules1,
        table::{Alarm, Reinforcements, Shop, Table, Terms, Twist, WrathRow},
    },
};

#[rustfmt::skip]
const ALARM_BY_ROOM: &[Alarm] = &[
    Alarm::new(0, 0), Alarm::new(1, 0), Alarm::new(2, 0), Alarm::new(3, 0),
    Alarm::new(4, 0), Alarm::new(4, 0), Alarm::new(4, 0),
];

/// Whatever is not set here is as it is under rules 1.
pub fn table() -> Table {
    let first = rules1::erebor();
    Table {
        version: 2,
        words: Words {
            introduction: "One die is rolled each turn, and it strikes every square whose number it meets, whoever stands there. Step into a foe to move it, and its attack moves with it.",
            goal: "Bring home as much gold as you can. After each room, go home with your gold or risk it in the next room. If you lose your last heart, you lose all that you carry.",
            ..first.words
        },
        terms: Terms {
            slain: "A foe falls.",
            ..first.terms
        },
        room_size: Size { rows: 9, cols: 9 },
        longest_side: 11,
        heroes: heroes(),
        ground: grounds(),
        loot: loot(),
        foes: foes(),
        tools: tools(),
        pairs: PAIRS,
        feats: [super::feats::SHARED, feats::FEATS].concat(),
        shop: Some(Shop {
            slots: SLOTS,
            heart: Kind::new("cram", "a cake of cram", ' ', Layer::Item),
            heart_price: 6,
            heart_price_rise: 3,
            carrier: Kind::new("raven", "a raven", ' ', Layer::Item),
            carrier_parts: 8,
        }),
        rooms: rooms(),
        twists: [
            Twist::RisingAlarm(ALARM_BY_ROOM),
            Twist::MostHearts(3),
            Twist::HarderBlows(10),
            Twist::NoHeartsForSale,
        ],
        wrath: Some(WrathRow {
            wakes_at: 13,
            points: 10,
            step: 2,
            rises: "Smaug's wrath rises. His stray fire makes every square more dangerous, and melts the gold that foes drop.",
            reinforcements: Some(Reinforcements { every: 4, most: 8 }),
            ..first.wrath.expect("rules 1 has wrath")
        }),
        die_strikes_foes: true,
        crash_chance: 50,
        has_dice_by_room: true,
        has_voices: true,
        dealer: &MapDealer(furnisher::furnish),
        fitted: include_str!("../../../../../assets/fitted/erebor-expedition-v2.toml"),
        ..first
    }
}
