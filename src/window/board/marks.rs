//! The tools for drawing marks over the board with egui. The simplest marks are here too: the hint, the
//! ending and the names of the debug zones.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, FontId, StrokeKind, vec2};

use super::{effects::GLIDE_SECONDS, gizmos::Zones, stage, view::View};
use crate::{
    engine::{Direction, Position},
    history::Run,
    look::Zone,
    window::{
        clock::FrameClock,
        features::{advice::Advice, expedition::staging::Staging},
        session::{BoardSnapshot, DebugSwitch},
        settings::Settings,
        state::Screen,
        ui::{
            panel::PanelContext,
            theme::{self, Palette},
            widgets,
        },
    },
};

/// The system parameter for a system that draws marks on the board.
#[derive(SystemParam)]
pub struct Marks<'w> {
    pub panel: PanelContext<'w>,
    view: Res<'w, View>,
    snapshot: Res<'w, BoardSnapshot>,
    pub staging: Res<'w, Staging>,
    clock: Res<'w, FrameClock>,
}

/// Draws marks on the board's squares, and holds the painter, colours and view that this needs.
pub struct Marker<'a> {
    pub painter: egui::Painter,
    pub palette: &'static Palette,
    pub view: &'a View,
    pub settings: &'a Settings,
    pub snapshot: &'a BoardSnapshot,
    /// A square's side, in points.
    pub side: f32,
}

impl Marks<'_> {
    /// Whether the board still shows the last turn's roll. The marks for the next turn wait for that to end.
    pub fn is_holding(&self) -> bool {
        self.staging.is_holding(&self.clock)
    }

    pub fn marker(&self) -> Marker<'_> {
        let mut marker = self.unfaded_marker();
        if self.staging.has_suspense {
            let shown = self.staging.since_steps(&self.clock) / GLIDE_SECONDS;
            marker.painter.set_opacity(shown.clamp(0.0, 1.0));
        }
        marker
    }

    pub fn unfaded_marker(&self) -> Marker<'_> {
        let context = self.panel.context();
        Marker {
            painter: stage::painter(&context, &self.view),
            palette: self.panel.palette(),
            view: &self.view,
            settings: &self.panel.settings,
            snapshot: &self.snapshot,
            side: self.view.square_pixels() / context.pixels_per_point(),
        }
    }
}

pub fn draw_under_moves(marks: Marks, debug: Res<DebugSwitch>, zones: Res<Zones>) {
    let marker = marks.marker();
    if debug.0 {
        marker.zone_names(&zones.0);
    }
    if marks.snapshot.ending.is_some() {
        marker.ring(marks.snapshot.hero);
    }
}

pub fn draw_over_moves(
    marks: Marks,
    advice: Res<Advice>,
    run: Res<Run>,
    screen: Res<State<Screen>>,
) {
    // A game that is being played must not show what its review found.
    let better = advice
        .better_move(&run)
        .filter(|_| *screen == Screen::Replay);
    let marker = marks.marker();
    let pivot = marks.snapshot.pivot;
    if let Some(hint) = advice.hint(&run).filter(|hint| {
        advice.is_wanted(&run) && !hint.chance.is_hopeless() && hint.best.played.takes_time()
    }) {
        marker.best(pivot.direction_to(hint.best.played.destination(pivot)));
    } else if let Some(better) = better.filter(|better| better.takes_time()) {
        marker.best(pivot.direction_to(better.destination(pivot)));
    }
}

impl Marker<'_> {
    pub fn rect(&self, square: Position) -> egui::Rect {
        stage::points(self.painter.ctx(), self.view.square_rect(square))
    }

    /// A font whose size is this fraction of a square's width.
    pub fn font(&self, share: f32) -> FontId {
        theme::strong((self.side * share).clamp(10.0, 26.0).round())
    }

    /// Outlines a square in dashes.
    pub fn dashes(&self, square: Position, stroke: egui::Stroke) {
        let rect = self.rect(square).shrink(self.side * 0.06);
        let corners = [
            rect.left_top(),
            rect.right_top(),
            rect.right_bottom(),
            rect.left_bottom(),
            rect.left_top(),
        ];
        self.painter.extend(egui::Shape::dashed_line(
            &corners,
            stroke,
            self.side * 0.1,
            self.side * 0.1,
        ));
    }

    pub fn outline(&self, square: Position, colour: Color32) {
        self.painter.rect_stroke(
            self.rect(square),
            self.side * 0.14,
            (2.0, colour),
            StrokeKind::Inside,
        );
    }

    fn best(&self, step: Direction) {
        let square = self.snapshot.pivot + step;
        self.outline(square, self.palette.good);
        if step != Direction::Stay {
            let centre = self.rect(square).center();
            self.painter
                .circle_filled(centre, self.side * 0.36, self.palette.backdrop);
            widgets::arrow(
                &self.painter,
                centre,
                self.side * 0.26,
                step,
                self.palette.good,
            );
        }
    }

    /// Shows where the game ended.
    fn ring(&self, square: Position) {
        self.painter.circle_stroke(
            self.rect(square).center(),
            self.side * 0.85,
            (2.0, self.palette.text),
        );
    }

    /// Writes each zone's name beside its last square, on whichever side has enough space.
    fn zone_names(&self, zones: &[Zone]) {
        let board = self.painter.clip_rect();
        for zone in zones.iter().filter(|zone| !zone.squares.is_empty()) {
            let last = self.rect(zone.squares[zone.squares.len() - 1]);
            let [red, green, blue, _] = zone.colour.to_srgba().to_u8_array();
            let name = self.painter.layout_no_wrap(
                zone.name.clone(),
                FontId::monospace(11.0),
                Color32::WHITE,
            );
            let fits_right = last.right() + name.size().x + 12.0 < board.right();
            let (align, at) = match fits_right {
                true => (Align2::LEFT_CENTER, last.right_center() + vec2(6.0, 0.0)),
                false => (Align2::RIGHT_CENTER, last.left_center() - vec2(6.0, 0.0)),
            };
            let tag = align.anchor_size(at, name.size());
            self.painter.rect(
                tag.expand(2.5),
                3,
                Color32::BLACK,
                (1.0, Color32::from_rgb(red, green, blue)),
                StrokeKind::Outside,
            );
            self.painter.galley(tag.min, name, Color32::WHITE);
        }
    }
}
