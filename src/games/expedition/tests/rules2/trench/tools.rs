//! What the tools do alone. `pairs.rs` has the others.

use std::mem::discriminant;

use super::{KIND, chased, x_wing};
use crate::games::expedition::{
    EREBOR, TRENCH,
    table::{Ability, Modifier, ToolRow},
    waste,
};

fn is_at_most_a_quarter(is_counted: impl Fn(&&ToolRow) -> bool) -> bool {
    let tools = &TRENCH.rules().tools;
    tools.iter().filter(is_counted).count() * 4 <= tools.len()
}

#[test]
fn at_most_a_quarter_of_the_tools_only_change_a_number() {
    use Modifier::*;
    assert!(is_at_most_a_quarter(|tool| matches!(
        tool.abilities,
        [Ability::Always(
            CapChances(_) | Aim(_) | Steadied | SoftCrashes(_)
        )]
    )));
}

#[test]
fn at_most_a_quarter_of_the_tools_have_a_twin_in_erebor() {
    // Twins have the same kind of effect at the same moment, whatever their numbers.
    let are_twins = |one: &ToolRow, other: &ToolRow| match (&one.abilities[0], &other.abilities[0])
    {
        (Ability::When(moment, effect), Ability::When(other_moment, other_effect)) => {
            moment == other_moment && discriminant(effect) == discriminant(other_effect)
        }
        (Ability::Always(one), Ability::Always(other)) => discriminant(one) == discriminant(other),
        (Ability::When(..) | Ability::Always(_), _) => false,
    };
    let erebor = &EREBOR.rules().tools;
    assert!(is_at_most_a_quarter(|tool| erebor
        .iter()
        .any(|other| are_twins(tool, other))));
}

#[test]
fn smoke_stops_a_pursuer_s_fire() {
    let mut game = x_wing(". .p.X .", &["smoke"], &[]);
    assert_eq!(game.use_tool("smoke").danger("f"), 0);
}

#[test]
fn the_ion_pulse_silences_a_gun() {
    let mut game = x_wing("......T ...X .", &["ion-pulse"], &[]);
    assert_eq!(game.use_tool("ion-pulse").danger("f"), 0);
}

#[test]
fn the_gyroscope_and_the_computer_improve_a_shot() {
    let sights = [&[][..], &["gyro"], &["gyro", "computer"]]
        .map(|tools| x_wing("X...+", tools, &[]).sights());
    assert_eq!(sights, [[65], [80], [100]]);
}

#[test]
fn the_brake_cools_the_lasers() {
    let mut game = x_wing("X...+", &["brake"], &[KIND]);
    assert!(!game.play("s f").use_tool("brake").refuses("s"));
}

#[test]
fn the_afterburner_scorches_the_nearest_foe() {
    let mut game = x_wing("..T ...X .", &["afterburner"], &[]);
    assert_eq!(game.use_tool("afterburner").foe_risks("f"), [50]);
}

#[test]
fn the_flight_recorder_pays_for_top_speed() {
    assert_eq!(
        x_wing("X", &["recorder"], &[])
            .play("6 f 4")
            .standing()
            .loot,
        2
    );
}

#[test]
fn the_salvage_scanner_pays_for_a_foe_s_crash() {
    let mut game = chased(". .p.X...I .", &["scanner"], &[KIND]);
    assert_eq!(game.play("r").standing().loot, 2 + 2);
}

#[test]
fn deflectors_weaken_fire_but_not_a_crash() {
    let game = x_wing(".....I .p.X .", &["deflectors"], &[]);
    assert_eq!([game.danger("f"), game.danger("r")], [30, 100]);
}

#[test]
fn the_force_is_not_wasted_on_a_shot_at_a_target() {
    let game = x_wing("X...+ .", &["force"], &[]);
    assert_eq!(
        waste::reason(game.journey().room_rules(), &game.room_state(), 0),
        None
    );
}

#[test]
fn a_pursuer_s_crash_into_a_target_does_not_charge_the_capacitor() {
    let mut game = chased(". .p.X...+ .", &["capacitor"], &[KIND]);
    assert!(!game.play("r").said().contains("Nothing can hurt you"));
    assert_eq!(game.standing().felled, 1);
}
