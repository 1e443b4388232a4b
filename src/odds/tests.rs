use std::{num::NonZero, sync::Arc};

use bevy::prelude::World;
use proptest::prelude::*;

use super::{percent::best_play, *};
use crate::{
    engine::{Chance, Effort, Move},
    games,
    games::testing::{Scenario, assert_chance, classic, drawn, moves, raw_moves, seeded},
    history::Run,
    platform::Progress,
};

const VAULT: &str = "**B** **:** **!** *...* **.** :...* **.** *.C.*";
/// Too many fighters for a table.
const SWARM: &str = "......H..H..H..... X......H...H....v. ......H..H...H....";

fn solver(level: &Level) -> Arc<dyn Solver> {
    solve(level, &Progress::default()).unwrap().unwrap()
}

fn wins(level: &Level, player: Bot, games: u64, cores: usize) -> usize {
    let progress = &Progress::default();
    let simulation = Simulation::new(level, player, progress).unwrap();
    simulation
        .totals(Seed(1), games, NonZero::new(cores).unwrap(), progress)
        .unwrap()
        .wins as usize
}

fn review(level: &Level, seed: u64, moves: &[Move]) -> Review {
    let world = &mut World::new();
    let (mut run, _) = Run::begin(world, level, Seed(seed));
    moves
        .iter()
        .for_each(|&played| drop(run.play(world, played)));
    Review::new(&*solver(level), &run, &Progress::default()).unwrap()
}

#[test]
fn the_danger_shown_is_how_often_the_real_rules_end_the_game() {
    let vault = drawn("erebor", VAULT, "fire_chance = 30");
    let crowd = drawn("trench", "*.H.. X.H.v .H...", "");
    for (level, lead) in [
        (&vault, "@7,3"),
        (&vault, "@8,3 @6,1 5 @6,2"),
        (&vault, "@8,3 @3,3 8"),
        (&vault, "@8,3 @3,3"),
        (&crowd, ""),
    ] {
        let mut game = Scenario::each_seed(level, 99)
            .find_map(|mut game| (game.play(lead).result() == "playing").then_some(game))
            .unwrap();
        let seed = *game.0.world.resource::<Seed>();
        for (played, danger) in dangers(&mut game.0.world) {
            let lost = (0..600).filter(|&future| {
                let mut game = Scenario::new(level, seed.0);
                game.play(lead).0.world.insert_resource(Seed(1000 + future));
                game.play(&played.word()).state().status == "lost"
            });
            assert_chance(lost.count(), 600, danger);
        }
    }
}

#[test]
fn the_same_visible_position_has_the_same_odds_and_hint_under_any_seed() {
    for (level, lead) in [
        (classic("erebor"), "@22,15 @9,15 5 @14,15 8 8"),
        (classic("erebor"), "@22,15 5"),
        (classic("trench"), "f f f f"),
        (drawn("trench", SWARM, ""), "f"),
    ] {
        let solver = solver(&level);
        let mut game = Scenario::new(&level, 12);
        let world = &mut game.play(lead).0.world;
        let hints = [12, 0, u64::MAX].map(|seed| {
            world.insert_resource(Seed(seed));
            Hint::new(&*solver, world, &Progress::default()).unwrap()
        });
        assert!(hints.iter().all(|hint| *hint == hints[0]));
    }
}

#[test]
fn the_best_player_wins_as_often_as_the_odds_say() {
    for (level, games) in [
        (classic("trench"), 2000),
        (classic("erebor"), 1000),
        (drawn("trench", SWARM, ""), 1500),
    ] {
        assert_chance(
            wins(&level, Bot::Best, games, 2),
            games as usize,
            solver(&level).opening().win,
        );
    }
    let vault = drawn("erebor", VAULT, "fire_chance = 25");
    let (Chance { low, high, .. }, won) = (
        solver(&vault).opening(),
        wins(&vault, Bot::Best, 3000, 2) as f64 / 3000.0,
    );
    assert!(
        (low - 0.02..high + 0.02).contains(&won),
        "{won} is outside {low} to {high}"
    );
}

#[test]
fn players_differ_in_skill_and_the_number_of_cores_changes_nothing() {
    let level = classic("trench");
    let [best, greedy, random] = [Bot::Best, Bot::Greedy, Bot::Random].map(|player| {
        let alone = wins(&level, player, 400, 1);
        assert_eq!(wins(&level, player, 400, 3), alone);
        alone
    });
    assert!(
        best > greedy && greedy > 300 && random < 60,
        "{best} {greedy} {random}"
    );
}

