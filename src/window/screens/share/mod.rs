//! The dialog for restarting, typing a seed, and sharing a game by its code.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        RichText, Ui, {self},
    },
};

use crate::{
    campaign::{CodeError, read_code, share_code},
    engine::{Level, Seed},
    history::{Library, Run},
    platform::{Cancelled, Job, Progress},
    window::{
        features::{loading::choose_level, records::SavedRuns},
        input::{KeyMapApp, Scope},
        jobs,
        jobs::LatestJob,
        session::begin,
        settings::Shortcut,
        state::{Dialog, PanelLayer, toggle_dialog},
        ui::{panel::PanelContext, theme, widgets},
    },
};

/// A code may hold a whole level.
const MOST_TYPED: usize = 100_000;
const MOST_SHOWN: usize = 36;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Share), open)
        .add_systems(OnExit(Dialog::Share), |mut form: ResMut<ShareForm>| {
            form.code_job.replace(None)
        })
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(PanelLayer::Dialogs)
                .run_if(in_state(Dialog::Share)),
        )
        .add_shortcut(Shortcut::Seed, Scope::Anywhere, |world| {
            toggle_dialog(world, Dialog::Share)
        });
}

#[derive(Resource, Default)]
struct ShareForm {
    /// The code of the game on the board, once it has been worked out.
    code: Option<String>,
    code_job: LatestJob,
    copied: bool,
    typed: String,
    mistake: Option<String>,
    focused: bool,
}

fn open(world: &mut World) {
    let mut form = ShareForm::default();
    if let Some(job) = world
        .get_resource::<Run>()
        .map(|run| WriteCode(run.level.clone(), run.seed))
    {
        form.code_job
            .replace(Some(jobs::start(world, job, |world, code| {
                world.resource_mut::<ShareForm>().code = Some(code)
            })));
    }
    world.insert_resource(form);
}

fn draw(mut panel: PanelContext, mut form: ResMut<ShareForm>, run: Option<Res<Run>>) {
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
        code_field(panel, ui, &mut form, run.as_deref());
    });
}

fn restart(panel: &mut PanelContext, ui: &mut Ui, run: &Run) {
    panel.caption(ui, "Restart");
    ui.horizontal_wrapped(|ui| {
        if ui.button("With the same seed").clicked() {
            let (level, seed) = (run.level.clone(), run.seed);
            panel.ask(move |world| begin(world, &level, seed));
        }
        if ui.button("With a new seed").clicked() {
            panel.ask(choose_level(&run.level));
        }
    });
    ui.add_space(8.0);
}

fn share(panel: &PanelContext, ui: &mut Ui, form: &mut ShareForm) {
    panel.caption(ui, "This game's code");
    ui.horizontal_wrapped(|ui| {
        let code = form.code.as_deref().unwrap_or("…");
        let shown = if code.len() > 2 * MOST_SHOWN {
            format!("{code:.MOST_SHOWN$}…")
        } else {
            code.to_owned()
        };
        ui.label(RichText::new(shown).font(theme::strong(19.0)));
        if ui
            .button(if form.copied { "Copied" } else { "Copy" })
            .clicked()
            && let Some(code) = &form.code
        {
            ui.ctx().copy_text(code.clone());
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

fn code_field(panel: &mut PanelContext, ui: &mut Ui, form: &mut ShareForm, run: Option<&Run>) {
    let what = if run.is_some() {
        "Type a seed, or paste a code"
    } else {
        "Type or paste a code"
    };
    panel.caption(ui, what);
    ui.horizontal_wrapped(|ui| {
        let field = egui::TextEdit::singleline(&mut form.typed)
            .hint_text("erebor#482913")
            .char_limit(MOST_TYPED)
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
            panel.ask(play_code);
        }
    });
    if let Some(mistake) = &form.mistake {
        widgets::announce(&ui.label(RichText::new(mistake).color(panel.palette().bad)));
    }
}

fn play_code(world: &mut World) {
    let job = ReadCode {
        typed: world.resource::<ShareForm>().typed.clone(),
        current: world.get_resource::<Level>().cloned(),
        library: world.resource::<SavedRuns>().library.clone(),
    };
    jobs::start_awaited(world, "Making the level…", job, |world, read| match read {
        Ok((level, seed)) => begin(world, &level, seed),
        Err(mistake) => {
            let form = world.resource_mut::<ShareForm>().into_inner();
            (form.mistake, form.focused) = (Some(mistake.to_string()), false);
        }
    });
}

/// A generated level is made again, to check that its name gives it.
struct WriteCode(Level, Seed);

impl Job for WriteCode {
    type State = ();
    type Answer = String;

    fn run(self, (): &mut (), progress: &Progress) -> Result<String, Cancelled> {
        share_code(&self.0, self.1, progress)
    }
}

struct ReadCode {
    typed: String,
    current: Option<Level>,
    library: Arc<Library>,
}

impl Job for ReadCode {
    type State = ();
    type Answer = Result<(Level, Seed), CodeError>;

    fn run(self, (): &mut (), progress: &Progress) -> Result<Self::Answer, Cancelled> {
        read_code(
            &self.typed,
            self.current.as_ref(),
            |id| self.library.file_of(id).map(Path::to_owned),
            progress,
        )
    }
}
