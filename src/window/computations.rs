//! The long jobs: solving, searching and generating.
//!
//! Each can be written as bytes, so that a page can hand it to a Web Worker. If you add one, list it in
//! `job_list.rs` too.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    campaign::{self, Challenge, LevelSource, LevelSpec},
    career::{GradedRun, Grader, Parting, Puzzle, StoredGrade, Trace},
    engine::{
        self, DoorRisk, Effort, Level, LevelError, LevelId, Move, Search, Seed, Solver, Turn,
    },
    history::{JudgedFile, Run, UnjudgedFile},
    odds::{self, Hint, LevelReport, Review},
    platform::{Cancelled, Job, Progress},
};

/// A position, given as a level, a seed and the moves that lead to it.
#[derive(Serialize, Deserialize)]
pub struct MovesPlayed(Level, Seed, Vec<Move>);

impl MovesPlayed {
    pub fn so_far(run: &Run) -> Self {
        Self(run.level.clone(), run.seed, run.moves().collect())
    }

    pub fn of_challenge(challenge: &Challenge) -> Self {
        Self(
            challenge.level.clone(),
            challenge.seed,
            challenge.moves.clone(),
        )
    }

    /// Every move of the run, including those that were undone.
    pub fn in_all(run: &Run) -> Self {
        Self(run.level.clone(), run.seed, run.all_moves().collect())
    }

    /// Puts `world` in this position. `held` is the position that `world` is in already. If that is earlier
    /// in the same game, we play only the moves since then.
    fn set_up(&self, world: &mut World, held: Option<&Self>) {
        let Self(level, seed, moves) = self;
        let held = held.filter(|held| (held.0.id(), held.1) == (level.id(), *seed));
        let rest = held.and_then(|held| moves.strip_prefix(&held.2[..]));
        if rest.is_none() {
            engine::start(world, level, *seed);
        }
        for &played in rest.unwrap_or(moves) {
            engine::play(world, played).expect("it was accepted here before");
            world.clear_trackers();
        }
    }
}

/// The state of the worker that solves levels. It keeps only one level's solver, because a solver's table
/// can be large.
#[derive(Default)]
pub struct SolverCache {
    world: World,
    /// The position that `world` holds.
    held: Option<MovesPlayed>,
    solver: Option<(LevelId, Arc<dyn Solver>)>,
}

impl SolverCache {
    /// Returns the level's solver, and builds it first if it isn't cached. The level's game must have odds.
    pub fn solver(
        &mut self,
        level: &Level,
        progress: &Progress,
    ) -> Result<Arc<dyn Solver>, Cancelled> {
        progress.go_on()?;
        let id = level.id();
        self.solver.take_if(|(solved, _)| *solved != id);
        if self.solver.is_none() {
            self.solver =
                odds::solve_with(level, Effort::Quick, progress)?.map(|solver| (id, solver));
        }
        self.solver
            .as_ref()
            .map(|(_, solver)| solver.clone())
            .ok_or(Cancelled)
    }
}

/// The job that solves a level in advance, so that later jobs find its solver in the cache.
#[derive(Serialize, Deserialize)]
pub struct Solve(pub Level);

impl Job for Solve {
    type State = SolverCache;
    type Answer = ();

    fn run(self, cache: &mut SolverCache, progress: &Progress) -> Result<(), Cancelled> {
        cache.solver(&self.0, progress).map(drop)
    }
}

/// The job that works out the odds and the best move in a position.
#[derive(Serialize, Deserialize)]
pub struct FindHint(pub MovesPlayed);

impl Job for FindHint {
    type State = SolverCache;
    type Answer = Hint;

    fn run(self, cache: &mut SolverCache, progress: &Progress) -> Result<Hint, Cancelled> {
        let Self(game) = self;
        let solver = cache.solver(&game.0, progress)?;
        game.set_up(&mut cache.world, cache.held.as_ref());
        cache.held = Some(game);
        Hint::new(&*solver, &mut cache.world, progress)
    }
}

