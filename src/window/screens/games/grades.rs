//! The player's grades over time, beside his luck. While this is shown, the latest runs that have no grade are graded.

use std::{collections::VecDeque, path::PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, RichText, Shape, Stroke, Ui, pos2, vec2};

use crate::{
    career::PlayHistory,
    games,
    history::{Replay, Run},
    platform::{Cancelled, Job, Progress, storage::Wanted},
    window::{
        computations::{GradeOtherRun, MovesPlayed},
        features::{
            career::{self, PlayerCareer},
            records::SavedRuns,
        },
        jobs::{self, LatestJob},
        ui::{panel::PanelContext, theme, widgets::readable},
    },
};

const LABELS_WIDTH: f32 = 52.0;
const GRADES_HEIGHT: f32 = 76.0;
const LUCK_HEIGHT: f32 = 40.0;
const WIDEST_STEP: f32 = 36.0;

/// The runs that are still to be graded. This resource exists from when the records are first shown until their dialog closes.
#[derive(Resource, Default)]
pub struct GradeBacklog {
    runs: VecDeque<PathBuf>,
    job: LatestJob,
}

pub fn start_backlog(world: &mut World) {
    let ungraded = world
        .resource::<PlayerCareer>()
        .ungraded(world.resource::<SavedRuns>());
    let runs = ungraded.iter().map(|run| run.path.clone()).collect();
    world.insert_resource(GradeBacklog { runs, ..default() });
    grade_first(world);
}

pub fn stop_backlog(world: &mut World) {
    if let Some(mut backlog) = world.remove_resource::<GradeBacklog>() {
        backlog.job.replace(None);
    }
}

fn grade_first(world: &mut World) {
    let Some(path) = world.resource::<GradeBacklog>().runs.front().cloned() else {
        return;
    };
    let go_on = |world: &mut World| {
        world.resource_mut::<GradeBacklog>().runs.pop_front();
        grade_first(world);
    };
    let reading = jobs::start(world, ReadReplay(path), move |world, run| {
        let Some(run) = run else {
            return go_on(world);
        };
        let grading = jobs::compute(
            world,
            GradeOtherRun(MovesPlayed::so_far(&run)),
            move |world, grade| {
                career::add(world, |career| career.add_grade(&run, grade));
                go_on(world);
            },
        );
        world
            .resource_mut::<GradeBacklog>()
            .job
            .replace(Some(grading));
    });
    world
        .resource_mut::<GradeBacklog>()
        .job
        .replace(Some(reading));
}

struct ReadReplay(PathBuf);

impl Job for ReadReplay {
    type State = ();
    type Answer = Option<Run>;

    fn wants(&self, (): &()) -> Vec<Wanted> {
        vec![Wanted::File(self.0.clone())]
    }

    fn run(self, (): &mut (), _: &Progress) -> Result<Option<Run>, Cancelled> {
        Ok(Replay::open(&self.0)
            .ok()
            .filter(|run| run.level.game.expedition().is_some()))
    }
}

pub fn draw(
    panel: &PanelContext,
    ui: &mut Ui,
    library: &SavedRuns,
    career: &PlayerCareer,
    backlog: Option<&GradeBacklog>,
) {
    if let Some(left @ 1..) = backlog.map(|backlog| backlog.runs.len()) {
        ui.label(RichText::new(format!("Grading your earlier runs: {left} to go…")).weak());
    }
    for game in games::every_version() {
        let Some(history) = PlayHistory::of(game, library, career) else {
            continue;
        };
        let version = game.rules_version().unwrap_or(1);
        let is_newest =
            games::with_id(game.id()).and_then(|newest| newest.rules_version()) == Some(version);
        let rules = if is_newest {
            String::new()
        } else {
            format!(", rules {version}")
        };
        let title = RichText::new(format!("Your grades: {}{rules}", game.words().name))
            .font(theme::display(18.0));
        ui.separator();
        readable(ui, |ui| ui.label(title.color(panel.palette().accent)));
        chart(panel, ui, &history);
        readable(ui, |ui| ui.label(history.trend()));
        readable(ui, |ui| {
            ui.label(RichText::new(history.habit()).font(theme::strong(15.0)))
        });
    }
}

/// A line of grades, with the oldest on the left. Under each grade is a bar for that run's luck.
fn chart(panel: &PanelContext, ui: &mut Ui, history: &PlayHistory) {
    let palette = panel.palette();
    let (whole, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), GRADES_HEIGHT + LUCK_HEIGHT + 22.0),
        egui::Sense::hover(),
    );
    let runs = Vec::from_iter(
        history
            .runs
            .iter()
            .map(|run| format!("grade {} with luck {:+}", run.grade, run.luck)),
    );
    response.widget_info(|| {
        egui::WidgetInfo::labeled(
            egui::WidgetType::Label,
            true,
            format!("From the oldest: {}", runs.join(", ")),
        )
    });
    let painter = ui.painter();
    let plot = whole.with_min_x(whole.left() + LABELS_WIDTH);
    let height_of = |grade: f32| plot.top() + 7.0 + GRADES_HEIGHT * (1.0 - grade / 100.0);
    let no_luck = plot.bottom() - LUCK_HEIGHT / 2.0;
    for (label, height) in [
        ("100", height_of(100.0)),
        ("50", height_of(50.0)),
        ("0", height_of(0.0)),
        ("luck", no_luck),
    ] {
        painter.hline(plot.x_range(), height, (1.0, palette.line));
        painter.text(
            pos2(plot.left() - 8.0, height),
            Align2::RIGHT_CENTER,
            label,
            theme::strong(12.0),
            palette.faint,
        );
    }
    let step = (plot.width() / history.runs.len() as f32).min(WIDEST_STEP);
    let across = |place: usize| plot.left() + step * (place as f32 + 0.5);
    let most_luck = history
        .runs
        .iter()
        .map(|run| run.luck.unsigned_abs())
        .fold(1, u32::max) as f32;
    let mut points = Vec::new();
    for (place, run) in history.runs.iter().enumerate() {
        points.push(pos2(across(place), height_of(run.grade.into())));
        let tip = no_luck - LUCK_HEIGHT / 2.0 * run.luck as f32 / most_luck;
        let bar = Rect::from_two_pos(
            pos2(across(place) - step * 0.3, no_luck),
            pos2(across(place) + step * 0.3, tip),
        );
        painter.rect_filled(
            bar,
            1,
            if run.luck < 0 {
                palette.bad
            } else {
                palette.good
            },
        );
    }
    painter.add(Shape::line(
        points.clone(),
        Stroke::new(2.0, palette.accent),
    ));
    for point in points {
        painter.circle_filled(point, 3.5, palette.accent);
    }
}
