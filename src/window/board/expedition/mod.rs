//! The marks that only an expedition's board has.

pub mod acting;
pub mod flight;
pub mod foes;
pub mod gains;
pub mod radar;
pub mod roll;
mod roll_words;
pub mod room_marks;
