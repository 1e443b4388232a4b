//! Fits the board into the "stage", which is the part of the window that the menu panel leaves free. It also
//! handles clicks, drags and the wheel on the board.

use bevy::prelude::*;
use bevy_egui::{egui, helpers};

use super::{
    framing::Framing,
    ground::Ground,
    view::{View, ZOOM_STEP, Zoom},
};
use crate::{
    engine::Position,
    window::{
        art::MapPreview,
        clock::FrameClock,
        input::Aim,
        request::trigger_now,
        session::BoardSnapshot,
        settings::{Settings, Style},
        ui::{layout::Layout, panel::PanelContext, widgets},
    },
};

/// The space for the row and column numbers, above the board and to its left.
pub const GUTTER: f32 = 22.0;
/// The space to the right of the board and below it, for the arrows that point to things out of view.
const MARGIN: egui::Vec2 = egui::vec2(16.0, 18.0);
/// A character under the board, such as Smaug, gets this fraction of the stage's height. He is drawn only if
/// the stage is at least `ROOM_FOR_FIGURE` points high.
const FIGURE_SHARE: f32 = 0.13;
const ROOM_FOR_FIGURE: f32 = 520.0;
/// The die and its scale are this high. They go above the board if the stage is at least `ROOM_FOR_ROLL` high.
pub const ROLL_HEIGHT: f32 = 76.0;
const ROOM_FOR_ROLL: f32 = 440.0;
/// How fast the view catches up with the hero. The distance shrinks by a factor of e this many times a
/// second.
const FOLLOW_RATE: f32 = 9.0;
/// Scrolling this many points on a touchpad zooms by one step, as one notch of a mouse wheel does.
const SCROLL_A_STEP: f32 = 50.0;

/// The square under the pointer, if no panel is in the way.
#[derive(Resource, Default)]
pub struct Hovered(pub Option<Position>);

/// The square that the player is asking about, by cursor, stick or pointer.
#[derive(Resource, Default)]
pub struct Pointed(pub Option<Position>);

/// The current screen's options for how the board is shown.
#[derive(Resource, Default)]
pub struct StageOptions {
    /// The height to leave under the board, in points.
    pub room_below: f32,
    /// The square of a cursor that keys or a gamepad are moving. The view follows it instead of the hero.
    pub cursor: Option<Position>,
    /// The square that the player tapped to ask about it. A finger can't hover, so this stands in for
    /// [`Hovered`].
    pub tapped: Option<Position>,
}

/// Triggered when the player clicks or taps a square of the board.
#[derive(Event)]
pub struct SquareClicked(pub Position);

/// The part of the window for the board and for any character who is drawn under it.
pub fn stage_rect(layout: &Layout, options: &StageOptions) -> egui::Rect {
    let stage = layout.split().stage;
    stage.with_max_y(stage.bottom() - room_below(stage, options.room_below))
}

/// The strip above an expedition's board in which the die is rolled. A short stage has none.
pub fn roll_strip(
    layout: &Layout,
    options: &StageOptions,
    snapshot: &BoardSnapshot,
) -> Option<egui::Rect> {
    let stage = stage_rect(layout, options);
    (snapshot.is_expedition() && stage.height() >= ROOM_FOR_ROLL)
        .then(|| stage.with_max_y(stage.top() + ROLL_HEIGHT))
}

/// The height to leave free under the board. This is `wanted`, unless that would take too much of the stage.
pub fn room_below(stage: egui::Rect, wanted: f32) -> f32 {
    wanted.min(stage.height() * 0.45)
}

pub fn has_room_for_figure(stage: egui::Rect, settings: &Settings) -> bool {
    stage.height() >= ROOM_FOR_FIGURE && settings.look == Style::Painted
}

/// The part of the stage that is left for the board, once the legend and the margins are taken off.
pub fn board_area(stage: egui::Rect) -> egui::Rect {
    let corner = stage.min + egui::Vec2::splat(GUTTER);
    egui::Rect::from_min_max(corner, corner.max(stage.max - MARGIN))
}

/// Converts from the board's pixels to egui's points.
pub fn points(context: &egui::Context, pixels: Rect) -> egui::Rect {
    helpers::rect_into_egui_rect(pixels) / context.pixels_per_point()
}

/// An egui painter that is clipped to the visible part of the board.
pub fn painter(context: &egui::Context, view: &View) -> egui::Painter {
    context
        .layer_painter(egui::LayerId::background())
        .with_clip_rect(points(context, view.visible()))
}

pub fn paint_preview(
    panel: &mut PanelContext,
    painter: &egui::Painter,
    preview: MapPreview,
    rect: egui::Rect,
) {
    let whole = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
    painter.image(
        panel.textures.preview(preview),
        rect,
        whole,
        egui::Color32::WHITE,
    );
}

