//! Flies every ship but the hero's, along the course that it showed. Nothing here looks where it is going.

use arrayvec::ArrayVec;

use super::Course;
use crate::{
    engine::{Direction, Position},
    games::expedition::{
        room::{Foe, MOST_FOES, Pay, PieceId, RoomDice, RoomEvent, RoomRules, RoomState, RoomTurn},
        table::{SHAKEN_OFF, Temper, Trigger},
    },
};

type Landings = ArrayVec<Position, MOST_FOES>;

impl RoomRules<'_> {
    /// The course that a ship really flies, now that the hero has moved. A ship that keeps a station stops short of him,
    /// and then also of the ships that have `landed`. An ace never passes him in his own lane.
    fn shortened(self, state: &RoomState, ship: &Foe, landed: &Landings) -> Course {
        let row = self.room.rules.foe(ship.row);
        let hero = state.hero.square;
        let planned = ship.intent.course;
        let must_stop = |end: Position| {
            let stays_in_stretch = row.is_ace() || row.temper == Temper::Friendly;
            let is_past_hero =
                end.row == hero.row && (ship.square.col..end.col).contains(&hero.col);
            (end == hero && row.station().is_some())
                || (row.is_ace() && is_past_hero)
                || (stays_in_stretch
                    && !state.ground.is_inside(end)
                    && !self.obstacles(state).blocks(end))
                || (self.flies_over_obstacles(ship) && self.obstacles(state).blocks(end))
        };
        let mut course = planned;
        while course.squares > 0 && {
            let end = course.end(ship.square);
            must_stop(end) || (course != planned && landed.contains(&end))
        } {
            course.squares -= 1;
        }
        course
    }

    /// A meek search believes that no ship ever crashes.
    fn flies_over_obstacles(self, ship: &Foe) -> bool {
        self.room.rules.foe(ship.row).is_ace() || self.loadout.is_meek
    }
}

impl RoomTurn<'_> {
    /// Each ship flies. Then those that have ended on one square collide.
    pub fn fly_ships(&mut self, dice: &impl RoomDice) {
        let table = self.rules.room.rules;
        let hero = self.state.hero.square;
        if !table.has_throttle() || self.rules.room.is_cleared_on(hero) {
            return;
        }
        let ships = self
            .state
            .foes
            .iter()
            .filter(|foe| table.foe(foe.row).is_ship());
        // Ships that must stop short go last, so that they can see where there is room.
        let no_ships = Landings::new();
        let mut order: ArrayVec<_, MOST_FOES> = ships
            .map(|ship| {
                (
                    self.rules.shortened(self.state, ship, &no_ships) != ship.intent.course,
                    ship.id,
                )
            })
            .collect();
        order.sort_unstable();

        let mut landed = Landings::new();
        let mut crashes = ArrayVec::<_, MOST_FOES>::new();
        for &(_, id) in &order {
            let Some(&ship) = self.state.foe(id) else {
                continue;
            };
            let course = self.rules.shortened(self.state, &ship, &landed);
            let obstacles = self.rules.obstacles(self.state);
            let crash = obstacles
                .first_on(course, ship.square, ship.intent.is_diving)
                .filter(|_| !self.rules.flies_over_obstacles(&ship));
            let end = crash.unwrap_or(course.end(ship.square));
            if !obstacles.is_in_trench(end) || self.rules.room.is_cleared_on(end) {
                self.part_from(ship);
                continue;
            }
            self.move_foe(id, end);
            match crash {
                Some(square) => crashes.push((id, square)),
                None => landed.push(end),
            }
            if ship.intent.is_diving
                && ship.square.col < hero.col
                && end.col > hero.col
                && crash.is_none()
            {
                self.trigger_about(
                    Foe {
                        square: end,
                        ..ship
                    },
                    Trigger::Overshot,
                    dice,
                );
            }
        }
        for (id, square) in crashes {
            self.demolish(square, Pay::Half, dice);
            self.crash_foe(id, dice);
        }
        for square in landed {
            self.collide_on(square, dice);
        }
        self.shake_off();
    }

    /// If there are several ships on a square, counting the hero's, they all crash.
    fn collide_on(&mut self, square: Position, dice: &impl RoomDice) {
        let here = self.state.foes.iter().filter(|foe| foe.square == square);
        let ships: ArrayVec<_, MOST_FOES> = here.map(|foe| foe.id).collect();
        let has_hero = self.state.hero.square == square;
        if ships.len() + usize::from(has_hero) < 2 {
            return;
        }
        if has_hero {
            self.crash_hero();
        }
        for id in ships {
            self.crash_foe(id, dice);
        }
    }

    /// A crash destroys a foe, however many hearts it has.
    pub(super) fn crash_foe(&mut self, id: PieceId, dice: &impl RoomDice) {
        let Some(&(mut foe)) = self.state.foe(id).filter(|_| !self.rules.loadout.is_meek) else {
            return;
        };
        foe.intent.is_shot_at = false;
        self.report(RoomEvent::FoeCrashed(foe));
        self.fell(foe, Pay::Half, dice);
        self.trigger_about(foe, Trigger::FoeCrashed, dice);
    }

    fn shake_off(&mut self) {
        let last_column = self.state.hero.square.col - SHAKEN_OFF;
        let table = self.rules.room.rules;
        let is_lost = |foe: &&Foe| {
            let row = table.foe(foe.row);
            foe.square.col < last_column && row.is_ship() && !row.is_ace()
        };
        while let Some(&lost) = self.state.foes.iter().find(is_lost) {
            if table.foe(lost.row).is_pursuer() {
                self.report(RoomEvent::ShakenOff);
            }
            self.part_from(lost);
        }
    }

    /// A ship leaves the stretch unharmed.
    fn part_from(&mut self, ship: Foe) {
        let row = self.rules.room.rules.foe(ship.row);
        if row.temper == Temper::Friendly {
            self.report(RoomEvent::FriendLeftBehind);
        } else if row.station().is_some_and(|station| station.ahead > 0) {
            self.report(RoomEvent::QuarryEscaped);
        }
        self.remove(ship.id);
    }

    /// Drags a ship one lane towards the hero's. Its course moves with it.
    pub(in super::super) fn tow(&mut self, ship: Foe, dice: &impl RoomDice) {
        let hero = self.state.hero.square;
        let square = ship.square + Direction::towards(hero.row - ship.square.row, 0);
        if square == ship.square || square == hero {
            return;
        }
        let is_blocked = self.rules.obstacles(self.state).blocks(square);
        self.report(RoomEvent::Pushed(Foe { square, ..ship }));
        self.move_foe(ship.id, square);
        if is_blocked {
            self.demolish(square, Pay::Half, dice);
            self.crash_foe(ship.id, dice);
        }
        self.collide_on(square, dice);
    }
}
