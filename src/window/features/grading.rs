//! Grades the expedition on the board in the background, a move at a time, so that its grade is ready when it ends.
//!
//! Until the run is over, the grader's answers stay in its worker. So nothing that it finds can reach the player.

use bevy::prelude::*;

use super::{advice::Advice, career, goals::LevelGoals};
use crate::{
    career::{Career, GradedRun, Grader, StoredGrade},
    history::{PositionId, Run},
    platform::Worker,
    window::{
        computations::{FollowRun, GradeRun, MovesPlayed},
        jobs::{self, LatestJob},
        state::{FrameStep, OnBoard, Screen, is_in},
    },
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Worker::spawn(Grader::default()))
        .init_resource::<Grading>()
        .add_systems(
            Update,
            keep_up.in_set(FrameStep::React).run_if(in_state(OnBoard)),
        )
        .add_systems(OnExit(OnBoard), |mut grading: ResMut<Grading>| {
            grading.job.replace(None);
            (grading.asked, grading.is_busy) = (None, false);
        });
}

/// What the grader has been asked about the game on the board, and what it has said of a finished one.
#[derive(Resource, Default)]
pub struct Grading {
    graded: Option<(PositionId, GradedRun)>,
    /// The last position that it was asked about, and whether its answer was wanted.
    asked: Option<(PositionId, bool)>,
    job: LatestJob,
    is_busy: bool,
}

impl Grading {
    pub fn of(&self, run: &Run) -> Option<&GradedRun> {
        let (position, graded) = self.graded.as_ref()?;
        (*position == run.last_position()).then_some(graded)
    }

    /// A finished run that is opened again has its stored grade at once.
    pub fn grade_of<'a>(&'a self, run: &Run, career: &'a Career) -> Option<&'a StoredGrade> {
        let stored = career.grades.get(&run.key());
        stored.or(self.of(run).map(|graded| &graded.stored))
    }
}

/// Gives the grader one job at a time. Moves that are made in the meantime all go into its next job.
fn keep_up(world: &mut World) {
    let run = world.resource::<Run>();
    let grading = world.resource::<Grading>();
    let is_counted = is_in(world, Screen::Play) && world.resource::<LevelGoals>().lesson.is_none();
    let is_wanted = is_in(world, Screen::Replay) || run.is_over();
    let position = if is_wanted {
        run.last_position()
    } else {
        run.position()
    };
    let question = Some((position.clone(), is_wanted));
    let has_work = is_wanted || (is_counted && run.cursor() > 0);
    if run.level.game.expedition().is_none()
        || !has_work
        || grading.is_busy
        || grading.asked == question
    {
        return;
    }
    let ticket = if is_wanted {
        let counted = is_counted.then(|| run.clone());
        let job = GradeRun(MovesPlayed::in_all(run));
        jobs::compute(world, job, move |world, graded| {
            trace!(target: "long_odds::grades", "the grade has come");
            if let Some(run) = counted {
                career::add(world, |career| {
                    career.add_grade(&run, graded.stored.clone())
                });
            }
            world.resource_mut::<Advice>().review = Some((position.clone(), graded.review.clone()));
            let mut grading = world.resource_mut::<Grading>();
            (grading.graded, grading.is_busy) = (Some((position, graded)), false);
        })
    } else {
        let job = FollowRun(MovesPlayed::so_far(run));
        jobs::compute(world, job, |world, ()| {
            world.resource_mut::<Grading>().is_busy = false
        })
    };
    let mut grading = world.resource_mut::<Grading>();
    // A grade that is to be stored is finished even if the player leaves the ending.
    grading
        .job
        .replace((!is_counted || !is_wanted).then_some(ticket));
    (grading.asked, grading.is_busy) = (question, true);
}
