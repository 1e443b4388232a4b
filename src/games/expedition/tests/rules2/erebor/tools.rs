//! What the tools do alone. `pairs.rs` has the others.

use super::{CRUEL, KIND, bilbo};
use crate::games::expedition::{
    EREBOR,
    table::{Ability, Modifier, ToolRow},
};

#[test]
fn at_most_a_quarter_of_the_tools_only_change_a_number() {
    let is_only_a_number = |tool: &&ToolRow| {
        matches!(
            tool.abilities,
            [Ability::Always(
                Modifier::CapChances(_) | Modifier::Lower(..) | Modifier::LootBonus(_)
            )]
        )
    };
    let tools = &EREBOR.rules().tools;
    assert!(tools.iter().filter(is_only_a_number).count() * 4 <= tools.len());
}

#[test]
fn a_tool_is_used_by_its_slot() {
    assert_eq!(
        bilbo("Bg..>", &["ring", "horn"], &[]).play("e").board(),
        "B.g.>"
    );
}

#[test]
fn the_ring_protects_the_hero_and_not_the_foes() {
    let mut game = bilbo("gBgo>", &["ring"], &[]);
    game.use_tool("ring");
    assert_eq!((game.danger("6"), game.foe_risks("6")), (0, vec![0, 50]));
}

#[test]
fn a_riddle_shows_the_roll_that_was_coming() {
    assert_eq!(
        bilbo("Bg.>", &["riddle"], &[37])
            .use_tool("riddle")
            .view()
            .known_roll,
        Some(37)
    );
}

#[test]
fn the_coin_turns_the_last_roll_over() {
    assert_eq!(
        bilbo("B.$>", &["coin"], &[30])
            .play("5")
            .use_tool("coin")
            .view()
            .known_roll,
        Some(71)
    );
}

#[test]
fn the_shell_keeps_the_last_roll() {
    assert_eq!(
        bilbo("B.$>", &["shell"], &[30])
            .play("5")
            .use_tool("shell")
            .view()
            .known_roll,
        Some(30)
    );
}

#[test]
fn the_shell_needs_a_roll_to_keep() {
    assert!(
        bilbo("B.$>", &["shell"], &[])
            .use_tool("shell")
            .refusal()
            .is_some()
    );
}

#[test]
fn the_rope_leaves_what_opens_the_way_out() {
    assert_eq!(
        bilbo("B$A>", &["rope"], &[]).use_tool("rope").board(),
        "B.A|"
    );
}

#[test]
fn the_pipe_stops_an_attack() {
    assert_eq!(
        bilbo("Bg.>", &["pipe"], &[]).use_tool("pipe").danger("5"),
        0
    );
}

#[test]
fn the_gauntlets_shove_a_foe_further() {
    assert_eq!(
        bilbo("Bg...>", &["gauntlets"], &[]).play("6").board(),
        "B..g.>"
    );
}

#[test]
fn the_stick_turns_a_shoved_foe_on_its_friend() {
    assert_eq!(bilbo(">Bg.D", &["stick"], &[]).foe_risks("6"), [0, 60]);
}

#[test]
fn the_tally_stick_pays_for_a_fall() {
    let [without, with] =
        [&[][..], &["tally"]].map(|tools| bilbo(">BgO", tools, &[]).play("6").standing().loot);
    assert_eq!(with - without, 1);
}

#[test]
fn the_cloak_hides_the_hero_when_a_foe_falls() {
    assert_eq!(bilbo("gBgO ...>", &["cloak"], &[]).danger("6"), 0);
}

#[test]
fn the_thrush_tells_the_next_roll_after_a_near_miss() {
    assert_eq!(
        bilbo("Bg.>", &["thrush"], &[KIND, 12])
            .play("5")
            .view()
            .known_roll,
        Some(12)
    );
}

#[test]
fn a_hit_is_not_a_near_miss() {
    assert_eq!(
        bilbo("Bg.>", &["purse"], &[CRUEL])
            .play("5")
            .standing()
            .loot,
        0
    );
}

#[test]
fn a_theft_in_slippers_calls_nobody() {
    assert!(
        bilbo("BC.H>", &["slippers"], &[])
            .play("6")
            .coming()
            .is_empty()
    );
}

#[test]
fn the_hint_uses_a_tool_that_the_search_has_no_name_for() {
    // Bilbo has one heart, and only the horn gets the guard out of the corridor.
    let game = bilbo("BGO* *.$>", &["horn"], &[]).with_hearts(1);
    assert_eq!(game.hint(), "w");
}

#[test]
fn the_order_of_the_slots_makes_no_difference() {
    let risks = [["gauntlets", "stick"], ["stick", "gauntlets"]]
        .map(|tools| bilbo(">Bg..D", &tools, &[]).foe_risks("6"));
    assert_eq!(risks, [[0, 60], [0, 60]]);
}

#[test]
fn the_mattock_never_cracks_the_only_way_to_the_stair() {
    let grounds = ["...* B.g> ...*", "...* .g.> B..*"].map(|map| {
        let mut game = bilbo(map, &["mattock"], &[]);
        game.use_tool("mattock");
        [game.ground(2, 2), game.ground(2, 3)]
    });
    assert_eq!(grounds, [["hall", "hall"], ["cracks", "hall"]]);
}

#[test]
fn a_use_that_would_change_nothing_is_called_a_waste() {
    for (tool, map, is_wasted) in [
        ("horn", ">Bg*", false),
        ("horn", ">Bg.", false),
        ("voice", ">Bg.", true),
        ("voice", ">BgD", false),
        ("ring", ">B$..", false),
        ("ring", ">B..$", true),
    ] {
        let mut game = bilbo(map, &[tool], &[]);
        let action = &game.view().tools[0].actions[0];
        let world = &mut game.0.world;
        let reason = world
            .resource::<crate::engine::Level>()
            .game
            .wastes(world, action);
        assert_eq!(reason.is_some(), is_wasted, "{tool} in {map}");
    }
}
