//! The play screen's part of the menu panel.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::{autopilot::Autopilot, buttons, cheats::Cheats, kit, menus::AimedAction, result};
use crate::{
    engine::Action,
    window::{
        parts::side_panel::SidePanel,
        session::EditRequested,
        settings::Shortcut,
        state::{Menu, Screen, enter},
        ui::{panel::PanelContext, widgets},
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
) {
    let SidePanel {
        run,
        snapshot,
        advice,
        ..
    } = &side;
    side.draw(&mut panel, |panel, ui| {
        match (snapshot.ending, **menu, aimed) {
            (Some(ending), ..) => result::draw(
                panel,
                ui,
                ending,
                run,
                &side.goals,
                &side.games,
                advice,
                snapshot.sight.as_ref(),
            ),
            (None, Menu::Cheat, _) => cheats.draw(panel, ui, snapshot.game),
            (None, Menu::Aiming, Some(aimed)) => aiming(panel, ui, aimed.0),
            (None, ..) => {
                snapshot
                    .sight
                    .iter()
                    .for_each(|sight| kit::draw(panel, ui, snapshot.game, sight));
                if !snapshot.is_at_camp() {
                    buttons::pad(
                        panel,
                        ui,
                        snapshot,
                        advice.hint(run).filter(|_| advice.is_wanted(run)),
                    );
                }
            }
        }
        side.hint(panel, ui);
        if **screen == Screen::Trial {
            panel.shortcut_button(
                ui,
                "Back to the editor",
                Shortcut::Editor,
                EditRequested::Toggle.request(),
            );
        }
        if **menu != Menu::Cheat {
            buttons::tools(panel, ui, run, autopilot.is_solver());
        }
    });
}

fn aiming(panel: &mut PanelContext, ui: &mut Ui, action: &Action) {
    panel.card(panel.palette().accent).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let how = format!(
            "{}: click a marked square, or steer to one and press Enter.",
            widgets::capitalised(action.label)
        );
        widgets::announce(&ui.label(RichText::new(how)));
        if panel.button(ui, "Cancel", "Esc").clicked() {
            panel.ask(|world| enter(world, Menu::Main));
        }
    });
}
