use proptest::prelude::*;

use crate::{
    engine::{Chance, Level, Position},
    games::testing::{Scenario, classic, drawn, seeded},
    odds::solve,
    platform::Progress,
};

/// Value iteration over Bilbo's square and every pattern of fire, straight from the written rules.
/// It shares nothing with the solver.
struct EreborBruteForce<'a> {
    level: &'a Level,
    open: Vec<Position>,
    fire: f64,
    climbs: [f64; 3],
}

impl EreborBruteForce<'_> {
    fn mask(&self, glyphs: &str) -> usize {
        self.open
            .iter()
            .enumerate()
            .filter(|(_, square)| glyphs.contains(self.level.map[**square]))
            .map(|(bit, _)| 1 << bit)
            .sum()
    }

    fn around(&self, mask: usize) -> usize {
        let near = |square: Position| {
            (0..self.open.len())
                .any(|bit| mask >> bit & 1 == 1 && self.open[bit].steps_to(square) <= 1)
        };
        self.open
            .iter()
            .enumerate()
            .filter(|(_, square)| near(**square))
            .map(|(bit, _)| 1 << bit)
            .sum()
    }

    /// The chance with Bilbo to move, for each of his squares and each pattern within `burnable`.
    fn iterate(
        &self,
        burnable: usize,
        arrive: impl Fn(usize, usize, &[Vec<f64>]) -> f64,
    ) -> Vec<Vec<f64>> {
        let squares = self.open.len();
        let exits = self.mask("BE");
        let reach: Vec<_> = (0..squares).map(|bit| self.around(1 << bit)).collect();
        let mut chances = vec![vec![0.0; 1 << squares]; squares];
        for _ in 0..60 {
            for fires in (0..=burnable).filter(|fires| fires & !burnable == 0) {
                let arrivals: Vec<_> = (0..squares)
                    .map(|to| match 1 << to {
                        bit if fires & bit != 0 => 0.0,
                        bit if exits & bit != 0 => 1.0,
                        _ => arrive(to, fires, &chances),
                    })
                    .collect();
                for from in (0..squares).filter(|from| fires >> from & 1 == 0) {
                    chances[from][fires] = (0..squares)
                        .filter(|to| reach[from] >> to & 1 == 1)
                        .map(|to| arrivals[to])
                        .fold(0.0, f64::max);
                }
            }
        }
        chances
    }

    fn chase(&self) -> Vec<Vec<f64>> {
        let tunnel = self.mask(":!");
        let deepest = self.mask("!");
        self.iterate(tunnel, |to, fires, chances| match fires {
            0 if 1 << to == deepest => chances[to][0],
            0 => chances[to][deepest],
            _ => {
                let climbed =
                    std::iter::successors(Some(fires), |&fires| Some(self.around(fires) & tunnel));
                climbed
                    .zip(self.climbs)
                    .map(|(fires, chance)| chance * chances[to][fires])
                    .sum()
            }
        })
    }

    fn opening(&self) -> f64 {
        let hall = self.mask(".C");
        let chase = self.chase();
        let breathe = |to: usize, fires: usize, chances: &[Vec<f64>]| -> f64 {
            let may = hall & !fires;
            let chance_of = |caught: usize| {
                self.fire.powi(caught.count_ones() as i32)
                    * (1.0 - self.fire).powi((may & !caught).count_ones() as i32)
            };
            let patterns = std::iter::successors(Some(may), |&caught| {
                (caught > 0).then(|| (caught - 1) & may)
            });
            patterns
                .map(|caught| chance_of(caught) * chances[to][caught])
                .sum()
        };
        let deepest = self.mask("!");
        let chances = self.iterate(hall, |to, fires, chances| {
            if 1 << to == deepest {
                chase[to][0]
            } else {
                breathe(to, fires, chances)
            }
        });
        breathe(self.mask("C").trailing_zeros() as usize, 0, &chances)
    }
}

