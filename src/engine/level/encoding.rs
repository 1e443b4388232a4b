//! Text files as editors really save them.

use super::Problem;

/// Gives the same text for UTF-8 and UTF-16, with a byte-order mark or not, and any line ends.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => utf8(rest)?,
    };
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf8(bytes: &[u8]) -> Result<String, Problem> {
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
        let breaks = bytes[..error.valid_up_to()]
            .iter()
            .filter(|&&byte| byte == b'\n');
        Problem::at(
            breaks.count() + 1,
            "this is not UTF-8 text: save the file as UTF-8",
        )
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Problem> {
    let (pairs, odd_byte) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<String, _>>()
        .ok()
        .filter(|_| odd_byte.is_empty())
        .ok_or_else(|| Problem::whole("is damaged UTF-16 text: save the file as UTF-8"))
}