/// The job that reviews a classic game, by comparing each of its moves with best play.
#[derive(Serialize, Deserialize)]
pub struct ReviewRun(pub MovesPlayed);

impl Job for ReviewRun {
    type State = SolverCache;
    type Answer = Review;

    fn run(self, cache: &mut SolverCache, progress: &Progress) -> Result<Review, Cancelled> {
        let Self(MovesPlayed(level, seed, moves)) = self;
        Review::of_moves(
            &*cache.solver(&level, progress)?,
            &level,
            seed,
            &moves,
            progress,
        )
    }
}

/// The job that grades the moves of an expedition that is under way. It tells nothing, and only saves time at the end.
#[derive(Serialize, Deserialize)]
pub struct FollowRun(pub MovesPlayed);

impl Job for FollowRun {
    type State = Grader;
    type Answer = ();

    fn run(self, grader: &mut Grader, progress: &Progress) -> Result<(), Cancelled> {
        let Self(MovesPlayed(level, seed, moves)) = self;
        grader.follow(&level, seed, &moves, progress)
    }
}

/// The job that reviews and grades the expedition on the board.
#[derive(Serialize, Deserialize)]
pub struct GradeRun(pub MovesPlayed);

impl Job for GradeRun {
    type State = Grader;
    type Answer = GradedRun;

    fn run(self, grader: &mut Grader, progress: &Progress) -> Result<GradedRun, Cancelled> {
        let Self(MovesPlayed(level, seed, moves)) = self;
        grader.grade(&level, seed, &moves, progress)
    }
}

/// The job that grades some other expedition. It has a grader of its own, so the game on the board never waits for it.
#[derive(Serialize, Deserialize)]
pub struct GradeOtherRun(pub MovesPlayed);

impl Job for GradeOtherRun {
    type State = ();
    type Answer = StoredGrade;

    fn run(self, (): &mut (), progress: &Progress) -> Result<StoredGrade, Cancelled> {
        Ok(GradeRun(self.0)
            .run(&mut Grader::default(), progress)?
            .stored)
    }
}

/// The job that traces the player's run and a friend's moves on the same dice, and finds where they parted.
#[derive(Serialize, Deserialize)]
pub struct TraceBoth(pub MovesPlayed, pub Vec<Move>);

impl Job for TraceBoth {
    type State = ();
    type Answer = ([Trace; 2], Option<Parting>);

    fn run(self, (): &mut (), _: &Progress) -> Result<Self::Answer, Cancelled> {
        let Self(MovesPlayed(level, seed, own), theirs) = self;
        let traces = [&own, &theirs].map(|moves| Trace::of(&level, seed, moves));
        Ok((traces, Parting::of(&level, seed, &own, &theirs)))
    }
}

/// The job that reads a challenge's code, and checks its moves.
#[derive(Serialize, Deserialize)]
pub struct ReadChallenge(pub String);

impl Job for ReadChallenge {
    type State = ();
    type Answer = Result<Challenge, String>;

    fn run(self, (): &mut (), progress: &Progress) -> Result<Self::Answer, Cancelled> {
        Ok(Challenge::read(&self.0, progress)?.map_err(|mistake| mistake.to_string()))
    }
}

/// The job that finds a puzzle's level and checks its moves.
#[derive(Serialize, Deserialize)]
pub struct FindPuzzlePosition(pub Puzzle);

impl Job for FindPuzzlePosition {
    type State = ();
    type Answer = Option<(Level, Seed, Vec<Move>)>;

    fn run(self, (): &mut (), progress: &Progress) -> Result<Self::Answer, Cancelled> {
        self.0.position(progress)
    }
}

/// The job that works out the next part of the editor's report on a level, or begins the report if given `None`.
#[derive(Serialize, Deserialize)]
pub struct ExtendReport(pub Level, pub Option<LevelReport>);

impl Job for ExtendReport {
    type State = SolverCache;
    type Answer = LevelReport;

