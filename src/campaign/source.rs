//! Where a level comes from.

use std::path::PathBuf;

use super::{Cancelled, LevelSpec, Progress};
use crate::{
    engine::{Level, LevelError},
    games,
};

/// A level that is ready to play, or the means to get one by generating it or reading a file.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub enum LevelSource {
    Ready(Level),
    Generated(LevelSpec),
    File(PathBuf),
}

impl LevelSource {
    /// Generating a level or reading its file may take a while.
    pub fn level(self, progress: &Progress) -> Result<Result<Level, LevelError>, Cancelled> {
        Ok(match self {
            Self::Ready(level) => Ok(level),
            Self::Generated(spec) => Ok(spec.fresh_level(progress)?),
            Self::File(path) => games::open_file(&path),
        })
    }
}
