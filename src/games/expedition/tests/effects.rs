//! The effects that rules 1 has no use for, in a table that is made for these tests.

use std::sync::LazyLock;

use crate::{
    engine::{Action, Kind, Layer, Level},
    games::{
        expedition::{
            ExpeditionGame, RuleSet, rules1,
            table::{
                Ability::When, Attack::*, FoeRow, Movement::*, RuleEffect::*, Target::*, ToolRow,
                Trigger::*,
            },
        },
        testing::Scenario,
    },
};

const RAT: Kind = Kind::new("rat", "rat", 'r', Layer::Threat);
const NEST: Kind = Kind::new("nest", "nest", 'n', Layer::Threat);
const TROLL: Kind = Kind::new("troll", "troll", 'T', Layer::Threat);
const SHOVE: Action = Action::free('x', "a shove");

/// Erebor's first table, with more rows and a die that strikes foes.
static LIVELY_RULES: LazyLock<RuleSet> = LazyLock::new(|| {
    let mut table = rules1::erebor();
    table.die_strikes_foes = true;
    table.foes.extend([
        FoeRow::new(RAT, Chase, &[Around(&[10])]),
        FoeRow {
            rests: true,
            abilities: &[When(TurnEnds, Spawn(RAT))],
            ..FoeRow::new(NEST, Still, &[])
        },
        FoeRow {
            hearts: 2,
            abilities: &[When(HeroHurt, Push(Neighbours))],
            ..FoeRow::new(TROLL, Still, &[Around(&[100])])
        },
    ]);
    table.tools.extend([
        ToolRow::new("shove", SHOVE.label, &[When(Used, Push(Neighbours))]).used_with(&[SHOVE], 2),
        ToolRow::new("charm", "a charm", &[When(FoeFalls, Shield(1))]),
    ]);
    RuleSet::new(table)
});
static LIVELY: ExpeditionGame = ExpeditionGame(&LIVELY_RULES);

/// A single room under those rules.
pub fn lively(map: &str) -> Level {
    let text = format!(
        "game = 'erebor-expedition'\nrooms = 1\nmap = '''\n{}'''",
        map.replace(' ', "\n")
    );
    Level::read("lively".as_ref(), text.as_bytes(), &[&LIVELY]).unwrap()
}

#[test]
fn a_push_moves_a_foe_s_entity() {
    let mut game = Scenario::holding(&lively("Bg..>"), 1, &["shove"]);
    assert_eq!(game.play("x").board(), "B.g.>");
}

#[test]
fn a_push_stops_at_a_wall() {
    let mut game = Scenario::holding(&lively(">Bg*"), 1, &["shove"]);
    assert_eq!(game.play("x").board(), ">Bg*");
}

#[test]
fn a_foe_can_push_the_hero() {
    let mut game = Scenario::new(&lively(">.BT"), 1);
    assert_eq!(game.play("5").board(), ">B.T");
}

#[test]
fn a_spawned_foe_gets_an_entity() {
    let mut game = Scenario::new(&lively(">B....n"), 1);
    assert_eq!(game.play("5").board(), ">B...rn");
}

#[test]
fn the_die_fells_a_foe_on_a_square_that_it_strikes() {
    let mut game = Scenario::new(&lively(">B...rT"), 1);
    assert_eq!(game.play("5").board(), ">B....T");
}

#[test]
fn a_foe_s_fall_sets_off_a_tool() {
    let mut game = Scenario::holding(&lively(">B...rT"), 1, &["charm"]);
    assert!(game.play("5").view().marks.is_shielded);
}

#[test]
fn the_hint_uses_a_tool_that_the_search_has_never_heard_of() {
    // Bilbo is beside the troll, and so is the only way out. A shove clears it.
    let level = lively("*.*** *T*** *B.C> *****");
    let game = Scenario::holding(&level, 1, &["shove"]).with_hearts(1);
    assert_eq!(game.hint(), "x");
}
