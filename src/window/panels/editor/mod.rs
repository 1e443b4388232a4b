//! The level editor's panels.

pub mod canvas;
pub mod questions;
mod rules;
pub mod tools;

use crate::{
    engine::Problem,
    window::{editor::Editor, odds_worker::Advice},
};

/// What stops the level from being played or, if nothing does, what looks like a mistake.
fn problems<'a>(editor: &'a Editor, advice: &'a Advice) -> &'a [Problem] {
    match editor.edit_session.level() {
        Err(error) => std::slice::from_ref(&error.problem),
        Ok(_) => editor
            .id
            .and_then(|id| advice.report(id))
            .map_or(&[], |report| &report.warnings),
    }
}
