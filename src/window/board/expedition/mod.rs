//! The marks that only an expedition's board has.

pub mod foes;
pub mod room_marks;

use super::marks::Marker;
use crate::games::expedition::ExpeditionView;

/// The expedition on the board, while the hero is in a room.
fn playing<'a>(marker: &Marker<'a>) -> Option<&'a ExpeditionView> {
    let view = marker.snapshot.expedition_view.as_ref();
    view.filter(|view| view.camp.is_none() && marker.snapshot.ending.is_none())
}
