//! All that the player is shown of an expedition, besides its pieces. The window, the terminal and state lines all read
//! it here.

mod camp;
mod flight;
mod gains;
mod marks;
mod stakes;
mod state_line;
mod tactics;
mod wrath;

use bevy::prelude::*;
pub use camp::{CampView, Door, Service};
pub use flight::FlightView;
pub use gains::Gain;
pub use marks::RoomMarks;
pub use stakes::{Side, Stake};
pub use tactics::{FoeView, MoveOutcome, Tactics};
pub use wrath::WrathView;

use super::waste;
use super::{
    camp::CampChoice,
    entities::{RoomEvents, read_state},
    journey::Journey,
    room::{PieceId, RoomEvent, RoomState, strikes},
    table::{Alarm, GroundRule, HeroRow, RoomRow, RuleEffect, RuleSet, ToolId, ToolRow, count},
};
use crate::engine::{
    Action, Direction, Kind, Level, Outcome, Percent, Position, Span, Standing, Status,
};

/// How an expedition stands, ready to be drawn or printed.
pub struct ExpeditionView {
    pub rules: &'static RuleSet,
    pub hero: &'static HeroRow,
    pub standing: Standing,
    is_over: bool,
    hero_square: Position,
    pub room_name: &'static str,
    /// What hinders the hero, or what he must still do before the way out opens.
    pub task: Option<String>,
    /// The kind of each room that he has entered, leaving out one that a player drew.
    pub route: Vec<&'static RoomRow>,
    /// Whether he has won the finale's prize.
    pub has_prize: bool,
    /// Each kind of piece and of ground in the room that has a rule to know.
    pub threats: Vec<Kind>,
    alarm: Alarm,
    /// The loot that the hero carries, or was carrying when he fell.
    pub gathered: u16,
    pub wrath: Option<WrathView>,
    pub tools: Vec<HeldTool>,
    pub marks: RoomMarks,
    /// This is empty if the die doesn't strike foes.
    pub tactics: Tactics,
    /// This is there only for a ship with a throttle.
    pub flight: Option<FlightView>,
    /// What the last move paid.
    pub gains: Vec<Gain>,
    foes_hurt: Vec<u16>,
    last_roll: Option<(u8, Percent)>,
    /// The coming roll, from 1 to 100, if a tool has shown it.
    pub known_roll: Option<u8>,
    /// There is no camp once the game is over.
    pub camp: Option<CampView>,
}

/// A tool, with its rule in words.
#[derive(Clone, Copy)]
pub struct ToolView {
    pub row: &'static ToolRow,
    pub rule: &'static str,
}

/// A tool that the hero has.
pub struct HeldTool {
    pub tool: ToolView,
    /// The uses that it has left. At a camp, these are the uses that it will have in the next room.
    pub charges: u8,
    /// The actions that use it. It has none if it works by itself.
    pub actions: &'static [Action],
    /// The squares that it would work on now.
    pub targets: Vec<Position>,
    /// Whether it can be used now, and would do something.
    pub is_usable: bool,
}

impl ToolView {
    fn of(rules: &'static RuleSet, tool: ToolId) -> Self {
        Self {
            row: rules.tool(tool),
            rule: rules.rule_of(tool),
        }
    }
}

impl ExpeditionView {
    /// Gives nothing if the game on the board is not an expedition.
    pub fn read(world: &World) -> Option<Self> {
        world.resource::<Level>().game.expedition()?;
        let journey = world.resource::<Journey>();
        let rules = journey.rules();
        let state = read_state(world);
        let is_over = world.resource::<Outcome>().0.is_some();
        let camp = journey.camp.as_ref().filter(|_| !is_over);
        let events = &world.resource::<RoomEvents>().0;
        let hurt = RoomEvent::pieces_hurt(events).into_iter();
        Some(Self {
            rules,
            hero: journey.hero(),
            standing: journey.standing(&state),
            is_over,
            hero_square: state.hero.square,
            room_name: journey.room.name,
            route: (journey.rooms_behind.iter().copied())
                .chain(journey.room.row())
                .collect(),
            has_prize: journey
                .room
                .loot
                .iter()
                .any(|&(_, row)| rules.is_prize(row))
                && !state.loot.iter().any(|loot| rules.is_prize(loot.row)),
            task: task(journey, &state),
            threats: threats(journey, &state),
            alarm: journey.room.alarm,
            gathered: state.hero.supplies.loot,
            wrath: WrathView::new(journey.room_rules(), &state),
            tools: held_tools(journey, &state, camp.is_some()),
            marks: RoomMarks::new(journey.room_rules(), &state),
            tactics: match rules.die_strikes_foes && journey.camp.is_none() {
                true => Tactics::new(journey.room_rules(), journey.hero().kind, &state),
                false => Tactics::default(),
            },
            flight: rules
                .has_throttle()
                .then(|| FlightView::new(journey, &state)),
            gains: gains::read(rules, events, state.hero.square),
            foes_hurt: hurt
                .filter(|&piece| piece != PieceId::HERO)
                .map(|foe| foe.0)
                .collect(),
            last_roll: journey.last_roll,
            known_roll: state
                .omens
                .known_roll
                .filter(|_| journey.camp.is_none())
                .map(|roll| roll + 1),
            camp: camp.map(|camp| CampView::new(journey, camp, &journey.holdings(state.hero))),
        })
    }

