//! The rule of each threat in an expedition's room, and a tip for a newcomer.

use bevy_egui::egui::{RichText, Ui, vec2};

use crate::{
    engine::capitalised,
    games::expedition::ExpeditionView,
    window::{
        features::records::SavedRuns,
        messages::say,
        parts::pointed::{picture_of_kind, rule_of},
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

/// Draws a button for each kind of threat in the room, which gives its rule.
pub fn list(panel: &mut PanelContext, ui: &mut Ui, snapshot: &BoardSnapshot) {
    let Some(view) = snapshot
        .expedition_view
        .as_ref()
        .filter(|view| view.camp.is_none())
    else {
        return;
    };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding = vec2(2.0, 2.0);
        for &kind in &view.threats {
            let rule = rule_of(snapshot.game, kind).unwrap_or_default();
            let about = format!("{}: {rule}", capitalised(kind.name));
            let picture = picture_of_kind(snapshot.game, kind, panel.settings.look);
            let image = panel.image(picture, vec2(30.0, 30.0));
            let button = ui.add(panel.small_button(image)).on_hover_text(&about);
            if widgets::spoken(button, &about).clicked() {
                panel.ask(|world| say(world, about));
            }
        }
    });
}

/// The one tip that matters most for the next move.
fn tip(snapshot: &BoardSnapshot, view: &ExpeditionView, layout: &Layout) -> String {
    if let Some(flight) = &view.flight {
        let fire = layout.wording("Tap the lasers", "Press S");
        return match flight.sights.is_empty() {
            _ if view.tactics.foes.iter().any(|foe| foe.dive.is_some()) => "A pursuer is diving at the cross. Turn away and let it hit what is there, or slow down and let it overshoot.".to_owned(),
            true if snapshot.steps().any(|(square, _)| snapshot.trap_on(square).is_some()) => "After a move marked \"trap\", every move is a crash or risks 50% or more, unless the roll hits something.".to_owned(),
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
