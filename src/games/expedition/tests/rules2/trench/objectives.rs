//! What a stretch can ask for, besides getting through it.

use super::{CRUEL, x_wing};
use crate::games::{
    expedition::{journey::Journey, table::Objective, tests::in_flight},
    testing::Scenario,
};

fn short_stretch(map: &str) -> Scenario {
    Scenario::holding(&in_flight(map, "rules = 2\nrooms = 1"), 1, &[])
}

#[test]
fn a_race_pays_only_if_it_is_won_in_time() {
    let hauls = ["6 f", "f f f"].map(|moves| {
        let mut game = short_stretch("X........ .+.......");
        let mut journey = game.0.world.resource_mut::<Journey>();
        journey.room.objective = Objective::Race {
            turns: 2,
            reward: 12,
        };
        game.play(moves).standing().haul()
    });
    assert_eq!(hauls, [12, 0]);
}

#[test]
fn a_wingman_that_gets_through_pays() {
    let mut game = short_stretch("W........ ..X...... +........");
    assert_eq!(game.play("f f").standing().haul(), 12);
}

#[test]
fn a_wingman_that_is_left_behind_pays_nothing() {
    let mut game = short_stretch("W........... ....X....... +...........");
    assert!(
        game.play("6")
            .said()
            .contains("You leave your wingman behind.")
    );
    assert_eq!(game.play("f").standing().haul(), 0);
}

#[test]
fn the_pilot_is_told_when_the_bomber_gets_away() {
    let mut game = short_stretch("........b... ...X........ +...........");
    assert!(game.play("f").said().contains("The bomber gets away."));
}

#[test]
fn the_power_coupling_silences_the_guns() {
    let mut game = x_wing("X..& . .....T", &[], &[CRUEL]);
    assert!(game.chances(2).iter().any(|&chance| chance > 0));
    assert!(
        game.play("s v")
            .chances(2)
            .iter()
            .all(|&chance| chance == 0)
    );
}
