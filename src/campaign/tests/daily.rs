use bevy::prelude::World;
use jiff::{
    ToSpan,
    civil::{Date, date},
};

use super::{deal, named};
use crate::{
    campaign::Daily,
    engine::{Move, Seed},
    games,
    history::{Aid, Identity, Library, Run, Store},
};

const DAY: Date = date(2026, 3, 1);

#[derive(Clone, Copy)]
enum Try {
    Won,
    WonWithHint,
    Lost,
    LostThenUndoneAndWon,
    Unfinished,
    WonWithAnotherSeed,
    WonADayLate,
    WonADayEarly,
    WonAfterATrial,
}

/// Each try is at the run of this many days before `DAY`, and is begun after the one before.
fn library(tries: &[(i32, Try)]) -> Library {
    let home = tempfile::tempdir().unwrap();
    let mut store = Store::new(Some(home.path()));
    let world = &mut World::new();
    for (hour, &(days_ago, how)) in (0..).zip(tries) {
        let day = DAY - days_ago.days();
        let level = named(&format!("trench-daily-{day}")).unwrap();
        let seed = Seed(deal(&level).0 + u64::from(matches!(how, Try::WonWithAnotherSeed)));
        let (mut run, _) = Run::begin(world, &level, seed);
        let began = day
            + (i32::from(matches!(how, Try::WonADayLate))
                - i32::from(matches!(how, Try::WonADayEarly)))
            .days();
        if matches!(how, Try::WonAfterATrial) {
            store.note_trial(&level, Seed(1));
        }
        run.identity = Identity::new(format!("{began}T{hour:02}:00:00Z").parse().unwrap(), 0);
        run.aids
            .extend(matches!(how, Try::WonWithHint).then_some(Aid::Hint));

        if matches!(how, Try::Lost | Try::LostThenUndoneAndWon) {
            while !run.is_over() {
                run.play(world, Move::parse("r", level.game).unwrap())
                    .unwrap();
            }
            assert!(store.autosave(&run).failure.is_none());
            while matches!(how, Try::LostThenUndoneAndWon) && run.undo(world) {}
        }
        let steps = level.winning_moves(seed, level.feat).unwrap();
        for &step in &steps[..if matches!(how, Try::Unfinished) {
            1
        } else {
            steps.len()
        }] {
            run.play(world, step).unwrap();
        }
        assert!(store.autosave(&run).failure.is_none());
    }
    store.library()
}

fn trench(library: &Library) -> Daily<'_> {
    Daily::on(DAY, games::all()[1], library)
}

#[test]
fn the_streak_counts_days_running_whose_first_try_was_won_without_help() {
    use Try::*;
    for (tries, streak) in [
        (&[][..], 0),
        (&[(2, Won), (1, Won), (0, Won), (0, Lost)], 3),
        (&[(2, Won), (1, Won)], 2),
        (&[(1, Won), (0, WonADayEarly), (0, Won)], 0),
        (&[(1, Won), (0, WonAfterATrial)], 0),
        (&[(1, Won), (0, Unfinished), (0, Won)], 1),
        (&[(2, Won), (0, Won)], 1),
        (&[(1, Won), (0, Lost), (0, Won)], 0),
        (&[(1, Won), (0, LostThenUndoneAndWon)], 0),
        (&[(1, WonWithHint), (0, Won)], 1),
        (&[(1, Unfinished), (0, Won)], 1),
        (&[(1, WonADayLate), (0, WonWithAnotherSeed)], 0),
    ] {
        let library = library(tries);
        assert_eq!(trench(&library).streak, streak);
        assert_eq!(Daily::on(DAY, games::all()[0], &library).streak, 0);
    }
}

#[test]
fn the_line_to_share_is_about_the_first_try() {
    let line = |tries| {
        let library = library(tries);
        trench(&library).line(Some(crate::engine::Turn(22)))
    };
    assert_eq!(line(&[(0, Try::Unfinished)]), None);
    assert_eq!(
        line(&[(1, Try::Won), (0, Try::Won), (0, Try::Lost)]).unwrap(),
        "Long Odds, The Trench: daily run, 2026-03-01: won in 22 (par 22), 3 of 3 stars, streak 2"
    );
    assert!(
        line(&[(0, Try::WonWithHint)])
            .unwrap()
            .ends_with("with hint, 2 of 3 stars, streak 0")
    );
    assert!(
        line(&[(0, Try::Lost), (0, Try::Won)])
            .unwrap()
            .contains("lost on turn")
    );
}
