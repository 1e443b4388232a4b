//! The hero's step, and all the ways in which he moves a foe.

use super::{Foe, Pay, Payer, PieceId, RoomDice, RoomEvent, RoomRules, RoomState, RoomTurn};
use crate::{
    engine::{Direction, Move, Position},
    games::expedition::table::{Footing, GroundRule, RuleEffect, Trigger, Verb},
};

impl RoomState {
    /// What holds the hero back from a step this way, whatever is there.
    pub fn hindrance_to(&self, way: Direction) -> Option<&'static str> {
        if self.ground[self.hero.square].rule == GroundRule::Sticky {
            return Some("You are stuck in a web. Wait a turn to tear it.");
        }
        (self.hero.supplies.is_burdened && way.is_diagonal())
            .then_some("Your load is too heavy for a diagonal step.")
    }
}

impl RoomRules<'_> {
    /// Why the hero can't step this way, besides a wall.
    pub fn refusal_to_step(self, state: &RoomState, way: Direction) -> Option<&'static str> {
        let verb = self.loadout.verb.filter(|_| way != Direction::Stay)?;
        let hero = state.hero;
        let hindrance = state.hindrance_to(way);
        let Some(foe) = state.foe_on(hero.square + way) else {
            return match state.ground.get(hero.square + way)?.rule {
                GroundRule::Hole => Some("There is a hole there."),
                GroundRule::Gate => Some("The way out is still shut."),
                GroundRule::Plain
                | GroundRule::Wall
                | GroundRule::Pillar
                | GroundRule::Exit
                | GroundRule::Crumbling
                | GroundRule::Sticky
                | GroundRule::Slippery
                | GroundRule::Flames
                | GroundRule::Embers
                | GroundRule::Hatch
                | GroundRule::Approach => hindrance,
            };
        };
        let is_head_on = way == foe.intent.heading.opposite();
        let lack_of_room = match verb {
            Verb::Shove => (state.ground.get(foe.square + way))
                .is_some_and(|ground| ground.is_exit())
                .then_some("You can't shove a foe onto the way out."),
            Verb::Swap => (!state.ground.is_open(foe.square)).then_some("That foe is over a hole."),
            Verb::Throw => (!self.can_be_moved_to(state, hero.square + way.opposite()))
                .then_some("There is no room behind you for that throw."),
        };
        if foe.hearts.0 == 0 || self.loadout.is_meek {
            Some("That foe is too big to move.")
        } else if is_head_on && self.room.rules.foe(foe.row).footing == Footing::Braced {
            Some("Its shield is towards you. Come at it diagonally.")
        } else if verb == Verb::Swap && hindrance.is_some() {
            hindrance
        } else {
            lack_of_room
        }
    }

    /// Whether the hero can make this step, or move a foe with it.
    pub fn can_step(self, state: &RoomState, way: Direction) -> bool {
        let square = state.hero.square + way;
        let is_into_foe = || self.loadout.verb.is_some() && state.foe_on(square).is_some();
        (state.ground.is_open(square) || is_into_foe())
            && self.refusal_to_step(state, way).is_none()
    }

    /// Whether a foe can be made to enter this ground. It may be a hole.
    pub(super) fn can_be_moved_to(self, state: &RoomState, square: Position) -> bool {
        !state.ground.is_solid(square) && !state.ground[square].is_exit()
    }
}

