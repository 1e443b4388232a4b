//! What must hold across the whole program.

mod architecture;
mod conformance;
