//! Small widgets that several panels use.

use std::{collections::BTreeSet, hash::Hash};

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Response, RichText, Stroke, Ui};

use crate::{
    engine::{Direction, Game, capitalised},
    games,
    history::Aid,
    platform::page::PageGesture,
    window::settings::{Bindings, Shortcut},
};

/// Draws a tab for each game, and returns the game whose tab is selected.
pub fn pick_game(ui: &mut Ui, picked: &mut usize) -> &'static dyn Game {
    ui.horizontal_wrapped(|ui| {
        for (index, game) in games::all().into_iter().enumerate() {
            ui.selectable_value(picked, index, game.words().name);
        }
    });
    games::all()[*picked]
}

pub fn first_key(bindings: &Bindings, shortcut: Shortcut) -> String {
    bindings
        .keys(shortcut)
        .first()
        .map(ToString::to_string)
        .unwrap_or_default()
}

/// Lets text take the focus, so that keys and pads can scroll to it.
pub fn readable(ui: &mut Ui, text: impl FnOnce(&mut Ui) -> Response) {
    let text = text(ui).interact(egui::Sense::focusable_noninteractive());
    if text.has_focus() {
        ui.painter().hline(
            text.rect.x_range(),
            text.rect.bottom() + 2.0,
            ui.visuals().widgets.hovered.bg_stroke,
        );
    }
}

/// Gives a button a label that says more to a screen reader than it shows.
pub fn spoken(button: Response, label: impl ToString) -> Response {
    button.widget_info(|| {
        egui::WidgetInfo::labeled(
            egui::WidgetType::Button,
            button.enabled(),
            label.to_string(),
        )
    });
    button
}

/// Records what a button will ask the browser to do, such as copying text or picking a file, so that the web
/// page can be told.
pub fn with_gesture(button: Response, gesture: PageGesture) -> Response {
    let note = (button.ctx.cumulative_pass_nr(), gesture);
    button
        .ctx
        .data_mut(|data| data.insert_temp(button.id, note));
    button
}

/// The gesture that a button was given in the pass that has just ended.
pub fn gesture_of(context: &egui::Context, button: egui::Id) -> Option<PageGesture> {
    let (pass, gesture): (u64, _) = context.data(|data| data.get_temp(button))?;
    (pass + 1 == context.cumulative_pass_nr()).then_some(gesture)
}

/// A button that leads to the dialog for opening a file.
pub fn file_button(ui: &mut Ui, label: &str) -> Response {
    with_gesture(ui.button(label), PageGesture::PickFile)
}

/// Says what is wrong, and scrolls so that it is seen when it first appears.
pub fn problem(ui: &mut Ui, text: RichText) {
    let label = ui.label(text);
    announce(&label);
    bring_into_view(&label);
}

/// Scrolls to a widget that wasn't there in the pass before.
pub fn bring_into_view(widget: &Response) {
    let pass = widget.ctx.cumulative_pass_nr();
    let last_drawn = widget
        .ctx
        .data_mut(|data| data.get_temp_mut_or(widget.id, None).replace(pass));
    if last_drawn.is_none_or(|last| last + 1 != pass) {
        widget.scroll_to_me(None);
    }
}

/// A label with room for the `longest` text that it may hold, so that what is under it never moves.
pub fn steady_label(ui: &mut Ui, text: RichText, longest: RichText) -> Response {
    let longest = egui::WidgetText::from(longest).into_galley(
        ui,
        None,
        ui.available_width(),
        egui::TextStyle::Body,
    );
    ui.scope(|ui| {
        ui.set_min_height(longest.size().y);
        ui.label(text)
    })
    .inner
}

/// Replaces backticks with quotation marks. Messages put glyphs and keys between backticks, as is usual in a
/// terminal.
pub fn quoted(message: &str) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    let quote = |c| {
        if c == '`' {
            marks.next().unwrap_or(c)
        } else {
            c
        }
    };
    message.chars().map(quote).collect()
}

/// The text that lists the help that a game had, to go at the end of a line of facts. It is empty if there
/// was none.
pub fn aids_note(aids: &BTreeSet<Aid>) -> String {
    if aids.is_empty() {
        String::new()
    } else {
        format!("  ·  with {}", Aid::list(aids))
    }
}

/// Draws an action's name as the first column of a list of keys.
pub fn row_name(ui: &mut Ui, name: &str) {
    let name = ui.label(RichText::new(capitalised(name)).font(egui::FontId::proportional(14.0)));
    ui.add_space((88.0 - name.rect.width()).max(0.0));
}

/// An area that scrolls if it must, and that keys and pads can scroll as well as the wheel.
pub fn scrolling(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            contents(ui);
            let focused = ui.memory(egui::Memory::focused);
            let before =
                ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), None), focused));
            let widget = focused
                .filter(|_| focused != before)
                .and_then(|id| ui.ctx().read_response(id));
            if let Some(widget) = widget.filter(|widget| widget.layer_id == ui.layer_id()) {
                ui.scroll_to_rect(widget.rect.expand(40.0), None);
            }
        });
}

/// Like [`scrolling`], but it goes back to its top whenever its `subject` changes.
pub fn scrolling_about(
    ui: &mut Ui,
    subject: impl Hash,
    height: f32,
    contents: impl FnOnce(&mut Ui),
) {
    let subject = egui::util::hash(subject);
    scrolling(ui, height, |ui| {
        let before =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), subject), subject));
        if before != subject {
            ui.scroll_to_cursor_animation(
                Some(egui::Align::TOP),
                egui::style::ScrollAnimation::none(),
            );
        }
        contents(ui);
    });
}

/// Makes a screen reader say this widget's label whenever it changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_live(egui::accesskit::Live::Polite)
    });
}

/// Draws an arrow as lines, because few fonts have arrows in all eight directions.
pub fn arrow(
    painter: &egui::Painter,
    centre: egui::Pos2,
    radius: f32,
    direction: Direction,
    colour: Color32,
) {
    let (rows, cols) = direction.offset();
    let along = egui::vec2(cols as f32, rows as f32).normalized() * radius;
    let stroke = Stroke::new(radius * 0.28, colour);
    if direction == Direction::Stay {
        painter.circle_stroke(centre, radius * 0.55, stroke);
        return;
    }
    let tip = centre + along;
    let across = along.rot90() * 0.72;
    painter.line_segment([centre - along, centre + along * 0.2], stroke);
    painter.add(egui::Shape::convex_polygon(
        vec![
            tip,
            centre + along * 0.1 - across,
            centre + along * 0.1 + across,
        ],
        colour,
        Stroke::NONE,
    ));
}

/// Draws the cross that marks a deadly move, so that a colour-blind player can see the danger too.
pub fn cross(painter: &egui::Painter, centre: egui::Pos2, radius: f32, stroke: Stroke) {
    for slant in [egui::vec2(radius, radius), egui::vec2(radius, -radius)] {
        painter.line_segment([centre - slant, centre + slant], stroke);
    }
}
