//! The menu panel's rows of tools: those that are always there, and those that are a step away.

use bevy::prelude::World;
use bevy_egui::egui::{self, Align2, FontId, Ui, vec2};

use super::{autopilot, buttons::grid, menus, requests};
use crate::{
    history::Run,
    window::{
        board::view::{View, Zoom},
        features::advice::toggle_odds,
        session::{redo, undo},
        settings::{Settings, Shortcut},
        state::{Dialog, toggle_dialog},
        ui::{panel::PanelContext, theme, widgets},
    },
};

struct ToolButton {
    label: &'static str,
    shortcut: Option<Shortcut>,
    is_possible: bool,
    request: fn(&mut World),
}

impl ToolButton {
    fn new(label: &'static str, shortcut: Shortcut, request: fn(&mut World)) -> Self {
        Self {
            label,
            shortcut: Some(shortcut),
            is_possible: true,
            request,
        }
    }

    fn only_if(self, is_possible: bool) -> Self {
        Self {
            is_possible,
            ..self
        }
    }
}

fn undo_button(run: &Run) -> ToolButton {
    ToolButton::new("Undo", Shortcut::Undo, undo).only_if(run.cursor() > 0)
}

fn redo_button(run: &Run) -> ToolButton {
    ToolButton::new("Redo", Shortcut::Redo, redo).only_if(run.cursor() < run.move_count())
}

fn restart_button() -> ToolButton {
    ToolButton::new("Restart…", Shortcut::Seed, |world| {
        toggle_dialog(world, Dialog::Share)
    })
}

fn map_button(view: &View) -> ToolButton {
    let label = if view.shows_whole_map() {
        "Close up"
    } else {
        "Map"
    };
    ToolButton::new(label, Shortcut::ZoomFit, |world| {
        world.resource_mut::<View>().zoom(Zoom::Fit)
    })
}

pub fn usual(panel: &mut PanelContext, ui: &mut Ui, run: &Run, view: &View) {
    let more = ToolButton {
        label: if panel.settings.all_buttons {
            "Fewer"
        } else {
            "More"
        },
        shortcut: None,
        is_possible: true,
        request: |world| world.resource_mut::<Settings>().all_buttons ^= true,
    };
    let tools = [
        ToolButton::new("Travel", Shortcut::Travel, |world| {
            requests::in_play(autopilot::travel)(world)
        }),
        undo_button(run),
        ToolButton::new("Hint", Shortcut::Hint, |world| requests::hint()(world))
            .only_if(run.level.game.odds().is_some()),
        ToolButton::new("Look", Shortcut::Look, |world| {
            requests::in_play(menus::look)(world)
        }),
        map_button(view),
        more,
    ];
    draw(panel, ui, &tools);
}

pub fn further(panel: &mut PanelContext, ui: &mut Ui, run: &Run, solver_is_playing: bool) {
    let odds = if panel.settings.show_odds {
        "Hide odds"
    } else {
        "Show odds"
    };
    let best_play = match solver_is_playing {
        true => ToolButton::new("Stop", Shortcut::BestPlay, |world| {
            requests::toggle_best_play(true)(world)
        }),
        false => ToolButton::new("Best play", Shortcut::BestPlay, |world| {
            requests::toggle_best_play(false)(world)
        }),
    };
    let tools = [
        redo_button(run),
        restart_button(),
        ToolButton::new(odds, Shortcut::Odds, toggle_odds),
        best_play,
    ];
    draw(
        panel,
        ui,
        if run.level.game.odds().is_some() {
            &tools
        } else {
            &tools[..2]
        },
    );
}

pub fn after_the_end(panel: &mut PanelContext, ui: &mut Ui, run: &Run, view: &View) {
    draw(
        panel,
        ui,
        &[undo_button(run), restart_button(), map_button(view)],
    );
}

fn draw(panel: &mut PanelContext, ui: &mut Ui, tools: &[ToolButton]) {
    grid(ui, 36.0, tools, |ui, button, tool| {
        let (palette, look, painter) =
            (panel.palette(), ui.style().interact(&button), ui.painter());
        let (centre, fade) = (
            button.rect.center(),
            if tool.is_possible { 1.0 } else { 0.4 },
        );
        let key = tool.shortcut.map_or("buttons".to_owned(), |shortcut| {
            widgets::first_key(&panel.settings.keys, shortcut)
        });
        let spoken = format!(
            "{} {}",
            tool.label,
            if tool.shortcut.is_none() { &key } else { "" }
        );
        let ink = if tool.shortcut.is_some() {
            palette.accent
        } else {
            palette.faint
        };
        painter.rect_stroke(
            button.rect,
            look.corner_radius,
            look.bg_stroke,
            egui::StrokeKind::Inside,
        );
        painter.text(
            centre - vec2(0.0, 7.0),
            Align2::CENTER_CENTER,
            tool.label,
            theme::strong(14.0),
            palette.text.gamma_multiply(fade),
        );
        painter.text(
            centre + vec2(0.0, 8.0),
            Align2::CENTER_CENTER,
            key,
            FontId::proportional(12.0),
            ink.gamma_multiply(fade),
        );
        if widgets::spoken(button, spoken.trim_end()).clicked() {
            panel.ask(tool.request);
        }
    });
}
