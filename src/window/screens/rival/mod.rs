//! The dialog that shows a friend's run: its ghost in each room that the player may see, and at the end the two runs side by side.

mod ghost;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};
use ghost::GhostWalk;

use crate::{
    campaign::Challenge,
    career::{Comparison, Passage, Trace},
    engine::capitalised,
    history::Run,
    window::{
        clock::FrameClock,
        features::{
            career::PlayerCareer,
            grading::Grading,
            rival::{self, Rival},
        },
        parts::result,
        state::{Dialog, PanelLayer, Screen},
        ui::{panel::PanelContext, theme, widgets},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Rival), |mut commands: Commands| {
        commands.insert_resource(RivalForm::default())
    })
    .add_systems(
        EguiPrimaryContextPass,
        draw.in_set(PanelLayer::Dialogs)
            .run_if(in_state(Dialog::Rival).and_then(in_state(Screen::Play))),
    );
}

#[derive(Resource, Default)]
struct RivalForm {
    /// The number of the room that is shown, and when its ghosts set off.
    shown: Option<(u8, std::time::Duration)>,
}

fn draw(
    mut panel: PanelContext,
    mut form: ResMut<RivalForm>,
    mut clock: ResMut<FrameClock>,
    rival: Res<Rival>,
    grading: Res<Grading>,
    career: Res<PlayerCareer>,
    run: Res<Run>,
) {
    let comparison = rival.comparison(&run, grading.grade_of(&run, &career));
    let heading = if run.is_over() {
        "Side by side"
    } else {
        "The ghost"
    };
    // A square room goes beside the table, and a long stretch of trench goes under it.
    let size = run.level.map.size();
    let is_long = size.cols > 2 * size.rows;
    let has_columns = comparison.is_some() && !is_long && run.level.game.expedition().is_some();
    let width = if is_long || has_columns { 860.0 } else { 420.0 };
    panel.dialog(heading, width, |panel, ui| {
        let Some((challenge, traces)) = rival.challenge.as_ref().zip(rival.traces.as_ref()) else {
            return drop(ui.label(RichText::new("Reading your friend's run…").weak()));
        };
        let mut part = |panel: &mut PanelContext, ui: &mut Ui, part| {
            ui.vertical(|ui| match (part, &comparison) {
                (0, Some(comparison)) => side_by_side(panel, ui, comparison, challenge),
                (0, None) => {}
                _ => rooms(
                    panel,
                    ui,
                    &mut form,
                    &mut clock,
                    challenge,
                    traces,
                    rival.has_other_under_way,
                ),
            });
        };
        match has_columns {
            true => panel.side_by_side(ui, 2, part),
            false => (0..2).for_each(|number| part(panel, ui, number)),
        }
    });
}

fn side_by_side(
    panel: &mut PanelContext,
    ui: &mut Ui,
    comparison: &Comparison,
    challenge: &Challenge,
) {
    let palette = panel.palette();
    widgets::announce(&ui.label(RichText::new(comparison.headline()).font(theme::display(21.0))));
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        egui::Grid::new("side by side")
            .spacing([14.0, 4.0])
            .max_col_width(140.0)
            .show(ui, |ui| {
                for [heading, own, theirs] in comparison.rows() {
                    ui.label(RichText::new(heading).weak());
                    for (cell, colour) in [(own, palette.accent), (theirs, palette.debug)] {
                        ui.label(RichText::new(cell).font(theme::strong(17.0)).color(colour));
                    }
                    ui.end_row();
                }
                ui.label("");
                for run in [comparison.own, comparison.theirs] {
                    result::strip(panel, ui, run.trace);
                }
            });
    });
    widgets::readable(ui, |ui| ui.label(comparison.parting_in_words()));
    ui.horizontal_wrapped(|ui| {
        let parted = comparison.parting.map(|parting| parting.moves);
        for (label, from) in [
            ("Watch their run", Some(0)),
            ("Watch from where you parted", parted),
        ] {
            if let Some(from) = from
                && ui.add(panel.small_button(label)).clicked()
            {
                let challenge = challenge.clone();
                panel.ask(rival::watch_from(challenge, from));
            }
        }
    });
}

/// Draws a tab for each room of the friend's that may be seen, and the room that is picked.
fn rooms(
    panel: &mut PanelContext,
    ui: &mut Ui,
    form: &mut RivalForm,
    clock: &mut FrameClock,
    challenge: &Challenge,
    [own, theirs]: &[Trace; 2],
    has_other_under_way: bool,
) {
    let game = challenge.level.game;
    let passages = Vec::from_iter(own.may_see(theirs, has_other_under_way));
    let first_shown = if own.is_won.is_some() {
        passages.first()
    } else {
        passages.last()
    };
    let Some((first_shown, expedition)) = first_shown.zip(game.expedition()) else {
        return;
    };
    let words = expedition.words_for_loot();
    let (number, since) = form
        .shown
        .get_or_insert((first_shown.room.number, clock.now()));
    ui.horizontal_wrapped(|ui| {
        for passage in &passages {
            let label = format!("{} {}", capitalised(words.room), passage.room.number);
            if ui
                .selectable_label(*number == passage.room.number, label)
                .clicked()
            {
                (*number, *since) = (passage.room.number, clock.now());
            }
        }
    });
    let Some(&ghost) = passages
        .iter()
        .find(|passage| passage.room.number == *number)
    else {
        return;
    };
    let own = own
        .passages
        .iter()
        .find(|own| own.is_in_room_of(ghost) && own.room.map == ghost.room.map);
    let palette = panel.palette();
    let line = |name: &str, passage: Option<&Passage>| match passage {
        Some(passage) => format!("{name}: {}.", passage.in_words(words.loot)),
        None => format!("You never came to this {}.", words.room),
    };
    panel.caption(ui, &ghost.room.name);
    for (words, colour) in [
        (line(challenge.sender(), Some(ghost)), palette.debug),
        (line("You", own), palette.accent),
    ] {
        widgets::readable(ui, |ui| {
            ui.label(RichText::new(words).font(theme::strong(15.0)).color(colour))
        });
    }
    let seconds = if panel.settings.animates() {
        clock.since(*since)
    } else {
        f32::MAX
    };
    if (GhostWalk {
        game,
        ghost,
        own,
        seconds,
    })
    .draw(panel, ui)
    {
        clock.keep_awake();
    }
}
