//! How a foe that takes aim chooses its step and its next attack. No die is rolled for either.

use arrayvec::ArrayVec;

use super::{Foe, MOST_FOES, PieceId, RoomDice, RoomRules, RoomState, RoomTurn};
use crate::{
    engine::{Direction, Position},
    games::expedition::table::{Footing, GroundRule, Movement, Pace, Temper},
};

/// What a foe dislikes about a square. It steps to the square that costs least.
const FOR_EACH_STEP_OFF_ITS_RANGE: i32 = 20;
const FOR_DANGEROUS_GROUND: i32 = 70;
const FOR_BEING_OUT_OF_LINE: i32 = 6;
const FOR_BEING_OUT_OF_LINE_TO_CHARGE: i32 = 50;
const FOR_EACH_FOE_ALONGSIDE: i32 = 4;
const FOR_A_HOLE_BEHIND_IT: i32 = 16;
const FOR_STANDING_ON_LOOT: i32 = 30;
/// A foe that charges likes to start from this many squares away.
const RUN_UP: i32 = 3;

impl RoomTurn<'_> {
    /// Each foe in turn steps and then aims. Those that stand still go first, so that the others can keep out of their
    /// attacks. Careless foes go last, so nobody can keep out of theirs.
    pub(super) fn direct_foes(&mut self, dice: &impl RoomDice) {
        let table = self.rules.room.rules;
        let mut order = ArrayVec::<_, MOST_FOES>::new();
        for foe in &mut self.state.foes {
            let row = table.foe(foe.row);
            if row.takes_aim() && !foe.intent.is_asleep {
                let has_attacked = !std::mem::replace(&mut foe.intent.is_resting, true);
                let rank = (
                    row.temper == Temper::Careless,
                    row.movement != Movement::Still,
                );
                order.push((rank, foe.id, has_attacked));
            }
        }
        order.sort_unstable();
        for (_, id, has_attacked) in order {
            self.step_foe(id, has_attacked, dice);
            let Some(&foe) = self.state.foe(id) else {
                continue;
            };
            let is_tired = has_attacked && table.foe(foe.row).pace == Pace::Alternating;
            let attack = self
                .rules
                .choose_attack(self.state, foe)
                .filter(|_| !is_tired);
            let towards_hero = self.rules.room.facings(&foe, self.state.hero.square)[0];
            let intent = &mut self
                .state
                .foe_mut(id)
                .expect("it was there just now")
                .intent;
            (intent.heading, intent.is_cramped) = attack.unwrap_or((towards_hero, false));
            intent.is_resting = attack.is_none();
            intent.is_staggered = false;
        }
    }

    fn step_foe(&mut self, id: PieceId, has_attacked: bool, dice: &impl RoomDice) {
        let Some(&foe) = self.state.foe(id) else {
            return;
        };
        let row = self.rules.room.rules.foe(foe.row);
        let is_its_turn = match row.pace {
            Pace::Steady => true,
            Pace::Slow => self.state.clock.turn.is_multiple_of(2),
            Pace::Alternating => has_attacked,
        };
        let is_charging = row.movement == Movement::Charge && has_attacked;
        if self.tear_web(foe.square) || (foe.intent.is_staggered && !is_charging) || !is_its_turn {
            return;
        }
        match row.movement {
            Movement::Charge if is_charging => self.charge(foe, dice),
            Movement::Charge => self.approach(foe, RUN_UP),
            Movement::Approach(range) => self.approach(foe, range.into()),
            Movement::Still
            | Movement::Patrol
            | Movement::Chase
            | Movement::Oncoming
            | Movement::Shadow
            | Movement::Tail
            | Movement::Fly(_)
            | Movement::HeadOn
            | Movement::Tumble(_) => {}
        }
    }

    /// The foe runs until something is in its way. It doesn't stop for a hole.
    fn charge(&mut self, foe: Foe, dice: &impl RoomDice) {
        let mut square = foe.square;
        for _ in 0..self.rules.room.reach_of(&foe) {
            let next = square + foe.intent.heading;
            if !self.rules.can_be_moved_to(self.state, next) || !self.state.is_empty(next) {
                break;
            }
            square = next;
            if matches!(
                self.state.ground[square].rule,
                GroundRule::Hole | GroundRule::Sticky
            ) {
                break;
            }
        }
        self.put_foe(foe.id, square, dice);
    }

    fn approach(&mut self, foe: Foe, range: i32) {
        let state = &*self.state;
        let rules = self.rules;
        let mut best = (
            rules.cost_of_range(state, &foe, range) + rules.cost_of_square(state, &foe),
            foe.square,
        );
        for square in foe.square.neighbours() {
            let moved = Foe { square, ..foe };
            // Most squares are ruled out by their range alone, which is the quickest thing to check.
            let cost = rules.cost_of_range(state, &moved, range);
            if cost < best.0 && rules.has_room_for(state, &moved) {
                let cost = cost + rules.cost_of_square(state, &moved);
                if cost < best.0 && !rules.is_attacked(state, square) {
                    best = (cost, square);
                }
            }
        }
        self.move_foe(foe.id, best.1);
    }
}

