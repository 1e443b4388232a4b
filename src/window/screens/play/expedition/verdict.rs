//! What the ending's screen says of how a run was played: its grade, its new feats and its moments to watch again.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, RichText, Shape, Ui, vec2};

use crate::{
    campaign::SITE,
    career::result_to_paste,
    engine::amount_of,
    platform::page::Page,
    window::{
        features::{career::PlayerCareer, grading::Grading},
        parts::{result, rival, side_panel::SidePanel},
        request::trigger_now,
        session::{self, MoveShown},
        state::{Dialog, enter},
        ui::{panel::PanelContext, theme, widgets},
    },
};

const DIAL: f32 = 76.0;

/// What a system needs to draw the verdict on a finished run.
#[derive(SystemParam)]
pub struct RunVerdict<'w> {
    grading: Res<'w, Grading>,
    career: Res<'w, PlayerCareer>,
    page: Option<Res<'w, Page>>,
}

impl RunVerdict<'_> {
    /// Draws the grade with its verdict, how the run compares with a friend's, and the controls for sending it.
    pub fn draw_grade(&self, panel: &mut PanelContext, ui: &mut Ui, side: &SidePanel) {
        let run = &side.run;
        let graded = self.grading.of(run);
        ui.horizontal(|ui| {
            dial(
                panel,
                ui,
                self.grading
                    .grade_of(run, &self.career)
                    .map(|stored| stored.grade),
            );
            ui.vertical(|ui| {
                ui.add_space(6.0);
                let Some((graded, story)) =
                    graded.zip(graded.and_then(|graded| graded.review.story()))
                else {
                    return drop(ui.label(RichText::new("Grading your moves…").weak()));
                };
                widgets::announce(
                    &ui.label(RichText::new(story.verdict()).font(theme::display(21.0))),
                );
                result::strip(panel, ui, &graded.trace);
            });
        });
        rival::at_ending(panel, ui, &side.rival, run);
        let site = self.page.as_ref().map(|page| &*page.address).or(SITE);
        result::sending(panel, ui, ("result", run.key().0, &run.aids), |name| {
            Some(result_to_paste(run, graded?, name, site))
        });
    }

    pub fn draw_new_feats(&self, panel: &mut PanelContext, ui: &mut Ui, side: &SidePanel) {
        let run = &side.run;
        let Some(expedition) = run
            .level
            .game
            .expedition()
            .filter(|_| run.earns_deeds() && side.games.is_known)
        else {
            return;
        };
        let earlier = side.games.deeds(run.level.game, Some(&run.id)).feats;
        for feat in side
            .snapshot
            .deeds
            .feats
            .without(earlier)
            .pick(expedition.run_feats())
        {
            ui.horizontal(|ui| {
                ui.add(panel.star(true, 18.0).alt_text("A new feat"));
                let words = RichText::new(format!("{}: {}", feat.name, feat.task)).size(14.0);
                ui.add(egui::Label::new(words.color(panel.palette().accent)).wrap());
            });
        }
    }

    pub fn draw_story(&self, panel: &mut PanelContext, ui: &mut Ui, side: &SidePanel) {
        let graded = self.grading.of(&side.run);
        let Some((graded, story)) = graded.zip(graded.and_then(|graded| graded.review.story()))
        else {
            return;
        };
        ui.label(
            RichText::new(format!("{} {}", story.luck(), story.skill()))
                .size(14.0)
                .weak(),
        );
        let stored = self.grading.grade_of(&side.run, &self.career);
        if let Some(kept @ 1..) = stored.map(|stored| stored.puzzles.len()) {
            let label = format!(
                "Try again: {} from this run",
                amount_of(kept as u32, "puzzles")
            );
            if ui.add(panel.small_button(label)).clicked() {
                panel.ask(|world| enter(world, Dialog::Puzzles));
            }
        }
        let moments = [
            (
                story.boldest().zip(story.boldest_entry()),
                "Watch the boldest gamble",
            ),
            (
                story.costliest().zip(graded.review.worst()),
                "Watch the costliest mistake",
            ),
        ];
        for (moment, button) in moments {
            let Some((words, entry)) = moment else {
                continue;
            };
            ui.horizontal(|ui| {
                if widgets::spoken(ui.add(panel.small_button("Watch")), button).clicked() {
                    panel.ask(move |world: &mut World| {
                        session::review(world);
                        trigger_now(world, MoveShown(entry - 1));
                    });
                }
                ui.add(egui::Label::new(RichText::new(words).size(14.0)).wrap());
            });
        }
    }
}

/// The grade, in a ring that is filled as far as the grade goes. The ring is there before the grade is, so that nothing moves.
fn dial(panel: &PanelContext, ui: &mut Ui, grade: Option<u8>) {
    let palette = panel.palette();
    let (rect, response) = ui.allocate_exact_size(egui::Vec2::splat(DIAL), egui::Sense::hover());
    let (centre, radius) = (rect.center(), DIAL / 2.0 - 4.0);
    let painter = ui.painter();
    painter.circle_stroke(centre, radius - 2.5, (5.0, palette.line));
    painter.text(
        centre + vec2(0.0, 17.0),
        Align2::CENTER_CENTER,
        "grade",
        theme::strong(12.0),
        palette.faint,
    );
    let Some(grade) = grade else {
        return;
    };
    let on_ring = |point: u8| {
        centre
            + egui::Vec2::angled(std::f32::consts::TAU * (f32::from(point) / 100.0 - 0.25)) * radius
    };
    painter.add(Shape::line(
        (0..=grade).map(on_ring).collect(),
        (5.0, palette.good),
    ));
    painter.text(
        centre - vec2(0.0, 4.0),
        Align2::CENTER_CENTER,
        grade,
        theme::display(26.0),
        palette.text,
    );
    response.widget_info(|| {
        egui::WidgetInfo::labeled(
            egui::WidgetType::Label,
            true,
            format!("Grade {grade} of 100"),
        )
    });
    widgets::announce(&response);
    response.on_hover_text(
        "How well you chose, whatever the dice did. 100 is best play, and 0 is moving at random.",
    );
}
