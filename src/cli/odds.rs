//! The commands that ask the solver.

use std::{
    io::{
        Write, {self},
    },
    num::NonZero,
    sync::{
        Arc,
        mpsc::{
            RecvTimeoutError, {self},
        },
    },
    thread,
    time::Duration,
};

use bevy::prelude::World;
use indicatif::{ProgressBar, ProgressStyle};

use super::CommandError;
use crate::{
    engine::{Level, Move, Seed, Solver},
    history::Run,
    odds,
    odds::{Bot, Hint, Review, Simulation, in_words, percent, short},
    platform::{Cancelled, Progress, console::complain},
};

/// A command needs a part that this level's game doesn't have.
#[derive(Debug, thiserror::Error)]
#[error("{game} has no {part}")]
pub struct MissingPart {
    game: &'static str,
    part: &'static str,
}

impl MissingPart {
    fn of(level: &Level, part: &'static str) -> Self {
        Self {
            game: level.game.words().name,
            part,
        }
    }
}

pub fn solver(level: &Level) -> Result<Arc<dyn Solver>, MissingPart> {
    with_progress_bar("Solving", |progress| odds::solve(level, progress))
        .ok_or(MissingPart::of(level, "odds"))
}

pub fn odds(level: &Level, json: bool, out: &mut impl Write) -> Result<(), CommandError> {
    #[derive(serde::Serialize)]
    struct OddsLine {
        win: f64,
        error: f64,
    }

    let chance = solver(level)?.opening();
    if !json {
        return Ok(writeln!(
            out,
            "{}: best play wins {}.",
            level.title,
            in_words(chance)
        )?);
    }
    let win = (chance.win * 1e6).round() / 1e6;
    let error = if chance.error() > 0.0 {
        ((chance.error() + (win - chance.win).abs()) * 1e6).ceil() / 1e6
    } else {
        0.0
    };
    writeln!(
        out,
        "{}",
        serde_json::to_string(&OddsLine { win, error }).map_err(io::Error::from)?
    )?;
    Ok(())
}

pub fn simulate(
    level: &Level,
    player: Bot,
    games: u64,
    seed: Option<Seed>,
    json: bool,
    out: &mut impl Write,
) -> Result<(), CommandError> {
    level.game.odds().ok_or(MissingPart::of(level, "odds"))?;
    let seed = seed.unwrap_or_else(|| {
        let drawn = Seed::draw();
        complain(format_args!("The first seed is {drawn}."));
        drawn
    });
    let cores = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let simulation = with_progress_bar("Solving", |progress| {
        Simulation::new(level, player, progress)
    });
    let wins = with_progress_bar("Playing", |progress| {
        simulation.wins(seed, games, cores, progress)
    });
    if json {
        return Ok(writeln!(
            out,
            "{}",
            serde_json::json!({"games": games, "wins": wins})
        )?);
    }
    writeln!(
        out,
        "{}: {wins} won of {games} games, or {}.",
        level.title,
        percent(wins as f64 / games.max(1) as f64)
    )?;
    Ok(())
}

pub fn solve(
    level: &Level,
    seed: Seed,
    feat: bool,
    json: bool,
    out: &mut impl Write,
) -> Result<(), CommandError> {
    level
        .game
        .searcher()
        .ok_or(MissingPart::of(level, "search"))?;
    let steps =
        Progress::unwatched(|progress| level.search(seed, level.feat.filter(|_| feat), progress))
            .found();
    let turns = steps.as_ref().map(Vec::len);
    let moves = steps.map(|steps| {
        let words: Vec<_> = steps.into_iter().map(Move::word).collect();
        words.join(" ")
    });
    if json {
        return Ok(writeln!(
            out,
            "{}",
            serde_json::json!({"turns": turns, "moves": moves})
        )?);
    }
    match turns.zip(moves) {
        Some((turns, moves)) => writeln!(
            out,
            "{}, seed {seed}: won on turn {turns} by {moves}",
            level.title
        ),
        None => writeln!(
            out,
            "{}, seed {seed}: the search found no way.",
            level.title
        ),
    }?;
    Ok(())
}

pub fn review(mut run: Run, out: &mut impl Write) -> Result<(), CommandError> {
    run.forget_undone();
    let solver = solver(&run.level)?;
    let review = with_progress_bar("Reviewing", |progress| {
        Review::new(&*solver, &run, progress)
    });
    write!(out, "{}, seed {}\n\n{review}", run.level.title, run.seed)?;
    Ok(())
}

pub fn hint(solver: &dyn Solver, world: &mut World, out: &mut impl Write) -> io::Result<()> {
    let hint = with_progress_bar("Solving", |progress| Hint::new(solver, world, progress));
    writeln!(out, "\nMove                  Win   Danger")?;
    for rating in &hint.moves {
        writeln!(
            out,
            "({}) {:<13}{:>8} {:>8}",
            rating.played.word(),
            rating.played.label(),
            short(rating.chance),
            percent(rating.danger)
        )?;
    }
    writeln!(out, "{}", hint.advice())
}

/// The bar is drawn only on a terminal, and only for work that is long enough to notice.
fn with_progress_bar<T>(
    what: &'static str,
    work: impl FnOnce(&Progress) -> Result<T, Cancelled>,
) -> T {
    let progress = &Progress::default();
    let (working, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{msg} {bar:40} {percent}%")
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = ProgressBar::new(1000).with_style(style).with_message(what);
            while finished.recv_timeout(Duration::from_millis(200))
                == Err(RecvTimeoutError::Timeout)
            {
                bar.set_position(progress.thousandths().into());
            }
            bar.finish_and_clear();
        });
        let _working = working;
        work(progress).expect("nothing here cancels")
    })
}
