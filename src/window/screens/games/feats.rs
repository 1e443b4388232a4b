//! The list of feats, with those that the player has done.

use bevy_egui::egui::{RichText, Ui};

use crate::{
    games,
    window::{
        features::records::SavedRuns,
        ui::{panel::PanelContext, theme, widgets::readable},
    },
};

pub fn draw(panel: &mut PanelContext, ui: &mut Ui, library: &SavedRuns) {
    let note = "A feat counts once its run has ended, even in a fall. Practice runs and your own rooms earn none. No feat makes a later run easier.";
    ui.label(RichText::new(note).small().weak());
    let lists = Vec::from_iter(
        games::all()
            .into_iter()
            .filter_map(|game| Some((game, game.expedition()?.run_feats()))),
    );
    panel.side_by_side(ui, lists.len(), |panel, ui, column| {
        let (game, feats) = &lists[column];
        let done = library.deeds(*game, None).feats;
        panel.caption(
            ui,
            &format!("{}: {} of {}", game.words().name, done.count(), feats.len()),
        );
        for (place, feat) in feats.iter().enumerate() {
            let is_done = done.has(place);
            ui.horizontal(|ui| {
                ui.add(panel.star(is_done, 24.0).alt_text(if is_done {
                    "Done"
                } else {
                    "Not done"
                }));
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    let colour = if is_done {
                        panel.palette().accent
                    } else {
                        panel.palette().text
                    };
                    ui.label(
                        RichText::new(feat.name)
                            .font(theme::strong(15.0))
                            .color(colour),
                    );
                    readable(ui, |ui| ui.label(RichText::new(feat.task).small().weak()));
                });
            });
        }
    });
}
