//! Each pair of tools does something that neither does alone.

use super::{CRUEL, KIND, bilbo};
use crate::games::{expedition::EREBOR, testing::Scenario};

/// What the same play comes to with both tools, with only the first, and with only the second.
fn together_and_alone<T>(
    tools: [&str; 2],
    map: &str,
    rolls: &[u8],
    play: fn(&mut Scenario) -> T,
) -> [T; 3] {
    assert!(EREBOR.rules().pairs.iter().any(|pair| pair.tools == tools));
    [&tools[..], &tools[..1], &tools[1..]].map(|held| play(&mut bilbo(map, held, rolls)))
}

#[test]
fn a_riddle_and_the_coin_turn_a_bad_roll_over() {
    let hearts = together_and_alone(["riddle", "coin"], "Bg.>", &[CRUEL], |game| {
        game.use_tool("riddle")
            .use_tool("coin")
            .play("5")
            .standing()
            .hearts
    });
    assert_eq!(hearts, [3, 2, 2]);
}

#[test]
fn a_riddle_and_the_purse_pay_for_a_risk_that_is_safe() {
    let is_paid_for_nothing = together_and_alone(["riddle", "purse"], "Bg.>", &[KIND], |game| {
        game.use_tool("riddle").danger("5") == 0 && game.play("5").standing().loot > 0
    });
    assert_eq!(is_paid_for_nothing, [true, false, false]);
}

#[test]
fn the_loaded_die_and_sting_make_a_shove_certain() {
    let is_certain = together_and_alone(["loaded-die", "sting"], "Bg..>", &[], |game| {
        game.use_tool("loaded-die").foe_risks("6") == [100]
    });
    assert_eq!(is_certain, [true, false, false]);
}

#[test]
fn the_loaded_die_and_mithril_fell_a_foe_and_spare_the_hero() {
    let chances = together_and_alone(["loaded-die", "mithril"], "gBgo>", &[], |game| {
        game.use_tool("loaded-die");
        [game.danger("6"), game.foe_risks("6")[1]]
    });
    assert_eq!(chances, [[0, 100], [100, 100], [30, 50]]);
}

#[test]
fn the_horn_and_sting_endanger_every_foe_around() {
    let at_risk = together_and_alone(["horn", "sting"], ".gBg.>", &[], |game| {
        game.use_tool("horn").preview("5").risks_to_foes().count()
    });
    assert_eq!(at_risk, [2, 0, 0]);
}

#[test]
fn the_horn_and_the_gloves_pick_every_pocket_around() {
    let gold = together_and_alone(["horn", "gloves"], ".gBg.>", &[], |game| {
        game.use_tool("horn").standing().loot
    });
    assert_eq!(gold, [2, 0, 0]);
}

#[test]
fn the_hook_and_the_mattock_leave_a_hole_behind_a_foe() {
    let felled = together_and_alone(["hook", "mattock"], ">B.g. .....", &[KIND], |game| {
        game.use_tool("mattock")
            .use_tool("hook")
            .play("6")
            .standing()
            .felled
    });
    assert_eq!(felled, [1, 0, 0]);
}

#[test]
fn the_pine_cone_s_flames_run_through_the_net() {
    let on_second_foe = together_and_alone(["net", "pine-cone"], "B.g ..g >..", &[KIND], |game| {
        game.use_tool("net")
            .use_tool("pine-cone")
            .play("5")
            .foe_risks("5")[1]
    });
    assert_eq!(on_second_foe, [50, 0, 0]);
}

#[test]
fn the_pine_cone_sets_off_the_keg() {
    let is_ablaze = together_and_alone(["keg", "pine-cone"], "B..D ...>", &[45], |game| {
        game.use_tool("keg")
            .use_tool("pine-cone")
            .play("5")
            .board()
            .contains('^')
    });
    assert_eq!(is_ablaze, [true, false, false]);
}

#[test]
fn the_flask_gives_the_ring_again() {
    let is_hidden_again = together_and_alone(["flask", "ring"], ">BgO", &[], |game| {
        game.use_tool("ring")
            .play("6")
            .use_tool("ring")
            .is_shielded()
    });
    assert_eq!(is_hidden_again, [true, false, false]);
}

#[test]
fn the_rope_and_the_lantern_stop_an_attack_without_a_turn() {
    let danger = together_and_alone(["rope", "lantern"], "$Bg.>", &[], |game| {
        game.use_tool("rope").danger("5")
    });
    assert_eq!(danger, [0, 60, 60]);
}

#[test]
fn the_oaken_shield_and_sting_answer_a_near_miss() {
    let is_at_risk = together_and_alone(["oak-shield", "sting"], "Bg..>", &[KIND], |game| {
        game.play("5").foe_risks("5") != [0]
    });
    assert_eq!(is_at_risk, [true, false, false]);
}

#[test]
fn the_tinderbox_lights_the_keg() {
    let is_barrel_at_risk = together_and_alone(["tinderbox", "keg"], "BgO ..>", &[], |game| {
        game.use_tool("keg").foe_risks("6").get(1) == Some(&50)
    });
    assert_eq!(is_barrel_at_risk, [true, false, false]);
}

#[test]
fn the_shell_keeps_a_roll_that_fells_quarrelling_foes() {
    let risks = together_and_alone(["voice", "shell"], ">B.G ...G", &[CRUEL], |game| {
        game.play("5")
            .use_tool("voice")
            .use_tool("shell")
            .foe_risks("5")
    });
    assert_eq!(risks, [[100, 100], [70, 70], [0, 0]]);
}
