//! How each ship chooses its next course. No die is rolled for it.
//!
//! A pursuer that had the hero in its fire when the die was rolled dives at the square that he is heading for, and sees
//! nothing else. Every other ship is careful: it keeps clear of obstacles, of other ships and of their fire.

use arrayvec::ArrayVec;

use super::{Course, Obstacles};
use crate::{
    engine::Position,
    games::expedition::{
        room::{Foe, MOST_FOES, RoomDice, RoomEvent, RoomRules, RoomState, RoomTurn},
        table::{Movement, Station, Temper, Trigger},
    },
};

/// What a careful ship dislikes about a course. It flies the one that costs least.
const FOR_EACH_COLUMN_OFF_STATION: i32 = 10;
const FOR_EACH_LANE_OFF_STATION: i32 = 14;
const FOR_A_CHANGE_OF_LANE: i32 = 1;
const FOR_BEING_IN_THE_HERO_S_WAY: i32 = 40;
const FOR_HOLDING_ITS_FIRE: i32 = 25;
const FOR_BEING_UNDER_FIRE: i32 = 100;
const FOR_A_CRASH_NEXT_TURN: i32 = 400;
const FOR_A_CRASH: i32 = 1000;
/// A pursuer arrives this many columns behind the square that the hero was heading for.
const ARRIVES_BEHIND: i32 = 2;

/// The room as one ship sees it while it chooses.
struct PilotView<'a> {
    rules: RoomRules<'a>,
    state: &'a RoomState,
    obstacles: Obstacles<'a>,
    /// The foes that stand still, and each ship that has chosen, on the square where it will be.
    settled: ArrayVec<Foe, MOST_FOES>,
}

impl RoomTurn<'_> {
    pub(in super::super) fn plan_courses(&mut self, dice: &impl RoomDice) {
        let room = self.rules.room;
        let hero = self.state.hero.square;
        let mut divers = ArrayVec::<_, MOST_FOES>::new();
        for foe in &mut self.state.foes {
            let row = room.rules.foe(foe.row);
            let dives = row.is_pursuer() && room.points_from(&self.state.ground, foe, hero) > 0;
            foe.intent.lock = if dives {
                foe.intent.lock.saturating_add(row.lock).min(100)
            } else {
                0
            };
            foe.intent.is_shot_at = false;
            foe.intent.is_diving = false;
            foe.intent.is_resting &= !row.is_ship();
            divers.extend(dives.then_some(*foe));
        }
        for diver in divers {
            self.dive(diver, dice);
        }

        let is_careful = |foe: &Foe| {
            let movement = room.rules.foe(foe.row).movement;
            matches!(movement, Movement::Fly(_) | Movement::HeadOn) && !foe.intent.is_diving
        };
        let mut pilot_view = self.rules.pilot_view(self.state, |foe| !is_careful(foe));
        let mut foes = self.state.foes.clone();
        for ship in foes.iter_mut().filter(|foe| is_careful(foe)) {
            ship.intent.course = pilot_view.best_course(ship);
            // The hero has had no chance to get out of a pursuer's way on the first turn.
            let is_closing_in = self.state.clock.turn == 0 && room.rules.foe(ship.row).is_pursuer();
            ship.intent.is_resting = is_closing_in || pilot_view.would_hit_a_foe(&ship.landed());
            pilot_view.settled.push(ship.landed());
        }
        drop(pilot_view);
        self.state.foes = foes;
    }

    /// A pursuer that is behind the square that the hero is heading for sets its course for that square.
    pub(in super::super) fn dive(&mut self, mut ship: Foe, dice: &impl RoomDice) {
        let course = Course::between(ship.square, self.state.hero.heading_for());
        if course.squares < 1 || (ship.intent.is_diving && ship.intent.course == course) {
            return;
        }
        ship.intent.course = course;
        ship.intent.is_diving = true;
        ship.intent.is_resting = false;
        self.replace(ship);
        self.report(RoomEvent::Dived(ship));
        self.trigger_about(ship, Trigger::DiveStarts, dice);
    }

    /// A ship holds its fire, and flies on in its own lane.
    pub(in super::super) fn blind(&mut self, mut ship: Foe) {
        ship.intent.course.lanes = 0;
        self.daze(ship);
    }
}

