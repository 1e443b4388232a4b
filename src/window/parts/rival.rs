//! The line that tells of a friend's challenge, with the button that shows that friend's run.

use bevy_egui::egui::{RichText, TextWrapMode, Ui};

use crate::{
    history::Run,
    window::{
        features::rival::Rival,
        state::{Dialog, enter},
        ui::{panel::PanelContext, theme, widgets},
    },
};

/// What the player has to beat. It says nothing of where the friend went or what the dice did.
pub fn goal(panel: &PanelContext, ui: &mut Ui, rival: &Rival) {
    if let Some((challenge, [_, theirs])) = rival.challenge.as_ref().zip(rival.traces.as_ref()) {
        let words = format!("{} challenges you: {}.", challenge.sender(), theirs.result);
        ui.label(
            RichText::new(words)
                .font(theme::strong(14.0))
                .color(panel.palette().debug),
        );
    }
}

/// At a camp, this tells how the friend did in the room that the player has just left.
pub fn at_camp(panel: &mut PanelContext, ui: &mut Ui, rival: &Rival, run: &Run) {
    let Some(((challenge, [own, theirs]), expedition)) = rival
        .challenge
        .as_ref()
        .zip(rival.traces.as_ref())
        .zip(run.level.game.expedition())
    else {
        return;
    };
    let words = expedition.words_for_loot();
    let mut shown = own.may_see(theirs, rival.has_other_under_way);
    // If the friend isn't shown here, we don't say why. That he fell on the way here would tell of dice too.
    let Some(passage) = shown.find(|theirs| {
        own.passages
            .last()
            .is_some_and(|last| last.is_in_room_of(theirs))
    }) else {
        return goal(panel, ui, rival);
    };
    let line = format!(
        "{} in this {}: {}.",
        challenge.sender(),
        words.room,
        passage.in_words(words.loot)
    );
    line_with_button(panel, ui, line, "See the ghost");
}

pub fn at_ending(panel: &mut PanelContext, ui: &mut Ui, rival: &Rival, run: &Run) {
    if let Some(comparison) = rival.comparison(run, None) {
        line_with_button(panel, ui, comparison.headline(), "Compare the runs");
    }
}

fn line_with_button(panel: &mut PanelContext, ui: &mut Ui, line: String, button: &str) {
    ui.horizontal_wrapped(|ui| {
        widgets::announce(
            &ui.label(
                RichText::new(line)
                    .font(theme::strong(15.0))
                    .color(panel.palette().debug),
            ),
        );
        if ui
            .add(panel.small_button(button).wrap_mode(TextWrapMode::Extend))
            .clicked()
        {
            panel.ask(|world| enter(world, Dialog::Rival));
        }
    });
}
