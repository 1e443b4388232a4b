//! The parts of a session that only an expedition has.

mod questions;
