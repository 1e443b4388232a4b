//! Converts a description that shared code uses, such as a `Kind`, back into a game's own enum.

use strum::IntoEnumIterator;

/// Finds the variant for which `describe` returns `description`, such as a `Kind` or an `Ending`.
///
/// A match over descriptions needs a catch-all arm. A match over the variants doesn't, so the
/// compiler lists every place where a new variant must be handled.
pub fn variant_of<E: IntoEnumIterator + Copy, T: PartialEq>(
    description: T,
    describe: impl Fn(E) -> T,
) -> Option<E> {
    E::iter().find(|&variant| describe(variant) == description)
}
