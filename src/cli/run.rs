//! Plays moves with no window, for scripts.

use std::{
    io::{
        BufRead, Write, {self},
    },
    sync::Arc,
};

use serde::Serialize;

use super::{CommandError, board, lines::read_line, odds::solver};
use crate::{
    engine::{Headless, Level, Move, Seed, Solver, StateLine, accepted_moves},
    odds::dangers,
    platform::{Progress, console::complain},
};

/// No list of moves that a save can hold is longer than this.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// What is printed, each adding to the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    FinalBoard,
    States,
    Options,
    Hints,
}

#[derive(Serialize)]
struct RatedLine {
    #[serde(flatten)]
    state: StateLine,
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Vec<RatedOption>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
}

#[derive(Serialize)]
struct RatedOption {
    r#move: String,
    /// A game that has no odds can't say.
    danger: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    worth: Option<f64>,
}

/// The moves on each line of the input, read only as they are needed.
pub fn typed_moves(
    mut input: impl BufRead,
    level: &Level,
) -> impl Iterator<Item = Result<Move, CommandError>> {
    let game = level.game;
    let lines = std::iter::from_fn(move || read_line(&mut input, MAX_LINE_BYTES).transpose());
    lines.flat_map(move |line| {
        match line
            .map_err(CommandError::from)
            .and_then(|line| Ok(Move::parse_all(line.trim_start_matches('\u{feff}'), game)?))
        {
            Ok(moves) => moves.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        }
    })
}

pub fn run(
    level: &Level,
    seed: Seed,
    mut moves: impl Iterator<Item = Result<Move, CommandError>>,
    detail: Detail,
    out: &mut impl Write,
) -> Result<(), CommandError> {
    let solver = (detail == Detail::Hints)
        .then(|| solver(level))
        .transpose()?;
    let mut game = Headless::start(level, seed);
    for number in 1.. {
        if detail >= Detail::States {
            let line = rated_line(&mut game, detail, solver.as_ref());
            writeln!(
                out,
                "{}",
                serde_json::to_string(&line).map_err(io::Error::from)?
            )?;
            out.flush()?;
        }
        let Some(played) = game.ending().is_none().then(|| moves.next()).flatten() else {
            break;
        };
        game.play(played?);
        if let Some(refusal) = game.refusal().filter(|_| detail == Detail::FinalBoard) {
            complain(format_args!(
                "move {number} refused. {}",
                refusal.message(level.game)
            ));
        }
    }
    if detail == Detail::FinalBoard {
        write!(
            out,
            "{}{}",
            board::draw_board(&mut game.world),
            board::draw_status(&mut game.world)
        )?;
    }
    Ok(())
}

fn rated_line(game: &mut Headless, detail: Detail, solver: Option<&Arc<dyn Solver>>) -> RatedLine {
    let state = game.state();
    if detail < Detail::Options || game.ending().is_some() {
        return RatedLine {
            state,
            options: None,
            hint: None,
        };
    }
    let world = &mut game.world;
    let (evaluation, dangers) = (
        solver.map(|solver| Progress::unwatched(|progress| solver.judge(world, progress))),
        dangers(world),
    );
    let rate = |played: Move| RatedOption {
        r#move: played.word(),
        danger: dangers
            .iter()
            .find(|&&(rated, _)| rated == played)
            .map(|&(_, danger)| danger),
        worth: evaluation
            .as_ref()
            .and_then(|evaluation| evaluation.after(played))
            .map(|chance| chance.win),
    };
    let options = accepted_moves(world).into_iter().map(rate).collect();
    RatedLine {
        state,
        options: Some(options),
        hint: evaluation.map(|evaluation| evaluation.best.word()),
    }
}
