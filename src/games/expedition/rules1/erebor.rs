//! Bilbo's expedition under rules 1: its pieces, tools, rooms and words.

use super::dealer::FirstDealer;
use crate::{
    engine::{Action, Ending, Kind, Layer, Size, Verdict, Words},
    games::{
        erebor::actions::{ACTIONS as STEPS, PASS},
        expedition::table::{
            Ability::{Always, When},
            Alarm,
            Attack::*,
            FloorPlan::Scattered,
            FoeRow,
            Foretelling::Peek,
            GroundRow, GroundRule, HeroRow, LootRow,
            Modifier::*,
            Movement::*,
            Objective::ReachExit,
            Purchase, RoomRow,
            RuleEffect::*,
            Table,
            Target::*,
            Terms, ThreatSource, ToolRow, Travel,
            Trigger::*,
            Twist, WrathRow, WrathWords,
        },
    },
};

const FLOOR: Kind = Kind::new("hall", "hall", ' ', Layer::Ground);
const WALL: Kind = Kind::new("wall", "wall", '*', Layer::Ground);
const STAIR: Kind = Kind::new("stair", "stair", '>', Layer::Ground);
const CRACKS: Kind = Kind::new("cracks", "cracked floor", '~', Layer::Ground);
const BILBO: Kind = Kind::new("bilbo", "Bilbo", 'B', Layer::Hero);
const COINS: Kind = Kind::new("coins", "coins", '$', Layer::Item);
const CUP: Kind = Kind::new("chalice", "cup", 'C', Layer::Item);
const CHEST: Kind = Kind::new("chest", "chest", '=', Layer::Item);
const ARKENSTONE: Kind = Kind::new("arkenstone", "Arkenstone", 'A', Layer::Item);
const GOBLIN: Kind = Kind::new("goblin", "goblin", 'g', Layer::Threat);
const BATS: Kind = Kind::new("bats", "bats", 'w', Layer::Threat);
const FIRE_PIT: Kind = Kind::new("fire-pit", "fire pit", 'o', Layer::Threat);
const EYE: Kind = Kind::new("eye", "Smaug's eye", 'e', Layer::Threat);
const SMAUG: Kind = Kind::new("smaug", "Smaug", 'S', Layer::Threat);

const RING: Action = Action::free('w', "the Ring");
const RIDDLE: Action = Action::free('e', "a riddle");
const ROPE: Action = Action::free('t', "the rope");

#[rustfmt::skip]
fn foes() -> Vec<FoeRow> {
    vec![
        FoeRow::new(GOBLIN, Patrol, &[OwnSquare(50), Around(&[15])]),
        FoeRow::new(BATS, Chase, &[OwnSquare(30), Around(&[10])]),
        FoeRow { hearts: 0, rests: true, ..FoeRow::new(FIRE_PIT, Still, &[OwnSquare(60), Around(&[30, 10])]) },
        FoeRow { hearts: 0, is_in_wall: true, ..FoeRow::new(EYE, Still, &[Aimed { on_line: 25, beside: 0 }]) },
        FoeRow { hearts: 0, ..FoeRow::new(SMAUG, Still, &[OwnSquare(90), Around(&[15]), Aimed { on_line: 45, beside: 10 }]) },
    ]
}

#[rustfmt::skip]
fn tools() -> Vec<ToolRow> {
    vec![
        ToolRow::new("ring", RING.label, &[When(Used, Shield(1))]).used_with(&[RING], 1),
        ToolRow::new("riddle", RIDDLE.label, &[When(Used, Foretell(Peek)), When(Used, Wrath(-1))]).used_with(&[RIDDLE], 2),
        ToolRow::new("rope", ROPE.label, &[When(Used, Take(RichestLoot(2)))]).used_with(&[ROPE], 1),
        ToolRow::new("sting", "Sting", &[When(AfterMove, Strike { target: FoesHere, reward: 2 })]),
        ToolRow::new("mithril", "the mithril coat", &[Always(CapChances(18))]),
        ToolRow::new("cloak", "the grey cloak", &[Always(Lower(ThreatSource::Foes, 10))]),
        ToolRow::new("boots", "dwarf boots", &[Always(Lower(ThreatSource::Ground, 10))]),
        ToolRow::new("gloves", "velvet gloves", &[Always(NoLootRisk), Always(QuietThefts)]),
        ToolRow::new("sack", "a deep sack", &[Always(LootBonus(2))]),
        ToolRow::new("cram", "a cake of cram", &[]).bought(Purchase { hearts: 1, price: 6 }),
    ]
}

#[rustfmt::skip]
fn loot() -> Vec<LootRow> {
    vec![
        LootRow::new(COINS, 2, 0),
        LootRow::new(CUP, 4, 5),
        LootRow::new(CHEST, 7, 10),
        LootRow::new(ARKENSTONE, 15, 15),
    ]
}

