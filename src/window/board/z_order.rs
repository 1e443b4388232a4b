//! The z coordinate of each kind of sprite. A higher one is drawn over a lower one.

pub const BACKDROP: f32 = -1.0;
pub const TILE: f32 = 0.0;
pub const ORNAMENT: f32 = 1.0;
pub const GRID_LINE: f32 = 2.0;
pub const FORECAST: f32 = 2.5;
pub const PIECE: f32 = 3.0;
pub const EFFECT: f32 = 10.0;
