//! The settings dialog.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::{
    theme,
    widgets::{self, Kit, spoken},
};
use crate::window::{
    input::{PanelInput, Rebinding},
    settings::{Action, Bindings, Settings, Style},
};

pub fn draw(mut kit: Kit, mut input: ResMut<PanelInput>) {
    let mut settings = kit.settings.clone();
    kit.dialog("Settings", 700.0, |kit, ui| {
        if ui.available_width() < 600.0 {
            look_and_sound(kit, ui, &mut settings);
            keys(kit, ui, &mut settings.keys, &mut input.rebinding);
        } else {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(250.0);
                    look_and_sound(kit, ui, &mut settings);
                });
                ui.vertical(|ui| keys(kit, ui, &mut settings.keys, &mut input.rebinding));
            });
        }
    });
    kit.settings.set_if_neq(settings);
}

fn look_and_sound(kit: &Kit, ui: &mut Ui, settings: &mut Settings) {
    kit.caption(ui, "Look");
    ui.radio_value(&mut settings.look, Style::Painted, "Painted");
    ui.radio_value(&mut settings.look, Style::HighContrast, "High contrast");
    ui.radio_value(&mut settings.look, Style::Classic, "Classic characters");
    ui.checkbox(&mut settings.reduced_motion, "Reduced motion");
    ui.checkbox(&mut settings.fullscreen, "Fullscreen");

    ui.add_space(6.0);
    kit.caption(ui, "Interface size");
    stepper(
        ui,
        "interface size",
        &mut settings.interface_size,
        Settings::INTERFACE_SIZES,
    );

    ui.add_space(6.0);
    kit.caption(ui, "Volume");
    stepper(ui, "volume", &mut settings.volume, Settings::VOLUMES);
    ui.checkbox(&mut settings.muted, "Mute");
}

/// Buttons suit keys and pads, and unlike a slider don't move under the pointer as the size changes.
fn stepper(ui: &mut Ui, name: &str, percent: &mut u16, range: std::ops::RangeInclusive<u16>) {
    const STEP: u16 = 10;
    let step = |ui: &mut Ui, sign, verb| {
        let button = ui.add_sized([36.0, 26.0], egui::Button::new(sign));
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

fn keys(kit: &Kit, ui: &mut Ui, bindings: &mut Bindings, rebinding: &mut Rebinding) {
    kit.caption(ui, "Keys");
    ui.label(match rebinding {
        Rebinding::Idle => {
            RichText::new("Choose Add, then press a key. Choose a key to remove it.")
                .small()
                .weak()
        }
        Rebinding::Waiting(action) => RichText::new(format!(
            "Press a key for {}, or Esc to cancel.",
            action.name()
        ))
        .small(),
        Rebinding::Refused(why) => RichText::new(&*why).small().color(kit.palette().bad),
    });
    let spacing = ui.spacing_mut();
    (
        spacing.button_padding,
        spacing.item_spacing,
        spacing.interact_size.y,
    ) = (egui::vec2(7.0, 1.0), egui::vec2(5.0, 4.0), 21.0);
    ui.style_mut().override_font_id = Some(theme::strong(13.0));

    for action in Action::all() {
        ui.horizontal_wrapped(|ui| {
            widgets::row_name(ui, action.name());
            let waiting = *rebinding == Rebinding::Waiting(action);
            if labelled(
                ui,
                RichText::new(if waiting { "Press a key…" } else { "Add" }),
                format!("Add a key for {}", action.name()),
            ) {
                *rebinding = Rebinding::Waiting(action);
            }
            for key in bindings.keys(action).to_vec() {
                if labelled(
                    ui,
                    RichText::new(key.to_string()).color(kit.palette().accent),
                    format!("Remove {key} from {}", action.name()),
                ) {
                    bindings.unbind(&key);
                }
            }
        });
    }
    if ui.button("Restore the usual keys").clicked() {
        *bindings = Bindings::default();
    }
}

fn labelled(ui: &mut Ui, text: RichText, label: String) -> bool {
    spoken(ui.button(text), label).clicked()
}