#[rustfmt::skip]
fn rooms() -> Vec<RoomRow> {
    vec![
        RoomRow { name: "The Porch", picture: None, objective: ReachExit, loot: 3, richness: 3, foes: &[GOBLIN], plan: Scattered { walls: 2, hazards: 2 } },
        RoomRow { name: "The Guardroom", picture: None, objective: ReachExit, loot: 3, richness: 2, foes: &[GOBLIN, GOBLIN], plan: Scattered { walls: 2, hazards: 1 } },
        RoomRow { name: "The Forge", picture: None, objective: ReachExit, loot: 3, richness: 2, foes: &[FIRE_PIT, FIRE_PIT], plan: Scattered { walls: 1, hazards: 1 } },
        RoomRow { name: "The Roost", picture: None, objective: ReachExit, loot: 3, richness: 2, foes: &[FIRE_PIT, BATS], plan: Scattered { walls: 3, hazards: 2 } },
        RoomRow { name: "The Broken Hall", picture: None, objective: ReachExit, loot: 3, richness: 3, foes: &[GOBLIN], plan: Scattered { walls: 0, hazards: 4 } },
        RoomRow { name: "The Long Gallery", picture: None, objective: ReachExit, loot: 3, richness: 3, foes: &[GOBLIN, EYE], plan: Scattered { walls: 3, hazards: 1 } },
        RoomRow { name: "The Treasury", picture: None, objective: ReachExit, loot: 3, richness: 3, foes: &[GOBLIN, FIRE_PIT], plan: Scattered { walls: 1, hazards: 2 } },
        RoomRow { name: "Smaug's Lair", picture: None, objective: ReachExit, loot: 2, richness: 2, foes: &[FIRE_PIT, SMAUG], plan: Scattered { walls: 2, hazards: 1 } },
    ]
}

/// The wrath that each room starts with, and the points that it adds to threatened squares.
#[rustfmt::skip]
const ALARM_BY_ROOM: &[Alarm] = &[
    Alarm::new(0, 0), Alarm::new(2, 0), Alarm::new(4, 0), Alarm::new(6, 10),
    Alarm::new(8, 15), Alarm::new(10, 15), Alarm::new(10, 15),
];

pub fn table() -> Table {
    Table {
        id: "erebor-expedition",
        version: 1,
        setting: "erebor",
        words: WORDS,
        terms: TERMS,
        travel: Travel::Walk,
        flight: None,
        room_size: Size { rows: 8, cols: 11 },
        longest_side: 15,
        heroes: vec![HeroRow {
            kind: BILBO,
            fallen: Kind::new("bilbo-burnt", "Bilbo, fallen", '#', Layer::Hero),
            steps: &STEPS,
            neutral: &PASS,
            hearts: 3,
            most_hearts: 4,
            abilities: &[
                When(AfterMove, Take(LootHere)),
                When(TurnEnds, Wrath(1)),
                When(LootTaken, Wrath(2)),
            ],
            verb: None,
            tools: &[],
        }],
        ground: vec![
            GroundRow::new(FLOOR, GroundRule::Plain, 0),
            GroundRow::new(WALL, GroundRule::Wall, 0),
            GroundRow::new(STAIR, GroundRule::Exit, 0),
            GroundRow::new(CRACKS, GroundRule::Plain, 10),
        ],
        loot: loot(),
        foes: foes(),
        tools: tools(),
        pairs: &[],
        feats: Vec::new(),
        shop: None,
        rooms: rooms(),
        twists: [
            Twist::ExtraFoe,
            Twist::RisingAlarm(ALARM_BY_ROOM),
            Twist::Crossfire(2),
            Twist::MostHearts(2),
        ],
        wrath: Some(WrathRow {
            words: WrathWords {
                name: "wrath",
                wakes: "Smaug wakes",
                is_awake: "Smaug is awake",
                pictures: ["smaug-awake", "smaug-hunting"],
            },
            wakes_at: 16,
            points: 5,
            step: 4,
            rises: "Smaug's wrath rises. His stray fire makes every square more dangerous.",
            reinforcements: None,
        }),
        die_strikes_foes: false,
        crash_chance: 0,
        has_dice_by_room: false,
        has_voices: false,
        fire: Kind::new("fire", "fireball", 'F', Layer::Threat),
        dealer: &FirstDealer,
        fitted: include_str!("../../../../assets/fitted/erebor-expedition-v1.toml"),
    }
}

const WORDS: Words = Words {
    name: "Erebor Expedition",
    tagline: "Room after room under the Mountain, and as much gold as you dare.",
    introduction: "Take what gold you dare, and make for the stair. A number on a square is your chance of losing a heart there.",
    goal: "Bring home as much gold as you can. After each room, go home with your gold or risk it in the next room. If you lose your last heart, you lose all of it.",
    ..Words::DEFAULT
};

const TERMS: Terms = Terms {
    loot: "gold",
    item: "piece of loot",
    take: "take",
    slay: "slay",
    room: "room",
    hurt: "You are hit, and lose a heart.",
    slain: "You slay a foe.",
    prize_taken: "The Arkenstone is in your pocket. Now get out.",
    gone_home: Ending {
        verdict: Verdict::Won,
        headline: "Home with the gold",
        message: "A burglar who knows when to stop lives to tell of it.",
    },
    finished: Ending {
        verdict: Verdict::Won,
        headline: "There and back again!",
        message: "You slip out of Smaug's lair with your pockets full.",
    },
    fallen: Ending {
        verdict: Verdict::Lost { cause: "wounds" },
        headline: "Lost under the Mountain",
        message: "All that you carried goes back on the heap.",
    },
};
