//! The editor's side panel: the file, the brushes, the odds and the board's size.

use bevy::prelude::*;
use bevy_egui::egui::{
    RichText, Ui, vec2, {self},
};

use super::{problems, rules};
use crate::{
    editor::Change,
    engine::{Direction, Map, ProblemSite, printable},
    games,
    odds::{in_words, percent},
    window::{
        editor::{Edit, Editor},
        intent::Intent,
        odds_worker::Advice,
        panels::{
            picker::Picker,
            stage, theme,
            widgets::{
                PanelContext, {self},
            },
        },
        preview::MapPreview,
        settings::Shortcut,
    },
};

pub fn draw(
    mut panel: PanelContext,
    mut picker: ResMut<Picker>,
    editor: Res<Editor>,
    advice: Res<Advice>,
) {
    let rect = stage::split(&panel.context()).1.shrink(14.0);
    let Some(mut ui) = panel.region("editor", rect) else {
        return;
    };
    ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
    ui.spacing_mut().button_padding = vec2(8.0, 3.0);
    ui.spacing_mut().interact_size.y = 24.0;
    ui.style_mut()
        .text_styles
        .insert(egui::TextStyle::Button, theme::strong(14.0));
    widgets::scrolling(&mut ui, rect.height(), |ui| {
        file(&mut panel, ui, &editor, &mut picker);
        brushes(&mut panel, ui, &editor);
        verdict(&mut panel, ui, &editor, &advice);
        size(&mut panel, ui, &editor);
        rules::draw(&mut panel, ui, editor.edit_session.draft());
        start_afresh(&mut panel, ui, &mut picker);
    });
}

fn file(panel: &mut PanelContext, ui: &mut Ui, editor: &Editor, picker: &mut Picker) {
    let edit_session = &editor.edit_session;
    let name = edit_session
        .path()
        .and_then(|path| path.file_name())
        .map_or("A new level".into(), |name| name.to_string_lossy());
    let state = match (edit_session.is_unsaved(), edit_session.is_on_disk()) {
        (true, _) => "unsaved changes",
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
        panel.shortcut_button(ui, "Play", Shortcut::Editor, Intent::ToggleEditor);
        panel.shortcut_button(ui, "Save", Shortcut::Save, Intent::Edit(Edit::Save));
        if ui.button("Save as…").clicked() {
            picker.save_level(panel, edit_session.path());
        }
    });
    ui.horizontal_wrapped(|ui| {
        for (label, shortcut, is_possible, edit) in [
            ("Undo", Shortcut::Undo, edit_session.can_undo(), Edit::Undo),
            ("Redo", Shortcut::Redo, edit_session.can_redo(), Edit::Redo),
        ] {
            ui.add_enabled_ui(is_possible, |ui| {
                panel.shortcut_button(ui, label, shortcut, Intent::Edit(edit))
            });
        }
        panel.shortcut_button(ui, "Quit", Shortcut::Quit, Intent::Quit);
    });
}

fn start_afresh(panel: &mut PanelContext, ui: &mut Ui, picker: &mut Picker) {
    panel.caption(ui, "Start from");
    ui.horizontal_wrapped(|ui| {
        for game in games::all() {
            if ui.button(format!("Empty: {}", game.words().name)).clicked() {
                panel.ask(Intent::Edit(Edit::Blank(game)));
            }
        }
        panel.shortcut_button(ui, "A level…", Shortcut::Levels, Intent::ToggleLevels);
        if ui.button("A file…").clicked() {
            picker.open(panel);
        }
        panel.shortcut_button(ui, "Reload", Shortcut::Reload, Intent::Edit(Edit::Reload));
    });
}

fn brushes(panel: &mut PanelContext, ui: &mut Ui, editor: &Editor) {
    let game = editor.edit_session.draft().game;
    let chosen = game.glyphs()[editor.brush];
    panel.caption(ui, &format!("Brush: {}", chosen.kind().name));
    ui.horizontal_wrapped(|ui| {
        for (index, glyph) in game.glyphs().iter().enumerate() {
            let (rect, button) = ui.allocate_exact_size(vec2(54.0, 42.0), egui::Sense::click());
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
            let place =
                egui::Rect::from_min_size(rect.right_top() + vec2(-38.0, 4.0), vec2(34.0, 34.0));
            panel.image(picture, place.size()).paint_at(ui, place);
            let key = rect.left_top() + vec2(5.0, 3.0);
            ui.painter().text(
                key,
                egui::Align2::LEFT_TOP,
                index + 1,
                theme::strong(13.0),
                panel.palette().accent,
            );
            let name = format!(
                "{} ({})",
                widgets::capitalised(glyph.kind().name),
                glyph.character
            );
            if widgets::spoken(button, format!("Brush: {name}"))
                .on_hover_text(name)
                .clicked()
            {
                panel.ask(Intent::Edit(Edit::Brush(index)));
            }
        }
    });
    ui.label(
        RichText::new("Drag to paint; right-drag clears; Shift fills.")
            .small()
            .weak(),
    );
}

/// The odds, or what stands in their way.
fn verdict(panel: &mut PanelContext, ui: &mut Ui, editor: &Editor, advice: &Advice) {
    let report = editor.id.and_then(|id| advice.report(id));
    let problem = problems(editor, advice).first();
    let colour = problem.map_or(panel.palette().line, |_| panel.palette().bad);
    panel.card(colour).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.set_min_height(40.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(problem) = problem {
            widgets::announce(
                &ui.label(
                    RichText::new(widgets::capitalised(&problem.text))
                        .size(14.0)
                        .color(colour),
                ),
            );
            if let Some(ProblemSite::Key(key)) = &problem.site
                && ui.button("Take that key out").clicked()
            {
                change(panel, Change::Set(key.clone(), None));
            }
        }
        if editor.id.is_none() {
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
            format!("Best play wins {}", best.map_or("…".to_owned(), in_words)),
            format!("Greedy play wins {greedy}"),
        ] {
            ui.label(RichText::new(line).font(theme::strong(14.0)));
        }
    });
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
            rules::edited(panel, &field, &format!("Number of {what}"), || {
                Change::Resize(sides[1].1, wanted - count)
            });
            for (name, side) in sides {
                ui.label(RichText::new(name).small().weak());
                for (sign, verb, by) in [("–", "Fewer", -1), ("+", "More", 1)] {
                    if widgets::spoken(ui.button(sign), format!("{verb} {what}: {name}")).clicked()
                    {
                        change(panel, Change::Resize(side, by));
                    }
                }
            }
            ui.end_row();
        }
    });
}

/// A whole gesture.
pub fn change(panel: &mut PanelContext, change: Change) {
    for edit in [Edit::EndGesture, Edit::Change(change), Edit::EndGesture] {
        panel.ask(Intent::Edit(edit));
    }
}
