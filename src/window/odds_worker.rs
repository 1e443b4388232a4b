//! Runs the solver on a thread of its own, and drops work on a position that the game has left.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{
            Receiver, Sender, {self},
        },
    },
    thread,
};

use bevy::prelude::*;

use super::{
    FrameStep, Screen, editor::Editor, input::Autopilot, settings::Settings, viewer::Viewer,
};
use crate::{
    engine::{Chance, Level, LevelId, Solver},
    history::{PositionId, Run},
    odds,
    odds::{Hint, LevelReport, Review},
    platform::{Cancelled, Progress},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_systems(Update, listen.in_set(FrameStep::Listen))
        .add_systems(
            Update,
            (ask_about_draft, ask).chain().in_set(FrameStep::React),
        );
}

/// The latest answers. Each is given out only for the position that it is about.
#[derive(Resource, Default)]
pub struct Advice {
    hint: Option<(PositionId, Hint)>,
    review: Option<(PositionId, Review)>,
    report: Option<(LevelId, LevelReport)>,
    /// Where the player asked for a hint.
    pub wanted_at: Option<PositionId>,
}

impl Advice {
    pub fn hint(&self, run: &Run) -> Option<&Hint> {
        self.hint
            .as_ref()
            .filter(|(place, _)| *place == run.position())
            .map(|(_, hint)| hint)
    }

    pub fn is_wanted(&self, run: &Run) -> bool {
        self.wanted_at == Some(run.position())
    }

    /// The last chance worked out in this game, to show until the next one comes.
    pub fn last_chance(&self, run: &Run) -> Option<Chance> {
        self.hint
            .as_ref()
            .filter(|(place, _)| place.game == run.id)
            .map(|(_, hint)| hint.chance)
    }

    pub fn report(&self, level: LevelId) -> Option<&LevelReport> {
        self.report
            .as_ref()
            .filter(|&&(about, _)| about == level)
            .map(|(_, report)| report)
    }

    pub fn review(&self, run: &Run) -> Option<&Review> {
        self.review
            .as_ref()
            .filter(|(place, _)| *place == run.last_position())
            .map(|(_, review)| review)
    }
}

enum Job {
    Advise(Box<Question>),
    Appraise(Level, Arc<Progress>),
}

struct Question {
    run: Run,
    with_review: bool,
    /// Called off when the player leaves the game, and when the position changes.
    game: Arc<Progress>,
    position: Arc<Progress>,
}

enum Answer {
    Hint(PositionId, Hint),
    Review(PositionId, Review),
    LevelReport(LevelId, LevelReport),
}

#[derive(Resource)]
pub struct OddsWorker {
    questions: Sender<Job>,
    answers: Mutex<Receiver<Answer>>,
    asked: Option<(PositionId, bool)>,
    game: Arc<Progress>,
    position: Arc<Progress>,
    /// The editor's level, while it is being appraised.
    appraising: Option<(LevelId, Arc<Progress>)>,
}

impl OddsWorker {
    /// `wake` must bring about a frame, to read an answer.
    pub fn spawn(wake: impl Fn() + Send + 'static) -> Self {
        let (questions, queue) = mpsc::channel::<Job>();
        let (answerer, answers) = mpsc::channel();
        thread::spawn(move || {
            let mut cache = SolverCache::default();
            while let Ok(first) = queue.recv() {
                let reply = |answer| {
                    answerer.send(answer).ok();
                    wake();
                };
                // A question that is called off needs no answer.
                match queue.try_iter().last().unwrap_or(first) {
                    Job::Advise(question) => cache.answer(*question, reply).ok(),
                    Job::Appraise(level, progress) => {
                        let id = level.id();
                        // A table can be large, so the last one goes first.
                        cache.solver = None;
                        odds::appraise(&level, &progress, |so_far| {
                            reply(Answer::LevelReport(id, so_far))
                        })
                        .ok()
                    }
                };
            }
        });
        Self {
            questions,
            answers: Mutex::new(answers),
            asked: None,
            game: default(),
            position: default(),
            appraising: None,
        }
    }
}

