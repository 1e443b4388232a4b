//! Reads every piece of text that egui paints in a frame, with its place, to find any that is cut off or covered.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::player::Player;
use crate::window::{state::PanelLayer, ui::theme::EguiHandle};

/// Letters don't fill their line, so two lines may overlap by this many points on each side.
const SLACK: egui::Vec2 = egui::vec2(1.5, 4.0);

/// One line of painted text.
struct PaintedLine {
    text: String,
    rect: egui::Rect,
    clip: egui::Rect,
    is_elided: bool,
}

/// The lines of the topmost layer that has any: the dialog if one is open, and otherwise the screen.
#[derive(Resource, Default)]
struct Lettering(Vec<PaintedLine>);

fn is_piece(job: &egui::text::LayoutJob) -> bool {
    let is_monospace = |part: &egui::text::LayoutSection| {
        part.format.font_id.family == egui::FontFamily::Monospace
    };
    job.text.chars().count() == 1 && job.sections.iter().all(is_monospace)
}

fn read(mut lettering: ResMut<Lettering>, context: Res<EguiHandle>) {
    let layer = context
        .memory(|memory| memory.top_modal_layer())
        .unwrap_or(egui::LayerId::background());
    let window = context.content_rect();
    let lines = &mut lettering.0;
    lines.clear();
    context.graphics(|layers| {
        for clipped in layers
            .get(layer)
            .into_iter()
            .flat_map(|list| list.all_entries())
        {
            match &clipped.shape {
                // A screen such as the camp is painted over the board.
                egui::Shape::Rect(cover)
                    if cover.fill.is_opaque() && cover.rect.area() > window.area() / 3.0 =>
                {
                    lines.retain(|line| !cover.rect.intersects(line.rect))
                }
                // The classic look's characters are its pieces. They scroll with the board, and marks go on top of them.
                egui::Shape::Text(text) if is_piece(&text.galley.job) => {}
                egui::Shape::Text(text) => lines.extend(text.galley.rows.iter().map(|row| {
                    PaintedLine {
                        text: row.text(),
                        rect: row
                            .rect_without_leading_space()
                            .translate(text.pos.to_vec2()),
                        clip: clipped.clip_rect.intersect(window),
                        is_elided: text.galley.elided,
                    }
                })),
                _ => {}
            }
        }
    });
    lines.retain(|line| !line.text.trim().is_empty() && line.clip.intersects(line.rect));
}

impl Player {
    pub fn reading_lettering(mut self) -> Self {
        self.app
            .init_resource::<Lettering>()
            .add_systems(EguiPrimaryContextPass, read.after(PanelLayer::Notices));
        self
    }

    /// Describes each line that is shortened, runs off the side of its area, or lies on another. One that is partly
    /// scrolled away isn't counted.
    pub fn spoilt_lettering(&mut self) -> Vec<String> {
        let lines = &self.settle().get::<Lettering>().0;
        assert!(!lines.is_empty());
        let ink = |line: &PaintedLine| line.rect.shrink2(SLACK).intersect(line.clip);
        let mut faults = Vec::new();
        for (place, line) in lines.iter().enumerate() {
            let across = line.rect.shrink2(SLACK).x_range();
            if line.is_elided || across.min < line.clip.left() || across.max > line.clip.right() {
                faults.push(format!("“{}” is cut off", line.text));
            }
            let covering = lines[place + 1..]
                .iter()
                .filter(|other| ink(line).intersect(ink(other)).is_positive());
            faults
                .extend(covering.map(|other| format!("“{}” is under “{}”", line.text, other.text)));
        }
        faults
    }
}
