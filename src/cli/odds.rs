//! The commands that ask the solver.

use std::{
    io::{self, Write},
    num::NonZero,
    sync::Arc,
    thread,
};

use bevy::prelude::World;

use super::{CommandError, progress::with_progress_bar};
use crate::{
    engine::{Chance, Level, Move, PlayStyle, Search, Seed, Solver},
    games::expedition::rules_of,
    history::Run,
    odds::{self, Bot, Hint, Prize, Review, Simulation, percent},
    platform::console::complain,
};

/// A command needs a part that this level's game doesn't have.
#[derive(Debug, thiserror::Error)]
#[error("{game} has no {part}")]
pub struct MissingPart {
    game: &'static str,
    part: &'static str,
}

impl MissingPart {
    pub fn of(level: &Level, part: &'static str) -> Self {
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
        #[serde(skip_serializing_if = "Clone::clone")]
        known: bool,
    }

    let chance = solver(level)?.opening();
    if !json {
        return Ok(writeln!(
            out,
            "{}: {}.",
            level.title,
            Prize::of(level.game).best_play(chance).to_lowercase()
        )?);
    }
    if Prize::of(level.game) != Prize::Win {
        return Ok(writeln!(
            out,
            "{}",
            serde_json::json!({"loot": (chance.win * 10.0).round() / 10.0})
        )?);
    }
    let known = chance.is_known();
    // An unknown chance is reported as 0.5, the middle of the whole range. It must never be reported as 0.
    let chance = if known {
        chance
    } else {
        Chance {
            win: 0.5,
            low: 0.0,
            high: 1.0,
        }
    };
    let win = (chance.win * 1e6).round() / 1e6;
    let error = if chance.error() > 0.0 {
        ((chance.error() + (win - chance.win).abs()) * 1e6).ceil() / 1e6
    } else {
        0.0
    };
    writeln!(
        out,
        "{}",
        serde_json::to_string(&OddsLine { win, error, known }).map_err(io::Error::from)?
    )?;
    Ok(())
}

pub fn cores() -> NonZero<usize> {
    thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN)
}

pub fn fit(level: &Level, expeditions: usize, out: &mut impl Write) -> Result<(), CommandError> {
    let expedition = level
        .game
        .expedition()
        .ok_or(MissingPart::of(level, "rooms"))?;
    let fitted = with_progress_bar("Fitting", |progress| {
        expedition.fit(expeditions, cores(), progress)
    });
    Ok(write!(out, "{fitted}")?)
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
    if matches!(player, Bot::Hasty | Bot::Meek) {
        level.game.expedition().ok_or(MissingPart::of(
            level,
            "such player, since it is not an expedition",
        ))?;
    }
    if matches!(player.style(), Some(PlayStyle::OneSpeed(_))) {
        let rules = rules_of(level.game).filter(|rules| rules.has_throttle());
        rules.ok_or(MissingPart::of(
            level,
            "such player, since it has no throttle",
        ))?;
    }
    let seed = seed.unwrap_or_else(|| {
        let drawn = Seed::draw();
        complain(format_args!("The first seed is {drawn}."));
        drawn
    });

    let simulation = with_progress_bar("Solving", |progress| {
        Simulation::new(level, player, progress)
    });
    let totals = with_progress_bar("Playing", |progress| {
        simulation.totals(seed, games, cores(), progress)
    });
    let wins = totals.wins;
    let finished = totals.finished;
    let felled = totals.felled as f64 / totals.rooms.max(1) as f64;
    let loot = totals.loot as f64 / games.max(1) as f64;
    if let Prize::Loot(name) = Prize::of(level.game) {
        return Ok(match json {
            true => writeln!(
                out,
                "{}",
                serde_json::json!({"games": games, "wins": wins, "loot": loot, "finished": finished, "felled": felled})
            ),
            false => writeln!(
                out,
                "{}: {wins} of {games} came home and {finished} finished, for a mean of {loot:.1} {name}.",
                level.title
            ),
        }?);
    }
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
    let search = with_progress_bar("Searching", |progress| {
        level.search(seed, level.feat.filter(|_| feat), progress)
    });
    let (result, why_none) = match search {
        Search::Found(_) => ("found", ""),
        Search::Impossible => ("impossible", "the search found no way, and there is none"),
        Search::GaveUp => (
            "unknown",
            "the search gave up, so it isn't known whether there is a way",
        ),
    };
    let steps = search.found();
    let turns = steps.as_ref().map(Vec::len);
    let moves = steps.map(|steps| {
        let words: Vec<_> = steps.into_iter().map(Move::word).collect();
        words.join(" ")
    });
    if json {
        return Ok(writeln!(
            out,
            "{}",
            serde_json::json!({"turns": turns, "moves": moves, "result": result})
        )?);
    }
    match turns.zip(moves) {
        Some((turns, moves)) => writeln!(
            out,
            "{}, seed {seed}: won on turn {turns} by {moves}",
            level.title
        ),
        None => writeln!(out, "{}, seed {seed}: {why_none}.", level.title),
    }?;
    Ok(())
}

pub fn review(mut run: Run, json: bool, out: &mut impl Write) -> Result<(), CommandError> {
    run.forget_undone();
    let solver = solver(&run.level)?;
    let review = with_progress_bar("Reviewing", |progress| {
        Review::new(&*solver, &run, progress)
    });
    if json {
        let terms = serde_json::to_string(&review.terms()).map_err(io::Error::from)?;
        return Ok(writeln!(out, "{terms}")?);
    }
    write!(out, "{}, seed {}\n\n{review}", run.level.title, run.seed)?;
    Ok(())
}

pub fn hint(solver: &dyn Solver, world: &mut World, out: &mut impl Write) -> io::Result<()> {
    let hint = with_progress_bar("Solving", |progress| Hint::new(solver, world, progress));
    writeln!(
        out,
        "\nMove                {}   Danger",
        if hint.prize == Prize::Win {
            "  Win"
        } else {
            "Worth"
        }
    )?;
    for rating in &hint.moves {
        writeln!(
            out,
            "({}) {:<13}{:>8} {:>8}",
            rating.played.word(),
            hint.label(rating.played),
            hint.prize.short(rating.chance),
            percent(rating.danger)
        )?;
    }
    writeln!(out, "{}", hint.advice())
}
