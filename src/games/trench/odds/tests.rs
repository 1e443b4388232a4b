use std::collections::HashMap;

use proptest::prelude::*;

use super::{FlightState, Pilot, TrenchModel};
use crate::{
    engine::{Effort, Level, Position, Seed, set_up},
    games::{
        BuiltIn,
        testing::{Scenario, classic, drawn, seeded},
    },
    odds::solve,
    platform::Progress,
};

/// Every outcome of every roll, straight from the written rules. It shares nothing with the solver.
struct TrenchBruteForce<'a> {
    level: &'a Level,
    known: HashMap<(Position, Vec<Position>), f64>,
}

impl TrenchBruteForce<'_> {
    fn arrive(&mut self, x_wing: Position, fighters: &[Position]) -> f64 {
        match self.level.map.get(x_wing) {
            None | Some('*') => 0.0,
            _ if fighters.contains(&x_wing) => 0.0,
            Some('v') => 1.0,
            _ if x_wing.col == self.level.map.size().cols => 0.0,
            _ => {
                let key = (x_wing, fighters.to_vec());
                let chance = self
                    .known
                    .get(&key)
                    .copied()
                    .unwrap_or_else(|| self.roll(x_wing, fighters, Vec::new()));
                *self.known.entry(key).or_insert(chance)
            }
        }
    }

    fn roll(&mut self, x_wing: Position, waiting: &[Position], landed: Vec<Position>) -> f64 {
        let map = &self.level.map;
        if let Some((&fighter, waiting)) = waiting.split_first() {
            let picks: Vec<_> = fighter
                .neighbours()
                .chain([fighter])
                .filter(|&pick| map.get(pick).is_some_and(|&glyph| glyph != 'v'))
                .collect();
            return picks
                .iter()
                .map(|&pick| self.roll(x_wing, waiting, [&landed[..], &[pick]].concat()))
                .sum::<f64>()
                / picks.len() as f64;
        }
        if landed.contains(&x_wing) {
            return 0.0;
        }
        let alone = |square: &Position| landed.iter().filter(|other| *other == square).count() == 1;
        let mut left: Vec<_> = landed
            .iter()
            .copied()
            .filter(|square| map[*square] != '*' && alone(square))
            .collect();
        left.sort();
        (-1..=1)
            .map(|climb| self.arrive(Position::new(x_wing.row + climb, x_wing.col + 1), &left))
            .fold(0.0, f64::max)
    }
}

fn tiny_level() -> impl Strategy<Value = Level> {
    (
        1..4usize,
        4..7usize,
        prop::collection::vec(0..100usize, 9),
        0..5usize,
    )
        .prop_map(|(rows, cols, places, fighters)| {
            let mut map = vec![vec!['.'; cols]; rows];
            for (index, place) in places[2..].iter().enumerate().take(fighters + 2) {
                map[place % rows][place / rows % cols] = if index < 2 { '*' } else { 'H' };
            }
            map[places[0] % rows][0] = 'X';
            map[places[1] % rows][cols - 1 - places[1] / 50] = 'v';
            drawn(
                "trench",
                &map.iter()
                    .flat_map(|row| row.iter().chain(&[' ']))
                    .collect::<String>(),
                "",
            )
        })
}

fn find(level: &Level, glyph: char) -> Vec<Position> {
    level.map.find(glyph).collect()
}

#[test]
fn the_classic_levels_match_the_reference() {
    for (name, reference) in [("trench", 0.982040), ("trench-three", 0.953893)] {
        let chance = solve(&classic(name), &Progress::default())
            .unwrap()
            .unwrap()
            .opening();
        assert!(
            (chance.win - reference).abs() < 2e-6 && chance.error() == 0.0,
            "{chance:?}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 80, ..seeded() })]

    #[test]
    fn the_table_matches_brute_force_at_the_opening_in_play_and_after_cheats(level in tiny_level(), seed: u64, row in 1..4, col in 1..4) {
        let progress = &Progress::default();
        let solver = solve(&level, progress).unwrap().unwrap();
        let mut brute = TrenchBruteForce { level: &level, known: HashMap::new() };
        assert!((solver.opening().win - brute.arrive(find(&level, 'X')[0], &find(&level, 'H'))).abs() < 1e-5);

        let mut game = Scenario::new(&level, seed);
        for word in ["", "f", &format!("@{row},{col}"), "c", "v"] {
            if game.play(word).result() == "playing" {
                let x_wing = game.find('X')[0];
                let fighters = game.find('H');
                for (step, chance) in solver.judge(&mut game.0.world, progress).unwrap().moves {
                    assert!((chance.win - brute.arrive(step.destination(x_wing), &fighters)).abs() < 1e-5 && chance.error() == 0.0);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20, ..seeded() })]

    #[test]
    fn the_estimate_s_range_holds_the_truth(level in tiny_level()) {
        let world = &mut bevy::prelude::World::new();
        let progress = &Progress::default();
        set_up(world, &level, Seed(0));
        let course = TrenchModel::read(world);
        let x_wing = find(&level, 'X')[0];
        let fighters = find(&level, 'H');
        let (fight, paths) = FlightState::read(world);
        let estimate = Pilot::new(&course, &fight, 0, Effort::Full, progress).unwrap().on(&course).chance(&fight, x_wing, &paths, progress).unwrap();
        let truth = TrenchBruteForce { level: &level, known: HashMap::new() }.arrive(x_wing, &fighters);
        assert!((estimate.low - 1e-9..=estimate.high + 1e-9).contains(&truth), "{truth} is outside {estimate:?}");
    }
}

#[test]
fn a_hint_overrules_the_pilot_when_his_trials_show_a_clearly_better_move() {
    let level = &BuiltIn::named("trench-3").unwrap().level;
    let progress = Progress::default();
    let mut game = Scenario::new(level, 1);
    let world = &mut game.play("r v f f f r r v v").0.world;
    let solver = solve(level, &progress).unwrap().unwrap();
    let evaluation = solver.judge(world, &progress).unwrap();
    let steered = evaluation.after(solver.best(world, &progress).unwrap());
    assert!(evaluation.chance().low > steered.unwrap().win);
}
