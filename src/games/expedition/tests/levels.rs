//! The limits on a room that a player draws.

use super::{in_flight, on_foot};
use crate::engine::Level;

#[test]
fn a_room_past_a_limit_or_from_newer_rules_is_refused_with_the_cause() {
    for (text, cause) in [
        (
            "game = 'erebor-expedition'\nmap = 'B$$$$$$>'",
            "more than 5 pieces of loot",
        ),
        (
            "game = 'erebor-expedition'\nmap = 'B..............>'",
            "at most 15 rows and columns",
        ),
        ("game = 'erebor-expedition'\nmap = 'B$'", "no stair"),
        ("game = 'trench-expedition'\nmap = 'X*.'", "no way on"),
        (
            "game = 'trench-expedition'\nrank = 6\nmap = 'X.'",
            "from 1 to 5",
        ),
        (
            "game = 'trench-expedition'\nrules = 2\nmap = 'X.'",
            "newer Long Odds",
        ),
    ] {
        let error = Level::read(
            "a".as_ref(),
            text.as_bytes(),
            &crate::games::every_version(),
        )
        .unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn loot_that_the_hero_can_t_reach_gets_a_warning() {
    for (level, warnings) in [
        (on_foot("B>$", ""), 1),
        (on_foot("B>$ ...", ""), 0),
        (in_flight("X.... ..... ..... =....", ""), 1),
        (in_flight("X.... ..... ..... ..=..", ""), 1),
        (in_flight("X.... ..... ..... ...=.", ""), 0),
    ] {
        assert_eq!(level.warnings().len(), warnings, "{}", level.map.to_text());
    }
}
