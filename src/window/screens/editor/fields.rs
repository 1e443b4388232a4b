//! The editor's fields for a level's text and for the numbers in its rules.

use bevy_egui::egui::{self, RichText, Ui};
use toml_edit::Value;

use super::state::Edit;
use crate::{
    editor::{Change, Draft},
    engine::{DefaultValue, FARTHEST_SIGHT, Feat, Kind, Parameter, Percent},
    window::ui::{panel::PanelContext, widgets},
};

/// We show at most this many entries of a list. A file may hold more, and those are kept unchanged.
const MOST_FIELDS: usize = 24;

pub fn draw(panel: &mut PanelContext, ui: &mut Ui, draft: &Draft) {
    panel.caption(ui, "Words and rules");
    text(panel, ui, draft, "title", "Title");
    text(panel, ui, draft, "story", "A line of story");
    if draft.game.foresight().is_some() {
        ui.horizontal_wrapped(|ui| {
            name(ui, "Foresight");
            let turns = draft
                .get("foresight")
                .and_then(Value::as_integer)
                .unwrap_or(0);
            for choice in 0..=i64::from(FARTHEST_SIGHT) {
                let button = ui.add(
                    panel
                        .small_button(choice.to_string())
                        .selected(choice == turns.min(FARTHEST_SIGHT.into())),
                );
                if widgets::spoken(button, format!("Foresight {choice}")).clicked() {
                    change(panel, set("foresight", choice));
                }
            }
        });
    }
    for parameter in draft.game.parameters() {
        match parameter.default {
            DefaultValue::Chance(usual) => chance(panel, ui, draft, parameter, usual),
            DefaultValue::Chances(usual) => chances(panel, ui, draft, parameter, usual),
            DefaultValue::Count(usual, most) => count(panel, ui, draft, parameter, usual, most),
            DefaultValue::Turns(most) => turns(panel, ui, draft, parameter, most),
            DefaultValue::OneOf(kinds) => one_of(panel, ui, draft, parameter, kinds),
        }
    }
    feat(panel, ui, draft);
    let mut fair = draft.get("fair").and_then(Value::as_bool).unwrap_or(false);
    if ui
        .checkbox(&mut fair, "Deal only seeds that can be won")
        .changed()
    {
        change(panel, set("fair", fair));
    }
}

fn count(
    panel: &mut PanelContext,
    ui: &mut Ui,
    draft: &Draft,
    parameter: &Parameter,
    usual: u8,
    most: u8,
) {
    let chosen = draft
        .get(parameter.key)
        .and_then(Value::as_integer)
        .unwrap_or(usual.into());
    ui.horizontal_wrapped(|ui| {
        name(ui, parameter.label);
        for count in 1..=i64::from(most) {
            let button = ui.add(
                egui::Button::selectable(count == chosen, count.to_string())
                    .min_size(egui::Vec2::splat(panel.layout.button_side(0.0))),
            );
            if widgets::spoken(button, format!("{} {count}", parameter.label)).clicked() {
                change(panel, set(parameter.key, count));
            }
        }
    });
}

fn turns(panel: &mut PanelContext, ui: &mut Ui, draft: &Draft, parameter: &Parameter, most: u8) {
    let mut turns = draft
        .get(parameter.key)
        .and_then(Value::as_integer)
        .unwrap_or(0);
    ui.horizontal(|ui| {
        name(ui, parameter.label);
        let field = egui::DragValue::new(&mut turns)
            .range(0..=most)
            .clamp_existing_to_range(false)
            .speed(0.1)
            .suffix(" turns");
        let field = ui.add(field);
        edited(panel, &field, parameter.label, || set(parameter.key, turns));
    });
}

fn one_of(
    panel: &mut PanelContext,
    ui: &mut Ui,
    draft: &Draft,
    parameter: &Parameter,
    kinds: &[Kind],
) {
    let chosen = draft
        .get(parameter.key)
        .and_then(Value::as_str)
        .unwrap_or(kinds[0].id);
    ui.horizontal_wrapped(|ui| {
        name(ui, parameter.label);
        for kind in kinds {
            let button = ui.add(
                panel
                    .small_button(kind.name)
                    .selected(kind.id.eq_ignore_ascii_case(chosen)),
            );
            if widgets::spoken(button, format!("{} {}", parameter.label, kind.name)).clicked() {
                change(panel, set(parameter.key, kind.id));
            }
        }
    });
}

fn set(key: &str, value: impl Into<Value>) -> Change {
    Change::Set(key.to_owned(), Some(value.into()))
}

