//! Places walls, loot, foes and hazards on a map, for the dealer of rules 1.

use crate::{
    engine::{Direction, Grid, Kind, LayoutRng, Map, Position},
    games::expedition::table::{Movement, RuleSet, Travel},
};

/// A map that is being drawn.
pub struct RoomDraft<'a> {
    rules: &'static RuleSet,
    pub map: Grid<char>,
    start: Position,
    pub rng: &'a mut LayoutRng,
}

impl<'a> RoomDraft<'a> {
    pub fn walled(rules: &'static RuleSet, rng: &'a mut LayoutRng) -> Self {
        let size = rules.room_size;
        let is_walked = rules.travel == Travel::Walk;
        let is_wall = |at: Position| {
            [1, size.rows].contains(&at.row) || (is_walked && [1, size.cols].contains(&at.col))
        };
        let mut map = Grid::from_fn(size, |square| {
            if is_wall(square) {
                Map::WALL
            } else {
                Map::FLOOR
            }
        });
        let start = rng.square(3..=size.rows - 2, 2..=2);
        map[start] = rules.first_hero().kind.glyph;
        if is_walked {
            map[rng.square(3..=size.rows - 2, size.cols..=size.cols)] = rules.exit().kind.glyph;
        }
        Self {
            rules,
            map,
            start,
            rng,
        }
    }

    fn paint(&mut self, square: Position, glyph: char) {
        if self.map.get(square) == Some(&Map::FLOOR) {
            self.map[square] = glyph;
        }
    }

    /// Puts a glyph on a free square that suits, well ahead of the hero.
    fn place(&mut self, glyph: char, suits: impl Fn(Position) -> bool) -> Option<Position> {
        let start = self.start;
        let last = self.rules.room_size.cols;
        let is_ahead = |square: Position| match self.rules.travel {
            Travel::Walk => square.steps_to(start) > 2,
            Travel::Fly => {
                square.col - start.col > (square.row - start.row).abs().max(1) && square.col < last
            }
        };
        let mut free: Vec<_> = self
            .map
            .find(Map::FLOOR)
            .filter(|&square| is_ahead(square) && suits(square))
            .collect();
        self.rng
            .take(&mut free)
            .inspect(|&square| self.map[square] = glyph)
    }

    pub fn build_wall(&mut self) {
        let size = self.rules.room_size;
        let col = self.rng.within(4..=size.cols - 3);
        let length = self.rng.within(1..=size.rows / 3);
        let top = match self.rules.travel {
            Travel::Walk => self.rng.within(2..=size.rows - length),
            Travel::Fly => [2, size.rows - length][self.rng.within(0..=1) as usize],
        };
        (top..top + length).for_each(|row| self.paint(Position::new(row, col), Map::WALL));
    }

    pub fn place_prize(&mut self) -> Option<Position> {
        let glyph = self.rules.prize().kind.glyph;
        let size = self.rules.room_size;
        match self.rules.travel {
            Travel::Walk => self.place(glyph, |square| {
                (5..size.cols - 2).contains(&square.col) && (3..size.rows - 1).contains(&square.row)
            }),
            Travel::Fly => Some(self.rng.square(2..=size.rows - 1, size.cols..=size.cols))
                .inspect(|&square| self.map[square] = glyph),
        }
    }

    pub fn place_loot(
        &mut self,
        glyph: char,
        others: impl Iterator<Item = Position> + Clone,
    ) -> Option<Position> {
        let travel = self.rules.travel;
        let is_apart = |a: Position, b: Position| match travel {
            Travel::Walk => a.steps_to(b) >= 3,
            Travel::Fly => a.col != b.col && a.steps_to(b) >= 2,
        };
        self.place(glyph, |square| {
            others.clone().all(|other| is_apart(square, other))
        })
    }

    pub fn place_foe(&mut self, kind: Kind, near: Position) -> Option<Position> {
        let id = self
            .rules
            .foe_id(kind)
            .expect("a room's foes are in its table");
        let foe = self.rules.foe(id);
        let glyph = kind.glyph;
        let size = self.rules.room_size;
        let start = self.start;
        let fixed = match foe.movement {
            _ if foe.is_in_wall => self.rng.square(1..=1, 4..=size.cols - 3),
            Movement::Tail => start + Direction::Left,
            // It meets the X-wing halfway.
            Movement::Oncoming => {
                return self.place(glyph, |square| {
                    square.col > start.col + 4 && square.row.abs_diff(near.row) <= 1
                });
            }
            Movement::Chase
            | Movement::Approach(_)
            | Movement::Charge
            | Movement::Fly(_)
            | Movement::HeadOn
            | Movement::Tumble(_) => {
                return self.place(glyph, |square| square.steps_to(start) >= 5);
            }
            Movement::Patrol | Movement::Shadow => {
                return self.place(glyph, |square| square.col.abs_diff(near.col) <= 1);
            }
            Movement::Still if self.rules.travel == Travel::Fly => {
                return self.place(glyph, |square| {
                    square.steps_to(near) <= 2 && square.col <= near.col
                });
            }
            Movement::Still => return self.place(glyph, |square| square.steps_to(near) == 1),
        };
        self.map[fixed] = glyph;
        Some(fixed)
    }

    /// Lays a ragged band across the room, just before `near`.
    pub fn lay_hazard(&mut self, near: Position, has_gap: bool) {
        let size = self.rules.room_size;
        let hazard = self.rules.ground.iter().find(|ground| ground.chance > 0);
        let glyph = hazard.expect("rules 1 has a hazard").kind.glyph;
        let gap = self.rng.within(2..=size.rows - 1);
        let columns = self.start.col + 2..=size.cols - 1;
        let mut col = near.col - self.rng.within(1..=2);
        for row in 2..size.rows {
            let next = (col + self.rng.within(-2..=2) / 2).clamp(*columns.start(), *columns.end());
            // Both squares are painted, so that no diagonal step can slip between them.
            for col in [col, next]
                .into_iter()
                .filter(|col| !(has_gap && row == gap) && columns.contains(col))
            {
                self.paint(Position::new(row, col), glyph);
            }
            col = next;
        }
    }
}
