//! Reads lines of input.

use std::io::{self, BufRead, Read};

/// Reads one line. A line longer than `most_bytes` is cut short, so that endless input can't fill memory.
pub fn read_line(input: &mut impl BufRead, most_bytes: u64) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input
        .by_ref()
        .take(most_bytes)
        .read_until(b'\n', &mut line)?
        == 0
    {
        return Ok(None);
    }
    if line.len() as u64 == most_bytes && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // Mark the line as cut short. Otherwise the part that we kept might be accepted as a list of moves.
        line.extend("…".bytes());
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}
