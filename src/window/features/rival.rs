//! Opens a friend's challenge, and keeps that friend's run beside any game on the same dice.

use bevy::prelude::*;

use super::{
    career::{self, PlayerCareer},
    records::{SavedRuns, once_known},
    resuming::{begin_or_offer, reopen},
};
use crate::{
    campaign::Challenge,
    career::{Comparison, Contestant, Parting, StoredGrade, Trace},
    history::{PositionId, Run},
    window::{
        computations::{GradeOtherRun, MovesPlayed, ReadChallenge, TraceBoth},
        jobs::{self, LatestJob},
        question::Question,
        request::{Request, trigger_now},
        session::{self, BoardSnapshot, MoveShown},
        state::{Dialog, FrameStep, OnBoard, Screen, enter},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Rival>()
        .add_systems(
            Update,
            (find, trace)
                .chain()
                .in_set(FrameStep::React)
                .run_if(in_state(Screen::Play)),
        )
        .add_systems(OnExit(OnBoard), |mut rival: ResMut<Rival>| rival.forget());
}

/// The friend's run that the game on the board is played against, if there is one.
#[derive(Resource, Default)]
pub struct Rival {
    pub challenge: Option<Challenge>,
    pub grade: Option<StoredGrade>,
    /// The player's run and the friend's, as of the last camp or of the end.
    pub traces: Option<[Trace; 2]>,
    pub parting: Option<Parting>,
    /// Whether the player has another unfinished game on these dice, which the friend's run must not spoil.
    pub has_other_under_way: bool,
    /// The code that is being read, or has been.
    code: Option<String>,
    /// Whether the stored challenges have been looked through for this game.
    is_sought: bool,
    /// The position that was last traced, and the number of moves that led to it.
    traced: Option<PositionId>,
    traced_moves: usize,
    study: LatestJob,
    tracing: LatestJob,
}

impl Rival {
    fn forget(&mut self) {
        self.study.replace(None);
        self.tracing.replace(None);
        *self = default();
    }

    /// The two runs side by side, once the player's has ended. `grade` is his own, if it is known yet.
    pub fn comparison<'a>(
        &'a self,
        run: &'a Run,
        grade: Option<&'a StoredGrade>,
    ) -> Option<Comparison<'a>> {
        let challenge = self.challenge.as_ref()?;
        let [own, theirs] = self
            .traces
            .as_ref()
            .filter(|[own, _]| own.is_won.is_some())?;
        Some(Comparison {
            own: Contestant {
                name: "You",
                trace: own,
                grade,
                aids: &run.aids,
            },
            theirs: Contestant {
                name: challenge.sender(),
                trace: theirs,
                grade: self.grade.as_ref(),
                aids: &challenge.aids,
            },
            parting: self.parting.as_ref(),
        })
    }
}

/// Reads a challenge's code, and makes a request of it. If the code is bad, this calls `refuse` with the reason.
pub fn read<R: Request>(
    world: &mut World,
    code: String,
    refuse: fn(&mut World, String),
    then: impl FnOnce(Challenge) -> R + Send + Sync + 'static,
) {
    jobs::compute_awaited(
        world,
        "Opening the challenge…",
        ReadChallenge(code),
        move |world, read| match read {
            Ok(challenge) => then(challenge)(world),
            Err(mistake) => refuse(world, mistake),
        },
    );
}

/// Starts a game on a challenge's dice. If the player has already finished one, it shows the two side by side instead.
pub fn accept(challenge: Challenge) -> impl Request {
    once_known(move |world: &mut World| {
        career::add(world, |career| career.add_challenge(&challenge));
        match first_ending(world, &challenge) {
            Some(ending) => reopen(world, ending, |world| enter(world, Dialog::Rival)),
            None => begin_or_offer(world, challenge.level, challenge.seed),
        }
    })
}

fn first_ending(world: &World, challenge: &Challenge) -> Option<PositionId> {
    let games = world.resource::<SavedRuns>();
    games
        .first_ending(challenge.level.id(), challenge.seed)?
        .ending()
}

