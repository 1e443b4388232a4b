//! Chances as the player reads them.

use crate::engine::Chance;

pub const NO_WAY_OUT: &str = "No way out is left.";

/// Formats a chance as a percentage. It shows 0% only for what is impossible, and 100% only for what is certain.
pub fn percent(share: f64) -> String {
    match share {
        ..=0.0 => "0%".to_owned(),
        ..0.0005 => "<0.1%".to_owned(),
        ..0.9995 => format!("{:.1}%", share * 100.0),
        _ if share < 1.0 - 1e-9 => ">99.9%".to_owned(),
        _ => "100%".to_owned(),
    }
}

/// Formats a chance for a small space, marking an estimate with `≈`.
pub fn short(chance: Chance) -> String {
    match chance.error() {
        0.0 => percent(chance.win),
        _ if !chance.is_known() => "?".to_owned(),
        _ if chance.win == 0.0 => format!("≤{}", percent(chance.high).trim_start_matches('<')),
        _ => format!("≈{}", percent(chance.win)),
    }
}

/// Formats a chance for use in a sentence. An estimate also shows its range, if that is wide enough to see.
fn in_words(chance: Chance) -> String {
    let [win, low, high] = [chance.win, chance.low, chance.high].map(percent);
    match chance.error() {
        0.0 => win,
        _ if !chance.is_known() => "not known".to_owned(),
        _ if chance.win == 0.0 => format!("at most {}", high.trim_start_matches('<')),
        ..0.001 => format!("about {win}"),
        _ => format!("about {win} ({low} to {high})"),
    }
}

pub fn best_play(chance: Chance) -> String {
    match chance.is_known() {
        true => format!("Best play wins {}", in_words(chance)),
        false => format!("Best play's chance is {}", in_words(chance)),
    }
}
