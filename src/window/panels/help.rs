//! The help dialog: the goal, the pieces and the keys.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::{
    theme,
    widgets::{self, Kit, capitalised, readable},
};
use crate::{
    engine::{Game, Kind, Layer, Level},
    games,
    window::{
        board::picture_of,
        settings::{Action, Style},
    },
};

const NOTES: [(&str, &str); 3] = [
    (
        "Odds",
        "A number on a square is the percent chance of losing this turn if you move there.",
    ),
    (
        "Mouse",
        "Click a marked square to move. In Erebor, click any other to walk there. The wheel zooms, and dragging pans.",
    ),
    (
        "Gamepad",
        "The D-pad moves, or aim with the stick and press A. The triggers undo and redo, the bumpers pick buttons, and B backs out.",
    ),
];

pub fn draw(mut kit: Kit, level: Option<Res<Level>>, mut page: Local<usize>) {
    kit.dialog("How to play", 820.0, |kit, ui| {
        let game = level
            .as_ref()
            .map_or_else(|| widgets::pick_game(ui, &mut page), |level| level.game);
        let guide = level.map_or_else(
            || games::look(game).guide().to_vec(),
            |level| games::guide(&level).collect(),
        );
        readable(ui, |ui| ui.label(game.words().goal));
        ui.add_space(4.0);
        if ui.available_width() < 600.0 {
            pieces(kit, ui, game, &guide);
            keys(kit, ui, game);
        } else {
            ui.spacing_mut().item_spacing.x = 24.0;
            ui.columns_const(|[left, right]| {
                left.vertical(|ui| pieces(kit, ui, game, &guide));
                right.vertical(|ui| keys(kit, ui, game));
            });
        }
        for (subject, note) in NOTES {
            readable(ui, |ui| {
                ui.label(RichText::new(format!("{subject}: {note}")).small().weak())
            });
        }
    });
}

fn pieces(kit: &mut Kit, ui: &mut Ui, game: &dyn Game, guide: &[(Kind, &str)]) {
    kit.caption(ui, "On the board");
    ui.spacing_mut().item_spacing.x = 10.0;
    for &(kind, about) in guide
        .iter()
        .filter(|&&(kind, _)| is_shown(kind, kit.settings.look))
        .collect::<Vec<_>>()
    {
        ui.horizontal(|ui| {
            match kit.settings.look {
                Style::Classic => drop(ui.add_sized(
                    [44.0, 44.0],
                    egui::Label::new(RichText::new(kind.glyph).monospace().size(28.0)),
                )),
                style => kit.icon(ui, picture_of(kind, game, style, 0), 44.0),
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(RichText::new(capitalised(kind.name)).font(theme::strong(15.0)));
                readable(ui, |ui| ui.label(RichText::new(about).small().weak()));
            });
        });
    }
}

fn is_shown(kind: Kind, style: Style) -> bool {
    style != Style::Classic || kind.layer != Layer::Ground || kind.glyph != ' '
}

fn keys(kit: &Kit, ui: &mut Ui, game: &dyn Game) {
    kit.caption(ui, "Keys");
    let bound = |action| {
        kit.settings
            .keys
            .keys(action)
            .iter()
            .map(ToString::to_string)
    };
    let moves = game.choices().iter().map(|choice| {
        let steering = choice
            .alias
            .into_iter()
            .chain([choice.direction])
            .flat_map(|way| bound(Action::Steer(way)));
        (
            choice.label,
            [choice.word.to_ascii_uppercase().to_string()]
                .into_iter()
                .chain(steering)
                .collect(),
        )
    });
    // The cheat menu is the rules' secret.
    let listed = [
        Action::Odds,
        Action::Hint,
        Action::BestPlay,
        Action::Undo,
        Action::Redo,
        Action::Seed,
        Action::Games,
        Action::Levels,
        Action::Editor,
        Action::Reload,
        Action::ZoomIn,
        Action::ZoomOut,
        Action::ZoomFit,
        Action::Fullscreen,
        Action::Mute,
        Action::Quit,
    ];
    let others = listed.map(|action| (action.name(), bound(action).collect::<Vec<_>>()));

    ui.spacing_mut().item_spacing = egui::vec2(12.0, 3.0);
    ui.spacing_mut().interact_size.y = 0.0;
    for (name, keys) in moves.chain(others) {
        ui.horizontal_wrapped(|ui| {
            widgets::row_name(ui, name);
            for key in keys {
                let key = RichText::new(key)
                    .font(theme::strong(14.0))
                    .color(kit.palette().accent);
                ui.add(egui::Label::new(key).extend());
            }
        });
    }
}
