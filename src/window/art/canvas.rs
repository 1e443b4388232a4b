//! Copies small pictures into a larger image's bytes.

use bevy::prelude::*;

const BYTES_A_PIXEL: usize = 4;

pub fn clear(pixels: UVec2) -> Vec<u8> {
    vec![0; BYTES_A_PIXEL * pixels.x as usize * pixels.y as usize]
}

/// Copies `patch` into `canvas`, with its top left at `corner`. Widths are in pixels.
pub fn paste(canvas: &mut [u8], width: u32, patch: &[u8], patch_width: u32, corner: UVec2) {
    let [width, line, left] = [width, patch_width, corner.x].map(|x| BYTES_A_PIXEL * x as usize);
    for (y, pixels) in (corner.y as usize..).zip(patch.chunks(line)) {
        canvas[y * width + left..][..line].copy_from_slice(pixels);
    }
}