impl RoomTurn<'_> {
    /// The hero steps, or moves the foe that he steps into.
    pub fn move_hero(&mut self, played: Move, dice: &impl RoomDice) {
        if self.rules.room.rules.has_throttle() {
            return self.fly_hero(played, dice);
        }
        let from = self.state.hero.square;
        let to = played.destination(from);
        let way = from.direction_to(to);
        if played.takes_time() {
            self.state.hero.supplies.has_torn_web = self.tear_web(from);
        }
        let verb = self.rules.loadout.verb;
        match verb.zip(verb.and_then(|_| self.state.foe_on(to).copied())) {
            _ if to == from => {}
            Some((Verb::Swap, foe)) => {
                self.put_hero(to);
                self.fling(foe, to, Verb::Swap.sends(way), dice);
                self.tread(way, played.takes_time(), dice);
            }
            Some((verb, foe)) => {
                let start = if verb == Verb::Throw { from } else { to };
                self.fling(foe, start, verb.sends(way), dice);
            }
            None => {
                self.put_hero(to);
                self.tread(way, played.takes_time(), dice);
            }
        }
    }

    pub(super) fn put_hero(&mut self, to: Position) {
        let from = std::mem::replace(&mut self.state.hero.square, to);
        self.state.hero.supplies.exposure = 0;
        self.report(RoomEvent::Moved {
            piece: PieceId::HERO,
            to,
        });
        self.leave(from);
    }

    /// The ground acts on the hero, who has just come onto it.
    fn tread(&mut self, way: Direction, is_step: bool, dice: &impl RoomDice) {
        let square = self.state.hero.square;
        let ground = self.state.ground[square];
        for &effect in ground.effects {
            if let RuleEffect::Gain(gain) = effect {
                self.reward(gain, Payer::Ground(ground.kind));
            } else {
                self.apply(effect, square, dice);
            }
        }
        if ground.rule == GroundRule::Slippery {
            self.change_ground(square, self.rules.room.rules.floor());
            let next = square + way;
            if is_step && self.state.ground.is_inside(next) && self.state.is_empty(next) {
                self.put_hero(next);
                self.tread(way, is_step, dice);
            }
        }
    }

    /// Sends a foe off from the square `from`. If it runs into another foe, it stops short and both are exposed.
    /// If it runs into a wall, it is exposed and dazed.
    pub(super) fn fling(&mut self, foe: Foe, from: Position, way: Direction, dice: &impl RoomDice) {
        let flies = self.rules.room.rules.foe(foe.row).footing == Footing::Flying;
        let mut squares_left = self.rules.loadout.shove_length;
        let mut landing = foe.square;
        let mut next = from + way;
        let mut obstacle = None;
        while squares_left > 0
            && self.rules.can_be_moved_to(self.state, next)
            && next != self.state.hero.square
        {
            obstacle = self.state.foe_on(next).map(|other| other.id);
            if obstacle.is_some() {
                break;
            }
            landing = next;
            next = next + way;
            squares_left = match self.state.ground[landing].rule {
                _ if flies => squares_left - 1,
                GroundRule::Hole | GroundRule::Sticky => 0,
                GroundRule::Slippery => squares_left,
                GroundRule::Plain
                | GroundRule::Wall
                | GroundRule::Pillar
                | GroundRule::Exit
                | GroundRule::Gate
                | GroundRule::Crumbling
                | GroundRule::Flames
                | GroundRule::Embers
                | GroundRule::Hatch
                | GroundRule::Approach => squares_left - 1,
            };
        }
        let meets_wall = squares_left > 0 && self.state.ground.is_solid(next);
        let is_moved = meets_wall || obstacle.is_some() || landing != foe.square;
        let Some(flung) = self.state.foe_mut(foe.id).filter(|_| is_moved) else {
            return;
        };
        flung.intent.is_staggered = true;
        let landed = Foe {
            square: landing,
            ..foe
        };
        self.report(RoomEvent::Pushed(landed));
        self.put_foe(foe.id, landing, dice);
        let crash_chance = self.rules.room.rules.crash_chance;
        for crashed in obstacle.into_iter().flat_map(|other| [foe.id, other]) {
            self.expose(crashed, crash_chance);
        }
        if let Some(&crashed) = self.state.foe(foe.id).filter(|_| meets_wall) {
            self.report(RoomEvent::HitWall(crashed));
            self.daze(crashed);
            self.expose(foe.id, crash_chance);
        }
        self.trigger_about(landed, Trigger::FoeMoved, dice);
    }

    /// Moves a foe that may not have chosen to go there. Over a hole it falls, unless it flies.
    pub(super) fn put_foe(&mut self, id: PieceId, square: Position, dice: &impl RoomDice) {
        self.move_foe(id, square);
        let is_over_hole = self.state.ground[square].rule == GroundRule::Hole;
        let table = self.rules.room.rules;
        let foe = self.state.foe(id).copied();
        if let Some(foe) =
            foe.filter(|foe| is_over_hole && table.foe(foe.row).footing != Footing::Flying)
        {
            self.fell(foe, Pay::Full, dice);
        }
    }

    pub(super) fn move_foe(&mut self, id: PieceId, to: Position) {
        let Some(foe) = self.state.foe_mut(id).filter(|foe| foe.square != to) else {
            return;
        };
        let from = std::mem::replace(&mut foe.square, to);
        let is_on_foot = self.rules.room.rules.foe(foe.row).footing != Footing::Flying;
        self.report(RoomEvent::Moved { piece: id, to });
        if is_on_foot {
            self.leave(from);
        }
    }
}
