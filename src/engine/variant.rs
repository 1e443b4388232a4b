//! Lets a game get its own enums back from what shared code knows of them.

use strum::IntoEnumIterator;

/// The variant that `describe` gives this description of, such as a `Kind` or an `Ending`.
///
/// A match over descriptions needs a catch-all arm. A match over the variants doesn't, so the
/// compiler lists every place that a new one must be handled.
pub fn variant_of<E: IntoEnumIterator + Copy, T: PartialEq>(
    description: T,
    describe: impl Fn(E) -> T,
) -> Option<E> {
    E::iter().find(|&variant| describe(variant) == description)
}
