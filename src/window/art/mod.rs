//! Paints the pictures that both the board's sprites and the panels show.

pub mod canvas;
mod painter;
mod painting;
mod picture;
mod preview;
mod tokens;

#[cfg(any(test, target_family = "wasm"))]
pub use painter::Paint;
pub use painter::{Alpha, Painting, has_pictures};
pub use painting::{Art, image_of_bytes, plugin};
pub use picture::{Picture, icon_of, picture_of};
pub use preview::{MapPreview, PaintedSquares};
