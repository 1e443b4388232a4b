//! What the player can do with saved games and replay files.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    FrameStep,
    clerk::{Clerk, Games, Report},
    intent::{Intent, Intents},
    session,
    settings::Notice,
    viewer,
};
use crate::{
    campaign::Daily,
    history::{GameId, Replay, Resumed, Run, write_atomically},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch_dropped_file.in_set(FrameStep::Listen));
}

#[derive(Clone)]
pub enum Errand {
    /// This game, or else the last one played.
    Resume(Option<GameId>),
    Discard(GameId),
    Watch(PathBuf),
    /// Writes the whole of the game on the board.
    Export(PathBuf),
}

pub fn run(world: &mut World, errand: Errand) {
    let clerk = world.resource::<Clerk>();
    match errand {
        Errand::Resume(id) => match clerk.now(move |store| store.resume(id.as_ref())) {
            Some(Ok(resumed)) => resume(world, resumed),
            Some(Err(error)) => tell(world, format!("Can't continue: {error}")),
            None => {}
        },
        Errand::Discard(id) if Daily::is_counting(&id, world.resource::<Games>()) => {
            tell(
                world,
                "That is the try that counts in today's daily run, so it can only be finished."
                    .to_owned(),
            );
        }
        Errand::Discard(id) => {
            clerk.later(move |store| {
                Some(Report::Notice(format!(
                    "Can't discard: {}",
                    store.discard(&id).err()?
                )))
            });
            clerk.survey();
        }
        Errand::Watch(path) => match Replay::open(&path) {
            Ok(run) => viewer::open(world, run),
            Err(error) => tell(world, format!("{error}.")),
        },
        Errand::Export(path) => {
            let Some(mut run) = world.get_resource::<Run>().cloned() else {
                return;
            };
            clerk.later(move |_| {
                run.seek(&mut World::new(), run.move_count());
                let text = Replay::write(&run).map_err(|flaw| format!("it {flaw}"));
                Some(Report::Notice(
                    match text.and_then(|text| {
                        write_atomically(&path, &text).map_err(|error| error.to_string())
                    }) {
                        Ok(()) => format!("The replay is saved as {}.", path.display()),
                        Err(why) => {
                            format!("The replay can't be saved as {}: {why}.", path.display())
                        }
                    },
                ))
            });
        }
    }
}

pub fn resume(world: &mut World, resumed: Resumed) {
    session::restore(world, resumed.run, None);
    resumed
        .warning
        .into_iter()
        .for_each(|warning| tell(world, warning));
}

fn tell(world: &mut World, text: String) {
    world.insert_resource(Notice(Some(text)));
}

fn watch_dropped_file(mut drops: MessageReader<FileDragAndDrop>, mut intents: ResMut<Intents>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            intents.push(Intent::Archive(Errand::Watch(path_buf.clone())));
        }
    }
}
