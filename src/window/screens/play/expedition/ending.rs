//! The screen that ends an expedition: its picture, its haul, a verdict, and its moments to watch again.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Color32, RichText, Ui, vec2};

use super::verdict::RunVerdict;
use crate::{
    campaign::{Daily, next_daily},
    engine::{Ending, Standing, Verdict},
    games::expedition::ExpeditionView,
    history::Aid,
    platform::clock,
    window::{
        art::Picture,
        clock::FrameClock,
        features::{expedition::staging::Staging, goals::LevelGoals},
        input::{ScreenChange, Slips},
        parts::{expedition::room_picture, side_panel::SidePanel},
        screens::play::requests,
        session::{self, BoardSnapshot},
        state::{Dialog, Screen, toggle_dialog},
        ui::{
            panel::{Crop, PanelContext},
            theme, widgets,
        },
    },
};

const FLASH_SECONDS: f32 = 0.7;
/// The picture starts this many times too large, and settles while the haul is counted up.
const FIRST_ZOOM: f32 = 1.3;
const SETTLE_SECONDS: f32 = 1.5;
const WIDEST_WORDS: f32 = 540.0;
const BUTTONS_HEIGHT: f32 = 54.0;
const THUMBNAIL: f32 = 50.0;

/// What decides whether the ending's screen is shown.
#[derive(SystemParam)]
pub struct EndingScreen<'w> {
    snapshot: Res<'w, BoardSnapshot>,
    staging: Res<'w, Staging>,
    clock: Res<'w, FrameClock>,
    screen: Res<'w, State<Screen>>,
    goals: Res<'w, LevelGoals>,
}

impl EndingScreen<'_> {
    /// Whether the game has ended with this screen, even if it is still to appear. A lesson or a trial doesn't.
    pub fn is_due(&self) -> bool {
        self.snapshot.is_expedition()
            && self.snapshot.ending.is_some()
            && **self.screen == Screen::Play
            && self.goals.lesson.is_none()
    }

    /// The seconds for which it has been shown.
    pub fn age(&self) -> Option<f32> {
        Some(self.staging.since_last_look(&self.clock)).filter(|&age| age >= 0.0 && self.is_due())
    }
}

pub fn draw(
    mut panel: PanelContext,
    screen: EndingScreen,
    side: SidePanel,
    verdict: RunVerdict,
    mut slips: ResMut<Slips>,
    mut was_shown: Local<bool>,
) {
    let age = screen.age();
    let is_new = !std::mem::replace(&mut *was_shown, age.is_some());
    let snapshot = &side.snapshot;
    let (Some(age), Some(ending), Some(view)) = (age, snapshot.ending, &snapshot.expedition_view)
    else {
        return;
    };
    if is_new && screen.staging.has_suspense {
        slips.note(ScreenChange::Shifted);
    }
    let age = if panel.settings.animates() {
        age
    } else {
        f32::MAX
    };
    let settled = EaseFunction::CubicOut.sample_clamped(age / SETTLE_SECONDS);
    let window = panel.layout.window;
    let (picture, words) = match panel.layout.stacks_columns {
        true => window.split_top_bottom_at_fraction(0.3),
        false => {
            window.split_left_right_at_x(window.right() - WIDEST_WORDS.min(window.width() * 0.6))
        }
    };
    let Some(mut ui) = panel.region("ending", words.shrink2(vec2(16.0, 10.0))) else {
        return;
    };
    let painter = panel.context().layer_painter(ui.layer_id());
    painter.rect_filled(window, 0, panel.palette().backdrop);
    let (scene, flash) = match ending.verdict {
        Verdict::Won if view.has_prize => ("scene-finished", Color32::WHITE),
        Verdict::Won => ("scene-home", panel.palette().backdrop),
        Verdict::Lost { .. } => ("scene-fallen", panel.palette().backdrop),
    };
    let zoom = FIRST_ZOOM.lerp(1.0, settled);
    panel.paint_scene(
        &painter,
        Picture::scene_with(snapshot.game, scene, view.hero.kind),
        picture,
        Crop::middle(zoom),
        Color32::WHITE,
    );
    painter.rect_filled(
        picture,
        0,
        flash.gamma_multiply((1.0 - age / FLASH_SECONDS).max(0.0)),
    );

    let whole = ui.max_rect();
    let (above, below) = whole.split_top_bottom_at_y(whole.bottom() - BUTTONS_HEIGHT);
    widgets::scrolling_about(&mut ui, &side.run.id, above.height(), |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        haul(&panel, ui, ending, view, settled);
        verdict.draw_grade(&mut panel, ui, &side);
        verdict.draw_new_feats(&mut panel, ui, &side);
        standing(ui, &side, view);
        route_and_tools(&mut panel, ui, snapshot, view);
        verdict.draw_story(&mut panel, ui, &side);
    });
    let below = egui::UiBuilder::new()
        .id_salt("buttons")
        .max_rect(below.with_min_y(below.top() + 8.0));
    buttons(&mut panel, &mut ui.new_child(below));
}

