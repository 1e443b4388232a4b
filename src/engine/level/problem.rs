//! What is wrong with a level, and where.

use std::{fmt, path::Path};

use crate::engine::{Position, printable};

/// An error or a warning about a level, with its place in the file if that is known.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Problem {
    line: Option<usize>,
    pub text: String,
    pub site: Option<ProblemSite>,
}

/// The square or key that a problem is about, so that the editor can point to it.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum ProblemSite {
    Square(Position),
    Key(String),
}

impl Problem {
    pub(super) fn at(line: usize, text: impl AsRef<str>) -> Self {
        Self {
            line: Some(line),
            ..Self::whole(text)
        }
    }

    pub(super) fn whole(text: impl AsRef<str>) -> Self {
        Self {
            line: None,
            text: printable(text.as_ref()),
            site: None,
        }
    }

    /// A warning is for a level that can be played, but probably not as its author meant.
    pub fn warning(square: Position, text: &str) -> Self {
        Self::whole(text).pointing_at(ProblemSite::Square(square))
    }

    pub(super) fn pointing_at(self, site: ProblemSite) -> Self {
        Self {
            site: Some(site),
            ..self
        }
    }

    pub(super) fn in_file(self, path: &Path) -> LevelError {
        LevelError {
            file: printable(&path.to_string_lossy()),
            problem: self,
        }
    }
}

/// A problem that stops a level from loading, with the name of its file.
#[derive(Clone, Debug, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub struct LevelError {
    file: String,
    pub problem: Problem,
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.file)?;
        if let Some(line) = self.problem.line {
            write!(f, ", line {line}")?;
        }
        write!(f, ": {}", self.problem.text)
    }
}
