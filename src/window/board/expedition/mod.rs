//! The marks that only an expedition's board has.

pub mod flight;
pub mod foes;
pub mod room_marks;
