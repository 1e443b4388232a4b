//! The play screen's part of the menu panel.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::{
    autopilot::Autopilot,
    buttons,
    cheats::Cheats,
    expedition::{camp::CampCover, ending::EndingScreen, kit, lesson, threats},
    menus::AimedAction,
    requests, result, taps, tools,
};
use crate::{
    engine::{Action, capitalised},
    odds::NO_WAY_OUT,
    window::{
        board::{expedition::roll::RollScale, stage::StageOptions, view::View},
        parts::{
            rival,
            side_panel::{self, SidePanel},
        },
        session::{BoardSnapshot, EditRequested},
        settings::Shortcut,
        state::{Menu, Screen, enter},
        ui::{layout::Arrangement, panel::PanelContext, theme, widgets},
    },
};

pub fn draw(
    mut panel: PanelContext,
    side: SidePanel,
    mut cheats: Cheats,
    menu: Res<State<Menu>>,
    screen: Res<State<Screen>>,
    aimed: Option<Res<AimedAction>>,
    autopilot: Res<Autopilot>,
    view: Res<View>,
    stage: Res<StageOptions>,
    prompt: Res<taps::TapPrompt>,
    roll: RollScale,
    ending_screen: EndingScreen,
    camp: CampCover,
) {
    if ending_screen.age().is_some() || camp.is_shown() {
        return;
    }
    let lesson = side.goals.lesson.filter(|_| !side.run.is_over());
    let SidePanel {
        run,
        snapshot,
        advice,
        ..
    } = &side;
    let ending = snapshot.ending;
    let is_usual = ending.is_none() && !matches!(**menu, Menu::Cheat | Menu::Aiming);
    // Draws whatever replaces the usual controls: the result, the cheat panel or the prompt for aiming.
    let mut special = |panel: &mut PanelContext, ui: &mut Ui| match (ending, **menu, &aimed) {
        (Some(_), ..) if ending_screen.is_due() => {}
        (Some(ending), ..) => result::draw(
            panel,
            ui,
            ending,
            run,
            &side.goals,
            &side.games,
            advice,
            snapshot,
        ),
        (None, Menu::Cheat, _) => cheats.draw(panel, ui, snapshot.game),
        (None, Menu::Aiming, Some(aimed)) => aiming(panel, ui, aimed.0),
        (None, ..) => {}
    };
    let extras = |panel: &mut PanelContext, ui: &mut Ui| {
        side.hint(panel, ui);
        if ending.is_some() && !ending_screen.is_due() {
            rival::at_ending(panel, ui, &side.rival, run);
        }
        if **menu == Menu::Looking {
            looking(panel, ui);
        }
        if **screen == Screen::Trial {
            panel.shortcut_button(
                ui,
                "Back to the editor",
                Shortcut::Editor,
                EditRequested::Toggle.request(),
            );
        }
    };
    if panel.layout.arrangement == Arrangement::Roomy {
        return side.draw(&mut panel, |panel, ui| {
            roll.draw_in_panel(panel, ui);
            special(panel, ui);
            if let Some(lesson) = lesson.filter(|_| is_usual) {
                lesson::draw(panel, ui, lesson);
                kit::draw(panel, ui, snapshot, Some(lesson));
                lesson::skip_button(panel, ui, lesson);
            } else if is_usual {
                controls(panel, ui, &side, &view, autopilot.is_solver());
            } else if ending.is_some() {
                tools::after_the_end(panel, ui, run, &view);
            }
            extras(panel, ui);
            if !side.explain_pointed(panel, ui) && !run.is_over() && lesson.is_none() {
                threats::list(panel, ui, snapshot);
            }
        });
    }
    // A phone shows little of its panel at once, so we put first whatever matters most for the next move.
    let body = |panel: &mut PanelContext, ui: &mut Ui| {
        roll.draw_in_panel(panel, ui);
        if is_usual && advice.is_hopeless(run) {
            no_way_out(panel, ui, run.cursor() > 0);
        }
        // The tools go above anything that a tap brings up, so that they don't move.
        if is_usual {
            kit::draw(panel, ui, snapshot, lesson);
        }
        prompt.draw(panel, ui);
        special(panel, ui);
        let is_explained = side.explain_pointed(panel, ui);
        lesson.inspect(|lesson| lesson::draw(panel, ui, lesson));
        extras(panel, ui);
        side.status(panel, ui);
        match lesson {
            Some(lesson) => lesson::skip_button(panel, ui, lesson),
            None if is_usual => threats::teach(panel, ui, snapshot, &side.games),
            None => {}
        }
        side.messages(panel, ui, None);
        if !is_explained && !run.is_over() {
            threats::list(panel, ui, snapshot);
        }
        side.heading(panel, ui);
        side.facts(ui);
    };
    let subject = (
        &run.id,
        run.cursor(),
        stage.tapped,
        &*prompt,
        **menu,
        advice.is_wanted(run),
    );
    // The move buttons go just above the bar, so that they don't move when the text changes.
    let has_pad = is_usual && has_move_buttons(&panel, snapshot);
    let pad_height = if has_pad {
        buttons::pad_height(&panel, snapshot)
    } else {
        0.0
    };
    side_panel::draw_with_bar(&mut panel, subject, body, pad_height, |panel, ui| {
        if has_pad {
            move_buttons(panel, ui, &side);
        }
        tools::bar(panel, ui, &side, &view, autopilot.is_solver())
    });
}

