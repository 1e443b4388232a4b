//! All that the player is shown of an expedition, besides its pieces. The window, the terminal and state lines all read
//! it here.

mod camp;
mod marks;
mod state_line;

use std::ops::Range;

use bevy::prelude::*;
pub use camp::{CampView, Door};
pub use marks::RoomMarks;

use super::{
    entities::read_state,
    journey::Journey,
    room::{RoomState, strikes},
    table::{Alarm, RuleSet, ToolId, ToolRow},
};
use crate::engine::{Kind, Level, Outcome, Percent, Position, Status};

/// How an expedition stands, ready to be drawn or printed.
pub struct ExpeditionView {
    pub rules: &'static RuleSet,
    /// The room's number, counting from 1, and the number of rooms.
    pub number: u8,
    pub rooms: u8,
    pub room_name: &'static str,
    /// Each kind of foe and of dangerous ground in the room.
    pub threats: Vec<Kind>,
    alarm: Alarm,
    pub hearts: u8,
    /// The loot that the hero carries, or was carrying when he fell.
    pub gathered: u16,
    pub wrath: Option<WrathView>,
    pub tools: Vec<HeldTool>,
    pub marks: RoomMarks,
    last_roll: Option<(u8, Percent)>,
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
    /// The square that it would work on now.
    pub target: Option<Position>,
    pub is_usable: bool,
}

/// How near stray fire is to starting or growing.
#[derive(Clone)]
pub struct WrathView {
    pub owner: &'static str,
    pub now: u8,
    /// The points that stray fire puts on every square.
    pub stray_fire: u8,
    /// From the wrath at which stray fire last grew, to the wrath at which it next does.
    pub stage: Range<u8>,
}

impl ToolView {
    fn of(rules: &'static RuleSet, tool: ToolId) -> Self {
        Self {
            row: rules.tool(tool),
            rule: rules.rule_of(tool),
        }
    }
}

impl WrathView {
    pub fn turns_left(&self) -> u8 {
        self.stage.end - self.now
    }

    pub fn in_words(&self) -> String {
        let turns = match self.turns_left() {
            1 => "1 turn".to_owned(),
            turns => format!("{turns} turns"),
        };
        match self.stray_fire {
            0 => format!("{} wakes in {turns}.", self.owner),
            points => format!(
                "{} is awake: +{points}% on every square. It grows in {turns}.",
                self.owner
            ),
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
        let wrath = state.clock.wrath;
        Some(Self {
            rules,
            number: journey.number,
            rooms: journey.itinerary.rooms,
            room_name: journey.room.name,
            threats: journey
                .room
                .threats()
                .into_iter()
                .map(|(kind, _)| kind)
                .collect(),
            alarm: journey.room.alarm,
            hearts: state.hero.hearts.0,
            gathered: state.hero.supplies.loot,
            wrath: rules.wrath.as_ref().map(|row| WrathView {
                owner: row.owner,
                now: wrath,
                stray_fire: row.stray_fire(wrath),
                stage: row.stage_of(wrath),
            }),
            tools: held_tools(journey, &state, camp.is_some()),
            marks: RoomMarks::new(journey.room_rules(), &state),
            last_roll: journey.last_roll,
            camp: camp.map(|camp| CampView::new(journey, camp, state.hero.supplies.loot)),
        })
    }

    /// The loot that the hero has. He has none once he has fallen.
    pub fn loot(&self) -> u16 {
        if self.hearts == 0 { 0 } else { self.gathered }
    }

    /// What the rank adds to the chances in this room, if anything.
    pub fn alarm(&self) -> Option<String> {
        alarm_in_words(self.alarm)
    }

    /// The last roll, if the hero ran any risk. The player's die runs from 1 to 100.
    pub fn roll_in_words(&self) -> Option<String> {
        let (roll, chance) = self.last_roll?;
        let shown = roll + 1;
        Some(match chance.0 {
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
            self.room_name, terms.room, self.number, self.rooms
        );
        let mut lines = vec![
            Status::new(rules.hero.kind.id, place),
            Status::new("heart", format!("Hearts: {}.", self.hearts)),
            Status::new(
                rules.loot[0].kind.id,
                format!("Carrying {} {}.", self.loot(), terms.loot),
            ),
        ];
        if let Some(wrath) = &self.wrath {
            lines.push(Status::new(
                "smaug-awake",
                format!("Wrath {}. {}", wrath.now, wrath.in_words()),
            ));
        }
        lines.extend(
            self.alarm()
                .map(|alarm| Status::new(rules.foes[0].kind.id, alarm)),
        );
        lines
    }
}

fn held_tools(journey: &Journey, state: &RoomState, is_at_camp: bool) -> Vec<HeldTool> {
    let rules = journey.room_rules();
    let held = |(&tool, charges_left): (&ToolId, u8)| {
        let view = ToolView::of(journey.rules(), tool);
        let is_usable = journey.camp.is_none() && rules.refusal_for(state, tool).is_none();
        let target = rules.tool_target(state, tool).filter(|_| is_usable);
        HeldTool {
            tool: view,
            charges: if is_at_camp {
                view.row.charges
            } else {
                charges_left
            },
            target: target.and_then(|piece| state.square_of(piece)),
            is_usable,
        }
    };
    journey
        .loadout
        .tools
        .iter()
        .zip(state.hero.supplies.charges)
        .map(held)
        .collect()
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
