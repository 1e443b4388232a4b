//! Every job that a page can hand to a Web Worker.

use super::{art::Paint, computations::*};
use crate::platform::JobRunner;

pub fn job_runner() -> JobRunner {
    JobRunner::default()
        .with::<Solve>()
        .with::<FindHint>()
        .with::<ReviewRun>()
        .with::<FollowRun>()
        .with::<GradeRun>()
        .with::<GradeOtherRun>()
        .with::<TraceBoth>()
        .with::<ReadChallenge>()
        .with::<FindPuzzlePosition>()
        .with::<ExtendReport>()
        .with::<WeighDoors>()
        .with::<FindShortestWin>()
        .with::<Deal>()
        .with::<FindDailyPar>()
        .with::<WriteCode>()
        .with::<ReadCode>()
        .with::<JudgeFiles>()
        .with::<Paint>()
}
