//! An expedition's ranks, and the player's best hauls.

use bevy_egui::egui::{self, Align2, Color32, RichText, Ui, vec2};

use crate::{
    campaign::{Schooling, expeditions},
    engine::Game,
    games::expedition::{HeroId, Rank, RuleSet, USUAL_ROOMS, rule_sets, rules_of},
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
const HERO_CARD_HEIGHT: f32 = 126.0;

/// Draws an expedition's ranks, its daily run and the player's best hauls. Draws nothing for any other game.
pub fn draw(panel: &mut PanelContext, ui: &mut Ui, game: &'static dyn Game, games: &SavedRuns) {
    let Some(rules) = rules_of(game) else {
        return;
    };
    let left = |panel: &mut PanelContext, ui: &mut Ui| {
        let hero = heroes(panel, ui, game, rules, games);
        ranks(panel, ui, rules, hero, games);
    };
    let right = |panel: &mut PanelContext, ui: &mut Ui| {
        ui.label(rules.words.goal);
        if let Some(schooling) = Schooling::of(game)
            && ui.add(panel.small_button("Play the lessons")).clicked()
        {
            panel.ask(choose_level(&schooling.lessons[0].level));
        }
        panel.caption(ui, "Daily expedition");
        daily::draw(panel, ui, game, games);
        all_hauls(panel, ui, rules, games);
    };
    if ui.available_width() < 700.0 {
        left(panel, ui);
        return right(panel, ui);
    }
    ui.columns_const(|[first, second]| {
        first.vertical(|ui| left(panel, ui));
        second.vertical(|ui| right(panel, ui));
    });
}

/// Whether the player has got through every room at this rank, with this hero and with no help.
fn has_finished(rules: &RuleSet, rank: Rank, hero: HeroId, games: &SavedRuns) -> bool {
    let origin = expeditions::origin(rules, rank, hero);
    games.hauls.iter().any(|run| {
        let run = &run.summary;
        run.origin.as_ref() == Some(&origin) && run.is_won() && run.room == Some(USUAL_ROOMS)
    })
}

/// Lets the player pick a hero, if there are several. The choice is kept in egui's memory between frames.
fn heroes(
    panel: &mut PanelContext,
    ui: &mut Ui,
    game: &dyn Game,
    rules: &RuleSet,
    games: &SavedRuns,
) -> HeroId {
    let memory = egui::Id::new(("hero", rules.id));
    let mut picked = ui.data(|data| data.get_temp(memory)).unwrap_or_default();
    let palette = panel.palette();
    panel.caption(ui, "Choose a hero");
    ui.columns(rules.heroes.len(), |columns| {
        for (hero, ui) in rules.hero_ids().zip(columns) {
            let kind = rules.hero(hero).kind;
            let card = egui::Button::new("").selected(hero == picked);
            let card = ui.add_sized([ui.available_width(), HERO_CARD_HEIGHT], card);
            let top = card.rect.center_top();
            let portrait = egui::Rect::from_center_size(top + vec2(0.0, 42.0), vec2(72.0, 72.0));
            panel.paint(
                ui.painter(),
                Picture::of(game, kind.id),
                portrait,
                Color32::WHITE,
            );
            ui.painter().text(
                top + vec2(0.0, 92.0),
                Align2::CENTER_CENTER,
                kind.name,
                theme::display(17.0),
                palette.text,
            );
            let marks = Rank::ALL.map(|rank| has_finished(rules, rank, hero, games));
            for (place, is_earned) in (-2..).zip(marks) {
                let centre = top + vec2(place as f32 * 17.0, 112.0);
                panel
                    .star(is_earned, 16.0)
                    .paint_at(ui, egui::Rect::from_center_size(centre, vec2(16.0, 16.0)));
            }
            let finished = marks.into_iter().filter(|&is_earned| is_earned).count();
            if widgets::spoken(
                card,
                format!("Play as {}, ranks finished: {finished}", kind.name),
            )
            .clicked()
            {
                picked = hero;
            }
        }
    });
    widgets::announce(&ui.label(RichText::new(rules.guide[usize::from(picked.0)].rule).size(14.0)));
    ui.data_mut(|data| data.insert_temp(memory, picked));
    picked
}

fn ranks(panel: &mut PanelContext, ui: &mut Ui, rules: &RuleSet, hero: HeroId, games: &SavedRuns) {
    panel.caption(ui, "Then a rank. Each adds a twist to those before");
    let twists = ["No twists. Start here.".to_owned()]
        .into_iter()
        .chain(rules.twists.map(|twist| rules.twist_rule(twist)));
    for (rank, twist) in Rank::ALL.into_iter().zip(twists) {
        let name = format!("Rank {}", rank.number());
        let mark = panel.star(has_finished(rules, rank, hero, games), 24.0);
        let words = (
            mark,
            RichText::new(&name).font(theme::display(17.0)),
            egui::AtomExt::atom_shrink(
                RichText::new(&twist).font(egui::FontId::proportional(14.0)),
                true,
            ),
            egui::Atom::grow(),
        );
        let button = panel
            .small_button(words)
            .wrap()
            .min_size(vec2(ui.available_width(), 44.0));
        if widgets::spoken(ui.add(button), format!("{name}: {twist}")).clicked() {
            panel.ask(choose_level(&expeditions::at_rank(rules, rank, hero)));
        }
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
