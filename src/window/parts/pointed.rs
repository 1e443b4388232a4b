//! Explains, in the menu panel, the square that the player is pointing at.

use bevy_egui::egui::{RichText, Ui};

use crate::{
    engine::{Game, Kind, Layer, Position, capitalised},
    odds::percent,
    window::{
        art::{MapPreview, Picture, icon_of},
        session::BoardSnapshot,
        settings::Style,
        ui::{panel::PanelContext, theme, widgets},
    },
};

/// Explains the square. If there is nothing to explain, it draws nothing and returns false.
pub fn explain(
    panel: &mut PanelContext,
    ui: &mut Ui,
    snapshot: &BoardSnapshot,
    square: Position,
) -> bool {
    let coming = snapshot
        .forecasts
        .iter()
        .find(|forecast| forecast.square == square);
    let foe = snapshot.foe_on(square);
    let kinds = [
        foe.or(Some(snapshot.kinds[square])),
        coming.map(|forecast| forecast.mark(snapshot.game)),
    ];
    let kinds = kinds
        .into_iter()
        .flatten()
        .filter(|&kind| kind.layer != Layer::Hero && rule_of(snapshot.game, kind).is_some());
    let (kinds, lines): (Vec<_>, _) = (
        kinds.collect(),
        lines(snapshot, square, panel.settings.show_odds),
    );
    if kinds.is_empty() && lines.is_empty() {
        return false;
    }
    panel.tight_card(ui, |panel, ui| {
        kinds
            .into_iter()
            .for_each(|kind| explain_kind(panel, ui, snapshot.game, kind));
        if !lines.is_empty() {
            widgets::announce(&ui.label(RichText::new(lines.join(" ")).font(theme::strong(14.0))));
        }
    });
    true
}

pub fn rule_of(game: &dyn Game, kind: Kind) -> Option<&'static str> {
    let listed = game
        .words()
        .guide
        .iter()
        .find(|&&(listed, _)| listed == kind);
    listed.map(|&(_, rule)| rule)
}

/// The picture of a piece, or of a kind of ground as it lies on the floor.
pub fn picture_of_kind(game: &dyn Game, kind: Kind, style: Style) -> Picture {
    match game
        .glyphs()
        .iter()
        .find(|glyph| glyph.ground == kind && glyph.piece.is_none())
    {
        Some(&glyph) => MapPreview::picture_of(game, glyph, style),
        None => icon_of(kind, game, style),
    }
}

/// Draws the picture, the name and the rule of a kind of thing.
fn explain_kind(panel: &mut PanelContext, ui: &mut Ui, game: &dyn Game, kind: Kind) {
    let picture = picture_of_kind(game, kind, panel.settings.look);
    ui.horizontal_top(|ui| {
        panel.icon(ui, picture, 34.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = 0.0;
            widgets::announce(
                &ui.label(RichText::new(capitalised(kind.name)).font(theme::strong(14.0))),
            );
            widgets::announce(
                &ui.label(
                    RichText::new(rule_of(game, kind).unwrap_or_default())
                        .size(13.0)
                        .weak(),
                ),
            );
        });
    });
}

/// The sentences that describe a square. They say where a threat on it can go next, and what would happen if
/// the hero moved there.
fn lines(snapshot: &BoardSnapshot, square: Position, shows_odds: bool) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(reach) = snapshot
        .reach_of(square)
        .filter(|_| !snapshot.moves_foe_on(square))
    {
        let way = |&next: &Position| {
            if next == square {
                "nowhere"
            } else {
                square.direction_to(next).name()
            }
        };
        let mut ways: Vec<_> = reach.moves.iter().map(way).collect();
        ways.dedup();
        lines.push(match ways[..] {
            [] | ["nowhere"] => "It stays where it is next turn.".to_owned(),
            [only] => format!("Next it goes {only}."),
            [_, _, _, _, _, ..] => format!("Next it can go to any of {} squares.", ways.len()),
            _ => format!("Next it can go {}.", ways.join(" or ")),
        });
    }
    let Some((action, danger)) = snapshot
        .action_reaching(square)
        .zip(snapshot.danger_on(square))
        .filter(|_| snapshot.ending.is_none())
    else {
        let refusal = snapshot
            .refusals
            .iter()
            .find(|&&(refused, _)| refused == square);
        lines.extend(refusal.map(|&(_, reason)| reason.to_owned()));
        let route = snapshot
            .is_expedition()
            .then(|| snapshot.route(square))
            .flatten();
        if lines.is_empty() && route.is_some_and(|route| route.len() > 1) {
            lines.push("Only the first step of the way here is known to be safe. A walk stops before any risk.".to_owned());
        }
        return lines;
    };
    let name = capitalised(&snapshot.label_of(action));
    let harm = if snapshot.is_expedition() {
        "costs a heart"
    } else {
        "loses"
    };
    lines.push(match danger {
        1.0.. => format!("{name}: {harm} for certain."),
        _ if !shows_odds && !snapshot.is_expedition() => format!("{name}."),
        0.0 => format!("{name}: safe this turn."),
        _ => format!(
            "{name}: {harm} {} of the time.",
            percent(danger).replace(".0%", "%")
        ),
    });
    lines.extend(
        snapshot
            .danger_after(square)
            .map(|trap| format!("{}.", capitalised(&trap))),
    );
    lines.extend(Some(snapshot.risks_to_foes(action).to_owned()).filter(|risks| !risks.is_empty()));
    lines.extend(
        snapshot
            .consequences_of(square)
            .iter()
            .map(|consequence| consequence.words.clone()),
    );
    lines
}
