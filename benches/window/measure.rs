//! Every figure is taken from outside the program: from the X server, `/proc` and the frame log.

use std::{
    env, fs,
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{
    desktop::{Desktop, NO_VULKAN, Window, wait_for},
    plain_sprites, support,
};

const STARTS: usize = 7;
const IDLE: Duration = Duration::from_secs(10);
/// Debian's builds. Each is a whole game of this kind, in a desktop toolkit.
const RIVALS: [(&str, &str); 2] = [
    ("GNOME Robots", "/usr/games/gnome-robots"),
    ("Killbots", "/usr/games/killbots"),
];
/// Leaves Bilbo in the tunnel with the chalice, where he can pass for ever while the hall burns, and
/// shows the whole map.
pub const LIGHT_THE_HALL: &str = "key c t 2 2 comma 1 5 Return t 5 comma 1 5 Return q 0";

pub fn everything(desktop: &Desktop) {
    println!("| Program | Window up | Idle CPU | Resident |\n|---|---|---|---|");
    let start = median_ms(|| time(|| desktop.open(&mut desktop.long_odds("play erebor"))));
    let game = burning_hall(desktop);
    game.rest();
    row("Long Odds", start, &game);
    let idle_frames = game.frames().len();
    drop(game);
    let on_opengl = |args| {
        let mut command = desktop.long_odds(args);
        command.envs(NO_VULKAN);
        command
    };
    let start = median_ms(|| time(|| desktop.open(&mut on_opengl("play erebor"))));
    let game = desktop.open(&mut on_opengl("play erebor --seed 1 --json"));
    game.next_state();
    light_the_hall(&game);
    game.rest();
    row("Long Odds on OpenGL", start, &game);
    drop(game);

    for (name, path) in RIVALS {
        let start = median_ms(|| time(|| desktop.open(&mut desktop.command(path))));
        let rival = desktop.open(&mut desktop.command(path));
        rival.xdotool("windowsize WINDOW 1280 720 sleep 5");
        assert_eq!(rival.size(), (1280, 720));
        row(name, start, &rival);
    }

    println!("\nframes drawn in {IDLE:?} untouched: {idle_frames}");
    println!(
        "first playable frame: {:.0} ms, or {:.0} ms on OpenGL",
        median_ms(|| first_frame(desktop, &mut desktop.long_odds("play erebor"))),
        median_ms(|| first_frame(desktop, &mut on_opengl("play erebor")))
    );
    key_to_screen(desktop);
    frame_times(desktop);
    undo_and_saving(desktop);
    growth(desktop);
    pace(desktop);
}

fn burning_hall(desktop: &Desktop) -> Window<'_> {
    let game = desktop.open(&mut desktop.long_odds("play erebor --seed 1 --json"));
    game.next_state();
    light_the_hall(&game);
    game
}

fn light_the_hall(game: &Window) {
    game.xdotool(LIGHT_THE_HALL);
    let [.., lit] = [(); 3].map(|()| game.next_state());
    assert!(lit["mode"] == 2 && lit["board"].to_string().contains('F'));
}

fn row(name: &str, start_ms: f64, window: &Window) {
    let before = cpu_time(window);
    sleep(IDLE);
    let share = (cpu_time(window).saturating_sub(before)).as_secs_f64() / IDLE.as_secs_f64();
    println!(
        "| {name} | {start_ms:.0} ms | {:.2}% | {:.0} MB |",
        share * 100.0,
        resident_mb(window)
    );
}

/// From starting the process until the hall is on the screen.
fn first_frame(desktop: &Desktop, command: &mut Command) -> Duration {
    time(|| {
        let game = desktop.open(command);
        game.wait_for_board();
        game
    })
}

/// Counts the frames from a key, pressed while the game rests, until the hall looks different.
fn key_to_screen(desktop: &Desktop) {
    let game = burning_hall(desktop);
    let hall = || game.pixels((125, 400), (713, 46));
    let mut most_frames = 0;
    let ms = median_ms(|| {
        game.rest();
        let before = hall();
        let pressed = Instant::now();
        game.xdotool("key --delay 0 5");
        wait_for("a change", || (hall() != before).then_some(()));
        let shown = Instant::now();
        most_frames = most_frames.max(
            game.frames()
                .iter()
                .filter(|frame| frame.logged < shown)
                .count(),
        );
        shown - pressed
    });
    println!(
        "key to screen: at most {most_frames} frames begun, {ms:.0} ms with xdotool's start-up"
    );
}

