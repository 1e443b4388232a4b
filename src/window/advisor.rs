//! Runs the solver on a thread of its own, and drops work on a position that the game has left.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use bevy::prelude::*;

use super::{
    FrameStep, Screen, editor::Editor, input::Autopilot, settings::Settings, viewer::Viewer,
};
use crate::{
    engine::{Cancelled, Chance, Level, LevelId, Progress, Solver},
    history::{Place, Run},
    odds::{self, Appraisal, Hint, Review},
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
    hint: Option<(Place, Hint)>,
    review: Option<(Place, Review)>,
    appraisal: Option<(LevelId, Appraisal)>,
    /// Where the player asked for a hint.
    pub wanted_at: Option<Place>,
}

impl Advice {
    pub fn hint(&self, run: &Run) -> Option<&Hint> {
        self.hint
            .as_ref()
            .filter(|(place, _)| *place == run.place())
            .map(|(_, hint)| hint)
    }

    pub fn is_wanted(&self, run: &Run) -> bool {
        self.wanted_at == Some(run.place())
    }

    /// The last chance worked out in this game, to show until the next one comes.
    pub fn last_chance(&self, run: &Run) -> Option<Chance> {
        self.hint
            .as_ref()
            .filter(|(place, _)| place.game == run.id)
            .map(|(_, hint)| hint.chance)
    }

    pub fn appraisal(&self, level: LevelId) -> Option<&Appraisal> {
        self.appraisal
            .as_ref()
            .filter(|&&(about, _)| about == level)
            .map(|(_, appraisal)| appraisal)
    }

    pub fn review(&self, run: &Run) -> Option<&Review> {
        self.review
            .as_ref()
            .filter(|(place, _)| *place == run.last_place())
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
    Hint(Place, Hint),
    Review(Place, Review),
    Appraisal(LevelId, Appraisal),
}

#[derive(Resource)]
pub struct Advisor {
    questions: Sender<Job>,
    answers: Mutex<Receiver<Answer>>,
    asked: Option<(Place, bool)>,
    game: Arc<Progress>,
    position: Arc<Progress>,
    /// The editor's level, while it is being appraised.
    appraising: Option<(LevelId, Arc<Progress>)>,
}

impl Advisor {
    /// `wake` must bring about a frame, to read an answer.
    pub fn hire(wake: impl Fn() + Send + 'static) -> Self {
        let (questions, queue) = mpsc::channel::<Job>();
        let (answerer, answers) = mpsc::channel();
        thread::spawn(move || {
            let mut desk = Desk::default();
            while let Ok(first) = queue.recv() {
                let reply = |answer| {
                    answerer.send(answer).ok();
                    wake();
                };
                // A question that is called off needs no answer.
                match queue.try_iter().last().unwrap_or(first) {
                    Job::Advise(question) => desk.answer(*question, reply).ok(),
                    Job::Appraise(level, progress) => {
                        let id = level.id();
                        // A table can be large, so the last one goes first.
                        desk.solver = None;
                        odds::appraise(&level, &progress, |so_far| {
                            reply(Answer::Appraisal(id, so_far))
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
struct Desk {
    world: World,
    solver: Option<(LevelId, Box<dyn Solver>)>,
    reviewed: Option<Place>,
}

impl Desk {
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
            none => none.insert((level, odds::solve(&run.level, &game)?)),
        };

        if !run.is_over() {
            run.seek(&mut self.world, run.cursor());
            self.world.clear_trackers();
            reply(Answer::Hint(
                run.place(),
                Hint::new(&**solver, &mut self.world, &position)?,
            ));
        }
        if with_review && self.reviewed != Some(run.last_place()) {
            reply(Answer::Review(
                run.last_place(),
                Review::new(&**solver, &run, &game)?,
            ));
            self.reviewed = Some(run.last_place());
        }
        Ok(())
    }
}

fn ask(
    mut advisor: ResMut<Advisor>,
    advice: Res<Advice>,
    run: Option<Res<Run>>,
    viewer: Option<Res<Viewer>>,
    autopilot: Res<Autopilot>,
    settings: Res<Settings>,
) {
    let place = run.as_ref().map(|run| run.place());
    if let Some((asked, _)) = advisor
        .asked
        .take_if(|(asked, _)| Some(&*asked) != place.as_ref())
    {
        std::mem::take(&mut advisor.position).cancel();
        if place.as_ref().is_none_or(|place| place.game != asked.game) {
            std::mem::take(&mut advisor.game).cancel();
        }
    }
    let Some(run) = run else {
        return;
    };
    let with_review = viewer.is_some() || run.is_over();
    let wanted =
        with_review || settings.show_odds || advice.is_wanted(&run) || autopilot.is_solver();
    let asking = Some((run.place(), with_review));
    if wanted && advisor.asked != asking {
        advisor.asked = asking;
        let question = Question {
            run: run.clone(),
            with_review,
            game: advisor.game.clone(),
            position: advisor.position.clone(),
        };
        advisor.questions.send(Job::Advise(Box::new(question))).ok();
    }
}

fn ask_about_draft(
    mut advisor: ResMut<Advisor>,
    editor: Option<Res<Editor>>,
    screen: Res<State<Screen>>,
) {
    let editor = editor.filter(|_| *screen == Screen::Editor);
    let draft = editor
        .as_ref()
        .and_then(|editor| editor.id.zip(editor.bench.level().ok()));
    if let Some((_, progress)) = advisor
        .appraising
        .take_if(|(id, _)| Some(*id) != draft.map(|(id, _)| id))
    {
        progress.cancel();
    }
    if let Some((id, level)) = draft.filter(|_| advisor.appraising.is_none()) {
        let progress = Arc::<Progress>::default();
        advisor.appraising = Some((id, progress.clone()));
        advisor
            .questions
            .send(Job::Appraise(level.clone(), progress))
            .ok();
    }
}

fn listen(advisor: Res<Advisor>, mut advice: ResMut<Advice>) {
    for answer in advisor
        .answers
        .lock()
        .iter()
        .flat_map(|answers| answers.try_iter())
    {
        match answer {
            Answer::Hint(place, hint) => advice.hint = Some((place, hint)),
            Answer::Appraisal(level, appraisal) => advice.appraisal = Some((level, appraisal)),
            Answer::Review(place, review) => advice.review = Some((place, review)),
        }
    }
}
