//! What each foe does, apart from pursuing.

use super::{CRUEL, KIND, chased, x_wing};
use crate::games::expedition::room::Clock;

#[test]
fn a_tie_fighter_makes_for_the_hero_s_lane() {
    let mut game = x_wing("...........H ...X .", &[], &[]);
    assert_eq!(game.play("f").foes(), [("tie-fighter", [2, 11])]);
}

#[test]
fn a_turbolaser_fires_down_its_lane_as_far_as_a_pylon() {
    let dangers = [". ...X.....L", ". ...X...I.L"].map(|start| x_wing(start, &[], &[]).danger("f"));
    assert_eq!(dangers, [40, 0]);
}

#[test]
fn a_gunship_takes_two_hits() {
    let mut game = x_wing(". ...XG .", &[], &[CRUEL]);
    assert!(game.play("s r").has_foe("gunship"));
}

#[test]
fn a_bomber_leaves_flak() {
    let mut game = x_wing("......b ...X .", &[], &[]);
    let [(_, [row, col])] = game.play("f").foes()[..] else {
        panic!("the bomber has gone");
    };
    assert_eq!(game.ground(row, col), "flak");
}

#[test]
fn a_mine_that_is_shot_destroys_the_tower_beside_it() {
    assert_eq!(
        x_wing(".......T ...X..m .", &[], &[45]).play("s v").foes(),
        []
    );
}

#[test]
fn vader_s_lock_grows_while_he_has_the_hero_in_his_fire() {
    let mut game = chased(". .D.X .", &[], &[KIND]);
    let first = game.danger("f");
    assert_eq!([first, game.play("f").danger("f")], [45, 60]);
}

#[test]
fn vader_neither_overshoots_nor_hits_a_pylon() {
    for (start, word) in [(". .D.X .", "4"), (". .D.X...I .", "r")] {
        let mut game = chased(start, &[], &[KIND]);
        let [("vader", [2, col])] = game.play(word).foes()[..] else {
            panic!("Vader has gone");
        };
        assert!(col < game.hero()[1]);
    }
}

#[test]
fn an_escort_that_is_lured_into_vader_knocks_him_out_until_the_next_call() {
    let mut game = chased(".e .D.X . .", &[], &[KIND]);
    assert!(!game.play("v").has_foe("vader"));
    game.0.world.resource_mut::<Clock>().calls = 0;
    game.play("f");
    assert_eq!(game.coming(), ["vader"]);
}

#[test]
fn the_countdown_to_the_barrage_allows_for_vader() {
    let turns_left = |start| x_wing(start, &[], &[]).view().wrath.unwrap().turns_left();
    assert_eq!(turns_left(". .D.X ."), turns_left(". ...X .").div_ceil(2));
}
