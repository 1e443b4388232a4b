//! Pictures, for sprites and panels alike.

mod painting;
mod picture;
mod preview;
mod tokens;

pub use painting::{Alpha, Art, has_pictures, image, image_of_bytes, plugin};
pub use picture::{Picture, icon_of, picture_of};
pub use preview::{MapPreview, PaintedSquares};
