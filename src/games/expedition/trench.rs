//! Luke's expedition: its pieces, tools, stretches and words.

use super::{
    journey::{GO_HOME, GO_ON, TAKE_TOOL},
    theme::{
        FoeKind, Gait, LootKind, RoomKind, Terms, Theme, ThreatSource, Tool, ToolEffect, Travel,
        Twist, UsualRoom,
    },
};
use crate::{
    engine::{
        Action, Direction::*, Ending, Glyph, Kind, Layer, Map, Percent, Size, Verdict, Words,
    },
    games::trench::actions::{ACTIONS as FLIGHTS, STRAIGHT_ON},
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
const FOES: &[FoeKind] = &[
    FoeKind::new(TOWER, Gait::Still, [
        [0, 0, 10, 0, 0],
        [0, 0, 25, 0, 0],
        [0, 0, 90, 0, 0],
        [0, 0, 25, 0, 0],
        [0, 0, 10, 0, 0],
    ]),
    FoeKind::new(FIGHTER, Gait::Oncoming, [
        [ 0,  0,  0, 0, 0],
        [10, 10,  0, 0, 0],
        [20, 30, 60, 0, 0],
        [10, 10,  0, 0, 0],
        [ 0,  0,  0, 0, 0],
    ]),
    FoeKind::new(HUNTER, Gait::Shadow, [
        [ 0,  0,  0, 0, 0],
        [ 0,  0,  0, 0, 0],
        [10, 20, 60, 0, 0],
        [ 0,  0,  0, 0, 0],
        [ 0,  0,  0, 0, 0],
    ]),
    FoeKind::aiming(PURSUER, Gait::Tail, [20, 0]),
    FoeKind::aiming(VADER, Gait::Tail, [35, 5]),
];

const TOOLS: &[Tool] = &[
    Tool::lasting("roll", "a barrel roll", "Once a stretch, nothing can hit you for one move.", ToolEffect::Shield(1)).used(&[BARREL_ROLL], 1),
    Tool::lasting("force", "the Force", "Three times a stretch, learn the next roll before you move.", ToolEffect::Foresee).used(&[FORCE], 3),
    Tool::lasting("torpedo", "a torpedo", "Once a stretch, hit the richest target within two squares ahead.", ToolEffect::Reach(2)).used(&[TORPEDO], 1),
    Tool::lasting("lasers", "the lasers", "Twice a stretch, fire up to five squares straight ahead: 60% to destroy a foe and score 2.", ToolEffect::Shoot(5, Percent(60))).used(&[LASERS], 2),
    Tool::lasting("brake", "the brake", "Three times a stretch, climb or dive without flying on.", ToolEffect::Sidestep).used(&[BRAKE_UP, BRAKE_DOWN], 3),
    Tool::lasting("deflectors", "deflectors", "No square's chance is above 20%.", ToolEffect::Cap(20)),
    Tool::lasting("jammer", "a jammer", "Near a foe, each chance falls by 10. Aimed fire is unchanged.", ToolEffect::Ward(ThreatSource::Foes, 10)),
    Tool::lasting("plating", "hull plating", "Flak can't hurt you.", ToolEffect::Ward(ThreatSource::Ground, 10)),
    Tool::lasting("computer", "the targeting computer", "Each target is worth 2 more.", ToolEffect::Bonus(2)),
    Tool::lasting("repairs", "R2's repairs", "Gain a heart now. It costs 6 points.", ToolEffect::Mend(6)),
];

pub static THEME: Theme = Theme {
    id: "trench-expedition",
    setting: "trench",
    words: Words {
        name: "Trench Expedition",
        tagline: "Six stretches, three hearts, and no turning back for a target.",
        introduction: "Fly over targets to hit them: one that you pass is lost. A number on a square is your chance of losing a heart there.",
        goal: "Bring home as many points as you can. After each stretch, pull out with them or stake them on the next. Lose your last heart, and you lose them all.",
        guide: &[
            (
                X_WING,
                "Flies one column on each turn: up, straight on or down.",
            ),
            (CLEAR, "The last column. Nothing hits you there."),
            (RELAY, "Worth 2 points."),
            (TANK, "Worth 4 points. Its blast may catch you: 5%."),
            (GENERATOR, "Worth 7 points. It may arc: 10%."),
            (VENT, "Worth 15 points. It lies in the last column."),
            (FLAK, "It may burst on you: 10%."),
            (TOWER, "Fires up and down its column: 25%, then 10%."),
            (
                FIGHTER,
                "Flies at you along its row, firing ahead: up to 30%.",
            ),
            (
                HUNTER,
                "Slides into your row each turn and fires along it: up to 20%.",
            ),
            (
                PURSUER,
                "Each turn it fires along one of your three lanes: 20%.",
            ),
            (
                VADER,
                "Each turn he fires along one of your three lanes: 35%, with 5% beside it.",
            ),
        ],
        cheat_move: "Hyperspace",
        grid_lines: true,
        ..Words::DEFAULT
    },
    terms: Terms {
        loot: "points",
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
    },
    travel: Travel::Fly,
    size: Size { rows: 7, cols: 14 },
    actions: &[
        FLIGHTS[0],
        FLIGHTS[1],
        FLIGHTS[2],
        BRAKE_UP,
        BRAKE_DOWN,
        BARREL_ROLL,
        FORCE,
        TORPEDO,
        LASERS,
        TAKE_TOOL[0],
        TAKE_TOOL[1],
        TAKE_TOOL[2],
        GO_ON[0],
        GO_ON[1],
        GO_HOME,
    ],
    neutral: &STRAIGHT_ON,
    glyphs: &[
        Glyph::new(Map::FLOOR, FLOOR),
        Glyph::new(Map::WALL, WALL),
        Glyph::of(X_WING, FLOOR).unique(),
        Glyph::new(FLAK.glyph, FLAK),
        Glyph::of(RELAY, FLOOR),
        Glyph::of(TANK, FLOOR),
        Glyph::of(GENERATOR, FLOOR),
        Glyph::of(VENT, FLOOR),
        Glyph::of(TOWER, FLOOR),
        Glyph::of(FIGHTER, FLOOR),
        Glyph::of(HUNTER, FLOOR),
        Glyph::of(PURSUER, FLOOR),
        Glyph::of(VADER, FLOOR),
    ],
    hero: X_WING,
    fallen: Kind::new("x-wing-wreck", "X-wing, destroyed", '#', Layer::Hero),
    strike: Kind::new("bolt", "laser bolt", '!', Layer::Threat),
    wall: WALL,
    exit: CLEAR,
    hazard: (FLAK, Percent(10)),
    loot: [
        LootKind {
            kind: RELAY,
            worth: 2,
            risk: 0,
        },
        LootKind {
            kind: TANK,
            worth: 4,
            risk: 5,
        },
        LootKind {
            kind: GENERATOR,
            worth: 7,
            risk: 10,
        },
        LootKind {
            kind: VENT,
            worth: 15,
            risk: 15,
        },
    ],
    foes: FOES,
    tools: TOOLS,
    rooms: &[
        RoomKind::new("The Approach", [1, 2, 6], "T", 1),
        RoomKind::new("The Battery", [0, 1, 6], "TTT", 1),
        RoomKind::new("The Picket", [1, 1, 6], "HHT", 1),
        RoomKind::new("The Narrows", [4, 2, 6], "Th", 1),
        RoomKind::new("The Flak Field", [0, 4, 6], "H", 1),
        RoomKind::new("The Chase", [2, 1, 6], "Tp", 2),
        RoomKind::new("The Depot", [1, 2, 6], "Thh", 3),
    ],
    finale: RoomKind::new("The Vent", [1, 3, 3], "TTD", 1),
    rousing: [(0, 0), (0, 0), (0, 5), (0, 10), (0, 15), (0, 15), (0, 15)],
    twists: [
        (
            Twist::Crowded,
            "Each stretch after the first has another foe.",
        ),
        (
            Twist::Roused,
            "The alarm spreads: threats grow worse from stretch to stretch.",
        ),
        (
            Twist::Crossfire,
            "Stray shots fly everywhere: 2% more on every square.",
        ),
        (
            Twist::Frail,
            "You start with two hearts, and never have more.",
        ),
    ],
    usual: UsualRoom {
        loot: [18.0, 0.8],
        hits: [0.19, 0.23, 0.42, 0.6, 0.6],
    },
};
