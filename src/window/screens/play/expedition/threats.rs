//! The rule of each threat in an expedition's room, and a tip for a newcomer.

use bevy_egui::egui::{RichText, Ui};

use crate::{
    games::expedition::ExpeditionView,
    window::{
        features::records::SavedRuns,
        parts::pointed::explain_kind,
        session::BoardSnapshot,
        ui::{layout::Layout, panel::PanelContext, theme, widgets},
    },
};

/// Whether to show tips. We show them only in the first room, and only until the player has come home from an
/// expedition in this game.
fn is_taught(view: &ExpeditionView, games: &SavedRuns) -> bool {
    view.standing.room == 1
        && games.is_known
        && !games.hauls.iter().any(|run| {
            run.summary.game == view.rules.id && run.summary.rules_version() == view.rules.version
        })
}

pub fn teach(panel: &PanelContext, ui: &mut Ui, snapshot: &BoardSnapshot, games: &SavedRuns) {
    if let Some(view) = snapshot
        .expedition_view
        .as_ref()
        .filter(|view| view.camp.is_none() && is_taught(view, games))
    {
        let tip = RichText::new(tip(snapshot, view, &panel.layout))
            .font(theme::strong(14.0))
            .color(panel.palette().good);
        widgets::announce(&ui.label(tip));
    }
}

pub fn list(panel: &mut PanelContext, ui: &mut Ui, snapshot: &BoardSnapshot) {
    let Some(view) = snapshot
        .expedition_view
        .as_ref()
        .filter(|view| view.camp.is_none())
    else {
        return;
    };
    if view.hero.verb.is_some() {
        let cramped = "Foes never aim at each other. One that is cramped by others strikes only straight ahead, or not at all.";
        ui.label(RichText::new(cramped).small().weak());
    }
    for &kind in &view.threats {
        explain_kind(panel, ui, snapshot.game, kind);
    }
    if !view.tools.is_empty() || view.alarm().is_some() {
        ui.label(
            RichText::new("Tools and alarms change these. A square's own number is exact.")
                .small()
                .weak(),
        );
    }
}

/// The one tip that matters most for the next move.
fn tip(snapshot: &BoardSnapshot, view: &ExpeditionView, layout: &Layout) -> String {
    if let Some(flight) = &view.flight {
        let fire = layout.wording("Tap the lasers", "Press S");
        return match flight.sights.is_empty() {
            _ if view.tactics.foes.iter().any(|foe| foe.dive.is_some()) => "A pursuer is diving at the cross. Turn away and let it hit what is there, or slow down and let it overshoot.".to_owned(),
            false => format!("{fire} to fire, and then move. The same roll decides your shot and your own danger."),
            true => "Choose a framed square: further is faster. Line up a target ahead to fire at it, but don't fly into it.".to_owned(),
        };
    }
    if let Some(verb) = view.hero.verb {
        let is_beside_foe = snapshot
            .steps()
            .any(|(square, _)| snapshot.moves_foe_on(square));
        return match is_beside_foe {
            true => format!("Step into a foe to {} it. Its attack moves with it. Orange is your chance of being hit, and blue is a foe's.", verb.name()),
            false => "One roll strikes every square whose number it meets, whoever is there. Take what gold you dare, and then the stair.".to_owned(),
        };
    }
    let loot = view.rules.terms.loot;
    let risky_prize = view.marks.prizes.iter().find_map(|prize| {
        let danger = snapshot
            .danger_on(prize.square)
            .filter(|&danger| danger > 0.0)?;
        Some((prize.worth, danger * 100.0))
    });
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
    match (risky_prize, &view.wrath) {
        (Some((worth, chance)), _) => format!("{worth} {loot}, for a {chance:.0}% chance of losing a heart. Is it worth it? That is the whole game."),
        (_, Some(wrath)) if wrath.turns_left() <= 3 => "Every turn and every theft makes Smaug angrier. Soon no square will be safe, so head for the stair.".to_owned(),
        _ if worst > 0.0 => format!("Step on a square marked {worst:.0}%, and that is your exact chance of losing a heart."),
        _ if view.marks.prizes.is_empty() => "Nothing is left to take. Head for the exit, on the right.".to_owned(),
        (_, Some(_)) => format!("{walk}. Gather what gold you dare, then take the stair on the right."),
        (_, None) => format!("{fly}. Fly over targets to score: you can't turn back for one."),
    }
}
