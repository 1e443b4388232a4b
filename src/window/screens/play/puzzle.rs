//! A puzzle's panel, and the marks that explain its answer on the board.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, RichText, StrokeKind, Ui, vec2},
};

use super::{
    expedition::{kit, threats},
    taps::TapPrompt,
};
use crate::{
    career::PuzzleVerdict,
    engine::Move,
    window::{
        board::{
            expedition::roll::RollScale,
            marks::{Marker, Marks},
            stage::StageOptions,
        },
        features::puzzles::{self, OpenPuzzle},
        parts::side_panel::SidePanel,
        session::BoardSnapshot,
        state::{Dialog, FrameStep, PanelLayer, enter},
        ui::{panel::PanelContext, theme, widgets},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        preview_best
            .in_set(FrameStep::React)
            .run_if(resource_exists_and_changed::<OpenPuzzle>),
    )
    .add_systems(
        EguiPrimaryContextPass,
        (
            mark_costs
                .after(PanelLayer::OverMoves)
                .before(PanelLayer::Panels),
            draw.in_set(PanelLayer::Panels),
        )
            .run_if(resource_exists::<OpenPuzzle>),
    );
}

/// Once the player has answered, the board and the die's scale show the best move as if he were pointing at it.
fn preview_best(
    open: Res<OpenPuzzle>,
    snapshot: Res<BoardSnapshot>,
    mut stage: ResMut<StageOptions>,
) {
    let best = open.verdict.as_ref().map(|verdict| verdict.best);
    stage.tapped = best
        .filter(|best| best.takes_time())
        .map(|best| best.destination(snapshot.pivot));
}

fn draw(
    mut panel: PanelContext,
    side: SidePanel,
    open: Res<OpenPuzzle>,
    roll: RollScale,
    prompt: Res<TapPrompt>,
) {
    side.draw(&mut panel, |panel, ui| {
        match &open.verdict {
            Some(verdict) => verdict_card(panel, ui, verdict),
            None => {
                let task = RichText::new("Find the best move").font(theme::display(19.0));
                widgets::announce(&ui.label(task.color(panel.palette().accent)));
                ui.label(
                    RichText::new("Make one move, or use a tool. No die is rolled.")
                        .size(14.0)
                        .weak(),
                );
                prompt.draw(panel, ui);
            }
        }
        roll.draw_in_panel(panel, ui);
        kit::draw(panel, ui, &side.snapshot, None);
        if open.verdict.is_none() && !side.explain_pointed(panel, ui) {
            threats::list(panel, ui, &side.snapshot);
        }
    });
}

fn verdict_card(panel: &mut PanelContext, ui: &mut Ui, verdict: &PuzzleVerdict) {
    let palette = panel.palette();
    let colour = if verdict.is_solved {
        palette.good
    } else {
        palette.bad
    };
    let card = panel
        .card(colour)
        .fill(palette.card.lerp_to_gamma(colour, 0.08));
    card.show(ui, |ui| {
        ui.set_width(ui.available_width());
        widgets::announce(
            &ui.label(
                RichText::new(verdict.headline)
                    .font(theme::display(19.0))
                    .color(colour),
            ),
        );
        for sentence in &verdict.sentences {
            widgets::announce(&ui.label(RichText::new(sentence).size(14.0)));
        }
        ui.label(
            RichText::new("A number at the top of a square is what that move gives up.")
                .small()
                .weak(),
        );
        ui.horizontal_wrapped(|ui| {
            if panel.button(ui, "Next puzzle", "Enter").clicked() {
                panel.ask(puzzles::next);
            }
            if ui.add(panel.small_button("All puzzles")).clicked() {
                panel.ask(|world| enter(world, Dialog::Puzzles));
            }
        });
    });
}

/// Writes on each square what the move there gives up, and frames the best move and the player's.
fn mark_costs(marks: Marks, open: Res<OpenPuzzle>) {
    let Some(verdict) = &open.verdict else {
        return;
    };
    let marker = &marks.marker();
    let palette = marker.palette;
    for &(played, cost) in verdict
        .costs
        .iter()
        .filter(|(played, _)| played.takes_time())
    {
        let (words, colour) = match cost {
            None if played == verdict.best => ("best".to_owned(), palette.good),
            None => ("good".to_owned(), palette.good),
            Some(cost) if played == verdict.answer => (format!("−{cost:.0}"), palette.bad),
            Some(cost) => (format!("−{cost:.0}"), palette.text),
        };
        tag(
            marker,
            played,
            words,
            colour,
            [verdict.best, verdict.answer].contains(&played),
        );
    }
}

fn tag(marker: &Marker, played: Move, words: String, colour: Color32, is_framed: bool) {
    let rect = marker.rect(played.destination(marker.snapshot.pivot));
    let painter = &marker.painter;
    if is_framed {
        painter.rect_stroke(rect, marker.side * 0.12, (4.0, colour), StrokeKind::Inside);
    }
    let text = painter.layout_no_wrap(words, marker.font(0.28), Color32::BLACK);
    let place = Align2::CENTER_TOP.anchor_size(rect.center_top(), text.size());
    painter.rect(
        place.expand2(vec2(3.0, -1.0)),
        3,
        colour,
        (1.0, Color32::BLACK),
        StrokeKind::Outside,
    );
    painter.galley(place.min, text, Color32::BLACK);
}
