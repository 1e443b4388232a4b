//! The Bevy states that say which screen, menu and dialog the player is in, and the order of a frame's
//! systems.
//!
//! Nothing else records where the player is. To set something up or clean it away, add a system to a state's
//! `OnEnter` or `OnExit` schedule.

use bevy::{
    camera::{CameraUpdateSystems, visibility::VisibilitySystems},
    prelude::*,
    state::state::FreelyMutableState,
    transform::TransformSystems,
};
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};

pub fn plugin(app: &mut App) {
    use FrameStep::*;
    use PanelLayer::*;
    let draw = Draw
        .after(EguiPostUpdateSet::EndPass)
        .before(bevy::asset::AssetEventSystems)
        .before(CameraUpdateSystems)
        .before(TransformSystems::Propagate)
        .before(VisibilitySystems::VisibilityPropagate)
        .before(VisibilitySystems::CalculateBounds);
    app.init_state::<Screen>()
        .init_state::<Dialog>()
        .init_state::<EditorState>()
        .add_computed_state::<OnBoard>()
        .add_computed_state::<Playing>()
        .add_sub_state::<Menu>()
        .configure_sets(Update, (Listen, Act, Continue, React).chain())
        .configure_sets(PostUpdate, draw)
        .configure_sets(
            EguiPrimaryContextPass,
            (UnderMoves, Moves, OverMoves, Panels, Dialogs, Notices).chain(),
        );
}

/// The Bevy state that says which screen fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumIter)]
pub enum Screen {
    #[default]
    Title,
    Editor,
    /// A game that is saved and counted.
    Play,
    /// A game of the editor's level, which is neither saved nor counted.
    Trial,
    /// One position, in which the player's move is judged instead of played.
    Puzzle,
    Replay,
}

/// The state in which a game or a replay is on the board. Bevy computes it from the [`Screen`].
///
/// Starting a new game leaves this state and enters it again, so that `OnExit` clears the old game away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OnBoard;

impl ComputedStates for OnBoard {
    type SourceStates = Screen;

    fn compute(screen: Screen) -> Option<Self> {
        matches!(
            screen,
            Screen::Play | Screen::Trial | Screen::Puzzle | Screen::Replay
        )
        .then_some(Self)
    }
}

/// The state in which the player can make moves. Bevy computes it from the [`Screen`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Playing;

impl ComputedStates for Playing {
    type SourceStates = Screen;

    fn compute(screen: Screen) -> Option<Self> {
        matches!(screen, Screen::Play | Screen::Trial | Screen::Puzzle).then_some(Self)
    }
}

/// Which menu the player is in during a game. This state exists only while [`Playing`].
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Playing = Playing)]
pub enum Menu {
    #[default]
    Main,
    /// The main menu, with each move's key shown on the board.
    Directions,
    /// An action has been chosen, and needs its target.
    Aiming,
    /// The player moves a cursor over the board, and the panel explains what is under it.
    Looking,
    Cheat,
}

/// The dialog that is open over the screen, if any.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    None,
    /// Has a button for everything that can be done during a game, for a player with no keyboard.
    Menu,
    Help,
    Settings,
    /// Restarts the game, or takes a seed or a share code.
    Share,
    /// Lists unfinished games, replays and records.
    Games,
    Levels,
    Puzzles,
    /// Shows each day's daily run.
    Calendar,
    /// Shows a friend's run beside the player's.
    Rival,
    File,
    /// Asks whether to save the editor's level or drop it.
    Unsaved,
    /// Asks whether to write over another program's changes to that level.
    ChangedElsewhere,
    /// Offers to restore a level that was left unsaved when the program last ran.
    Recovered,
}

impl Dialog {
    /// Whether the game opens this dialog by itself, to ask the player something.
    pub fn is_question(self) -> bool {
        matches!(
            self,
            Self::Unsaved | Self::ChangedElsewhere | Self::Recovered
        )
    }
}

/// Whether the editor has a level open. The level stays open while the player tries it or plays another
/// game.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum EditorState {
    #[default]
    Closed,
    Open,
}

/// Whether a script is playing instead of a person. We print a state line for each position. We never ask a
/// script to confirm anything, and we never drop its input.
#[derive(Resource)]
pub struct IsScripted(pub bool);

/// The stages of a frame, in the order that their systems run.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameStep {
    /// Reads every device into one queue, and collects the answers of finished jobs.
    Listen,
    /// Carries out the player's requests.
    Act,
    /// Takes the next step of anything that plays by itself, such as a walk or a replay.
    Continue,
    /// Starts the sounds, effects and background jobs that this frame's moves call for.
    React,
    /// Places the board's sprites. This runs after the panels, because they decide how much room is left.
    Draw,
}

/// The order in which egui draws, from the bottom up.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum PanelLayer {
    UnderMoves,
    Moves,
    OverMoves,
    Panels,
    Dialogs,
    Notices,
}

/// The current value of a state, or `None` if that state doesn't exist just now.
pub fn current<S: States>(world: &World) -> Option<S> {
    world
        .get_resource::<State<S>>()
        .map(|state| state.get().clone())
}

pub fn is_in<S: States>(world: &World, state: S) -> bool {
    current(world) == Some(state)
}

/// Changes a state immediately.
///
/// Bevy normally applies a change of state in the next frame. That is too late here, because the player's
/// next key may be handled in this same frame.
pub fn enter<S: FreelyMutableState>(world: &mut World, state: S) {
    if !is_in(world, state.clone()) {
        world.resource_mut::<NextState<S>>().set(state);
        world.run_schedule(StateTransition);
    }
}

/// Closes any dialog and goes to a screen. `OnExit` and `OnEnter` run even if that screen is already shown.
pub fn switch_screen(world: &mut World, screen: Screen) {
    enter(world, Dialog::None);
    world.resource_mut::<NextState<Screen>>().set(screen);
    world.run_schedule(StateTransition);
}

pub fn close_dialog(world: &mut World) {
    enter(world, Dialog::None);
}

/// Opens a dialog, or closes it if it is open.
pub fn toggle_dialog(world: &mut World, dialog: Dialog) {
    enter(
        world,
        if is_in(world, dialog) {
            Dialog::None
        } else {
            dialog
        },
    );
}
