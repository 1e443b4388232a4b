//! What a pilot with a throttle is shown: his speed, his sights and his task.

use std::ops::Range;

use super::{HeldTool, ToolView};
use crate::{
    engine::{Percent, Position},
    games::expedition::{
        journey::Journey,
        room::{RoomEnd, RoomRules, RoomState, TorpedoState, strikes},
        table::{GroundRow, GroundRule, Objective, Temper, ToolRow, count},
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
    /// The rows between the walls.
    pub lanes: Range<i32>,
    pub pylons: Vec<Position>,
    /// The points that flying straight on would add to the torpedo's chance, if any.
    pub for_holding_steady: Option<u8>,
    /// What became of the target at the end of the stretch, and of any friend, once he has left.
    pub parting_words: Option<String>,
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
        let in_trench = |ground: &GroundRow| ground.rule != GroundRule::Wall;
        let rows = Vec::from_iter(
            state
                .ground
                .squares_where(in_trench)
                .map(|square| square.row),
        );
        let ahead = state.ground.get(state.hero.heading_for());
        let is_steady = cockpit.torpedo == TorpedoState::Loaded
            && ahead.is_some_and(|ground| ground.rule == GroundRule::Approach);
        Self {
            lanes: rows[0]..rows[rows.len() - 1] + 1,
            pylons: (state.ground)
                .squares_where(|ground| ground.rule == GroundRule::Pillar)
                .collect(),
            for_holding_steady: is_steady.then_some(flight.torpedo.for_steady_turn),
            speed: cockpit.speed,
            last_flown: cockpit.last_flown,
            heat: cockpit.heat,
            sights: sights
                .map(|sighted| match state.foe(sighted.piece) {
                    // Other fire may add to a foe's chance, so a known roll can't yet rule out a hit.
                    Some(_) if shown(sighted.chance).0 == 0 => {
                        (sighted.square, Percent(sighted.chance))
                    }
                    _ => (sighted.square, shown(sighted.chance)),
                })
                .collect(),
            shots: shots
                .map(|loot| (loot.square, shown(loot.shot.0)))
                .collect(),
            shot_down: journey.shot_down,
            parting_words: parting_words(rules, state),
            has_fired: cockpit.has_fired,
            controls,
        }
    }

    pub fn in_words(&self) -> String {
        let weapon = match self.sights.first() {
            _ if self.has_fired => "You have fired: now move.".to_owned(),
            Some((_, chance)) => format!("Fire now: {}% to hit.", chance.0),
            None if self.heat > 0 => "The lasers are cooling.".to_owned(),
            None => "The lasers are ready.".to_owned(),
        };
        format!("Speed {}. {weapon}", self.speed)
    }
}

fn parting_words(rules: RoomRules, state: &RoomState) -> Option<String> {
    if rules.end_of(state) != Some(RoomEnd::Cleared) {
        return None;
    }
    let room = rules.room;
    let mut targets = room.loot.iter();
    let &(square, row) = targets.rfind(|&&(square, _)| room.is_cleared_on(square))?;
    let name = room.rules.item(row).kind.name;
    let stands = state.loot.iter().any(|loot| loot.square == square);
    let mut friends = state.foes.iter().map(|foe| room.rules.foe(foe.row));
    let friend = friends.find(|row| row.temper == Temper::Friendly);
    let of_friend = friend.map(|row| format!(" Your {} got through.", row.kind.name));
    let of_target = match state.hero.cockpit.torpedo {
        _ if !stands => format!("You hit the {name}."),
        TorpedoState::Fired if room.rules.is_prize(row) => {
            format!("Your torpedo missed the {name}.")
        }
        TorpedoState::Loaded | TorpedoState::Fired | TorpedoState::Hit => {
            format!("The {name} still stands.")
        }
    };
    Some(of_target + &of_friend.unwrap_or_default())
}

/// What is left to do in this stretch, besides getting through it.
pub fn task(rules: RoomRules, state: &RoomState) -> Option<String> {
    let table = rules.room.rules;
    let cockpit = state.hero.cockpit;
    if rules.end_of(state).is_some() {
        return None;
    }
    if state.loot.iter().any(|loot| table.is_prize(loot.row)) && !cockpit.has_fired {
        let torpedo = &table.flight().torpedo;
        let chance = rules.torpedo_chance(cockpit.steady_turns, cockpit.targets_hit);
        let can_go_round = rules
            .refusal_in_flight(state, &torpedo.second_pass.actions[0])
            .is_none();
        return Some(match cockpit.torpedo {
            TorpedoState::Loaded => format!(
                "Torpedo: {chance}%. Flying straight on along the approach adds {}%, and a target {}%.",
                torpedo.for_steady_turn, torpedo.for_target
            ),
            _ if can_go_round => "You missed. Go round again, or fly on to pull out.".to_owned(),
            TorpedoState::Fired | TorpedoState::Hit => "You missed. Fly on to pull out.".to_owned(),
        });
    }
    let objective = rules.room.objective;
    let is_left = match objective {
        Objective::Race { turns, reward } => {
            let loot = table.terms.loot;
            return Some(match u16::from(turns).saturating_sub(state.clock.turn) {
                0 => format!("It is too late for the {reward} {loot}."),
                left => format!(
                    "Get out within {}, for {reward} {loot}.",
                    count(left, "turn")
                ),
            });
        }
        Objective::Sabotage(kind) => state.loot.iter().any(|loot| {
            table.item(loot.row).kind == kind
                && loot.square.col > state.hero.square.col
                && !table.is_prize(loot.row)
        }),
        Objective::Hunt(kind) | Objective::Cover(kind) => {
            if state.foes.iter().all(|foe| table.foe(foe.row).kind != kind) {
                return Some(format!("The {} is gone.", kind.name));
            }
            true
        }
        Objective::ReachExit | Objective::Fetch(_) | Objective::HoldOut(_) => false,
    };
    is_left.then(|| table.objective_rule(objective))
}
