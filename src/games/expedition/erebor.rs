//! Bilbo's expedition: its pieces, tools, rooms and words.

use super::{
    journey::{GO_HOME, GO_ON, TAKE_TOOL},
    theme::{
        FoeKind, Gait, LootKind, RoomKind, Terms, Theme, ThreatSource, Tool, ToolEffect, Travel,
        Twist, UsualRoom,
    },
};
use crate::{
    engine::{Action, Ending, Glyph, Kind, Layer, Map, Percent, Size, Verdict, Words},
    games::erebor::actions::{ACTIONS as STEPS, PASS},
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
const FOES: &[FoeKind] = &[
    FoeKind::new(GOBLIN, Gait::Patrol, [
        [0,  0,  0,  0, 0],
        [0, 15, 15, 15, 0],
        [0, 15, 50, 15, 0],
        [0, 15, 15, 15, 0],
        [0,  0,  0,  0, 0],
    ]),
    FoeKind::new(BATS, Gait::Chase, [
        [0,  0,  0,  0, 0],
        [0, 10, 10, 10, 0],
        [0, 10, 30, 10, 0],
        [0, 10, 10, 10, 0],
        [0,  0,  0,  0, 0],
    ]),
    FoeKind { pulses: true, is_mortal: false, ..FoeKind::new(FIRE_PIT, Gait::Still, [
        [ 0, 10, 10, 10,  0],
        [10, 30, 30, 30, 10],
        [10, 30, 60, 30, 10],
        [10, 30, 30, 30, 10],
        [ 0, 10, 10, 10,  0],
    ]) },
    FoeKind::aiming(EYE, Gait::Still, [25, 0]),
    FoeKind { is_mortal: false, aims: [45, 10], ..FoeKind::new(SMAUG, Gait::Still, [
        [0,  0,  0,  0, 0],
        [0, 15, 15, 15, 0],
        [0, 15, 90, 15, 0],
        [0, 15, 15, 15, 0],
        [0,  0,  0,  0, 0],
    ]) },
];

const TOOLS: &[Tool] = &[
    Tool::lasting(
        "ring",
        "the Ring",
        "Once a room, nothing can hurt you for one move.",
        ToolEffect::Shield(1),
    )
    .used(&[RING], 1),
    Tool::lasting(
        "riddle",
        "a riddle",
        "Twice a room, learn the next roll before you move, and calm 1 wrath.",
        ToolEffect::Foresee,
    )
    .used(&[RIDDLE], 2),
    Tool::lasting(
        "rope",
        "the rope",
        "Once a room, hook the richest loot within two squares.",
        ToolEffect::Reach(2),
    )
    .used(&[ROPE], 1),
    Tool::lasting(
        "sting",
        "Sting",
        "Step on a goblin or bats to slay them, and gain 2 gold.",
        ToolEffect::Slay,
    ),
    Tool::lasting(
        "mithril",
        "the mithril coat",
        "No square's chance is above 18%.",
        ToolEffect::Cap(18),
    ),
    Tool::lasting(
        "cloak",
        "the grey cloak",
        "Near a foe, each chance falls by 10. Aimed fire is unchanged.",
        ToolEffect::Ward(ThreatSource::Foes, 10),
    ),
    Tool::lasting(
        "boots",
        "dwarf boots",
        "Cracked floor is safe.",
        ToolEffect::Ward(ThreatSource::Ground, 10),
    ),
    Tool::lasting(
        "gloves",
        "velvet gloves",
        "Loot has no risk of its own, and thefts add no wrath.",
        ToolEffect::Deft,
    ),
    Tool::lasting(
        "sack",
        "a deep sack",
        "Each piece of loot is worth 2 more.",
        ToolEffect::Bonus(2),
    ),
    Tool::lasting(
        "cram",
        "a cake of cram",
        "Gain a heart now. It costs 6 gold.",
        ToolEffect::Mend(6),
    ),
];

pub static THEME: Theme = Theme {
    id: "erebor-expedition",
    setting: "erebor",
    words: Words {
        name: "Erebor Expedition",
        tagline: "Six rooms, three hearts, and as much gold as you dare.",
        introduction: "Take what gold you dare, and make for the stair. A number on a square is your chance of losing a heart there.",
        goal: "Bring home as much gold as you can. After each room, go home with it or stake it on the next. Lose your last heart, and you lose it all.",
        guide: &[
            (
                BILBO,
                "Steps any way, or waits. Each turn adds 1 to Smaug's wrath, and each theft 2.",
            ),
            (STAIR, "The way out of the room. Nothing hurts you on it."),
            (COINS, "Worth 2 gold."),
            (CUP, "Worth 4 gold. It may ring out: 5%."),
            (CHEST, "Worth 7 gold. It may be trapped: 10%."),
            (ARKENSTONE, "Worth 15 gold. Its light may betray you: 15%."),
            (CRACKS, "It may give way: 10%."),
            (GOBLIN, "Paces up and down: 15% beside him."),
            (BATS, "Follow you, but never diagonally: 10% beside them."),
            (
                FIRE_PIT,
                "Flares every other turn: 30% beside it, then 10%. Dashes show the next flare.",
            ),
            (
                EYE,
                "Each turn he breathes along a line through or beside you: 25%.",
            ),
            (
                SMAUG,
                "Breathes along a line through or beside you: 45%, with 10% at its edges. 15% beside him.",
            ),
        ],
        ..Words::DEFAULT
    },
    terms: Terms {
        loot: "gold",
        room: "room",
        hurt: "That one found you. You lose a heart.",
        slain: "Sting flashes blue.",
        prize_taken: "The Arkenstone is in your pocket. Now get out.",
        gone_home: Ending {
            verdict: Verdict::Won,
            headline: "Home with the gold",
            message: "A burglar who knows when to stop lives to tell of it.",
        },
        finished: Ending {
            verdict: Verdict::Won,
            headline: "There and back again!",
            message: "You walk out past the last of it, with your pockets full.",
        },
        fallen: Ending {
            verdict: Verdict::Lost { cause: "wounds" },
            headline: "Lost under the Mountain",
            message: "All that you carried goes back on the heap.",
        },
    },
    travel: Travel::Walk,
    size: Size { rows: 8, cols: 11 },
    actions: &[
        STEPS[0],
        STEPS[1],
        STEPS[2],
        STEPS[3],
        STEPS[4],
        STEPS[5],
        STEPS[6],
        STEPS[7],
        STEPS[8],
        RING,
        RIDDLE,
        ROPE,
        TAKE_TOOL[0],
        TAKE_TOOL[1],
        TAKE_TOOL[2],
        GO_ON[0],
        GO_ON[1],
        GO_HOME,
    ],
    neutral: &PASS,
    glyphs: &[
        Glyph::new(Map::FLOOR, FLOOR),
        Glyph::new(Map::WALL, WALL),
        Glyph::of(BILBO, FLOOR).unique(),
        Glyph::new(STAIR.glyph, STAIR),
        Glyph::new(CRACKS.glyph, CRACKS),
        Glyph::of(COINS, FLOOR),
        Glyph::of(CUP, FLOOR),
        Glyph::of(CHEST, FLOOR),
        Glyph::of(ARKENSTONE, FLOOR),
        Glyph::of(GOBLIN, FLOOR),
        Glyph::of(BATS, FLOOR),
        Glyph::of(FIRE_PIT, FLOOR),
        Glyph::of(EYE, WALL),
        Glyph::of(SMAUG, FLOOR),
    ],
    hero: BILBO,
    fallen: Kind::new("bilbo-burnt", "Bilbo, fallen", '#', Layer::Hero),
    strike: Kind::new("fire", "fireball", 'F', Layer::Threat),
    wall: WALL,
    exit: STAIR,
    hazard: (CRACKS, Percent(10)),
    loot: [
        LootKind {
            kind: COINS,
            worth: 2,
            risk: 0,
        },
        LootKind {
            kind: CUP,
            worth: 4,
            risk: 5,
        },
        LootKind {
            kind: CHEST,
            worth: 7,
            risk: 10,
        },
        LootKind {
            kind: ARKENSTONE,
            worth: 15,
            risk: 15,
        },
    ],
    foes: FOES,
    tools: TOOLS,
    rooms: &[
        RoomKind::new("The Porch", [2, 2, 3], "g", 3),
        RoomKind::new("The Guardroom", [2, 1, 3], "gg", 2),
        RoomKind::new("The Forge", [1, 1, 3], "oo", 2),
        RoomKind::new("The Roost", [3, 2, 3], "ow", 2),
        RoomKind::new("The Broken Hall", [0, 4, 3], "g", 3),
        RoomKind::new("The Long Gallery", [3, 1, 3], "ge", 3),
        RoomKind::new("The Treasury", [1, 2, 3], "go", 3),
    ],
    finale: RoomKind::new("Smaug's Lair", [2, 1, 2], "oS", 2),
    rousing: [(0, 0), (2, 0), (4, 0), (6, 10), (8, 15), (10, 15), (10, 15)],
    twists: [
        (Twist::Crowded, "Each room after the first has another foe."),
        (
            Twist::Roused,
            "The alarm spreads: threats and wrath grow from room to room.",
        ),
        (
            Twist::Crossfire,
            "Sparks fall everywhere: 2% more on every square.",
        ),
        (
            Twist::Frail,
            "You start with two hearts, and never have more.",
        ),
    ],
    usual: UsualRoom {
        loot: [12.0, 0.7],
        hits: [0.24, 0.3, 0.5, 0.62, 0.62],
    },
};
