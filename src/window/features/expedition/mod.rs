//! The features that only an expedition has.

pub mod staging;
