//! The settings dialog.

use crate::platform::System;
use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};
use widgets::spoken;

use crate::window::{
    input::{KeyMapApp, PanelInput, Rebinding, Scope},
    settings::{Bindings, Settings, Shortcut, Style},
    state::{Dialog, PanelLayer, toggle_dialog},
    ui::{panel::PanelContext, theme, widgets},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Dialog::Settings), |mut input: ResMut<PanelInput>| {
        input.rebinding = Rebinding::Idle
    })
    .add_shortcut(Shortcut::Fullscreen, Scope::Anywhere, |world| {
        world.resource_mut::<Settings>().fullscreen ^= true
    })
    .add_systems(
        EguiPrimaryContextPass,
        draw.in_set(PanelLayer::Dialogs)
            .run_if(in_state(Dialog::Settings)),
    )
    .add_shortcut(Shortcut::Settings, Scope::Anywhere, |world| {
        toggle_dialog(world, Dialog::Settings)
    });
}

fn draw(mut panel: PanelContext) {
    let mut settings = panel.settings.clone();
    let mut rebinding = panel.input.rebinding.clone();
    panel.dialog("Settings", 700.0, |panel, ui| {
        if !panel.layout.shows_keys {
            look_and_sound(panel, ui, &mut settings);
        } else if ui.available_width() < 600.0 {
            look_and_sound(panel, ui, &mut settings);
            keys(panel, ui, &mut settings.keys, &mut rebinding);
        } else {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(250.0);
                    look_and_sound(panel, ui, &mut settings);
                });
                ui.vertical(|ui| keys(panel, ui, &mut settings.keys, &mut rebinding));
            });
        }
    });
    panel.settings.set_if_neq(settings);
    panel.input.rebinding = rebinding;
}

fn look_and_sound(panel: &PanelContext, ui: &mut Ui, settings: &mut Settings) {
    panel.caption(ui, "Look");
    ui.radio_value(&mut settings.look, Style::Painted, "Painted");
    ui.radio_value(&mut settings.look, Style::HighContrast, "High contrast");
    ui.radio_value(&mut settings.look, Style::Classic, "Classic characters");
    ui.checkbox(&mut settings.reduced_motion, "Reduced motion");
    if System::THIS != System::Browser {
        ui.checkbox(&mut settings.fullscreen, "Fullscreen");
    }

    ui.add_space(6.0);
    panel.caption(ui, "Play");
    ui.checkbox(&mut settings.confirm_deadly, "Ask before certain death");
    ui.checkbox(&mut settings.all_buttons, "Show the move buttons");
    ui.add_space(6.0);
    panel.caption(ui, "Animation speed");
    stepper(
        panel,
        ui,
        "animation speed",
        &mut settings.animation_speed,
        Settings::ANIMATION_SPEEDS,
    );
    ui.add_space(6.0);
    panel.caption(ui, "Interface size");
    interface_size(panel, ui, &mut settings.interface_size);

    ui.add_space(6.0);
    panel.caption(ui, "Volume");
    stepper(panel, ui, "volume", &mut settings.volume, Settings::VOLUMES);
    panel.caption(ui, "Music");
    stepper(
        panel,
        ui,
        "music",
        &mut settings.music_volume,
        Settings::VOLUMES,
    );
    ui.checkbox(&mut settings.muted, "Mute");
}

/// Draws the setting for the panels' size. It stops at the largest size that this window can hold. If a
/// larger size is already set, we keep it for when the window is larger.
fn interface_size(panel: &PanelContext, ui: &mut Ui, size: &mut u16) {
    let largest = panel.layout.largest_interface_size(ui.ctx());
    let in_use = largest.min(*size);
    let mut wanted = in_use;
    stepper(
        panel,
        ui,
        "interface size",
        &mut wanted,
        *Settings::INTERFACE_SIZES.start()..=largest,
    );
    if wanted != in_use {
        *size = wanted;
    }
}

