//! What it is worth to come out of a room, before the next rooms have been dealt.
//!
//! We play the rest of the expedition in a small model. In it a room is only an amount of loot and a number of hits, and
//! the hero chooses between going home, playing boldly and playing carefully. The model's numbers are [`Fitted`].

use super::fitted::{Factors, Fitted};
use crate::games::expedition::{
    itinerary::Itinerary,
    search::{Worths, after_hit},
};

/// An outlook has worths for this many amounts of loot, this far apart. Other amounts are read from a straight line.
const AMOUNTS: usize = 50;
const LOOT_STEP: f32 = 6.0;
/// The model's room is this many gambles.
const GAMBLES: u8 = 4;

/// The loot expected home from the end of one room, for each amount that the hero may be carrying.
#[derive(Clone)]
pub struct Outlook([Worths; AMOUNTS]);

impl Outlook {
    fn from_fn(worths: impl Fn(f32) -> Worths) -> Self {
        Self(std::array::from_fn(|place| {
            worths(place as f32 * LOOT_STEP)
        }))
    }

    /// The outlook at the end of room `number`, for a hero whose tools have this effect.
    pub fn after_room(fitted: &Fitted, itinerary: &Itinerary, number: u8, tools: Factors) -> Self {
        if number >= itinerary.rooms {
            return Self::from_fn(Worths::splat);
        }
        let after_camp = tools * fitted.effect_of_camp_after(number);
        let later = Self::after_room(fitted, itinerary, number + 1, after_camp);
        let room = UnseenRoom::new(fitted, itinerary, number + 1, tools);
        Self::from_fn(|loot| room.worths_at_camp(&later, loot))
    }

    pub fn worths(&self, loot: f32) -> Worths {
        let place = ((loot / LOOT_STEP) as usize).min(AMOUNTS - 2);
        self.0[place].lerp(self.0[place + 1], loot / LOOT_STEP - place as f32)
    }
}

/// The model of one room, and of the camp before it.
pub struct UnseenRoom<'a> {
    fitted: &'a Fitted,
    /// The loot and the hits of bold play.
    bold: Factors,
    most_hearts: u8,
    /// What a heart costs, and the chance that one is for sale.
    heart_price: f32,
    heart_chance: f32,
    /// The share of the loot that is sent home which arrives, if any can be sent.
    share_arriving: Option<f32>,
}

impl<'a> UnseenRoom<'a> {
    /// `tools` is the effect of the tools that the hero brings to the camp.
    pub fn new(fitted: &'a Fitted, itinerary: &Itinerary, number: u8, tools: Factors) -> Self {
        let place = usize::from(number) - 2;
        let rank = itinerary.rank.index();
        let usual = Factors {
            loot: fitted.loot[place] * fitted.loot_by_rank[rank],
            hits: fitted.hits[rank][place],
        };
        let shop = itinerary.rules.shop;
        let (heart_price, heart_chance) = match itinerary.price_of_heart(number - 1) {
            Some(price) => (price.into(), 1.0),
            None if shop.is_some() => (0.0, 0.0),
            None => (fitted.heart_price, fitted.heart_chance.min(1.0)),
        };
        let finale = if number == itinerary.rooms {
            fitted.finale
        } else {
            Factors::NONE
        };
        Self {
            fitted,
            bold: usual * finale * tools,
            most_hearts: itinerary.most_hearts(),
            heart_price,
            heart_chance,
            share_arriving: shop.map(|shop| 1.0 - 1.0 / f32::from(shop.carrier_parts)),
        }
    }

    /// The worths of coming to the camp with `loot`. `later` is the outlook at the end of the room.
    pub fn worths_at_camp(&self, later: &Outlook, loot: f32) -> Worths {
        let spread = self.fitted.spread;
        let can_buy = Worths::new(1.0, 2.0, 3.0, 4.0).cmplt(Worths::splat(self.most_hearts.into()));
        let keeping = |loot: f32, hardness| {
            let plain = self
                .going_on(later, loot, hardness)
                .max(Worths::splat(loot));
            let paid = self.going_on(later, loot - self.heart_price, hardness);
            let with_heart =
                Worths::select(can_buy, Worths::new(paid.y, paid.z, paid.w, 0.0), plain);
            plain.lerp(plain.max(with_heart), self.heart_chance)
        };
        let with_deal = |hardness| {
            let kept = keeping(loot, hardness);
            let half = loot / 2.0;
            self.share_arriving.map_or(kept, |share| {
                kept.max(keeping(half, hardness) + half * share)
            })
        };
        (with_deal(spread) + with_deal(1.0) + with_deal(1.0 / spread)) / 3.0
    }

    /// The worths of going into the room with `loot`. A hardness of 1 is a usual deal.
    pub fn going_on(&self, later: &Outlook, loot: f32, hardness: f32) -> Worths {
        let playing = |style: Factors| {
            let hits = Worths::from(self.fitted.hits_by_hearts) * style.hits * hardness;
            let chance = hits / (hits + f32::from(GAMBLES));
            let gamble = |worths: Worths, _| worths + (after_hit(worths) - worths) * chance;
            (0..GAMBLES).fold(later.worths(loot + style.loot), gamble)
        };
        playing(self.bold).max(playing(self.bold * self.fitted.careful))
    }
}
