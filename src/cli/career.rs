//! Grades, results and challenges in the terminal.

use std::io::{self, Write};

use super::{
    CommandError,
    odds::{MissingPart, cores},
    progress::with_progress_bar,
};
use crate::{
    campaign::{Challenge, SITE, share_code},
    career::{
        Career, CareerFiles, Comparison, Contestant, GradedRun, Grader, Parting, Trace,
        find_starters, grade_trials, result_to_paste,
    },
    engine::{Level, Move, Seed},
    history::{Run, Store},
    platform::Progress,
};

fn career_in(store: &Store) -> Career {
    store
        .home()
        .map(|home| CareerFiles::list(home).read())
        .unwrap_or_default()
}

pub fn receive(challenge: &Challenge, store: &mut Store) {
    if let Some(record) = career_in(store).add_challenge(challenge) {
        store.keep_record(record);
    }
}

pub fn share(mut run: Run, name: &str, out: &mut impl Write) -> Result<(), CommandError> {
    run.forget_undone();
    let game = Progress::unwatched(|progress| share_code(&run.level, run.seed, progress));
    let code = Challenge::write(&run, &game, name).map_err(CommandError::NoChallenge)?;
    Ok(writeln!(out, "{code}")?)
}

fn graded(level: &Level, seed: Seed, moves: &[Move]) -> Option<GradedRun> {
    level.game.expedition()?;
    Some(with_progress_bar("Grading", |progress| {
        Grader::default().grade(level, seed, moves, progress)
    }))
}

/// Prints what there is to say of a finished game: its review, its result to paste, and how it compares with a friend's.
pub fn sum_up(run: &Run, store: &mut Store, out: &mut impl Write) -> io::Result<()> {
    let mut career = career_in(store);
    let moves = Vec::from_iter(run.moves());
    let own = graded(&run.level, run.seed, &moves);
    if let Some(own) = &own {
        if let Some(record) = career.add_grade(run, own.stored.clone()) {
            store.keep_record(record);
        }
        writeln!(out, "{}", own.review.sentences().join("\n"))?;
        writeln!(out, "\n{}\n", result_to_paste(run, own, "", SITE))?;
    }
    let received = career.challenge_on(run.level.id(), run.seed);
    let read = received
        .map(|received| Progress::unwatched(|progress| Challenge::read(&received.code, progress)));
    let Some(Ok(challenge)) = read else {
        return Ok(());
    };
    let theirs = graded(&challenge.level, challenge.seed, &challenge.moves);
    let parting = Parting::of(&run.level, run.seed, &moves, &challenge.moves);
    let comparison = Comparison {
        own: Contestant {
            name: "You",
            trace: &Trace::of(&run.level, run.seed, &moves),
            grade: own.as_ref().map(|own| &own.stored),
            aids: &run.aids,
        },
        theirs: Contestant {
            name: challenge.sender(),
            trace: &Trace::of(&challenge.level, challenge.seed, &challenge.moves),
            grade: theirs.as_ref().map(|theirs| &theirs.stored),
            aids: &challenge.aids,
        },
        parting: parting.as_ref(),
    };
    writeln!(out, "{}", comparison.headline())?;
    for [heading, own, theirs] in comparison.rows() {
        writeln!(out, "{heading:<8}{own:<24}{theirs}")?;
    }
    writeln!(out, "{}", comparison.parting_in_words())
}

fn require_expedition(level: &Level) -> Result<(), MissingPart> {
    level
        .game
        .expedition()
        .map(drop)
        .ok_or(MissingPart::of(level, "grades or puzzles"))
}

fn print_lines<T: serde::Serialize>(items: Vec<T>, out: &mut impl Write) -> io::Result<()> {
    items
        .iter()
        .try_for_each(|item| writeln!(out, "{}", serde_json::to_string(item)?))
}

pub fn puzzles(level: &Level, of_each: usize, out: &mut impl Write) -> Result<(), CommandError> {
    require_expedition(level)?;
    let found = with_progress_bar("Searching", |progress| {
        find_starters(level, of_each, progress)
    });
    Ok(print_lines(found, out)?)
}

pub fn grades(
    level: &Level,
    slips: u32,
    games: u64,
    out: &mut impl Write,
) -> Result<(), CommandError> {
    require_expedition(level)?;
    let trials = with_progress_bar("Playing", |progress| {
        grade_trials(level, slips, games, cores(), progress)
    });
    Ok(print_lines(trials, out)?)
}
