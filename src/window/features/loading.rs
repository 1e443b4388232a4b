//! Generates or reads a level and chooses its seed, in the background.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    records::{SavedRuns, once_known},
    resuming::begin_or_offer,
    rival,
};
use crate::{
    campaign,
    campaign::{Challenge, LevelSource},
    engine::{Level, LevelError, Seed},
    games,
    history::Replay,
    platform::{Cancelled, Job, Progress, storage::Wanted},
    window::{
        computations::{Deal, ReadCode},
        jobs,
        messages::tell,
        request::{Request, trigger_now},
        session,
        session::EditRequested,
        state::{Screen, is_in},
    },
};

/// Starts a game. If no seed is given we choose a new one, and make sure that it is fair if the level asks
/// for that.
pub fn start(world: &mut World, source: LevelSource, seed: Option<Seed>) {
    if let LevelSource::Ready(level) = &source
        && let Some(seed) = seed.or_else(|| campaign::deal_at_once(level))
    {
        return session::begin(world, level, seed);
    }
    if let LevelSource::File(path) = source {
        return jobs::start_awaited(
            world,
            "Opening…",
            OpenLevel(path),
            move |world, opened| match opened {
                Ok(level) => start(world, LevelSource::Ready(level), seed),
                Err(error) => tell(world, error.to_string()),
            },
        );
    }
    jobs::compute_awaited(
        world,
        "Dealing…",
        Deal { source, seed },
        |world, dealt| match dealt {
            Ok((level, seed)) => begin_or_offer(world, level, seed),
            Err(error) => tell(world, error.to_string()),
        },
    );
}

/// Starts the game that a typed seed, code or link describes. If the text is invalid, this calls `refuse`
/// with the reason.
pub fn start_from_code(world: &mut World, typed: String, refuse: fn(&mut World, String)) {
    const WAIT: &str = "Making the level…";
    if Challenge::is_meant(&typed) {
        return rival::read(world, typed, refuse, rival::accept);
    }
    let current = world.get_resource::<Level>().cloned();
    let other_level = campaign::level_id_in(&typed)
        .filter(|&id| current.as_ref().is_none_or(|level| level.id() != id));
    let read = move |world: &mut World, known| {
        jobs::compute_awaited(
            world,
            WAIT,
            ReadCode { typed, known },
            move |world, read| match read {
                Ok((level, seed)) => begin_or_offer(world, level, seed),
                Err(mistake) => refuse(world, mistake),
            },
        )
    };
    let Some(id) = other_level else {
        return read(world, current);
    };
    once_known(move |world: &mut World| {
        match world
            .resource::<SavedRuns>()
            .file_of(id)
            .map(Path::to_owned)
        {
            Some(path) => jobs::start_awaited(world, WAIT, FindPlayedLevel(path), read),
            None => read(world, current),
        }
    })(world);
}

/// The request for when the player picks a level. It starts a game, or in the editor it opens the level for
/// editing.
pub fn choose(source: LevelSource) -> impl Request {
    |world| match source {
        source if !is_in(world, Screen::Editor) => start(world, source, None),
        LevelSource::Ready(level) => trigger_now(world, EditRequested::Level(level)),
        LevelSource::File(path) => trigger_now(world, EditRequested::File(path)),
        source @ LevelSource::Generated(_) => jobs::compute_awaited(
            world,
            "Making a level…",
            Deal { source, seed: None },
            |world, dealt| {
                if let Ok((level, _)) = dealt {
                    trigger_now(world, EditRequested::Level(level));
                }
            },
        ),
    }
}

/// Like [`choose`], for a level that is already loaded.
pub fn choose_level(level: &Level) -> impl Request + use<> {
    choose(LevelSource::Ready(level.clone()))
}

struct OpenLevel(PathBuf);

impl Job for OpenLevel {
    type State = ();
    type Answer = Result<Level, LevelError>;

    fn run(self, (): &mut (), _: &Progress) -> Result<Self::Answer, Cancelled> {
        Ok(games::open_file(&self.0))
    }
}

/// Takes the level out of a save or a replay.
struct FindPlayedLevel(PathBuf);

impl Job for FindPlayedLevel {
    type State = ();
    type Answer = Option<Level>;

    fn wants(&self, (): &()) -> Vec<Wanted> {
        vec![Wanted::File(self.0.clone())]
    }

    fn run(self, (): &mut (), _: &Progress) -> Result<Self::Answer, Cancelled> {
        Ok(Replay::open(&self.0).ok().map(|run| run.level))
    }
}
