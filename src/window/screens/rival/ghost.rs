//! Draws a room, with a friend's ghost and the player's own hero going through it together.

use std::sync::Arc;

use bevy_egui::egui::{self, Color32, Pos2, Shape, Stroke, Ui, vec2};

use crate::{
    career::Passage,
    engine::{Game, Grid, Position, Size},
    window::{
        art::icon_of,
        parts::expedition::RoomMap,
        ui::{panel::PanelContext, widgets},
    },
};

const TURNS_A_SECOND: f32 = 3.0;
const TALLEST: f32 = 400.0;

/// The ways through one room, as they are this many seconds after setting off.
pub struct GhostWalk<'a> {
    pub game: &'static dyn Game,
    pub ghost: &'a Passage,
    pub own: Option<&'a Passage>,
    pub seconds: f32,
}

impl GhostWalk<'_> {
    /// Returns whether anyone is still on the way.
    pub fn draw(&self, panel: &mut PanelContext, ui: &mut Ui) -> bool {
        let room = &self.ghost.room;
        let rows = Vec::from_iter(room.map.lines().map(|row| Vec::from_iter(row.chars())));
        let size = Size {
            rows: rows.len() as i32,
            cols: rows[0].len() as i32,
        };
        let map = Grid::from_fn(size, |square| {
            rows[square.row as usize - 1][square.col as usize - 1]
        });
        let guide = self.game.guide();
        let hero = guide
            .iter()
            .find(|entry| entry.id == room.hero)
            .and_then(|entry| entry.kind);
        let rect = RoomMap {
            game: self.game,
            name: &room.name,
            map: Arc::new(map),
            hero,
        }
        .draw(panel, ui, TALLEST);
        let painter = ui.painter();
        painter.rect_filled(rect, 0, Color32::from_black_alpha(70));

        let side = rect.width() / size.cols as f32;
        let palette = panel.palette();
        let walkers = [
            (self.own, palette.accent, 0.12),
            (Some(self.ghost), palette.debug, -0.12),
        ];
        let mut is_moving = false;
        for (passage, colour, shift) in walkers {
            let Some(passage) = passage else { continue };
            // The two paths are drawn a little apart, so that neither hides the other.
            let centre = |square: &Position| {
                rect.min
                    + vec2(
                        square.col as f32 - 0.5 + shift,
                        square.row as f32 - 0.5 + shift,
                    ) * side
            };
            let path = Vec::from_iter(passage.path.iter().map(centre));
            let turns = (self.seconds * TURNS_A_SECOND).min((path.len() - 1) as f32);
            is_moving |= turns < (path.len() - 1) as f32;
            let (behind, here) = walked(&path, turns);
            let line = [behind, &[here]].concat();
            painter.add(Shape::line(line.clone(), Stroke::new(5.0, Color32::BLACK)));
            painter.add(Shape::line(line, Stroke::new(2.5, colour)));
            for &stop in behind {
                painter.circle_filled(stop, 3.0, colour);
            }
            if let Some(hero) = hero {
                let figure = egui::Rect::from_center_size(here, egui::Vec2::splat(side));
                painter.circle(
                    here,
                    side * 0.55,
                    Color32::from_black_alpha(140),
                    (2.0, colour),
                );
                panel.paint(
                    painter,
                    icon_of(hero, self.game, panel.settings.look),
                    figure,
                    colour,
                );
            }
            for &hit in passage
                .hits_at
                .iter()
                .filter_map(|&place| behind.get(place))
            {
                for stroke in [(6.0, Color32::BLACK), (3.0, palette.bad)] {
                    widgets::cross(painter, hit, (side * 0.22).max(4.0), stroke.into());
                }
            }
        }
        is_moving
    }
}

/// The points of a path that have been reached after this many turns, and where the walker then is.
fn walked(path: &[Pos2], turns: f32) -> (&[Pos2], Pos2) {
    let last = turns as usize;
    let next = path.get(last + 1).unwrap_or(&path[last]);
    (&path[..=last], path[last].lerp(*next, turns.fract()))
}
