//! The real window, under Xvfb and Mesa's software Vulkan, played with xdotool.

use std::{fs, os::unix::fs::PermissionsExt, thread, time::Duration};

use serde_json::json;

use crate::{
    desktop::{Desktop, NO_VULKAN, Window, wait_for},
    state_lines,
};

const BACKDROP: u32 = 0x0d0f14;
/// The part of a 1280x720 window that is left of the menu panel.
const STAGE: (u16, u16) = (1000, 720);

fn play<'a>(desktop: &'a Desktop, level_and_seed: &str) -> Window<'a> {
    let window = desktop.open(&mut desktop.long_odds(&format!("play --json {level_and_seed}")));
    assert_eq!(window.next_state()["turn"], 0);
    window
}

fn differing(a: &[u32], b: &[u32]) -> usize {
    a.iter().zip(b).filter(|(a, b)| a != b).count()
}

/// Clicks a square of classic Erebor, finding the board by looking for its frame.
fn click(window: &Window, row: usize, col: usize) {
    const FRAME: u32 = 0x36415a;
    let (width, height) = window.size();
    let pixels = window.pixels((0, 0), (width, height));
    let top_edge = |(top, line): (usize, &[u32])| {
        let length = line.iter().filter(|&&pixel| pixel == FRAME).count();
        (length > 400).then(|| {
            (
                top,
                line.iter().position(|&pixel| pixel == FRAME).unwrap(),
                length / 31,
            )
        })
    };
    let (top, left, square) = pixels
        .chunks(width.into())
        .enumerate()
        .find_map(top_edge)
        .expect("a board");
    let x = left + col * square - square / 2;
    let y = top + row * square - square / 2;
    window.xdotool(&format!("mousemove --window WINDOW {x} {y} click 1"));
}

#[test]
fn erebor_is_won_and_lost_by_keys_just_as_without_a_window() {
    let desktop = Desktop::start();
    let window = play(&desktop, "erebor --seed 12");
    let end = window.play(&["2 Down KP_Down ".repeat(7), "8 Up KP_8 ".repeat(7)].concat());
    assert_eq!(end["status"], "won");
    assert_eq!(
        state_lines("erebor", "12", &["2 ".repeat(21), "8 ".repeat(21)].concat()).last(),
        Some(&end)
    );
    drop(window);

    let end = play(&desktop, "erebor --seed 6").play(&"2 ".repeat(21));
    assert_eq!(
        (&end["status"], &end["cause"]),
        (&json!("lost"), &json!("fire"))
    );
}

#[test]
fn the_trench_is_won_and_lost_by_keys_and_q_leaves_then_ends() {
    let desktop = Desktop::start();
    let mut window = play(&desktop, "trench --seed 12");
    assert_eq!(window.play(&("f ".repeat(17) + "v"))["status"], "won");
    assert_eq!(window.play("Return")["turn"], 0);
    assert_eq!(window.play("r R Prior")["cause"], "wall");

    window.xdotool("key q");
    assert_eq!(window.play("1")["hero"], json!([1, 15]));
    window.xdotool("key q q");
    assert!(wait_for("the end", || window.process.0.try_wait().unwrap()).success());
}

#[test]
fn the_cheat_panel_teleports_by_mouse_after_a_pause_at_any_scale() {
    let desktop = Desktop::start();
    for scale in ["1", "1.5"] {
        let window = desktop.open(
            desktop
                .long_odds("play erebor --json")
                .env("WINIT_X11_SCALE_FACTOR", scale),
        );
        window.next_state();
        window.xdotool("key 0 C");
        window.rest();
        click(&window, 22, 15);
        let state = window.next_state();
        assert_eq!(
            [&state["hero"], &state["chalice"], &state["turn"]],
            [&json!([22, 15]), &json!(true), &json!(0)]
        );
        assert_eq!(window.play("q")["turn"], 1);
    }
}

#[test]
fn gizmos_change_the_picture_and_an_untouched_game_draws_no_frames() {
    let desktop = Desktop::start();
    let window = play(&desktop, "erebor --seed 12");
    window.play(&"2 ".repeat(21));
    window.rest();
    let plain = window.pixels((0, 0), STAGE);
    assert!(
        plain
            .iter()
            .filter(|&&pixel| pixel != BACKDROP && pixel != 0)
            .count()
            > 400_000,
        "the board is drawn"
    );
    thread::sleep(Duration::from_secs(2));
    assert_eq!(window.frames(), []);

    window.xdotool("key F3");
    window.rest();
    assert!(differing(&plain, &window.pixels((0, 0), STAGE)) > 20_000);
    window.xdotool("key F3");
    window.rest();
    assert_eq!(
        differing(&plain, &window.pixels((0, 0), STAGE)),
        0,
        "every animation had run to its end"
    );
}

