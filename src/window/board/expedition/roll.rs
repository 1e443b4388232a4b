//! Draws the die, and the scale from 1 to 100 that it lands on.
//!
//! Before a move, the scale shows which rolls would hurt whom. After the move it stays as it was for a moment, while the
//! die lands on it. The last roll and its result then remain beside the scale.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Align2, Color32, Painter, Pos2, Rect, Shape, StrokeKind, Ui, pos2, vec2,
};

use super::{
    foes::FOE_RISK,
    roll_words::{RollResult, stakes_in_words},
};
use crate::{
    engine::{Percent, Position, capitalised},
    games::expedition::{ExpeditionView, Side, Stake},
    window::{
        art::picture_of,
        board::stage::{self, Pointed, StageOptions},
        clock::FrameClock,
        features::expedition::staging::{DIE_LANDS, ShownRoll, Staging},
        session::BoardSnapshot,
        ui::{panel::PanelContext, theme, widgets},
    },
};

const OWN_RISK: Color32 = Color32::from_rgb(255, 140, 96);
const WIDEST: f32 = 720.0;
const LANE_HEIGHT: f32 = 15.0;
const TOKEN_RADIUS: f32 = 10.0;
/// The scale goes on showing a roll for this long after the die has landed.
const LINGER_SECONDS: f32 = 1.1;
const POP_SECONDS: f32 = 0.3;

/// What a system needs to draw the die and its scale.
#[derive(SystemParam)]
pub struct RollScale<'w> {
    snapshot: Res<'w, BoardSnapshot>,
    staging: Res<'w, Staging>,
    pointed: Res<'w, Pointed>,
    clock: Res<'w, FrameClock>,
    options: Res<'w, StageOptions>,
}

pub fn draw_above_board(mut panel: PanelContext, scale: RollScale) {
    let Some(strip) = stage::roll_strip(&panel.layout, &scale.options, &scale.snapshot) else {
        return;
    };
    let size = vec2((strip.width() - 12.0).min(WIDEST), strip.height());
    if let Some(ui) = panel.region("roll", panel.layout.window) {
        scale.draw(
            &mut panel,
            &ui,
            Rect::from_center_size(strip.center(), size),
        );
    }
}

