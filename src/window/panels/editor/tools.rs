//! The editor's side panel: the file, the brushes, the odds and the board's size.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::{problems, rules};
use crate::{
    engine::{Culprit, Direction, Map, printable},
    games,
    odds::{in_words, percent},
    window::{
        advisor::Advice,
        chart::Chart,
        editor::{Edit, Editor},
        intent::Intent,
        panels::{
            picker::Picker,
            stage, theme,
            widgets::{self, Kit},
        },
        settings::Action,
    },
    workshop::Change,
};

pub fn draw(mut kit: Kit, mut picker: ResMut<Picker>, editor: Res<Editor>, advice: Res<Advice>) {
    let rect = stage::split(&kit.context()).1.shrink(14.0);
    let Some(mut ui) = kit.region("editor", rect) else {
        return;
    };
    ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
    ui.spacing_mut().button_padding = vec2(8.0, 3.0);
    ui.spacing_mut().interact_size.y = 24.0;
    ui.style_mut()
        .text_styles
        .insert(egui::TextStyle::Button, theme::strong(14.0));
    widgets::scrolling(&mut ui, rect.height(), |ui| {
        file(&mut kit, ui, &editor, &mut picker);
        brushes(&mut kit, ui, &editor);
        verdict(&mut kit, ui, &editor, &advice);
        size(&mut kit, ui, &editor);
        rules::draw(&mut kit, ui, editor.bench.draft());
        start_afresh(&mut kit, ui, &mut picker);
    });
}

fn file(kit: &mut Kit, ui: &mut Ui, editor: &Editor, picker: &mut Picker) {
    let bench = &editor.bench;
    let name = bench
        .path()
        .and_then(|path| path.file_name())
        .map_or("A new level".into(), |name| name.to_string_lossy());
    let state = match (bench.is_unsaved(), bench.is_on_disk()) {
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
    if let Some(path) = bench.path() {
        label.on_hover_text(printable(&path.to_string_lossy()));
    }
    ui.horizontal_wrapped(|ui| {
        kit.action_button(ui, "Play", Action::Editor, Intent::ToggleEditor);
        kit.action_button(ui, "Save", Action::Save, Intent::Edit(Edit::Save));
        if ui.button("Save as…").clicked() {
            picker.save_level(kit, bench.path());
        }
    });
    ui.horizontal_wrapped(|ui| {
        for (label, action, is_possible, edit) in [
            ("Undo", Action::Undo, bench.can_undo(), Edit::Undo),
            ("Redo", Action::Redo, bench.can_redo(), Edit::Redo),
        ] {
            ui.add_enabled_ui(is_possible, |ui| {
                kit.action_button(ui, label, action, Intent::Edit(edit))
            });
        }
        kit.action_button(ui, "Quit", Action::Quit, Intent::Quit);
    });
}

fn start_afresh(kit: &mut Kit, ui: &mut Ui, picker: &mut Picker) {
    kit.caption(ui, "Start from");
    ui.horizontal_wrapped(|ui| {
        for game in games::all() {
            if ui.button(format!("Empty: {}", game.words().name)).clicked() {
                kit.ask(Intent::Edit(Edit::Blank(game)));
            }
        }
        kit.action_button(ui, "A level…", Action::Levels, Intent::ToggleLevels);
        if ui.button("A file…").clicked() {
            picker.open(kit);
        }
        kit.action_button(ui, "Reload", Action::Reload, Intent::Edit(Edit::Reload));
    });
}

fn brushes(kit: &mut Kit, ui: &mut Ui, editor: &Editor) {
    let game = editor.bench.draft().game;
    let chosen = game.glyphs()[editor.brush];
    kit.caption(ui, &format!("Brush: {}", chosen.kind().name));
    ui.horizontal_wrapped(|ui| {
        for (index, glyph) in game.glyphs().iter().enumerate() {
            let (rect, button) = ui.allocate_exact_size(vec2(54.0, 42.0), egui::Sense::click());
            let look = ui
                .style()
                .interact_selectable(&button, index == editor.brush);
            let outline = if index == editor.brush {
                egui::Stroke::new(2.0, kit.palette().accent)
            } else {
                look.bg_stroke
            };
            ui.painter()
                .rect(rect, 6, look.bg_fill, outline, egui::StrokeKind::Inside);
            let picture = Chart::picture_of(game, *glyph, kit.settings.look);
            let place =
                egui::Rect::from_min_size(rect.right_top() + vec2(-38.0, 4.0), vec2(34.0, 34.0));
            kit.image(picture, place.size()).paint_at(ui, place);
            let key = rect.left_top() + vec2(5.0, 3.0);
            ui.painter().text(
                key,
                egui::Align2::LEFT_TOP,
                index + 1,
                theme::strong(13.0),
                kit.palette().accent,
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
                kit.ask(Intent::Edit(Edit::Brush(index)));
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
fn verdict(kit: &mut Kit, ui: &mut Ui, editor: &Editor, advice: &Advice) {
    let appraisal = editor.id.and_then(|id| advice.appraisal(id));
    let problem = problems(editor, advice).first();
    let colour = problem.map_or(kit.palette().line, |_| kit.palette().bad);
    kit.card(colour).inner_margin(8).show(ui, |ui| {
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
            if let Some(Culprit::Key(key)) = &problem.culprit
                && ui.button("Take that key out").clicked()
            {
                change(kit, Change::Set(key.clone(), None));
            }
        }
        if editor.id.is_none() {
            return;
        }
        let best = appraisal.and_then(|appraisal| appraisal.best);
        let greedy = match appraisal.and_then(|appraisal| appraisal.greedy) {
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

fn size(kit: &mut Kit, ui: &mut Ui, editor: &Editor) {
    let size = editor.bench.draft().map.size();
    kit.caption(ui, "Rows and columns");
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
            rules::edited(kit, &field, &format!("Number of {what}"), || {
                Change::Resize(sides[1].1, wanted - count)
            });
            for (name, side) in sides {
                ui.label(RichText::new(name).small().weak());
                for (sign, verb, by) in [("–", "Fewer", -1), ("+", "More", 1)] {
                    if widgets::spoken(ui.button(sign), format!("{verb} {what}: {name}")).clicked()
                    {
                        change(kit, Change::Resize(side, by));
                    }
                }
            }
            ui.end_row();
        }
    });
}

/// A whole gesture.
pub fn change(kit: &mut Kit, change: Change) {
    for edit in [Edit::EndGesture, Edit::Change(change), Edit::EndGesture] {
        kit.ask(Intent::Edit(edit));
    }
}
