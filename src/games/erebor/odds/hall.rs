//! The chance of getting out while Smaug breathes on the hall, for a player with no foresight.
//!
//! Every turn in the hall has the same risk, wherever Bilbo stands. Fires on other squares matter
//! only because they block his way and cost him turns. The exact chance depends on every fire, so
//! we bound it instead. The upper bound assumes that his way is never blocked. The lower bound
//! assumes that it is blocked as often as possible.

use super::values::{BestOpenSquare, HallModel, HallState, HallValues};
use crate::{
    engine::{Chance, Position},
    games::erebor::{paths::within_a_step, smaug::can_catch},
};

/// Bilbo's chance of winning from each square of the hall, with lower and upper bounds, for a
/// player with no foresight.
pub struct HallOdds {
    fire: f64,
    /// The chance of winning from each square, under three assumptions: squares are blocked as
    /// often as possible, as often as usual, and never.
    values: [HallValues; 3],
}

impl HallOdds {
    pub fn new(model: &HallModel, fire: f64) -> Self {
        // A square can't burn twice running, so in the long run it burns a little less often.
        let usual = fire / (1.0 + fire);
        let tunnel = model.tunnel;
        let solve = |(barred, tunnel)| {
            HallValues::solve(model, barred, tunnel, |square, choice| {
                let survives = 1.0 - model.terrain[square].risk(fire);
                // If every way forward is blocked, Bilbo waits and faces the same choice next turn.
                survives * choice.chance / (1.0 - survives * choice.all_barred)
            })
        };
        Self {
            fire,
            values: [(fire, tunnel.low), (usual, tunnel.win), (0.0, tunnel.high)].map(solve),
        }
    }

    /// The chance of winning after arriving in `state`. `fires` lists the burning squares, and must
    /// be sorted.
    pub fn arriving(&self, model: &HallModel, state: HallState, fires: &[Position]) -> Chance {
        let terrain = &model.terrain;
        let square = state.square;
        let burning = |square| fires.binary_search(&square).is_ok();
        if burning(square) {
            return Chance::NONE;
        }
        let [low, win, high] = self.values.each_ref().map(|values| {
            if model.is_out_of_hall(state) {
                return values[state].chance;
            }
            // For the next turn we know more: a square that is burning now is sure to be clear.
            let worth = |next| values[model.step(state, next)].chance;
            let mut onward: Vec<_> = within_a_step(terrain, square).collect();
            onward.sort_by(|&a, &b| worth(b).total_cmp(&worth(a)));
            let mut choice = BestOpenSquare::NONE_YET;
            for next in onward {
                let may_catch = next != square && can_catch(terrain[next], burning(next));
                choice.fall_back_on(worth(next), if may_catch { self.fire } else { 0.0 });
            }
            (1.0 - terrain[square].risk(self.fire)) * choice.chance
        });
        Chance { win, low, high }
    }

    pub fn steps_left(&self, state: HallState) -> u32 {
        self.values[1][state].steps
    }
}
