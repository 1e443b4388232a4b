//! Passes a room's events on to the journal. From there the window plays them, and the log and the terminal tell them.

use bevy::prelude::*;
use strum::EnumIter;

use super::{
    entities::RoomEvents,
    journey::Journey,
    room::{PieceId, RoomEnd, RoomEvent, strikes},
    table::{GroundRule, Table, Temper},
};
use crate::engine::{EventKind, Hero, Journal, Kind, Position};

/// Something that has a sound, an effect or a message of its own.
#[derive(Clone, Copy, PartialEq, EnumIter)]
pub enum ExpeditionCue {
    LootTaken,
    PrizeTaken,
    Gained,
    Healed,
    FoeCalled,
    AceCalled,
    FoeArrived,
    FoeWoke,
    FoeDistracted,
    GateOpened,
    FoeHurt,
    FoeFell,
    Pushed,
    /// The hero's lasers or his tools have felled a foe in flight.
    FoeShotDown,
    FriendFell,
    FriendLeftBehind,
    QuarryEscaped,
    Crashed,
    Dived,
    WentRound,
    ShakenOff,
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
    LootSent,
    RoomEntered,
    FinaleEntered,
}

impl ExpeditionCue {
    pub fn kind(self, table: &Table) -> EventKind {
        let terms = &table.terms;
        match self {
            Self::LootTaken => EventKind::silent("loot"),
            Self::PrizeTaken => EventKind::told("prize", terms.prize_taken),
            Self::Gained => EventKind::silent("gained"),
            Self::Healed => EventKind::told("healed", "You gain a heart."),
            Self::FoeCalled => EventKind::told("called", "Another foe is on its way."),
            Self::AceCalled => EventKind::told("ace-called", "Vader is coming back."),
            Self::FoeWoke => EventKind::told("woke", "The dragon wakes. Run!"),
            Self::FoeDistracted => EventKind::silent("distracted"),
            Self::GateOpened => EventKind::told("opened", "The way out is open."),
            Self::LootSent => EventKind::silent("sent"),
            Self::FoeArrived => EventKind::silent("arrived"),
            Self::FoeHurt => EventKind::silent("foe-hurt"),
            Self::FoeFell => EventKind::told("slain", terms.slain),
            Self::FoeShotDown => EventKind::told("shot-down", "You shoot one down."),
            Self::FriendFell => EventKind::told("friend-fell", "Your wingman is gone."),
            Self::FriendLeftBehind => {
                EventKind::told("friend-left", "You leave your wingman behind.")
            }
            Self::QuarryEscaped => EventKind::told("escaped", "The bomber gets away."),
            Self::Crashed => EventKind::silent("crashed"),
            Self::Dived => EventKind::told(
                "dived",
                "A pursuer dives at the square that you are heading for.",
            ),
            Self::WentRound => {
                EventKind::told("went-round", "You go round again, into all their fire.")
            }
            Self::ShakenOff => EventKind::told("shaken-off", "You leave a pursuer behind."),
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
            // What follows a parting shot is no threat to a hero who has left.
            RoomEvent::Dived(_) | RoomEvent::Called(_) | RoomEvent::StrayFireGrew
                if journey.camp.is_some() =>
            {
                return None;
            }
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
            RoomEvent::FoeFell(foe) if rules.foe(foe.row).temper == Temper::Lifeless => {
                (Self::FoeHurt, foe.square)
            }
            RoomEvent::FoeFell(foe) if rules.foe(foe.row).temper == Temper::Friendly => {
                (Self::FriendFell, foe.square)
            }
            RoomEvent::FoeFell(foe) if foe.intent.is_shot_at => (Self::FoeShotDown, foe.square),
            RoomEvent::HeroCrashed => (Self::Crashed, hero),
            RoomEvent::FoeCrashed(foe) => (Self::Crashed, foe.square),
            RoomEvent::Dived(foe) => (Self::Dived, foe.square),
            RoomEvent::ShakenOff => (Self::ShakenOff, hero),
            RoomEvent::FriendLeftBehind => (Self::FriendLeftBehind, hero),
            RoomEvent::QuarryEscaped => (Self::QuarryEscaped, hero),
            RoomEvent::WentRound => (Self::WentRound, hero),
            RoomEvent::FoeFell(foe) => (Self::FoeFell, foe.square),
            RoomEvent::Pushed(foe) | RoomEvent::HitWall(foe) => (Self::Pushed, foe.square),
            RoomEvent::Distracted(foe) => (Self::FoeDistracted, foe.square),
            RoomEvent::Woke(foe) => (Self::FoeWoke, foe.square),
            RoomEvent::Called(arrival) if rules.foe(arrival.call.row).is_ace() => {
                (Self::AceCalled, arrival.square)
            }
            RoomEvent::Called(arrival) => (Self::FoeCalled, arrival.square),
            RoomEvent::Gained(..) | RoomEvent::Recharged => (Self::Gained, hero),
            RoomEvent::Healed => (Self::Healed, hero),
            RoomEvent::GroundChanged { square, to, .. } if to == rules.exit().kind => {
                (Self::GateOpened, square)
            }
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
            | RoomEvent::SpeedChanged
            | RoomEvent::Removed(_)
            | RoomEvent::GroundChanged { .. }
            | RoomEvent::Rolled { .. }
            | RoomEvent::Ended(_) => return None,
        })
    }
}

