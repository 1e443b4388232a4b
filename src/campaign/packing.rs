//! Packs a whole level into a word, for its share code.

use std::io::{Read, Write};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

use crate::{engine::Level, games};

pub const PREFIX: &str = "level.";
/// Just over the limit for a level file, so that a larger one is refused and not cut short.
const MOST_BYTES: u64 = (1 << 20) + 1;

pub fn pack(level: &Level) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = packer
        .write_all(level.to_table().to_string().as_bytes())
        .and_then(|()| packer.finish());
    PREFIX.to_owned() + &BASE64_URL_SAFE_NO_PAD.encode(packed.expect("memory takes every write"))
}

/// Reads what follows the prefix. Mail and chat break long words, so spaces in it are passed over.
pub fn unpack(packed: &str) -> Result<Level, String> {
    let damaged = || "part of it is missing or changed".to_owned();
    let packed = BASE64_URL_SAFE_NO_PAD
        .decode(packed.split_whitespace().collect::<String>())
        .map_err(|_| damaged())?;
    let mut text = Vec::new();
    ZlibDecoder::new(&packed[..])
        .take(MOST_BYTES)
        .read_to_end(&mut text)
        .map_err(|_| damaged())?;
    Level::read("Shared level".as_ref(), &text, &games::all()).map_err(|error| error.problem.text)
}
