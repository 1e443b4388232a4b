//! The hidden cheat panel.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, RichText, Ui};

use super::{menus::FreeToClose, requests};
use crate::{
    engine::{Game, Level, Move},
    window::{
        input::PanelInput,
        session::{DebugSwitch, TurnCause, TurnPlayed, toggle_debug},
        state::{Menu, enter},
        ui::{panel::PanelContext, theme, widgets},
    },
};

/// The text field in which a square is typed.
#[derive(Resource, Default)]
pub struct SquareField {
    typed: String,
    wants_focus: bool,
    /// Whether we are still waiting to hear if the rules accept the jump to the typed square.
    is_pending: bool,
    /// Why the hero can't jump to the last square that was typed.
    problem: Option<String>,
}

impl SquareField {
    /// Shows why the typed square was refused. The field keeps the focus, so that the next keys are typed
    /// into it and not treated as commands.
    fn refuse(&mut self, problem: String) {
        self.problem = Some(problem);
        self.wants_focus = true;
    }
}

pub fn hear_answer(
    turn: On<TurnPlayed>,
    level: Res<Level>,
    mut field: ResMut<SquareField>,
    mut input: ResMut<PanelInput>,
) {
    field.problem = None;
    if let (true, TurnCause::Refused(_, refusal)) =
        (std::mem::take(&mut field.is_pending), turn.cause)
    {
        field.refuse(refusal.message(level.game).to_string());
        input.needs_pass = true;
    }
}

pub fn focus_field(world: &mut World) {
    world.insert_resource(SquareField {
        wants_focus: true,
        ..default()
    });
    world.resource_mut::<PanelInput>().needs_pass = true;
}

/// The system parameter for a system that draws the cheat panel.
#[derive(SystemParam)]
pub struct Cheats<'w> {
    field: ResMut<'w, SquareField>,
    debug: Res<'w, DebugSwitch>,
    free: Res<'w, FreeToClose>,
}

impl Cheats<'_> {
    pub fn draw(&mut self, panel: &mut PanelContext, ui: &mut Ui, game: &dyn Game) {
        let words = game.words();
        let key = |key: char| key.to_ascii_uppercase().to_string();
        panel.card(panel.palette().debug).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(
                RichText::new("Cheats: time stands still")
                    .font(theme::display(17.0))
                    .color(panel.palette().debug),
            );
            let how = panel.layout.wording(
                format!("{}: tap a square, or type one.", words.cheat_move),
                format!(
                    "{}: click a square, or press {} and type one.",
                    words.cheat_move,
                    key(words.cheat_keys.jump)
                ),
            );
            let how = ui.label(RichText::new(how).small());
            ui.horizontal(|ui| self.square_field(panel, ui, how.id));
            if let Some(problem) = &self.field.problem {
                widgets::problem(
                    ui,
                    RichText::new(problem).small().color(panel.palette().bad),
                );
            }

            let mut debug = self.debug.0;
            let shortcut = RichText::new(panel.layout.key_label(key(words.cheat_keys.debug)))
                .small()
                .color(panel.palette().accent);
            if ui
                .checkbox(&mut debug, ("Debug gizmos and messages", shortcut))
                .changed()
            {
                panel.ask(toggle_debug);
            }
            if self.free.0 && panel.button(ui, "Close, unused", "Esc").clicked() {
                panel.ask(|world| enter(world, Menu::Main));
            }
            if panel.button(ui, "Leave (takes a turn)", "Q").clicked() {
                panel.ask(requests::play(Move::Yield));
            }
        });
    }

    fn square_field(&mut self, panel: &mut PanelContext, ui: &mut Ui, label: egui::Id) {
        let field = panel
            .field(&mut self.field.typed)
            .hint_text("ROW,COL")
            .char_limit(24)
            .desired_width(110.0);
        let field = ui.add(field).labelled_by(label);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if panel.button(ui, "Go", "Enter").clicked() || entered {
            match std::mem::take(&mut self.field.typed).parse() {
                Ok(square) => {
                    self.field.is_pending = true;
                    panel.ask(requests::play(Move::Jump(square)));
                }
                Err(error) => self.field.refuse(format!("{error}.")),
            }
        }
        if std::mem::take(&mut self.field.wants_focus) {
            field.request_focus();
        }
    }
}
