//! Rules 2, in which the die strikes foes too: each game's table, and the dealer that they share.

mod dealer;
mod erebor;
mod feats;
mod trench;

pub use erebor::table as erebor;
pub use trench::table as trench;

use super::table::{Ability, ToolRow};
use crate::engine::{Action, Kind, Layer};

/// The action that uses the tool in each slot.
const SLOTS: &[Action] = &[
    Action::free('w', "first slot"),
    Action::free('e', "second slot"),
    Action::free('t', "third slot"),
    Action::free('x', "fourth slot"),
];

const fn ground(id: &'static str, name: &'static str, glyph: char) -> Kind {
    Kind::new(id, name, glyph, Layer::Ground)
}

const fn item(id: &'static str, name: &'static str, glyph: char) -> Kind {
    Kind::new(id, name, glyph, Layer::Item)
}

const fn foe(id: &'static str, name: &'static str, glyph: char) -> Kind {
    Kind::new(id, name, glyph, Layer::Threat)
}

/// A tool that can be used this many times in each room.
fn used(
    id: &'static str,
    name: &'static str,
    charges: u8,
    price: u16,
    abilities: &'static [Ability],
) -> ToolRow {
    worn(id, name, price, abilities).used_with(&[], charges)
}

/// A tool that works by itself.
fn worn(
    id: &'static str,
    name: &'static str,
    price: u16,
    abilities: &'static [Ability],
) -> ToolRow {
    ToolRow::new(id, name, abilities).costing(price)
}
