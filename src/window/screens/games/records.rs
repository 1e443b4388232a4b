//! The player's history in each level: a row of bars for the latest games, and the records in sentences.

use bevy_egui::egui::{self, Rect, RichText, Ui, vec2};

use crate::{
    history::{Record, SavedRun, Summary, Tally},
    window::ui::{panel::PanelContext, theme, widgets::readable},
};

const GAMES_SHOWN: usize = 24;
/// The bars are drawn from only this many of the latest games, so that a long history opens as quickly as a short one.
const GAMES_SEARCHED: usize = 500;
const BAR: egui::Vec2 = vec2(12.0, 34.0);

/// `finished` has the last played game first.
pub fn draw(panel: &PanelContext, ui: &mut Ui, records: &[Record], finished: &[SavedRun]) {
    ui.label(RichText::new("Games with a cheat, an undo, a hint or a rehearsal are counted separately. A loss counts even if you undo it.").small().weak());
    for record in records {
        ui.separator();
        let title = RichText::new(&record.title).font(theme::display(18.0));
        readable(ui, |ui| ui.label(title.color(panel.palette().accent)));
        let latest = finished.iter().take(GAMES_SEARCHED).map(|run| &run.summary);
        let of_level = latest.filter(|game| game.level == record.level);
        bars(panel, ui, &Vec::from_iter(of_level.take(GAMES_SHOWN)));
        for (name, tally) in [("Unaided", &record.unaided), ("With help", &record.aided)] {
            if tally.games > 0 {
                ui.label(format!("{name}: {}", in_words(tally)));
            }
        }
    }
}

/// One bar for each game, with the oldest on the left. A taller bar is a greater haul, and a loss is a stub.
fn bars(panel: &PanelContext, ui: &mut Ui, latest_first: &[&Summary]) {
    if latest_first.is_empty() {
        return;
    }
    let palette = panel.palette();
    let (_, row) = ui.allocate_space(vec2(BAR.x * GAMES_SHOWN as f32, BAR.y));
    let best = latest_first.iter().filter_map(|game| game.haul).max();
    for (place, game) in latest_first.iter().rev().enumerate() {
        let share = match game.haul.zip(best) {
            Some((haul, best)) => f32::from(haul) / f32::from(best.max(1)),
            None => f32::from(game.is_won()),
        };
        let foot = row.left_bottom() + vec2(BAR.x * place as f32, 0.0);
        let bar = Rect::from_two_pos(foot, foot + vec2(BAR.x - 3.0, -(BAR.y * share).max(4.0)));
        let colour = if game.is_won() {
            palette.good
        } else {
            palette.bad
        };
        let fade = if game.aids.is_empty() { 1.0 } else { 0.45 };
        ui.painter()
            .rect_filled(bar, 2, colour.gamma_multiply(fade));
    }
}

/// We give no streak for an expedition, because anyone can go home safely after one room.
fn in_words(tally: &Tally) -> String {
    let Tally { games, wins, .. } = tally;
    if let Some(room) = tally.furthest_room {
        let best = tally
            .best_haul
            .map(|haul| format!(" Your best haul is {haul}."));
        return format!(
            "you came home from {wins} of {games}, and got as far as room {room}.{}",
            best.unwrap_or_default()
        );
    }
    let mut words = format!("you won {wins} of {games}.");
    if let Some(turns) = tally.fewest_turns {
        words += &format!(
            " Your quickest win ended on turn {}. Your streak is {}, and your best was {}.",
            turns.0, tally.streak, tally.best_streak
        );
    }
    let losses = tally.losses.iter();
    let losses = Vec::from_iter(losses.map(|(cause, count)| format!("{cause} ({count})")));
    if !losses.is_empty() {
        words += &format!(" What beat you: {}.", losses.join(", "));
    }
    words
}
