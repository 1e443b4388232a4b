//! The menu panel's buttons for undo, hints, travel and the like. Some are always shown, and the rest are in
//! a menu.

use bevy::prelude::World;
use bevy_egui::egui::{self, Align2, FontId, Ui, vec2};

use super::{autopilot, buttons::grid, menus, requests};
use crate::{
    history::Run,
    window::{
        board::view::{View, Zoom},
        features::advice::toggle_odds,
        parts::side_panel::SidePanel,
        session::{EditRequested, leave, redo, review, show_levels, toggle_debug},
        settings::{Settings, Shortcut},
        state::{Dialog, close_dialog, is_in, toggle_dialog},
        ui::{keycap::Keycap, layout::PanelPlace, panel::PanelContext, theme, widgets},
    },
};

const ACROSS: usize = 3;

struct ToolButton {
    label: &'static str,
    shortcut: Option<Shortcut>,
    /// The text that is shown in place of the key, if the button has no key or keys aren't shown.
    note: &'static str,
    is_possible: bool,
    request: fn(&mut World),
}

impl ToolButton {
    fn new(label: &'static str, shortcut: Shortcut, request: fn(&mut World)) -> Self {
        Self {
            shortcut: Some(shortcut),
            ..Self::keyless(label, "", request)
        }
    }

    fn keyless(label: &'static str, note: &'static str, request: fn(&mut World)) -> Self {
        Self {
            label,
            shortcut: None,
            note,
            is_possible: true,
            request,
        }
    }

    fn noted(self, note: &'static str) -> Self {
        Self { note, ..self }
    }

