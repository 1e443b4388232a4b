//! The frame around the board, with its row and column legend.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, pos2};

use super::{
    stage,
    stage::{GUTTER, Hovered, StageOptions},
    view::View,
};
use crate::{
    engine::{Position, Size},
    window::{
        session::{BoardSnapshot, DebugSwitch},
        ui::{panel::PanelContext, theme},
    },
};

pub fn draw(
    panel: PanelContext,
    view: Res<View>,
    snapshot: Res<BoardSnapshot>,
    hovered: Res<Hovered>,
    options: Res<StageOptions>,
    debug: Res<DebugSwitch>,
) {
    // A large effect reaches beyond the board, and mustn't show through the menu panel.
    let painter = panel.context().layer_painter(egui::LayerId::background());
    painter.rect_filled(panel.layout.split().panel, 0, panel.palette().backdrop);
    let size = snapshot.kinds.size();
    let marked = hovered.0.unwrap_or(snapshot.hero);
    if !snapshot.is_expedition() {
        return paint(&panel, &view, size, marked);
    }
    // An expedition needs the numbers only for looking, cheating and debugging. They then go inside its edge.
    frame(&panel, &view);
    if options.cursor.is_some() || debug.0 {
        numbers(&panel, &view, size, marked, -GUTTER / 2.0);
    }
}

/// Draws the frame and the numbers. The row and the column of `marked` are highlighted.
pub fn paint(panel: &PanelContext, view: &View, size: Size, marked: Position) {
    frame(panel, view);
    numbers(panel, view, size, marked, GUTTER / 2.0);
}

fn frame(panel: &PanelContext, view: &View) {
    let context = panel.context();
    let palette = panel.palette();
    let painter = context.layer_painter(egui::LayerId::background());
    let board = stage::points(&context, view.visible());

    if view.is_cropped() {
        // Cover the parts of the board that extend under the legend and the menu panel.
        let window = panel.layout.window;
        for matte in [
            window.with_max_y(board.top()),
            window.with_min_y(board.bottom()),
            window.with_max_x(board.left()),
            window.with_min_x(board.right()),
        ] {
            painter.rect_filled(matte, 0, palette.backdrop);
        }
    }
    painter.rect_stroke(board, 0, (1.0, palette.line), egui::StrokeKind::Outside);
}

/// Writes the numbers this many points `outside` the board's edge.
fn numbers(panel: &PanelContext, view: &View, size: Size, marked: Position, outside: f32) {
    let context = panel.context();
    let palette = panel.palette();
    let painter = context.layer_painter(egui::LayerId::background());
    let board = stage::points(&context, view.visible());
    let square = view.square_pixels() / context.pixels_per_point();
    let font = theme::strong((square * 0.55).clamp(10.0, 13.0).round());
    let digits = size.label(size.rows.max(size.cols)).len() as f32;
    let every = [1, 2, 5, 10]
        .into_iter()
        .find(|&every| every as f32 * square >= font.size * (0.3 + 0.6 * digits))
        .unwrap_or(20);

    let label = |line: i32, marked: i32, at: egui::Pos2| {
        if line % every == 0 {
            let colour = if line == marked {
                palette.accent
            } else {
                palette.faint
            };
            painter.circle_filled(at, font.size * 0.75, palette.backdrop);
            painter.text(
                at,
                Align2::CENTER_CENTER,
                size.label(line),
                font.clone(),
                colour,
            );
        }
    };
    let middle =
        |row, col| stage::points(&context, view.square_rect(Position::new(row, col))).center();
    for col in (1..=size.cols).filter(|&col| board.x_range().contains(middle(1, col).x)) {
        label(
            col,
            marked.col,
            pos2(middle(1, col).x, board.top() - outside),
        );
    }
    for row in (1..=size.rows).filter(|&row| board.y_range().contains(middle(row, 1).y)) {
        label(
            row,
            marked.row,
            pos2(board.left() - outside, middle(row, 1).y),
        );
    }
}