#[derive(Default)]
struct SolverCache {
    world: World,
    solver: Option<(LevelId, Arc<dyn Solver>)>,
    reviewed: Option<PositionId>,
}

impl SolverCache {
    fn answer(&mut self, question: Question, reply: impl Fn(Answer)) -> Result<(), Cancelled> {
        let Question {
            mut run,
            with_review,
            game,
            position,
        } = question;
        let level = run.level.id();
        // The old one goes first, since a table can be large.
        self.solver.take_if(|(solved, _)| *solved != level);
        let (_, solver) = match &mut self.solver {
            Some(solver) => solver,
            none => match odds::solve(&run.level, &game)? {
                Some(solver) => none.insert((level, solver)),
                None => return Ok(()),
            },
        };

        if !run.is_over() {
            run.seek(&mut self.world, run.cursor());
            self.world.clear_trackers();
            reply(Answer::Hint(
                run.position(),
                Hint::new(&**solver, &mut self.world, &position)?,
            ));
        }
        if with_review && self.reviewed != Some(run.last_position()) {
            reply(Answer::Review(
                run.last_position(),
                Review::new(&**solver, &run, &game)?,
            ));
            self.reviewed = Some(run.last_position());
        }
        Ok(())
    }
}

fn ask(
    mut odds_worker: ResMut<OddsWorker>,
    advice: Res<Advice>,
    run: Option<Res<Run>>,
    viewer: Option<Res<Viewer>>,
    autopilot: Res<Autopilot>,
    settings: Res<Settings>,
) {
    let place = run.as_ref().map(|run| run.position());
    if let Some((asked, _)) = odds_worker
        .asked
        .take_if(|(asked, _)| Some(&*asked) != place.as_ref())
    {
        std::mem::take(&mut odds_worker.position).cancel();
        if place.as_ref().is_none_or(|place| place.game != asked.game) {
            std::mem::take(&mut odds_worker.game).cancel();
        }
    }
    let Some(run) = run else {
        return;
    };
    let with_review = viewer.is_some() || run.is_over();
    let wanted =
        with_review || settings.show_odds || advice.is_wanted(&run) || autopilot.is_solver();
    let asking = Some((run.position(), with_review));
    if wanted && odds_worker.asked != asking {
        odds_worker.asked = asking;
        let question = Question {
            run: run.clone(),
            with_review,
            game: odds_worker.game.clone(),
            position: odds_worker.position.clone(),
        };
        odds_worker
            .questions
            .send(Job::Advise(Box::new(question)))
            .ok();
    }
}

fn ask_about_draft(
    mut odds_worker: ResMut<OddsWorker>,
    editor: Option<Res<Editor>>,
    screen: Res<State<Screen>>,
) {
    let editor = editor.filter(|_| *screen == Screen::Editor);
    let draft = editor
        .as_ref()
        .and_then(|editor| editor.id.zip(editor.edit_session.level().ok()));
    if let Some((_, progress)) = odds_worker
        .appraising
        .take_if(|(id, _)| Some(*id) != draft.map(|(id, _)| id))
    {
        progress.cancel();
    }
    if let Some((id, level)) = draft.filter(|_| odds_worker.appraising.is_none()) {
        let progress = Arc::<Progress>::default();
        odds_worker.appraising = Some((id, progress.clone()));
        odds_worker
            .questions
            .send(Job::Appraise(level.clone(), progress))
            .ok();
    }
}

fn listen(odds_worker: Res<OddsWorker>, mut advice: ResMut<Advice>) {
    for answer in odds_worker
        .answers
        .lock()
        .iter()
        .flat_map(|answers| answers.try_iter())
    {
        match answer {
            Answer::Hint(place, hint) => advice.hint = Some((place, hint)),
            Answer::LevelReport(level, report) => advice.report = Some((level, report)),
            Answer::Review(place, review) => advice.review = Some((place, review)),
        }
    }
}
