//! How far a campaign has come.

use crate::{campaign, engine::Game, history::Library};

/// The stars earned in a game's campaign, such as `7 of 30`.
pub fn campaign_stars(game: &dyn Game, library: &Library) -> String {
    let stars: Vec<_> = campaign::levels(game)
        .flat_map(|level| library.stars(level.id).0)
        .collect();
    format!(
        "{} of {}",
        stars.iter().filter(|&&earned| earned).count(),
        stars.len()
    )
}
