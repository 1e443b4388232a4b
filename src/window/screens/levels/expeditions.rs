//! An expedition's ranks, and the player's best hauls.

use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    campaign::expeditions,
    engine::Game,
    games::expedition::{Rank, RuleSet, rules_of},
    window::{
        features::{
            files,
            loading::choose_level,
            records::{READING, SavedRuns},
        },
        parts::daily,
        ui::{panel::PanelContext, theme, widgets},
    },
};

const HAULS_SHOWN: usize = 10;

/// Draws an expedition's ranks, its daily run and the player's best hauls. Draws nothing for any other game.
pub fn draw(panel: &mut PanelContext, ui: &mut Ui, game: &'static dyn Game, games: &SavedRuns) {
    let Some(rules) = rules_of(game) else {
        return;
    };
    ui.label(rules.words.goal);
    let left = |panel: &mut PanelContext, ui: &mut Ui| {
        ranks(panel, ui, rules);
        panel.caption(ui, "Daily expedition");
        daily::draw(panel, ui, game, games);
    };
    if ui.available_width() < 700.0 {
        left(panel, ui);
        return hauls(panel, ui, rules, games);
    }
    ui.columns_const(|[first, second]| {
        first.vertical(|ui| left(panel, ui));
        second.vertical(|ui| hauls(panel, ui, rules, games));
    });
}

fn ranks(panel: &mut PanelContext, ui: &mut Ui, rules: &RuleSet) {
    panel.caption(ui, "Ranks: each adds a twist to those before");
    let twists = ["No twists. Start here.".to_owned()]
        .into_iter()
        .chain(rules.twists.map(|twist| rules.twist_rule(twist)));
    for (rank, twist) in Rank::ALL.into_iter().zip(twists) {
        ui.horizontal(|ui| {
            let name = format!("Rank {}", rank.number());
            if widgets::spoken(ui.button(&name), format!("{name}: {twist}")).clicked() {
                panel.ask(choose_level(&expeditions::at_rank(rules, rank)));
            }
            ui.add(egui::Label::new(RichText::new(twist).size(14.0).weak()).wrap());
        });
    }
}

fn hauls(panel: &mut PanelContext, ui: &mut Ui, rules: &RuleSet, games: &SavedRuns) {
    panel.caption(ui, "Your best hauls");
    let best: Vec<_> = games
        .hauls
        .iter()
        .filter(|run| run.summary.game == rules.id)
        .take(HAULS_SHOWN)
        .collect();
    if best.is_empty() {
        return drop(
            ui.label(
                RichText::new(if games.is_known {
                    "None yet. Loot counts if you bring it home without help."
                } else {
                    READING
                })
                .weak(),
            ),
        );
    }
    egui::Grid::new("hauls")
        .spacing([18.0, 3.0])
        .show(ui, |ui| {
            for run in best {
                let haul = format!("{} {}", run.summary.haul.unwrap_or(0), rules.terms.loot);
                ui.label(
                    RichText::new(&haul)
                        .font(theme::strong(16.0))
                        .color(panel.palette().accent),
                );
                ui.label(
                    run.summary
                        .title
                        .trim_start_matches(rules.words.name)
                        .trim_start_matches([',', ':', ' ']),
                );
                ui.label(
                    RichText::new(format!(
                        "{} {}, seed {}",
                        rules.terms.room,
                        run.summary.room.unwrap_or(1),
                        run.summary.seed
                    ))
                    .small()
                    .weak(),
                );
                if widgets::spoken(
                    ui.add(panel.small_button("Watch").small()),
                    format!("Watch {haul}"),
                )
                .clicked()
                {
                    let path = run.path.clone();
                    panel.ask(|world| files::open(world, path));
                }
                ui.end_row();
            }
        });
}
