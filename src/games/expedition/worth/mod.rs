//! Each move's exact danger, and its estimated worth in loot brought home.
//!
//! The search gives the worth of a room that the player can see. `outlook.rs` adds the rooms that he can't see yet.

mod appraiser;
mod fit;
mod fitted;
mod opening;
mod outlook;
mod samples;
mod trial;

use std::sync::{Arc, OnceLock};

use appraiser::{Appraiser, USUAL_POSITIONS};
use bevy::prelude::*;
pub use fit::fit;
pub use fitted::Fitted;

use super::{
    ExpeditionGame,
    entities::read_state,
    itinerary::Itinerary,
    journey::Journey,
    level::is_bare,
    questions::preview,
    room::{PieceId, Room, RoomRules},
    search::{Horizon, RoomSearch, Worths},
    table::MOST_HEARTS,
};
use crate::{
    engine::{
        Appraisal, Chance, DoorRisk, Effort, Evaluation, Level, Move, Odds, PlayStyle, SearchDepth,
        Solver, destination,
    },
    platform::{Cancelled, Progress},
};

/// Two worths that are within this share of each other may be the wrong way round.
const DOUBT: f64 = 0.01;
/// A deep search makes this many times the usual positions.
const DEEPER: usize = 8;
const SHALLOWER: usize = 40;
/// Samples are dealt from this seed on. No game that a player is given has a seed so large.
const FIRST_SAMPLE_SEED: u64 = 1 << 62;

impl Odds for ExpeditionGame {
    fn danger(&self, world: &mut World, played: Move) -> f64 {
        preview(world, played).map_or(0.0, |preview| preview.risk_to(PieceId::HERO).share())
    }

    fn solver(
        &self,
        world: &mut World,
        _: Effort,
        _: &Progress,
    ) -> Result<Arc<dyn Solver>, Cancelled> {
        let journey = world.resource::<Journey>();
        let is_dealt = is_bare(&Room::drawn(
            journey.rules(),
            (*world.resource::<Level>().map).clone(),
        ));
        Ok(Arc::new(ExpeditionSolver {
            itinerary: journey.itinerary,
            drawn_room: (!is_dealt).then(|| journey.room.clone()),
            opening: OnceLock::new(),
        }))
    }
}

struct ExpeditionSolver {
    itinerary: Itinerary,
    drawn_room: Option<Room>,
    /// A hint doesn't need this, so it is worked out when it is first asked for.
    opening: OnceLock<Chance>,
}

impl Solver for ExpeditionSolver {
    fn opening(&self) -> Chance {
        Progress::unwatched(|progress| self.watched_opening(progress))
    }

    fn watched_opening(&self, progress: &Progress) -> Result<Chance, Cancelled> {
        if let Some(&known) = self.opening.get() {
            return Ok(known);
        }
        let worth = opening::worth(self.itinerary, self.drawn_room.as_ref(), progress)?;
        Ok(*self.opening.get_or_init(|| estimate(worth)))
    }

    fn judge(&self, world: &mut World, progress: &Progress) -> Result<Evaluation, Cancelled> {
        Ok(appraise(world, SearchDepth::Usual, progress)?.evaluation)
    }
}

fn estimate(worth: f32) -> Chance {
    let worth = f64::from(worth);
    Chance {
        win: worth,
        low: worth * (1.0 - DOUBT),
        high: worth * (1.0 + DOUBT) + DOUBT,
    }
}

/// The worths of the moves in one position.
pub struct RatedPosition {
    evaluation: Evaluation,
    /// There is none at a camp, where no die is rolled.
    search: Option<RoomSearch>,
}

impl Appraisal for RatedPosition {
    fn evaluation(&self) -> &Evaluation {
        &self.evaluation
    }

    fn stake(&self, played: Move) -> f64 {
        let both = self.search.as_ref().zip(played.action());
        both.map_or(0.0, |(search, action)| search.stake(action).into())
    }

    fn luck(&self, played: Move, after: &World) -> f64 {
        let both = self.search.as_ref().zip(played.action());
        both.map_or(0.0, |(search, action)| {
            search.luck(action, &read_state(after)).into()
        })
    }
}

