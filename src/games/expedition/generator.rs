//! Deals an expedition's rooms and tools from its seed. What is dealt doesn't depend on how the
//! player got there. Any change to what this draws needs a new version of the rules.

use super::{
    gear::Rank,
    room::Room,
    theme::{Gait, RoomKind, Theme, Travel, Twist},
};
use crate::engine::{Direction, Grid, LayoutRng, Map, Position, Rolls, Seed, Turn};

const CROSSFIRE: u8 = 2;
const OFFERS: usize = 3;
/// From this room on there is another foe, and no gap in the hazards.
const DEEP: u8 = 4;

/// More loot comes with more threats, so that neither of two doors is plainly the better.
#[derive(Clone, Copy)]
enum Stakes {
    Low,
    Usual,
    High,
}

pub struct Dealer {
    pub theme: &'static Theme,
    pub rank: Rank,
    pub seed: Seed,
    /// The number of rooms, of which the last is the finale.
    pub rooms: u8,
}

impl Dealer {
    fn rng(&self, room: u8, purpose: u32) -> LayoutRng {
        LayoutRng::new(Rolls::new(
            Seed(!self.seed.0),
            Turn(u32::from(room) << 8 | purpose),
        ))
    }

    pub fn first_room(&self) -> Room {
        self.room(&self.theme.rooms[0], 1, Stakes::Usual, &mut self.rng(1, 0))
    }

    /// The two that the player may choose between as room `number`: a quiet one, and a richer one.
    pub fn doors(&self, number: u8) -> Vec<Room> {
        let (rng, mut kinds) = (
            &mut self.rng(number, 0),
            Vec::from_iter(&self.theme.rooms[1..]),
        );
        let [quiet, rich] = [(); 2].map(|()| {
            if number == self.rooms {
                &self.theme.finale
            } else {
                rng.take(&mut kinds).expect("a theme has several kinds")
            }
        });
        let worth = |room: &Room| room.loot.iter().map(|(_, loot)| loot.worth).sum::<u16>();
        let pairs = std::iter::repeat_with(|| {
            vec![
                self.room(quiet, number, Stakes::Low, rng),
                self.room(rich, number, Stakes::High, rng),
            ]
        });
        pairs
            .into_iter()
            .find(|pair| worth(&pair[1]) > worth(&pair[0]))
            .expect("the pairs never end")
    }

    /// The tools on offer before room `number`, of those that the hero has a use for.
    pub fn offers(&self, number: u8, is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let (mut rng, mut tools) = (
            self.rng(number, 1),
            Vec::from_iter(0..self.theme.tools.len()),
        );

        std::iter::from_fn(|| rng.take(&mut tools))
            .filter(|&tool| is_wanted(tool))
            .take(OFFERS)
            .collect()
    }

    fn room(
        &self,
        kind: &'static RoomKind,
        number: u8,
        stakes: Stakes,
        rng: &mut LayoutRng,
    ) -> Room {
        let is_sound = |room: &Room| {
            let to_exit = room.steps_to_exit();
            let squares = room
                .loot
                .iter()
                .map(|&(square, _)| square)
                .chain([room.start]);
            room.dead_end().is_none() && squares.into_iter().all(|square| to_exit[square].is_some())
        };
        let mut drafts = std::iter::repeat_with(|| self.draft(kind, number, stakes, rng));
        let room =
            drafts.find_map(|map| Some(Room::new(self.theme, kind.name, map?)).filter(is_sound));
        self.roused(room.expect("the drafts never end"), number)
    }

    /// A room with the wrath and the alert that it has at this depth.
    pub fn roused(&self, room: Room, number: u8) -> Room {
        let (first_wrath, alert) = self.theme.rousing[usize::from(number) - 1];
        let with = |twist, points| {
            if self.rank.has(self.theme, twist) {
                points
            } else {
                0
            }
        };
        Room {
            first_wrath: with(Twist::Roused, first_wrath),
            alert: with(Twist::Roused, alert),
            crossfire: with(Twist::Crossfire, CROSSFIRE),
            ..room
        }
    }

    fn draft(
        &self,
        kind: &RoomKind,
        number: u8,
        stakes: Stakes,
        rng: &mut LayoutRng,
    ) -> Option<Grid<char>> {
        let (theme, is_finale) = (self.theme, number == self.rooms && number > 1);
        let has = |twist| u32::from(number > 1 && self.rank.has(theme, twist));
        let (richer, guards) = match stakes {
            Stakes::Low => (-1, 0),
            Stakes::Usual => (0, 0),
            Stakes::High => (1, 1),
        };
        let mut draft = RoomDraft::walled(theme, rng);
        (0..kind.walls).for_each(|_| draft.build_wall());

        let prize = if is_finale {
            Some(draft.place_prize()?)
        } else {
            None
        };
        let mut loot = Vec::new();
        for _ in 0..kind.loot {
            let tier = (draft.rng.within(0..=7) + i32::from(number) / 2 + kind.richness + richer)
                .clamp(0, 8)
                / 4;
            let square = draft.place_loot(
                theme.loot[tier as usize].kind.glyph,
                loot.iter().map(|&(_, square)| square).chain(prize),
            )?;
            loot.push((tier, square));
        }
        // The richest loot is guarded first.
        loot.sort_by_key(|&(tier, square)| (-tier, square));
        let guarded: Vec<_> = prize
            .into_iter()
            .chain(loot.iter().map(|&(_, square)| square))
            .collect();
        let more = kind.foes.chars().take(1).cycle().take(
            (guards + has(Twist::Crowded) + u32::from(number >= DEEP && !is_finale)) as usize,
        );
        let foes = kind.foes.chars().rev().chain(more);
        for (glyph, &near) in foes.zip(guarded.iter().cycle()) {
            draft.place_foe(glyph, near)?;
        }
        for &near in guarded
            .iter()
            .rev()
            .cycle()
            .take((kind.hazards as i32 + richer).max(0) as usize)
        {
            draft.lay_hazard(near, number < DEEP);
        }
        Some(draft.map)
    }
}

