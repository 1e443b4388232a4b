//! Text files as editors really save them.

use encoding_rs::UTF_8;

use super::Problem;
use crate::engine::line_at;

/// Gives the same text for UTF-8 and UTF-16, with a byte-order mark or not, and any line ends.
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
