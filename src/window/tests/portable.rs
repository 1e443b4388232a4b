//! A job that goes to another copy of the program as bytes must give the answer that it gives here.

use bevy::prelude::*;

use super::career::{PAST_THE_TARGET, short_stretch};
use crate::{
    campaign::{self, Challenge, LevelSource, LevelSpec},
    engine::{Level, Move, Seed, Stage, standing},
    games::BUILT_IN,
    history::Run,
    odds::LevelReport,
    platform::{JobRunner, PortableJob, Progress},
    window::{
        art::{Alpha, Paint, Painting, Picture},
        computations::*,
        job_list::job_runner,
    },
};

/// Gives the answer from here, and the one from there.
fn both<J: PortableJob>(job: J) -> [J::Answer; 2] {
    let (name, bytes) = JobRunner::pack(&job).unwrap();
    let there = JobRunner::unpack::<J>(&job_runner().run(name, &bytes).unwrap()).unwrap();
    [
        Progress::unwatched(|progress| job.run(&mut default(), progress)),
        there,
    ]
}

fn level(name: &str) -> Level {
    campaign::load(name.as_ref()).unwrap()
}

#[test]
fn hints_reviews_and_doors_are_the_same() {
    for name in [
        "erebor",
        "trench-5",
        "erebor-expedition",
        "trench-expedition-2",
        "trench-expedition-v1",
    ] {
        let world = &mut World::new();
        let (mut run, _) = Run::begin(world, &level(name), Seed(12));
        let is_expedition = name.contains("expedition");
        while !run.is_over()
            && if is_expedition {
                standing(world).is_some_and(|standing| standing.stage == Stage::InRoom)
            } else {
                run.cursor() < 3
            }
        {
            let [here, there] = both(FindHint(MovesPlayed::so_far(&run)));
            assert_eq!((&here, here.advice()), (&there, there.advice()));
            run.play(world, there.best.played).unwrap();
        }
        let [here, there] = both(ReviewRun(MovesPlayed::in_all(&run)));
        assert_eq!(here.to_string(), there.to_string());
        if is_expedition {
            let [here, there] = both(WeighDoors(MovesPlayed::so_far(&run)));
            assert!(here == there);
            assert!(!here.is_empty());
        }
    }
}

#[test]
fn levels_codes_and_searches_are_the_same() {
    for built_in in BUILT_IN.iter() {
        let level = Level::clone(&built_in.level);
        let job = Deal {
            source: LevelSource::Ready(level),
            seed: Some(Seed(u64::MAX)),
        };
        let [here, there] = both(job).map(|dealt| format!("{dealt:?}"));
        assert_eq!(here, there);
    }
    let daily = LevelSpec::parse("trench-daily-2026-03-01").unwrap();
    let level = Progress::unwatched(|progress| daily.level(progress));
    let [par, there] = both(FindDailyPar(daily));
    assert_eq!(par, there);
    let [here, there] = both(FindShortestWin(level.clone(), daily.seed()));
    assert!(here == there);
    assert!(here.turns() == par);
    let [code, there] = both(WriteCode(level.clone(), Seed(7)));
    assert_eq!(code, there);
    let [here, there] = both(ReadCode {
        typed: code,
        known: None,
    })
    .map(|read| format!("{:?}", read.unwrap()));
    assert_eq!(here, there);
    let [here, there] = both(ExtendReport(
        level.clone(),
        Some(LevelReport::begin(&level)),
    ));
    assert!(here.best == there.best);
    assert!(here.best.is_some());
}

#[test]
fn grades_challenges_and_puzzles_are_the_same() {
    let level = short_stretch();
    let moves = Move::parse_all(PAST_THE_TARGET, level.game).unwrap();
    let run = Run::of_moves(&level, Seed(1), &moves).unwrap();
    let played = || MovesPlayed::so_far(&run);
    both(FollowRun(played()));
    let [here, there] = both(GradeRun(played()));
    assert_eq!((&here.stored, &here.trace), (&there.stored, &there.trace));
    assert_eq!(both(GradeOtherRun(played()))[1], here.stored);
    let [traced, there] = both(TraceBoth(played(), moves[..2].to_vec()));
    assert_eq!(traced, there);
    let code = Challenge::write(&run, &here.game, "Ana").unwrap();
    assert_eq!(
        both(ReadChallenge(code)).map(|read| read.unwrap().moves)[1],
        moves
    );
    let [_, position] = both(FindPuzzlePosition(here.stored.puzzles[0].clone()));
    assert!(moves.starts_with(&position.unwrap().2));
}

#[test]
fn pictures_are_the_same() {
    let poster = Picture::of(level("trench").game, "title");
    let paintings = [Alpha::Straight, Alpha::Premultiplied]
        .map(|alpha| Painting::new(&poster, UVec2::new(16, 10), alpha));
    let [here, there] = both(Paint(paintings.into()));
    assert_eq!(here, there);
    assert_eq!(there[1].len(), 16 * 10 * 4);
}
