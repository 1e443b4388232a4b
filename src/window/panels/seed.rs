//! The dialog for restarting, typing a seed, and sharing a game by its code.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::{
    theme,
    widgets::{self, Kit},
};
use crate::{
    campaign::{read_code, share_code},
    history::Run,
    window::{
        clerk::Games,
        intent::{Dialog, Intent},
    },
};

#[derive(Default)]
pub struct Form {
    code: String,
    copied: bool,
    typed: String,
    mistake: Option<String>,
    focused: bool,
}

pub fn draw(
    mut kit: Kit,
    mut form: Local<Form>,
    dialog: Res<Dialog>,
    run: Option<Res<Run>>,
    games: Res<Games>,
) {
    if dialog.is_changed() {
        let code = run
            .as_ref()
            .map(|run| share_code(&run.level, run.seed))
            .unwrap_or_default();
        *form = Form { code, ..default() };
    }
    let heading = if run.is_some() {
        "Restart or share"
    } else {
        "Play a shared game"
    };
    kit.dialog(heading, 440.0, |kit, ui| {
        if let Some(run) = &run {
            restart(kit, ui, run);
            share(kit, ui, &mut form);
        }
        enter(kit, ui, &mut form, run.as_deref(), &games);
    });
}

fn restart(kit: &mut Kit, ui: &mut Ui, run: &Run) {
    kit.caption(ui, "Restart");
    ui.horizontal_wrapped(|ui| {
        if ui.button("With the same seed").clicked() {
            kit.ask(Intent::Start(run.level.clone(), run.seed));
        }
        if ui.button("With a new seed").clicked() {
            kit.ask(Intent::Deal(run.level.clone()));
        }
    });
    ui.add_space(8.0);
}

fn share(kit: &Kit, ui: &mut Ui, form: &mut Form) {
    kit.caption(ui, "This game's code");
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(&form.code).font(theme::strong(19.0)));
        if ui
            .button(if form.copied { "Copied" } else { "Copy" })
            .clicked()
        {
            ui.ctx().copy_text(form.code.clone());
            form.copied = true;
        }
    });
    ui.label(
        RichText::new("Whoever enters it faces the same dice.")
            .small()
            .weak(),
    );
    ui.add_space(8.0);
}

fn enter(kit: &mut Kit, ui: &mut Ui, form: &mut Form, run: Option<&Run>, games: &Games) {
    let what = if run.is_some() {
        "Type a seed, or paste a code"
    } else {
        "Type or paste a code"
    };
    kit.caption(ui, what);
    ui.horizontal_wrapped(|ui| {
        let field = egui::TextEdit::singleline(&mut form.typed)
            .hint_text("erebor#482913")
            .char_limit(80)
            .margin(egui::Margin::symmetric(8, 5));
        let field = ui.add(field.desired_width(240.0));
        field
            .ctx
            .accesskit_node_builder(field.id, |node| node.set_label(what));
        // A dialog is only measured on its first pass, and takes no focus then.
        if !form.focused && !ui.is_sizing_pass() {
            field.request_focus();
            form.focused = true;
        }
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if kit.button(ui, "Play", "Enter").clicked() || entered {
            let known = games
                .unfinished
                .iter()
                .chain(&games.finished)
                .map(|entry| &entry.summary.level);
            match read_code(&form.typed, run.map(|run| &run.level), known) {
                Ok((level, seed)) => kit.ask(Intent::Start(level, seed)),
                Err(mistake) => (form.mistake, form.focused) = (Some(mistake.to_string()), false),
            }
        }
    });
    if let Some(mistake) = &form.mistake {
        widgets::announce(&ui.label(RichText::new(mistake).color(kit.palette().bad)));
    }
}
