//! Makes or reads a level and deals it a seed, off the frame.

use bevy::prelude::*;

use crate::{
    campaign,
    campaign::LevelSource,
    engine::{Level, LevelError, Seed},
    platform::{Cancelled, Job, Progress},
    window::{
        jobs,
        messages::{dismiss_notice, tell},
        request::{Request, trigger_now},
        session,
        session::EditRequested,
        state::{Screen, is_in},
    },
};

/// Starts a game. With no seed it is dealt a fresh one, which is fair if the level asks for that.
pub fn start(world: &mut World, source: LevelSource, seed: Option<Seed>) {
    if let LevelSource::Ready(level) = &source
        && let Some(seed) = seed.or_else(|| campaign::deal_at_once(level))
    {
        return session::begin(world, level, seed);
    }
    let is_file = matches!(source, LevelSource::File(_));
    jobs::start_awaited(
        world,
        "Dealing…",
        Deal { source, seed },
        move |world, dealt| match dealt {
            Ok((level, seed)) => {
                if is_file {
                    dismiss_notice(world);
                }
                session::begin(world, &level, seed);
            }
            Err(error) => tell(world, error.to_string()),
        },
    );
}

/// The player has picked a level: to play or, in the editor, to start from.
pub fn choose(source: LevelSource) -> impl Request {
    |world| match source {
        source if !is_in(world, Screen::Editor) => start(world, source, None),
        LevelSource::Ready(level) => trigger_now(world, EditRequested::Level(level)),
        LevelSource::File(path) => trigger_now(world, EditRequested::File(path)),
        source @ LevelSource::Generated(_) => jobs::start_awaited(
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

/// The player has picked a level that is ready to be dealt.
pub fn choose_level(level: &Level) -> impl Request + use<> {
    choose(LevelSource::Ready(level.clone()))
}

struct Deal {
    source: LevelSource,
    seed: Option<Seed>,
}

impl Job for Deal {
    type State = ();
    type Answer = Result<(Level, Seed), LevelError>;

    fn run(self, (): &mut (), progress: &Progress) -> Result<Self::Answer, Cancelled> {
        let level = match self.source.level(progress)? {
            Ok(level) => level,
            Err(error) => return Ok(Err(error)),
        };
        let seed = self
            .seed
            .map_or_else(|| campaign::deal(&level, progress), Ok)?;
        Ok(Ok((level, seed)))
    }
}
