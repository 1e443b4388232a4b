//! Making levels: a draft, its undo, and the player's level files. Nothing here draws.

mod draft;
mod drafts;
mod edit_session;
#[cfg(test)]
mod tests;
mod user_levels;

pub use draft::{Change, Draft};
pub use drafts::{DraftFile, DraftKeeper, KeptDraft};
pub use edit_session::{EditSession, LevelSaveError};
pub use user_levels::UserLevels;
