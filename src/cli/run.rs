//! Plays moves with no window, for scripts.

use std::{
    io::{self, BufRead, Write},
    sync::Arc,
};

use bevy::prelude::World;
use serde::Serialize;

use super::{CommandError, board, lines::read_line, odds::solver};
use crate::{
    engine::{
        Appraisal, Evaluation, FoeRisk, Headless, Level, Move, SearchDepth, Seed, Solver,
        StateLine, accepted_moves,
    },
    odds::dangers,
    platform::{Progress, console::complain},
};

/// No list of moves that a save can hold is longer than this.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// How much the `run` command prints. Each level of detail adds to the one before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    FinalBoard,
    States,
    Options,
    Hints,
    DeepHints,
}

#[derive(Serialize)]
struct RatedLine {
    #[serde(flatten)]
    state: StateLine,
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Vec<RatedOption>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    /// What the dice added to the worth of the last move, in an expedition.
    #[serde(skip_serializing_if = "Option::is_none")]
    luck: Option<f64>,
}

#[derive(Serialize)]
struct RatedOption {
    r#move: String,
    /// The chance of losing this turn. It is `None` in a game that has no odds.
    danger: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    worth: Option<f64>,
    /// The foes that the move may hurt, in a game whose die strikes foes.
    #[serde(skip_serializing_if = "Option::is_none")]
    foes: Option<Vec<FoeRisk>>,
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
    let mut rater = LineRater {
        detail,
        solver: (detail >= Detail::Hints)
            .then(|| solver(level))
            .transpose()?,
        appraisal: None,
        played: None,
    };
    let mut game = Headless::start(level, seed);
    for number in 1.. {
        if detail >= Detail::States {
            let line = rater.line(&mut game);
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
        let played = played?;
        game.play(played);
        rater.played = game.refusal().is_none().then_some(played);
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

/// Adds the options and the hint to state lines.
struct LineRater {
    detail: Detail,
    solver: Option<Arc<dyn Solver>>,
    /// An expedition's latest search, and the move that was then played.
    appraisal: Option<Box<dyn Appraisal>>,
    played: Option<Move>,
}

impl LineRater {
    fn line(&mut self, game: &mut Headless) -> RatedLine {
        let last = self.appraisal.take().zip(self.played);
        let mut line = RatedLine {
            state: game.state(),
            options: None,
            hint: None,
            luck: last.map(|(appraisal, played)| appraisal.luck(played, &game.world)),
        };
        if self.detail < Detail::Options || game.ending().is_some() {
            return line;
        }
        let world = &mut game.world;
        let evaluation = self.evaluate(world);
        let dangers = dangers(world);
        let expedition = world.resource::<Level>().game.expedition();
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
            foes: expedition.and_then(|expedition| expedition.foes_at_risk(world, played)),
        };
        line.options = Some(accepted_moves(world).into_iter().map(rate).collect());
        line.hint = evaluation.map(|evaluation| evaluation.best.word());
        line
    }

    fn evaluate(&mut self, world: &mut World) -> Option<Evaluation> {
        let solver = self.solver.as_ref()?;
        let Some(expedition) = world.resource::<Level>().game.expedition() else {
            return Some(Progress::unwatched(|progress| {
                solver.judge(world, progress)
            }));
        };
        let depth = match self.detail {
            Detail::DeepHints => SearchDepth::Deep,
            _ => SearchDepth::Usual,
        };
        let appraisal = Progress::unwatched(|progress| expedition.appraise(world, depth, progress));
        Some(self.appraisal.insert(appraisal).evaluation().clone())
    }
}