#[test]
fn a_game_that_cannot_end_is_given_up() {
    for player in [Bot::Best, Bot::Greedy, Bot::Random] {
        assert_eq!(wins(&drawn("erebor", "B.*C", ""), player, 3, 1), 0);
    }
}

#[test]
fn solving_can_be_called_off() {
    let progress = Progress::default();
    progress.cancel();
    assert!(
        ["erebor", "trench-three"]
            .iter()
            .all(|name| solve(&classic(name), &progress).is_err())
    );
}

#[test]
fn a_review_names_the_worst_move_and_tells_luck_from_skill() {
    let parse = |level: &Level, words: &str| Move::parse_all(words, level.game).unwrap();
    let erebor = classic("erebor");
    let trench = classic("trench");
    let unlucky = review(&erebor, 6, &parse(&erebor, &"2 ".repeat(21)));
    assert_eq!(
        (&*unlucky.summary(), unlucky.worst()),
        ("Flawless. The dice cost you this one.", None)
    );

    let careless = review(&trench, 12, &parse(&trench, "r r r"));
    assert!(
        careless
            .worst_in_words()
            .unwrap()
            .starts_with("Worst move: turn 3, where up cost")
    );
    assert!(careless.summary().contains("Mistakes cost you"));

    let cheated = review(&trench, 12, &parse(&trench, "@9,18 f"));
    assert_eq!(
        cheated
            .entries
            .iter()
            .map(|entry| entry.cheated.is_some())
            .collect::<Vec<_>>(),
        [false, true, false]
    );
    assert!(cheated.mistakes() == 0.0 && cheated.to_string().contains("not rated"));
}

#[test]
fn a_chance_is_never_rounded_to_sure_or_to_hopeless() {
    assert_eq!(
        [0.0, 1e-7, 0.2317, 0.99999, 1.0].map(percent),
        ["0%", "<0.1%", "23.2%", ">99.9%", "100%"]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    #[test]
    fn the_starting_chance_plus_luck_less_mistakes_is_the_result(seed: u64, erebor: bool, raw_moves in raw_moves()) {
        let level = if erebor { drawn("erebor", "B:!. ..C.", "fire_chance = 20") } else { drawn("trench", "....H... X..H..v. ........", "") };
        let review = review(&level, seed, &moves(&level, &raw_moves));
        let sum = review.start.win + review.luck() - review.mistakes() + review.cheats().unwrap_or(0.0);
        assert!((sum - review.result().win).abs() < 1e-9 && review.entries.iter().all(|entry| entry.mistake >= 0.0));
    }
}

#[test]
fn the_quick_solver_gives_the_full_one_s_odds_on_every_built_in_level() {
    for level in games::BUILT_IN
        .iter()
        .map(|built_in| &built_in.level)
        .filter(|level| level.game.odds().is_some())
    {
        let quick = super::solve_with(level, Effort::Quick, &Progress::default())
            .unwrap()
            .unwrap();
        assert_eq!(quick.opening(), solver(level).opening(), "{}", level.title);
    }
}

#[test]
fn the_quick_solver_estimates_where_a_table_would_be_large() {
    let mut rows = vec![".".repeat(20); 15];
    rows[6] = ".........H..........".into();
    rows[7] = "X................Hv.".into();
    rows[8] = "..................H.".into();
    let quick = super::solve_with(
        &drawn("trench", &rows.join("\n"), ""),
        Effort::Quick,
        &Progress::default(),
    );
    let chance = quick.unwrap().unwrap().opening();
    assert!(chance.is_known() && chance.error() > 0.0, "{chance:?}");
}

#[test]
fn a_chance_that_trials_never_reached_is_not_worded_as_none() {
    let untried = Chance::tried(0.0, 6, 1.0);
    assert_eq!(
        (best_play(untried), short(untried)),
        ("Best play's chance is not known".into(), "?".into())
    );
    let unlikely = Chance::tried(0.0, 2_000, 0.75);
    assert_eq!(
        (best_play(unlikely), short(unlikely)),
        ("Best play wins at most 75.0%".into(), "≤75.0%".into())
    );
}

#[test]
fn best_play_does_not_wait_for_ever_for_embers_that_never_come() {
    let level = drawn(
        "erebor",
        "**EBE**\n***:***\n***:***\n***!***\n.......\n.*.C.*.",
        "fire_chance = 99\nforesight = 1",
    );
    let progress = Progress::default();
    Simulation::new(&level, Bot::Best, &progress)
        .unwrap()
        .totals(Seed(1), 2, std::num::NonZero::<usize>::MIN, &progress)
        .unwrap();
    let turns = progress.spent() / (300 + 42);
    assert!(turns < 30_000, "{turns}");
}