    fn run(self, cache: &mut SolverCache, progress: &Progress) -> Result<LevelReport, Cancelled> {
        progress.go_on()?;
        let Self(level, Some(mut report)) = self else {
            return Ok(LevelReport::begin(&self.0));
        };
        report.extend(&level, cache.solver(&level, progress)?, progress)?;
        Ok(report)
    }
}

/// The job that rates a camp's doors. For each door, it finds the lowest chance of being hit while crossing
/// the room behind it.
#[derive(Serialize, Deserialize)]
pub struct WeighDoors(pub MovesPlayed);

impl Job for WeighDoors {
    type State = ();
    type Answer = Vec<DoorRisk>;

    fn run(self, (): &mut (), progress: &Progress) -> Result<Vec<DoorRisk>, Cancelled> {
        let world = &mut World::new();
        self.0.set_up(world, None);
        let expedition = world.resource::<Level>().game.expedition();
        expedition.map_or(Ok(Vec::new()), |expedition| {
            expedition.door_risks(world, progress)
        })
    }
}

/// The job that searches for the shortest win of a level with a given seed.
#[derive(Serialize, Deserialize)]
pub struct FindShortestWin(pub Level, pub Seed);

impl Job for FindShortestWin {
    type State = ();
    type Answer = Search;

    fn run(self, (): &mut (), progress: &Progress) -> Result<Search, Cancelled> {
        self.0.search(self.1, None, progress)
    }
}

/// The job that makes a level and chooses its seed. The source must not be a file, because a Web Worker
/// can't read files.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    pub source: LevelSource,
    pub seed: Option<Seed>,
}

impl Job for Deal {
    type State = ();
    type Answer = Result<(Level, Seed), LevelError>;

    fn run(self, (): &mut (), progress: &Progress) -> Result<Self::Answer, Cancelled> {
        let level = match self.source.level(progress)? {
            Ok(level) => level,
            Err(error) => return Ok(Err(error)),
        };
        let seed = self
            .seed
            .map_or_else(|| campaign::deal(&level, progress), Ok)?;
        Ok(Ok((level, seed)))
    }
}

/// The job that generates a daily run's level and finds its par, which is the fewest turns that win it.
#[derive(Serialize, Deserialize)]
pub struct FindDailyPar(pub LevelSpec);

impl Job for FindDailyPar {
    type State = ();
    type Answer = Option<Turn>;

    fn run(self, (): &mut (), progress: &Progress) -> Result<Self::Answer, Cancelled> {
        let level = self.0.level(progress)?;
        Ok(level.search(self.0.seed(), None, progress)?.turns())
    }
}

/// The job that writes a share code. If the level was generated, the job generates it again, to check that
/// the level's name really produces the same level.
#[derive(Serialize, Deserialize)]
pub struct WriteCode(pub Level, pub Seed);

impl Job for WriteCode {
    type State = ();
    type Answer = String;

    fn run(self, (): &mut (), progress: &Progress) -> Result<String, Cancelled> {
        campaign::share_code(&self.0, self.1, progress)
    }
}

/// The job that turns a typed seed, share code or link into a level and a seed.
#[derive(Serialize, Deserialize)]
pub struct ReadCode {
    pub typed: String,
    /// The level to use if the text is only a seed, or names a level only by its id.
    pub known: Option<Level>,
}

impl Job for ReadCode {
    type State = ();
    type Answer = Result<(Level, Seed), String>;

    fn run(self, (): &mut (), progress: &Progress) -> Result<Self::Answer, Cancelled> {
        let read = campaign::read_code(&self.typed, self.known.as_ref(), |_| None, progress)?;
        Ok(read.map_err(|mistake| mistake.to_string()))
    }
}

/// The job that reads how each saved game stands from its file's contents, and leaves out any bad file.
#[derive(Serialize, Deserialize)]
pub struct JudgeFiles(pub Vec<UnjudgedFile>);

impl Job for JudgeFiles {
    type State = ();
    type Answer = Vec<JudgedFile>;

    fn run(self, (): &mut (), _: &Progress) -> Result<Self::Answer, Cancelled> {
        Ok(self.0.into_iter().filter_map(UnjudgedFile::judge).collect())
    }
}
