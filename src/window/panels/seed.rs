//! The dialog for restarting, typing a seed, and sharing a game by its code.

use bevy::prelude::*;
use bevy_egui::egui::{
    RichText, Ui, {self},
};

use super::{
    theme,
    widgets::{
        PanelContext, {self},
    },
};
use crate::{
    campaign::{read_code, share_code},
    history::Run,
    platform::Progress,
    window::{
        intent::{Dialog, Intent},
        save_worker::SavedRuns,
    },
};

#[derive(Default)]
pub struct SeedForm {
    code: String,
    copied: bool,
    typed: String,
    mistake: Option<String>,
    focused: bool,
}

pub fn draw(
    mut panel: PanelContext,
    mut form: Local<SeedForm>,
    dialog: Res<Dialog>,
    run: Option<Res<Run>>,
    games: Res<SavedRuns>,
) {
    if dialog.is_changed() {
        let code = run
            .as_ref()
            .map(|run| Progress::unwatched(|progress| share_code(&run.level, run.seed, progress)))
            .unwrap_or_default();
        *form = SeedForm { code, ..default() };
    }
    let heading = if run.is_some() {
        "Restart or share"
    } else {
        "Play a shared game"
    };
    panel.dialog(heading, 440.0, |panel, ui| {
        if let Some(run) = &run {
            restart(panel, ui, run);
            share(panel, ui, &mut form);
        }
        enter(panel, ui, &mut form, run.as_deref(), &games);
    });
}

fn restart(panel: &mut PanelContext, ui: &mut Ui, run: &Run) {
    panel.caption(ui, "Restart");
    ui.horizontal_wrapped(|ui| {
        if ui.button("With the same seed").clicked() {
            panel.ask(Intent::Start(run.level.clone(), run.seed));
        }
        if ui.button("With a new seed").clicked() {
            panel.ask(Intent::Deal(run.level.clone()));
        }
    });
    ui.add_space(8.0);
}

fn share(panel: &PanelContext, ui: &mut Ui, form: &mut SeedForm) {
    panel.caption(ui, "This game's code");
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

fn enter(
    panel: &mut PanelContext,
    ui: &mut Ui,
    form: &mut SeedForm,
    run: Option<&Run>,
    games: &SavedRuns,
) {
    let what = if run.is_some() {
        "Type a seed, or paste a code"
    } else {
        "Type or paste a code"
    };
    panel.caption(ui, what);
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
        if panel.button(ui, "Play", "Enter").clicked() || entered {
            let known = games
                .unfinished
                .iter()
                .chain(&games.finished)
                .map(|entry| &entry.summary.level);
            match Progress::unwatched(|progress| {
                read_code(&form.typed, run.map(|run| &run.level), known, progress)
            }) {
                Ok((level, seed)) => panel.ask(Intent::Start(level, seed)),
                Err(mistake) => (form.mistake, form.focused) = (Some(mistake.to_string()), false),
            }
        }
    });
    if let Some(mistake) = &form.mistake {
        widgets::announce(&ui.label(RichText::new(mistake).color(panel.palette().bad)));
    }
}