pub fn draw(
    mut panel: PanelContext,
    mut view: ResMut<View>,
    mut hovered: ResMut<Hovered>,
    mut pointed: ResMut<Pointed>,
    aim: Res<Aim>,
    ground: Res<Ground>,
    mut clock: ResMut<FrameClock>,
    mut scrolled: Local<f32>,
    snapshot: Res<BoardSnapshot>,
    options: Res<StageOptions>,
    time: Res<Time>,
) {
    let context = panel.context();
    let scale = context.pixels_per_point();
    let mut stage = stage_rect(&panel.layout, &options);
    if snapshot.figure.is_some() && has_room_for_figure(stage, &panel.settings) {
        let margin = if snapshot.is_expedition() {
            0.0
        } else {
            MARGIN.y
        };
        stage.max.y += margin - (stage.height() * FIGURE_SHARE).round();
    }
    let area = match roll_strip(&panel.layout, &options, &snapshot) {
        // An expedition has no legend, so its board takes all the room that there is.
        Some(strip) => stage.with_min_y(strip.bottom()),
        None if snapshot.is_expedition() => stage,
        None => board_area(stage),
    };
    let goal = snapshot
        .goal
        .filter(|_| options.cursor.is_none())
        .map(|(square, _)| square);
    let framing = Framing::for_play(
        snapshot.kinds.size(),
        ground.open_part,
        options.cursor.unwrap_or(snapshot.hero),
        goal,
    )
    .with_squares_of(panel.layout.smallest_square);
    let framing = match snapshot.has_throttle() && options.cursor.is_none() {
        true => framing.in_flight(),
        false if snapshot.does_die_strike_foes() && snapshot.can_walk() => framing.whole(),
        false => framing,
    };
    let share = if panel.settings.animates() {
        1.0 - (-FOLLOW_RATE * clock.animation_speed * time.delta_secs().min(0.05)).exp()
    } else {
        1.0
    };
    view.frame(
        helpers::egui_rect_into_rect(area * scale),
        scale,
        &framing,
        share,
    );

    (hovered.0, pointed.0) = (None, None);
    let Some(mut ui) = panel.region("board", area) else {
        return;
    };
    // The board doesn't take the focus, because the move keys work wherever the focus is.
    let drags = if view.is_cropped() {
        egui::Sense::DRAG
    } else {
        egui::Sense::hover()
    };
    let board = ui.allocate_rect(area, egui::Sense::CLICK | drags);
    board.widget_info(|| {
        egui::WidgetInfo::labeled(egui::WidgetType::Label, true, &snapshot.surroundings)
    });
    widgets::announce(&board);

    let square_at = |point: egui::Pos2| view.square_at(helpers::egui_pos2_into_vec2(point) * scale);
    hovered.0 = board
        .hover_pos()
        .filter(|_| !board.dragged() && !panel.input.is_tap)
        .and_then(square_at);
    pointed.0 = options
        .cursor
        .or(snapshot.aimed(*aim))
        .or(hovered.0)
        .or(options.tapped)
        .filter(|&square| snapshot.kinds.size().contains(square));
    if let Some(square) = board
        .interact_pointer_pos()
        .filter(|_| board.clicked() && !panel.input.is_focusing_click)
        .and_then(square_at)
    {
        panel.ask(move |world| trigger_now(world, SquareClicked(square)));
    }
    if board.dragged() {
        view.pan(helpers::egui_vec2_into_vec2(board.drag_delta()) * scale);
        clock.keep_awake();
    }
    // At a camp the wheel scrolls the cards, even between them.
    if let Some(zoom) = wheel(&board, &mut scrolled).filter(|_| !snapshot.is_at_camp()) {
        panel.ask(move |world| world.resource_mut::<View>().zoom(zoom));
    }
}

/// Adds up scrolling over the board, and returns a step of zoom once there has been enough.
pub fn wheel(board: &egui::Response, scrolled: &mut f32) -> Option<Zoom> {
    if board.hovered() {
        *scrolled += board
            .ctx
            .input(|input| input.events.iter().map(zoom_steps).sum::<f32>());
    }
    (scrolled.abs() >= 1.0).then(|| {
        if std::mem::take(scrolled) > 0.0 {
            Zoom::In
        } else {
            Zoom::Out
        }
    })
}

fn zoom_steps(event: &egui::Event) -> f32 {
    match *event {
        egui::Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta,
            ..
        } => delta.y / SCROLL_A_STEP,
        egui::Event::MouseWheel { delta, .. } => delta.y,
        egui::Event::Zoom(factor) => factor.log(ZOOM_STEP),
        _ => 0.0,
    }
}
