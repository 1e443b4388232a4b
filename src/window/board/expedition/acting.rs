//! How a foe winds up and strikes while the die is rolled.

use bevy::prelude::*;

use crate::{
    games::expedition::FoeView,
    window::{
        clock::FrameClock,
        features::expedition::staging::{DIE_LANDS, Staging},
    },
};

/// A foe draws back this far, and then lunges this far, in squares.
const WIND_UP: f32 = 0.16;
const LUNGE: f32 = 0.34;
const LUNGE_SECONDS: f32 = 0.22;

/// How far an attacker is out of its place. It draws back while the die rolls, and lunges as the die lands.
pub fn lunge(foe: &FoeView, staging: &Staging, clock: &FrameClock) -> Vec2 {
    // A ship fires from where it is.
    let is_striking = !foe.attack.is_empty() && foe.path.is_empty();
    let Some((rows, cols)) = foe.facing.filter(|_| is_striking).map(|way| way.offset()) else {
        return Vec2::ZERO;
    };
    let forward = match staging.since_strike(clock) {
        ..0.0 => -WIND_UP * staging.age(clock) / DIE_LANDS,
        since => LUNGE * (1.0 - since / LUNGE_SECONDS).max(0.0),
    };
    Vec2::new(cols as f32, -rows as f32).normalize_or_zero() * forward
}
