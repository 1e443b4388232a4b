//! The classic terminal game: a board, a menu, and a line of input for each answer.

mod prompts;
mod telling;

pub use prompts::wrap;

use std::{
    io::{self, BufRead, Write},
    sync::Arc,
};

use bevy::prelude::World;
use prompts::{Prompt, on_or_off};

use super::{lines::read_line, odds, progress::with_progress_bar};
use crate::{
    campaign,
    engine::{Level, Move, Outcome, Seed, Solver, Turn, TurnEvent, Verdict, printable},
    games::BuiltIn,
    history::{Aid, PositionId, Run, Store, is_ranked},
    platform::console::complain,
};

/// The longest answer that is read. Real answers are far shorter. The limit stops input with no
/// line ends from filling memory.
const MAX_ANSWER_BYTES: u64 = 256;

/// A game that is being played in the terminal, with its saved games and the writer that it prints to.
pub struct Terminal<'a, W> {
    world: World,
    run: Run,
    store: Store,
    /// The solver is created when the player first asks for a hint.
    solver: Option<Arc<dyn Solver>>,
    par: Option<Turn>,
    /// Where the game stood when the cheat menu was last opened.
    cheats_opened_at: Option<PositionId>,
    debug: bool,
    out: &'a mut W,
}

impl<'a, W: Write> Terminal<'a, W> {
    pub fn begin(
        store: Store,
        level: &Level,
        seed: Seed,
        debug: bool,
        out: &'a mut W,
    ) -> io::Result<Self> {
        if let Some((_, game)) = store.under_way(level, seed).filter(|_| is_ranked(level)) {
            complain(format_args!(
                "You have this game under way, on turn {}. To continue it, quit and run `long-odds resume --text`. A second try won't be scored.",
                game.turn.0
            ));
        }
        let mut world = World::new();
        let (run, opening) = Run::begin(&mut world, level, seed);
        Self::open(world, run, store, debug, out).introduced(opening)
    }

    pub fn resume(store: Store, mut run: Run, out: &'a mut W) -> io::Result<Self> {
        let mut world = World::new();
        run.seek(&mut world, run.cursor());
        Self::open(world, run, store, false, out).introduced(Vec::new())
    }

    fn open(world: World, run: Run, store: Store, debug: bool, out: &'a mut W) -> Self {
        Self {
            world,
            run,
            store,
            solver: None,
            par: None,
            cheats_opened_at: None,
            debug,
            out,
        }
    }

    fn introduced(mut self, opening: Vec<TurnEvent>) -> io::Result<Self> {
        self.introduce(opening).map(|()| self)
    }

    /// Prompts the player and acts on each answer, until the game is won or the player quits.
    pub fn converse(mut self, mut input: impl BufRead) -> io::Result<()> {
        let mut next = Some(Prompt::Main);
        while let Some(prompt) = next {
            let prompt = match self
                .world
                .resource::<Outcome>()
                .0
                .map(|ending| ending.verdict)
            {
                Some(Verdict::Won) => break,
                Some(Verdict::Lost { .. }) => Prompt::AfterLoss,
                None => prompt,
            };
            self.ask(prompt)?;
            let Some(answer) = read_line(&mut input, MAX_ANSWER_BYTES)? else {
                return writeln!(self.out);
            };
            next = self.answer(prompt, answer.trim())?;
            self.world.clear_trackers();
        }
        Ok(())
    }