#[test]
fn the_window_survives_being_tiny_wide_and_minimised() {
    let desktop = Desktop::start();
    let window = play(&desktop, "trench --seed 12");
    for (turn, change) in (1..).zip([
        "windowsize WINDOW 1 1",
        "windowsize WINDOW 1990 30",
        "windowminimize WINDOW sleep 0.5 windowactivate --sync WINDOW",
    ]) {
        window.xdotool(&format!("{change} sleep 0.5"));
        assert_eq!(window.play("f")["turn"], turn);
    }
}

#[test]
fn fullscreen_is_kept_between_starts_and_a_damaged_settings_file_is_kept_aside() {
    let desktop = Desktop::start();
    let settings = desktop.home.path().join("settings.toml");
    fs::write(&settings, "volume = loud").unwrap();
    let fills_screen = |window: &Window| {
        wait_for("fullscreen", || {
            (window.size() == (2000, 1200)).then_some(())
        })
    };

    let window = play(&desktop, "trench");
    assert_eq!(
        fs::read_to_string(settings.with_file_name("settings.damaged-1.toml")).unwrap(),
        "volume = loud"
    );
    window.xdotool("key F11");
    fills_screen(&window);
    wait_for("the setting to be saved", || {
        fs::read_to_string(&settings)
            .ok()
            .filter(|text| text.contains("fullscreen = true"))
    });
    drop(window);
    fills_screen(&play(&desktop, "trench"));
}

#[test]
fn with_no_graphics_driver_a_script_is_told_in_print_and_a_double_click_in_a_dialog_and_a_log() {
    let desktop = Desktop::start();
    let home = desktop.home.path();
    let zenity = desktop.home.path().join("zenity");
    fs::write(&zenity, "#!/bin/sh\necho \"$@\" > dialog").unwrap();
    fs::set_permissions(zenity, fs::Permissions::from_mode(0o755)).unwrap();
    for (args, has_dialog) in [("play erebor", false), ("", true)] {
        let mut command = desktop.long_odds(args);
        command
            .envs(NO_VULKAN)
            .env("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json")
            .env("PATH", home);
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        let dialog = fs::read_to_string(home.join("dialog")).ok();
        assert_eq!(dialog.is_some(), has_dialog);
        let printed = [
            String::from_utf8(output.stderr).unwrap(),
            fs::read_to_string(home.join("failure.log")).unwrap(),
        ];
        for text in printed.into_iter().chain(dialog) {
            assert!(
                text.contains("mesa-vulkan-drivers")
                    && text.contains("long-odds text")
                    && !text.contains("backtrace"),
                "{text}"
            );
        }
    }
}

#[test]
fn with_vulkan_hidden_the_window_opens_on_opengl_and_looks_the_same() {
    let desktop = Desktop::start();
    fs::write(
        desktop.home.path().join("settings.toml"),
        "reduced_motion = true",
    )
    .unwrap();
    let [vulkan, opengl] = [(&[][..], "vulkan"), (&NO_VULKAN, "gl")].map(|(hidden, backend)| {
        let mut command = desktop.long_odds("play trench-three --seed 5 --json");
        command
            .envs(hidden.iter().copied())
            .env("RUST_LOG", "error,long_odds=trace");
        let window = desktop.open(&mut command);
        wait_for("the driver's name", || {
            window.logged(&format!("drawing with {backend}"))
        });
        window.next_state();
        window.play("v r f f");
        window.rest();
        window.pixels((0, 0), STAGE)
    });
    let is_visibly_other = |(a, b): &(&u32, &u32)| {
        a.to_le_bytes()
            .into_iter()
            .zip(b.to_le_bytes())
            .any(|(a, b)| a.abs_diff(b) > 8)
    };
    assert!(vulkan.iter().filter(|&&pixel| pixel != BACKDROP).count() > 300_000);
    let visible = vulkan.iter().zip(&opengl).filter(is_visibly_other).count();
    assert!(visible < 1000, "{visible} pixels differ");
}

