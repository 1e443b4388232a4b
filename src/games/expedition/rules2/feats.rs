//! The feats that both games have. Each game counts them apart.

use crate::games::expedition::chronicle::{FeatRow, feat};

#[rustfmt::skip]
pub const SHARED: &[FeatRow] = &[
    feat("same-roll", "The same roll", "Fell a foe with a roll that spares you on 30% or more.",
        |now| now.was_spared_on(30) && now.felled_by_roll().count() > 0),
    feat("three-at-once", "Three at a blow", "Fell three foes with one roll.",
        |now| now.felled_by_roll().count() >= 3),
    feat("long-odds", "Long odds", "Be spared on 60% or more.",
        |now| now.was_spared_on(60)),
    feat("whisker", "By a whisker", "Be spared by a roll that is just one above your number.",
        |now| now.escape().is_some_and(|(chance, roll)| roll == chance + 1)),
    feat("nerve", "Nerve", "Run a risk on five turns in a row, and be spared each time.",
        |now| now.in_room.escapes_in_a_row >= 5),
    feat("two-pairs", "Two pairs", "Hold two pairs of tools at once.",
        |now| now.pairs_held().count() >= 2),
    feat("last-heart", "By a hair", "Win the finale on your last heart.",
        |now| now.has_won_finale() && now.state.hero.hearts.0 == 1),
    feat("untouched", "Untouched", "Win the finale without a hit in the whole run.",
        |now| now.has_won_finale() && now.hits_in_run == 0),
    feat("all-or-nothing", "All or nothing", "Win the finale without having sent anything home.",
        |now| now.has_won_finale() && now.journey.sent == 0),
    feat("light", "Travelling light", "Win the finale with no more than two tools.",
        |now| now.has_won_finale() && now.journey.loadout.tools.len() <= 2),
    feat("hard-way", "The hard way", "Win the finale at rank 5.",
        |now| now.has_won_finale() && now.journey.itinerary.rank.number() == 5),
];
