//! Passes a room's events on to the journal. From there the window plays them, and the log and the terminal tell them.

use bevy::prelude::*;
use strum::EnumIter;

use super::{
    entities::RoomEvents,
    journey::Journey,
    room::{PieceId, RoomEnd, RoomEvent, strikes},
    table::Table,
};
use crate::engine::{EventKind, Hero, Journal, Position};

/// Something that has a sound, an effect or a message of its own.
#[derive(Clone, Copy, PartialEq, EnumIter)]
pub enum ExpeditionCue {
    LootTaken,
    PrizeTaken,
    FoeArrived,
    FoeHurt,
    FoeFell,
    Pushed,
    /// The roll has struck a square, whoever stood there.
    FireFell,
    HeroHurt,
    /// The hero ran a risk, and got away with it.
    Spared,
    Shielded,
    RollShown,
    Reached,
    Shot,
    Missed,
    StrayFireGrew,
    RoomCleared,
    ToolTaken,
    RoomEntered,
    FinaleEntered,
}

impl ExpeditionCue {
    pub fn kind(self, table: &Table) -> EventKind {
        let terms = &table.terms;
        match self {
            Self::LootTaken => EventKind::silent("loot"),
            Self::PrizeTaken => EventKind::told("prize", terms.prize_taken),
            Self::FoeArrived => EventKind::told("arrived", "Another foe arrives."),
            Self::FoeHurt => EventKind::silent("foe-hurt"),
            Self::FoeFell => EventKind::told("slain", terms.slain),
            Self::Pushed => EventKind::silent("pushed"),
            Self::FireFell => EventKind::passing("struck"),
            Self::HeroHurt => EventKind::told("hurt", terms.hurt),
            Self::Spared => EventKind::silent("spared"),
            Self::Shielded => {
                EventKind::told("shielded", "Nothing can hurt you on your next move.")
            }
            Self::RollShown => EventKind::told(
                "foreseen",
                "You know the next roll. Each square is now either safe or certain to be hit.",
            ),
            Self::Reached => EventKind::silent("reached"),
            Self::Shot => EventKind::silent("shot"),
            Self::Missed => EventKind::told("missed", "You miss."),
            Self::StrayFireGrew => EventKind::told(
                "wrath",
                table.wrath.as_ref().map_or("", |wrath| wrath.rises),
            ),
            Self::RoomCleared => EventKind::silent("cleared"),
            Self::ToolTaken => EventKind::silent("tool"),
            Self::RoomEntered => EventKind::silent("entered"),
            Self::FinaleEntered => EventKind::told(
                "finale",
                "This is the finale. Get through it, and everything you carry comes home.",
            ),
        }
    }

    /// The cue for an event, and the square that it plays on. A move has none, because a sprite follows its `Position`.
    pub fn of(event: RoomEvent, journey: &Journey, hero: Position) -> Option<(Self, Position)> {
        let rules = journey.rules();
        Some(match event {
            RoomEvent::LootTaken { row, square, .. }
                if rules.item(row).kind == rules.prize().kind =>
            {
                (Self::PrizeTaken, square)
            }
            RoomEvent::LootTaken { square, .. } => (Self::LootTaken, square),
            RoomEvent::Spawned(foe) => (Self::FoeArrived, foe.square),
            RoomEvent::Hurt {
                piece: PieceId::HERO,
                square,
            } => (Self::HeroHurt, square),
            RoomEvent::Hurt { square, .. } => (Self::FoeHurt, square),
            RoomEvent::FoeFell(square) => (Self::FoeFell, square),
            RoomEvent::Pushed(square) => (Self::Pushed, square),
            RoomEvent::FireFell(square) => (Self::FireFell, square),
            RoomEvent::Rolled { roll, chance } if chance.0 > 0 && !strikes(roll, chance) => {
                (Self::Spared, hero)
            }
            RoomEvent::Shielded => (Self::Shielded, hero),
            RoomEvent::RollShown => (Self::RollShown, hero),
            RoomEvent::Reached => (Self::Reached, hero),
            RoomEvent::Shot => (Self::Shot, hero),
            RoomEvent::Missed => (Self::Missed, hero),
            RoomEvent::StrayFireGrew => (Self::StrayFireGrew, hero),
            RoomEvent::Ended(RoomEnd::Cleared) if !journey.is_last_room() => {
                (Self::RoomCleared, hero)
            }
            RoomEvent::Moved { .. }
            | RoomEvent::Removed(_)
            | RoomEvent::Rolled { .. }
            | RoomEvent::Ended(_) => return None,
        })
    }
}

/// The system that writes the move's events in the journal, and keeps its roll for the panel.
pub fn announce(
    events: Res<RoomEvents>,
    hero: Single<&Position, With<Hero>>,
    mut journey: ResMut<Journey>,
    mut journal: ResMut<Journal>,
) {
    for &event in &events.0 {
        if let Some((cue, square)) = ExpeditionCue::of(event, &journey, **hero) {
            journal.record(cue.kind(journey.rules()), square);
        }
        if let RoomEvent::Rolled { roll, chance } = event {
            journey.last_roll = (chance.0 > 0).then_some((roll, chance));
            journal.debug(format_args!("fire: the die shows {} of 100", roll + 1));
        } else if let RoomEvent::Hurt { piece, square } = event {
            let who = if piece == PieceId::HERO {
                "the hero"
            } else {
                "a foe"
            };
            journal.debug(format_args!("collision: {who} is struck on {square}"));
        } else if let RoomEvent::Moved { piece, to } = event {
            journal.debug(format_args!("movement: piece {} goes to {to}", piece.0));
        }
    }
}
