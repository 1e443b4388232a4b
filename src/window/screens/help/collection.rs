//! Marks what the player has met in an expedition's guide, and lists its pairs of tools.

use bevy_egui::egui::{RichText, Ui};

use crate::{
    engine::{Deeds, Game, GuideEntry, GuideRole, ToolPair, capitalised},
    window::{
        art::Picture,
        features::records::SavedRuns,
        ui::{panel::PanelContext, theme, widgets::readable},
    },
};

/// What the player has met and found in one game.
#[derive(Clone, Copy)]
pub struct Collection<'a> {
    game: &'static dyn Game,
    guide: &'a [GuideEntry],
    pairs: &'static [ToolPair],
    deeds: Deeds,
}

impl<'a> Collection<'a> {
    /// Only a game with pairs of tools has one. `guide` must be the game's whole guide.
    pub fn of(
        game: &'static dyn Game,
        guide: &'a [GuideEntry],
        library: &SavedRuns,
    ) -> Option<Self> {
        let pairs = game.expedition()?.tool_pairs();
        (!pairs.is_empty()).then(|| Self {
            game,
            guide,
            pairs,
            deeds: library.deeds(game, None),
        })
    }

    pub fn has_met(self, entry: &GuideEntry) -> bool {
        self.deeds
            .met
            .pick(self.guide)
            .any(|met| (met.role, met.name) == (entry.role, entry.name))
    }

    pub fn draw_totals(self, panel: &PanelContext, ui: &mut Ui) {
        let words = format!(
            "A star marks what you have met in runs without help: {} of {} things, and {} of {} pairs of tools.",
            self.deeds.met.count(),
            self.guide.len(),
            self.deeds.pairs.count(),
            self.pairs.len()
        );
        readable(ui, |ui| {
            ui.label(
                RichText::new(words)
                    .size(14.0)
                    .color(panel.palette().accent),
            )
        });
    }

    /// Draws a name, and a star after it if the thing can be collected.
    pub fn heading(panel: &mut PanelContext, ui: &mut Ui, name: RichText, is_met: Option<bool>) {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal_wrapped(|ui| {
            ui.label(name);
            if let Some(is_met) = is_met {
                ui.add(panel.star(is_met, 15.0).alt_text(if is_met {
                    "Met"
                } else {
                    "Not met yet"
                }));
            }
        });
    }

    pub fn draw_pairs(self, panel: &mut PanelContext, ui: &mut Ui) {
        panel.caption(ui, "Pairs of tools");
        let name = |id| {
            let mut tools = self
                .guide
                .iter()
                .filter(|entry| entry.role == GuideRole::Tool);
            tools
                .find(|tool| tool.id == id)
                .map_or(id, |tool| tool.name)
        };
        for (place, pair) in self.pairs.iter().enumerate() {
            ui.horizontal(|ui| {
                for tool in pair.tools {
                    panel.icon(ui, Picture::of(self.game, tool), 32.0);
                }
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    let names = capitalised(&pair.tools.map(name).join(" and "));
                    let names = RichText::new(names).font(theme::strong(15.0));
                    Self::heading(panel, ui, names, Some(self.deeds.pairs.has(place)));
                    readable(ui, |ui| ui.label(RichText::new(pair.what).small().weak()));
                });
            });
        }
    }
}
