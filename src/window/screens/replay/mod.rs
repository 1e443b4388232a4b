//! The replay viewer, and the review under its board.

mod review;
mod transport;
mod viewer;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Key};
use viewer::{Control, Viewer};

use crate::{
    engine::Direction,
    window::{
        board::stage::{self, SquareClicked, StageOptions},
        clock::FrameClock,
        features::advice::show_hint,
        input::{KeyMap, KeyMapApp, Press, Source},
        messages::reject,
        parts::expedition::CampScreen,
        request::Request,
        session,
        settings::Shortcut,
        state::{FrameStep, PanelLayer, Screen},
        ui::{layout::press_enter_or_tap, panel::PanelContext},
    },
};

pub fn plugin(app: &mut App) {
    let key_map = KeyMap {
        request,
        steers: |_| true,
        repeats: |shortcut| matches!(shortcut, Shortcut::Undo | Shortcut::Redo),
        ..KeyMap::NONE
    };
    app.add_key_map(Screen::Replay, key_map)
        .add_systems(OnEnter(Screen::Replay), open)
        .add_systems(OnExit(Screen::Replay), close)
        .add_observer(
            (|_: On<SquareClicked>, mut commands: Commands| commands.queue(refuse))
                .run_if(in_state(Screen::Replay)),
        )
        .add_observer(|shown: On<session::MoveShown>, mut commands: Commands| {
            commands.queue(Control::Seek(shown.0).request());
            commands.queue(show_hint);
        })
        .add_systems(
            Update,
            viewer::play_on
                .in_set(FrameStep::Continue)
                .run_if(in_state(Screen::Replay)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (draw_camp, review::draw, transport::draw)
                .chain()
                .in_set(PanelLayer::Panels)
                .run_if(in_state(Screen::Replay)),
        );
}

fn open(mut commands: Commands, mut options: ResMut<StageOptions>, clock: Res<FrameClock>) {
    commands.insert_resource(Viewer::playing_from(clock.now()));
    options.room_below = review::HEIGHT;
}

fn close(mut commands: Commands, mut options: ResMut<StageOptions>) {
    commands.remove_resource::<Viewer>();
    options.room_below = 0.0;
}

/// While the replay is paused at a camp, this shows the choices that the player had.
fn draw_camp(mut panel: PanelContext, camp: CampScreen, viewer: Res<Viewer>) {
    if viewer.playing {
        return;
    }
    let stage = panel.layout.split().stage;
    let above_review = stage.with_max_y(stage.bottom() - stage::room_below(stage, review::HEIGHT));
    let next_move = camp.run.all_moves().nth(camp.run.cursor());
    if camp
        .draw(&mut panel, above_review, next_move, |_, _| {})
        .is_some()
    {
        panel.ask(refuse);
    }
}

fn request(press: &Press, _: &World) -> Option<Box<dyn Request>> {
    let control = match press.shortcut {
        Some(Shortcut::Quit) => return Some(session::leave.boxed()),
        _ if press.is(Key::Escape) => return Some(session::leave.boxed()),
        _ if press.source == Source::Pad(GamepadButton::South) => Control::PlayOrPause,
        _ if press.is(Key::Enter) => Control::TakeOver,
        Some(Shortcut::Steer(Direction::Stay)) => Control::PlayOrPause,
        Some(Shortcut::Steer(Direction::Left) | Shortcut::Undo) => Control::Back,
        Some(Shortcut::Steer(Direction::Right) | Shortcut::Redo) => Control::Forward,
        Some(Shortcut::Steer(Direction::Up)) => Control::Faster,
        Some(Shortcut::Steer(Direction::Down)) => Control::Slower,
        Some(Shortcut::Steer(Direction::UpLeft)) => Control::Seek(0),
        Some(Shortcut::Steer(Direction::DownLeft)) => Control::Seek(usize::MAX),
        Some(Shortcut::Hint) => return Some(show_hint.boxed()),
        Some(Shortcut::BestPlay) => return Some(refuse.boxed()),
        _ => return press.direction().map(|_| refuse.boxed()),
    };
    Some(control.request().boxed())
}

fn refuse(world: &mut World) {
    let how = press_enter_or_tap(world.resource(), "the button");
    reject(
        world,
        format!("This is a replay. {how} to take over from here."),
    );
}