    fn counted_as_help(self, run: &Run) -> Self {
        match run.is_scored() {
            true => self.noted("makes it practice"),
            false => self,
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
    ToolButton::new("Undo", Shortcut::Undo, requests::undo).only_if(run.cursor() > 0)
}

fn redo_button(run: &Run) -> ToolButton {
    ToolButton::new("Redo", Shortcut::Redo, redo).only_if(run.cursor() < run.move_count())
}

fn restart_button() -> ToolButton {
    ToolButton::new("Restart…", Shortcut::Seed, |world| {
        toggle_dialog(world, Dialog::Share)
    })
    .noted("or share")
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

fn travel_button() -> ToolButton {
    ToolButton::new("Travel", Shortcut::Travel, |world| {
        requests::in_play(autopilot::travel)(world)
    })
}

fn hint_button(run: &Run) -> ToolButton {
    ToolButton::new("Hint", Shortcut::Hint, |world| requests::hint()(world))
        .only_if(run.level.game.odds().is_some())
}

fn look_button() -> ToolButton {
    ToolButton::new("Look", Shortcut::Look, |world| {
        requests::in_play(menus::look)(world)
    })
    .noted("at any square")
}

fn menu_button() -> ToolButton {
    ToolButton::keyless("Menu", "", |world| toggle_dialog(world, Dialog::Menu))
}

fn more_button(panel: &PanelContext) -> ToolButton {
    let label = if panel.settings.all_buttons {
        "Fewer"
    } else {
        "More"
    };
    ToolButton::keyless(label, "buttons", |world| {
        world.resource_mut::<Settings>().all_buttons ^= true
    })
}

fn best_play_button(solver_is_playing: bool) -> ToolButton {
    match solver_is_playing {
        true => ToolButton::new("Stop", Shortcut::BestPlay, |world| {
            requests::toggle_best_play(true)(world)
        }),
        false => ToolButton::new("Best play", Shortcut::BestPlay, |world| {
            requests::toggle_best_play(false)(world)
        })
        .noted("moves for you"),
    }
}

fn hint_or_stop_button(run: &Run, solver_is_playing: bool) -> ToolButton {
    match solver_is_playing {
        true => best_play_button(true),
        false => hint_button(run),
    }
}

/// The buttons for showing the odds and for best play. A game without odds gets neither.
fn odds_buttons(
    panel: &PanelContext,
    run: &Run,
    solver_is_playing: bool,
) -> impl Iterator<Item = ToolButton> + use<> {
    let odds = if panel.settings.show_odds {
        "Hide odds"
    } else {
        "Show odds"
    };
    let has_odds = run.level.game.odds().is_some();
    [
        ToolButton::new(odds, Shortcut::Odds, toggle_odds).noted("of best play"),
        best_play_button(solver_is_playing).counted_as_help(run),
    ]
    .into_iter()
    .filter(move |_| has_odds)
}

pub fn usual(panel: &mut PanelContext, ui: &mut Ui, run: &Run, view: &View, is_expedition: bool) {
    // An expedition's room is small, and nearly every step in it is a decision.
    if is_expedition {
        return draw(
            panel,
            ui,
            ACROSS,
            &[undo_button(run), hint_button(run), more_button(panel)],
        );
    }
    let tools = [
        travel_button(),
        undo_button(run),
        hint_button(run),
        look_button(),
        map_button(view),
        more_button(panel),
    ];
    draw(panel, ui, ACROSS, &tools);
}

pub fn further(panel: &mut PanelContext, ui: &mut Ui, run: &Run, solver_is_playing: bool) {
    let mut tools = vec![redo_button(run), restart_button()];
    tools.extend(odds_buttons(panel, run, solver_is_playing));
    tools.push(menu_button());
    draw(panel, ui, ACROSS, &tools);
}

/// Draws the row of buttons at the bottom of a phone's panel.
pub fn bar(
    panel: &mut PanelContext,
    ui: &mut Ui,
    side: &SidePanel,
    view: &View,
    solver_is_playing: bool,
) {
    let run = &side.run;
    let help = hint_or_stop_button(run, solver_is_playing);
    let has_next = run.is_won() && side.goals.next_level.is_some();
    let mut tools = vec![undo_button(run)];
    if run.is_over() {
        // Players often press Travel once more after the game has ended. So we put Review in Travel's place,
        // because pressing it by accident does no harm.
        tools.extend([
            ToolButton::keyless(
                if has_next { "Next" } else { "Again" },
                "",
                requests::onward,
            ),
            ToolButton::keyless("Review", "", review),
        ]);
    } else {
        tools.push(help);
        // In an expedition nearly every step is a decision, so travel seldom goes anywhere.
        tools.extend((!side.snapshot.is_expedition()).then(travel_button));
    }
    // A panel beside the board has room for only four buttons.
    if panel.layout.panel_place == PanelPlace::Below || tools.len() < 3 {
        tools.push(map_button(view));
    }
    tools.push(menu_button());
    draw(panel, ui, tools.len(), &tools);
}

/// Draws the buttons of the Menu dialog. Pressing any of them closes the dialog.
pub fn all(
    panel: &mut PanelContext,
    ui: &mut Ui,
    run: &Run,
    view: &View,
    solver_is_playing: bool,
    shows_gizmos: bool,
) {
    let label = if panel.settings.all_buttons {
        "No arrows"
    } else {
        "Arrows"
    };
    let mut tools = vec![
        undo_button(run),
        redo_button(run),
        restart_button(),
        map_button(view),
        look_button(),
    ];
    tools.extend(odds_buttons(panel, run, solver_is_playing));
    tools.extend([
        ToolButton {
            label,
            note: "for moves",
            ..more_button(panel)
        },
        ToolButton::new("Cheats", Shortcut::Cheat, |world| {
            requests::in_play(menus::open_cheats)(world)
        })
        .noted("teleport")
        .counted_as_help(run),
        ToolButton::new(
            if shows_gizmos { "No gizmos" } else { "Gizmos" },
            Shortcut::Debug,
            toggle_debug,
        )
        .noted("for debugging"),
        ToolButton::new("Games", Shortcut::Games, |world| {
            toggle_dialog(world, Dialog::Games)
        })
        .noted("and records"),
        ToolButton::keyless("Puzzles", "", |world| toggle_dialog(world, Dialog::Puzzles)),
        ToolButton::keyless("Calendar", "of dailies", |world| {
            toggle_dialog(world, Dialog::Calendar)
        }),
        ToolButton::new("Levels", Shortcut::Levels, |world| show_levels(world, None)),
        ToolButton::new("Editor", Shortcut::Editor, |world| {
            EditRequested::Toggle.request()(world)
        }),
        ToolButton::new("Help", Shortcut::Help, |world| {
            toggle_dialog(world, Dialog::Help)
        }),
        ToolButton::new("Settings", Shortcut::Settings, |world| {
            toggle_dialog(world, Dialog::Settings)
        }),
        ToolButton::new("Quit", Shortcut::Quit, leave).noted("this game"),
    ]);
    draw(panel, ui, ACROSS, &tools);
}

/// The buttons at the foot of a camp's screen.
pub fn at_camp(panel: &mut PanelContext, ui: &mut Ui, run: &Run, solver_is_playing: bool) {
    let help = hint_or_stop_button(run, solver_is_playing);
    draw(panel, ui, ACROSS, &[undo_button(run), help, menu_button()]);
}

pub fn after_the_end(panel: &mut PanelContext, ui: &mut Ui, run: &Run, view: &View) {
    draw(
        panel,
        ui,
        ACROSS,
        &[undo_button(run), restart_button(), map_button(view)],
    );
}

fn draw(panel: &mut PanelContext, ui: &mut Ui, across: usize, tools: &[ToolButton]) {
    grid(
        ui,
        across,
        panel.layout.button_side(42.0),
        tools,
        |ui, button, tool| {
            let palette = panel.palette();
            let look = ui.style().interact(&button);
            let painter = ui.painter();
            let centre = button.rect.center();
            let fade = if tool.is_possible { 1.0 } else { 0.4 };
            let shortcut = tool.shortcut.filter(|_| panel.layout.shows_keys);
            let key = shortcut.map_or(tool.note.to_owned(), |shortcut| {
                widgets::first_key(&panel.settings.keys, shortcut)
            });
            let spoken = format!(
                "{} {}",
                tool.label,
                if shortcut.is_none() { &key } else { "" }
            );
            painter.rect_stroke(
                button.rect,
                look.corner_radius,
                look.bg_stroke,
                egui::StrokeKind::Inside,
            );
            painter.text(
                centre - vec2(0.0, if key.is_empty() { 0.0 } else { 9.0 }),
                Align2::CENTER_CENTER,
                tool.label,
                theme::strong(14.0),
                palette.text.gamma_multiply(fade),
            );
            let under = centre + vec2(0.0, 9.0);
            if shortcut.is_some() && !key.is_empty() {
                Keycap::new(painter, &key, palette).paint(painter, under);
            } else {
                let ink = palette.faint.gamma_multiply(fade);
                painter.text(
                    under,
                    Align2::CENTER_CENTER,
                    key,
                    FontId::proportional(12.0),
                    ink,
                );
            }
            if widgets::spoken(button, spoken.trim_end()).clicked() {
                let request = tool.request;
                panel.ask(move |world| {
                    if is_in(world, Dialog::Menu) {
                        close_dialog(world);
                    }
                    request(world);
                });
            }
        },
    );
}
