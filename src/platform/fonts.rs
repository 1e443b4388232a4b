//! Finds fonts on the player's computer, for characters that the game's own fonts lack.

pub use super::host::fonts::fallbacks;
use super::{Cancelled, Job, Progress, host};

/// Finds system fonts that between them have these characters, plain ones first.
pub struct FindFonts(pub Vec<char>);

/// A font that was read from the player's computer.
pub struct SystemFont {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Which face it is, in a file that holds several.
    pub index: u32,
}

impl Job for FindFonts {
    type State = ();
    type Answer = Vec<SystemFont>;

    fn run(self, (): &mut (), progress: &Progress) -> Result<Self::Answer, Cancelled> {
        host::fonts::find(self.0, progress)
    }
}
