//! Where a foe that keeps to a fixed pattern goes. `tactics.rs` moves the foes that take aim.

use super::{Foe, Room};
use crate::{
    engine::{Direction, Position},
    games::expedition::table::Movement,
};

impl Room {
    /// The foe as it will be after its next move, or nothing if that takes it out of the room.
    pub fn advance(&self, mut foe: Foe, hero: Position) -> Option<Foe> {
        let row = self.rules.foe(foe.row);
        let from = foe.square;
        let rows_to_hero = hero.row - from.row;
        let cols_to_hero = hero.col - from.col;
        let vertical = Direction::towards(rows_to_hero, 0);
        let level = Direction::towards(0, cols_to_hero);
        let first_open = |squares: &[Position]| {
            let open = squares
                .iter()
                .find(|&&square| self.ground.is_inside(square));
            open.copied().unwrap_or(from)
        };
        let up = from + Direction::Up;
        let down = from + Direction::Down;

        foe.square = match row.movement {
            Movement::Still
            | Movement::Approach(_)
            | Movement::Charge
            | Movement::Fly(_)
            | Movement::HeadOn
            | Movement::Tumble(_) => from,
            Movement::Patrol if foe.intent.heading == Direction::Down => first_open(&[down, up]),
            Movement::Patrol => first_open(&[up, down]),
            Movement::Chase if rows_to_hero.abs() > cols_to_hero.abs() => {
                first_open(&[from + vertical, from + level])
            }
            Movement::Chase => first_open(&[from + level, from + vertical]),
            Movement::Oncoming => {
                Some(from + Direction::Left).filter(|&square| self.ground.is_open(square))?
            }
            Movement::Shadow => first_open(&[from + vertical]),
            Movement::Tail => first_open(&[Position::new((from + vertical).row, hero.col - 1)]),
        };
        if row.movement == Movement::Patrol {
            foe.intent.heading = if foe.square == down {
                Direction::Down
            } else {
                Direction::Up
            };
        }
        foe.intent.is_resting ^= row.rests;
        Some(foe)
    }
}