    /// A ship's own controls, and then the hero's tools.
    pub fn kit(&self) -> impl Iterator<Item = &HeldTool> {
        let controls = self.flight.iter().flat_map(|flight| &flight.controls);
        controls.chain(&self.tools)
    }

    /// What an action means here, if its own label doesn't say.
    pub fn label(&self, action: &Action) -> Option<String> {
        if let Some(camp) = &self.camp {
            return Some(camp.label(CampChoice::of(self.rules, action)?));
        }
        self.rules.shop?;
        if let Some(held) = self.tools.iter().find(|held| held.actions.contains(action)) {
            return Some(held.tool.row.name.to_owned());
        }
        let verb = self.hero.verb?;
        let square = self.hero_square + action.step?;
        let foe = self.tactics.foes.iter().find(|foe| foe.square == square)?;
        Some(format!(
            "{} the {} ({})",
            verb.name(),
            foe.kind.name,
            action.label
        ))
    }

    /// The foe that covers a square, as the guide lists it. A large foe covers several squares, and may be asleep.
    pub fn foe_on(&self, square: Position) -> Option<Kind> {
        let mut foes = self.tactics.foes.iter();
        let foe = foes.find(|foe| Span(foe.span).squares(foe.start).any(|own| own == square))?;
        Some(foe.listed_as)
    }

    pub fn gains_in_words(&self) -> Option<String> {
        gains::in_words(self.rules, &self.gains)
    }

    /// What the rank adds to the chances in this room, if anything.
    pub fn alarm(&self) -> Option<String> {
        alarm_in_words(self.alarm)
    }

    /// The last roll, from 1 to 100, and the chance that the hero ran on it.
    pub fn last_roll(&self) -> Option<(u8, Percent)> {
        self.last_roll.map(|(roll, chance)| (roll + 1, chance))
    }

    /// The coming roll if it is known, or else the last one if it could have hurt anyone. The player's die runs from 1 to 100.
    pub fn roll_in_words(&self) -> Option<String> {
        let strikes_foes = self.rules.die_strikes_foes;
        if let Some(roll) = self.known_roll.filter(|_| strikes_foes) {
            return Some(format!("The next roll is {roll}."));
        }
        let (roll, chance) = self
            .last_roll
            .filter(|(_, chance)| chance.0 > 0 || strikes_foes)?;
        let shown = roll + 1;
        Some(match chance.0 {
            0 => format!("Rolled {shown}."),
            100 => format!("Rolled {shown}: a hit. That square was certain to be hit."),
            most if strikes(roll, chance) => {
                format!("Rolled {shown}: a hit. You needed more than {most}.")
            }
            most => format!("Rolled {shown}: safe. You needed more than {most}."),
        })
    }

