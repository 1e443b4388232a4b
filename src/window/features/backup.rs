//! Offers to export the player's progress when it can't be saved, or when the browser may delete it.
//!
//! Safari deletes a site's storage after a week with no visit, unless the site is on the home screen. Other
//! browsers may delete it when the disk is nearly full.

use std::path::Path;

use bevy::prelude::*;

use super::{progress, records::SavedRuns, saving::SavingChanged};
use crate::{
    history::Run,
    platform::page::{DOWNLOADS, HomeScreen, Page, PageEvent, PageOrder},
    window::{
        messages::{IsUnsaved, Notice, Notices, Remedy, Topic},
        request::Request,
        session::{TurnCause, TurnPlayed},
        state::{FrameStep, Screen},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Risk>()
        .add_systems(
            Update,
            (
                hear_page.in_set(FrameStep::Listen),
                offer.in_set(FrameStep::React),
            )
                .run_if(resource_exists::<Page>),
        )
        .add_observer(|saving: On<SavingChanged>, mut commands: Commands| {
            let problem = saving.0.clone();
            commands.queue(|world: &mut World| report_saving(world, problem));
        })
        .add_observer(
            |turn: On<TurnPlayed>,
             screen: Res<State<Screen>>,
             mut risk: ResMut<Risk>,
             mut notices: ResMut<Notices>| {
                // Starting another game counts as declining the offer.
                if turn.cause == TurnCause::Opening {
                    notices.withdraw(Topic::Backup);
                }
                risk.has_played |=
                    matches!(turn.cause, TurnCause::Move(_)) && **screen == Screen::Play;
            },
        );
}

#[derive(Resource, Default)]
struct Risk {
    /// How the site can be added to the home screen. This is `Some` only while the browser may delete the
    /// storage.
    home_screen: Option<HomeScreen>,
    /// Whether the player has made a move in this visit.
    has_played: bool,
    is_offered: bool,
}

fn hear_page(world: &mut World) {
    let requests = world.resource_mut::<Page>().take_events(|event| {
        Some(match event {
            &PageEvent::AtRisk { home } => set_risk(Some(home)).boxed(),
            PageEvent::Safe => set_risk(None).boxed(),
            PageEvent::EmptyApp => ask_for_backup.boxed(),
            PageEvent::Storage { problem } => {
                let problem = problem.as_ref().map(|why| {
                    format!("Your progress can't be saved: {why}. You can play on, but export it before you close this page.")
                });
                (|world: &mut World| report_saving(world, problem)).boxed()
            }
            _ => return None,
        })
    });
    requests.into_iter().for_each(|request| request(world));
}

fn set_risk(home_screen: Option<HomeScreen>) -> impl Request {
    move |world| world.resource_mut::<Risk>().home_screen = home_screen
}

/// Tells the player about a problem with saving. `None` means that saving works again.
fn report_saving(world: &mut World, problem: Option<String>) {
    world.insert_resource(IsUnsaved(problem.is_some()));
    match problem {
        Some(problem) => Notice::new(Topic::Saving, problem)
            .with_remedy(progress::EXPORT)
            .post(world),
        None => world.resource_mut::<Notices>().withdraw(Topic::Saving),
    }
}

fn ask_for_backup(world: &mut World) {
    let text = "This app keeps its own games. If you have played in the browser, import the backup that you made there.";
    Notice::new(Topic::Backup, text)
        .with_remedy(progress::IMPORT)
        .post(world);
}

/// Offers a backup. We do so at most once in a visit, between games, and only if the player has new progress
/// to lose.
fn offer(world: &mut World) {
    let risk = world.resource::<Risk>();
    let games = world.resource::<SavedRuns>();
    let is_between_games = match world.get_resource::<Run>() {
        Some(run) => run.is_over(),
        None => !games.finished.is_empty() || !games.unfinished.is_empty(),
    };
    let is_due =
        risk.has_played && !risk.is_offered && is_between_games && !world.resource::<IsUnsaved>().0;
    let Some(home_screen) = risk.home_screen.filter(|_| is_due) else {
        return;
    };
    world.resource_mut::<Risk>().is_offered = true;
    let notice = Notice::new(
        Topic::Backup,
        "This browser may delete your games while you are away.",
    )
    .with_remedy(Remedy::new("Back up", back_up));
    match home_screen {
        HomeScreen::Impossible => notice,
        HomeScreen::Offered => notice.with_remedy(Remedy::new("Install", install)),
        HomeScreen::ByHand => notice.with_remedy(Remedy::new("Home screen", move_to_home_screen)),
    }
    .post(world);
}

fn back_up(world: &mut World) {
    world.resource_mut::<Notices>().withdraw(Topic::Backup);
    progress::pick_to_export(world);
}

fn install(world: &mut World) {
    world.resource_mut::<Notices>().withdraw(Topic::Backup);
    world.resource_mut::<Page>().orders.push(PageOrder::Install);
}

/// An app on the home screen can't read Safari's storage, so the player must carry their progress over in a
/// file.
fn move_to_home_screen(world: &mut World) {
    progress::export(
        world,
        Path::new(DOWNLOADS).join(progress::file_name()),
        |world, said| {
            let steps = "Now tap Share, and then Add to Home Screen. Open Long Odds from there, and it will ask for that file.";
            Notice::new(Topic::Backup, format!("{said} {steps}")).post(world);
        },
    );
}
