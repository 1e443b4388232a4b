//! What it is worth to come out of a room, going by how rooms usually go.

use bevy::math::Vec4;

use super::{gear::Rank, theme::Theme};

/// The loot expected home, with one heart, two, three and four.
pub type Worths = Vec4;

/// A careful player gets this share of the usual loot, for this share of the usual hits.
const CAREFUL: (f32, f32) = (0.65, 0.45);
/// The chance that a camp has a heart to offer.
const MEND: f32 = 0.4;
/// The finale has this many times the usual hits.
const FINALE_HITS: f32 = 2.6;

/// The same worths after a hit.
pub fn hurt(worths: Worths) -> Worths {
    Vec4::new(0.0, worths.x, worths.y, worths.z)
}

#[derive(Clone, Copy)]
pub struct Outlook {
    pub theme: &'static Theme,
    pub rank: Rank,
    pub rooms: u8,
}

impl Outlook {
    /// The worth of coming out of room `number` with this much loot.
    pub fn after(self, number: u8, loot: f32) -> Worths {
        let home = Vec4::splat(loot);
        if number >= self.rooms {
            return home;
        }
        let (usual, is_finale) = (&self.theme.usual, number + 1 == self.rooms);
        let prize = if is_finale {
            f32::from(self.theme.loot[3].worth)
        } else {
            0.0
        };
        let gain = usual.loot[0] + usual.loot[1] * f32::from(number) + prize;
        let hits = usual.hits[self.rank.index()] * if is_finale { FINALE_HITS } else { 1.0 };
        let going_on = |(share, risk): (f32, f32)| {
            after_hits(self.after(number + 1, loot + gain * share), hits * risk)
        };
        let on = going_on((1.0, 1.0)).max(going_on(CAREFUL));
        // A heart is taken in place of another tool only by a player who is short of them.
        let mended = Vec4::new(on.y, on.z, on.z, on.w);
        home.max(on).lerp(home.max(mended), MEND)
    }
}

/// Averages over a number of hits that follows Poisson's law.
fn after_hits(mut worths: Worths, mean: f32) -> Worths {
    let (mut sum, mut chance) = (Vec4::ZERO, (-mean).exp());
    for hits in 1..=4u8 {
        sum += worths * chance;
        (worths, chance) = (hurt(worths), chance * mean / f32::from(hits));
    }
    sum
}