fn name(ui: &mut Ui, name: &str) {
    ui.label(RichText::new(name).size(14.0));
}

/// Names a field for a screen reader, and requests its change. All the changes made while the field has the
/// focus are undone together.
pub fn edited(
    panel: &mut PanelContext,
    field: &egui::Response,
    label: &str,
    change: impl FnOnce() -> Change,
) {
    field
        .ctx
        .accesskit_node_builder(field.id, |node| node.set_label(label));
    if field.changed() {
        panel.ask(Edit::Change(change()).request());
    }
    if field.drag_stopped() || field.lost_focus() {
        panel.ask(Edit::EndGesture.request());
    }
}

fn text(panel: &mut PanelContext, ui: &mut Ui, draft: &Draft, key: &str, label: &str) {
    let mut text = draft
        .get(key)
        .and_then(Value::as_str)
        .unwrap_or_default()
        .to_owned();
    let field = panel
        .field(&mut text)
        .hint_text(label)
        .desired_width(f32::INFINITY);
    let field = ui.add(field);
    edited(panel, &field, label, || {
        Change::Set(key.to_owned(), (!text.is_empty()).then(|| text.into()))
    });
}

/// A field for a percentage. A number from the file that is out of range is shown as it is, not silently
/// corrected.
fn percent_field(ui: &mut Ui, percent: &mut i64) -> egui::Response {
    ui.add(
        egui::DragValue::new(percent)
            .range(0..=100)
            .clamp_existing_to_range(false)
            .speed(0.2)
            .suffix("%"),
    )
}

fn chance(
    panel: &mut PanelContext,
    ui: &mut Ui,
    draft: &Draft,
    parameter: &Parameter,
    usual: Percent,
) {
    let mut percent = draft
        .get(parameter.key)
        .and_then(Value::as_integer)
        .unwrap_or(usual.0.into());
    ui.horizontal(|ui| {
        name(ui, parameter.label);
        let field = percent_field(ui, &mut percent);
        edited(panel, &field, parameter.label, || {
            set(parameter.key, percent)
        });
    });
}

/// Draws a field for each chance in a list, and one spare field with which the list can be made longer.
fn chances(
    panel: &mut PanelContext,
    ui: &mut Ui,
    draft: &Draft,
    parameter: &Parameter,
    usual: &[Percent],
) {
    let mut percents: Vec<i64> = match draft.get(parameter.key).and_then(Value::as_array) {
        Some(list) => list
            .iter()
            .map(|percent| percent.as_integer().unwrap_or(0))
            .collect(),
        None => usual.iter().map(|percent| percent.0.into()).collect(),
    };
    percents.push(0);
    name(ui, &format!("{} 0, 1, 2, … squares", parameter.label));
    ui.horizontal_wrapped(|ui| {
        for index in 0..percents.len().min(MOST_FIELDS) {
            let field = percent_field(ui, &mut percents[index]);
            let used = percents
                .iter()
                .rposition(|&percent| percent != 0)
                .map_or(1, |last| last + 1);
            edited(
                panel,
                &field,
                &format!("{} {index}", parameter.label),
                || {
                    set(
                        parameter.key,
                        Value::from_iter(percents[..used].iter().copied()),
                    )
                },
            );
        }
    });
}

fn feat(panel: &mut PanelContext, ui: &mut Ui, draft: &Draft) {
    const NONE: &str = "None, and no stars";
    let id = draft.get("feat").and_then(Value::as_str);
    let chosen = Feat::all(draft.game).find(|feat| Some(feat.id) == id);
    ui.horizontal(|ui| {
        name(ui, "Feat");
        let menu = egui::ComboBox::from_id_salt("feat")
            .selected_text(chosen.map_or(NONE, |feat| feat.task))
            .truncate();
        menu.show_ui(ui, |ui| {
            for feat in [None].into_iter().chain(Feat::all(draft.game).map(Some)) {
                if ui
                    .selectable_label(feat == chosen, feat.map_or(NONE, |feat| feat.task))
                    .clicked()
                {
                    change(
                        panel,
                        Change::Set("feat".to_owned(), feat.map(|feat| feat.id.into())),
                    );
                }
            }
        });
    });
}

/// Requests one change, which is one step for undo.
pub fn change(panel: &mut PanelContext, change: Change) {
    for edit in [Edit::EndGesture, Edit::Change(change), Edit::EndGesture] {
        panel.ask(edit.request());
    }
}
