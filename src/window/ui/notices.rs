//! Draws what goes over every screen: a question, the message that the player must wait, and a notice.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{EguiInput, egui};

use super::{panel::PanelContext, widgets};
use crate::platform::page::PageGesture;
use crate::window::{
    clock::FrameClock,
    jobs::Awaited,
    messages::{Notice, Notices, Topic},
    question::{self, Question},
};

/// A notice takes at most this share of the window's height, and scrolls if it needs more.
const TALLEST_NOTICE: f32 = 0.3;

pub fn draw_question(mut panel: PanelContext, question: Option<Res<Question>>) {
    let Some(question) = question else {
        return;
    };
    let context = panel.context();
    let frame = panel
        .card(panel.palette().accent)
        .inner_margin(16)
        .corner_radius(12);
    let modal = egui::Modal::new("question".into())
        .frame(frame)
        .backdrop_color(egui::Color32::from_black_alpha(170));
    let shown = modal.show(&context, |ui| {
        ui.set_width((panel.layout.window.width() - 56.0).clamp(60.0, 440.0));
        widgets::announce(&ui.heading(&question.heading));
        widgets::announce(&ui.label(&question.text));
        ui.horizontal_wrapped(|ui| {
            for (index, &(label, _)) in question.answers.iter().enumerate() {
                let key = if index == 0 { "Enter" } else { "" };
                if panel.button(ui, label, key).clicked() {
                    panel.ask(question::answer(index));
                }
            }
            panel.button(ui, "Cancel", "Esc").clicked()
        })
        .inner
    });
    if shown.inner || shown.backdrop_response.clicked() {
        panel.ask(question::cancel);
    }
}

pub fn draw_wait(panel: PanelContext, mut awaited: ResMut<Awaited>, clock: Res<FrameClock>) {
    let Some(what) = awaited.notice(&clock) else {
        return;
    };
    let frame = panel.card(panel.palette().accent).inner_margin(20);
    egui::Modal::new("wait".into())
        .frame(frame)
        .show(&panel.context(), |ui| {
            ui.horizontal(|ui| {
                ui.spinner();
                widgets::announce(&ui.label(what));
                if panel.button(ui, "Cancel", "Esc").clicked() {
                    awaited.cancel();
                }
            });
        });
}

/// The height of the notice's strip, in points.
#[derive(Resource, Default, PartialEq)]
pub struct NoticeHeight(f32);

/// Tells egui to keep the notice's strip clear, as it would a phone's home bar. So a notice never covers
/// anything.
pub fn reserve_strip(height: Res<NoticeHeight>, mut input: Single<&mut EguiInput>) {
    input.safe_area_insets = Some(egui::SafeAreaInsets(egui::epaint::MarginF32 {
        bottom: height.0,
        ..default()
    }));
}

pub fn draw_notice(
    mut panel: PanelContext,
    notices: Res<Notices>,
    mut height: ResMut<NoticeHeight>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let window = panel.context().viewport_rect();
    let notice = notices
        .shown()
        .filter(|_| window.size().min_elem() >= 120.0);
    let drawn = notice.map_or(0.0, |notice| draw_strip(&mut panel, notice, window));
    if height.set_if_neq(NoticeHeight(drawn.round().min(window.height() / 2.0))) {
        redraw.write(RequestRedraw);
    }
}

/// Draws a notice's strip, and returns its height.
fn draw_strip(panel: &mut PanelContext, notice: &Notice, window: egui::Rect) -> f32 {
    let frame = panel
        .card(panel.palette().accent)
        .corner_radius(0)
        .inner_margin(8);
    let text = |ui: &mut egui::Ui| {
        egui::ScrollArea::vertical()
            .max_height(window.height() * TALLEST_NOTICE)
            .min_scrolled_height(window.height() * TALLEST_NOTICE)
            .show(ui, |ui| {
                widgets::announce(&ui.add(egui::Label::new(widgets::quoted(&notice.text)).wrap()));
            });
    };
    let area = egui::Area::new("notice".into())
        .order(egui::Order::Tooltip)
        .constrain_to(window)
        .pivot(egui::Align2::LEFT_BOTTOM)
        .fixed_pos(window.left_bottom());
    let shown = area.show(&panel.context(), |ui| {
        frame.show(ui, |ui| {
            ui.set_width(window.width() - frame.total_margin().sum().x);
            if panel.layout.stacks_notice_buttons {
                text(ui);
                ui.horizontal_wrapped(|ui| buttons(panel, ui, notice));
                return;
            }
            ui.horizontal_top(|ui| {
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
                    buttons(panel, ui, notice);
                    ui.vertical(text);
                });
            });
        });
    });
    shown.response.rect.height()
}

fn buttons(panel: &mut PanelContext, ui: &mut egui::Ui, notice: &Notice) {
    for remedy in &notice.remedies {
        let mut button = ui.button(remedy.label);
        if remedy.picks_file {
            button = widgets::with_gesture(button, PageGesture::PickFile);
        }
        if button.clicked() {
            panel.ask(remedy.request);
        }
    }
    let topic = notice.topic;
    let label = if topic == Topic::Backup {
        "Not now"
    } else {
        "Dismiss"
    };
    if ui.button(label).clicked() {
        panel.ask(move |world| world.resource_mut::<Notices>().withdraw(topic));
    }
}
