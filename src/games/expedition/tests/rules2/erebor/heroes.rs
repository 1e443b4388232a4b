//! How each hero moves a foe.

use super::{CRUEL, KIND, bilbo, room, seed_with};
use crate::{
    engine::{Level, Move},
    games::testing::Scenario,
};

fn hero(name: &str, map: &str) -> Scenario {
    Scenario::holding(
        &room(map, &format!("hero = '{name}'")),
        seed_with(&[KIND]),
        &[],
    )
}

#[test]
fn bilbo_shoves_a_foe_away_and_stays_where_he_is() {
    assert_eq!(hero("bilbo", ".Bg..>").play("6").board(), ".B.g.>");
}

#[test]
fn nori_changes_places_with_a_foe() {
    assert_eq!(hero("nori", ".Bg..>").play("6").board(), ".gB..>");
}

#[test]
fn nori_can_t_change_places_out_of_a_web() {
    assert!(hero("nori", "B%b.>").play("6 6").refusal().is_some());
}

#[test]
fn nori_can_t_change_places_diagonally_with_a_heavy_load() {
    assert!(hero("nori", "Bh. ..b >..").play("6 3").refusal().is_some());
}

#[test]
fn dwalin_throws_a_foe_over_his_head() {
    assert_eq!(hero("dwalin", ".Bg..>").play("6").board(), "gB...>");
}

#[test]
fn a_foe_s_attack_moves_with_it() {
    let game = bilbo("Bg..>", &[], &[]);
    assert_eq!([game.danger("5"), game.danger("6")], [60, 10]);
}

#[test]
fn a_foe_that_is_shoved_into_a_wall_or_a_pillar_is_at_risk() {
    for map in [">Bg*", ">BgI", ">Bg"] {
        assert_eq!(bilbo(map, &[], &[]).foe_risks("6"), [50], "{map}");
    }
}

#[test]
fn a_foe_that_is_shoved_into_a_wall_makes_no_attack() {
    let game = bilbo(">Bg*", &[], &[]);
    assert_eq!([game.danger("5"), game.danger("6")], [60, 0]);
}

#[test]
fn a_tool_that_pushes_a_foe_into_a_wall_does_what_a_shove_does() {
    let mut game = bilbo(">Bg*", &["horn"], &[]);
    game.play("w");
    assert_eq!((game.danger("5"), game.foe_risks("5")), (0, vec![50]));
}

#[test]
fn a_foe_that_is_sent_further_crashes_into_a_wall_that_is_further_off() {
    let risks = |tools| bilbo(">Bg.*", tools, &[]).foe_risks("6");
    assert_eq!([risks(&[]), risks(&["gauntlets"])], [[0], [50]]);
}

#[test]
fn a_freed_dwarf_gives_nori_no_more_hearts_than_he_can_have() {
    let hearts = |name| hero(name, "Bd.>").play("6").standing().hearts;
    assert_eq!(["nori", "dwalin"].map(hearts), [2, 4]);
}

#[test]
fn the_preview_of_a_shove_into_a_wall_says_what_it_does() {
    let world = &mut bilbo(">Bg*", &[], &[]).0.world;
    let game = world.resource::<Level>().game;
    let shove = Move::parse("6", game).unwrap();
    let said = game.prospects().unwrap().consequences(world, shove);
    assert_eq!(
        Vec::from_iter(said.into_iter().map(|consequence| consequence.words)),
        [
            "The goblin crashes into what is behind it.",
            "The goblin drops its attack."
        ]
    );
}

#[test]
fn a_barrel_has_no_pockets_to_pick() {
    let loot_after_shove = |map| bilbo(map, &["gloves"], &[KIND]).play("6").standing().loot;
    assert_eq!([">Bg.", ">Bb."].map(loot_after_shove), [1, 0]);
}

#[test]
fn a_foe_can_t_be_shoved_onto_the_stair() {
    assert!(bilbo("Bg>", &[], &[]).play("6").refusal().is_some());
}

#[test]
fn a_foe_that_is_shoved_into_a_hole_falls_whatever_the_roll() {
    assert_eq!(bilbo(">BgO", &[], &[KIND]).play("6").board(), ">B.O");
}

#[test]
fn a_foe_that_is_shoved_into_another_puts_both_at_risk() {
    assert_eq!(bilbo(">Bgg", &[], &[]).foe_risks("6"), [50, 50]);
}

#[test]
fn a_fallen_foe_drops_gold() {
    let mut game = bilbo(">Bgo", &[], &[CRUEL]);
    assert_eq!(
        game.play("6").standing().loot,
        game.journey().rules().foes[0].bounty
    );
}

#[test]
fn a_foe_drops_nothing_once_smaug_is_awake() {
    let mut game = bilbo(">BAgO", &[], &[KIND]);
    let before = game.play("6").standing().loot;
    assert_eq!(
        (game.play("6").standing().felled, game.standing().loot),
        (1, before)
    );
}

#[test]
fn a_heavy_load_stops_a_diagonal_step() {
    assert!(bilbo("Bh. ..>", &[], &[]).play("6 3").refusal().is_some());
}
