//! The trench's expedition under rules 2: its flying, its camp, its ranks and its words.

mod builder;
mod feats;
mod pieces;
mod stretches;
mod tools;

use super::{SLOTS, dealer::MapDealer};
use crate::{
    engine::{Action, Ending, Kind, Layer, Size, Words},
    games::expedition::{
        rules1,
        table::{
            Alarm, FlightRow, LaserRow, Reinforcements, Shop, Table, Terms, ToolRow, TorpedoRow,
            Twist, WrathRow, WrathWords,
        },
    },
};

const FIRE: &[Action] = &[Action::free('s', "fire")];
const GO_ROUND: &[Action] = &[Action::free('d', "go round again")];

#[rustfmt::skip]
const ALARM_BY_STRETCH: &[Alarm] = &[
    Alarm::new(0, 0), Alarm::new(2, 0), Alarm::new(3, 0), Alarm::new(4, 0),
    Alarm::new(5, 0), Alarm::new(5, 0), Alarm::new(5, 0),
];

fn flight() -> FlightRow {
    let control = |id, name, actions| ToolRow::new(id, name, &[]).used_with(actions, 1);
    FlightRow {
        first_speed: 2,
        lasers: LaserRow {
            control: control("lasers", "the lasers", FIRE),
            chances: &[100, 100, 90, 80],
            blur: 15,
            heat: 2,
        },
        torpedo: TorpedoRow {
            control: control("torpedo", "the torpedo", FIRE),
            range: 10,
            first_chance: 10,
            for_steady_turn: 15,
            for_target: 5,
            second_pass: control("loop", "a second pass", GO_ROUND),
        },
        guarded_squares: 4,
        rubble: pieces::RUBBLE,
    }
}

/// Whatever is not set here is as it is under rules 1.
pub fn table() -> Table {
    let first = rules1::trench();
    Table {
        version: 2,
        words: Words {
            tagline: "How fast dare you go, and who is behind you?",
            introduction: "Each move sets your lane and your speed. Then one die strikes every square whose number it meets, whoever is there. A pursuer that has had you in its fire dives blindly, so turn late and let it meet a pylon.",
            goal: "Bring home as many credits as you can. After each stretch, pull out with your credits or risk them in the next stretch. If you lose your last heart, you lose all that you have not reported.",
            ..first.words
        },
        terms: Terms {
            loot: "credits",
            slain: "A foe goes down.",
            finished: Ending {
                message: "The trench falls away behind you, and every credit counts.",
                ..first.terms.finished
            },
            ..first.terms
        },
        flight: Some(flight()),
        room_size: Size { rows: 7, cols: 30 },
        longest_side: 32,
        heroes: pieces::heroes(),
        ground: pieces::grounds(),
        loot: pieces::targets(),
        foes: pieces::foes(),
        tools: tools::tools(),
        pairs: tools::PAIRS,
        feats: [super::feats::SHARED, feats::FEATS].concat(),
        shop: Some(Shop {
            slots: SLOTS,
            heart: Kind::new("repairs", "R2's repairs", ' ', Layer::Item),
            heart_price: 20,
            heart_price_rise: 5,
            carrier: Kind::new("radio", "a report to base", ' ', Layer::Item),
            carrier_parts: 8,
        }),
        rooms: stretches::stretches(),
        twists: [
            Twist::RisingAlarm(ALARM_BY_STRETCH),
            Twist::MostHearts(3),
            Twist::HarderBlows(5),
            Twist::NoHeartsForSale,
        ],
        wrath: Some(WrathRow {
            words: WrathWords {
                name: "alert",
                wakes: "the barrage starts",
                is_awake: "the barrage has started",
                pictures: ["alert", "alert-high"],
            },
            wakes_at: 12,
            points: 10,
            step: 2,
            rises: "The barrage grows. Every square is more dangerous for you.",
            reinforcements: Some(Reinforcements { every: 2, most: 8 }),
        }),
        die_strikes_foes: true,
        has_dice_by_room: true,
        has_voices: true,
        dealer: &MapDealer(builder::build),
        fitted: include_str!("../../../../../assets/fitted/trench-expedition-v2.toml"),
        ..first
    }
}
