//! A private X display with a window manager, and programs on it. The benchmarks use it too.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use x11rb::{
    connection::Connection,
    protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat},
    rust_connection::RustConnection,
};

/// Only a limit on hanging. Nothing is judged by how long it takes.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// The environment that hides Vulkan's drivers.
pub const NO_VULKAN: [(&str, &str); 2] = [
    ("VK_ICD_FILENAMES", "none.json"),
    ("VK_DRIVER_FILES", "none.json"),
];

/// Killed when dropped.
pub struct Process(pub Child);

impl Process {
    fn spawn(command: &mut Command) -> Self {
        match command.stdin(Stdio::null()).spawn() {
            Ok(child) => Self(child),
            Err(error) => panic!(
                "can't run {:?} ({error}): scripts/test installs it",
                command.get_program()
            ),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(4));
    }
}

pub struct Desktop {
    x: RustConnection,
    display: String,
    pub home: tempfile::TempDir,
    _processes: [Process; 2],
}

impl Desktop {
    pub fn start() -> Self {
        let options = "-displayfd 1 -screen 0 2000x1200x24 -nolisten tcp -noreset";
        let mut xvfb = Process::spawn(
            Command::new("Xvfb")
                .args(options.split(' '))
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let (_, number) = lines(xvfb.0.stdout.take().unwrap())
            .recv_timeout(PATIENCE)
            .expect("Xvfb names its display");
        let display = format!(":{number}");
        let (x, _) = x11rb::connect(Some(&display)).unwrap();
        let home = tempfile::tempdir().unwrap();

        let mut openbox = Command::new("openbox");
        openbox
            .args(["--sm-disable", "--startup", "echo ready"])
            .env("DISPLAY", &display)
            .env("HOME", home.path());
        let mut openbox = Process::spawn(openbox.stdout(Stdio::piped()).stderr(Stdio::null()));
        assert!(
            lines(openbox.0.stdout.take().unwrap())
                .iter()
                .any(|(_, line)| line == "ready")
        );
        Self {
            x,
            display,
            home,
            _processes: [openbox, xvfb],
        }
    }

    /// A command that will run on this display, in software rendering, away from the checkout.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("WGPU_FORCE_FALLBACK_ADAPTER", "1");
        command
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("RUST_LOG", "error,long_odds::frames=trace")
            .env("NO_COLOR", "1");
        for folder in ["HOME", "LONG_ODDS_HOME", "XDG_RUNTIME_DIR"] {
            command.env(folder, self.home.path());
        }
        command
            .env_remove("CARGO_MANIFEST_DIR")
            .current_dir(self.home.path());
        command
    }

    pub fn long_odds(&self, args: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_long-odds"));
        command.args(args.split_whitespace());
        command
    }

    /// Starts a program, and waits until its window has the focus.
    pub fn open(&self, command: &mut Command) -> Window<'_> {
        wait_for("an empty desktop", || {
            self.managed_windows().is_empty().then_some(())
        });

        let mut process = Process::spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped()));
        let out = lines(process.0.stdout.take().unwrap());
        let err = lines(process.0.stderr.take().unwrap());
        let id = wait_for("a window", || {
            assert!(
                process.0.try_wait().unwrap().is_none(),
                "it ended: {:?}",
                err.iter().collect::<Vec<_>>()
            );
            let focus = self.x.get_input_focus().unwrap().reply().unwrap().focus;
            // GTK gives the focus to a child of its window, which is from the same client.
            let client = |id: u32| id & !self.x.setup().resource_id_mask;
            self.managed_windows()
                .pop()
                .filter(|&id| client(id) == client(focus))
        });
        Window {
            desktop: self,
            id,
            process,
            out,
            err,
        }
    }

    fn managed_windows(&self) -> Vec<u32> {
        let list = self
            .x
            .intern_atom(false, b"_NET_CLIENT_LIST")
            .unwrap()
            .reply()
            .unwrap()
            .atom;
        let property = self.x.get_property(
            false,
            self.x.setup().roots[0].root,
            list,
            AtomEnum::WINDOW,
            0,
            16,
        );
        property
            .unwrap()
            .reply()
            .unwrap()
            .value32()
            .into_iter()
            .flatten()
            .collect()
    }
}

