//! Opens the game that a page's address names, and has a reload come back to the game in play.

use bevy::prelude::*;

use super::{
    files, loading,
    records::{SavedRuns, once_known},
};
use crate::{
    history::Run,
    platform::page::{Bookmark, Page, PageEvent},
    window::{
        messages::tell,
        request::{Request, Requests},
        session::{self, TurnPlayed},
        state::{FrameStep, OnBoard, Screen},
    },
};

pub fn plugin(app: &mut App) {
    let on_page = resource_exists::<Page>;
    app.add_systems(Update, follow.in_set(FrameStep::Listen).run_if(on_page))
        .add_systems(OnExit(OnBoard), forget.run_if(on_page))
        .add_observer(bookmark.run_if(on_page));
}

fn follow(mut page: ResMut<Page>, mut requests: ResMut<Requests>) {
    page.events.retain(|event| {
        requests.push_back(match event {
            PageEvent::Link { code } => once_known(open(code.clone())).boxed(),
            PageEvent::Resume { game } => once_known(resume(game.clone())).boxed(),
            _ => return true,
        });
        false
    });
}

fn open(code: String) -> impl Request {
    |world| {
        loading::start_from_code(world, code, |world, mistake| {
            session::leave(world);
            world.resource_mut::<Page>().bookmark = Bookmark::Title;
            tell(world, format!("That link doesn't open a game. {mistake}"));
        })
    }
}

fn resume(game: String) -> impl Request {
    move |world| {
        let mut ids = world
            .resource::<SavedRuns>()
            .unfinished
            .iter()
            .map(|run| &run.id);
        if let Some(id) = ids.find(|id| id.to_string() == game).cloned() {
            files::resume(Some(id))(world);
        }
    }
}

fn forget(mut page: ResMut<Page>) {
    page.bookmark = Bookmark::Title;
}

/// A game isn't saved until its first move, so until then its link stays in the address.
fn bookmark(_: On<TurnPlayed>, run: Res<Run>, screen: Res<State<Screen>>, mut page: ResMut<Page>) {
    page.bookmark = match **screen {
        Screen::Play if run.move_count() == 0 => return,
        Screen::Play => Bookmark::Game(run.id.to_string()),
        _ => Bookmark::Title,
    };
}
