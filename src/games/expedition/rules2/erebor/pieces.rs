//! Erebor's heroes, ground, loot and foes under rules 2. Every chance is a multiple of ten, so that sums are easy.

use crate::{
    engine::{Kind, Layer},
    games::{
        erebor::actions::{ACTIONS as STEPS, PASS},
        expedition::rules2::{foe, ground, item},
        expedition::table::{
            Ability::When, Area::*, Attack::*, FoeRow, Footing, GroundRow, GroundRule, HeroRow,
            LootRow, Movement::*, Pace, RuleEffect::*, Target::*, Temper, Trigger::*, Verb,
        },
    },
};

pub const CRACKS: Kind = ground("cracks", "cracked floor", '~');
pub const FLAMES: Kind = ground("flames", "flames", '^');
pub const WEB: Kind = ground("web", "a web", '%');
pub const KEY: Kind = item("key", "key", 'k');
pub const CAPTIVE: Kind = item("captive", "caged dwarf", 'd');
pub const HARP: Kind = item("harp", "golden harp", 'h');
pub const ARKENSTONE: Kind = item("arkenstone", "Arkenstone", 'A');
pub const GOBLIN: Kind = foe("goblin", "goblin", 'g');
pub const ARCHER: Kind = foe("archer", "archer", 'a');
pub const WARG: Kind = foe("warg", "warg", 'W');
pub const TROLL: Kind = foe("troll", "troll", 'T');
pub const SPIDER: Kind = foe("spider", "spider", 's');
pub const DRUMMER: Kind = foe("drummer", "drummer", 'D');
pub const BATS: Kind = foe("bats", "swarm of bats", 'w');
pub const GUARD: Kind = foe("guard", "guard", 'G');
pub const TORCHBEARER: Kind = foe("torchbearer", "torchbearer", 't');
pub const BARREL: Kind = foe("barrel", "oil barrel", 'b');
pub const SMAUG: Kind = foe("dragon", "Smaug", 'S');

pub fn heroes() -> Vec<HeroRow> {
    let hero = |id, name, fallen: Kind, verb, tools| HeroRow {
        kind: Kind::new(id, name, 'B', Layer::Hero),
        fallen,
        steps: &STEPS,
        neutral: &PASS,
        hearts: 3,
        most_hearts: 4,
        abilities: &[When(AfterMove, Take(LootHere)), When(TurnEnds, Wrath(1))],
        verb: Some(verb),
        tools,
    };
    let fallen = |id, name| Kind::new(id, name, '#', Layer::Hero);
    vec![
        hero(
            "bilbo",
            "Bilbo",
            fallen("bilbo-burnt", "Bilbo, fallen"),
            Verb::Shove,
            &["ring", "gloves"],
        ),
        // Changing places is the strongest verb, since it also takes him where he wants to go.
        HeroRow {
            hearts: 2,
            most_hearts: 2,
            ..hero(
                "nori",
                "Nori",
                fallen("nori-fallen", "Nori, fallen"),
                Verb::Swap,
                &["mattock"],
            )
        },
        hero(
            "dwalin",
            "Dwalin",
            fallen("dwalin-fallen", "Dwalin, fallen"),
            Verb::Throw,
            &["horn"],
        ),
    ]
}

#[rustfmt::skip]
pub fn grounds() -> Vec<GroundRow> {
    use GroundRule::*;
    vec![
        GroundRow::new(ground("hall", "hall", ' '), Plain, 0),
        GroundRow::new(ground("wall", "wall", '*'), Wall, 0),
        GroundRow::new(ground("stair", "stair", '>'), Exit, 0),
        GroundRow::new(ground("gate", "gate", '|'), Gate, 0),
        GroundRow::new(ground("pillar", "pillar", 'I'), Pillar, 0),
        GroundRow::new(ground("hole", "hole", 'O'), Hole, 0),
        GroundRow::new(CRACKS, Crumbling, 10),
        GroundRow::new(ground("brazier", "hot grate", 'o'), Plain, 50),
        GroundRow::new(FLAMES, Flames, 50),
        GroundRow::new(ground("embers", "embers", ':'), Embers, 20),
        GroundRow::new(ground("straw", "straw", '_'), Plain, 0).flammable(),
        GroundRow::new(WEB, Sticky, 0).flammable(),
        GroundRow { effects: &[Gain(1), Wrath(1)], ..GroundRow::new(ground("heap", "heap of gold", '&'), Slippery, 0) },
        GroundRow::new(ground("trapdoor", "trapdoor", 'H'), Hatch, 0),
    ]
}

