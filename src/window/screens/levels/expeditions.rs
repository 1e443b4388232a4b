//! An expedition's ranks, and the player's best hauls.

use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    campaign::expeditions,
    engine::Game,
    games::expedition::{HeroId, Rank, RuleSet, rule_sets, rules_of},
    window::{
        art::Picture,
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
        let hero = heroes(panel, ui, game, rules);
        ranks(panel, ui, rules, hero);
        panel.caption(ui, "Daily expedition");
        daily::draw(panel, ui, game, games);
    };
    if ui.available_width() < 700.0 {
        left(panel, ui);
        return all_hauls(panel, ui, rules, games);
    }
    ui.columns_const(|[first, second]| {
        first.vertical(|ui| left(panel, ui));
        second.vertical(|ui| all_hauls(panel, ui, rules, games));
    });
}

/// Lets the player pick a hero, if there are several. The choice is kept in egui's memory between frames.
fn heroes(panel: &mut PanelContext, ui: &mut Ui, game: &dyn Game, rules: &RuleSet) -> HeroId {
    let memory = egui::Id::new(("hero", rules.id));
    let mut picked = ui.data(|data| data.get_temp(memory)).unwrap_or_default();
    if rules.heroes.len() > 1 {
        panel.caption(ui, "Hero");
        ui.horizontal_wrapped(|ui| {
            for hero in rules.hero_ids() {
                let kind = rules.hero(hero).kind;
                let picture = panel.image(Picture::of(game, kind.id), egui::Vec2::splat(36.0));
                let button =
                    egui::Button::image_and_text(picture, kind.name).selected(hero == picked);
                if widgets::spoken(ui.add(button), format!("Play as {}", kind.name)).clicked() {
                    picked = hero;
                }
            }
        });
        widgets::announce(
            &ui.label(RichText::new(rules.guide[usize::from(picked.0)].rule).size(14.0)),
        );
        ui.data_mut(|data| data.insert_temp(memory, picked));
    }
    picked
}

fn ranks(panel: &mut PanelContext, ui: &mut Ui, rules: &RuleSet, hero: HeroId) {
    panel.caption(ui, "Ranks: each adds a twist to those before");
    let twists = ["No twists. Start here.".to_owned()]
        .into_iter()
        .chain(rules.twists.map(|twist| rules.twist_rule(twist)));
    for (rank, twist) in Rank::ALL.into_iter().zip(twists) {
        ui.horizontal(|ui| {
            let name = format!("Rank {}", rank.number());
            if widgets::spoken(ui.button(&name), format!("{name}: {twist}")).clicked() {
                panel.ask(choose_level(&expeditions::at_rank(rules, rank, hero)));
            }
            ui.add(egui::Label::new(RichText::new(twist).size(14.0).weak()).wrap());
        });
    }
}

/// Hauls under older rules are listed apart, if there are any.
fn all_hauls(panel: &mut PanelContext, ui: &mut Ui, newest: &RuleSet, games: &SavedRuns) {
    for rules in rule_sets()
        .into_iter()
        .filter(|rules| rules.id == newest.id)
    {
        hauls(panel, ui, rules, rules.version == newest.version, games);
    }
}

fn hauls(
    panel: &mut PanelContext,
    ui: &mut Ui,
    rules: &RuleSet,
    is_newest: bool,
    games: &SavedRuns,
) {
    let best: Vec<_> = games
        .hauls
        .iter()
        .filter(|run| run.summary.game == rules.id && run.summary.rules_version() == rules.version)
        .take(HAULS_SHOWN)
        .collect();
    match is_newest {
        true => panel.caption(ui, "Your best hauls"),
        false if best.is_empty() => return,
        false => panel.caption(
            ui,
            &format!("Your best hauls under rules {}", rules.version),
        ),
    }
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
    egui::Grid::new(("hauls", rules.version))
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
