//! The rule of each threat in an expedition's room, and a tip for a newcomer.

use bevy_egui::egui::{RichText, Ui};

use crate::{
    games::expedition::Sight,
    window::{
        features::records::SavedRuns,
        parts::pointed::explain_kind,
        session::BoardSnapshot,
        ui::{layout::Layout, panel::PanelContext, theme, widgets},
    },
};

/// Whether to show tips. We show them in the first room, until the player has brought an expedition of this
/// game home.
fn is_taught(sight: &Sight, games: &SavedRuns) -> bool {
    sight.number == 1
        && games.is_known
        && !games
            .hauls
            .iter()
            .any(|run| run.summary.game == sight.theme.id)
}

pub fn teach(panel: &PanelContext, ui: &mut Ui, snapshot: &BoardSnapshot, games: &SavedRuns) {
    if let Some(sight) = snapshot
        .sight
        .as_ref()
        .filter(|sight| !sight.is_at_camp() && is_taught(sight, games))
    {
        let tip = RichText::new(tip(snapshot, sight, &panel.layout))
            .font(theme::strong(14.0))
            .color(panel.palette().good);
        widgets::announce(&ui.label(tip));
    }
}

pub fn list(panel: &mut PanelContext, ui: &mut Ui, snapshot: &BoardSnapshot) {
    for &kind in snapshot
        .sight
        .iter()
        .filter(|sight| !sight.is_at_camp())
        .flat_map(|sight| &sight.threats)
    {
        explain_kind(panel, ui, snapshot.game, kind);
    }
    if snapshot.sight.as_ref().is_some_and(|sight| {
        !sight.is_at_camp() && (!sight.tools.is_empty() || sight.alarm().is_some())
    }) {
        ui.label(
            RichText::new("Tools and alarms change these. A square's own number is exact.")
                .small()
                .weak(),
        );
    }
}

/// The one tip that matters most for the next move.
fn tip(snapshot: &BoardSnapshot, sight: &Sight, layout: &Layout) -> String {
    let loot = sight.theme.terms.loot;
    let risky_prize = sight
        .prizes
        .iter()
        .find(|&&(square, _)| snapshot.can_step_to(square) && sight.chance_on(square).0 > 0);
    let worst = snapshot
        .dangers
        .iter()
        .map(|&(_, danger)| danger)
        .fold(0.0, f64::max)
        * 100.0;
    let walk = layout.wording(
        "Tap a square to walk there",
        "Click a square, or use the number keys",
    );
    let fly = layout.wording(
        "Tap a marked square to fly there",
        "Click a marked square, or use the arrow keys",
    );
    match (risky_prize, sight.wrath) {
        (Some(&(square, worth)), _) => format!("{worth} {loot}, for a {}% chance of losing a heart. Is it worth it? That is the whole game.", sight.chance_on(square).0),
        (_, Some(wrath)) if wrath.between[1] - wrath.now <= 3 => "Every turn and every theft makes Smaug angrier. Soon no square will be safe, so head for the stair.".to_owned(),
        _ if worst > 0.0 => format!("Step on a square marked {worst:.0}%, and that is your exact chance of losing a heart."),
        _ if sight.prizes.is_empty() => "Nothing is left to take. Head for the exit, on the right.".to_owned(),
        (_, Some(_)) => format!("{walk}. Gather what gold you dare, then take the stair on the right."),
        (_, None) => format!("{fly}. Fly over targets to score: you can't turn back for one."),
    }
}