/// The dealer picks among the first three.
#[rustfmt::skip]
pub fn loot() -> Vec<LootRow> {
    vec![
        LootRow::new(item("coins", "coins", '$'), 4, 10),
        LootRow { effects: &[Call(GOBLIN)], ..LootRow::new(item("chalice", "cup", 'C'), 6, 10) },
        LootRow { ground: Some(CRACKS), effects: &[Call(WARG)], ..LootRow::new(item("chest", "chest", '='), 10, 0) },
        LootRow { is_needed: true, effects: &[Call(GOBLIN)], ..LootRow::new(KEY, 4, 10) },
        LootRow { is_needed: true, effects: &[Heal, Call(GOBLIN)], ..LootRow::new(CAPTIVE, 2, 0) },
        LootRow { is_needed: true, is_heavy: true, ..LootRow::new(HARP, 14, 0) },
        LootRow { is_needed: true, effects: &[Wake], ..LootRow::new(ARKENSTONE, 40, 0) },
    ]
}

#[rustfmt::skip]
pub fn foes() -> Vec<FoeRow> {
    // The number after a foe's kind is the gold that it drops.
    let wary = |kind, bounty, movement, attacks, about| FoeRow { about, bounty, temper: Temper::Wary, ..FoeRow::new(kind, movement, attacks) };
    vec![
        wary(GOBLIN, 2, Approach(1), &[Swing(&[&[0, 10], &[60, 30], &[10]])], "Closes in, and swings at the squares in front of it."),
        wary(ARCHER, 3, Still, &[Line { chance: 50, length: 6 }], "Stands still, and shoots through everyone on the line nearest to you."),
        wary(WARG, 2, Charge, &[Line { chance: 60, length: 4 }], "Gets in line with you and charges, even into a hole or after you have moved it."),
        FoeRow {
            hearts: 2,
            pace: Pace::Slow,
            abilities: &[When(ItAttacked, Smash)],
            ..wary(TROLL, 8, Approach(1), &[Swing(&[&[0, 20], &[70, 70], &[40, 20]])], "Steps on every other turn, and its club breaks pillars.")
        },
        FoeRow {
            abilities: &[When(ItAttacked, Lay(WEB, HardestHit))],
            ..wary(SPIDER, 3, Approach(2), &[Swing(&[&[], &[10], &[30, 20]])], "Keeps two squares away, and spits a web.")
        },
        FoeRow {
            abilities: &[When(Every(4), Call(GOBLIN))],
            ..wary(DRUMMER, 5, Still, &[], "Never attacks, but beats its drum for help.")
        },
        FoeRow {
            footing: Footing::Flying,
            ..wary(BATS, 2, Approach(1), &[Around(&[20])], "Follows you, even over holes, and bites on all sides.")
        },
        FoeRow {
            footing: Footing::Braced,
            ..wary(GUARD, 4, Still, &[Swing(&[&[0, 10], &[70, 20], &[40, 10]])], "Turns on the spot, and has a shield, so you can't step into it head-on.")
        },
        FoeRow {
            abilities: &[When(ItAttacked, Lay(FLAMES, HardestHit))],
            ..wary(TORCHBEARER, 3, Approach(3), &[Swing(&[&[], &[], &[10], &[40, 20], &[10]])], "Keeps three squares away, and throws a pot that leaves flames.")
        },
        FoeRow {
            temper: Temper::Lifeless,
            about: "Can be moved like a foe, and spills flames all around when it is hit or falls. Tools that answer a foe's move or fall ignore it.",
            abilities: &[When(ItFalls, Lay(FLAMES, Block))],
            ..FoeRow::new(BARREL, Still, &[])
        },
        FoeRow {
            hearts: 0,
            span: 2,
            temper: Temper::Careless,
            pace: Pace::Alternating,
            asleep: Some(foe("dragon-asleep", "Smaug, asleep", 'S')),
            about: "Once he is awake, he breathes fire on friend and foe, and crawls after you between breaths. Nothing hurts, moves or distracts him.",
            abilities: &[When(ItAttacked, Lay(FLAMES, HardestHit)), When(ItAttacked, Smash)],
            ..FoeRow::new(SMAUG, Approach(1), &[Swing(&[&[], &[80, 30], &[80, 40], &[70, 40, 20], &[60, 40, 20], &[50, 30, 20], &[40, 30, 20], &[30, 20, 10]])])
        },
    ]
}