#[test]
fn a_crash_is_logged_and_the_game_is_there_to_continue() {
    let desktop = Desktop::start();
    let mut window = play(&desktop, "erebor --seed 12");
    let last = window.play("2 2 2");
    // No driver has textures this wide.
    window.xdotool("set_window --overrideredirect 1 WINDOW windowsize WINDOW 20000 50");
    let status = wait_for("the crash", || window.process.0.try_wait().unwrap());
    let log = fs::read_to_string(desktop.home.path().join("failure.log")).unwrap();
    assert!(
        status.code() == Some(1) && log.contains("choose Continue") && log.contains("panicked"),
        "{log}"
    );
    drop(window);
    assert_eq!(
        desktop
            .open(&mut desktop.long_odds("resume --json"))
            .next_state(),
        last
    );
}

#[test]
fn a_killed_window_resumes_at_that_very_position_with_its_undo_history() {
    let desktop = Desktop::start();
    let window = play(&desktop, "erebor --seed 12");
    let before = window.play(&"2 ".repeat(21));
    let last = window.play("8");
    let undone = window.play("8 ctrl+z");
    assert_eq!(undone, last);
    drop(window);

    let window = desktop.open(&mut desktop.long_odds("resume --json"));
    assert_eq!(window.next_state(), last);
    assert_eq!(window.play("ctrl+z"), before);
    assert_eq!(window.play("ctrl+y ctrl+shift+z")["turn"], 23);
}

#[test]
fn a_copied_code_pasted_back_gives_the_same_dice() {
    let desktop = Desktop::start();
    let window = play(&desktop, "trench-three --seed 18446744073709551615");
    let flown = window.play("f f");
    window.xdotool("key F5");
    window.rest();
    window.xdotool("key shift+Tab sleep 1 key Return Escape q F5");
    window.rest();
    window.xdotool("key ctrl+v");
    assert_eq!(window.play("Return")["turn"], 0);
    assert_eq!(window.play("f f"), flown);
}

#[test]
fn a_replay_plays_itself_to_the_end_in_the_window() {
    let desktop = Desktop::start();
    let replay = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/program/kept/1/trench-wall.toml"
    );
    let window = desktop.open(desktop.long_odds("replay --watch --json").arg(replay));
    let watched = [(); 4].map(|()| window.next_state());
    assert_eq!(watched[..], state_lines("trench", "12", "r r r"));
}

#[test]
fn ctrl_c_in_the_terminal_ends_a_resting_game() {
    let desktop = Desktop::start();
    // A test run that is started in the background passes on an ignored interrupt.
    let args = [
        "--default-signal=INT",
        env!("CARGO_BIN_EXE_long-odds"),
        "play",
        "trench",
    ];
    let mut window = desktop.open(desktop.command("env").args(args));
    window.rest();
    let interrupt = format!("kill -INT {}", window.process.0.id());
    assert!(
        desktop
            .command("sh")
            .args(["-c", &interrupt])
            .status()
            .unwrap()
            .success()
    );
    wait_for("the end", || window.process.0.try_wait().unwrap());
}

#[test]
fn the_editor_paints_by_dragging_plays_saves_and_asks_before_the_window_closes() {
    let desktop = Desktop::start();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.toml");
    fs::write(&file, "# Mine\ngame = 'trench'\nmap = 'X.......v'").unwrap();
    let mut window = desktop.open(&mut desktop.long_odds(&format!("edit {}", file.display())));
    window.rest();
    window.xdotool("mousemove --window WINDOW 380 367 sleep 0.5 mousedown 1 sleep 0.5 mousemove --window WINDOW 580 367 sleep 0.5 mouseup 1");
    window.rest();
    window.xdotool("key F8 sleep 1 key F8 sleep 1 key alt+F4");
    window.rest();
    assert!(
        window.process.0.try_wait().unwrap().is_none()
            && !fs::read_to_string(&file).unwrap().contains('*')
    );
    window.xdotool("key Escape sleep 1 key ctrl+s sleep 1 key alt+F4");
    assert!(wait_for("the end", || window.process.0.try_wait().unwrap()).success());
    assert_eq!(
        fs::read_to_string(&file).unwrap(),
        "# Mine\ngame = 'trench'\nmap = '''\nX..***..v\n'''\n"
    );
}
