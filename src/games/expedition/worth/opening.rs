//! What an expedition is worth before its first roll.

use super::{FIRST_SAMPLE_SEED, appraiser::Appraiser};
use crate::{
    engine::Seed,
    games::expedition::{camp::Holdings, itinerary::Itinerary, room::Room},
    platform::{Cancelled, Progress},
};

/// Before the first room is dealt, its worth is the average of this many that are dealt from other seeds.
const SAMPLED_FIRST_ROOMS: u64 = 32;
/// A drawn room is tried at least and at most this many times.
const FEWEST_TRIALS: usize = 5;
const MOST_TRIALS: u64 = 20;
/// The trials stop once their mean has a standard error of this share of it.
const PRECISION: f32 = 0.025;

pub fn worth(
    itinerary: Itinerary,
    drawn_room: Option<&Room>,
    progress: &Progress,
) -> Result<f32, Cancelled> {
    let holdings = Holdings::at_start(&itinerary);
    let appraiser = Appraiser::new(&itinerary, progress);
    match drawn_room {
        None => {
            let rooms =
                (0..SAMPLED_FIRST_ROOMS).map(|number| sample(itinerary, number).first_room());
            let worths = rooms.map(|room| appraiser.entering(&room, &holdings));
            Ok(worths.sum::<Result<f32, _>>()? / SAMPLED_FIRST_ROOMS as f32)
        }
        Some(room) if itinerary.rules.die_strikes_foes => by_trials(itinerary, room, progress),
        Some(room) => appraiser.entering(room, &holdings),
    }
}

fn sample(itinerary: Itinerary, number: u64) -> Itinerary {
    Itinerary {
        seed: Seed(FIRST_SAMPLE_SEED + number),
        ..itinerary
    }
}

/// Where foes can be felled, one search leans on a guess that was tuned for dealt rooms. A drawn room may be quite unlike
/// those, so we play it by the hints instead.
fn by_trials(itinerary: Itinerary, room: &Room, progress: &Progress) -> Result<f32, Cancelled> {
    let holdings = Holdings::at_start(&itinerary);
    let mut worths = Vec::new();
    let mut mean = 0.0;
    for number in 0..MOST_TRIALS {
        let trial = sample(itinerary, number);
        worths.push(
            Appraiser::new(&trial, progress)
                .play_room(room, &holdings)?
                .worth,
        );
        let count = worths.len() as f32;
        mean = worths.iter().sum::<f32>() / count;
        let squares: f32 = worths.iter().map(|worth| (worth - mean).powi(2)).sum();
        if worths.len() >= FEWEST_TRIALS
            && (squares / (count - 1.0) / count).sqrt() <= PRECISION * mean
        {
            break;
        }
    }
    Ok(mean.max(0.0))
}
