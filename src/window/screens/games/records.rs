//! The table of records.

use bevy_egui::egui::{
    RichText, Ui, {self},
};

use crate::{
    history::{Record, Tally},
    window::ui::{layout, panel::PanelContext, theme, widgets::readable},
};

pub fn draw(panel: &PanelContext, ui: &mut Ui, records: &[Record]) {
    ui.label(RichText::new("A game with a cheat, an undo, a hint or a rehearsal is counted apart. A loss counts even if it is taken back.").small().weak());
    for record in records {
        let has_hauls = record
            .unaided
            .best_haul
            .or(record.aided.best_haul)
            .is_some();
        let rows = [("Unaided", &record.unaided), ("With help", &record.aided)]
            .map(|(name, tally)| (name, cells(tally, has_hauls)));
        ui.separator();
        readable(ui, |ui| {
            ui.label(
                RichText::new(&record.title)
                    .font(theme::display(18.0))
                    .color(panel.palette().accent),
            )
        });
        if layout::is_upright(ui.ctx()) {
            for (name, cells) in rows {
                let facts = cells.map(|(column, cell)| format!("{column}: {cell}."));
                ui.label(RichText::new(name).font(theme::strong(15.0)));
                ui.label(RichText::new(facts.join(" ")).size(14.0));
            }
            continue;
        }
        egui::Grid::new(record.level.to_string())
            .spacing([20.0, 2.0])
            .min_row_height(20.0)
            .show(ui, |ui| {
                ui.label("");
                for (column, _) in &rows[0].1 {
                    ui.label(RichText::new(*column).small().weak());
                }
                ui.end_row();
                for (name, cells) in rows {
                    ui.label(RichText::new(name).font(theme::strong(15.0)));
                    for (_, cell) in cells {
                        ui.label(cell);
                    }
                    ui.end_row();
                }
            });
    }
}

/// Each figure, under its heading.
fn cells(tally: &Tally, has_hauls: bool) -> [(&'static str, String); 6] {
    let losses = tally
        .losses
        .iter()
        .map(|(cause, count)| format!("{count} {cause}"));
    let (best, figure) = match has_hauls {
        true => ("Best haul", tally.best_haul.map(|loot| loot.to_string())),
        false => (
            "Fewest turns",
            tally.fewest_turns.map(|turns| turns.0.to_string()),
        ),
    };
    let or_dash = |figure: Option<String>| figure.unwrap_or("–".to_owned());
    [
        ("Games", tally.games.to_string()),
        ("Wins", tally.wins.to_string()),
        ("Streak", tally.streak.to_string()),
        ("Best streak", tally.best_streak.to_string()),
        (best, or_dash(figure)),
        (
            "Losses",
            or_dash(losses.reduce(|all, loss| all + ", " + &loss)),
        ),
    ]
}
