//! The one rule for which of two copies of a game is further on.
//!
//! The rule looks only at the two copies, and it is transitive: if A is behind B, and B is behind
//! C, then A is behind C. Each device drops a copy that is behind another. So devices end up with
//! the same games, whatever the order of their imports.

use std::collections::{BTreeSet, HashSet};

use super::{Aid, Summary, checksum::MovesId};

/// The facts about one copy of a game that are needed to compare it with another copy.
pub struct GameCopy {
    pub summary: Summary,
    /// The id of every position that this copy has reached, including positions that were undone.
    pub visited: BTreeSet<MovesId>,
}

impl GameCopy {
    /// Whether `other` is a later state of this copy, so that nothing is lost by keeping only
    /// `other`.
    pub fn is_behind(&self, other: &Self) -> bool {
        let own = &self.summary;
        let theirs = &other.summary;
        // A finished copy is never replaced, because an ending counts even if it is undone later.
        if own.identity != theirs.identity || own.is_over() {
            return false;
        }
        // After an undo, a newer copy can have visited exactly the same positions as an older one.
        // Then only the time of saving shows which is newer.
        let last_undo = |game: &Summary| game.aids.contains(&Aid::Undo).then_some(game.saved);
        let tie_break = |game: &Summary| (last_undo(game), game.aids.len(), game.saved);
        self.visited.is_subset(&other.visited)
            && last_undo(own) <= last_undo(theirs)
            && (self.visited.len() < other.visited.len() || tie_break(own) < tie_break(theirs))
    }
}

/// Removes duplicates: the same file under two names, and the same ending reached twice. The copy
/// that was saved earliest is kept. If the times are equal, the one listed first is kept.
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
