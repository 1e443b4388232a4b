//! The classic terminal game: a board, a menu, and a line of input for each answer.

use std::io::{self, BufRead, Read, Write};

use super::{board, complain};
use crate::engine::{Game, Happening, Headless, Level, Move, Seed, printable};

/// No answer is nearly this long, and input with no line ends mustn't fill memory.
const MAX_ANSWER_BYTES: u64 = 256;

/// The question that the player is being asked.
#[derive(Clone, Copy, PartialEq)]
enum Prompt {
    Main,
    Direction,
    Cheat,
    Square,
}

struct Terminal<'a, W> {
    rules: &'static dyn Game,
    game: Headless,
    debug: bool,
    out: &'a mut W,
}

pub fn play(
    level: &Level,
    seed: Seed,
    debug: bool,
    mut input: impl BufRead,
    out: &mut impl Write,
) -> io::Result<()> {
    let rules = level.game;
    writeln!(
        out,
        "{} (seed {seed})\n\n{}",
        level.title,
        wrap(rules.words().introduction)
    )?;
    let mut terminal = Terminal {
        rules,
        game: Headless::start(level, seed),
        debug,
        out,
    };
    terminal.report()?;

    let mut prompt = Prompt::Main;
    while terminal.game.ending().is_none() {
        terminal.ask(prompt)?;
        let Some(answer) = read_answer(&mut input)? else {
            return writeln!(terminal.out);
        };
        match terminal.answer(prompt, answer.trim())? {
            Some(next) => prompt = next,
            None => break,
        }
    }
    Ok(())
}

impl<W: Write> Terminal<'_, W> {
    fn ask(&mut self, prompt: Prompt) -> io::Result<()> {
        let words = self.rules.words();
        let moves: Vec<_> = self
            .rules
            .choices()
            .iter()
            .map(|c| format!("({}) {:<11}", c.word, c.label))
            .collect();
        let moves: Vec<_> = moves
            .chunks(3)
            .map(|row| row.join(" ").trim_end().to_owned())
            .collect();
        let moves = moves.join("\n");
        let question = match (prompt, words.move_key) {
            (Prompt::Main, Some(key)) => format!("({key}) move\n(q) quit\nYour choice"),
            (Prompt::Main, None) => format!("{moves}\n(q) quit\nYour choice"),
            (Prompt::Direction, _) => format!("{moves}\nDirection"),
            (Prompt::Cheat, _) => format!(
                "Cheat menu\n({}) {}\n({}) Turn debug messages {}\n(q) Back to the game, using this turn\nYour cheat",
                words.cheat_keys.jump,
                words.cheat_move,
                words.cheat_keys.debug,
                on_or_off(!self.debug),
            ),
            (Prompt::Square, _) => "Square, as ROW,COL".to_owned(),
        };
        write!(self.out, "\n{question}: ")?;
        self.out.flush()
    }

    /// Acts on an answer, and gives the next prompt unless the player quits.
    fn answer(&mut self, prompt: Prompt, answer: &str) -> io::Result<Option<Prompt>> {
        let words = self.rules.words();
        let key = answer
            .parse::<char>()
            .ok()
            .map(|key| key.to_ascii_lowercase());
        let takes_moves =
            prompt == Prompt::Direction || (prompt == Prompt::Main && words.move_key.is_none());
        if takes_moves && let Some(step) = key.and_then(|key| Move::from_key(key, self.rules)) {
            self.play(step)?;
            return Ok(Some(if self.game.refusal().is_some() {
                prompt
            } else {
                Prompt::Main
            }));
        }

        Ok(Some(match (prompt, key) {
            (Prompt::Main, Some('q')) => return Ok(None),
            (Prompt::Main, Some('c')) => Prompt::Cheat,
            (Prompt::Main, Some(_)) if key == words.move_key => Prompt::Direction,
            (Prompt::Cheat, Some('q')) => {
                self.play(Move::Yield)?;
                Prompt::Main
            }
            (Prompt::Cheat, Some(key)) if key == words.cheat_keys.jump => Prompt::Square,
            (Prompt::Cheat, Some(key)) if key == words.cheat_keys.debug => {
                self.debug = !self.debug;
                writeln!(self.out, "Debug messages are {}.", on_or_off(self.debug))?;
                Prompt::Cheat
            }
            (Prompt::Square, _) => match answer.parse() {
                Ok(square) => {
                    self.play(Move::Jump(square))?;
                    Prompt::Cheat
                }
                Err(error) => {
                    writeln!(self.out, "{error}.")?;
                    Prompt::Square
                }
            },
            _ => {
                writeln!(
                    self.out,
                    "\"{}\" is not one of the choices.",
                    printable(answer)
                )?;
                prompt
            }
        }))
    }

    fn play(&mut self, played: Move) -> io::Result<()> {
        self.game.play(played);
        self.report()
    }

    /// Shows what the last move did.
    fn report(&mut self) -> io::Result<()> {
        let happenings = match self.game.last.clone() {
            Ok(happenings) => happenings,
            Err(refusal) => return writeln!(self.out, "{}", refusal.message(self.rules)),
        };
        write!(self.out, "\n{}", board::draw_board(&mut self.game))?;
        for happening in happenings {
            match happening {
                Happening::Incident(incident, _) => {
                    if let Some(message) = incident.message {
                        writeln!(self.out, "{message}")?;
                    }
                }
                Happening::Debug(text) if self.debug => complain(format_args!("debug: {text}")),
                Happening::Debug(_) => {}
            }
        }
        write!(self.out, "{}", board::draw_status(&mut self.game))
    }
}

fn read_answer(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input
        .by_ref()
        .take(MAX_ANSWER_BYTES)
        .read_until(b'\n', &mut line)?
        == 0
    {
        return Ok(None);
    }
    if line.len() as u64 == MAX_ANSWER_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}

fn on_or_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

fn wrap(text: &str) -> String {
    const WIDTH: usize = 72;
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines
            .last_mut()
            .filter(|line| line.len() + word.len() < WIDTH)
        {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
