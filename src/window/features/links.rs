//! Opens the game that a page's address names. It also remembers the current screen, so that reloading the
//! page comes back to it.

use std::path::Path;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{loading, resuming};
use crate::{
    history::{PositionId, Replay, Run, RunId},
    platform::page::{Page, PageEvent, PageOrder},
    window::{
        messages::tell,
        request::{Request, Requests},
        session::{self, TurnCause, TurnPlayed},
        state::{FrameStep, OnBoard, Screen},
    },
};

pub fn plugin(app: &mut App) {
    let on_page = resource_exists::<Page>;
    app.add_systems(Update, follow.in_set(FrameStep::Listen).run_if(on_page))
        .add_systems(OnExit(OnBoard), forget.run_if(on_page))
        .add_observer(bookmark.run_if(on_page));
}

/// What to show again when the page is reloaded.
#[derive(Serialize, Deserialize)]
enum Bookmark {
    /// A game that has no moves yet. It isn't saved until its first move, so this holds the text that its
    /// save would have.
    Deal(String),
    Game(RunId),
    Result(PositionId),
    /// The text of the replay that is being watched.
    Replay(String),
}

fn follow(mut page: ResMut<Page>, mut requests: ResMut<Requests>) {
    requests.extend(page.take_events(|event| match event {
        PageEvent::Link { code } => Some(open(code.clone()).boxed()),
        PageEvent::Resume { place } => Some(return_to(serde_json::from_str(place).ok()).boxed()),
        _ => None,
    }));
}

fn open(code: String) -> impl Request {
    |world| {
        loading::start_from_code(world, code, |world, mistake| {
            session::leave(world);
            forget(world);
            tell(world, format!("That link doesn't open a game. {mistake}"));
        })
    }
}

fn return_to(bookmark: Option<Bookmark>) -> impl Request {
    let read = |text: &str| Replay::from_bytes(Path::new(""), text.as_bytes());
    move |world| match bookmark {
        Some(Bookmark::Deal(text)) if let Ok(run) = read(&text) => {
            session::begin(world, &run.level, run.seed)
        }
        Some(Bookmark::Replay(text)) if let Ok(run) = read(&text) => session::watch(world, run),
        Some(Bookmark::Game(id)) => resuming::resume(Some(id))(world),
        Some(Bookmark::Result(ending)) => resuming::reopen(world, ending, |_| {}),
        _ => {}
    }
}

fn forget(world: &mut World) {
    let mut page = world.resource_mut::<Page>();
    page.orders.push(PageOrder::Bookmark { place: None });
}

fn bookmark(
    turn: On<TurnPlayed>,
    run: Res<Run>,
    screen: Res<State<Screen>>,
    mut page: ResMut<Page>,
) {
    let bookmark = match **screen {
        Screen::Play if run.is_over() => Some(Bookmark::Result(run.position())),
        Screen::Play if run.move_count() == 0 => Replay::write(&run).ok().map(Bookmark::Deal),
        Screen::Play => Some(Bookmark::Game(run.id.clone())),
        Screen::Replay if turn.cause == TurnCause::Opening => {
            Replay::write_whole(&run).ok().map(Bookmark::Replay)
        }
        _ => return,
    };
    let place = bookmark.and_then(|bookmark| serde_json::to_string(&bookmark).ok());
    page.orders.push(PageOrder::Bookmark { place });
}
