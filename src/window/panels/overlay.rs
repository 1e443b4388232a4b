//! Marks on the board's squares: where the hero can go, the danger there, the hint, the route to
//! the pointer, the classic characters and the names of the debug zones.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, Color32, FontId, Stroke, StrokeKind, vec2, {self},
};

use super::{
    stage::{
        Hovered, {self},
    },
    theme::{
        Palette, {self},
    },
    widgets::{
        PanelContext, {self},
    },
};
use crate::{
    engine::{Direction, Layer, Map, Position},
    history::Run,
    window::{
        board::View,
        input::{Aim, Autopilot},
        odds_worker::Advice,
        session::{DebugSwitch, Menu},
        settings::Style,
        snapshot::{BoardSnapshot, SquareSafety},
        viewer::Viewer,
    },
};

/// In points: a square this large has room for a danger tag beside whatever else is on it.
const ROOMY: f32 = 40.0;

struct Marker<'a> {
    painter: egui::Painter,
    palette: &'static Palette,
    view: &'a View,
    snapshot: &'a BoardSnapshot,
    /// A square's side, in points.
    side: f32,
}

pub fn draw(
    panel: PanelContext,
    view: Res<View>,
    snapshot: Res<BoardSnapshot>,
    hovered: Res<Hovered>,
    menu: Res<Menu>,
    aim: Res<Aim>,
    autopilot: Res<Autopilot>,
    advice: Res<Advice>,
    run: Res<Run>,
    debug: Res<DebugSwitch>,
    viewer: Option<Res<Viewer>>,
) {
    let context = panel.context();
    let marker = Marker {
        painter: stage::painter(&context, &view),
        palette: panel.palette(),
        view: &view,
        snapshot: &snapshot,
        side: view.square_pixels() / context.pixels_per_point(),
    };
    if panel.settings.look == Style::Classic {
        marker.characters();
    }
    if debug.0 {
        marker.zone_names();
    }

    // With foresight every danger is all or nothing, and already marked.
    let any_danger =
        run.level.sight() == 0 && snapshot.dangers.iter().any(|&(_, danger)| danger > 0.0);
    let shows_dangers =
        panel.settings.show_odds && any_danger && snapshot.ending.is_none() && !menu.is_cheat();
    let room_for_keys = !shows_dangers || marker.side >= ROOMY;
    match (*menu, &*autopilot) {
        _ if snapshot.ending.is_some() => marker.ring(snapshot.hero),
        _ if viewer.is_some() => {}
        (Menu::Cheat { cursor }, _) => {
            marker.outline(cursor, marker.palette.debug);
            hovered
                .0
                .into_iter()
                .for_each(|square| marker.outline(square, marker.palette.text));
        }
        (_, Autopilot::Walking { route, .. }) => marker.route(route.iter().copied()),
        (menu, _) => {
            marker.moves(menu == Menu::Directions || (!snapshot.can_walk() && room_for_keys));
            match snapshot.aimed(*aim).or(hovered.0) {
                Some(square) if snapshot.action_reaching(square).is_some() => {
                    marker.outline(square, marker.palette.accent)
                }
                Some(square) => marker.route(snapshot.route(square).unwrap_or_default()),
                None => {}
            }
        }
    }
    if let Some(hint) = advice
        .hint(&run)
        .filter(|hint| advice.is_wanted(&run) && !hint.chance.is_hopeless())
    {
        marker.best(
            snapshot
                .hero
                .direction_to(hint.best.played.destination(snapshot.hero)),
        );
    }
    if shows_dangers && (room_for_keys || *menu != Menu::Directions) {
        marker.dangers();
    }
}

impl Marker<'_> {
    fn rect(&self, square: Position) -> egui::Rect {
        stage::points(self.painter.ctx(), self.view.square_rect(square))
    }

    fn outline(&self, square: Position, colour: Color32) {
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

    fn moves(&self, with_keys: bool) {
        for action in self
            .snapshot
            .game
            .actions()
            .iter()
            .filter(|action| action.direction() != Direction::Stay)
        {
            let square = self.snapshot.hero + action.direction();
            let rect = self.rect(square).shrink(self.side * 0.09);
            let colour = match self.snapshot.safety(square) {
                SquareSafety::Refused => continue,
                SquareSafety::Open => self.palette.text,
                SquareSafety::Deadly => self.palette.bad,
            };
            self.painter.rect_stroke(
                rect,
                self.side * 0.12,
                (1.0, colour.gamma_multiply(0.42)),
                StrokeKind::Inside,
            );

            let bare = self.snapshot.kinds[square].layer == Layer::Ground;
            if self.snapshot.safety(square) == SquareSafety::Deadly && bare {
                widgets::cross(
                    &self.painter,
                    rect.center(),
                    self.side * 0.16,
                    Stroke::new(self.side * 0.07, colour),
                );
            } else if with_keys && bare {
                let font = theme::strong((self.side * 0.36).clamp(12.0, 28.0).round());
                self.painter
                    .circle_filled(rect.center(), font.size * 0.7, self.palette.backdrop);
                self.painter.text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    action.key.to_ascii_uppercase(),
                    font,
                    self.palette.accent,
                );
            }
        }
    }

    fn route(&self, steps: impl IntoIterator<Item = Direction>) {
        let mut at = self.snapshot.hero;
        for step in steps {
            at = at + step;
            self.painter.circle(
                self.rect(at).center(),
                self.side * 0.12,
                self.palette.text,
                (1.0, self.palette.backdrop),
            );
        }
        if at != self.snapshot.hero {
            self.outline(at, self.palette.accent);
        }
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

    /// Beside each zone's last square, on whichever side has the room.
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
