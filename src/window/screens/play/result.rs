//! The card that is shown when a game ends, with the result, the stars and what to do next.

use bevy_egui::egui::{Align, Layout, RichText, Ui};

use super::requests;
use crate::{
    campaign::{Daily, NextLevel},
    engine::{Ending, Verdict},
    history::{Run, Stars},
    odds::Review,
    window::{
        features::{
            advice::Advice,
            goals::LevelGoals,
            loading::choose_level,
            records::{READING, SavedRuns},
        },
        parts::daily,
        session::{BoardSnapshot, review},
        ui::{panel::PanelContext, theme, widgets},
    },
};

pub fn draw(
    panel: &mut PanelContext,
    ui: &mut Ui,
    ending: Ending,
    run: &Run,
    goals: &LevelGoals,
    library: &SavedRuns,
    advice: &Advice,
    snapshot: &BoardSnapshot,
) {
    let colour = panel.palette().verdict(ending.verdict);
    let is_won = ending.verdict == Verdict::Won;
    let headline = match goals.lesson {
        Some(_) if is_won => "Lesson passed",
        _ => ending.headline,
    };
    let card = panel
        .card(colour)
        .fill(panel.palette().card.lerp_to_gamma(colour, 0.08));
    card.inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width());
        widgets::announce(
            &ui.label(
                RichText::new(headline)
                    .font(theme::display(21.0))
                    .color(colour),
            ),
        );
        if goals.lesson.is_none() {
            ui.label(ending.message);
        }
        match Stars::tasks(&run.level).filter(|_| is_won) {
            Some(tasks) => stars(panel, ui, tasks, goals.stars),
            None if run.level.game.odds().is_none() => {}
            None if goals.lesson.is_some() => {}
            None => {
                let summary = advice
                    .review(run)
                    .map_or_else(|| "Reviewing…".to_owned(), Review::summary);
                ui.label(
                    RichText::new(summary)
                        .font(theme::strong(14.0))
                        .color(panel.palette().accent),
                );
            }
        }
        let daily = Daily::of(&run.level, library);
        let standing = match &daily {
            _ if !library.is_known => Some(READING.to_owned()),
            Some(daily) => Some(
                daily
                    .line(goals.par())
                    .unwrap_or_else(|| "Only a first try on the day itself counts.".to_owned()),
            ),
            None => record_line(run, goals, library).filter(|_| !snapshot.is_expedition()),
        };
        // Draw this line even when it is empty. The record arrives a moment later, and it must not move the
        // buttons.
        if !snapshot.is_expedition() || standing.is_some() {
            ui.label(RichText::new(standing.unwrap_or_default()).small().weak());
        }
        ui.with_layout(Layout::top_down_justified(Align::Center), |ui| {
            buttons(panel, ui, run, goals.next_level.filter(|_| is_won));
            daily.inspect(|daily| daily::copy_button(panel, ui, daily));
        });
    });
}

fn stars(panel: &mut PanelContext, ui: &mut Ui, tasks: [&str; 3], stars: Stars) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (task, is_earned) in tasks.into_iter().zip(stars.0) {
            ui.horizontal(|ui| {
                ui.add(panel.star(is_earned, 22.0).alt_text(if is_earned {
                    "Earned"
                } else {
                    "Not earned"
                }));
                let colour = if is_earned {
                    panel.palette().accent
                } else {
                    panel.palette().faint
                };
                ui.label(RichText::new(task).font(theme::strong(14.0)).color(colour));
            });
        }
    });
}

fn buttons(panel: &mut PanelContext, ui: &mut Ui, run: &Run, next_level: Option<NextLevel>) {
    let onward = match next_level {
        None => "Another go".to_owned(),
        Some(NextLevel::Level(next)) => format!("Next: {}", next.level.title),
        Some(NextLevel::AfterLesson(next)) if next.origin.is_some() => "Set out".to_owned(),
        Some(NextLevel::AfterLesson(_)) => "Next lesson".to_owned(),
        Some(NextLevel::Fresh(_)) => "A fresh level".to_owned(),
        Some(NextLevel::Finished) => "That was the last level".to_owned(),
    };
    ui.spacing_mut().interact_size.y = panel.layout.button_side(ui.spacing().interact_size.y);
    ui.spacing_mut().button_padding.y = 8.0;
    if panel.button(ui, &onward, "Enter").clicked() {
        panel.ask(requests::onward);
    }
    ui.spacing_mut().button_padding.y = 4.0;
    if next_level.is_some() && ui.button("Another go").clicked() {
        panel.ask(choose_level(&run.level));
    }
    if ui.button("Review the game").clicked() {
        panel.ask(review);
    }
}

fn record_line(run: &Run, goals: &LevelGoals, library: &SavedRuns) -> Option<String> {
    let record = library.record(goals.level)?;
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
