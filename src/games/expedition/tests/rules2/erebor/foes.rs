//! What each foe does, and how the player answers it.

use super::{CRUEL, KIND, bilbo};
use crate::engine::{Level, Move, Percent};

#[test]
fn a_goblin_swings_at_the_squares_in_front_of_it() {
    let game = bilbo("B.g. ...>", &[], &[]);
    assert_eq!(
        [game.chances(1), game.chances(2)],
        [[10, 60, 0, 0], [0, 30, 10, 0]]
    );
}

#[test]
fn a_goblin_closes_in() {
    assert_eq!(bilbo("B...g>", &[], &[]).play("5 5").board(), "B.g..>");
}

#[test]
fn a_foe_walks_around_dangerous_ground() {
    assert_eq!(bilbo("B.og ...>", &[], &[]).play("5").board(), "B.o. ..g>");
}

#[test]
fn a_foe_holds_back_an_attack_that_would_reach_another() {
    assert_eq!(bilbo(">B.D.a", &[], &[]).danger("5"), 0);
}

#[test]
fn a_foe_that_is_cramped_by_another_strikes_only_straight_ahead() {
    let game = bilbo("..D .Bg ..>", &[], &[]);
    assert_eq!([game.chances(1), game.chances(2)], [[0, 0, 0], [0, 60, 0]]);
}

#[test]
fn a_pillar_shelters_the_hero_from_an_archer() {
    assert_eq!(bilbo(">B.I.a", &[], &[]).chances(1), [0, 0, 0, 0, 50, 0]);
}

#[test]
fn an_archer_s_line_strikes_a_foe_that_is_shoved_into_it() {
    let mut game = bilbo("B...a .g... ....>", &[], &[]);
    assert_eq!(game.play("@3,2").foe_risks("8"), [0, 50]);
}

#[test]
fn a_warg_that_is_dodged_charges_into_a_hole() {
    assert_eq!(
        bilbo("OB..W ....>", &[], &[KIND]).play("2").board(),
        "O.... .B..>"
    );
}

#[test]
fn a_troll_breaks_a_pillar() {
    assert_eq!(
        bilbo("BT. I.>", &[], &[KIND]).play("5").ground(2, 1),
        "hall"
    );
}

#[test]
fn a_troll_stands_after_one_hit() {
    let mut game = bilbo(">BT.o", &["gauntlets"], &[CRUEL]);
    assert_eq!(game.play("6").room_state().foes[0].hearts.0, 1);
}

#[test]
fn a_spider_leaves_a_web_where_it_aimed() {
    assert_eq!(bilbo(">B.s", &[], &[KIND]).play("5").ground(1, 2), "web");
}

#[test]
fn a_spider_can_t_web_the_hero_on_the_turn_that_he_tears_free() {
    let mut game = bilbo(">B.s", &[], &[KIND, KIND]);
    assert_eq!(game.play("5 5").ground(1, 2), "hall");
}

#[test]
fn a_foe_that_a_tool_calls_arrives_after_the_next_roll() {
    let mut game = bilbo(">B..H.$", &["ring"], &[]);
    assert_eq!(game.play("5 5").use_tool("ring").coming(), ["goblin"]);
    assert_eq!(game.play("5").room_state().foes.len(), 1);
}

#[test]
fn a_drummer_calls_one_more_foe_than_wrath_does() {
    let coming =
        [">B..D.H", ">B..b.H"].map(|map| bilbo(map, &[], &[]).play("5 5 5 5").coming().len());
    assert_eq!(coming, [2, 1]);
}

#[test]
fn bats_stay_up_over_a_hole() {
    assert_eq!(bilbo(">BwO", &[], &[KIND]).play("6").board(), ">B.w");
}

#[test]
fn a_guard_can_t_be_shoved_head_on() {
    assert!(bilbo(">BG.", &[], &[]).play("6").refusal().is_some());
}

#[test]
fn a_guard_can_be_shoved_after_one_step_to_the_side() {
    let mut game = bilbo("**O BG> ...", &[], &[KIND]);
    assert_eq!(game.play("2").foe_risks("9"), [100]);
}

#[test]
fn a_torchbearer_s_pot_leaves_flames() {
    assert_eq!(
        bilbo(">B..t", &[], &[KIND]).play("5").ground(1, 2),
        "flames"
    );
}

#[test]
fn a_barrel_that_is_hit_spills_flames() {
    assert_eq!(bilbo(">Bbo.", &[], &[CRUEL]).play("6").board(), ">B^o^");
}

#[test]
fn smaug_does_nothing_while_he_sleeps() {
    assert_eq!(
        bilbo(">B.AS. ......", &[], &[]).play("5").chances(1),
        [0; 6]
    );
}

#[test]
fn the_theft_wakes_smaug() {
    assert!(bilbo(">BA.S. ......", &[], &[KIND]).play("6").danger("5") > 0);
}

#[test]
fn the_theft_starts_stray_fire() {
    assert!(
        bilbo(">BA.S. ......", &[], &[])
            .play("6")
            .view()
            .wrath
            .unwrap()
            .stray_fire
            > 0
    );
}

#[test]
fn smaug_s_fire_strikes_his_own_guards() {
    assert!(
        bilbo(">BA..S. ...D...", &[], &[KIND])
            .play("6")
            .foe_risks("4")[1]
            > 0
    );
}

#[test]
fn smaug_is_too_big_to_shove() {
    assert!(bilbo(">BS. ....", &[], &[]).play("6").refusal().is_some());
}

#[test]
fn loot_shows_the_foe_that_it_will_call() {
    let called = bilbo("BC.H>", &[], &[]).view().tactics.called_by_loot;
    assert_eq!(called[0].kind.id, "goblin");
}

#[test]
fn a_called_foe_arrives_on_the_trapdoor_a_turn_after_it_is_marked() {
    let mut game = bilbo("BC...H>", &[], &[]);
    assert_eq!(
        [game.play("6").board(), game.play("5").board()],
        [".B...H>", ".B...g>"]
    );
}

#[test]
fn a_called_foe_waits_while_the_hero_stands_on_its_trapdoor() {
    assert_eq!(bilbo("BCH.>", &[], &[]).play("6 6 5").coming(), ["goblin"]);
}

#[test]
fn a_preview_shows_where_a_foe_will_step_next_and_warns_of_a_dead_end() {
    let mut game = bilbo("*******\n*.B.g.>\n*******", &[], &[KIND]);
    let step = Move::parse("4", game.0.world.resource::<Level>().game).unwrap();
    let outcome = game.view().tactics.outcome_of(step).unwrap().clone();
    game.play("4");
    assert_eq!(outcome.foes[0].next_square, game.find('g').pop());

    assert!(!outcome.is_trap());

    // There is no way out of the archer's line.
    let view = bilbo("*******\n*.B..a>\n*******", &[], &[]).view();
    let outcome = view.tactics.outcome_of(step).unwrap();
    assert_eq!(
        (outcome.is_trap(), outcome.next_danger),
        (true, Percent(50))
    );
}
