//! The chance of getting out while Smaug breathes on the hall, for a player with no foresight.
//!
//! Each turn in the hall risks the same, wherever Bilbo stands. All that the other fires can do is
//! bar his way and cost him turns. So the exact chance, which depends on every fire, lies between
//! that of a hall where they never do, and one where they do as often as they possibly can.

use super::values::{BestOpenSquare, HallModel, HallState, HallValues};
use crate::{
    engine::{Chance, Position},
    games::erebor::{paths::within_a_step, smaug::can_catch},
};

pub struct HallOdds {
    fire: f64,
    /// The chance on arriving at each square, with ways barred most often, as usual, and never.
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
                // With every way barred he waits, and is back where he was.
                survives * choice.chance / (1.0 - survives * choice.all_barred)
            })
        };
        Self {
            fire,
            values: [(fire, tunnel.low), (usual, tunnel.win), (0.0, tunnel.high)].map(solve),
        }
    }

    /// The chance on arriving, given the fires that the player sees, in order.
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
            // Next turn's fire is known exactly: what burns now will be out.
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