/// The two take turns, so that a slow spell of the machine falls on both.
fn frame_times(desktop: &Desktop) {
    let intervals = |window: Window| {
        sleep(Duration::from_secs(2));
        window.frames();
        for _ in 0..6 {
            window.xdotool("key 5 sleep 0.5");
        }
        window
            .frames()
            .windows(2)
            .map(|pair| pair[1].logged - pair[0].logged)
            .collect::<Vec<_>>()
    };
    let mut hall = Vec::new();
    let mut plain = Vec::new();
    for _ in 0..4 {
        hall.extend(intervals(burning_hall(desktop)));
        plain.extend(intervals(
            desktop.open(
                desktop
                    .command(env::current_exe().unwrap())
                    .arg(plain_sprites::FLAG),
            ),
        ));
    }
    let hall = median(hall);
    let plain = median(plain);
    println!(
        "a frame: burning hall {hall:.1} ms, plain sprites {plain:.1} ms, ratio {:.2}",
        hall / plain
    );
}

/// Every turn but the first is in the burning hall, the most that an undo can have to play again.
fn undo_and_saving(desktop: &Desktop) {
    let game = burning_hall(desktop);
    let most_work = |keys: &str| {
        sleep(Duration::from_millis(300));
        game.frames();
        game.play(keys);
        sleep(Duration::from_millis(300));
        game.frames().iter().map(|frame| frame.work).max().unwrap()
    };
    let mut turn = 1;
    for goal in [200, 2000] {
        while turn < goal {
            turn = game.play(&"5 ".repeat((goal - turn).min(50) as usize))["turn"]
                .as_u64()
                .unwrap();
        }
        let (undos, moves): (Vec<_>, Vec<_>) = (0..STARTS)
            .map(|_| (most_work("ctrl+z"), most_work("5")))
            .unzip();
        println!(
            "a frame's work at turn {goal}: {:.1} ms with an undo, {:.1} ms with a move and its save",
            median(undos),
            median(moves)
        );
    }
}

fn growth(desktop: &Desktop) {
    let game = burning_hall(desktop);
    let resident_after = |restarts| {
        for _ in 0..restarts {
            game.play(&"5 ".repeat(50));
            game.xdotool("key q 1");
            game.next_state();
            light_the_hall(&game);
        }
        game.rest();
        resident_mb(&game)
    };
    let [warm, half, all] = [10, 50, 50].map(resident_after);
    println!(
        "resident: {warm:.1} MB warmed up, {half:.1} MB after 2,500 more turns and 50 restarts, {all:.1} MB after 5,000 and 100"
    );
    game.xdotool("key q 3");
    game.rest();
    println!(
        "resident: {:.1} MB on going on to three fighters, with their odds",
        resident_mb(&game)
    );
}

fn pace(desktop: &Desktop) {
    let travel = median_ms(|| {
        let game = desktop.open(&mut desktop.long_odds("play erebor --json"));
        game.next_state();
        game.rest();
        time(|| {
            game.xdotool("key z");
            while game.next_state()["hero"][0] != 21 {}
        })
    });
    let game = desktop.open(&mut desktop.long_odds("play trench-10 --json"));
    game.next_state();
    let next_try = median_ms(|| {
        while game.play("r")["status"] == "playing" {}
        time(|| game.play("Return"))
    });
    println!(
        "travel from the exit to the chalice: {travel:.0} ms; from a loss to the next try: {next_try:.0} ms"
    );
}

/// What is made is dropped after the clock stops.
fn time<T>(make: impl FnOnce() -> T) -> Duration {
    // The last program's window must be gone first.
    sleep(Duration::from_millis(300));
    let start = Instant::now();
    let _made = make();
    start.elapsed()
}

fn median_ms(mut measure: impl FnMut() -> Duration) -> f64 {
    median((0..STARTS).map(|_| measure()).collect())
}

pub fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

/// Of all its threads.
fn cpu_time(window: &Window) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", window.process.0.id())).unwrap();
    let nanoseconds = |thread: fs::DirEntry| {
        fs::read_to_string(thread.path().join("schedstat"))
            .ok()?
            .split(' ')
            .next()?
            .parse::<u64>()
            .ok()
    };
    let total: u64 = threads.flatten().filter_map(nanoseconds).sum();
    assert!(total > 0, "this kernel keeps no schedstat");
    Duration::from_nanos(total)
}

pub fn resident_mb(window: &Window) -> f64 {
    support::memory_mb(window.process.0.id(), "VmRSS:")
}
