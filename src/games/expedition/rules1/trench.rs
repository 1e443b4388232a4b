//! Luke's expedition under rules 1: its pieces, tools, stretches and words.

use super::dealer::FirstDealer;
use crate::{
    engine::{
        Action,
        Direction::{Down, Up},
        Ending, Kind, Layer, Percent, Size, Verdict, Words,
    },
    games::{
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
            Twist,
        },
        trench::actions::{ACTIONS as FLIGHTS, STRAIGHT_ON},
    },
};

const FLOOR: Kind = Kind::new("floor", "trench", ' ', Layer::Ground);
const WALL: Kind = Kind::new("wall", "wall", '*', Layer::Ground);
const CLEAR: Kind = Kind::new("clear", "end of the stretch", '>', Layer::Ground);
const FLAK: Kind = Kind::new("flak", "flak", '~', Layer::Ground);
const X_WING: Kind = Kind::new("x-wing", "X-wing", 'X', Layer::Hero);
const RELAY: Kind = Kind::new("relay", "relay", '+', Layer::Item);
const TANK: Kind = Kind::new("tank", "fuel tank", '0', Layer::Item);
const GENERATOR: Kind = Kind::new("generator", "generator", '=', Layer::Item);
const VENT: Kind = Kind::new("vent", "exhaust vent", 'v', Layer::Item);
const TOWER: Kind = Kind::new("tower", "tower", 'T', Layer::Threat);
const FIGHTER: Kind = Kind::new("tie-fighter", "tie fighter", 'H', Layer::Threat);
const HUNTER: Kind = Kind::new("hunter", "hunter", 'h', Layer::Threat);
const PURSUER: Kind = Kind::new("pursuer", "pursuer", 'p', Layer::Threat);
const VADER: Kind = Kind::new("vader", "Vader", 'D', Layer::Threat);

const BARREL_ROLL: Action = Action::free('w', "a barrel roll");
const FORCE: Action = Action::free('e', "the Force");
const TORPEDO: Action = Action::free('t', "a torpedo");
const LASERS: Action = Action::free('x', "the lasers");
const BRAKE_UP: Action = Action {
    label: "brake and climb",
    ..Action::step('8', Up)
};
const BRAKE_DOWN: Action = Action {
    label: "brake and dive",
    ..Action::step('2', Down)
};

#[rustfmt::skip]
fn foes() -> Vec<FoeRow> {
    vec![
        FoeRow::new(TOWER, Still, &[OwnSquare(90), Column(&[25, 10])]),
        FoeRow::new(FIGHTER, Oncoming, &[OwnSquare(60), Ahead(&[30, 20]), BesideAhead(&[10, 10])]),
        FoeRow::new(HUNTER, Shadow, &[OwnSquare(60), Ahead(&[20, 10])]),
        FoeRow { hearts: 0, ..FoeRow::new(PURSUER, Tail, &[Aimed { on_line: 20, beside: 0 }]) },
        FoeRow { hearts: 0, ..FoeRow::new(VADER, Tail, &[Aimed { on_line: 35, beside: 5 }]) },
    ]
}

#[rustfmt::skip]
fn tools() -> Vec<ToolRow> {
    vec![
        ToolRow::new("roll", BARREL_ROLL.label, &[When(Used, Shield(1))]).used_with(&[BARREL_ROLL], 1),
        ToolRow::new("force", FORCE.label, &[When(Used, Foretell(Peek))]).used_with(&[FORCE], 3),
        ToolRow::new("torpedo", TORPEDO.label, &[When(Used, Take(RichestLoot(2)))]).used_with(&[TORPEDO], 1),
        ToolRow::new("lasers", LASERS.label, &[When(Used, Strike { target: FirstFoeAhead(5), reward: 2 })])
            .used_with(&[LASERS], 2)
            .succeeding(Percent(60)),
        ToolRow::new("brake", "the brake", &[]).used_with(&[BRAKE_UP, BRAKE_DOWN], 3),
        ToolRow::new("deflectors", "deflectors", &[Always(CapChances(20))]),
        ToolRow::new("jammer", "a jammer", &[Always(Lower(ThreatSource::Foes, 10))]),
        ToolRow::new("plating", "hull plating", &[Always(Lower(ThreatSource::Ground, 10))]),
        ToolRow::new("computer", "the targeting computer", &[Always(LootBonus(2))]),
        ToolRow::new("repairs", "R2's repairs", &[]).bought(Purchase { hearts: 1, price: 6 }),
    ]
}

#[rustfmt::skip]
fn loot() -> Vec<LootRow> {
    vec![
        LootRow::new(RELAY, 2, 0),
        LootRow::new(TANK, 4, 5),
        LootRow::new(GENERATOR, 7, 10),
        LootRow::new(VENT, 15, 15),
    ]
}

