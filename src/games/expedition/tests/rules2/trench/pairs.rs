//! Each pair of tools does something that neither does alone.

use super::{KIND, x_wing};
use crate::games::{expedition::TRENCH, testing::Scenario};

/// The chaser doesn't have the X-wing in its fire, so only a flare makes it dive.
const UNSEEN: &str = ".p . ....X";

/// What the same play comes to with both tools, with only the first, and with only the second. The roll is kind.
fn together_and_alone<T>(tools: [&str; 2], start: &str, play: fn(&mut Scenario) -> T) -> [T; 3] {
    assert!(TRENCH.rules().pairs.iter().any(|pair| pair.tools == tools));
    [&tools[..], &tools[..1], &tools[1..]].map(|held| play(&mut x_wing(start, held, &[KIND])))
}

#[test]
fn a_flare_draws_a_pursuer_through_a_mine() {
    let survives = together_and_alone(["flare", "mine-layer"], UNSEEN, |game| {
        game.use_tool("mine-layer")
            .use_tool("flare")
            .play("f")
            .has_foe("pursuer")
    });
    assert_eq!(survives, [false, true, true]);
}

#[test]
fn a_flare_sets_up_a_snap_shot() {
    let risks = together_and_alone(["flare", "snap-shot"], UNSEEN, |game| {
        game.use_tool("flare").foe_risks("4")
    });
    assert_eq!(risks, [[90], [0], [0]]);
}

#[test]
fn a_flare_earns_the_medal_s_pay() {
    let credits = together_and_alone(["flare", "medal"], UNSEEN, |game| {
        game.use_tool("flare").standing().loot
    });
    assert_eq!(credits, [1, 0, 0]);
}

#[test]
fn the_brake_and_the_afterburner_give_a_slow_shot_and_a_fast_move() {
    let results = together_and_alone(["brake", "afterburner"], "X...+", |game| {
        let chance = game.use_tool("brake").sights()[0];
        (chance, game.play("s").use_tool("afterburner").speed())
    });
    assert_eq!(results, [(80, 3), (80, 1), (65, 3)]);
}

#[test]
fn the_force_and_the_prow_make_ramming_safe() {
    let dangers = together_and_alone(["force", "prow"], "X.+", |game| {
        game.use_tool("force").danger("f")
    });
    assert_eq!(dangers, [0, 100, 30]);
}

#[test]
fn ben_s_voice_makes_three_linked_shots_certain() {
    let sights = together_and_alone(["ben", "linked-cannons"], "..+ X.+ ..+", |game| {
        game.use_tool("ben").sights()
    });
    assert_eq!(sights, [vec![100; 3], vec![100], vec![85, 55, 55]]);
}

#[test]
fn the_astromech_gives_back_the_barrel_roll_that_rams_a_tower() {
    let is_shielded_again = together_and_alone(["roll", "astromech"], "X.T", |game| {
        game.use_tool("roll")
            .play("f")
            .use_tool("roll")
            .is_shielded()
    });
    assert_eq!(is_shielded_again, [true, false, false]);
}

#[test]
fn a_missile_sets_off_chain_charges_before_the_roll() {
    let tower_stands = together_and_alone(["missile", "chain-charges"], ".....T X...+", |game| {
        game.use_tool("missile").has_foe("tower")
    });
    assert_eq!(tower_stands, [false, true, true]);
}

#[test]
fn a_missile_charges_the_capacitor() {
    let is_shielded = together_and_alone(["missile", "capacitor"], "X...+", |game| {
        game.use_tool("missile").is_shielded()
    });
    assert_eq!(is_shielded, [true, false, false]);
}

#[test]
fn linked_ion_lasers_silence_a_gun_in_the_next_lane() {
    let dangers = together_and_alone(["ion-lasers", "linked-cannons"], "...T X...+", |game| {
        game.play("s").danger("f")
    });
    // The relay's own guns give the 10.
    assert_eq!(dangers, [10, 30, 30]);
}

#[test]
fn the_tow_cable_drags_a_pursuer_into_the_rear_gun_s_sights() {
    let survives = together_and_alone(["tow-cable", "rear-gun"], ".p ...X . .", |game| {
        game.use_tool("tow-cable")
            .use_tool("rear-gun")
            .has_foe("pursuer")
    });
    assert_eq!(survives, [false, true, true]);
}
