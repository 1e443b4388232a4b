//! The chance of getting out while Smaug breathes on the hall.
//!
//! Each turn in the hall risks the same, wherever Bilbo stands. All that the other fires can do is
//! bar his way and cost him turns. So the exact chance, which depends on every fire, lies between
//! that of a hall where they never do, and one where they do as often as they possibly can.

use super::{
    Ground,
    settle::{Worth, settle},
    within_a_step,
};
use crate::engine::{Chance, Grid, Position};

pub struct HallOdds {
    fire: f64,
    /// The chance on arriving at each square, with ways barred most often, as usual, and never.
    worths: [Grid<Worth>; 3],
}

impl HallOdds {
    /// `tunnel` is the chance on reaching the deepest square.
    pub fn new(ground: &Grid<Ground>, fire: f64, tunnel: Chance) -> Self {
        // A square can't burn twice running, so in the long run it burns a little less often.
        let usual = fire / (1.0 + fire);
        let models = [(fire, tunnel.low), (usual, tunnel.win), (0.0, tunnel.high)];
        Self {
            fire,
            worths: models.map(|(barred, tunnel)| solve(ground, fire, barred, tunnel)),
        }
    }

    /// The chance on arriving at `square`, given the fires that the player sees, in order.
    pub fn arriving(&self, ground: &Grid<Ground>, square: Position, fires: &[Position]) -> Chance {
        let burning = |square| fires.binary_search(&square).is_ok();
        if burning(square) {
            return Chance::NONE;
        }
        let [low, win, high] = self.worths.each_ref().map(|worths| {
            if matches!(ground[square], Ground::Exit | Ground::DEEPEST) {
                return worths[square].chance;
            }
            // Next turn's fire is known exactly: what burns now will be out.
            let mut onward: Vec<_> = within_a_step(ground, square).collect();
            onward.sort_by(|&a, &b| worths[b].chance.total_cmp(&worths[a].chance));
            let mut choice = Choice::NONE_YET;
            for next in onward {
                let may_catch = ground[next] == Ground::Hall && next != square && !burning(next);
                choice.fall_back_on(worths[next].chance, if may_catch { self.fire } else { 0.0 });
            }
            survival(ground[square], self.fire) * choice.chance
        });
        Chance { win, low, high }
    }

    pub fn steps_left(&self, square: Position) -> u32 {
        self.worths[1][square].steps
    }
}

/// Taking the best square that isn't barred, with squares offered best first.
#[derive(Clone, Copy)]
struct Choice {
    chance: f64,
    all_barred: f64,
}

impl Choice {
    const NONE_YET: Self = Self {
        chance: 0.0,
        all_barred: 1.0,
    };

    fn fall_back_on(&mut self, chance: f64, barred: f64) {
        self.chance += self.all_barred * (1.0 - barred) * chance;
        self.all_barred *= barred;
    }
}

fn survival(ground: Ground, fire: f64) -> f64 {
    if ground == Ground::Hall {
        1.0 - fire
    } else {
        1.0
    }
}

fn solve(ground: &Grid<Ground>, fire: f64, barred: f64, tunnel: f64) -> Grid<Worth> {
    let known = Grid::from_fn(ground.size(), |square| match ground[square] {
        Ground::Exit => 1.0,
        Ground::DEEPEST => tunnel,
        _ => 0.0,
    });
    let mut choices = Grid::from_fn(ground.size(), |_| Choice::NONE_YET);
    settle(known, |square, next, chance| {
        if matches!(
            ground[square],
            Ground::Wall | Ground::Exit | Ground::DEEPEST
        ) {
            return 0.0;
        }
        let (choice, survives) = (&mut choices[square], survival(ground[square], fire));
        choice.fall_back_on(
            chance,
            if ground[next] == Ground::Hall {
                barred
            } else {
                0.0
            },
        );
        // With every way barred he waits, and is back where he was.
        survives * choice.chance / (1.0 - survives * choice.all_barred)
    })
}
