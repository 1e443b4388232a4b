//! An expedition's tools, as a row of buttons.

use bevy_egui::egui::{self, Align2, RichText, Ui, vec2};

use crate::{
    campaign::Lesson,
    engine::capitalised,
    games::expedition::HeldTool,
    window::{
        art::Picture,
        messages::say,
        screens::play::{requests, taps},
        session::BoardSnapshot,
        ui::{panel::PanelContext, theme, widgets},
    },
};

const GAP: f32 = 5.0;

pub fn draw(
    panel: &mut PanelContext,
    ui: &mut Ui,
    snapshot: &BoardSnapshot,
    lesson: Option<&Lesson>,
) {
    let Some(view) = &snapshot.expedition_view else {
        return;
    };
    // No lesson teaches a tool, so a lesson shows only a ship's own controls.
    let hidden = lesson.map_or(0, |_| view.tools.len());
    let shown = view.kit().count() - hidden;
    if shown > 0 {
        let side = panel
            .layout
            .button_side(((ui.available_width() - 4.0 * GAP) / 5.0).floor().min(48.0));
        let spare = ui.available_width() - 5.0 * side;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = (spare / 4.0).floor().clamp(1.0, GAP);
            view.kit()
                .take(shown)
                .for_each(|held| button(panel, ui, snapshot, held, side));
        });
    }
}

/// Explains wrath and each tool. A player with a mouse would see this by hovering.
pub fn explain(panel: &mut PanelContext, ui: &mut Ui, snapshot: &BoardSnapshot) {
    let Some(view) = &snapshot.expedition_view else {
        return;
    };
    if let Some(rule) = view.rules.wrath_rule() {
        ui.label(RichText::new(rule).size(14.0));
    }
    for held in view.kit() {
        ui.horizontal(|ui| {
            panel.icon(ui, Picture::of(snapshot.game, held.tool.row.id), 34.0);
            ui.add(egui::Label::new(RichText::new(about(held)).size(14.0)).wrap());
        });
    }
}

fn about(held: &HeldTool) -> String {
    format!("{}: {}", capitalised(held.tool.row.name), held.tool.rule)
}

fn button(
    panel: &mut PanelContext,
    ui: &mut Ui,
    snapshot: &BoardSnapshot,
    held: &HeldTool,
    side: f32,
) {
    let (game, is_at_camp) = (snapshot.game, snapshot.is_at_camp());
    let palette = panel.palette();
    let tool = held.tool.row;
    let (rect, button) = ui.allocate_exact_size(vec2(side, side), egui::Sense::click());
    let look = ui.style().interact(&button);
    let is_ready = held.is_usable && tool.charges > 0;
    let outline = if is_ready && !button.has_focus() {
        egui::Stroke::new(1.5, palette.debug)
    } else {
        look.bg_stroke
    };
    ui.painter().rect(
        rect,
        8,
        if tool.charges > 0 {
            look.bg_fill
        } else {
            palette.card
        },
        outline,
        egui::StrokeKind::Inside,
    );
    let fade = if is_ready || is_at_camp || tool.charges == 0 {
        255
    } else {
        90
    };
    panel
        .image(Picture::of(game, tool.id), rect.shrink(8.0).size())
        .tint(egui::Color32::from_white_alpha(fade))
        .paint_at(ui, rect.shrink(8.0));

    let keys: Vec<_> = held
        .actions
        .iter()
        .map(|action| action.key.to_ascii_uppercase().to_string())
        .collect();
    ui.painter().text(
        rect.left_top() + vec2(4.0, 2.0),
        Align2::LEFT_TOP,
        panel.layout.key_label(keys.join("\n")),
        theme::strong(13.0),
        palette.accent,
    );
    for charge in 0..tool.charges {
        let fill = if charge < held.charges {
            palette.debug
        } else {
            palette.backdrop
        };
        ui.painter().circle(
            rect.right_bottom() - vec2(8.0 + 9.0 * f32::from(charge), 7.0),
            3.2,
            fill,
            (1.0, palette.debug),
        );
    }
    let risks = held
        .actions
        .first()
        .map_or("", |action| snapshot.risks_to_foes(action));
    let about = format!("{} {risks}", about(held)).trim_end().to_owned();
    let left = if keys.is_empty() {
        String::new()
    } else {
        format!(" {} left, key {}", held.charges, keys.join(" or "))
    };
    let button = widgets::spoken(button.on_hover_text(&about), format!("{about}{left}"));
    if button.clicked() {
        // A tool is followed by a move, so the D-pad and the arrows go back to the board.
        button.surrender_focus();
        match held.actions {
            _ if is_at_camp => panel.ask(|world| say(world, about)),
            [action] if is_ready => panel.ask(taps::on_second_tap(
                format!("{about} Tap it again to use it."),
                requests::act(action),
            )),
            [action] => panel.ask(requests::act(action)),
            _ => panel.ask(|world| say(world, about)),
        }
    }
}
