//! The date, and the time that frames are measured by.

use bevy::platform::time::Instant;
use jiff::{Timestamp, ZonedDateTime, tz::TimeZone};

/// The time of day. The player can set it back, so it measures nothing.
pub fn now() -> Timestamp {
    Timestamp::now()
}

/// What the player's own clock read at this time.
pub fn local(time: Timestamp) -> ZonedDateTime {
    time.to_zoned_datetime(TimeZone::system())
}

/// A time that only goes forward. This is Bevy's `Instant`, since the standard one panics in a browser.
pub fn instant() -> Instant {
    Instant::now()
}
