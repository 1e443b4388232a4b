use bevy::prelude::World;

use super::deal;
use crate::{
    campaign::{NextLevel, levels},
    engine::{Level, Move, Seed},
    games::{self, BuiltIn, testing::drawn},
    history::{Run, Stars, Store},
    platform::Progress,
};

/// A line for each campaign level: its name, its id, a seed, and moves that earn all three stars.
/// Players' stars go with the id, so a released level must keep it.
const RECORDED: &str = include_str!("three-stars.txt");

fn played(level: &Level, seed: u64, words: &str) -> (Run, Stars) {
    let world = &mut World::new();
    let (mut run, _) = Run::begin(world, level, Seed(seed));
    for word in words.split(' ') {
        match word {
            "undo" => assert!(run.undo(world)),
            _ => drop(
                run.play(world, Move::parse(word, level.game).unwrap())
                    .unwrap(),
            ),
        }
    }
    let stars = Stars::earned(&run, world, || run.level.par_now(run.seed));
    (run, stars)
}

#[test]
fn every_star_of_every_level_has_a_recorded_game() {
    let mut lines = RECORDED.lines();
    for built_in in games::all().into_iter().flat_map(levels) {
        let fields: Vec<_> = lines.next().unwrap().splitn(4, ' ').collect();
        assert_eq!(fields[..2], [built_in.name, &built_in.id.to_string()]);
        let (_, stars) = played(&built_in.level, fields[2].parse().unwrap(), fields[3]);
        assert_eq!(stars.count(), 3, "{}", built_in.name);
    }
}

#[test]
fn each_campaign_has_ten_told_levels_that_lead_on_to_each_other() {
    for game in games::all()
        .into_iter()
        .filter(|game| game.generator().is_some())
    {
        let campaign: Vec<_> = levels(game).collect();
        assert!(campaign.len() >= 10);
        for (index, BuiltIn { level, .. }) in campaign.iter().enumerate() {
            assert!(level.fair && level.story.is_some() && level.feat.is_some());
            let next = NextLevel::of(level)
                .unwrap()
                .level(&Progress::default())
                .unwrap()
                .map(|next| next.id());
            assert_eq!(next, campaign.get(index + 1).map(|next| next.id));
        }
    }
}

#[test]
fn a_fair_level_deals_only_seeds_that_can_be_won() {
    let level = drawn("trench", "X...HH.v. ....HH...", "fair = true");
    assert!(
        (0..40).any(|seed| level.par_now(Seed(seed)).is_none()),
        "the check can fail"
    );
    assert!((0..40).all(|_| level.par_now(deal(&level)).is_some()));
}

#[test]
fn stars_are_for_a_win_a_win_without_help_and_the_feat_and_add_up_over_games() {
    let level = drawn("erebor", "BC$", "fire_chance = 0\nfeat = 'gems'");
    let home = tempfile::tempdir().unwrap();
    let mut store = Store::new(Some(home.path()));
    for (words, earned, so_far) in [
        ("6 6", [false, false, false], 0),
        ("@1,3 4 4", [true, false, false], 1),
        ("6 undo 6 6 4 4", [true, false, true], 2),
        ("6 4", [true, true, false], 3),
    ] {
        let (run, stars) = played(&level, so_far as u64, words);
        assert_eq!(stars, Stars(earned));
        assert!(store.autosave(&run).failure.is_none());
        assert_eq!(
            Store::new(Some(home.path()))
                .library()
                .stars(level.id())
                .count(),
            so_far
        );
    }
}
