use std::{collections::BTreeSet, path::Path};

use proptest::prelude::*;

use super::{deal, named};
use crate::{
    campaign::{LevelSpec, NextLevel, deal::is_fair, load, read_code, share_code},
    engine::{Level, Seed},
    games::{
        BUILT_IN,
        testing::{Scenario, drawn, seeded},
    },
    odds::greedy_wins,
    platform::Progress,
};

/// Names are shared, and everyone must get the same daily run. So these must never change.
const PINNED: [(&str, &str); 8] = [
    ("erebor-easy-1", "26eaf4e5"),
    ("erebor-normal-2", "c3fe14e2"),
    ("erebor-hard-18446744073709551615", "5dbf8c22"),
    ("erebor-daily-2026-12-25", "c78160b1"),
    ("trench-easy-1", "8adf758d"),
    ("trench-normal-2", "d16574b0"),
    ("trench-hard-18446744073709551615", "54270311"),
    ("trench-daily-2026-12-25", "b2603250"),
];

#[test]
fn a_name_always_gives_the_same_level() {
    let ids = PINNED.map(|(name, _)| (name, named(name).unwrap().id().to_string()));
    assert_eq!(ids, PINNED.map(|(name, id)| (name, id.to_owned())));
}

#[test]
fn every_generated_level_is_new_and_its_seed_can_be_won_with_the_feat() {
    let mut ids = BTreeSet::new();
    for name in LevelSpec::short_names().filter(|name| !name.ends_with("daily")) {
        for seed in 10..13 {
            let level = named(&format!("{name}-{seed}")).unwrap();
            assert!(ids.insert(level.id()) && level.fair && level.warnings().is_empty());
            let mut game = Scenario::new(&level, seed);
            for step in level.winning_moves(Seed(seed), level.feat).unwrap() {
                game.0.play(step);
            }
            assert!(level.feat.unwrap().is_done(&mut game.0.world, || None));
            assert!(
                name.ends_with("easy")
                    || !greedy_wins(&level, Seed(seed), &Progress::default()).unwrap()
            );
        }
    }
}

#[test]
fn no_generated_trench_needs_a_fighter_to_blunder_into_a_hunter() {
    for seed in 1..=9 {
        let map = named(&format!("trench-hard-{seed}")).unwrap().map.to_text();
        let hunters_alone = drawn("trench", &map.replace('H', "."), "feat = 'wreck'");
        assert!(
            is_fair(&hunters_alone, Seed(0), &Progress::default()).unwrap(),
            "{seed}"
        );
    }
}

#[test]
fn a_daily_run_has_one_seed_and_no_sequel_while_endless_play_goes_on() {
    let daily = named("trench-daily-2031-02-03").unwrap();
    assert_eq!([deal(&daily), deal(&daily)], [Seed(20310203); 2]);
    assert!(NextLevel::of(&daily).is_none());
    let next = NextLevel::of(&named("trench-hard-5").unwrap())
        .unwrap()
        .level(&Progress::default())
        .unwrap()
        .unwrap();
    assert!(next.origin.unwrap().starts_with("trench-hard-"));
}

#[test]
fn a_name_that_is_nearly_right_gets_the_right_one() {
    let error = load(Path::new("erebor-dialy")).unwrap_err().to_string();
    assert!(error.contains("did you mean \"erebor-daily\""), "{error}");
    for name in [
        "erebor-daily-2026-02-30",
        "erebor-hard-",
        "erebor-hard-x",
        "moria-easy",
    ] {
        assert!(named(name).is_none(), "{name}");
    }
}

#[test]
fn a_level_that_only_claims_to_be_generated_is_shared_whole() {
    let level = drawn("trench", "X..v.", "origin = 'trench-easy-1'");
    let code = share_code(&level, Seed(7), &Progress::default()).unwrap();
    let (read, seed) = read_code(&code, None, |_| None, &Progress::default())
        .unwrap()
        .unwrap();
    assert_eq!((read.id(), seed), (level.id(), Seed(7)));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    #[test]
    fn a_share_code_reads_back_as_its_game(which in 0..BUILT_IN.len() + 2, seed: u64) {
        let own = drawn("erebor", "B.C", "");
        let level = match BUILT_IN.get(which) {
            Some(built_in) => built_in.level.clone(),
            None if which == BUILT_IN.len() => own.clone(),
            None => named(&format!("trench-easy-{seed}")).unwrap(),
        };
        let (read, read_seed) = read_code(&share_code(&level, Seed(seed), &Progress::default()).unwrap(), Some(&own), |_| None, &Progress::default()).unwrap().unwrap();
        assert_eq!((read.id(), read_seed), (level.id(), Seed(seed)));
    }

    #[test]
    fn no_code_panics_or_steers_a_terminal(typed in r"(trench|erebor|-|daily|easy|#|[0-9]{1,21}|-9999-12-31|\x1b|\PC){0,6}") {
        if let Err(error) = read_code(&typed, None, |_| None, &Progress::default()).unwrap() {
            assert!(!error.to_string().contains(char::is_control));
        }
    }
}

#[test]
fn a_level_goes_by_any_name_or_title_that_the_game_prints() {
    let generated = [
        "trench-hard-5",
        "erebor-daily-2026-03-01",
        "erebor-expedition-daily-2026-03-01",
        "erebor-expedition-daily-2026-03-01-v2",
    ]
    .map(|name| named(name).unwrap());
    for level in BUILT_IN
        .iter()
        .map(|built_in| &built_in.level)
        .chain(&generated)
    {
        assert_eq!(
            load(Path::new(&level.title)).unwrap().id(),
            level.id(),
            "{}",
            level.title
        );
    }
    for typed in ["EREBOR-3", " erebor 3 ", "Erebor_3"] {
        assert_eq!(
            load(Path::new(typed)).unwrap().id(),
            named("erebor-3").unwrap().id()
        );
    }
}

#[test]
fn a_fresh_level_opens_with_no_wreck_and_a_named_one_is_as_it_was() {
    let spec = LevelSpec::parse("trench-hard-920921").unwrap();
    let said = |level: &Level, seed: Seed| Scenario::new(level, seed.0).said();
    assert!(said(&named("trench-hard-920921").unwrap(), Seed(858_515)).contains("takes the bait"));
    for _ in 0..3 {
        let level = spec.fresh_level(&Progress::default()).unwrap();
        assert_eq!(said(&level, super::deal(&level)), "");
    }
}