impl RollScale<'_> {
    /// Draws the scale in the menu panel, if the stage is too short to have it.
    pub fn draw_in_panel(&self, panel: &mut PanelContext, ui: &mut Ui) {
        if self.snapshot.is_expedition()
            && stage::roll_strip(&panel.layout, &self.options, &self.snapshot).is_none()
        {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), stage::ROLL_HEIGHT));
            self.draw(panel, ui, rect);
        }
    }

    fn draw(&self, panel: &mut PanelContext, ui: &Ui, rect: Rect) {
        let view = self.snapshot.expedition_view.as_ref();
        let is_last_look = self.staging.since_last_look(&self.clock) < 0.0;
        let Some(view) = view.filter(|view| view.camp.is_none() || is_last_look) else {
            return;
        };
        let rect = rect.shrink2(vec2(0.0, 4.0));
        let side = (rect.width() / 6.0).min(rect.height() - 8.0);
        let die = Rect::from_min_size(
            pos2(rect.left(), rect.center().y - side / 2.0),
            vec2(side, side),
        );
        let words = rect.with_min_x(die.right() + 10.0);
        let scale = words
            .with_min_y(words.bottom() - 2.0 * LANE_HEIGHT)
            .with_max_x(words.right() - TOKEN_RADIUS);
        let painter = ui.painter();
        let since_strike = self.staging.since_strike(&self.clock);
        let roll = self.staging.roll.as_ref();
        let is_lingering = self.staging.has_suspense && since_strike < LINGER_SECONDS;

        let (captions, stakes, needle) = match roll {
            Some(roll) if is_lingering || self.snapshot.ending.is_some() || view.camp.is_some() => {
                (
                    captions("That move", &roll.stakes),
                    roll.stakes.clone(),
                    Some(needle(
                        roll.number,
                        self.staging.age(&self.clock),
                        since_strike,
                    )),
                )
            }
            _ => {
                let (name, stakes) = self.next_move(view);
                (
                    captions(&name, &stakes),
                    stakes,
                    view.known_roll.map(f32::from),
                )
            }
        };
        self.draw_scale(panel, painter, scale, &stakes);
        if let Some(number) = needle {
            draw_needle(painter, scale, number);
        }

        let palette = panel.palette();
        let (face, colour, results) = match (view.known_roll, roll) {
            (_, Some(_)) if since_strike < 0.0 => (needle, palette.text, Default::default()),
            (Some(known), _) if !is_lingering => {
                let words = format!("The next roll is {known}.");
                (Some(known.into()), palette.debug, [words.clone(), words])
            }
            (_, Some(roll)) => (
                Some(roll.number.into()),
                colour_of(roll, panel),
                match (roll.in_words(), is_lingering) {
                    ([full, short], false) => [format!("Last roll: {full}"), short],
                    (words, true) => words,
                },
            ),
            (_, None) => {
                let words = ["One die is rolled after each move.", "One roll a move."];
                (None, palette.faint, words.map(str::to_owned))
            }
        };
        let pop = match self.staging.has_suspense && since_strike >= 0.0 {
            true => (1.0 - since_strike / POP_SECONDS).max(0.0),
            false => 0.0,
        };
        let spin = since_strike.min(0.0).powi(2) * 40.0;
        draw_die(
            painter,
            die.expand(pop * side * 0.16),
            spin,
            face,
            colour,
            palette.backdrop,
        );
        let line = |top: f32| words.with_min_y(words.top() + top);
        write_first_that_fits(painter, line(0.0), &results, theme::strong(15.0), colour);
        let font = egui::FontId::proportional(13.0);
        write_first_that_fits(painter, line(18.0), &captions, font, palette.text);

        let said = [
            (view.roll_in_words(), die),
            (Some(captions[0].clone()), scale),
        ];
        for (number, (words, rect)) in said.into_iter().enumerate() {
            let Some(words) = words else { continue };
            let label = ui.interact(rect, ui.id().with(("roll", number)), egui::Sense::hover());
            label.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, &words));
            if rect == die {
                widgets::announce(&label);
            }
        }
    }

    /// The name and the stakes of the move that the player points at, or else of the one that changes nothing.
    fn next_move(&self, view: &ExpeditionView) -> (String, Vec<Stake>) {
        let snapshot = &self.snapshot;
        let neutral = snapshot.square_after(snapshot.game.neutral_action());
        let is_move = |square: &Position| snapshot.can_step_to(*square);
        let mut squares = (self.pointed.0.into_iter())
            .chain([neutral])
            .chain(snapshot.steps().map(|(square, _)| square));
        let Some((square, action)) = squares
            .find(is_move)
            .and_then(|square| Some((square, snapshot.action_reaching(square)?)))
        else {
            return ("This move".to_owned(), Vec::new());
        };
        let stakes = match snapshot.outcome_on(square) {
            Some(outcome) => outcome.stakes.clone(),
            None => {
                let chance = (snapshot.danger_on(square).unwrap_or(0.0) * 100.0).round();
                Vec::from_iter(Stake::on_square(
                    view.hero.kind,
                    Side::Hero,
                    Percent(chance as u8),
                ))
            }
        };
        let name = match view.label(action) {
            Some(label) => format!("If you {}", label.split(" (").next().unwrap_or_default()),
            None if square == snapshot.hero => "If you wait".to_owned(),
            None => format!("If you go {}", action.label),
        };
        (name, stakes)
    }

    /// The upper lane has the rolls that hurt the player's side, and the lower one has those that hurt the others.
    fn draw_scale(
        &self,
        panel: &mut PanelContext,
        painter: &Painter,
        scale: Rect,
        stakes: &[Stake],
    ) {
        let palette = panel.palette();
        painter.rect(
            scale,
            4,
            palette.card,
            (1.0, palette.line),
            StrokeKind::Outside,
        );
        let (own, others) = scale.split_top_bottom_at_fraction(0.5);
        let small = theme::strong(11.0);
        for tenth in 1..10 {
            painter.vline(
                edge_after(scale, tenth as f32 * 10.0),
                scale.y_range(),
                (1.0, palette.button),
            );
        }
        let inset = vec2(4.0, 0.0);
        painter.text(
            others.left_center() + inset,
            Align2::LEFT_CENTER,
            "1",
            small.clone(),
            palette.faint,
        );
        painter.text(
            others.right_center() - inset,
            Align2::RIGHT_CENTER,
            "100",
            small.clone(),
            palette.faint,
        );
        let lane_of = |stake: &Stake| match stake.side {
            Side::Hero | Side::Friend => (own, OWN_RISK),
            Side::Other => (others, FOE_RISK),
        };
        for stake in stakes {
            let (lane, colour) = lane_of(stake);
            for run in &stake.rolls {
                let [left, right] =
                    [run.start, run.end].map(|roll| edge_after(scale, f32::from(roll - 1)));
                let band = Rect::from_x_y_ranges(left..=right, lane.y_range());
                painter.rect_filled(band.shrink2(vec2(0.0, 1.0)), 3, colour);
            }
        }
        let mut tokens: Vec<Pos2> = Vec::new();
        for stake in stakes {
            let (lane, colour) = lane_of(stake);
            let end = edge_after(scale, stake.highest_roll().into());
            let mut centre = pos2(end, lane.center().y);
            // Pieces that have the same chance stand in a row, on their band. Those that don't fit are left out.
            while tokens
                .iter()
                .any(|&other| other.distance(centre) < TOKEN_RADIUS)
            {
                centre.x -= TOKEN_RADIUS * 1.5;
            }
            if centre.x < scale.left() {
                continue;
            }
            tokens.push(centre);
            painter.circle(centre, TOKEN_RADIUS, palette.backdrop, (1.5, colour));
            let picture = picture_of(stake.kind, self.snapshot.game, panel.settings.look, 0);
            let rect = Rect::from_center_size(centre, egui::Vec2::splat(TOKEN_RADIUS * 1.9));
            panel.paint(painter, picture, rect, Color32::WHITE);
            let is_alone = stakes
                .iter()
                .filter(|other| {
                    lane_of(other).0 == lane && other.highest_roll() == stake.highest_roll()
                })
                .count()
                == 1;
            if is_alone && centre.x == end && end - scale.left() > 3.0 * TOKEN_RADIUS {
                let at = centre - vec2(TOKEN_RADIUS + 2.0, 0.0);
                painter.text(
                    at,
                    Align2::RIGHT_CENTER,
                    stake.highest_roll(),
                    small.clone(),
                    Color32::BLACK,
                );
            }
        }
    }
}