fn controls(
    panel: &mut PanelContext,
    ui: &mut Ui,
    side: &SidePanel,
    view: &View,
    solver_is_playing: bool,
) {
    let SidePanel {
        run,
        snapshot,
        advice,
        ..
    } = side;
    kit::draw(panel, ui, snapshot, None);
    tools::usual(panel, ui, run, view, snapshot.is_expedition());
    if advice.is_hopeless(run) {
        no_way_out(panel, ui, run.cursor() > 0);
    }
    move_buttons(panel, ui, side);
    if panel.settings.all_buttons || solver_is_playing {
        tools::further(panel, ui, run, solver_is_playing);
    }
    threats::teach(panel, ui, snapshot, &side.games);
}

fn has_move_buttons(panel: &PanelContext, snapshot: &BoardSnapshot) -> bool {
    // An action that isn't a step has no square to click. A game with such an action always needs the
    // buttons.
    let mut actions = snapshot.game.actions().iter();
    let has_other_actions =
        !snapshot.is_expedition() && actions.any(|action| action.step.is_none());
    (panel.settings.all_buttons || has_other_actions) && !snapshot.is_at_camp()
}

fn move_buttons(panel: &mut PanelContext, ui: &mut Ui, side: &SidePanel) {
    if has_move_buttons(panel, &side.snapshot) {
        let hint = side.advice.hint(&side.run);
        let hint = hint.filter(|_| side.advice.is_wanted(&side.run));
        buttons::pad(panel, ui, &side.snapshot, hint);
    }
}

fn no_way_out(panel: &mut PanelContext, ui: &mut Ui, can_undo: bool) {
    let colour = panel.palette().bad;
    let card = panel.palette().card;
    panel
        .card(colour)
        .fill(card.lerp_to_gamma(colour, 0.2))
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            widgets::announce(
                &ui.label(
                    RichText::new(NO_WAY_OUT)
                        .font(theme::display(19.0))
                        .color(colour),
                ),
            );
            if can_undo {
                panel.shortcut_button(ui, "Take back a move", Shortcut::Undo, requests::undo);
            }
            if panel.button(ui, "Start again", "Enter").clicked() {
                panel.ask(requests::onward);
            }
        });
}

fn looking(panel: &mut PanelContext, ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        if panel.button(ui, "Stop looking", "Esc").clicked() {
            panel.ask(|world| enter(world, Menu::Main));
        }
        ui.label(
            RichText::new(panel.layout.wording(
                "Tap any square.",
                "Move the cursor to any square. Look again to jump to the next threat.",
            ))
            .small()
            .weak(),
        );
    });
}

fn aiming(panel: &mut PanelContext, ui: &mut Ui, action: &Action) {
    panel.card(panel.palette().accent).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let how = panel.layout.wording(
            "tap a marked square",
            "click a marked square, or steer to one and press Enter",
        );
        let how = format!("{}: {how}.", capitalised(action.label));
        widgets::announce(&ui.label(RichText::new(how)));
        if panel.button(ui, "Cancel", "Esc").clicked() {
            panel.ask(|world| enter(world, Menu::Main));
        }
    });
}
