//! What a long history costs a start, a save and the records.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use crate::{
    desktop::{Desktop, wait_for},
    support::{self, median},
};

const ROUNDS: usize = 7;
/// Where the tab is in a window of the first size.
const RECORDS_TAB: &str = "565 90";
const REPLAYS: [usize; 3] = [0, 1_000, 10_000];

pub fn measure(desktop: &Desktop) {
    let mut played = won_games(desktop);
    let (expedition, grade) = graded_expedition(desktop);
    // Half of the games are expeditions.
    played.extend(vec![expedition.clone(); played.len()]);
    let homes = REPLAYS.map(|count| {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("replays");
        let grades = home.path().join("records/grades");
        fs::create_dir(&folder).unwrap();
        fs::create_dir_all(&grades).unwrap();
        for (number, replay) in played.iter().cycle().take(count).enumerate() {
            let (name, text) = as_another_game(replay, number);
            if *replay == expedition {
                let identity = name.split('.').next().unwrap();
                fs::write(
                    grades.join(format!("{identity}.{}", grade.name_after_identity)),
                    &grade.text,
                )
                .unwrap();
            }
            fs::write(folder.join(name), text).unwrap();
        }
        home
    });
    let first = homes.each_ref().map(|home| {
        let figures = start_and_move(desktop, home.path());
        // A code that names an unknown level by its id is looked for in every game, which makes the index whole.
        let mut search = desktop.long_odds("odds 00000000#1");
        let refusal = search
            .env("LONG_ODDS_HOME", home.path())
            .output()
            .unwrap()
            .stderr;
        assert!(String::from_utf8_lossy(&refusal).contains("one that you have played"));
        figures
    });
    // The homes take turns, so that a slow spell of the machine falls on all.
    let rounds: Vec<_> = (0..ROUNDS)
        .map(|_| {
            homes
                .each_ref()
                .map(|home| start_and_move(desktop, home.path()))
        })
        .collect();
    let later = |home: usize, figure: usize| {
        median(rounds.iter().map(|round| round[home][figure]).collect())
    };
    println!(
        "\n| Replays | First start | Its move to a save | A later start | Ratio | A move to its save | Ratio |\n|---|---|---|---|---|---|---|"
    );
    for (home, count) in REPLAYS.into_iter().enumerate() {
        let [start, save] = [0, 1].map(|figure| later(home, figure));
        println!(
            "| {count} | {:.0} ms | {:.0} ms | {start:.0} ms | {:.2} | {save:.0} ms | {:.2} |",
            first[home][0],
            first[home][1],
            start / later(0, 0),
            save / later(0, 1)
        );
    }
    let [.., most] = REPLAYS;
    let [.., fullest] = &homes;
    println!(
        "\nOpening the records with {most} replays: {:.0} ms",
        median(
            (0..ROUNDS)
                .map(|_| open_records(desktop, fullest.path()))
                .collect()
        )
    );
    println!(
        "\nImporting {most} replays: {:.1} s",
        import_seconds(desktop, fullest.path())
    );
}

/// The name and the text of a replay, with an identity and a time of its own.
fn as_another_game(replay: &str, number: usize) -> (String, String) {
    let identity = format!("20260101-000000-{number:08x}");
    let lines = replay.lines().map(|line| match line {
        _ if line.starts_with("# game:") => format!("# game: {identity}\n"),
        _ if line.starts_with("saved =") => {
            format!("saved = \"2026-01-01T00:00:00.{number:06}Z\"\n")
        }
        _ => format!("{line}\n"),
    });
    (format!("{identity}.00000000.toml"), lines.collect())
}

/// The seconds that importing a home's progress into an empty home takes.
fn import_seconds(desktop: &Desktop, home: &Path) -> f64 {
    let empty = tempfile::tempdir().unwrap();
    let file = empty.path().join("progress.json");
    let carry = |verb, home| {
        let done = desktop
            .long_odds(verb)
            .arg(&file)
            .env("LONG_ODDS_HOME", home)
            .output();
        assert!(done.unwrap().status.success());
    };
    carry("export", home);
    let start = Instant::now();
    carry("import", empty.path());
    start.elapsed().as_secs_f64()
}

/// The replay of a win of each campaign level.
fn won_games(desktop: &Desktop) -> Vec<String> {
    let home = tempfile::tempdir().unwrap();
    for (game, number) in ["erebor", "trench"]
        .into_iter()
        .flat_map(|game| (1..=10).map(move |number| (game, number)))
    {
        (1..).find(|&seed| {
            support::win_in_terminal(
                desktop.long_odds("").env("LONG_ODDS_HOME", home.path()),
                &format!("{game}-{number}"),
                seed,
            )
        });
    }
    let files = fs::read_dir(home.path().join("replays")).unwrap();
    files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect()
}

struct GradeFile {
    name_after_identity: String,
    text: String,
}

/// The replay of an expedition in which the hero waits until he falls, and its grade.
fn graded_expedition(desktop: &Desktop) -> (String, GradeFile) {
    let home = tempfile::tempdir().unwrap();
    let moves = home.path().join("moves.txt");
    fs::write(&moves, "5\n".repeat(100)).unwrap();
    let mut game = desktop.long_odds("text erebor-expedition --seed 1");
    game.env("LONG_ODDS_HOME", home.path())
        .stdin(fs::File::open(moves).unwrap());
    assert!(game.output().unwrap().status.success());
    let [replay, grade] = ["replays", "records/grades"].map(|folder| {
        let mut files = fs::read_dir(home.path().join(folder)).unwrap();
        files.next().unwrap().unwrap().path()
    });
    let name = grade.file_name().unwrap().to_str().unwrap();
    let grade = GradeFile {
        name_after_identity: name.split_once('.').unwrap().1.to_owned(),
        text: fs::read_to_string(&grade).unwrap(),
    };
    (fs::read_to_string(replay).unwrap(), grade)
}

/// The milliseconds from a click on the tab of the records until they are drawn.
fn open_records(desktop: &Desktop, home: &Path) -> f64 {
    let log = "error,long_odds::frames=trace,long_odds::records=trace";
    let game = desktop.open(
        desktop
            .long_odds("")
            .env("LONG_ODDS_HOME", home)
            .env("RUST_LOG", log),
    );
    game.rest();
    game.xdotool(&format!("key F6 mousemove --window WINDOW {RECORDS_TAB}"));
    game.rest();
    let clicked = Instant::now();
    game.xdotool("click 1");
    let drawn = wait_for("the records", || game.logged("long_odds::records"));
    (drawn - clicked).as_secs_f64() * 1000.0
}

/// The milliseconds until the board is on the display, and from a key until its move is on the disk.
fn start_and_move(desktop: &Desktop, home: &Path) -> [f64; 2] {
    std::thread::sleep(Duration::from_millis(300));
    let start = Instant::now();
    let game = desktop.open(
        desktop
            .long_odds("play erebor --json")
            .env("LONG_ODDS_HOME", home),
    );
    wait_for("the board", || {
        let floor = game.pixels((300, 400), (64, 1));
        floor.iter().any(|&pixel| pixel != floor[0]).then_some(())
    });
    let shown = start.elapsed().as_secs_f64() * 1000.0;
    game.next_state();
    let save = |press: u64| {
        // Keys must fall at all moments of a frame, or the figure would be the frame's and not the save's.
        std::thread::sleep(Duration::from_millis(100 + press * 7));
        let pressed = Instant::now();
        // A state line is printed only once its move is saved.
        game.play("5");
        pressed.elapsed().as_secs_f64() * 1000.0
    };
    [shown, median((0..15).map(save).collect())]
}
