//! The map of an expedition, which a camp shows: the way that the hero has come, and the rooms that he can still reach.

use bevy_egui::egui::{self, Align2, Color32, Rect, Stroke, Ui, Vec2, vec2};

use crate::{
    engine::Game,
    games::expedition::CampView,
    window::{
        art::Picture,
        ui::{panel::PanelContext, theme, widgets},
    },
};

const LANE_HEIGHT: f32 = 36.0;
const LANES: f32 = 3.0;
const RADIUS: f32 = 16.0;
/// A room's name is written beside its picture if each column has this much width.
const WIDTH_FOR_NAMES: f32 = 135.0;

pub fn draw(panel: &mut PanelContext, ui: &mut Ui, game: &dyn Game, camp: &CampView) {
    let Some(last) = camp.map.last() else {
        return;
    };
    let palette = panel.palette();
    let (area, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), LANES * LANE_HEIGHT),
        egui::Sense::hover(),
    );
    let column = area.width() / f32::from(last.place.number);
    let has_names = column >= WIDTH_FOR_NAMES;
    let centre = |number: u8, lane: u8| {
        let inset = if has_names {
            RADIUS + 2.0
        } else {
            column / 2.0
        };
        area.min
            + vec2(
                f32::from(number - 1) * column + inset,
                (f32::from(lane) + 0.5) * LANE_HEIGHT,
            )
    };
    let mut ahead = Vec::from_iter(camp.visited.last().copied());
    for stop in &camp.map {
        let is_ahead = ahead.contains(&stop.place);
        let is_visited = camp.visited.contains(&stop.place);
        let at = centre(stop.place.number, stop.place.lane);
        let name = stop.row.name.trim_start_matches("The ");
        let ink = if is_ahead {
            palette.text
        } else {
            palette.faint
        };
        let text = ui
            .painter()
            .layout_no_wrap(name.to_owned(), theme::strong(12.0), ink);
        let label = Align2::LEFT_CENTER.anchor_size(at + vec2(RADIUS + 4.0, 0.0), text.size());
        let from = if has_names {
            label.right_center() + vec2(3.0, 0.0)
        } else {
            at
        };
        for next in &stop.next {
            let stroke = match is_ahead {
                true => Stroke::new(1.5, palette.text),
                false if is_visited && camp.visited.contains(next) => {
                    Stroke::new(2.5, palette.good)
                }
                false => Stroke::new(1.0, palette.line),
            };
            ui.painter()
                .line_segment([from, centre(next.number, next.lane)], stroke);
        }
        if is_ahead {
            ahead.extend(&stop.next);
        }
        if has_names {
            ui.painter().galley(label.min, text, ink);
        }
        let ring = if is_visited { palette.good } else { ink };
        ui.painter().circle(at, RADIUS, palette.card, (1.5, ring));
        let rect = Rect::from_center_size(at, Vec2::splat(RADIUS * 1.6));
        let tint = Color32::WHITE.gamma_multiply(if is_ahead || is_visited { 1.0 } else { 0.3 });
        panel.paint(
            ui.painter(),
            Picture::of(game, stop.row.emblem().id),
            rect,
            tint,
        );
        let about = format!(
            "Room {}, {}: {}",
            stop.place.number,
            stop.row.name,
            camp.rules.room_rule(stop.row)
        );
        let response = ui.interact(rect, ui.id().with(stop.place), egui::Sense::hover());
        widgets::spoken(response.on_hover_text(&about), about);
    }
}
