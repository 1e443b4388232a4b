//! The date, and the time that frames are measured by.

use bevy::platform::time::Instant;
use jiff::{Timestamp, ZonedDateTime, tz::TimeZone};

/// The time of day. Don't use it to measure time, because the player can set the clock back.
pub fn now() -> Timestamp {
    Timestamp::now()
}

/// The player's time zone.
pub fn zone() -> TimeZone {
    TimeZone::system()
}

/// What the player's own clock read at this time.
pub fn local(time: Timestamp) -> ZonedDateTime {
    time.to_zoned_datetime(zone())
}

/// A time that only goes forward. This is Bevy's `Instant`, since the standard one panics in a browser.
pub fn instant() -> Instant {
    Instant::now()
}
