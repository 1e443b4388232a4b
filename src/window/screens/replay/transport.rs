//! The replay viewer's controls, in the menu panel.

use bevy::prelude::Res;
use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::viewer::{Control, SPEEDS, Viewer};
use crate::{
    engine::Ending,
    history::Run,
    odds::Review,
    platform::file_picker::FileWanted,
    window::{
        board::expedition::roll::RollScale,
        features::{files, picking::pick},
        parts::side_panel::SidePanel,
        ui::{layout::Arrangement, panel::PanelContext, theme, widgets::spoken},
    },
};

pub fn draw(mut panel: PanelContext, side: SidePanel, viewer: Res<Viewer>, roll: RollScale) {
    side.draw(&mut panel, |panel, ui| {
        controls(panel, ui, &viewer, &side.run, side.snapshot.ending);
        roll.draw_in_panel(panel, ui);
        side.hint(panel, ui);
        side.explain_pointed(panel, ui);
        if panel.layout.arrangement == Arrangement::Compact
            && let Some(review) = side.advice.review(&side.run)
        {
            verdict(panel, ui, review);
        }
    });
}

/// The review's summary and worst move. A phone has no room for these under the board.
fn verdict(panel: &mut PanelContext, ui: &mut Ui, review: &Review) {
    ui.label(RichText::new(format!("{} {}", review.summary(), review.balance())).size(14.0));
    if let Some((entry, words)) = review.worst().zip(review.worst_in_words())
        && ui.add(egui::Button::new(words).wrap()).clicked()
    {
        panel.ask(Control::Seek(entry - 1).request());
    }
}

fn controls(
    panel: &mut PanelContext,
    ui: &mut Ui,
    viewer: &Viewer,
    run: &Run,
    ending: Option<Ending>,
) {
    let palette = panel.palette();
    let mut asked = None;
    panel.card(palette.accent).show(ui, |ui| {
        let width = ui.available_width();
        let (heading, colour) = match ending {
            Some(ending) => (ending.headline.to_owned(), palette.verdict(ending.verdict)),
            None => (
                format!("Replay: move {} of {}", run.cursor(), run.move_count()),
                palette.accent,
            ),
        };
        ui.add(
            egui::Label::new(
                RichText::new(heading)
                    .font(theme::display(17.0))
                    .color(colour),
            )
            .truncate(),
        );

        let mut cursor = run.cursor();
        ui.spacing_mut().slider_width = width;
        let slider = ui.add(
            egui::Slider::new(&mut cursor, 0..=run.move_count())
                .show_value(false)
                .smart_aim(false),
        );
        slider.widget_info(|| egui::WidgetInfo::slider(true, cursor as f64, "Move"));
        if slider.changed() {
            asked = Some(Control::Seek(cursor));
        }

        ui.spacing_mut().item_spacing.x = 5.0;
        ui.spacing_mut().button_padding.x = 4.0;
        let third = vec2((width - 10.0) / 3.0, panel.layout.button_side(30.0));
        let mut button = |ui: &mut Ui, label, said: &str, control| {
            if spoken(ui.add_sized(third, egui::Button::new(label)), said).clicked() {
                asked = Some(control);
            }
        };
        ui.horizontal(|ui| {
            let toggle = if viewer.playing { "Pause" } else { "Play" };
            button(ui, "Back", "Back one move", Control::Back);
            button(ui, toggle, toggle, Control::PlayOrPause);
            button(ui, "Step", "Step one move", Control::Forward);
        });
        ui.horizontal(|ui| {
            button(ui, "Slower", "Slower", Control::Slower);
            ui.add_sized(
                third,
                egui::Label::new(
                    RichText::new(format!("{} a second", SPEEDS[viewer.speed])).small(),
                ),
            );
            button(ui, "Faster", "Faster", Control::Faster);
        });
        if panel.layout.shows_keys {
            ui.label(
                RichText::new("Space plays, and the arrows step and set the speed.")
                    .small()
                    .weak(),
            );
        }

        ui.with_layout(
            egui::Layout::top_down_justified(egui::Align::Center),
            |ui| {
                if panel.button(ui, "Take over from here", "Enter").clicked() {
                    asked = Some(Control::TakeOver);
                }
                if ui.button("Export…").clicked() {
                    let name = format!("{}-{}.toml", run.level.game.id(), run.seed);
                    panel.ask(pick(
                        "Export this replay",
                        FileWanted::ToSave(name.into()),
                        files::export,
                    ));
                }
            },
        );
    });
    asked
        .into_iter()
        .for_each(|control| panel.ask(control.request()));
}
