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
            "game = 'erebor-expedition'\nrules = 2\nmap = 'B..........>'",
            "at most 11 rows and columns",
        ),
        (
            "game = 'erebor-expedition'\nrules = 2\nmap = 'B.S>'",
            "Smaug covers 2×2 squares",
        ),
        (
            "game = 'erebor-expedition'\nrules = 2\nmap = '''\n.S..\nS...\n....\nB..>'''",
            "Smaug covers 2×2 squares",
        ),
        (
            "game = 'erebor-expedition'\nrules = 2\nhold_out = 9\nmap = 'B.H>'",
            "add a foe or a piece of loot",
        ),
        (
            "game = 'erebor-expedition'\nrules = 2\nmap = 'Bggggggggg>'",
            "more than 8 foes",
        ),
        (
            "game = 'erebor-expedition'\nrules = 2\nhero = 'thorin'\nmap = 'B>'",
            "\"bilbo\" or \"nori\"",
        ),
        (
            "game = 'erebor-expedition'\nrules = 2\nhold_out = 99\nmap = 'B>'",
            "from 0 to 15",
        ),
        (
            "game = 'erebor-expedition'\nhero = 'nori'\nmap = 'B>'",
            "hero",
        ),
        (
            "game = 'erebor-expedition'\nrules = 3\nmap = 'B>'",
            "newer Long Odds",
        ),
        (
            "game = 'trench-expedition'\nrules = 3\nmap = 'X.'",
            "newer Long Odds",
        ),
        (
            "game = 'trench-expedition'\nrules = 2\nmap = 'X.'",
            "the last 3 columns are the way out",
        ),
        (
            "game = 'trench-expedition'\nrules = 2\nmap = 'X.*....'",
            "use pylons",
        ),
        (
            "game = 'trench-expedition'\nrules = 2\nmap = 'X.v....'",
            "must be in the last 3 columns",
        ),
        (
            "game = 'trench-expedition'\nrules = 2\nmap = 'X....vv'",
            "more than 1",
        ),
        (
            "game = 'trench-expedition'\nrules = 2\nhero = 'bilbo'\nmap = 'X...'",
            "\"x-wing\" or \"a-wing\"",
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
