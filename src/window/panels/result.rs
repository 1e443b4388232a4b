//! The card that ends a game: how it went, the stars, and the way on.

use bevy_egui::egui::{Align, Layout, RichText, Ui};

use super::{
    daily, theme,
    widgets::{self, Kit},
};
use crate::{
    campaign::{Daily, Sequel},
    engine::{Ending, Verdict},
    history::{Library, Run, Stars},
    odds::Review,
    window::{advisor::Advice, intent::Intent, stakes::Stakes},
};

pub fn draw(
    kit: &mut Kit,
    ui: &mut Ui,
    ending: Ending,
    run: &Run,
    stakes: &Stakes,
    library: &Library,
    advice: &Advice,
) {
    let (colour, is_won) = (
        kit.palette().verdict(ending.verdict),
        ending.verdict == Verdict::Won,
    );
    let card = kit
        .card(colour)
        .fill(kit.palette().card.lerp_to_gamma(colour, 0.08));
    card.inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width());
        widgets::announce(
            &ui.label(
                RichText::new(ending.headline)
                    .font(theme::display(21.0))
                    .color(colour),
            ),
        );
        ui.label(ending.message);
        match Stars::tasks(&run.level).filter(|_| is_won) {
            Some(tasks) => stars(kit, ui, tasks, stakes.stars),
            None => {
                let summary = advice
                    .review(run)
                    .map_or_else(|| "Reviewing…".to_owned(), Review::summary);
                ui.label(
                    RichText::new(summary)
                        .font(theme::strong(14.0))
                        .color(kit.palette().accent),
                );
            }
        }
        let daily = Daily::of(&run.level, library);
        let standing = match &daily {
            Some(daily) => Some(
                daily
                    .line(stakes.par)
                    .unwrap_or_else(|| "Only a first try on the day itself counts.".to_owned()),
            ),
            None => record_line(run, stakes, library),
        };
        // There even while empty: the record comes a moment later, and mustn't shift the buttons.
        ui.label(RichText::new(standing.unwrap_or_default()).small().weak());
        ui.with_layout(Layout::top_down_justified(Align::Center), |ui| {
            buttons(kit, ui, run, stakes.sequel.filter(|_| is_won));
            daily.inspect(|daily| daily::copy_button(ui, daily));
        });
    });
}

fn stars(kit: &mut Kit, ui: &mut Ui, tasks: [&str; 3], stars: Stars) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (task, is_earned) in tasks.into_iter().zip(stars.0) {
            ui.horizontal(|ui| {
                ui.add(kit.star(is_earned, 22.0).alt_text(if is_earned {
                    "Earned"
                } else {
                    "Not earned"
                }));
                let colour = if is_earned {
                    kit.palette().accent
                } else {
                    kit.palette().faint
                };
                ui.label(RichText::new(task).font(theme::strong(14.0)).color(colour));
            });
        }
    });
}

fn buttons(kit: &mut Kit, ui: &mut Ui, run: &Run, sequel: Option<Sequel>) {
    let onward = match sequel {
        None => "Another go".to_owned(),
        Some(Sequel::Level(next)) => format!("Next: {}", next.level.title),
        Some(Sequel::Fresh(_)) => "A fresh level".to_owned(),
        Some(Sequel::Finished) => "That was the last level".to_owned(),
    };
    ui.spacing_mut().button_padding.y = 8.0;
    if kit.button(ui, &onward, "Enter").clicked() {
        kit.ask(Intent::Onward);
    }
    ui.spacing_mut().button_padding.y = 4.0;
    if sequel.is_some() && ui.button("Another go").clicked() {
        kit.ask(Intent::Deal(run.level.clone()));
    }
    if ui.button("Review the game").clicked() {
        kit.ask(Intent::Review);
    }
}

fn record_line(run: &Run, stakes: &Stakes, library: &Library) -> Option<String> {
    let record = library.record(stakes.level)?;
    let (kind, tally) = if run.aids.is_empty() {
        ("Unaided", &record.unaided)
    } else {
        ("With help", &record.aided)
    };
    Some(format!(
        "{kind}: {} won of {}, streak {}.",
        tally.wins, tally.games, tally.streak
    ))
}