/// `counted` is the share of the haul that has been counted up so far.
fn haul(panel: &PanelContext, ui: &mut Ui, ending: Ending, view: &ExpeditionView, counted: f32) {
    let palette = panel.palette();
    let headline = RichText::new(ending.headline).font(theme::display(26.0));
    ui.add_space(8.0);
    widgets::announce(&ui.label(headline.color(palette.verdict(ending.verdict))));
    let loot = view.rules.terms.loot;
    let (amount, unit) = match view.standing {
        Standing {
            hearts: 0, sent: 0, ..
        } => (view.gathered, format!("{loot} lost")),
        Standing { hearts: 0, .. } => (view.standing.sent, format!("{loot} sent home")),
        standing => (standing.haul(), loot.to_owned()),
    };
    let text = RichText::new(format!("{:.0} {unit}", f32::from(amount) * counted));
    let text = text.font(theme::display(40.0)).color(palette.accent);
    // A screen reader is given the whole haul at once.
    let said = format!("{amount} {unit}");
    let label = ui.label(text);
    label.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, &said));
    let flight = view
        .flight
        .as_ref()
        .filter(|_| view.standing.room == view.standing.rooms);
    let parting = flight.and_then(|flight| flight.parting_words.as_deref());
    ui.label(Vec::from_iter(parting.into_iter().chain([ending.message])).join(" "));
    if view.standing.hearts == 0 {
        let lost = (view.standing.sent > 0).then(|| format!("You lost {} {loot}.", view.gathered));
        let words = Vec::from_iter(view.roll_in_words().into_iter().chain(lost)).join(" ");
        ui.label(
            RichText::new(words)
                .font(theme::strong(15.0))
                .color(palette.bad),
        );
    }
}

/// How the haul compares with the player's others, and the daily game's streak.
fn standing(ui: &mut Ui, side: &SidePanel, view: &ExpeditionView) {
    let run = &side.run;
    let hauls = || {
        side.games.hauls.iter().filter(|other| {
            other.summary.game == view.rules.id && other.summary.title == run.level.title
        })
    };
    let words = match hauls().position(|other| other.id == run.id) {
        _ if !run.aids.is_empty() => format!(
            "Practice ({}): it doesn't count among your hauls.",
            Aid::list(&run.aids)
        ),
        Some(0) => "Your best haul at this rank.".to_owned(),
        _ => hauls()
            .next()
            .and_then(|best| best.summary.haul)
            .map(|best| format!("Your best at this rank is {best}."))
            .unwrap_or_default(),
    };
    ui.label(
        RichText::new(format!("{}, seed {}. {words}", run.level.title, run.seed))
            .small()
            .weak(),
    );
    if let Some(today) = Daily::of(&run.level, &side.games) {
        let line = match today.first_try.filter(|first_try| first_try.id == run.id) {
            Some(_) => format!("Your streak: {}.", today.streak),
            None => "Only a first try on the day itself counts for your streak.".to_owned(),
        };
        let next = next_daily(clock::now(), clock::zone());
        ui.label(RichText::new(format!("{line} {next}")).small().weak());
    }
}

fn route_and_tools(
    panel: &mut PanelContext,
    ui: &mut Ui,
    snapshot: &BoardSnapshot,
    view: &ExpeditionView,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for row in &view.route {
            let height = THUMBNAIL.min(ui.max_rect().width() / 9.5);
            let image = room_picture(panel, snapshot.game, row, height);
            ui.add(image.alt_text(row.name)).on_hover_text(row.name);
        }
        ui.add_space(8.0);
        for tool in view.tools.iter().map(|held| held.tool.row) {
            let image = panel.image(Picture::of(snapshot.game, tool.id), vec2(32.0, 32.0));
            ui.add(image.alt_text(tool.name)).on_hover_text(tool.name);
        }
    });
}

fn buttons(panel: &mut PanelContext, ui: &mut Ui) {
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.y = 9.0;
        if panel.main_button(ui, "Another go", "Enter").clicked() {
            panel.ask(requests::onward);
        }
        if widgets::spoken(ui.add(panel.small_button("Review")), "Review the game").clicked() {
            panel.ask(session::review);
        }
        if ui.add(panel.small_button("Menu")).clicked() {
            panel.ask(|world| toggle_dialog(world, Dialog::Menu));
        }
    });
}
