//! What the player asks for, by whatever device, and the one place where it is done.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    FrameStep,
    archive::{
        FileCommand, {self},
    },
    board::{View, Zoom},
    clock::FrameClock,
    editor::{
        Edit, Editor, {self},
    },
    goals::LevelGoals,
    input::{Autopilot, PanelInput, Rebinding},
    odds_worker::Advice,
    save_worker::SaveWorker,
    session::{
        DebugSwitch, Menu, reject, {self},
    },
    settings::Settings,
    snapshot::{BoardSnapshot, SquareSafety},
    viewer::{
        Control, Viewer, {self},
    },
};
use crate::{
    campaign,
    engine::{Direction, Game, Level, Move, Outcome, Position, Seed},
    games,
    history::{Aid, Run},
    platform::Progress,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Intents>()
        .init_resource::<Dialog>()
        .init_resource::<View>()
        .add_systems(Update, hear_close_button.in_set(FrameStep::Listen));
}

fn hear_close_button(
    mut requests: MessageReader<WindowCloseRequested>,
    mut intents: ResMut<Intents>,
) {
    intents.extend(requests.read().map(|_| Intent::CloseWindow));
}

#[derive(Clone)]
pub enum Intent {
    Start(Level, Seed),
    /// Starts a level with a fresh seed, which is a fair one if the level asks for that.
    Deal(Level),
    Archive(FileCommand),
    Viewer(Control),
    Edit(Edit),
    /// Opens the editor, plays its level, or goes back to it.
    ToggleEditor,
    CloseWindow,
    Undo,
    Redo,
    /// After a win, the next level if there is one. Otherwise the same level with new dice.
    Onward,
    /// Opens the level screen of the game on the board, or closes it.
    ToggleLevels,
    /// From a game or the editor to the title screen, and from there out of the program.
    Quit,
    Play(Move),
    /// A move in a game; in the cheat menu, a move of the cursor.
    Steer(Direction),
    /// A click on a square.
    Point(Position),
    ShowDirections,
    OpenCheats,
    ToggleDebug,
    ToggleOdds,
    Hint,
    /// Has the solver play on from here, or stops it.
    BestPlay,
    /// Opens the game on the board in the replay viewer.
    Review,
    /// Opens a dialog, or closes it if it is open.
    Toggle(Dialog),
    CloseDialog,
    ToggleFullscreen,
    ToggleMute,
    Zoom(Zoom),
    /// Input that means nothing here, and what to tell the player.
    Reject(String),
}

/// What the panels have asked for. They are drawn late in a frame, so it waits for the next.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Intents(Vec<Intent>);

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Dialog {
    #[default]
    None,
    Help,
    Settings,
    /// Restart, or type a seed or a share code.
    Seed,
    /// Unfinished games, replays and records.
    Games,
    /// The campaign and other levels of the game with this index.
    Levels(usize),
    File,
    /// Save the editor's level, or drop it?
    Unsaved,
    /// Write over another program's changes to it?
    ChangedElsewhere,
}

pub fn perform(world: &mut World, intent: Intent) {
    world.resource_mut::<FrameClock>().keep_awake();
    let intent = match intent {
        // In the editor, the level screen picks what to start from.
        Intent::Deal(level) if editor::is_shown(world) => Intent::Edit(Edit::OpenLevel(level)),
        other => other,
    };
    if !editor::holds_back(world, &intent) {
        carry_out(world, intent);
    }
}

/// Without asking about unsaved work.
pub fn carry_out(world: &mut World, intent: Intent) {
    let solver_was_playing = world.resource::<Autopilot>().is_solver();
    world.insert_resource(Autopilot::Off);
    let watching = world.contains_resource::<Viewer>();
    match intent {
        Intent::Start(level, seed) => session::begin(world, &level, seed),
        Intent::Deal(level) => deal(world, &level),
        Intent::ToggleLevels => toggle_levels(world),
        Intent::Edit(edit) => editor::perform(world, edit),
        Intent::ToggleEditor => editor::toggle(world),
        Intent::Quit if world.contains_resource::<BoardSnapshot>() => session::leave(world),
        Intent::Quit if editor::is_shown(world) => editor::close(world),
        Intent::Quit | Intent::CloseWindow => {
            world.write_message(AppExit::Success);
        }
        Intent::Zoom(zoom) => world.resource_mut::<View>().zoom(zoom),
        Intent::ToggleDebug => world.resource_mut::<DebugSwitch>().0 ^= true,
        Intent::Toggle(dialog) if *world.resource::<Dialog>() != dialog => show(world, dialog),
        Intent::Toggle(_) | Intent::CloseDialog => show(world, Dialog::None),
        Intent::Archive(command) => archive::run(world, command),
        Intent::ToggleFullscreen => world.resource_mut::<Settings>().fullscreen ^= true,
        Intent::ToggleOdds => world.resource_mut::<Settings>().show_odds ^= true,
        Intent::ToggleMute => world.resource_mut::<Settings>().muted ^= true,
        Intent::Reject(message) => reject(world, message),

        _ if !world.contains_resource::<BoardSnapshot>() => {}
        Intent::Onward => onward(world),

        Intent::Viewer(control) if watching => viewer::control(world, control),
        Intent::Viewer(_) => {}
        Intent::Hint if watching => ask_for_hint(world),
        _ if watching => reject(
            world,
            "This is a replay. Press Enter to take over from here.",
        ),
        Intent::Undo => session::undo(world),
        Intent::Redo => session::redo(world),
        Intent::Review => viewer::open_at_end(world),

        _ if world.resource::<BoardSnapshot>().ending.is_some() => {
            reject(world, "This game is over. Press Enter to go on.");
        }
        Intent::Play(played) => {
            session::play(world, played);
        }
        Intent::Hint => {
            session::mark(world, Aid::Hint);
            ask_for_hint(world);
        }
        Intent::BestPlay if solver_was_playing => {}
        Intent::BestPlay if world.resource::<Menu>().is_cheat() => {
            reject(world, "Time stands still until you leave the cheat panel.")
        }
        Intent::BestPlay => {
            session::mark(world, Aid::Hint);
            let due = world.resource::<FrameClock>().now();
            world.insert_resource(Autopilot::Solver { due });
        }
        Intent::Steer(direction) => steer(world, direction),
        Intent::Point(square) => point(world, square),
        Intent::ShowDirections => world.insert_resource(Menu::Directions),
        Intent::OpenCheats => {
            let cursor = world.resource::<BoardSnapshot>().hero;
            world.insert_resource(Menu::Cheat { cursor });
        }
    }
}