/// The pieces whose own sounds go with an event. Each sound is named after its piece.
fn voices(event: RoomEvent, journey: &Journey) -> Vec<Kind> {
    let rules = journey.rules();
    let has_rule =
        |kind, any_of: &[GroundRule]| any_of.contains(&rules.ground_of(kind).rule).then_some(kind);
    match event {
        RoomEvent::Pushed(foe) => vec![journey.hero().kind, rules.foe(foe.row).kind],
        RoomEvent::Spawned(foe) | RoomEvent::FoeFell(foe) | RoomEvent::Woke(foe) => {
            vec![rules.foe(foe.row).kind]
        }
        RoomEvent::LootTaken { row, .. } => vec![rules.item(row).kind],
        RoomEvent::SpeedChanged => vec![journey.hero().kind],
        RoomEvent::Called(_) if rules.is_flown() => Vec::new(),
        RoomEvent::Called(_) => vec![rules.ground_with(GroundRule::Hatch).kind],
        RoomEvent::GroundChanged { from, to, .. } => {
            let made = has_rule(
                to,
                &[GroundRule::Hole, GroundRule::Flames, GroundRule::Sticky],
            );
            let undone = has_rule(
                from,
                &[GroundRule::Pillar, GroundRule::Gate, GroundRule::Slippery],
            );
            made.into_iter().chain(undone).collect()
        }
        RoomEvent::Moved { .. }
        | RoomEvent::Removed(_)
        | RoomEvent::Gained(..)
        | RoomEvent::Healed
        | RoomEvent::Recharged
        | RoomEvent::Hurt { .. }
        | RoomEvent::HitWall(_)
        | RoomEvent::HeroCrashed
        | RoomEvent::FoeCrashed(_)
        | RoomEvent::Dived(_)
        | RoomEvent::WentRound
        | RoomEvent::ShakenOff
        | RoomEvent::QuarryEscaped
        | RoomEvent::FriendLeftBehind
        | RoomEvent::Distracted(_)
        | RoomEvent::Rolled { .. }
        | RoomEvent::FireFell(_)
        | RoomEvent::Shielded
        | RoomEvent::RollShown
        | RoomEvent::Reached
        | RoomEvent::Shot
        | RoomEvent::Missed
        | RoomEvent::StrayFireGrew
        | RoomEvent::Ended(_) => Vec::new(),
    }
}

/// The system that writes the move's events in the journal, and keeps its roll and its fallen foes for the panel.
pub fn announce(
    events: Res<RoomEvents>,
    hero: Single<&Position, With<Hero>>,
    mut journey: ResMut<Journey>,
    mut journal: ResMut<Journal>,
) {
    for &event in &events.0 {
        if matches!(event, RoomEvent::Rolled { .. }) {
            journal.record(EventKind::ROLL, **hero);
        }
        if let Some((cue, square)) = ExpeditionCue::of(event, &journey, **hero) {
            journal.record(cue.kind(journey.rules()), square);
            journey.felled += u16::from(cue == ExpeditionCue::FoeFell);
            journey.shot_down += u16::from(cue == ExpeditionCue::FoeShotDown);
        }
        if journey.rules().has_voices {
            for voice in voices(event, &journey) {
                journal.record(EventKind::passing(voice.id), **hero);
            }
        }
        if let RoomEvent::Rolled { roll, chance } = event {
            journey.last_roll = Some((roll, chance));
            journal.debug(format_args!("fire: the die shows {} of 100", roll + 1));
        } else if let RoomEvent::Hurt { piece, square } = event {
            journal.debug(format_args!("collision: {piece} is struck on {square}"));
        } else if let RoomEvent::Moved { piece, to } = event {
            journal.debug(format_args!("movement: {piece} goes to {to}"));
        }
    }
}