impl<'a> RoomRules<'a> {
    fn pilot_view(self, state: &'a RoomState, is_settled: impl Fn(&Foe) -> bool) -> PilotView<'a> {
        let settled = state.foes.iter().filter(|foe| is_settled(foe));
        PilotView {
            rules: self,
            state,
            obstacles: self.obstacles(state),
            settled: settled.map(|foe| foe.landed()).collect(),
        }
    }

    /// Where a pursuer that is called now would arrive: behind the hero, in the nearest lane that is safe for it.
    pub(in super::super) fn square_behind_hero(self, state: &'a RoomState) -> Option<Position> {
        let pilot_view = self.pilot_view(state, |_| true);
        let ahead = state.hero.heading_for();
        let lanes = [-1, 1, 0, -2, 2].into_iter();
        let mut squares =
            lanes.map(|lane| Position::new(ahead.row + lane, ahead.col - ARRIVES_BEHIND));
        squares.find(|&square| {
            state.ground.is_inside(square)
                && !pilot_view.obstacles.blocks(square)
                && !pilot_view.is_taken(square)
                && pilot_view.has_way_on(square, 1..=1)
        })
    }
}

impl PilotView<'_> {
    fn best_course(&self, ship: &Foe) -> Course {
        let row = self.rules.room.rules.foe(ship.row);
        let mut options = ArrayVec::<_, 9>::new();
        for squares in self.speeds(ship) {
            for lanes in [0, -1, 1] {
                let course = Course { lanes, squares };
                let beside = Position::new(ship.square.row + i32::from(lanes), ship.square.col);
                if (squares != 0 || lanes == 0) && self.obstacles.is_in_trench(beside) {
                    options.push((self.cost_of_place(row.station(), ship, course), course));
                }
            }
        }
        // Most courses are ruled out by their place alone, which is the quickest thing to check.
        options.sort_by_key(|&(cost, _)| cost);
        let mut best = (i32::MAX, options[0].1);
        for (cost, course) in options {
            if cost >= best.0 {
                break;
            }
            let cost = cost + self.cost_of_dangers(ship, course);
            if cost < best.0 {
                best = (cost, course);
            }
        }
        best.1
    }

    /// A ship changes its speed by one in a turn. A pursuer may stop, if it is ahead of the hero.
    fn speeds(&self, ship: &Foe) -> std::ops::RangeInclusive<i8> {
        let row = self.rules.room.rules.foe(ship.row);
        let speed = ship.intent.course.squares;
        let Some(station) = row.station() else {
            return speed..=speed;
        };
        let top = station.top_speed as i8;
        let least = i8::from(station.ahead > 0 || ship.square.col < self.state.hero.square.col);
        (speed.min(top) - 1).max(least)..=(speed + 1).min(top)
    }

    fn cost_of_place(&self, station: Option<Station>, ship: &Foe, course: Course) -> i32 {
        let end = course.end(ship.square);
        let hero = self.state.hero.heading_for();
        let aside = (end.row - hero.row).abs();
        let turning = FOR_A_CHANGE_OF_LANE * i32::from(course.lanes.abs());
        let Some(station) = station else {
            return FOR_EACH_LANE_OFF_STATION * aside + turning;
        };
        FOR_EACH_COLUMN_OFF_STATION * (end.col - hero.col - i32::from(station.ahead)).abs()
            + FOR_EACH_LANE_OFF_STATION * (aside - i32::from(station.aside)).abs()
            + FOR_BEING_IN_THE_HERO_S_WAY * i32::from(aside == 0 && end.col >= hero.col)
            + turning
    }

    fn cost_of_dangers(&self, ship: &Foe, course: Course) -> i32 {
        let row = self.rules.room.rules.foe(ship.row);
        let mut landed = *ship;
        landed.intent.course = course;
        landed = landed.landed();
        let end = landed.square;
        let crash = self.obstacles.first_on(course, ship.square, false);
        if crash.is_some_and(|square| self.obstacles.is_in_trench(square)) || self.is_taken(end) {
            return FOR_A_CRASH;
        }
        if !self.state.ground.is_inside(end) {
            return 0;
        }
        // A friend can't see the enemy's fire. It is for the hero to keep that off it.
        let is_under_fire =
            row.temper != Temper::Friendly && !row.is_ace() && self.is_under_fire(end);
        FOR_A_CRASH_NEXT_TURN * i32::from(!self.has_way_on(end, self.speeds(&landed)))
            + FOR_BEING_UNDER_FIRE * i32::from(is_under_fire)
            + FOR_HOLDING_ITS_FIRE * i32::from(self.would_hit_a_foe(&landed))
    }

    fn is_taken(&self, square: Position) -> bool {
        self.settled.iter().any(|other| other.square == square)
            || self
                .state
                .arrivals
                .iter()
                .any(|arrival| arrival.square == square)
    }

    fn has_way_on(&self, from: Position, mut speeds: std::ops::RangeInclusive<i8>) -> bool {
        speeds.any(|squares| {
            [0, -1, 1].into_iter().any(|lanes| {
                let course = Course { lanes, squares };
                self.obstacles.first_on(course, from, false).is_none()
            })
        })
    }

    fn is_under_fire(&self, square: Position) -> bool {
        let ground = &self.state.ground;
        let reaches = |other: &Foe| self.rules.room.points_from(ground, other, square) > 0;
        ground[square].chance > 0
            || self.rules.guard_fire(self.state, square) > 0
            || self.settled.iter().any(reaches)
    }

    /// Whether a ship's fire would reach one of its own side. It doesn't allow for a ship that dives across it.
    fn would_hit_a_foe(&self, ship: &Foe) -> bool {
        let room = self.rules.room;
        self.settled.iter().any(|other| {
            other.hearts.0 > 0
                && !other.intent.is_diving
                && !matches!(room.rules.foe(other.row).temper, Temper::Friendly)
                && room.points_from(&self.state.ground, ship, other.square) > 0
        })
    }
}