impl RoomRules<'_> {
    fn has_room_for(self, state: &RoomState, moved: &Foe) -> bool {
        let flies = self.room.rules.foe(moved.row).footing == Footing::Flying;
        let is_free = |square| {
            (state.ground.is_inside(square) || (flies && self.can_be_moved_to(state, square)))
                && square != state.hero.square
                && state
                    .foe_on(square)
                    .is_none_or(|other| other.id == moved.id)
        };
        is_free(moved.square)
            && (moved.span.0 == 1 || moved.span.squares(moved.square).all(is_free))
    }

    fn is_attacked(self, state: &RoomState, square: Position) -> bool {
        let mut attackers = state.foes.iter().filter(|foe| !foe.intent.is_resting);
        attackers.any(|foe| self.room.points_from(&state.ground, foe, square) > 0)
    }

    fn cost_of_range(self, state: &RoomState, foe: &Foe, range: i32) -> i32 {
        let (down, right) = foe.offset_to(state.hero.square);
        let shorter = down.abs().min(right.abs());
        let longer = down.abs().max(right.abs());
        let out_of_line = match self.room.rules.foe(foe.row).movement == Movement::Charge {
            true => FOR_BEING_OUT_OF_LINE_TO_CHARGE * i32::from(shorter != 0 && shorter != longer),
            false => FOR_BEING_OUT_OF_LINE * shorter,
        };
        FOR_EACH_STEP_OFF_ITS_RANGE * (longer - range).abs() + out_of_line
    }

    fn cost_of_square(self, state: &RoomState, foe: &Foe) -> i32 {
        let ground = state.ground[foe.square];
        let is_dangerous = foe.hearts.0 > 0 && (ground.chance > 0 || ground.is_tricky());
        let is_alongside =
            |other: &&Foe| other.id != foe.id && other.square.steps_to(foe.square) == 1;
        let is_on_loot = state.loot.iter().any(|loot| foe.covers(loot.square));
        let is_at_a_brink = foe.steps_to(state.hero.square) == 1 && {
            let behind = foe.square + state.hero.square.direction_to(foe.square);
            state
                .ground
                .get(behind)
                .is_some_and(|ground| ground.rule == GroundRule::Hole)
        };
        FOR_A_HOLE_BEHIND_IT * i32::from(is_at_a_brink)
            + FOR_DANGEROUS_GROUND * i32::from(is_dangerous)
            + FOR_EACH_FOE_ALONGSIDE * state.foes.iter().filter(is_alongside).count() as i32
            + FOR_STANDING_ON_LOOT * i32::from(is_on_loot && foe.hearts.0 > 0)
    }

    /// The way that a foe faces to attack, and whether it is cramped by other foes. It makes no attack if the hero is too
    /// far away to step into it.
    fn choose_attack(self, state: &RoomState, mut foe: Foe) -> Option<(Direction, bool)> {
        let room = self.room;
        let row = room.rules.foe(foe.row);
        let hero = state.hero.square;
        if foe.steps_to(hero) > room.reach_of(&foe) + 1 && !row.attacks.is_empty() {
            return None;
        }
        foe.intent.is_resting = false;
        let [best, next_best] = room.facings(&foe, hero);
        let attacks = [
            (best, false),
            (next_best, false),
            (best, true),
            (next_best, true),
        ];
        attacks.into_iter().find(|&attack| {
            (foe.intent.heading, foe.intent.is_cramped) = attack;
            let reaches = |square| room.points_from(&state.ground, &foe, square) > 0;
            let mut others = state
                .foes
                .iter()
                .filter(|other| other.id != foe.id && other.hearts.0 > 0);
            ((row.movement != Movement::Charge && attack.0 == best) || reaches(hero))
                && (row.temper == Temper::Careless || !others.any(|other| reaches(other.square)))
        })
    }
}