fn has_other_under_way(world: &World, challenge: &Challenge, besides: Option<&Run>) -> bool {
    let games = world.resource::<SavedRuns>();
    let mut under_way = games.under_way_on(challenge.level.game.id(), challenge.seed);
    under_way.any(|other| besides.is_none_or(|run| run.id != other.id))
}

/// Shows a friend's run as a replay. A player who hasn't finished his own must first agree that it will be practice.
pub fn watch(challenge: Challenge) -> impl Request {
    watch_from(challenge, 0)
}

/// As [`watch`], with this many of its moves already made.
pub fn watch_from(challenge: Challenge, moves: usize) -> impl Request {
    move |world| {
        let finished_here = world.get_resource::<Run>().filter(|run| {
            run.is_over() && (run.level.id(), run.seed) == (challenge.level.id(), challenge.seed)
        });
        let has_played = finished_here.is_some() || first_ending(world, &challenge).is_some();
        let spoils_nothing = has_played && !has_other_under_way(world, &challenge, finished_here);
        let show = move |world: &mut World| {
            session::watch(world, challenge.run());
            if moves > 0 {
                trigger_now(world, MoveShown(moves));
            }
        };
        if spoils_nothing {
            return show(world);
        }
        Question::new(
            "Watch before you play?",
            "You would see the dice, so your own run on them would be practice.",
        )
        .confirm(world, "Watch it anyway", show);
    }
}

fn find(
    mut commands: Commands,
    mut rival: ResMut<Rival>,
    career: Res<PlayerCareer>,
    run: Res<Run>,
) {
    if rival.is_sought && !career.is_changed() {
        return;
    }
    rival.is_sought = true;
    let received = career.challenge_on(run.level.id(), run.seed);
    if let Some(code) = received
        .map(|received| received.code.clone())
        .filter(|code| rival.code.as_ref() != Some(code))
    {
        commands.queue(|world: &mut World| study(world, code));
    }
}

/// Reads the friend's run, and then grades it while the player plays.
fn study(world: &mut World, code: String) {
    let ticket = jobs::compute(world, ReadChallenge(code.clone()), |world, read| {
        let run = world.resource::<Run>();
        let is_on_same_dice = |challenge: &Challenge| {
            (challenge.level.id(), challenge.seed) == (run.level.id(), run.seed)
        };
        let Some(challenge) = read.ok().filter(is_on_same_dice) else {
            return;
        };
        let job = challenge
            .level
            .game
            .expedition()
            .map(|_| GradeOtherRun(MovesPlayed::of_challenge(&challenge)));
        let grading = job.map(|job| {
            jobs::compute(world, job, |world, grade| {
                world.resource_mut::<Rival>().grade = Some(grade)
            })
        });
        let mut rival = world.resource_mut::<Rival>();
        rival.challenge = Some(challenge);
        rival.study.replace(grading);
    });
    let mut rival = world.resource_mut::<Rival>();
    rival.forget();
    rival.code = Some(code);
    rival.study.replace(Some(ticket));
}

/// Traces both runs at the start, at each camp and at the end.
fn trace(world: &mut World) {
    let run = world.resource::<Run>();
    let rival = world.resource::<Rival>();
    let position = Some(run.position());
    let is_due =
        run.is_over() || world.resource::<BoardSnapshot>().is_at_camp() || rival.traced.is_none();
    // An undo may have gone back into a room, or out of the ending.
    let is_outdated = rival.traced_moves > run.cursor();
    let Some(challenge) = rival
        .challenge
        .as_ref()
        .filter(|_| (is_due || is_outdated) && rival.traced != position)
    else {
        return;
    };
    let moves = run.cursor();
    let has_other_under_way = has_other_under_way(world, challenge, Some(run));
    let job = TraceBoth(MovesPlayed::so_far(run), challenge.moves.clone());
    let ticket = jobs::compute(world, job, |world, (traces, parting)| {
        let mut rival = world.resource_mut::<Rival>();
        (rival.traces, rival.parting) = (Some(traces), parting);
    });
    let mut rival = world.resource_mut::<Rival>();
    (rival.traced, rival.traced_moves) = (position, moves);
    rival.has_other_under_way = has_other_under_way;
    rival.tracing.replace(Some(ticket));
}
