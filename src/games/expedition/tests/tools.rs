//! What each tool does.

use std::collections::BTreeSet;

use super::{in_flight, on_foot};
use crate::{
    engine::{Level, Position, Refusal},
    games::testing::{Scenario, assert_chance},
};

#[test]
fn each_lasting_tool_changes_the_chances_as_it_says() {
    let level = on_foot("B.~C=.g.>", "");
    for (tool, chances) in [
        ("sack", [0, 0, 10, 5, 10, 15, 50, 15, 0]),
        ("boots", [0, 0, 0, 5, 10, 15, 50, 15, 0]),
        ("gloves", [0, 0, 10, 0, 0, 15, 50, 15, 0]),
        ("cloak", [0, 0, 10, 5, 10, 5, 40, 5, 0]),
        ("mithril", [0, 0, 10, 5, 10, 15, 18, 15, 0]),
        ("sting", [0, 0, 10, 5, 10, 15, 0, 15, 0]),
    ] {
        assert_eq!(
            Scenario::holding(&level, 1, &[tool]).chances(1),
            chances,
            "{tool}"
        );
    }
}

#[test]
fn the_sack_adds_two_to_each_piece_of_loot() {
    let mut game = Scenario::holding(&on_foot("B$$>", ""), 1, &["sack"]);
    assert_eq!(game.play("6 6").standing().loot, 8);
}

#[test]
fn sting_slays_the_foe_that_bilbo_steps_on() {
    let mut game = Scenario::holding(&on_foot("Bg.>", ""), 1, &["sting"]);
    assert_eq!(game.play("6 6").board(), "..B>");
    assert_eq!(game.standing().loot, 2);
}

#[test]
fn cram_adds_a_heart() {
    assert_eq!(
        Scenario::holding(&on_foot("B$>", ""), 1, &["cram"])
            .standing()
            .hearts,
        4
    );
}

#[test]
fn the_rope_takes_the_richest_loot_within_two_squares() {
    let mut game = Scenario::holding(&on_foot("B$C=>", ""), 1, &["rope"]);
    assert_eq!(game.play("t").board(), "B$.=>");
}

#[test]
fn using_a_tool_takes_no_turn() {
    let mut game = Scenario::holding(&on_foot("B~=.>", ""), 1, &["ring", "rope"]);
    assert_eq!(game.play("t w").turn(), 0);
}

#[test]
fn the_ring_makes_one_move_safe() {
    let mut game = Scenario::holding(&on_foot("B~~$>", ""), 1, &["ring"]);
    assert_eq!(game.play("w").chances(1), [0; 5]);
    assert_eq!(game.play("6").chances(1), [0, 10, 10, 0, 0]);
}

#[test]
fn a_tool_with_no_charge_left_is_refused() {
    let mut game = Scenario::holding(&on_foot("B~$>", ""), 1, &["ring"]);
    assert_eq!(
        game.play("w 6 w").refusal(),
        Some(Refusal::Rule("That tool has no uses left here."))
    );
}

#[test]
fn the_brake_dives_on_the_spot_three_times() {
    let mut game = Scenario::holding(&in_flight("X.. ... +.. ... ...", ""), 1, &["brake"]);
    assert_eq!(game.play("2 2 2 2").hero(), [4, 1]);
}

#[test]
fn the_lasers_hit_three_times_in_five() {
    let level = in_flight("X..T.", "");
    let hits = (0..400).filter(|&seed| {
        Scenario::holding(&level, seed, &["lasers"])
            .play("x")
            .standing()
            .loot
            == 2
    });
    assert_chance(hits.count(), 400, 0.6);
}

#[test]
fn a_riddle_shows_the_roll_that_would_have_come_anyway() {
    let level = on_foot("Bg>", "");
    let mut shown = BTreeSet::new();
    for seed in 0..20 {
        let chance = Scenario::holding(&level, seed, &["riddle"])
            .play("e")
            .chances(1)[1];
        assert_eq!(
            Scenario::new(&level, seed).play("6").standing().hearts,
            3 - chance / 100
        );
        shown.insert(chance);
    }
    assert_eq!(shown, [0, 100].into());
}

#[test]
fn a_target_is_passed_only_when_the_brake_can_t_reach_it() {
    let level = in_flight("X+... ..... ..... .+... .+... .+...", "");
    let passed = |tools| {
        let prizes = Scenario::holding(&level, 1, tools)
            .play("v")
            .view()
            .marks
            .prizes;
        Vec::from_iter(
            prizes
                .into_iter()
                .filter(|prize| prize.is_passed)
                .map(|prize| prize.square),
        )
    };
    assert_eq!(passed(&[]).len(), 4);
    assert_eq!(passed(&["brake"]), [Position::new(6, 2)]);
}

#[test]
fn a_shield_is_wasted_only_when_every_move_is_safe() {
    let wastes = |game: &mut Scenario| {
        let rules = game.0.world.resource::<Level>().game;
        rules.wastes(&mut game.0.world, rules.action_with_key('w').unwrap())
    };
    let mut game = Scenario::holding(&on_foot("B.~$>", ""), 1, &["ring"]);
    assert!(wastes(&mut game).is_some());
    assert_eq!(wastes(game.play("6")), None);
}
