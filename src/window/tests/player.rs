//! Runs the app with no display, and reads it as a screen reader would.

use std::{
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use bevy::{
    a11y::ActionRequest,
    gilrs::GilrsPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    winit::WinitPlugin,
};
use bevy_egui::{EguiContext, EguiOutput, EguiPlugin, egui::accesskit};

use crate::{
    engine::{Level, Seed, StateLine},
    games::testing::classic,
    history::Store,
    platform::{
        Waker,
        sound::{Music, Sound, Speaker},
        testing::pause,
        workarounds::modifiers::ModifiersState,
    },
    window::{
        Launch, Opening,
        computations::SolverCache,
        input::Slips,
        jobs,
        jobs::Awaited,
        launch::add_game,
        messages::Log,
        request::{Request, Requests},
        session::begin,
        settings::{Settings, SettingsFile},
        state::{current, is_in},
    },
};

pub const FRAME: Duration = Duration::from_millis(20);

pub struct Player {
    pub app: App,
    pub window: Entity,
    sounds: Receiver<Sound>,
    pub home: tempfile::TempDir,
    /// What the system would say is held.
    pub modifiers: ModifiersState,
}

impl Player {
    pub fn on_title() -> Self {
        Self::at_home(tempfile::tempdir().unwrap())
    }

    /// Ends the program, and starts it again with the same files.
    pub fn restart_program(self) -> Self {
        drop(self.app);
        Self::at_home(self.home)
    }

    fn at_home(home: tempfile::TempDir) -> Self {
        let no_graphics = WgpuSettings {
            backends: None,
            ..default()
        };
        let bevy = DefaultPlugins
            .set(RenderPlugin {
                render_creation: no_graphics.into(),
                ..default()
            })
            .set(WindowPlugin {
                close_when_requested: false,
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<LogPlugin>();
        let (speaker, sounds) = mpsc::channel();
        let mut app = App::new();
        app.add_plugins(bevy)
            .insert_resource(Speaker(speaker))
            .insert_resource(Waker::new(|| {}))
            .add_message::<ActionRequest>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .add_plugins(EguiPlugin::default());
        let launch = Launch {
            opening: Opening::Title,
            store: Store::new(Some(home.path())),
            debug: false,
            json: false,
        };
        add_game(&mut app, launch, SettingsFile::in_folder(Some(home.path())));
        app.finish();
        app.update();

        let world = app.world_mut();
        world
            .query::<&mut EguiContext>()
            .single_mut(world)
            .unwrap()
            .get_mut()
            .enable_accesskit();
        let window = world
            .query_filtered::<Entity, With<Window>>()
            .single(world)
            .unwrap();
        let mut player = Self {
            app,
            window,
            sounds,
            home,
            modifiers: ModifiersState::empty(),
        };
        player.settle().look();
        player
    }

    pub fn in_level(level: Level, seed: u64) -> Self {
        let mut player = Self::on_title();
        player
            .ask(move |world| begin(world, &level, Seed(seed)))
            .settle()
            .look();
        player
    }

    pub fn in_classic(name: &str) -> Self {
        Self::in_level(classic(name), 12)
    }

    /// Brings out the move buttons and the further tools.
    pub fn with_all_buttons(mut self) -> Self {
        self.activate("More buttons");
        self
    }

    pub fn with_whole_map(mut self) -> Self {
        self.type_keys("0").settle();
        self
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.world().resource_mut()
    }

    pub fn ask(&mut self, request: impl Request) -> &mut Self {
        self.world()
            .resource_mut::<Requests>()
            .push_back(Box::new(request));
        self
    }

    pub fn frames(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            self.app.update();
            self.work_while(|world| world.resource::<Awaited>().is_waiting());
        }
        self
    }

    /// Collects answers with no frames between, so that no test depends on how fast the workers are.
    pub fn work_while(&mut self, is_busy: impl Fn(&World) -> bool) {
        while is_busy(self.app.world()) {
            pause();
            jobs::collect(self.world());
        }
    }

    pub fn is_in(&self, state: impl States) -> bool {
        is_in(self.app.world(), state)
    }

    pub fn current<S: States>(&self) -> S {
        current(self.app.world()).unwrap()
    }

    /// Long enough for the panels to catch up; too short for a held key to repeat.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..3 {
            self.frames(1)
                .work_while(jobs::is_busy_besides::<SolverCache, crate::career::Grader>);
        }
        self.frames(1)
    }

    /// Waits as long as a player takes to see a new screen. Input that comes sooner may be dropped as a slip.
    pub fn look(&mut self) -> &mut Self {
        while self.get::<Slips>().is_guarding() {
            self.frames(1);
        }
        self
    }

    /// Runs frames until the panels say this. The solver takes its own time.
    pub fn until_shown(&mut self, text: &str) -> String {
        for _ in 0..20_000 {
            let shown = self.frames(1).screen_text();
            if shown.contains(text) {
                return shown;
            }
        }
        panic!("{text} is never in {}", self.screen_text());
    }

    pub fn resize(&mut self, width: u32, height: u32, scale: f32) -> &mut Self {
        let window = self.window;
        let mut resized = self.world().get_mut::<Window>(window).unwrap();
        resized.resolution.set_scale_factor(scale);
        resized.resolution.set_physical_resolution(width, height);
        self.world().write_message(bevy::window::WindowResized {
            window,
            width: width as f32,
            height: height as f32,
        });
        self.settle()
    }

    fn tree(&mut self) -> accesskit::TreeUpdate {
        let world = self.world();
        world
            .query::<&EguiOutput>()
            .single(world)
            .unwrap()
            .platform_output
            .accesskit_update
            .clone()
            .unwrap()
    }

    fn text_of(node: &accesskit::Node) -> &str {
        node.label().or(node.value()).unwrap_or_default()
    }

    /// All that a screen reader is offered.
    pub fn screen_text(&mut self) -> String {
        self.tree()
            .nodes
            .iter()
            .map(|(_, node)| format!("{}\n", Self::text_of(node)))
            .collect()
    }

    pub fn focused(&mut self) -> String {
        let tree = self.tree();
        tree.nodes
            .iter()
            .find(|(id, _)| *id == tree.focus)
            .map(|(_, node)| Self::text_of(node).to_owned())
            .unwrap()
    }

    /// Presses a button the way that a screen reader does.
    pub fn activate(&mut self, label: &str) -> &mut Self {
        let wanted = |node: &accesskit::Node| {
            node.supports_action(accesskit::Action::Click) && Self::text_of(node).starts_with(label)
        };
        let (target_node, _) = self
            .tree()
            .nodes
            .into_iter()
            .find(|(_, node)| wanted(node))
            .unwrap_or_else(|| panic!("no button {label}"));
        let request = accesskit::ActionRequest {
            action: accesskit::Action::Click,
            target_tree: accesskit::TreeId::ROOT,
            target_node,
            data: None,
        };
        self.world().write_message(ActionRequest(request));
        self.settle()
    }

    /// The sounds since the last call.
    pub fn heard(&self) -> Vec<&'static str> {
        let name = |sound| match sound {
            Sound::Play { name, .. } => Some(name),
            Sound::Music(_) | Sound::StopMusic | Sound::Hush => None,
        };
        self.sounds.try_iter().filter_map(name).collect()
    }

    /// What the speaker was last told about music, since the last call. `Some(None)` means that it was stopped.
    pub fn music(&self) -> Option<Option<Music>> {
        let told = self.sounds.try_iter().filter_map(|sound| match sound {
            Sound::Music(music) => Some(Some(music)),
            Sound::StopMusic => Some(None),
            Sound::Play { .. } | Sound::Hush => None,
        });
        told.last()
    }

    pub fn state(&mut self) -> StateLine {
        StateLine::read(self.world(), None)
    }

    pub fn hero(&mut self) -> [i32; 2] {
        self.state().hero
    }

    pub fn turn(&mut self) -> u32 {
        self.state().turn.0
    }

    pub fn last_message(&self) -> &str {
        &self.get::<Log>().back().unwrap().text
    }
}
