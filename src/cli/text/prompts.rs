//! The questions that the terminal game asks.

use std::io::{self, Write};

use super::Terminal;
use crate::{
    cli::expedition,
    engine::{Action, ActionRole, Game, Stage, standing},
};

/// The key that restarts with the same seed. It is `s`, unless that is one of the game's moves.
pub fn restart_key(game: &dyn Game) -> char {
    game.action_with_key('s').map_or('s', |_| 'o')
}

/// The question that the player is being asked.
#[derive(Clone, Copy, PartialEq)]
pub enum Prompt {
    Main,
    Direction,
    Cheat,
    Square,
    /// Which square is this action aimed at?
    Target(&'static Action),
    AfterLoss,
}

impl<W: Write> Terminal<'_, W> {
    pub(super) fn ask(&mut self, prompt: Prompt) -> io::Result<()> {
        let game = self.run.level.game;
        let words = game.words();
        let is_in_room =
            standing(&self.world).is_none_or(|standing| standing.stage == Stage::InRoom);
        let is_listed = |action: &&Action| is_in_room && game.role_of(action) == ActionRole::Step;
        let moves: Vec<_> = game
            .actions()
            .iter()
            .filter(is_listed)
            .map(|c| format!("({}) {:<11}", c.key, c.label))
            .collect();
        let moves: Vec<_> = moves
            .chunks(3)
            .map(|row| row.join(" ").trim_end().to_owned())
            .collect();
        let moves = [
            moves,
            expedition::menu(&self.world)
                .iter()
                .map(|line| wrap(line))
                .collect(),
        ]
        .concat()
        .join("\n");
        let hint = game.odds().map_or("", |_| "(h) hint  ");
        let history = format!(
            "(u) undo  (y) redo  ({}) restart, same seed  (n) restart, new seed",
            restart_key(game)
        );
        let question = match (prompt, words.move_key) {
            (Prompt::Main, Some(key)) => {
                format!("({key}) move\n{history}\n{hint}(q) quit\nYour choice")
            }
            (Prompt::Main, None) => {
                format!("{moves}\n{history}\n{hint}(q) quit\nYour choice")
            }
            (Prompt::AfterLoss, _) => format!("{history}\nAnything else ends the program"),
            (Prompt::Direction, _) => format!("{moves}\nDirection"),
            (Prompt::Cheat, _) => format!(
                "Cheat menu\n({}) {}\n({}) Turn debug messages {}\n(q) Back to the game, using this turn\nYour cheat",
                words.cheat_keys.jump,
                words.cheat_move,
                words.cheat_keys.debug,
                on_or_off(!self.debug),
            ),
            (Prompt::Square, _) => "Square, as ROW,COL".to_owned(),
            (Prompt::Target(_), _) => "Target, as ROW,COL, or (q) back".to_owned(),
        };
        write!(self.out, "\n{question}: ")?;
        self.out.flush()
    }
}

pub fn on_or_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

pub fn wrap(text: &str) -> String {
    let options = textwrap::Options::new(72)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}
