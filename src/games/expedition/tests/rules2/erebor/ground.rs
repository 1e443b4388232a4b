//! How the ground changes, and what opens the way out.

use super::{KIND, bilbo, room};
use crate::games::testing::Scenario;

#[test]
fn cracked_floor_falls_behind_the_hero() {
    assert_eq!(bilbo("B~.>", &[], &[]).play("6 6").board(), ".OB>");
}

#[test]
fn cracked_floor_holds_while_loot_lies_on_it() {
    assert_eq!(
        bilbo(">Bb=..", &[], &[KIND, KIND, KIND])
            .play("6 6 6")
            .ground(1, 4),
        "cracks"
    );
}

#[test]
fn the_hero_can_t_step_into_a_hole() {
    assert!(bilbo("OB$>", &[], &[]).play("4").refusal().is_some());
}

#[test]
fn flames_spread_along_straw_and_die_down() {
    let mut game = bilbo(">B.^__", &[], &[]);
    assert_eq!(
        [game.play("5").board(), game.play("5").board()],
        [">B.:^_", ">B..:^"]
    );
}

#[test]
fn a_foe_that_flames_come_upon_takes_no_step() {
    let mut game = bilbo("B..g>", &["pine-cone"], &[KIND]);
    assert_eq!(game.use_tool("pine-cone").play("5").board(), "B..g>");
}

#[test]
fn a_web_holds_the_hero_until_he_has_waited() {
    let mut game = bilbo("B%.$>", &[], &[]);
    assert_eq!(
        [game.play("6 6").hero(), game.play("5 6").hero()],
        [[1, 2], [1, 3]]
    );
}

#[test]
fn the_hero_slides_over_a_heap_of_gold() {
    assert_eq!(bilbo("B&.$>", &[], &[]).play("6").board(), "..B$>");
}

#[test]
fn a_heap_s_noise_adds_to_wrath() {
    assert_eq!(
        bilbo("B&.$>", &[], &[]).play("6").room_state().clock.wrath,
        2
    );
}

#[test]
fn the_gate_is_shut_until_the_key_is_taken() {
    let mut game = bilbo("kB>", &[], &[]);
    assert_eq!(
        [game.ground(1, 3), game.play("4").ground(1, 3)],
        ["gate", "stair"]
    );
}

#[test]
fn a_freed_dwarf_gives_a_heart() {
    assert_eq!(
        bilbo("Bd.>", &[], &[KIND])
            .with_hearts(1)
            .play("6")
            .standing()
            .hearts,
        2
    );
}

#[test]
fn the_gate_opens_once_the_hero_has_held_out() {
    let mut game = Scenario::new(&room("$B>", "hold_out = 2"), 1);
    assert_eq!(
        [game.play("5").ground(1, 3), game.play("5").ground(1, 3)],
        ["gate", "stair"]
    );
}
