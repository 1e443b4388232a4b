//! The panels that only an expedition has, and that both a game and a replay show.

mod camp;
mod cards;
mod door_risks;
mod map;
mod room_map;
mod room_picture;
mod status;

pub use camp::CampScreen;
pub use cards::key_of;
pub use door_risks::plugin;
pub use room_map::RoomMap;
pub use room_picture::room_picture;
pub use status::{draw as draw_status, draw_wrath};