/// Each line, with the moment that it came.
fn lines(stream: impl Read + Send + 'static) -> Receiver<(Instant, String)> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        for line in BufReader::new(stream).lines().map_while(Result::ok) {
            sender.send((Instant::now(), line)).ok();
        }
    });
    receiver
}

#[derive(Debug, PartialEq)]
pub struct Frame {
    /// Just before it was rendered.
    pub logged: Instant,
    /// Its input, rules, panels and sprites: all but the rendering.
    pub work: Duration,
}

impl Frame {
    fn logged_in((logged, line): (Instant, String)) -> Option<Self> {
        let microseconds = line
            .rsplit(' ')
            .next()?
            .parse()
            .ok()
            .filter(|_| is_frame(&line))?;
        Some(Self {
            logged,
            work: Duration::from_micros(microseconds),
        })
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    id: u32,
    pub process: Process,

    out: Receiver<(Instant, String)>,
    err: Receiver<(Instant, String)>,
}

impl Window<'_> {
    /// Runs xdotool, with `WINDOW` standing for this window.
    pub fn xdotool(&self, words: &str) {
        let words = words.replace("WINDOW", &self.id.to_string());
        let mut xdotool = Process::spawn(
            self.desktop
                .command("xdotool")
                .args(words.split_whitespace()),
        );
        assert!(xdotool.0.wait().unwrap().success(), "xdotool {words}");
    }

    pub fn next_state(&self) -> serde_json::Value {
        let line = self.out.recv_timeout(PATIENCE);
        let (_, line) = line.unwrap_or_else(|_| panic!("no state line came: {:?}", self.errors()));
        serde_json::from_str(&line).unwrap()
    }

    /// Presses keys that each make a move, and gives the state after the last.
    pub fn play(&self, keys: &str) -> serde_json::Value {
        self.xdotool(&format!("key --delay 2 {keys}"));
        keys.split_whitespace()
            .fold(serde_json::Value::Null, |_, _| self.next_state())
    }

    /// Each frame since the last call.
    pub fn frames(&self) -> Vec<Frame> {
        self.err.try_iter().filter_map(Frame::logged_in).collect()
    }

    /// As [`Self::logged`], but it adds the frames that came before that line to `frames`.
    #[allow(dead_code, reason = "only the benchmarks use it")]
    pub fn frames_until(&self, text: &str, frames: &mut Vec<Frame>) -> Option<Instant> {
        for (logged, line) in self.err.try_iter() {
            if line.contains(text) {
                return Some(logged);
            }
            frames.extend(Frame::logged_in((logged, line)));
        }
        None
    }

    /// When the next line with this text was logged, if one has been.
    pub fn logged(&self, text: &str) -> Option<Instant> {
        self.err
            .try_iter()
            .find_map(|(logged, line)| line.contains(text).then_some(logged))
    }

    fn errors(&self) -> Vec<String> {
        self.err
            .try_iter()
            .map(|(_, line)| line)
            .filter(|line| !is_frame(line))
            .collect()
    }

    /// Waits until a frame has been drawn, and then none for a while.
    pub fn rest(&self) {
        wait_for("a frame", || self.frames().pop());
        wait_for("the frames to stop", || {
            thread::sleep(Duration::from_millis(1200));
            self.frames().is_empty().then_some(())
        });
    }

    /// Waits until classic Erebor's board is on the display.
    #[allow(dead_code, reason = "only the benchmarks use it")]
    pub fn wait_for_board(&self) {
        wait_for("the board", || {
            let ground = self.pixels((300, 400), (64, 1));
            ground.iter().any(|&pixel| pixel != ground[0]).then_some(())
        });
    }

    pub fn size(&self) -> (u16, u16) {
        let geometry = self
            .desktop
            .x
            .get_geometry(self.id)
            .unwrap()
            .reply()
            .unwrap();
        (geometry.width, geometry.height)
    }

    /// The colours, as `0xRRGGBB`, of a rectangle of the window in reading order.
    pub fn pixels(&self, (x, y): (i16, i16), (width, height): (u16, u16)) -> Vec<u32> {
        let image = self
            .desktop
            .x
            .get_image(ImageFormat::Z_PIXMAP, self.id, x, y, width, height, !0)
            .unwrap()
            .reply()
            .unwrap();
        image
            .data
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| u32::from_le_bytes(bytes) & 0xff_ffff)
            .collect()
    }
}

fn is_frame(line: &str) -> bool {
    line.contains("long_odds::frames")
}