pub fn appraise(
    world: &World,
    depth: SearchDepth,
    progress: &Progress,
) -> Result<RatedPosition, Cancelled> {
    let positions = match depth {
        SearchDepth::Shallow => USUAL_POSITIONS / SHALLOWER,
        SearchDepth::Usual => USUAL_POSITIONS,
        SearchDepth::Deep => USUAL_POSITIONS * DEEPER,
    };
    let appraiser = Appraiser::new(&world.resource::<Journey>().itinerary, progress);
    rate(
        world,
        Appraiser {
            positions,
            ..appraiser
        },
    )
}

pub fn move_of(world: &World, style: PlayStyle) -> Move {
    let rated = Progress::unwatched(|progress| {
        let mut appraiser = Appraiser {
            style,
            ..Appraiser::new(&world.resource::<Journey>().itinerary, progress)
        };
        if style == PlayStyle::Reckless {
            // With no danger to weigh, the rough values are nearly exact.
            appraiser.positions /= DEEPER;
        }
        rate(world, appraiser)
    });
    rated.evaluation.best
}

fn rate(world: &World, appraiser: Appraiser) -> Result<RatedPosition, Cancelled> {
    let journey = world.resource::<Journey>();
    let state = read_state(world);
    let hero = state.hero;
    let mut search = None;
    let worths: Vec<_> = match &journey.camp {
        Some(camp) => {
            let choices = appraiser.camp(camp, &journey.holdings(hero))?.into_iter();
            choices
                .map(|(choice, worth)| (choice.action(journey.rules()), worth))
                .collect()
        }
        None => {
            let actions = search
                .insert(appraiser.search(journey.room_rules(), &state)?)
                .actions();
            actions
                .map(|(action, worth)| (action, worth + f32::from(journey.sent)))
                .collect()
        }
    };
    let moves = worths
        .into_iter()
        .map(|(action, worth)| (Move::from(action), estimate(worth)));
    let steps = journey.room.steps_to_exit(&state.ground);
    let detour = |played: Move| {
        (
            !played.takes_time(),
            steps[destination(world, played)].unwrap_or(u32::MAX),
        )
    };
    Ok(RatedPosition {
        evaluation: Evaluation::new(moves.collect(), detour),
        search,
    })
}

/// The risk behind each of a camp's doors.
pub fn door_risks(journey: &Journey, progress: &Progress) -> Result<Vec<DoorRisk>, Cancelled> {
    let risk = |room: &Room| match room.rules.die_strikes_foes {
        // There is nearly always a safe way straight through, so we ask what the loot would cost.
        true => DoorRisk::of_loot(journey.loadout.worth_of_all_in(room), |wanted| {
            hearts_lost(journey, room, MOST_HEARTS, wanted, progress)
        }),
        false => hearts_lost(journey, room, 1, 0, progress).map(DoorRisk::ChanceOfHit),
    };
    let doors = journey.camp.iter().flat_map(|camp| &camp.doors);
    doors.map(risk).collect()
}

/// The hearts that a hero can expect to lose in a room, if he cares only to keep them and to leave with this much loot.
/// With one heart, that is his chance of being hit.
fn hearts_lost(
    journey: &Journey,
    room: &Room,
    hearts: u8,
    wanted: u16,
    progress: &Progress,
) -> Result<f64, Cancelled> {
    const FOR_A_HEART: f32 = 100.0;
    // Nothing may heal him, or it would hide a hit.
    let room = &Room {
        most_hearts: 0,
        ..room.clone()
    };
    let rules = RoomRules {
        room,
        loadout: &journey.loadout,
    };
    let leaving = |loot| match loot >= f32::from(wanted) {
        true => Worths::new(1.0, 2.0, 3.0, 4.0) * FOR_A_HEART,
        false => Worths::ZERO,
    };
    let horizon = Horizon::Positions(USUAL_POSITIONS);
    let search = RoomSearch::new(
        rules,
        &rules.opening(hearts, 0),
        &leaving,
        horizon,
        progress,
    )?;
    Ok(f64::from(f32::from(hearts) - search.worth() / FOR_A_HEART).max(0.0))
}