/// Two rows of five, with few enough hall squares to try every pattern.
fn tiny_level() -> impl Strategy<Value = (Level, f64, [f64; 3])> {
    let chases = prop::sample::select(vec![[50, 25, 25], [0, 100, 0], [70, 0, 30], [20, 30, 50]]);
    let squares = prop::collection::vec(prop::sample::select(vec!['.', '.', ':', ':', '*']), 10);
    (squares, 2..8usize, 0..60u8, chases).prop_map(|(mut squares, deepest, fire, chase)| {
        (squares[0], squares[deepest], squares[9], squares[1]) = ('B', '!', 'C', ':');
        let rows: Vec<String> = (0..2)
            .map(|row| squares.iter().skip(row).step_by(2).collect())
            .collect();
        let level = drawn(
            "erebor",
            &rows.join(" "),
            &format!("fire_chance = {fire}\nchase = {chase:?}"),
        );
        (
            level,
            f64::from(fire) / 100.0,
            chase.map(|chance| f64::from(chance) / 100.0),
        )
    })
}

fn chance_after(level: &Level, words: &str) -> Chance {
    let mut game = Scenario::new(level, 1);
    let progress = &Progress::default();
    solve(level, progress)
        .unwrap()
        .unwrap()
        .judge(&mut game.play(words).0.world, progress)
        .unwrap()
        .chance()
}

#[test]
fn the_classic_level_matches_the_reference() {
    let opening = solve(&classic("erebor"), &Progress::default())
        .unwrap()
        .unwrap()
        .opening();
    assert!(
        (0.23150..0.23170).contains(&opening.win) && opening.error() < 0.0002,
        "{opening:?}"
    );
    let tunnel = chance_after(&classic("erebor"), "@22,15 @14,15");
    assert!(
        (tunnel.win - 0.538235).abs() < 1e-6 && tunnel.error() == 0.0,
        "{tunnel:?}"
    );
}

#[test]
fn a_trapped_bilbo_has_no_chance_and_neither_has_one_walled_off_from_the_chalice() {
    assert!(chance_after(&classic("erebor"), "@22,15 @14,15 2").is_hopeless());
    assert!(chance_after(&drawn("erebor", "B*C", ""), "").is_hopeless());
}

#[test]
fn a_tunnel_too_long_for_the_table_gets_the_chance_of_running_for_it() {
    // Both are long enough that the rest of the way adds no risk worth counting.
    let winding = |bends: usize| {
        let run = ":".repeat(128);
        let wall = "*".repeat(127);
        let gap = |bend: usize| {
            if bend.is_multiple_of(2) {
                format!("{wall}:")
            } else {
                format!(":{wall}")
            }
        };
        let bends: String = (0..bends)
            .map(|bend| format!("{run} {} ", gap(bend)))
            .collect();
        let map = format!("C{wall} !{wall} {bends} B{}", "E".repeat(127));
        drawn("erebor", &map, "chase = [70, 15, 15]")
    };
    let [exact, estimate] = [1, 40].map(|bends| chance_after(&winding(bends), "@1,1 @2,1"));
    assert!(exact.error() == 0.0 && estimate.high == 1.0);
    assert!(
        (exact.win - estimate.win).abs() < 1e-6,
        "{exact:?} and {estimate:?}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn the_chase_is_exact_and_the_hall_s_range_holds_the_truth((level, fire, climbs) in tiny_level()) {
        let open: Vec<_> = level.map.iter().filter(|&(_, &glyph)| glyph != '*').map(|(square, _)| square).collect();
        let brute = EreborBruteForce { level: &level, open, fire, climbs };
        let deepest = brute.mask("!").trailing_zeros() as usize;
        let Position { row, col } = brute.open[deepest];
        let chase = chance_after(&level, &format!("@2,5 @{row},{col}"));
        assert!((chase.win - brute.chase()[deepest][0]).abs() < 1e-7 && chase.error() == 0.0);

        let opening = solve(&level, &Progress::default()).unwrap().unwrap().opening();
        let truth = brute.opening();
        assert!((opening.low - 1e-7..=opening.high + 1e-7).contains(&truth), "{truth} is outside {opening:?}");
    }
}