#[rustfmt::skip]
fn rooms() -> Vec<RoomRow> {
    vec![
        RoomRow { name: "The Approach", picture: None, objective: ReachExit, loot: 6, richness: 1, foes: &[TOWER], plan: Scattered { walls: 1, hazards: 2 } },
        RoomRow { name: "The Battery", picture: None, objective: ReachExit, loot: 6, richness: 1, foes: &[TOWER, TOWER, TOWER], plan: Scattered { walls: 0, hazards: 1 } },
        RoomRow { name: "The Picket", picture: None, objective: ReachExit, loot: 6, richness: 1, foes: &[FIGHTER, FIGHTER, TOWER], plan: Scattered { walls: 1, hazards: 1 } },
        RoomRow { name: "The Narrows", picture: None, objective: ReachExit, loot: 6, richness: 1, foes: &[TOWER, HUNTER], plan: Scattered { walls: 4, hazards: 2 } },
        RoomRow { name: "The Flak Field", picture: None, objective: ReachExit, loot: 6, richness: 1, foes: &[FIGHTER], plan: Scattered { walls: 0, hazards: 4 } },
        RoomRow { name: "The Chase", picture: None, objective: ReachExit, loot: 6, richness: 2, foes: &[TOWER, PURSUER], plan: Scattered { walls: 2, hazards: 1 } },
        RoomRow { name: "The Depot", picture: None, objective: ReachExit, loot: 6, richness: 3, foes: &[TOWER, HUNTER, HUNTER], plan: Scattered { walls: 1, hazards: 2 } },
        RoomRow { name: "The Vent", picture: None, objective: ReachExit, loot: 3, richness: 1, foes: &[TOWER, TOWER, VADER], plan: Scattered { walls: 1, hazards: 3 } },
    ]
}

/// The wrath that each room starts with, and the points that it adds to threatened squares.
#[rustfmt::skip]
const ALARM_BY_ROOM: &[Alarm] = &[
    Alarm::new(0, 0), Alarm::new(0, 0), Alarm::new(0, 5), Alarm::new(0, 10),
    Alarm::new(0, 15), Alarm::new(0, 15), Alarm::new(0, 15),
];

pub fn table() -> Table {
    Table {
        id: "trench-expedition",
        version: 1,
        setting: "trench",
        words: WORDS,
        terms: TERMS,
        travel: Travel::Fly,
        flight: None,
        room_size: Size { rows: 7, cols: 14 },
        longest_side: 15,
        heroes: vec![HeroRow {
            kind: X_WING,
            fallen: Kind::new("x-wing-wreck", "X-wing, destroyed", '#', Layer::Hero),
            steps: FLIGHTS,
            neutral: &STRAIGHT_ON,
            hearts: 3,
            most_hearts: 4,
            abilities: &[When(AfterMove, Take(LootHere))],
            verb: None,
            tools: &[],
        }],
        ground: vec![
            GroundRow::new(FLOOR, GroundRule::Plain, 0),
            GroundRow::new(WALL, GroundRule::Wall, 0),
            GroundRow::new(CLEAR, GroundRule::Exit, 0),
            GroundRow::new(FLAK, GroundRule::Plain, 10),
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
        wrath: None,
        die_strikes_foes: false,
        crash_chance: 0,
        has_dice_by_room: false,
        has_voices: false,
        fire: Kind::new("bolt", "laser bolt", '!', Layer::Threat),
        dealer: &FirstDealer,
        fitted: include_str!("../../../../assets/fitted/trench-expedition-v1.toml"),
    }
}

const WORDS: Words = Words {
    name: "Trench Expedition",
    tagline: "Stretch after stretch of trench, and no turning back for a target.",
    introduction: "Fly over targets to hit them. You can't turn back for one. A number on a square is your chance of losing a heart there.",
    goal: "Bring home as many points as you can. After each stretch, pull out with your points or risk them in the next stretch. If you lose your last heart, you lose all of them.",
    cheat_move: "Hyperspace",
    grid_lines: true,
    ..Words::DEFAULT
};

const TERMS: Terms = Terms {
    loot: "points",
    item: "target",
    take: "hit",
    slay: "destroy",
    room: "stretch",
    hurt: "You're hit! You lose a heart.",
    slain: "Got him.",
    prize_taken: "The torpedoes go in!",
    gone_home: Ending {
        verdict: Verdict::Won,
        headline: "Back to base",
        message: "You pull out of the trench with your tally, and your ship.",
    },
    finished: Ending {
        verdict: Verdict::Won,
        headline: "The whole run!",
        message: "The trench falls away behind you, and every hit counts.",
    },
    fallen: Ending {
        verdict: Verdict::Lost { cause: "damage" },
        headline: "Shot down",
        message: "Nobody gets home to report what you hit.",
    },
};
