//! The dialog for restarting, typing a seed, and sharing a game by its code.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};

use crate::{
    campaign::{Challenge, SITE, link},
    history::Run,
    platform::page::Page,
    window::{
        computations::WriteCode,
        features::{
            loading::{choose_level, start_from_code},
            resuming::begin_or_offer,
        },
        input::{KeyMapApp, Scope},
        jobs,
        jobs::LatestJob,
        parts::{copying, result},
        settings::Shortcut,
        state::{Dialog, PanelLayer, Screen, toggle_dialog},
        ui::{panel::PanelContext, theme, widgets},
    },
};

/// The most characters that the field accepts. The limit is high because a code may hold a whole level.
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
            .replace(Some(jobs::compute(world, job, |world, code| {
                world.resource_mut::<ShareForm>().code = Some(code)
            })));
    }
    world.insert_resource(form);
}

fn draw(
    mut panel: PanelContext,
    mut form: ResMut<ShareForm>,
    run: Option<Res<Run>>,
    page: Option<Res<Page>>,
    screen: Res<State<Screen>>,
) {
    // A puzzle isn't a game to restart or to share.
    let run = run.filter(|_| **screen != Screen::Puzzle);
    let site = page.as_ref().map(|page| &*page.address).or(SITE);
    let heading = if run.is_some() {
        "Restart or share"
    } else {
        "Play a shared game"
    };
    panel.dialog(heading, 440.0, |panel, ui| {
        if let Some(run) = &run {
            restart(panel, ui, run);
            share(panel, ui, &form, site);
            // A replay may be somebody else's game.
            if run.is_over() && **screen == Screen::Play {
                challenge(panel, ui, run, &form, site);
            }
        }
        code_field(panel, ui, &mut form, run.as_deref());
    });
}

fn restart(panel: &mut PanelContext, ui: &mut Ui, run: &Run) {
    panel.caption(ui, "Restart");
    ui.horizontal_wrapped(|ui| {
        if ui.button("With the same seed").clicked() {
            let level = run.level.clone();
            let seed = run.seed;
            panel.ask(move |world| begin_or_offer(world, level, seed));
        }
        if ui.button("With a new seed").clicked() {
            panel.ask(choose_level(&run.level));
        }
    });
    ui.add_space(8.0);
}

fn share(panel: &mut PanelContext, ui: &mut Ui, form: &ShareForm, site: Option<&str>) {
    panel.caption(ui, "This game's code");
    ui.horizontal_wrapped(|ui| {
        let code = form.code.as_deref().unwrap_or("…");
        let shown = if code.len() > 2 * MOST_SHOWN {
            format!("{code:.MOST_SHOWN$}…")
        } else {
            code.to_owned()
        };
        ui.label(RichText::new(shown).font(theme::strong(19.0)));
        if site.is_some() {
            ui.end_row();
        }
        copying::button(panel, ui, "Copy", form.code.clone());
        if let Some(site) = site {
            let link = form.code.as_ref().map(|code| link(site, code));
            copying::button(panel, ui, "Copy link", link);
        }
    });
    ui.label(
        RichText::new("Anyone who enters it gets the same rolls.")
            .small()
            .weak(),
    );
    ui.add_space(8.0);
}

fn challenge(
    panel: &mut PanelContext,
    ui: &mut Ui,
    run: &Run,
    form: &ShareForm,
    site: Option<&str>,
) {
    panel.caption(ui, "Challenge a friend to beat this game");
    result::sending(panel, ui, ("challenge", run.key().0, &run.aids), |name| {
        let code = Challenge::write(run, form.code.as_ref()?, name).ok()?;
        Some(site.map_or(code.clone(), |site| link(site, &code)))
    });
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
        let field = panel
            .field(&mut form.typed)
            .hint_text("erebor#482913")
            .char_limit(MOST_TYPED);
        let field = ui.add(field.desired_width((ui.available_width() - 90.0).min(240.0)));
        field
            .ctx
            .accesskit_node_builder(field.id, |node| node.set_label(what));
        // egui only measures a dialog in its first pass, and a field can't take the focus then.
        if !form.focused && !ui.is_sizing_pass() {
            if panel.layout.focuses_text_fields {
                field.request_focus();
            }
            form.focused = true;
        }
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if panel.button(ui, "Play", "Enter").clicked() || entered {
            panel.ask(play_code);
        }
    });
    if let Some(mistake) = &form.mistake {
        widgets::problem(ui, RichText::new(mistake).color(panel.palette().bad));
    }
}

fn play_code(world: &mut World) {
    world.resource_mut::<ShareForm>().mistake = None;
    let typed = world.resource::<ShareForm>().typed.clone();
    start_from_code(world, typed, |world, mistake| {
        let form = world.resource_mut::<ShareForm>().into_inner();
        (form.mistake, form.focused) = (Some(mistake), false);
    });
}