fn deal(world: &mut World, level: &Level) {
    session::begin(
        world,
        level,
        Progress::unwatched(|progress| campaign::deal(level, progress)),
    );
}

fn onward(world: &mut World) {
    let next_level = world.resource::<LevelGoals>().next_level;
    match next_level
        .filter(|_| world.resource::<Outcome>().is_won())
        .map(|next| Progress::unwatched(|progress| next.level(progress)))
    {
        Some(Some(next)) => deal(world, &next),
        Some(None) => toggle_levels(world),
        None => deal(world, &world.resource::<Level>().clone()),
    }
}

fn toggle_levels(world: &mut World) {
    let edited = world
        .get_resource::<Editor>()
        .map(|editor| editor.edit_session.draft().game);
    let game = world
        .get_resource::<Level>()
        .map(|level| level.game)
        .or(edited)
        .map(Game::id);
    let index = games::all()
        .iter()
        .position(|known| Some(known.id()) == game);
    match world.resource::<Dialog>() {
        Dialog::Levels(_) => show(world, Dialog::None),
        _ => show(world, Dialog::Levels(index.unwrap_or(0))),
    }
}

fn ask_for_hint(world: &mut World) {
    let place = world.resource::<Run>().position();
    world.resource_mut::<Advice>().wanted_at = Some(place);
}

fn steer(world: &mut World, direction: Direction) {
    let snapshot = world.resource::<BoardSnapshot>();
    match (*world.resource::<Menu>(), snapshot.action(direction)) {
        (Menu::Cheat { cursor }, _) => {
            if snapshot.kinds.size().contains(cursor + direction) {
                world.insert_resource(Menu::Cheat {
                    cursor: cursor + direction,
                });
            }
        }
        (_, Some(action)) => {
            session::play(world, Move::from(action));
        }
        (_, None) => {
            let moves: Vec<_> = snapshot
                .game
                .actions()
                .iter()
                .map(|action| action.label)
                .collect();
            reject(
                world,
                format!(
                    "\"{}\" is not a move here. The moves are: {}.",
                    direction.name(),
                    moves.join(", ")
                ),
            );
        }
    }
}

fn point(world: &mut World, square: Position) {
    let snapshot = world.resource::<BoardSnapshot>();
    if world.resource::<Menu>().is_cheat() {
        world.insert_resource(Menu::Cheat { cursor: square });
        session::play(world, Move::Jump(square));
    } else if let Some(action) = snapshot.action_reaching(square) {
        session::play(world, Move::from(action));
    } else if let Some(route) = snapshot.route(square) {
        let due = world.resource::<FrameClock>().now();
        world.insert_resource(Autopilot::Walking {
            route: route.into(),
            due,
        });
    } else {
        let why = match snapshot.safety(square) {
            _ if !snapshot.can_walk() => "is out of reach. Click a marked square".to_owned(),
            SquareSafety::Open => "can't be reached safely".to_owned(),
            _ => format!(
                "is no place to walk to: {} is there",
                snapshot.kinds[square].name
            ),
        };
        reject(world, format!("{square} {why}."));
    }
}

fn show(world: &mut World, dialog: Dialog) {
    world.insert_resource(dialog);
    world.resource_mut::<PanelInput>().rebinding = Rebinding::Idle;
    if matches!(dialog, Dialog::Games | Dialog::Levels(_)) {
        // Another copy of the program may have played since the last look.
        world.resource::<SaveWorker>().survey();
    }
    if matches!(dialog, Dialog::Levels(_)) {
        world.resource::<SaveWorker>().survey_levels();
    }
    if let Some(mut editor) = world.get_resource_mut::<Editor>() {
        editor.held_back = None;
    }
}