/// The line over the scale in full, and then in fewer words.
fn captions(name: &str, stakes: &[Stake]) -> [String; 4] {
    let words = stakes_in_words(stakes);
    let own = match stakes.iter().find(|stake| stake.side == Side::Hero) {
        Some(hero) => stakes_in_words(std::slice::from_ref(hero)),
        None => "no roll hits you".to_owned(),
    };
    [
        format!("{name}: {words}."),
        capitalised(&words),
        format!("{name}: {own}."),
        capitalised(&own),
    ]
}

fn colour_of(roll: &ShownRoll, panel: &PanelContext) -> Color32 {
    let palette = panel.palette();
    match roll.result() {
        RollResult::HeroHit => palette.bad,
        RollResult::OthersHit => FOE_RISK,
        RollResult::NearMiss => palette.accent,
        RollResult::Nothing => palette.text,
    }
}

/// Where the needle is. It sweeps to and fro over the scale, ever more slowly, and stops on the roll.
fn needle(roll: u8, age: f32, since_strike: f32) -> f32 {
    const SWEEP: f32 = 260.0;
    if since_strike >= 0.0 {
        return roll.into();
    }
    let to_go = SWEEP * (1.0 - EaseFunction::QuadraticOut.sample_clamped(age / DIE_LANDS));
    let unfolded = (f32::from(roll) - 1.0 + to_go) % 198.0;
    1.0 + unfolded.min(198.0 - unfolded)
}

/// The x coordinate of the line between this roll and the next.
fn edge_after(scale: Rect, roll: f32) -> f32 {
    scale.left() + scale.width() * roll / 100.0
}

fn draw_needle(painter: &Painter, scale: Rect, roll: f32) {
    let x = edge_after(scale, roll - 0.5);
    for stroke in [(5.0, Color32::BLACK), (2.5, Color32::WHITE)] {
        painter.vline(x, scale.y_range().expand(2.0), stroke);
    }
    let foot = pos2(x, scale.bottom() - 3.0);
    let corners = vec![foot, foot + vec2(6.0, 7.0), foot + vec2(-6.0, 7.0)];
    painter.add(Shape::convex_polygon(
        corners,
        Color32::WHITE,
        (1.0, Color32::BLACK),
    ));
}

fn draw_die(
    painter: &Painter,
    rect: Rect,
    spin: f32,
    face: Option<f32>,
    colour: Color32,
    ink: Color32,
) {
    const CORNERS: u8 = 6;
    let corner = |number: u8, share: f32| {
        let angle = spin + (f32::from(number) + 0.5) * std::f32::consts::TAU / f32::from(CORNERS);
        rect.center() + egui::Vec2::angled(angle) * rect.width() * share
    };
    let shape = |share| Vec::from_iter((0..CORNERS).map(|number| corner(number, share)));
    let rim = colour.lerp_to_gamma(ink, 0.4);
    painter.add(Shape::convex_polygon(shape(0.56), rim, (1.5, colour)));
    painter.add(Shape::convex_polygon(
        shape(0.45),
        colour,
        egui::Stroke::NONE,
    ));
    let text = face.map_or("?".to_owned(), |face| format!("{face:.0}"));
    let size = rect.width() * if text.len() > 2 { 0.36 } else { 0.5 };
    // Few sizes of letter are used, because each is painted anew.
    let font = theme::display((size / 4.0).round() * 4.0);
    painter.text(
        rect.center() + vec2(0.0, size * 0.12),
        Align2::CENTER_CENTER,
        text,
        font,
        ink,
    );
}

fn write_first_that_fits(
    painter: &Painter,
    line: Rect,
    texts: &[String],
    font: egui::FontId,
    colour: Color32,
) {
    let mut laid_out = texts
        .iter()
        .map(|text| painter.layout_no_wrap(text.clone(), font.clone(), colour));
    if let Some(text) = laid_out.find(|text| text.size().x <= line.width()) {
        painter.galley(line.min, text, colour);
    }
}
