//! Counts the stars that the player has earned in a campaign.

use crate::{campaign, engine::Game, window::features::records::SavedRuns};

/// The stars earned in a game's campaign, such as `7 of 30`.
pub fn campaign_stars(game: &dyn Game, library: &SavedRuns) -> String {
    let stars: Vec<_> = campaign::levels(game)
        .flat_map(|level| library.stars(level.id).0)
        .collect();
    let earned = stars.iter().filter(|&&earned| earned).count().to_string();
    format!(
        "{} of {}",
        if library.is_known { &earned } else { "…" },
        stars.len()
    )
}
