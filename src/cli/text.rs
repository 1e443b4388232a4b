//! The classic terminal game: a board, a menu, and a line of input for each answer.

use std::{
    io::{
        BufRead, Write, {self},
    },
    sync::Arc,
};

use bevy::prelude::World;

use super::{board, expedition, lines::read_line, odds, progress::with_progress_bar};
use crate::{
    campaign::{
        Daily, NextLevel, {self},
    },
    engine::{Action, Level, Move, Outcome, Seed, Solver, Turn, TurnEvent, Verdict, printable},
    games::{
        BuiltIn,
        expedition::{Sight, journey},
        {self},
    },
    history::{Aid, PositionId, Run, Stars, Store},
    odds::Prize,
    platform::console::complain,
};

/// No answer is nearly this long, and input with no line ends mustn't fill memory.
const MAX_ANSWER_BYTES: u64 = 256;
const HISTORY_MENU: &str = "(u) undo  (y) redo  (s) restart, same seed  (n) restart, new seed";

/// The question that the player is being asked.
#[derive(Clone, Copy, PartialEq)]
enum Prompt {
    Main,
    Direction,
    Cheat,
    Square,
    /// Which square is this action aimed at?
    Target(&'static Action),
    AfterLoss,
}

pub struct Terminal<'a, W> {
    world: World,
    run: Run,
    store: Store,
    /// The solver is made for the first hint.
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

    /// Asks and answers until the game is won, or the player quits.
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

    fn ask(&mut self, prompt: Prompt) -> io::Result<()> {
        let game = self.run.level.game;
        let words = game.words();
        let sight = journey(&self.world)
            .is_some()
            .then(|| Sight::read(&mut self.world));
        let is_listed = |action: &&Action| {
            sight
                .as_ref()
                .is_none_or(|sight| sight.is_plain_step(action) && !sight.is_at_camp())
        };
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
            sight
                .iter()
                .flat_map(expedition::menu)
                .map(|line| wrap(&line))
                .collect(),
        ]
        .concat()
        .join("\n");
        let hint = game.odds().map_or("", |_| "(h) hint  ");
        let question = match (prompt, words.move_key) {
            (Prompt::Main, Some(key)) => {
                format!("({key}) move\n{HISTORY_MENU}\n{hint}(q) quit\nYour choice")
            }
            (Prompt::Main, None) => {
                format!("{moves}\n{HISTORY_MENU}\n{hint}(q) quit\nYour choice")
            }
            (Prompt::AfterLoss, _) => format!("{HISTORY_MENU}\nAnything else ends the program"),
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
            (Prompt::Main | Prompt::AfterLoss, Some(key @ ('u' | 'y' | 's' | 'n'))) => {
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

    /// Stops at the end of the game, or at a refusal, since the rest was meant for another square.
    fn play_all(&mut self, moves: Vec<Move>) -> io::Result<bool> {
        for played in moves {
            if !self.run.is_over() && !self.play(played)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Says whether the move was accepted.
    fn play(&mut self, played: Move) -> io::Result<bool> {
        match self.run.play(&mut self.world, played) {
            Ok(events) => self.show(events).map(|()| true),
            Err(refusal) => {
                writeln!(self.out, "{}", refusal.message(self.run.level.game)).map(|()| false)
            }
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

    /// Does one of the things on the history menu.
    fn travel(&mut self, key: char) -> io::Result<()> {
        match key {
            'u' if self.run.undo(&mut self.world) => self.show(Vec::new()),
            'u' => writeln!(self.out, "There is nothing to undo."),
            'y' => match self.run.redo(&mut self.world) {
                Some((_, events)) => self.show(events),
                None => writeln!(self.out, "There is nothing to redo."),
            },
            _ => {
                let seed = if key == 's' {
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

    fn introduce(&mut self, opening: Vec<TurnEvent>) -> io::Result<()> {
        let Run { level, seed, .. } = &self.run;
        writeln!(
            self.out,
            "{} (seed {seed})\n\n{}",
            level.title,
            wrap(level.introduction())
        )?;
        if !BuiltIn::is_classic(level) {
            writeln!(self.out)?;
            for (kind, about) in games::guide(level).filter(|(kind, _)| kind.glyph != ' ') {
                writeln!(
                    self.out,
                    "{}",
                    wrap(&format!("{} ({}): {about}", kind.glyph, kind.name))
                )?;
            }
        }
        self.par = level.fair.then(|| level.par_now(*seed)).flatten();
        if let Some(par) = self.par {
            writeln!(self.out, "\nPar: {} turns.", par.0)?;
        }
        if let Some(feat) = level.feat {
            writeln!(self.out, "Feat: {}.", feat.task)?;
        }
        self.show(opening)
    }

    /// Saves first, so that a board which has been shown is never lost.
    fn show(&mut self, events: Vec<TurnEvent>) -> io::Result<()> {
        self.save();
        write!(self.out, "\n{}", board::draw_board(&mut self.world))?;
        for event in events {
            match event {
                TurnEvent::Rule(event_kind, _) => {
                    if let Some(message) = event_kind.message {
                        writeln!(self.out, "{message}")?;
                    }
                }
                TurnEvent::Debug(text) if self.debug => complain(format_args!("debug: {text}")),
                TurnEvent::Debug(_) => {}
            }
        }
        write!(self.out, "{}", board::draw_status(&mut self.world))?;
        if self.run.is_over() {
            self.award()?;
        }
        Ok(())
    }

    /// The stars, the daily run's line, and the way on.
    fn award(&mut self) -> io::Result<()> {
        let (stars, level) = (
            Stars::earned(&self.run, &mut self.world, || {
                self.run.level.par_now(self.run.seed)
            }),
            &self.run.level,
        );
        let tasks = Stars::tasks(level).filter(|_| stars.count() > 0);
        for (task, earned) in tasks.into_iter().flatten().zip(stars.0) {
            writeln!(self.out, "[{}] {task}", if earned { '*' } else { ' ' })?;
        }
        if let Prize::Loot(_) = Prize::of(level.game) {
            odds::story(&self.run, self.out)?;
        }
        if self.run.daily_date().is_some()
            && let Some(line) =
                Daily::of(level, &self.store.library()).and_then(|daily| daily.line(self.par))
        {
            writeln!(self.out, "{line}")?;
        }
        if let Some(NextLevel::Level(next)) = NextLevel::of(level).filter(|_| stars.count() > 0) {
            writeln!(
                self.out,
                "Next is {}: long-odds text {}",
                next.level.title, next.name
            )?;
        }
        Ok(())
    }
}

fn on_or_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

fn wrap(text: &str) -> String {
    let options = textwrap::Options::new(72)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::drawn;

    #[test]
    fn the_example_game_is_played_with_its_aimed_action_undo_cheats_and_saves() {
        let (home, mut out) = (tempfile::tempdir().unwrap(), Vec::new());
        let (store, level) = (
            || Store::new(Some(home.path())),
            drawn("example", "@*r* .*** ...>", ""),
        );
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
