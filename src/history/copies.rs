//! The one rule for which of two copies of a game is further on.
//!
//! The rule depends only on the two copies. If A is behind B, and B is behind C, then A is behind C. So
//! devices that keep the copies which are behind no other end up alike, in whatever order they meet them.

use std::collections::{BTreeSet, HashSet};

use super::{Aid, Summary, checksum::MovesId};

/// One copy of a game, as far as comparing needs it.
pub struct GameCopy {
    pub summary: Summary,
    /// Every list of moves that this copy has been through, with those that it took back.
    pub visited: BTreeSet<MovesId>,
}

impl GameCopy {
    /// Whether `other` has grown out of this copy, so that nothing is lost by keeping only `other`.
    pub fn is_behind(&self, other: &Self) -> bool {
        let own = &self.summary;
        let theirs = &other.summary;
        // An ending counts even if it is taken back, so nothing replaces it.
        if own.identity != theirs.identity || own.is_over() {
            return false;
        }
        // An undo leads back to moves that an older copy has too. Only the time tells those two apart.
        let last_undo = |game: &Summary| game.aids.contains(&Aid::Undo).then_some(game.saved);
        let tie_break = |game: &Summary| (last_undo(game), game.aids.len(), game.saved);
        self.visited.is_subset(&other.visited)
            && last_undo(own) <= last_undo(theirs)
            && (self.visited.len() < other.visited.len() || tie_break(own) < tie_break(theirs))
    }
}

/// Keeps one of each file that is there under two names, and the first of an ending that was reached twice.
/// Of two that are just alike, it keeps the one that is listed first.
pub fn drop_doubles<T>(games: &mut Vec<T>, summary_of: impl Fn(&T) -> &Summary) {
    games.sort_by_cached_key(|game| (summary_of(game).saved, summary_of(game).identity.clone()));
    let mut files = HashSet::new();
    let mut endings = HashSet::new();
    games.retain(|game| {
        let game = summary_of(game);
        files.insert((game.saved, game.moves))
            && (!game.is_over() || endings.insert((game.identity.clone(), game.moves)))
    });
}