/// Draws a number with buttons for less and more. We use buttons because they work well with keys and
/// gamepads. Also, a slider for the panels' size would itself move while the player dragged it.
fn stepper(
    panel: &PanelContext,
    ui: &mut Ui,
    name: &str,
    percent: &mut u16,
    range: std::ops::RangeInclusive<u16>,
) {
    const STEP: u16 = 10;
    let step = |ui: &mut Ui, sign, verb| {
        let button = ui.add_sized(
            [
                panel.layout.button_side(36.0),
                panel.layout.button_side(26.0),
            ],
            egui::Button::new(sign),
        );
        spoken(button, format!("{verb} {name}")).clicked()
    };
    ui.horizontal(|ui| {
        if step(ui, "–", "Reduce") {
            *percent = percent.saturating_sub(STEP).max(*range.start());
        }
        ui.add_sized([56.0, 26.0], egui::Label::new(format!("{percent}%")));
        if step(ui, "+", "Raise") {
            *percent = (*percent + STEP).min(*range.end());
        }
    });
}

fn keys(panel: &PanelContext, ui: &mut Ui, bindings: &mut Bindings, rebinding: &mut Rebinding) {
    panel.caption(ui, "Keys");
    ui.label(
        RichText::new("Choose Add, then press a key. Choose a key to remove it.")
            .small()
            .weak(),
    );
    let spacing = ui.spacing_mut();
    (
        spacing.button_padding,
        spacing.item_spacing,
        spacing.interact_size.y,
    ) = (
        egui::vec2(7.0, 1.0),
        egui::vec2(5.0, 4.0),
        panel.layout.button_side(21.0),
    );
    ui.style_mut().override_font_id = Some(theme::strong(13.0));

    for shortcut in Shortcut::listed() {
        ui.horizontal_wrapped(|ui| {
            widgets::row_name(ui, shortcut.name());
            let waiting = *rebinding == Rebinding::Waiting(shortcut);
            if labelled(
                panel,
                ui,
                RichText::new(if waiting { "Press a key…" } else { "Add" }),
                format!("Add a key for {}", shortcut.name()),
            ) {
                *rebinding = Rebinding::Waiting(shortcut);
            }
            for key in bindings.keys(shortcut).to_vec() {
                if labelled(
                    panel,
                    ui,
                    RichText::new(key.to_string()).color(panel.palette().accent),
                    format!("Remove {key} from {}", shortcut.name()),
                ) {
                    bindings.unbind(&key);
                }
            }
        });
        answer_rebinding(panel, ui, shortcut, bindings, rebinding);
    }
    if ui.button("Restore the usual keys").clicked() {
        *bindings = Bindings::default();
    }
}

/// Shows the result of binding a key under that shortcut's row, where the player is looking.
fn answer_rebinding(
    panel: &PanelContext,
    ui: &mut Ui,
    row: Shortcut,
    bindings: &mut Bindings,
    rebinding: &mut Rebinding,
) {
    let warning = |text: &str| RichText::new(text).color(panel.palette().bad);
    match rebinding.clone() {
        Rebinding::Waiting(shortcut) if shortcut == row => {
            widgets::problem(
                ui,
                RichText::new(format!("Press a key for {}, or Esc to cancel.", row.name())),
            );
        }
        Rebinding::Refused(shortcut, why) if shortcut == row => widgets::problem(ui, warning(&why)),
        Rebinding::Taken { taker, loser } if taker == row => {
            let text = format!(
                "That key was taken from another action, so {} has no key now.",
                loser.name()
            );
            widgets::problem(ui, warning(&text));
            if let [old, _, ..] = &bindings.keys(taker).to_vec()[..] {
                let swap = ui.button(format!("Swap: give {} {old}", loser.name()));
                widgets::bring_into_view(&swap);
                if swap.clicked() {
                    let swapped = bindings.bind(loser, old.clone());
                    *rebinding = swapped
                        .map_or_else(|why| Rebinding::Refused(row, why), |()| Rebinding::Idle);
                }
            }
        }
        _ => {}
    }
}

fn labelled(panel: &PanelContext, ui: &mut Ui, text: RichText, label: String) -> bool {
    spoken(ui.add(panel.small_button(text)), label).clicked()
}
