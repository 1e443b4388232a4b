//! Rules 1: a table for each game, and the dealer that they share.
//!
//! These are released. Saves, links and daily games depend on every number here, and on the order of the rows.

mod dealer;
mod draft;
mod erebor;
mod trench;

pub use erebor::table as erebor;
pub use trench::table as trench;
