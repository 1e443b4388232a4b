//! The `guide` command.

use std::io::{self, Write};

use super::text::wrap;
use crate::{
    engine::{Level, capitalised},
    games,
};

pub fn print(level: &Level, json: bool, out: &mut impl Write) -> io::Result<()> {
    let mut guide = Vec::from_iter(games::guide(level));
    guide.sort_by_key(|entry| entry.role);
    if json {
        return guide
            .iter()
            .try_for_each(|entry| writeln!(out, "{}", serde_json::to_string(entry)?));
    }
    let words = level.game.words();
    writeln!(out, "{}\n{}", words.name, wrap(words.goal))?;
    for entries in guide.chunk_by(|a, b| a.role == b.role) {
        writeln!(out, "\n{}", entries[0].role.heading().to_uppercase())?;
        for entry in entries {
            let glyph = entry
                .kind
                .map(|kind| kind.glyph)
                .filter(|&glyph| glyph != ' ');
            let glyph = glyph.map(|glyph| format!(" ({glyph})")).unwrap_or_default();
            writeln!(
                out,
                "{}",
                wrap(&format!(
                    "{}{glyph}: {}",
                    capitalised(entry.name),
                    entry.rule
                ))
            )?;
        }
    }
    Ok(())
}
