//! What a game says to the player.

use super::Kind;

/// A game's fixed text, and the shape of its classic menus.
pub struct Words {
    pub name: &'static str,
    pub tagline: &'static str,
    pub introduction: &'static str,
    pub goal: &'static str,
    /// The things on the board, hero first, with a line on each for the help.
    pub guide: &'static [(Kind, &'static str)],
    /// The verb for the cheat move, such as "Teleport", as it appears on a button.
    pub cheat_move: &'static str,
    pub cheat_keys: CheatKeys,
    /// The main menu key that leads to the moves, if they aren't on the main menu itself.
    pub move_key: Option<char>,
    /// Whether every square is framed.
    pub grid_lines: bool,
    pub refused_wall: &'static str,
    pub refused_bounds: &'static str,
}

impl Words {
    /// The default values. Every game must set the first five fields, and may keep the rest.
    pub const DEFAULT: Self = Self {
        name: "",
        tagline: "",
        introduction: "",
        goal: "",
        guide: &[],
        cheat_move: "Teleport",
        cheat_keys: CheatKeys {
            jump: 't',
            debug: 'd',
        },
        move_key: None,
        grid_lines: false,
        refused_wall: "A wall is in the way.",
        refused_bounds: "That is off the board.",
    };
}

/// The keys that choose the two entries of the cheat menu: the cheat move and the debug switch.
pub struct CheatKeys {
    pub jump: char,
    pub debug: char,
}

/// One line of text about the current state of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// A stable name for what the line is about, which is also the name of its picture.
    pub subject: &'static str,
    pub text: String,
}

impl Status {
    pub fn new(subject: &'static str, text: impl Into<String>) -> Self {
        Self {
            subject,
            text: text.into(),
        }
    }
}
