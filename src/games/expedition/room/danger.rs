//! The chance that the coming roll strikes each square. Threats on one square simply add up.

use arrayvec::ArrayVec;

use super::{AssumedDice, Foe, RoomRules, RoomState};
use crate::{
    engine::{Percent, Position},
    games::expedition::table::{ThreatSource, Travel},
};

/// Fire is aimed along one of three rows or three columns.
pub const MOST_AIMS: usize = 6;

/// A line that fire is aimed along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FireLine {
    Row(i32),
    Column(i32),
}

/// The points on one square, before the alarm, stray fire and any cap are counted.
#[derive(Clone, Copy, Default)]
pub struct SquareThreat {
    /// The points from the ground, from foes and from aimed fire.
    pub points: u16,
    /// The points from loot that lies there.
    pub loot_risk: u8,
    /// Whether a foe or a target that the die can strike is there. The hero's tools don't protect it.
    pub is_on_foe: bool,
}

/// The roll is from 0 to 99, and strikes every square whose chance is above it.
pub fn strikes(roll: u8, chance: Percent) -> bool {
    roll < chance.0
}

impl RoomRules<'_> {
    /// Every square that the coming roll may strike, in reading order, with its chance as the player sees it.
    pub fn warnings(self, state: &RoomState) -> Vec<(Position, Percent)> {
        let can_be_struck = |&square: &Position| match self.struck_foe_on(state, square) {
            Some(foe) => foe.hearts.0 > 0,
            None => state.ground.is_open(square),
        };
        let open = state.ground.size().squares().filter(can_be_struck);
        let chances = open.map(|square| (square, self.shown_chance(state, square)));
        chances.filter(|&(_, chance)| chance.0 > 0).collect()
    }

    /// The warnings that the player sees before he moves. In flight they are those of the ships' next squares.
    pub fn warnings_before_move(self, state: &RoomState) -> Vec<(Position, Percent)> {
        if !self.room.rules.has_throttle() {
            return self.warnings(state);
        }
        let mut flown = state.clone();
        flown.hero.square = state.hero.heading_for();
        self.quiet_turn(&mut flown).fly_ships(&AssumedDice::KIND);
        flown.hero.supplies = state.hero.supplies;
        self.warnings(&flown)
    }

    /// Once the roll is known, every square is either safe or certain.
    fn shown_chance(self, state: &RoomState, square: Position) -> Percent {
        let chance = self.chance_on(state, square);
        match state.omens.known_roll {
            Some(roll) => Percent(100 * u8::from(strikes(roll, chance))),
            None => chance,
        }
    }

    /// The chance on a square, as it would be if the roll were not known.
    pub fn chance_on(self, state: &RoomState, square: Position) -> Percent {
        self.chance(state, square, self.threat(state, square), state.omens.aim)
    }

    fn struck_foe_on(self, state: &RoomState, square: Position) -> Option<&Foe> {
        let foes = self.room.rules.die_strikes_foes.then_some(state)?;
        foes.foe_on(square)
    }

    /// What the ground, the foes and the loot put on a square, apart from aimed fire.
    pub fn threat(self, state: &RoomState, square: Position) -> SquareThreat {
        let ground = state.ground[square].chance;
        let has_throttle = self.room.rules.has_throttle();
        let mut loot_risk = match state.loot.iter().find(|loot| loot.square == square) {
            Some(target) if has_throttle => {
                return SquareThreat {
                    points: target.shot.0.into(),
                    loot_risk: 0,
                    is_on_foe: true,
                };
            }
            Some(loot) => self.room.rules.item(loot.row).risk,
            None if square == state.hero.square => state.hero.supplies.exposure,
            None => 0,
        };
        if has_throttle {
            loot_risk = loot_risk.saturating_add(self.guard_fire(state, square));
        }
        if let Some(victim) = self.struck_foe_on(state, square) {
            let attacks = state
                .foes
                .iter()
                .map(|foe| self.room.points_from(&state.ground, foe, square));
            return SquareThreat {
                points: attacks
                    .chain([ground, victim.intent.exposure])
                    .map(u16::from)
                    .sum(),
                loot_risk,
                is_on_foe: true,
            };
        }
        let foes = state
            .foes
            .iter()
            .map(|foe| self.threat_of(state, foe, square));
        SquareThreat {
            points: self.loadout.lower(ThreatSource::Ground, ground) + foes.sum::<u16>(),
            loot_risk: if self.loadout.has_loot_risk {
                loot_risk
            } else {
                0
            },
            is_on_foe: false,
        }
    }

    /// The points that the guns of targets put on a square in front of them.
    pub fn guard_fire(self, state: &RoomState, square: Position) -> u8 {
        let table = self.room.rules;
        let guarded = 1..=table.flight().guarded_squares;
        let guards = state.loot.iter().filter(|loot| {
            loot.square.row == square.row && guarded.contains(&(loot.square.col - square.col))
        });
        guards.map(|loot| table.item(loot.row).risk).sum()
    }

    /// The points that one foe would put on the hero, if he stood on this square.
    pub fn threat_of(self, state: &RoomState, foe: &Foe, square: Position) -> u16 {
        if foe.square == square && self.loadout.strikes_underfoot && foe.hearts.0 == 1 {
            return 0;
        }
        let points = self.room.points_from(&state.ground, foe, square);
        self.loadout.lower(ThreatSource::Foes, points)
    }

    /// The chance on a square that has this `threat`, if fire is aimed along `aim`.
    pub fn chance(
        self,
        state: &RoomState,
        square: Position,
        mut threat: SquareThreat,
        aim: Option<FireLine>,
    ) -> Percent {
        if !threat.is_on_foe && (state.hero.supplies.shield > 0 || self.room.is_cleared_on(square))
        {
            return Percent(0);
        }
        threat.points += aim.map_or(0, |aim| self.aimed_threat(state, aim, square));
        self.total(threat, state.clock.wrath)
    }

    /// Adds the alarm and stray fire to a threat, and caps the sum.
    pub fn total(self, threat: SquareThreat, wrath: u8) -> Percent {
        if threat.is_on_foe && self.room.rules.has_throttle() {
            // In flight, the alarm and stray fire are aimed at the hero alone.
            return Percent((threat.points + u16::from(threat.loot_risk)).min(100) as u8);
        }
        let alarm = self.room.alarm;
        let on_threats = if threat.points > 0 {
            alarm.on_threats
        } else {
            0
        };
        let others = [
            on_threats,
            alarm.everywhere,
            threat.loot_risk,
            self.stray_fire(wrath),
        ];
        let total = threat.points + others.into_iter().map(u16::from).sum::<u16>();
        let cap = if threat.is_on_foe {
            100
        } else {
            self.loadout.cap
        };
        Percent(total.min(cap.into()) as u8)
    }

    pub fn stray_fire(self, wrath: u8) -> u8 {
        let row = self.room.rules.wrath.as_ref();
        row.map_or(0, |row| row.stray_fire(wrath))
    }

    /// The chances that aimed fire puts on its line and beside it. If several foes aim, only the strongest fires.
    pub fn aimed_fire(self, state: &RoomState) -> [u8; 2] {
        let rows = state.foes.iter().map(|foe| self.room.rules.foe(foe.row));
        rows.map(|row| row.aimed_fire()).max().unwrap_or_default()
    }

    /// The lines that fire may be aimed along next, each as likely as the others. There are none if no foe aims.
    pub fn possible_aims(self, state: &RoomState) -> ArrayVec<FireLine, MOST_AIMS> {
        let mut lines = ArrayVec::new();
        if self.aimed_fire(state) == [0; 2] {
            return lines;
        }
        let hero = state.hero.square;
        lines.extend((hero.row - 1..=hero.row + 1).map(FireLine::Row));
        if self.room.rules.travel == Travel::Walk {
            lines.extend((hero.col - 1..=hero.col + 1).map(FireLine::Column));
        }
        lines
    }

    /// The points that fire which is aimed along `aim` puts on a square.
    pub fn aimed_threat(self, state: &RoomState, aim: FireLine, square: Position) -> u16 {
        // In flight the fire comes from behind, and carries no further than the hero can fly in a turn.
        let ahead = square.col - state.hero.square.col;
        if self.room.rules.is_flown() && !(0..=1).contains(&ahead) {
            return 0;
        }
        let distance = match aim {
            FireLine::Row(row) => row.abs_diff(square.row),
            FireLine::Column(col) => col.abs_diff(square.col),
        };
        match distance {
            0 | 1 => self.aimed_fire(state)[distance as usize].into(),
            _ => 0,
        }
    }
}
