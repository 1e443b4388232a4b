//! What a turn reports.

use std::collections::BTreeSet;

use super::{Arrival, Foe, PieceId, RoomEnd};
use crate::{
    engine::{Kind, Percent, Position},
    games::expedition::table::LootId,
};

/// One thing that happened in a room. `cues.rs` passes these on to the window, which animates them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomEvent {
    Moved {
        piece: PieceId,
        to: Position,
    },
    Spawned(Foe),
    Called(Arrival),
    Woke(Foe),
    /// A piece has left the room. An earlier event says why, unless it has simply flown out.
    Removed(PieceId),
    /// The hero has gained `gain`.
    LootTaken {
        row: LootId,
        square: Position,
        gain: u16,
    },
    /// The hero has gained this much from something other than a piece of loot.
    Gained(u16, Payer),
    Healed,
    Recharged,
    /// A piece has lost a heart.
    Hurt {
        piece: PieceId,
        square: Position,
    },
    FoeFell(Foe),
    /// The hero or one of his tools has moved a foe, which is now as it is here.
    Pushed(Foe),
    /// A foe that was being moved has been stopped by a wall or a pillar.
    HitWall(Foe),
    /// A foe has been dazed, or turned on another.
    Distracted(Foe),
    SpeedChanged,
    /// The hero's ship has flown into something. Another event says whether that hurt him.
    HeroCrashed,
    /// A ship, or the foe that it flew into, is about to fall.
    FoeCrashed(Foe),
    /// A pursuer has set its course for the square that the hero is heading for.
    Dived(Foe),
    WentRound,
    /// A pursuer has fallen too far behind, and has given up.
    ShakenOff,
    FriendLeftBehind,
    /// A ship that the hero was hunting has flown out of the stretch, or has been left behind.
    QuarryEscaped,
    GroundChanged {
        square: Position,
        from: Kind,
        to: Kind,
    },
    /// The die was rolled, and the hero's square had this chance.
    Rolled {
        roll: u8,
        chance: Percent,
    },
    /// The roll has struck this square, whoever is there.
    FireFell(Position),
    Shielded,
    RollShown,
    /// The hero has reached for loot on another square.
    Reached,
    /// The hero has struck at a foe on another square.
    Shot,
    /// A tool has failed, or a shot at a target has missed.
    Missed,
    StrayFireGrew,
    Ended(RoomEnd),
}

/// What has paid the hero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Payer {
    /// A foe that has fallen, or a friend that has got through.
    Foe(Foe),
    Tool,
    Ground(Kind),
    Race,
}

impl RoomEvent {
    /// The pieces that lost a heart or fell in these events.
    pub fn pieces_hurt(events: &[Self]) -> BTreeSet<PieceId> {
        let victim = |event: &Self| {
            if let Self::FoeFell(Foe { id: piece, .. }) | Self::Hurt { piece, .. } = *event {
                return Some(piece);
            }
            None
        };
        events.iter().filter_map(victim).collect()
    }
}
