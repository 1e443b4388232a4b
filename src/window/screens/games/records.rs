//! The table of records.

use bevy_egui::egui::{
    RichText, Ui, {self},
};

use crate::{
    history::{Record, Tally},
    window::ui::{layout, panel::PanelContext, theme, widgets::readable},
};

const COLUMNS: [&str; 7] = [
    "",
    "Games",
    "Wins",
    "Streak",
    "Best streak",
    "Fewest turns",
    "Losses",
];

pub fn draw(panel: &PanelContext, ui: &mut Ui, records: &[Record]) {
    ui.label(RichText::new("A game with a cheat, an undo, a hint or a rehearsal is counted apart. A loss counts even if it is taken back.").small().weak());
    for record in records {
        let tallies = [("Unaided", &record.unaided), ("With help", &record.aided)];
        ui.separator();
        readable(ui, |ui| {
            ui.label(
                RichText::new(&record.title)
                    .font(theme::display(18.0))
                    .color(panel.palette().accent),
            )
        });
        if layout::is_upright(ui.ctx()) {
            for (name, tally) in tallies {
                let facts = COLUMNS[1..]
                    .iter()
                    .zip(cells(tally))
                    .map(|(column, cell)| format!("{column}: {cell}."));
                ui.label(RichText::new(name).font(theme::strong(15.0)));
                ui.label(RichText::new(facts.collect::<Vec<_>>().join(" ")).size(14.0));
            }
            continue;
        }
        egui::Grid::new(record.level.to_string())
            .spacing([20.0, 2.0])
            .min_row_height(20.0)
            .show(ui, |ui| {
                for column in COLUMNS {
                    ui.label(RichText::new(column).small().weak());
                }
                ui.end_row();
                for (name, tally) in tallies {
                    ui.label(RichText::new(name).font(theme::strong(15.0)));
                    for cell in cells(tally) {
                        ui.label(cell);
                    }
                    ui.end_row();
                }
            });
    }
}

fn cells(tally: &Tally) -> [String; 6] {
    let losses: Vec<_> = tally
        .losses
        .iter()
        .map(|(cause, count)| format!("{count} {cause}"))
        .collect();
    [
        tally.games.to_string(),
        tally.wins.to_string(),
        tally.streak.to_string(),
        tally.best_streak.to_string(),
        tally
            .fewest_turns
            .map_or("–".to_owned(), |turns| turns.0.to_string()),
        if losses.is_empty() {
            "–".to_owned()
        } else {
            losses.join(", ")
        },
    ]
}
