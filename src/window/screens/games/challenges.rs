//! The list of challenges that the player has opened.

use bevy_egui::egui::{RichText, Ui};

use crate::{
    career::ReceivedChallenge,
    window::{
        features::{records::SavedRuns, rival},
        messages::tell,
        ui::{panel::PanelContext, theme, widgets::spoken},
    },
};

pub fn draw(
    panel: &mut PanelContext,
    ui: &mut Ui,
    challenges: &[ReceivedChallenge],
    library: &SavedRuns,
) {
    if challenges.is_empty() {
        let note = "When a friend sends you a result, open its link, or paste it under More… on the title screen. You then play the same rooms on the same dice.";
        ui.label(RichText::new(note).weak());
    }
    for received in challenges {
        let about = format!("{}: {}", received.sender, received.title);
        let own = received
            .seed
            .parse()
            .ok()
            .and_then(|seed| library.first_ending(received.level, seed));
        let standing = own.map_or("You haven't finished it.".to_owned(), |own| {
            format!("You {}.", own.summary.standing())
        });
        ui.separator();
        ui.label(RichText::new(&about).font(theme::strong(15.0)));
        ui.horizontal_wrapped(|ui| {
            let code = || received.code.clone();
            let label = if own.is_some() { "Compare" } else { "Play" };
            if spoken(
                ui.add(panel.small_button(label)),
                format!("{label} {about}"),
            )
            .clicked()
            {
                let code = code();
                panel.ask(|world| rival::read(world, code, tell, rival::accept));
            }
            if spoken(
                ui.add(panel.small_button("Watch")),
                format!("Watch {about}"),
            )
            .clicked()
            {
                let code = code();
                panel.ask(|world| rival::read(world, code, tell, rival::watch));
            }
            ui.label(RichText::new(standing).small().weak());
        });
    }
}
