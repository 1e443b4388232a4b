//! The editor's side panel: the file, the brushes, the odds and the board's size.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::{
    fields,
    fields::change,
    files,
    report::DraftReport,
    state::{Edit, Editor},
};
use crate::{
    editor::Change,
    engine::{DefaultValue, Direction, Level, Map, ProblemSite, capitalised, printable},
    games,
    odds::{Prize, percent},
    platform::System,
    window::{
        art::MapPreview,
        features::files::pick_to_open,
        messages::IsUnsaved,
        session::{EditRequested, show_levels},
        settings::Shortcut,
        state::Dialog,
        ui::{panel::PanelContext, theme, widgets},
    },
};

pub fn draw(
    mut panel: PanelContext,
    editor: Res<Editor>,
    report: Res<DraftReport>,
    unsaved: Res<IsUnsaved>,
) {
    let rect = panel.layout.split_for_editing().panel.shrink(14.0);
    let Some(mut ui) = panel.region("editor", rect) else {
        return;
    };
    ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
    ui.spacing_mut().button_padding = vec2(8.0, 3.0);
    ui.spacing_mut().interact_size.y = panel.layout.button_side(24.0);
    ui.style_mut()
        .text_styles
        .insert(egui::TextStyle::Button, theme::strong(14.0));
    widgets::scrolling(&mut ui, rect.height(), |ui| {
        file(
            &mut panel,
            ui,
            &editor,
            unsaved.0 && System::THIS == System::Browser,
        );
        brushes(&mut panel, ui, &editor);
        verdict(&mut panel, ui, &editor, &report);
        size(&mut panel, ui, &editor);
        fields::draw(&mut panel, ui, editor.edit_session.draft());
        start_afresh(&mut panel, ui);
    });
}

/// Draws the file's name and buttons. `is_refused` means that the browser failed to store the file. It is a
/// separate argument because a browser reports that only after the save has returned.
fn file(panel: &mut PanelContext, ui: &mut Ui, editor: &Editor, is_refused: bool) {
    let edit_session = &editor.edit_session;
    let name = edit_session
        .path()
        .and_then(|path| path.file_name())
        .map_or("A new level".into(), |name| name.to_string_lossy());
    let state = match (edit_session.is_unsaved(), edit_session.is_on_disk()) {
        (true, _) => "unsaved changes",
        (false, true) if is_refused => "not stored",
        (false, true) => "saved",
        (false, false) => "no changes",
    };
    let label = ui.add(
        egui::Label::new(
            RichText::new(format!("{}  ·  {state}", printable(&name)))
                .small()
                .weak(),
        )
        .truncate(),
    );
    widgets::announce(&label);
    if let Some(path) = edit_session.path() {
        label.on_hover_text(printable(&path.to_string_lossy()));
    }
    ui.horizontal_wrapped(|ui| {
        panel.shortcut_button(
            ui,
            "Play",
            Shortcut::Editor,
            EditRequested::Toggle.request(),
        );
        panel.shortcut_button(ui, "Save", Shortcut::Save, files::save);
        let label = if System::THIS == System::Browser {
            "Save as a file…"
        } else {
            "Save as…"
        };
        if ui.button(label).clicked() {
            panel.ask(files::pick_to_save(edit_session.path()));
        }
    });
    ui.horizontal_wrapped(|ui| {
        for (label, shortcut, is_possible, edit) in [
            ("Undo", Shortcut::Undo, edit_session.can_undo(), Edit::Undo),
            ("Redo", Shortcut::Redo, edit_session.can_redo(), Edit::Redo),
        ] {
            ui.add_enabled_ui(is_possible, |ui| {
                panel.shortcut_button(ui, label, shortcut, edit.request())
            });
        }
        panel.dialog_button(ui, "Help", Shortcut::Help, Dialog::Help);
        panel.shortcut_button(ui, "Quit", Shortcut::Quit, files::quit);
    });
}

fn start_afresh(panel: &mut PanelContext, ui: &mut Ui) {
    panel.caption(ui, "Start from");
    ui.horizontal_wrapped(|ui| {
        for game in games::all() {
            if ui.button(format!("Empty: {}", game.words().name)).clicked() {
                panel.ask(EditRequested::Blank(game).request());
            }
        }
        panel.shortcut_button(ui, "A level…", Shortcut::Levels, |world| {
            show_levels(world, None)
        });
        if widgets::file_button(ui, "A file…").clicked() {
            panel.ask(pick_to_open());
        }
        panel.shortcut_button(
            ui,
            "Reload",
            Shortcut::Reload,
            EditRequested::Reload.request(),
        );
    });
}

