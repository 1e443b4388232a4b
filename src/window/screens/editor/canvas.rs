//! Draws the editor's board and the problems that are marked on it, and lets the pointer paint on it.

use bevy::prelude::*;
use bevy_egui::{
    egui::{self, Align2, PointerButton, StrokeKind, vec2},
    helpers,
};

use super::{
    report::DraftReport,
    state::{Edit, Editor},
};
use crate::{
    editor::Change,
    engine::{Map, Position, Problem, ProblemSite, capitalised},
    window::{
        art::MapPreview,
        board::{framing::Framing, legend, stage, view::View},
        clock::FrameClock,
        ui::{panel::PanelContext, theme, widgets},
    },
};

/// At most this many problems get a label, because more would hide the board. The rest get only an outline.
const MOST_TAGS: usize = 4;

/// What the editor remembers about the pointer between frames: the current stroke and the wheel's scrolling.
#[derive(Default)]
pub struct Pointer {
    /// The square last painted, while a button is down.
    painted: Option<Position>,
    /// The glyph of the stroke that is under way.
    glyph: Option<char>,
    scrolled: f32,
}

pub fn draw(
    mut panel: PanelContext,
    mut view: ResMut<View>,
    mut clock: ResMut<FrameClock>,
    mut pointer: Local<Pointer>,
    editor: Res<Editor>,
    report: Res<DraftReport>,
) {
    let context = panel.context();
    let draft = editor.edit_session.draft();
    let scale = context.pixels_per_point();
    let area = stage::board_area(panel.layout.split_for_editing().stage);
    view.frame(
        helpers::egui_rect_into_rect(area * scale),
        scale,
        &Framing::for_editing(draft.map.size(), editor.cursor)
            .with_squares_of(panel.layout.smallest_square),
        1.0,
    );
    let Some(mut ui) = panel.region("canvas", area) else {
        return;
    };
    let board = ui.allocate_rect(area, egui::Sense::CLICK | egui::Sense::DRAG);
    board.widget_info(|| {
        egui::WidgetInfo::labeled(egui::WidgetType::Label, true, under_cursor(&editor))
    });
    widgets::announce(&board);

    picture(&mut panel, &view, &editor);
    let pixel = board
        .hover_pos()
        .map(|point| helpers::egui_pos2_into_vec2(point) * scale);
    let hovered = pixel.and_then(|pixel| view.square_at(pixel));
    legend::paint(
        &panel,
        &view,
        draft.map.size(),
        hovered.unwrap_or(editor.cursor),
    );
    let painter = stage::painter(&context, &view);
    let outline = |square, colour| {
        painter.rect_stroke(
            stage::points(&context, view.square_rect(square)),
            3,
            (2.0, colour),
            StrokeKind::Inside,
        );
    };
    outline(hovered.unwrap_or(editor.cursor), panel.palette().accent);
    outline(editor.cursor, panel.palette().text.gamma_multiply(0.5));
    for (index, problem) in report.problems(&editor).iter().enumerate() {
        let square = match problem.site {
            Some(ProblemSite::Square(square)) => Some(square),
            _ => None,
        };
        square.inspect(|&square| outline(square, panel.palette().bad));
        if index < MOST_TAGS {
            tag(&panel, &view, problem, square);
        }
    }

    paint(&mut panel, &board, &view, &editor, &mut pointer);
    if board.dragged_by(PointerButton::Middle) {
        view.pan(helpers::egui_vec2_into_vec2(board.drag_delta()) * scale);
        clock.keep_awake();
    }
    if let Some((zoom, pixel)) = stage::wheel(&board, &mut pointer.scrolled).zip(pixel) {
        view.zoom_at(zoom, pixel);
        clock.keep_awake();
    }
}

fn under_cursor(editor: &Editor) -> String {
    let draft = editor.edit_session.draft();
    let cursor = editor.cursor;
    let glyph = draft
        .game
        .glyphs()
        .iter()
        .find(|glyph| glyph.character == draft.map[cursor]);
    format!(
        "Row {}, column {}: {}",
        cursor.row,
        cursor.col,
        glyph.map_or("unknown", |glyph| glyph.kind().name)
    )
}