    /// Acts on an answer, and gives the next prompt unless the player quits.
    fn answer(&mut self, prompt: Prompt, answer: &str) -> io::Result<Option<Prompt>> {
        let game = self.run.level.game;
        let words = game.words();
        let key = answer
            .parse::<char>()
            .ok()
            .map(|key| key.to_ascii_lowercase());
        let takes_moves =
            prompt == Prompt::Direction || (prompt == Prompt::Main && words.move_key.is_none());
        if takes_moves && let Some(action) = key.and_then(|key| game.action_with_key(key)) {
            return Ok(Some(match action.range {
                Some(_) => Prompt::Target(action),
                None if self.play(action.into())? => Prompt::Main,
                None => prompt,
            }));
        }

        if takes_moves
            && let Ok(moves) = Move::parse_all(answer, game)
            && !moves.is_empty()
            && !moves.iter().any(|played| played.is_cheat())
        {
            return self
                .play_all(moves)
                .map(|accepted| Some(if accepted { Prompt::Main } else { prompt }));
        }

        Ok(Some(match (prompt, key) {
            (Prompt::Main | Prompt::AfterLoss, Some(key))
                if ['u', 'y', prompts::restart_key(game), 'n'].contains(&key) =>
            {
                self.travel(key)?;
                Prompt::Main
            }
            (Prompt::Main, Some('q')) | (Prompt::AfterLoss, _) => return Ok(None),
            (Prompt::Main, Some('h')) => {
                self.hint()?;
                Prompt::Main
            }
            (Prompt::Main, Some('c')) => {
                self.cheats_opened_at = Some(self.run.position());
                Prompt::Cheat
            }
            (Prompt::Cheat, Some('c'))
                if self.cheats_opened_at == Some(self.run.position())
                    && !BuiltIn::is_classic(&self.run.level) =>
            {
                Prompt::Main
            }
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
            (Prompt::Target(_), Some('q')) => Prompt::Main,
            (Prompt::Square | Prompt::Target(_), _) => match (answer.parse(), prompt) {
                (Ok(target), Prompt::Target(action)) => {
                    self.play(Move::Act(action, Some(target)))?;
                    Prompt::Main
                }
                (Ok(square), _) => {
                    self.play(Move::Jump(square))?;
                    Prompt::Cheat
                }
                (Err(error), _) => {
                    writeln!(self.out, "{error}.")?;
                    prompt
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

    /// Plays moves until the game ends or one is refused. After a refusal the hero isn't where the
    /// player expected, so the remaining moves are dropped.
    fn play_all(&mut self, moves: Vec<Move>) -> io::Result<bool> {
        for played in moves {
            if !self.run.is_over() && !self.play(played)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Plays a move, and returns whether it was accepted.
    fn play(&mut self, played: Move) -> io::Result<bool> {
        let game = self.run.level.game;
        if let Some(reason) = played
            .action()
            .and_then(|action| game.wastes(&mut self.world, action))
        {
            return writeln!(self.out, "{reason}").map(|()| false);
        }
        match self.run.play(&mut self.world, played) {
            Ok(events) => self.show(events).map(|()| true),
            Err(refusal) => writeln!(self.out, "{}", refusal.message(game)).map(|()| false),
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        let solver = match self
            .solver
            .clone()
            .map_or_else(|| odds::solver(&self.run.level), Ok)
        {
            Ok(solver) => self.solver.insert(solver),
            Err(missing) => return writeln!(self.out, "{missing}."),
        };
        odds::hint(&**solver, &mut self.world, self.out)?;
        self.run.aids.insert(Aid::Hint);
        self.save();
        Ok(())
    }

    fn save(&mut self) {
        let kept = self.store.autosave(&self.run);
        self.run.aids.extend(kept.aid);
        kept.failure.iter().for_each(complain);
    }

    /// Carries out a choice from the history menu: undo, redo or restart.
    fn travel(&mut self, key: char) -> io::Result<()> {
        match key {
            'u' if self.run.undo(&mut self.world) => self.show(Vec::new()),
            'u' => writeln!(self.out, "There is nothing to undo."),
            'y' => match self.run.redo(&mut self.world) {
                Some((_, events)) => self.show(events),
                None => writeln!(self.out, "There is nothing to redo."),
            },
            _ => {
                let seed = if key != 'n' {
                    self.run.seed
                } else {
                    with_progress_bar("Dealing", |progress| {
                        campaign::deal(&self.run.level, progress)
                    })
                };
                let (run, opening) = Run::begin(&mut self.world, &self.run.level, seed);
                self.run = run;
                self.introduce(opening)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::drawn;

    #[test]
    fn the_example_game_is_played_with_its_aimed_action_undo_cheats_and_saves() {
        let home = tempfile::tempdir().unwrap();
        let mut out = Vec::new();
        let store = || Store::new(Some(home.path()));
        let level = drawn("example", "@*r* .*** ...>", "");
        Terminal::begin(store(), &level, Seed(1), false, &mut out)
            .unwrap()
            .converse(&b"h\nx\n1,3\n2\nu\nq\n"[..])
            .unwrap();
        let mut store = store();
        let run = store.resume(None).unwrap().run;
        assert_eq!(run.moves().map(Move::word).collect::<Vec<_>>(), ["x@1,3"]);
        Terminal::resume(store, run, &mut out)
            .unwrap()
            .converse(&b"c\nt\n3,3\nq\n6\n"[..])
            .unwrap();
        let shown = String::from_utf8(out).unwrap();
        for expected in [
            "(x) throw",
            "has no odds",
            "The stone hits a rat.",
            "Stones: 1.",
            "up the stairs",
        ] {
            assert!(shown.contains(expected), "{expected} is not in {shown}");
        }
    }
}
