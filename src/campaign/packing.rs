//! Packs a whole level into its share code.

use std::io::{Read, Write};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

use crate::{
    engine::{Level, Seed},
    games,
};

const PREFIX: &str = "level.";
/// Every squeezed text begins with this.
pub const ZLIB_HEADER: &str = "eN";
pub const CUT_SHORT: &str = "it is cut short or mistyped";
/// Just over the limit for a level file, so that a larger one is refused and not cut short.
const MOST_BYTES: u64 = (1 << 20) + 1;

/// The seed is packed as well, so that the checksum covers it.
fn heading(seed: Seed) -> String {
    format!("#{seed}\n")
}

pub fn pack(level: &Level, seed: Seed) -> String {
    format!("{PREFIX}{}", squeeze(&level.to_table().to_string(), seed))
}

/// Compresses a text, and writes it with its seed in characters that are safe in a link.
pub fn squeeze(text: &str, seed: Seed) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = write!(packer, "{}{text}", heading(seed)).and_then(|()| packer.finish());
    format!(
        "{}#{seed}",
        BASE64_URL_SAFE_NO_PAD.encode(packed.expect("memory takes every write"))
    )
}

/// Undoes [`squeeze`], and stops after `most_bytes`. The text still begins with the line for its seed.
///
/// Whitespace in the code is ignored, because mail and chat programs break long words.
pub fn unsqueeze(code: &str, most_bytes: u64) -> Option<(Vec<u8>, Seed)> {
    let code: String = code.split_whitespace().collect();
    let (packed, seed) = code.split_once('#')?;
    let packed = BASE64_URL_SAFE_NO_PAD.decode(packed).ok()?;
    let seed = seed.parse().ok()?;
    let mut text = Vec::new();
    ZlibDecoder::new(&packed[..])
        .take(most_bytes)
        .read_to_end(&mut text)
        .ok()?;
    text.starts_with(heading(seed).as_bytes())
        .then_some((text, seed))
}

/// Whether this is at least the start of a packed code, and not a file's name such as `level.toml`.
pub fn is_packed(code: &str) -> bool {
    after_prefix(code.trim_start())
        .is_some_and(|packed| packed.starts_with(ZLIB_HEADER) || packed.contains('#'))
}

/// Strips the prefix in any letter case, because a phone's keyboard capitalises the first word of a
/// message.
fn after_prefix(code: &str) -> Option<&str> {
    let (start, rest) = code.split_at_checked(PREFIX.len())?;
    start.eq_ignore_ascii_case(PREFIX).then_some(rest)
}

pub fn unpack(code: &str) -> Result<(Level, Seed), String> {
    let code: String = code.split_whitespace().collect();
    let unsqueezed = after_prefix(&code).and_then(|packed| unsqueeze(packed, MOST_BYTES));
    let (text, seed) = unsqueezed.ok_or(CUT_SHORT)?;
    let level = Level::read("Shared level".as_ref(), &text, &games::every_version());
    let mut level = level.map_err(|error| error.problem.text)?;
    // A built-in level is shared by its name. A packed one that claimed such a name would earn that level's marks.
    level.origin = None;
    Ok((level, seed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::classic;

    #[test]
    fn a_classic_sized_code_is_short_and_no_cut_or_slip_gives_another_game() {
        let level = classic("erebor");
        let seed = Seed(482_913);
        let code = pack(&level, seed);
        assert!(
            code.len() < 600
                && code
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || "._-#".contains(c))
        );
        assert_eq!(
            unpack(&code).map(|(level, seed)| (level.id(), seed)),
            Ok((level.id(), seed))
        );
        for end in PREFIX.len() + 2..code.len() {
            let slip = format!(
                "{}{}{}",
                &code[..end],
                if &code[end..=end] == "7" { "8" } else { "7" },
                &code[end + 1..]
            );
            assert!(
                is_packed(&code[..end]) && unpack(&code[..end]).is_err(),
                "{end}"
            );
            assert!(
                unpack(&slip)
                    .ok()
                    .is_none_or(|(read, same)| (read.id(), same) == (level.id(), seed)),
                "{slip}"
            );
        }
    }

    #[test]
    fn a_packed_level_cannot_pass_for_a_built_in_one() {
        let mut level = classic("erebor");
        level.origin = Some("erebor-daily-2026-01-05".to_owned());
        assert_eq!(unpack(&pack(&level, Seed(1))).unwrap().0.origin, None);
    }

    #[test]
    fn a_code_that_unpacks_past_the_limit_is_refused() {
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
        write!(packer, "#1\n{}", " ".repeat(2 << 20)).unwrap();
        let code = format!(
            "{PREFIX}{}#1",
            BASE64_URL_SAFE_NO_PAD.encode(packer.finish().unwrap())
        );
        assert!(unpack(&code).is_err_and(|why| why.contains("1 MiB")));
    }
}
