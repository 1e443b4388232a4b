//! The table of records.

use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    history::{Record, Tally},
    window::ui::{panel::PanelContext, theme, widgets::readable},
};

pub fn draw(panel: &PanelContext, ui: &mut Ui, records: &[Record]) {
    ui.label(RichText::new("Games with a cheat, an undo, a hint or a rehearsal are counted separately. A loss counts even if you undo it.").small().weak());
    for record in records {
        let is_expedition = record
            .unaided
            .furthest_room
            .or(record.aided.furthest_room)
            .is_some();
        let rows = [("Unaided", &record.unaided), ("With help", &record.aided)]
            .map(|(name, tally)| (name, cells(tally, is_expedition)));
        ui.separator();
        readable(ui, |ui| {
            ui.label(
                RichText::new(&record.title)
                    .font(theme::display(18.0))
                    .color(panel.palette().accent),
            )
        });
        if panel.layout.stacks_columns {
            for (name, cells) in rows {
                let facts = Vec::from_iter(
                    cells
                        .iter()
                        .map(|(column, cell)| format!("{column}: {cell}.")),
                );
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

/// The numbers in one row of a record, each with its heading. We show no wins or streak for an expedition,
/// because anyone can go home safely after one room.
fn cells(tally: &Tally, is_expedition: bool) -> Vec<(&'static str, String)> {
    fn or_dash(figure: Option<impl ToString>) -> String {
        figure.map_or("–".to_owned(), |figure| figure.to_string())
    }
    let losses = tally
        .losses
        .iter()
        .map(|(cause, count)| format!("{count} {cause}"));
    let mut cells = vec![("Games", tally.games.to_string())];
    if is_expedition {
        cells.extend([
            ("Came home", tally.wins.to_string()),
            ("Best haul", or_dash(tally.best_haul)),
            ("Furthest room", or_dash(tally.furthest_room)),
        ]);
    } else {
        cells.extend([
            ("Wins", tally.wins.to_string()),
            ("Streak", tally.streak.to_string()),
            ("Best streak", tally.best_streak.to_string()),
            (
                "Fewest turns",
                or_dash(tally.fewest_turns.map(|turns| turns.0)),
            ),
        ]);
    }
    cells.push((
        "Losses",
        or_dash(losses.reduce(|all, loss| all + ", " + &loss)),
    ));
    cells
}
