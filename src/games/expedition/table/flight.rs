//! The rows for a game in which the hero's ship has a throttle. `room/flight/` carries them out.

use super::ToolRow;
use crate::engine::Kind;

/// The hero's ship flies from 1 to this many squares in a turn.
pub const TOP_SPEED: u8 = 3;
/// A ship that is further behind the hero than this leaves the stretch. So a phone can show every pursuer.
pub const SHAKEN_OFF: i32 = 3;
/// A stretch has at most this many rows, counting its walls.
pub const MOST_ROWS_IN_FLIGHT: usize = 9;

/// The numbers for flying and shooting.
pub struct FlightRow {
    /// The ship's speed at the start of each stretch.
    pub first_speed: u8,
    pub lasers: LaserRow,
    pub torpedo: TorpedoRow,
    /// A target's own guns cover this many squares in front of it.
    pub guarded_squares: i32,
    /// What a pylon becomes when something hits it.
    pub rubble: Kind,
}

/// The ship's lasers. A shot puts a chance on the first thing ahead, and the turn's roll decides it.
pub struct LaserRow {
    /// Its name, its picture and its action.
    pub control: ToolRow,
    /// The chance at each range, at the lowest speed.
    pub chances: &'static [u8],
    /// Each further step of speed takes this many points off.
    pub blur: u8,
    /// A shot makes this much heat. Each roll takes one away, and the lasers fire only when there is none.
    pub heat: u8,
}

/// The shot at the finale's prize.
pub struct TorpedoRow {
    /// Its name and its picture. It has the lasers' action.
    pub control: ToolRow,
    /// The approach is this many squares long, counting from the prize.
    pub range: i32,
    pub first_chance: u8,
    /// The points that are added for each turn held steady on the approach, and for each target hit in this stretch.
    pub for_steady_turn: u8,
    pub for_target: u8,
    /// The action that starts a second pass after a miss.
    pub second_pass: ToolRow,
}

/// Where a ship tries to be, beside the square that the hero is heading for.
#[derive(Clone, Copy, PartialEq)]
pub struct Station {
    /// The number of columns ahead of that square. It is negative for a pursuer.
    pub ahead: i8,
    /// The number of lanes to either side of it.
    pub aside: u8,
    pub top_speed: u8,
}