/// Paints only the squares that can be seen, so that a large board costs no more than a small one.
fn picture(panel: &mut PanelContext, view: &View, editor: &Editor) {
    let context = panel.context();
    let draft = editor.edit_session.draft();
    let visible = view.visible();
    let Some((first, last)) = view
        .square_at(visible.min + 0.5)
        .zip(view.square_at(visible.max - 0.5))
    else {
        return;
    };
    let preview = MapPreview {
        is_over_backdrop: false,
        game: draft.game,
        map: draft.map.clone(),
        hero: None,
        style: panel.settings.look,
        rows: first.row..=last.row,
        cols: first.col..=last.col,
        side: view.square_pixels() as u32,
    };
    let covered = stage::points(
        &context,
        view.square_rect(first).union(view.square_rect(last)),
    );
    let painter = stage::painter(&context, view);
    stage::paint_preview(panel, &painter, preview, covered);

    let side = view.square_pixels() / context.pixels_per_point();
    let line = (1.0, egui::Color32::from_white_alpha(10));
    for col in (1..=last.col - first.col).filter(|_| side >= 12.0) {
        painter.vline(covered.left() + col as f32 * side, covered.y_range(), line);
    }
    for row in (1..=last.row - first.row).filter(|_| side >= 12.0) {
        painter.hline(covered.x_range(), covered.top() + row as f32 * side, line);
    }
}

/// Writes a problem's message above its square. A problem with no square goes at the top of the board.
fn tag(panel: &PanelContext, view: &View, problem: &Problem, square: Option<Position>) {
    let context = panel.context();
    let palette = panel.palette();
    let room = stage::board_area(panel.layout.split_for_editing().stage).shrink(8.0);
    let painter = context.layer_painter(egui::LayerId::background());
    let text = painter.layout(
        widgets::quoted(&capitalised(&problem.text)),
        theme::strong(14.0),
        palette.bad,
        room.width().min(420.0),
    );
    let place =
        match square.map(|square| stage::points(&context, view.square_rect(square)).expand(7.0)) {
            Some(square) if square.top() - text.size().y < room.top() => {
                Align2::CENTER_TOP.anchor_size(square.center_bottom(), text.size())
            }
            Some(square) => Align2::CENTER_BOTTOM.anchor_size(square.center_top(), text.size()),
            None => Align2::CENTER_TOP.anchor_size(
                stage::points(&context, view.visible()).center_top() + vec2(0.0, 10.0),
                text.size(),
            ),
        };
    let corner = place.min.min(room.max - text.size()).max(room.min);
    let card = egui::Rect::from_min_size(corner, text.size()).expand2(vec2(7.0, 3.0));
    painter.rect(
        card,
        5,
        palette.backdrop,
        (1.0, palette.bad),
        StrokeKind::Outside,
    );
    painter.galley(corner, text, palette.bad);
}

/// Paints with the left button and clears with the right. With Shift held, either one fills an area. We use
/// every movement of the pointer, so a stroke keeps its shape even when frames are slow.
fn paint(
    panel: &mut PanelContext,
    board: &egui::Response,
    view: &View,
    editor: &Editor,
    pointer: &mut Pointer,
) {
    let scale = board.ctx.pixels_per_point();
    let square_at = |point| view.square_at(helpers::egui_pos2_into_vec2(point) * scale);
    for event in board.ctx.input(|input| input.events.clone()) {
        let (point, fills) = match event {
            egui::Event::PointerButton { pressed: false, .. } if pointer.glyph.take().is_some() => {
                panel.ask(Edit::EndGesture.request());
                continue;
            }
            egui::Event::PointerButton {
                pos,
                button,
                pressed: true,
                modifiers,
            } if board.is_pointer_button_down_on() && !panel.input.is_focusing_click => {
                board.ctx.memory_mut(egui::Memory::stop_text_input);
                panel.ask(Edit::EndGesture.request());
                pointer.painted = None;
                pointer.glyph = match button {
                    PointerButton::Primary => Some(editor.glyph()),
                    PointerButton::Secondary => Some(Map::FLOOR),
                    _ => None,
                };
                (pos, modifiers.shift)
            }
            egui::Event::PointerMoved(pos) => (pos, false),
            _ => continue,
        };
        if let Some((glyph, square)) = pointer.glyph.zip(square_at(point))
            && pointer.painted != Some(square)
        {
            let from = pointer.painted.replace(square).unwrap_or(square);
            let change = if fills {
                Change::Fill(square, glyph)
            } else {
                Change::Paint(from, square, glyph)
            };
            panel.ask(Edit::Change(change).request());
        }
    }
}
