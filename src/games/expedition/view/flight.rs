//! What a pilot with a throttle is shown: his speed, his sights and his task.

use super::{HeldTool, ToolView};
use crate::{
    engine::{Percent, Position},
    games::expedition::{
        journey::Journey,
        room::{RoomRules, RoomState, TorpedoState, strikes},
        table::{Objective, ToolRow, count},
    },
};

/// The ship's instruments.
pub struct FlightView {
    pub speed: u8,
    pub last_flown: u8,
    pub heat: u8,
    /// The button that fires, and the one for a second pass if that is on offer.
    pub controls: Vec<HeldTool>,
    /// The squares that firing now would put a chance on, with each chance.
    pub sights: Vec<(Position, Percent)>,
    /// The same for the targets that he has fired at in this turn.
    pub shots: Vec<(Position, Percent)>,
    pub shot_down: u16,
    has_fired: bool,
}

impl FlightView {
    pub(super) fn new(journey: &Journey, state: &RoomState) -> Self {
        let rules = journey.room_rules();
        let table = journey.rules();
        let flight = table.flight();
        let cockpit = state.hero.cockpit;
        // Once the roll is known, every shot is either sure to hit or sure to miss.
        let shown = |chance| match state.omens.known_roll {
            Some(roll) => Percent(100 * u8::from(strikes(roll, Percent(chance)))),
            None => Percent(chance),
        };
        let is_usable = |row: &ToolRow| {
            journey.camp.is_none() && rules.refusal_in_flight(state, &row.actions[0]).is_none()
        };
        let control = |row: &'static ToolRow, rule, is_charged| HeldTool {
            tool: ToolView { row, rule },
            charges: u8::from(is_charged),
            actions: row.actions,
            targets: Vec::new(),
            is_usable: is_usable(row),
        };
        let [lasers, torpedo, second_pass] = table.control_rules();
        let mut controls = vec![match rules.torpedo_sight(state) {
            Some(_) => control(&flight.torpedo.control, torpedo, true),
            None => control(&flight.lasers.control, lasers, cockpit.heat == 0),
        }];
        if is_usable(&flight.torpedo.second_pass) {
            controls.push(control(&flight.torpedo.second_pass, second_pass, true));
        }
        let sights = rules
            .sights(state)
            .into_iter()
            .filter(|_| controls[0].is_usable);
        let shots = state.loot.iter().filter(|loot| loot.shot.0 > 0);
        Self {
            speed: cockpit.speed,
            last_flown: cockpit.last_flown,
            heat: cockpit.heat,
            sights: sights
                .map(|sighted| match state.foe(sighted.piece) {
                    // Other fire may add to a foe's chance, so a known roll doesn't settle it yet.
                    Some(_) => (sighted.square, Percent(sighted.chance)),
                    None => (sighted.square, shown(sighted.chance)),
                })
                .collect(),
            shots: shots
                .map(|loot| (loot.square, shown(loot.shot.0)))
                .collect(),
            shot_down: journey.shot_down,
            has_fired: cockpit.has_fired,
            controls,
        }
    }

    pub fn in_words(&self) -> String {
        let weapon = match self.sights.first() {
            _ if self.has_fired => "You have fired: now move.".to_owned(),
            Some((_, chance)) => format!("Fire now for {}%.", chance.0),
            None if self.heat > 0 => "The lasers are cooling.".to_owned(),
            None => "The lasers are ready.".to_owned(),
        };
        format!("Speed {}. {weapon}", self.speed)
    }
}

/// What is left to do in this stretch, besides getting through it.
pub fn task(rules: RoomRules, state: &RoomState) -> Option<String> {
    let table = rules.room.rules;
    let cockpit = state.hero.cockpit;
    if state.loot.iter().any(|loot| table.is_prize(loot.row)) && !cockpit.has_fired {
        let torpedo = &table.flight().torpedo;
        let chance = rules.torpedo_chance(cockpit.steady_turns, cockpit.targets_hit);
        let can_go_round = rules
            .refusal_in_flight(state, &torpedo.second_pass.actions[0])
            .is_none();
        return Some(match cockpit.torpedo {
            TorpedoState::Loaded => format!(
                "Torpedo: {chance}%. A steady turn on the approach adds {}%, and a target {}%.",
                torpedo.for_steady_turn, torpedo.for_target
            ),
            _ if can_go_round => "You missed. Go round again, or fly on to pull out.".to_owned(),
            TorpedoState::Fired | TorpedoState::Hit => "You missed. Fly on to pull out.".to_owned(),
        });
    }
    let objective = rules.room.objective;
    let is_left = match objective {
        Objective::Race { turns, reward } => {
            let left = u16::from(turns)
                .checked_sub(state.clock.turn)
                .filter(|&left| left > 0)?;
            let turns = count(left, "turn");
            return Some(format!(
                "Get out within {turns}, for {reward} {}.",
                table.terms.loot
            ));
        }
        Objective::Sabotage(kind) => state.loot.iter().any(|loot| {
            table.item(loot.row).kind == kind
                && loot.square.col > state.hero.square.col
                && !table.is_prize(loot.row)
        }),
        Objective::Hunt(kind) | Objective::Cover(kind) => {
            state.foes.iter().any(|foe| table.foe(foe.row).kind == kind)
        }
        Objective::ReachExit | Objective::Fetch(_) | Objective::HoldOut(_) => false,
    };
    is_left.then(|| table.objective_rule(objective))
}
