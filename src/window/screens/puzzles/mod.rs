//! The dialog that lists the puzzles. A puzzle itself is played on the play screen.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{RichText, Ui, vec2},
};

use crate::{
    career::{PuzzleLevel, PuzzleQueue, PuzzleStanding},
    window::{
        features::{
            career::PlayerCareer,
            puzzles,
            records::{READING, SavedRuns, refresh},
        },
        state::{Dialog, PanelLayer},
        ui::{panel::PanelContext, widgets},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Puzzles), refresh)
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(PanelLayer::Dialogs)
                .run_if(in_state(Dialog::Puzzles)),
        );
}

fn draw(mut panel: PanelContext, career: Res<PlayerCareer>, games: Res<SavedRuns>) {
    panel.dialog("Puzzles", 560.0, |panel, ui| {
        if !career.is_known {
            return drop(ui.label(RichText::new(READING).weak()));
        }
        let queue = puzzles::queue(&career, &games);
        ui.label(
            "Each puzzle is one position from an expedition. Find the move that brings home most.",
        );
        match queue.next(None) {
            Some(next) => {
                if panel.main_button(ui, "Next puzzle", "").clicked() {
                    panel.ask(puzzles::open(next.clone()));
                }
            }
            None => drop(ui.label("You have solved them all. They come back after a rest.")),
        }
        ui.add_space(6.0);
        panel.caption(ui, "Your own mistakes");
        ui.label(match queue.own() {
            (0, 0) => "None yet. When a run ends, its clearest mistakes are kept here.".to_owned(),
            (waiting, resting) => {
                format!("Waiting: {waiting}. Solved, and resting for some days: {resting}.")
            }
        });
        for level in PuzzleLevel::ALL {
            starters(panel, ui, &queue, level);
        }
    });
}

fn starters(panel: &mut PanelContext, ui: &mut Ui, queue: &PuzzleQueue, level: PuzzleLevel) {
    ui.add_space(6.0);
    panel.caption(ui, &format!("Starter set: {level}"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
        ui.spacing_mut().button_padding.x = 4.0;
        let of_level = queue
            .0
            .iter()
            .filter(|(puzzle, _)| puzzle.level == Some(level));
        for (number, &(puzzle, standing)) in (1..).zip(of_level) {
            let (is_solved, state) = match standing {
                PuzzleStanding::Resting | PuzzleStanding::Rested => (true, "solved"),
                PuzzleStanding::Returned | PuzzleStanding::JustMissed => (false, "missed"),
                PuzzleStanding::New => (false, "not tried"),
            };
            let face = (panel.star(is_solved, 16.0), number.to_string());
            let button = ui.add(
                panel
                    .small_button(face)
                    .min_size(vec2(56.0, panel.layout.button_side(32.0))),
            );
            if widgets::spoken(button, format!("{level} puzzle {number}, {state}")).clicked() {
                panel.ask(puzzles::open(puzzle.clone()));
            }
        }
    });
}
