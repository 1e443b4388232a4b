//! What a turn reports.

use super::{Foe, PieceId, RoomEnd};
use crate::{
    engine::{Percent, Position},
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
    /// A piece has left the room. An earlier event says why, unless it has simply flown out.
    Removed(PieceId),
    /// The hero has gained `gain`.
    LootTaken {
        row: LootId,
        square: Position,
        gain: u16,
    },
    /// A piece has lost a heart.
    Hurt {
        piece: PieceId,
        square: Position,
    },
    FoeFell(Position),
    /// A piece has been pushed onto this square. Its `Moved` event comes next.
    Pushed(Position),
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
    /// A tool has been used, and has failed.
    Missed,
    StrayFireGrew,
    Ended(RoomEnd),
}
