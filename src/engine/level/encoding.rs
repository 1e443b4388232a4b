//! Decodes text files, allowing for the different ways that editors save them.

use encoding_rs::UTF_8;

use super::Problem;
use crate::engine::line_at;

/// Decodes UTF-8, with or without a byte-order mark, and UTF-16 that has one. Every style of line ending becomes `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    match UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        (text, encoding, true) if encoding == UTF_8 => {
            let damage = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            Err(Problem::at(
                line_at(&text, damage),
                "this is not UTF-8 text: save the file as UTF-8",
            ))
        }
        _ => Err(Problem::whole(
            "is damaged UTF-16 text: save the file as UTF-8",
        )),
    }
}