    pub fn status(&self) -> Vec<Status> {
        let rules = self.rules;
        let terms = &rules.terms;
        let place = format!(
            "{}: {} {} of {}.",
            self.room_name, terms.room, self.standing.room, self.standing.rooms
        );
        let mut lines = vec![
            Status::new(self.hero.kind.id, place),
            Status::new("heart", format!("Hearts: {}.", self.standing.hearts)),
            Status::new(
                rules.loot[0].kind.id,
                format!("Carrying {} {}.", self.standing.loot, terms.loot),
            ),
        ];
        if let Some(shop) = rules.shop.filter(|_| self.standing.sent > 0) {
            lines.push(Status::new(
                shop.carrier.id,
                format!("Sent home: {}.", self.standing.sent),
            ));
        }
        lines.extend(
            self.task
                .clone()
                .map(|task| Status::new(rules.exit().kind.id, task)),
        );
        if let Some(flight) = self.flight.as_ref().filter(|_| self.camp.is_none()) {
            lines.push(Status::new(
                flight.controls[0].tool.row.id,
                flight.in_words(),
            ));
        }
        if let Some(wrath) = &self.wrath {
            lines.push(Status::new(wrath.words.pictures[0], wrath.in_words()));
        }
        lines.extend(
            self.alarm()
                .map(|alarm| Status::new(rules.foes[0].kind.id, alarm)),
        );
        lines
    }
}

fn task(journey: &Journey, state: &RoomState) -> Option<String> {
    let rules = journey.room_rules();
    let exit = journey.rules().exit().kind.name;
    if journey.rules().has_throttle() {
        return flight::task(rules, state);
    }
    // Whatever hinders any step hinders a diagonal one.
    if let Some(hindrance) = state.hindrance_to(Direction::UpRight) {
        return Some(hindrance.to_owned());
    }
    if let Some(loot) = rules.needed_loot(state) {
        let wrath = journey
            .rules()
            .wrath
            .as_ref()
            .filter(|_| loot.effects.contains(&RuleEffect::Wake));
        let warning = wrath.map(|wrath| format!(" Then {} at once.", wrath.words.wakes));
        return Some(format!(
            "Get the {} to open the {exit}.{}",
            loot.kind.name,
            warning.unwrap_or_default()
        ));
    }
    let turns = rules.room.turns_shut().saturating_sub(state.clock.turn);
    (turns > 0).then(|| format!("The {exit} opens in {}.", count(turns, "turn")))
}

fn threats(journey: &Journey, state: &RoomState) -> Vec<Kind> {
    let rules = journey.rules();
    if !rules.die_strikes_foes {
        return journey
            .room
            .threats()
            .into_iter()
            .map(|(kind, _)| kind)
            .collect();
    }
    let coming = state.arrivals.iter().map(|arrival| arrival.call.row);
    let here = Vec::from_iter(
        state
            .foes
            .iter()
            .map(|foe| rules.foe(foe.row).kind)
            .chain(coming.map(|row| rules.foe(row).kind)),
    );
    let foes = rules
        .foes
        .iter()
        .map(|row| row.kind)
        .filter(|kind| here.contains(kind));
    let is_here = |kind: &Kind| state.ground.iter().any(|(_, ground)| ground.kind == *kind);
    let ground = rules.ground[2..]
        .iter()
        .filter(|row| !row.is_exit() && row.rule != GroundRule::Approach)
        .map(|row| row.kind);
    foes.chain(ground.filter(is_here)).collect()
}

fn held_tools(journey: &Journey, state: &RoomState, is_at_camp: bool) -> Vec<HeldTool> {
    let rules = journey.room_rules();
    let held = |(slot, &tool): (usize, &ToolId)| {
        let view = ToolView::of(journey.rules(), tool);
        let is_allowed = journey.camp.is_none() && rules.refusal_to_use(state, slot).is_none();
        let is_usable =
            is_allowed && (view.row.charges == 0 || waste::reason(rules, state, slot).is_none());
        let targets = rules.tool_targets(state, slot).filter(|_| is_usable);
        HeldTool {
            tool: view,
            charges: if is_at_camp {
                view.row.charges
            } else {
                state.hero.supplies.charges[slot]
            },
            actions: rules.actions_of(slot),
            targets: targets.filter_map(|piece| state.square_of(piece)).collect(),
            is_usable,
        }
    };
    journey.loadout.tools.iter().enumerate().map(held).collect()
}

fn alarm_in_words(alarm: Alarm) -> Option<String> {
    let parts = [
        (alarm.on_threats, "on threatened squares"),
        (alarm.everywhere, "on every square"),
    ];
    let parts = parts.into_iter().filter(|&(points, _)| points > 0);
    let parts = Vec::from_iter(parts.map(|(points, place)| format!("+{points}% {place}")));
    (!parts.is_empty()).then(|| format!("Alarm: {}.", parts.join(", ")))
}