struct RoomDraft<'a> {
    theme: &'static Theme,
    map: Grid<char>,
    start: Position,
    rng: &'a mut LayoutRng,
}

impl<'a> RoomDraft<'a> {
    fn walled(theme: &'static Theme, rng: &'a mut LayoutRng) -> Self {
        let (size, is_walked) = (theme.size, theme.travel == Travel::Walk);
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
        map[start] = theme.hero.glyph;
        if is_walked {
            map[rng.square(3..=size.rows - 2, size.cols..=size.cols)] = theme.exit.glyph;
        }
        Self {
            theme,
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
        let (start, last) = (self.start, self.theme.size.cols);
        let is_ahead = |square: Position| match self.theme.travel {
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

    fn build_wall(&mut self) {
        let size = self.theme.size;
        let (col, length) = (
            self.rng.within(4..=size.cols - 3),
            self.rng.within(1..=size.rows / 3),
        );
        let top = match self.theme.travel {
            Travel::Walk => self.rng.within(2..=size.rows - length),
            Travel::Fly => [2, size.rows - length][self.rng.within(0..=1) as usize],
        };
        (top..top + length).for_each(|row| self.paint(Position::new(row, col), Map::WALL));
    }

    fn place_prize(&mut self) -> Option<Position> {
        let (glyph, size) = (self.theme.loot[3].kind.glyph, self.theme.size);
        match self.theme.travel {
            Travel::Walk => self.place(glyph, |square| {
                (5..size.cols - 2).contains(&square.col) && (3..size.rows - 1).contains(&square.row)
            }),
            Travel::Fly => Some(self.rng.square(2..=size.rows - 1, size.cols..=size.cols))
                .inspect(|&square| self.map[square] = glyph),
        }
    }

    fn place_loot(
        &mut self,
        glyph: char,
        others: impl Iterator<Item = Position> + Clone,
    ) -> Option<Position> {
        let travel = self.theme.travel;
        let is_apart = |a: Position, b: Position| match travel {
            Travel::Walk => a.steps_to(b) >= 3,
            Travel::Fly => a.col != b.col && a.steps_to(b) >= 2,
        };
        self.place(glyph, |square| {
            others.clone().all(|other| is_apart(square, other))
        })
    }

    fn place_foe(&mut self, glyph: char, near: Position) -> Option<Position> {
        let foe = self
            .theme
            .foes
            .iter()
            .find(|foe| foe.kind.glyph == glyph)
            .expect("a room's foes are its theme's");
        let (size, start) = (self.theme.size, self.start);
        let is_in_wall = self
            .theme
            .glyphs
            .iter()
            .any(|listed| listed.character == glyph && listed.ground == self.theme.wall);
        let fixed = match foe.gait {
            _ if is_in_wall => self.rng.square(1..=1, 4..=size.cols - 3),
            Gait::Tail => start + Direction::Left,
            // It meets the X-wing halfway.
            Gait::Oncoming => {
                return self.place(glyph, |square| {
                    square.col > start.col + 4 && square.row.abs_diff(near.row) <= 1
                });
            }
            Gait::Chase => return self.place(glyph, |square| square.steps_to(start) >= 5),
            Gait::Patrol | Gait::Shadow => {
                return self.place(glyph, |square| square.col.abs_diff(near.col) <= 1);
            }
            Gait::Still if self.theme.travel == Travel::Fly => {
                return self.place(glyph, |square| {
                    square.steps_to(near) <= 2 && square.col <= near.col
                });
            }
            Gait::Still => return self.place(glyph, |square| square.steps_to(near) == 1),
        };
        self.map[fixed] = glyph;
        Some(fixed)
    }

    /// Lays a ragged band across the room, just before `near`.
    fn lay_hazard(&mut self, near: Position, has_gap: bool) {
        let (size, glyph) = (self.theme.size, self.theme.hazard.0.glyph);
        let (gap, columns) = (
            self.rng.within(2..=size.rows - 1),
            self.start.col + 2..=size.cols - 1,
        );
        let mut col = near.col - self.rng.within(1..=2);
        for row in 2..size.rows {
            let next = (col + self.rng.within(-2..=2) / 2).clamp(*columns.start(), *columns.end());
            // Both, so that no diagonal step slips between them.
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
