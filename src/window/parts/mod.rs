//! The parts of panels that more than one screen shows.

pub mod copying;
pub mod daily;
pub mod expedition;
mod odds;
pub mod pointed;
pub mod result;
pub mod rival;
pub mod side_panel;
pub mod stars;
