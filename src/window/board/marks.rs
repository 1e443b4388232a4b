//! Marks on the board's squares: the danger there, the hint, the classic characters and the names
//! of the debug zones.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    Align2, Color32, FontId, StrokeKind, vec2, {self},
};

use super::{marks::theme::Palette, stage, view::View};
use crate::{
    engine::{Direction, Layer, Level, Map, Position},
    history::Run,
    window::{
        art::has_pictures,
        features::advice::Advice,
        session::{BoardSnapshot, DebugSwitch},
        settings::Style,
        state::Menu,
        ui::{panel::PanelContext, theme, widgets},
    },
};

/// A square of this many points has room for a danger tag beside whatever else is on it.
const ROOMY: f32 = 40.0;

/// What the marks on the board are drawn from.
#[derive(SystemParam)]
pub struct Marks<'w> {
    panel: PanelContext<'w>,
    view: Res<'w, View>,
    snapshot: Res<'w, BoardSnapshot>,
    level: Res<'w, Level>,
    menu: Option<Res<'w, State<Menu>>>,
}

pub struct Marker<'a> {
    pub painter: egui::Painter,
    pub palette: &'static Palette,
    view: &'a View,
    pub snapshot: &'a BoardSnapshot,
    /// A square's side, in points.
    pub side: f32,
}

impl Marks<'_> {
    pub fn marker(&self) -> Marker<'_> {
        let context = self.panel.context();
        Marker {
            painter: stage::painter(&context, &self.view),
            palette: self.panel.palette(),
            view: &self.view,
            snapshot: &self.snapshot,
            side: self.view.square_pixels() / context.pixels_per_point(),
        }
    }

    /// Whether the keys of the moves can be shown on their squares as well as any dangers.
    pub fn has_room_for_keys(&self) -> bool {
        !self.has_dangers() || self.marker().side >= ROOMY
    }

    fn has_dangers(&self) -> bool {
        // With foresight every danger is all or nothing, and already marked.
        let any_danger = self.level.sight() == 0
            && self.snapshot.sight.is_none()
            && self
                .snapshot
                .dangers
                .iter()
                .any(|&(_, danger)| danger > 0.0);
        self.panel.settings.show_odds
            && any_danger
            && self.snapshot.ending.is_none()
            && !self.is_in(Menu::Cheat)
    }

    fn is_in(&self, menu: Menu) -> bool {
        self.menu.as_ref().is_some_and(|current| ***current == menu)
    }
}

pub fn draw_under_moves(marks: Marks, debug: Res<DebugSwitch>) {
    let marker = marks.marker();
    if marks.panel.settings.look == Style::Classic || !has_pictures(marks.level.game) {
        marker.characters();
    }
    if debug.0 {
        marker.zone_names();
    }
    if marks.snapshot.ending.is_some() {
        marker.ring(marks.snapshot.hero);
    }
}

pub fn draw_over_moves(marks: Marks, advice: Res<Advice>, run: Res<Run>) {
    let (marker, hero) = (marks.marker(), marks.snapshot.hero);
    if let Some(hint) = advice.hint(&run).filter(|hint| {
        advice.is_wanted(&run) && !hint.chance.is_hopeless() && hint.best.played.takes_time()
    }) {
        marker.best(hero.direction_to(hint.best.played.destination(hero)));
    }
    if marks.has_dangers() && (marks.has_room_for_keys() || !marks.is_in(Menu::Directions)) {
        marker.dangers();
    }
}

impl Marker<'_> {
    pub fn rect(&self, square: Position) -> egui::Rect {
        stage::points(self.painter.ctx(), self.view.square_rect(square))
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
        let square = self.snapshot.hero + step;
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

    /// A tag on each square in reach.
    fn dangers(&self) {
        let dangers = &self.snapshot.dangers;

        let font = theme::strong((self.side * 0.28).clamp(10.0, 20.0).round());
        // The danger of passing is on its button, since a tag would hide the hero.
        let actions = dangers
            .iter()
            .filter_map(|&(played, danger)| Some((played.action()?, danger)));
        for (action, danger) in actions.filter(|(action, _)| action.direction() != Direction::Stay)
        {
            // On a small square, a tag would hide the very fire or fighter that makes it sure.
            let occupied =
                self.snapshot.kinds[self.snapshot.hero + action.direction()].layer == Layer::Threat;
            if occupied && self.side < ROOMY {
                continue;
            }
            // Whole percentages, but never rounded to sure or to safe.
            let whole = if danger > 0.0 && danger < 1.0 {
                (danger * 100.0).round().clamp(1.0, 99.0)
            } else {
                danger * 100.0
            };
            let sign = if self.side >= 24.0 { "%" } else { "" };
            let colour = if danger > 0.0 {
                self.palette.bad
            } else {
                self.palette.good
            };
            let text = self
                .painter
                .layout_no_wrap(format!("{whole}{sign}"), font.clone(), colour);
            let square = self.rect(self.snapshot.hero + action.direction());
            let tag = match self.snapshot.can_walk() && action.direction().offset().0 < 0 {
                true => Align2::CENTER_TOP.anchor_size(square.center_top(), text.size()),
                false => Align2::CENTER_BOTTOM.anchor_size(square.center_bottom(), text.size()),
            };
            self.painter
                .rect_filled(tag.expand2(vec2(1.5, -1.0)), 3, self.palette.backdrop);
            self.painter.galley(tag.min, text, colour);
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

    fn characters(&self) {
        let font = FontId::monospace((self.side * 0.8).clamp(1.0, 160.0).round());
        let BoardSnapshot {
            kinds,
            forecasts,
            game,
            ..
        } = self.snapshot;
        let small = FontId::monospace((font.size * 0.55).max(1.0).round());
        for forecast in forecasts.iter().filter(|forecast| {
            self.painter
                .clip_rect()
                .intersects(self.rect(forecast.square))
        }) {
            let (corner, colour) = match forecast.turns {
                1 => (Align2::RIGHT_TOP, self.palette.bad),
                _ => (Align2::RIGHT_BOTTOM, self.palette.accent),
            };
            let at = corner.pos_in_rect(&self.rect(forecast.square));
            self.painter.text(
                at,
                corner,
                forecast.mark(*game).glyph,
                small.clone(),
                colour,
            );
        }
        for (square, kind) in kinds.iter().filter(|(_, kind)| kind.glyph != ' ') {
            let colour = match kind.layer {
                Layer::Ground if kind.glyph == Map::WALL => self.palette.faint,
                Layer::Ground | Layer::Item => self.palette.accent,
                Layer::Threat => self.palette.bad,
                Layer::Hero => Color32::WHITE,
            };
            if self.painter.clip_rect().intersects(self.rect(square)) {
                self.painter.text(
                    self.rect(square).center(),
                    Align2::CENTER_CENTER,
                    kind.glyph,
                    font.clone(),
                    colour,
                );
            }
        }
    }

    /// Names each zone beside its last square, on whichever side has the room.
    fn zone_names(&self) {
        let board = self.painter.clip_rect();
        for zone in self
            .snapshot
            .zones
            .iter()
            .filter(|zone| !zone.squares.is_empty())
        {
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
