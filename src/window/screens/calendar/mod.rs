//! The calendar of daily runs. It shows each day's result, and lets a past day be played.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui, vec2},
};
use jiff::civil::Date;

use crate::{
    campaign::{Daily, LevelSource, LevelSpec, Series, today},
    engine::Game,
    games,
    history::SavedRun,
    window::{
        features::{
            loading::choose,
            records::{READING, SavedRuns, refresh},
            resuming::{reopen, resume},
        },
        parts::daily,
        state::{Dialog, PanelLayer},
        ui::{panel::PanelContext, theme, widgets},
    },
};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const GAP: f32 = 3.0;
const DAY_HEIGHT: f32 = 46.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Calendar), (refresh, open))
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(PanelLayer::Dialogs)
                .run_if(in_state(Dialog::Calendar)),
        );
}

#[derive(Resource)]
struct CalendarPage {
    /// A place in [`daily_games`].
    game: usize,
    /// The first day of the month that is shown.
    month: Date,
}

/// The games that have a daily run, with the expeditions first.
fn daily_games() -> Vec<&'static dyn Game> {
    let mut all = games::all();
    all.retain(|game| game.expedition().is_some() || game.generator().is_some());
    all.sort_by_key(|game| game.expedition().is_none());
    all
}

fn open(mut commands: Commands, last: Option<Res<CalendarPage>>) {
    commands.insert_resource(CalendarPage {
        game: last.map_or(0, |page| page.game),
        month: today().first_of_month(),
    });
}

fn draw(mut panel: PanelContext, mut page: ResMut<CalendarPage>, library: Res<SavedRuns>) {
    panel.dialog("Daily calendar", 560.0, |panel, ui| {
        if !library.is_known {
            return drop(ui.label(RichText::new(READING).weak()));
        }
        let all = daily_games();
        ui.horizontal_wrapped(|ui| {
            for (place, game) in all.iter().enumerate() {
                ui.selectable_value(&mut page.game, place, game.words().name);
            }
        });
        let game = all[page.game];
        daily::draw(panel, ui, game, &library);
        month_heading(panel, ui, &mut page.month);
        month(panel, ui, game, page.month, &library);
        let note = "Pick a past day to play it. It doesn't count for your streak, and its result is shown in brackets. Days change at midnight in UTC.";
        ui.label(RichText::new(note).small().weak());
    });
}

fn month_heading(panel: &PanelContext, ui: &mut Ui, month: &mut Date) {
    let earlier = month.yesterday().map(Date::first_of_month).ok();
    let later = month
        .last_of_month()
        .tomorrow()
        .ok()
        .filter(|&later| later <= today());
    ui.horizontal(|ui| {
        for (label, other) in [("Earlier", earlier), ("Later", later)] {
            let button = ui.add_enabled(other.is_some(), panel.small_button(label));
            if let Some(other) =
                other.filter(|_| widgets::spoken(button, format!("{label} month")).clicked())
            {
                *month = other;
            }
        }
        widgets::announce(
            &ui.label(
                RichText::new(month.strftime("%B %Y").to_string()).font(theme::display(19.0)),
            ),
        );
    });
}

fn month(
    panel: &mut PanelContext,
    ui: &mut Ui,
    game: &'static dyn Game,
    first: Date,
    library: &SavedRuns,
) {
    // A day shows its first try. A try on the day itself comes before one that peeked ahead.
    let mut tries = BTreeMap::<Date, &SavedRun>::new();
    for (date, run) in
        Daily::tries(game, library).filter(|(date, _)| date.first_of_month() == first)
    {
        let shown = tries.entry(date).or_insert(run);
        if run.summary.identity.began_on(date) && !shown.summary.identity.began_on(date) {
            *shown = run;
        }
    }
    let blanks = (0..first.weekday().to_monday_zero_offset()).map(|_| None);
    let days = std::iter::successors(Some(first), |day| day.tomorrow().ok());
    let cells = Vec::from_iter(
        blanks.chain(
            days.take_while(|day| day.month() == first.month())
                .map(Some),
        ),
    );
    let width = (ui.available_width() - 6.0 * GAP) / 7.0;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
        ui.spacing_mut().interact_size = egui::Vec2::ZERO;
        ui.horizontal(|ui| {
            for name in WEEKDAYS {
                ui.add_sized(
                    [width, 16.0],
                    egui::Label::new(RichText::new(name).small().weak()),
                );
            }
        });
        for week in cells.chunks(7) {
            ui.horizontal(|ui| {
                for &cell in week {
                    match cell {
                        Some(date) => {
                            day(panel, ui, width, (game, date), tries.get(&date).copied())
                        }
                        None => drop(ui.allocate_space(vec2(width, DAY_HEIGHT))),
                    }
                }
            });
        }
    });
}

fn day(
    panel: &mut PanelContext,
    ui: &mut Ui,
    width: f32,
    (game, date): (&'static dyn Game, Date),
    run: Option<&SavedRun>,
) {
    let palette = panel.palette();
    let has_come = date <= today();
    let run = run.filter(|_| has_come);
    let cell = egui::Button::new("")
        .selected(date == today())
        .min_size(vec2(width, DAY_HEIGHT));
    let cell = ui.add_enabled(has_come, cell);
    let ink = if has_come {
        palette.text
    } else {
        palette.faint
    };
    let corner = cell.rect.left_top() + vec2(5.0, 3.0);
    ui.painter().text(
        corner,
        Align2::LEFT_TOP,
        date.day(),
        theme::strong(12.0),
        ink,
    );
    let mut spoken = format!("{}, not played", date.strftime("%-d %B"));
    if let Some(SavedRun { summary, .. }) = run {
        let (result, colour) = match summary.haul {
            _ if !summary.is_over() => ("…".to_owned(), palette.text),
            Some(haul) => (
                haul.to_string(),
                if summary.is_won() {
                    palette.good
                } else {
                    palette.bad
                },
            ),
            None if summary.is_won() => ("won".to_owned(), palette.good),
            None => ("lost".to_owned(), palette.bad),
        };
        let counts = summary.identity.began_on(date) && summary.aids.is_empty();
        let shown = if counts {
            result
        } else {
            format!("({result})")
        };
        let foot = cell.rect.center_bottom() - vec2(0.0, 4.0);
        ui.painter().text(
            foot,
            Align2::CENTER_BOTTOM,
            shown,
            theme::strong(16.0),
            colour,
        );
        let note = if counts { "" } else { ", not for the streak" };
        spoken = format!("{}, {}{note}", date.strftime("%-d %B"), summary.standing());
    }
    if !widgets::spoken(cell, spoken).clicked() {
        return;
    }
    let kept = run.filter(|run| !run.is_deleted);
    match kept.map(|run| (run, run.ending())) {
        Some((run, _)) if !run.summary.is_over() => panel.ask(resume(Some(run.id.clone()))),
        Some((_, Some(ending))) => panel.ask(|world| reopen(world, ending, |_| {})),
        _ => panel.ask(choose(LevelSource::Generated(LevelSpec {
            game,
            series: Series::Daily(date),
        }))),
    }
}
