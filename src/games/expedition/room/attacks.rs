//! Which squares a foe's attack reaches, given the way that it faces.

use super::{Foe, Room, RoomGround};
use crate::{
    engine::{Direction, Position},
    games::expedition::table::Attack,
};

impl Room {
    /// The points of chance that a foe puts on a square, apart from fire that is aimed by the dice.
    #[inline]
    pub fn points_from(&self, ground: &RoomGround, foe: &Foe, square: Position) -> u8 {
        let row = self.rules.foe(foe.row);
        if foe.intent.is_resting && foe.square != square {
            return 0;
        }
        let (down, right) = foe.offset_to(square);
        let (rows, cols) = foe.intent.heading.offset();
        let (points, ahead) = match *row.attacks {
            [Attack::Swing(lists)] => {
                let ahead = down * rows + right * cols;
                let aside = (down * cols + right * rows).unsigned_abs() as usize;
                let points = lists.get(ahead as usize).and_then(|list| list.get(aside));
                (points.copied().unwrap_or(0), ahead)
            }
            [Attack::Line { chance, length }] => {
                let ahead = down.abs().max(right.abs());
                let is_on_line = (down, right) == (rows * ahead, cols * ahead);
                let is_reached = is_on_line && (1..=length.into()).contains(&ahead);
                (if is_reached { chance } else { 0 }, ahead)
            }
            _ => (row.threat(foe.square, square), 0),
        };
        if foe.intent.is_cramped
            && (points < self.rules.strongest_chance(foe.row)
                || Direction::towards(down, right) != foe.intent.heading)
        {
            return 0;
        }
        let is_sheltered = || {
            let nearer = |back| Position::new(square.row - rows * back, square.col - cols * back);
            (1..ahead).any(|back| ground.is_solid(nearer(back)))
        };
        if points > 0 && !is_sheltered() {
            points + foe.intent.lock
        } else {
            0
        }
    }

    /// Every square that a foe's attack reaches, with the points on it. Some of them may be solid.
    pub fn attack_of(
        &self,
        ground: &RoomGround,
        foe: &Foe,
    ) -> impl Iterator<Item = (Position, u8)> {
        let points = ground
            .size()
            .squares()
            .map(move |square| (square, self.points_from(ground, foe, square)));
        points.filter(|&(_, points)| points > 0)
    }

    /// The squares straight ahead of a foe, as far as it reaches. Its attack is strongest on some of these.
    pub(super) fn line_of_attack(&self, foe: &Foe) -> impl Iterator<Item = Position> {
        let (rows, cols) = foe.intent.heading.offset();
        let ahead = move |steps| {
            Position::new(foe.square.row + rows * steps, foe.square.col + cols * steps)
        };
        (1..=self.reach_of(foe)).flat_map(move |steps| foe.span.squares(ahead(steps)))
    }

    /// No square that a foe attacks is more than this many steps from it.
    pub fn reach_of(&self, foe: &Foe) -> i32 {
        let reaches = self
            .rules
            .foe(foe.row)
            .attacks
            .iter()
            .map(|&attack| match attack {
                Attack::OwnSquare(_) | Attack::Aimed { .. } => 0,
                Attack::Around(chances)
                | Attack::Column(chances)
                | Attack::Ahead(chances)
                | Attack::BesideAhead(chances) => chances.len(),
                Attack::Swing(lists) => lists.len() - 1,
                Attack::Line { length, .. } => length.into(),
            });
        reaches.max().unwrap_or(0) as i32
    }

    /// The way that a foe would face to attack a square, and the next best way. They may be the same.
    pub(super) fn facings(&self, foe: &Foe, square: Position) -> [Direction; 2] {
        let (down, right) = foe.offset_to(square);
        let upright = Direction::towards(down, 0);
        let level = Direction::towards(0, right);
        let diagonal = Direction::towards(down, right);
        let (straight, other) = match down.abs() > right.abs() {
            true => (upright, level),
            false => (level, upright),
        };
        let shorter = down.abs().min(right.abs());
        let longer = down.abs().max(right.abs());
        match self.rules.foe(foe.row).attacks {
            _ if shorter == 0 => [straight; 2],
            [Attack::Line { .. }] if 2 * shorter > longer => [diagonal, straight],
            [Attack::Line { .. }] => [straight, diagonal],
            _ => [straight, other],
        }
    }
}
