//! Exporting and importing, and links, through the command line.

use std::fs;

use crate::{finish, long_odds, program};

#[test]
fn a_link_opens_however_it_was_pasted() {
    let run = |code: &str| long_odds(&["run", code, "--moves", "", "--json"]);
    let expected = run("erebor-expedition-1-v1#482913").out;
    for pasted in [
        "<https://example.org/long-odds/#erebor-expedition-1-v1#482913>",
        "https://example.org/long-odds/#erebor-expedition-1-v1%23482913?utm_source=chat",
        "erebor-expedition-1-v1%23482913",
    ] {
        assert_eq!(run(pasted).out, expected, "{pasted}");
    }
    let cut = run("https://example.org/long-odds/#erebor-expedition-1-v1");
    assert!(
        cut.err.contains("the seed after it is missing"),
        "{}",
        cut.err
    );
}

#[test]
fn a_packed_code_opens_with_a_capital_letter() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("own.toml");
    fs::write(&file, "game = 'trench'\nmap = 'X..v.'").unwrap();
    let code = long_odds(&["share", file.to_str().unwrap(), "--seed", "7"]).out;
    let pasted = long_odds(&[
        "run",
        &code.replacen("level", "Level", 1),
        "--moves",
        "fff",
        "--json",
    ]);
    assert!(pasted.out.contains("\"won\""), "{}", pasted.err);
}

#[test]
fn the_terminal_declines_a_second_look_at_one_roll_and_run_accepts_it() {
    let moves = "fvvrvfrrrvvriaeee";
    let run = long_odds(&["run", "trench-expedition-v1#2", "--moves", moves, "--json"]);
    assert!(run.out.lines().last().unwrap().contains("\"force\":0"));
    let text = finish(
        &mut program(&["text", "trench-expedition-v1#2"]),
        format!("{moves}\n").as_bytes(),
    );
    assert!(text.out.contains("so you keep the tool"));
    assert!(!text.out.contains("the Force, 1 left"));
}

#[cfg(unix)]
#[test]
fn an_export_goes_through_a_link_even_if_its_file_is_not_there_yet() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link.json");
    std::os::unix::fs::symlink("target.json", &link).unwrap();
    for _ in 0..2 {
        assert_eq!(long_odds(&["export", link.to_str().unwrap()]).status, 0);
        assert!(link.is_symlink());
        assert!(folder.path().join("target.json").is_file());
    }
}

#[cfg(unix)]
#[test]
fn an_export_never_replaces_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    assert!(
        long_odds(&["export", pipe.to_str().unwrap()])
            .err
            .contains("not an ordinary file")
    );
    assert!(!pipe.is_file());
}

#[test]
fn an_export_never_replaces_a_read_only_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kept.json");
    fs::write(&file, "kept").unwrap();
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    assert!(
        long_odds(&["export", file.to_str().unwrap()])
            .err
            .contains("read-only")
    );
    assert_eq!(fs::read_to_string(file).unwrap(), "kept");
}
