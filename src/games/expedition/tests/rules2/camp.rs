//! Spending gold at a camp, and sending it home.

use crate::{
    engine::Refusal,
    games::{
        expedition::{camp::Holdings, tests::on_foot},
        testing::Scenario,
    },
};

/// Bilbo at the first camp, with two hearts and these tools.
fn at_camp(gold: u16, tools: &[&str]) -> Scenario {
    let mut game = Scenario::holding(&on_foot("$B>", "rules = 2"), 4, tools);
    let holdings = game.journey().holdings(game.room_state().hero);
    game.enter_with(&Holdings {
        hearts: 2,
        loot: gold,
        ..holdings
    });
    game.play("6");
    game
}

#[test]
fn a_tool_costs_its_price() {
    let mut game = at_camp(40, &[]);
    let offer = game.view().camp.unwrap().offers[0].tool.row;
    let view = game.play("i").view();
    assert_eq!(
        (view.tools[0].tool.row.id, view.standing.loot),
        (offer.id, 40 - offer.price)
    );
}

#[test]
fn a_tool_that_the_hero_can_t_afford_is_refused() {
    assert!(at_camp(0, &[]).play("i").refusal().is_some());
}

#[test]
fn the_hero_may_go_on_without_buying() {
    assert_eq!(at_camp(40, &[]).play("a").standing().room, 2);
}

#[test]
fn a_camp_sells_only_one_heart() {
    assert_eq!(at_camp(90, &[]).play("l l").standing().hearts, 3);
}

#[test]
fn no_heart_is_for_sale_at_rank_5() {
    let mut game = Scenario::new(&on_foot("B=>", "rules = 2\nrank = 5"), 4).with_hearts(2);
    assert_eq!(
        game.play("6 6 l").refusal(),
        Some(Refusal::Rule("No heart is for sale."))
    );
}

#[test]
fn a_roll_that_was_shown_is_forgotten_at_the_camp() {
    let mut game = Scenario::holding(&on_foot("$B>", "rules = 2"), 4, &["riddle"]);
    assert!(!game.play("w 6").standing().knows_roll);
}

const FULL_SLOTS: [&str; 4] = ["ring", "rope", "horn", "sack"];

#[test]
fn a_hero_with_a_fifth_tool_can_t_go_on() {
    assert!(at_camp(90, &FULL_SLOTS).play("i a").refusal().is_some());
}

#[test]
fn a_fifth_tool_takes_the_slot_of_the_one_that_is_left_behind() {
    let mut game = at_camp(90, &FULL_SLOTS);
    let bought = game.view().camp.unwrap().offers[0].tool.row.id;
    let tools = game.play("i e").view().tools;
    assert_eq!(
        Vec::from_iter(tools.iter().map(|held| held.tool.row.id)),
        ["ring", bought, "horn", "sack"]
    );
}

#[test]
fn the_raven_takes_half_of_the_gold_less_its_fee() {
    let mut game = at_camp(40, &[]);

    let standing = game.play("p").standing();
    assert_eq!((standing.loot, standing.sent), (20, 17));
}

#[test]
fn gold_that_was_sent_home_outlasts_the_hero() {
    let mut game = at_camp(40, &[]);
    let sent = game.play("p").standing().sent;
    let end = game.play("a").play(&"5".repeat(60)).state();
    assert_eq!(
        (end.status, &end.game_fields["loot"]),
        ("lost", &sent.into())
    );
}

#[test]
fn going_home_adds_the_gold_that_was_sent_to_the_gold_that_is_carried() {
    let mut game = at_camp(40, &[]);
    let sent = game.play("p").standing().sent;
    assert_eq!(game.play("g").state().game_fields["loot"], 20 + sent);
}