fn brushes(panel: &mut PanelContext, ui: &mut Ui, editor: &Editor) {
    let game = editor.edit_session.draft().game;
    let chosen = game.glyphs()[editor.brush];
    panel.caption(ui, &format!("Brush: {}", chosen.kind().name));
    ui.horizontal_wrapped(|ui| {
        for (index, glyph) in game.glyphs().iter().enumerate() {
            let (rect, button) = ui.allocate_exact_size(
                vec2(54.0, panel.layout.button_side(42.0)),
                egui::Sense::click(),
            );
            let look = ui
                .style()
                .interact_selectable(&button, index == editor.brush);
            let outline = if index == editor.brush {
                egui::Stroke::new(2.0, panel.palette().accent)
            } else {
                look.bg_stroke
            };
            ui.painter()
                .rect(rect, 6, look.bg_fill, outline, egui::StrokeKind::Inside);
            let picture = MapPreview::picture_of(game, *glyph, panel.settings.look);
            let room_for_key = if panel.layout.shows_keys { 6.0 } else { 0.0 };
            let place = egui::Rect::from_center_size(
                rect.center() + vec2(room_for_key, 0.0),
                vec2(34.0, 34.0),
            );
            panel.image(picture, place.size()).paint_at(ui, place);
            let key = rect.left_top() + vec2(5.0, 3.0);
            ui.painter().text(
                key,
                egui::Align2::LEFT_TOP,
                if index < 9 && panel.layout.shows_keys {
                    (index + 1).to_string()
                } else {
                    String::new()
                },
                theme::strong(13.0),
                panel.palette().accent,
            );
            let name = format!("{} ({})", capitalised(glyph.kind().name), glyph.character);
            if widgets::spoken(button, format!("Brush: {name}"))
                .on_hover_text(name)
                .clicked()
            {
                panel.ask(Edit::Brush(index).request());
            }
        }
    });
    ui.label(
        RichText::new(panel.layout.wording(
            "One finger paints; two pan and zoom.",
            "Drag to paint; right-drag clears; Shift fills.",
        ))
        .small()
        .weak(),
    );
}

/// Draws the level's odds, or the problems that keep it from having any.
fn verdict(panel: &mut PanelContext, ui: &mut Ui, editor: &Editor, report: &DraftReport) {
    let problem = report.problems(editor).first();
    let report = report.so_far.as_ref();
    let colour = problem.map_or(panel.palette().line, |_| panel.palette().bad);
    panel.card(colour).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.set_min_height(40.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        if editor.is_blank() {
            ui.label(RichText::new("Pick a brush, and paint the map.").size(14.0));
        }
        if let Some(problem) = problem {
            widgets::announce(
                &ui.label(
                    RichText::new(widgets::quoted(&capitalised(&problem.text)))
                        .size(14.0)
                        .color(colour),
                ),
            );
            if let Some(ProblemSite::Key(key)) = &problem.site
                && ui.button("Remove that setting").clicked()
            {
                change(panel, Change::Set(key.clone(), None));
            }
        }
        if !editor
            .edit_session
            .level()
            .is_ok_and(|level| level.game.odds().is_some())
        {
            return;
        }
        let best = report.and_then(|report| report.best);
        let greedy = match report.and_then(|report| report.greedy) {
            Some((wins, games)) => {
                format!("{} of {games} games", percent(wins as f64 / games as f64))
            }
            None if best.is_some_and(|best| best.is_hopeless()) => percent(0.0),
            None => "…".to_owned(),
        };
        for line in [
            best.map_or("Best play wins …".to_owned(), |best| {
                Prize::of(editor.edit_session.draft().game).best_play(best)
            }),
            format!("Greedy play wins {greedy}"),
        ] {
            ui.label(RichText::new(line).font(theme::strong(14.0)));
        }
        if let Some(note) = editor.edit_session.level().ok().and_then(dealt_rooms_note) {
            ui.label(RichText::new(note).small().weak());
        }
    });
}

/// A note that the odds are for a whole expedition, of which the edited map is only the first room. Returns
/// `None` if there are no later rooms.
fn dealt_rooms_note(level: &Level) -> Option<String> {
    let room = level.game.expedition()?.words_for_loot().room;
    let rooms = level
        .game
        .parameters()
        .iter()
        .find(|parameter| parameter.key == "rooms")?;
    let DefaultValue::Count(usual, _) = rooms.default else {
        return None;
    };
    let written = level
        .to_table()
        .get(rooms.key)
        .and_then(toml::Value::as_integer);
    let rooms = written.unwrap_or(usual.into());
    (rooms > 1)
        .then(|| format!("That is for a whole expedition. This {room} is the first of {rooms}."))
}

fn size(panel: &mut PanelContext, ui: &mut Ui, editor: &Editor) {
    let size = editor.edit_session.draft().map.size();
    panel.caption(ui, "Rows and columns");
    egui::Grid::new("size").min_col_width(0.0).show(ui, |ui| {
        for (what, count, sides) in [
            (
                "rows",
                size.rows,
                [("Top", Direction::Up), ("Bottom", Direction::Down)],
            ),
            (
                "columns",
                size.cols,
                [("Left", Direction::Left), ("Right", Direction::Right)],
            ),
        ] {
            let mut wanted = count;
            let field = ui.add(
                egui::DragValue::new(&mut wanted)
                    .range(1..=Map::MAX_SIDE)
                    .speed(0.1)
                    .update_while_editing(false),
            );
            fields::edited(panel, &field, &format!("Number of {what}"), || {
                Change::Resize(sides[1].1, wanted - count)
            });
            for (name, side) in sides {
                if panel.layout.splits_button_rows && side == sides[1].1 {
                    ui.end_row();
                    ui.label("");
                }
                ui.label(RichText::new(name).small().weak());
                for (sign, verb, by) in [("–", "Fewer", -1), ("+", "More", 1)] {
                    if widgets::spoken(
                        ui.add(panel.small_button(sign)),
                        format!("{verb} {what}: {name}"),
                    )
                    .clicked()
                    {
                        change(panel, Change::Resize(side, by));
                    }
                }
            }
            ui.end_row();
        }
    });
}
