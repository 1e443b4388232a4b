//! Rules 2, in which the die strikes foes too: Erebor's table, its floor plans, and their dealer.

mod dealer;
mod erebor;
mod pieces;
mod rooms;
mod tools;

pub use erebor::table as erebor;
