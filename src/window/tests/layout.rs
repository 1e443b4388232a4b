//! Only `ui/layout.rs` may choose between the wide, the narrow and the touch layout.

use std::path::Path;

use crate::platform::testing::{disk, project_files};

/// The files of the window, other than its tests, whose code holds any of these `phrases`.
fn files_with(phrases: &[&str]) -> Vec<String> {
    let window = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/window");
    let mut found = Vec::new();
    for path in project_files(&window) {
        let name = path.strip_prefix(&window).unwrap();
        let text = disk::read_to_string(&path).unwrap();
        let code: String = text.split_whitespace().collect();
        if !name.starts_with("tests") && phrases.iter().any(|phrase| code.contains(phrase)) {
            found.push(name.to_string_lossy().replace('\\', "/"));
        }
    }
    found
}

#[test]
fn only_the_layout_asks_whether_the_player_uses_a_finger() {
    assert_eq!(
        files_with(&[".is_using_touch()", "::is_using_touch"]),
        ["ui/layout.rs"]
    );
}

#[test]
fn only_the_layout_asks_egui_for_the_room_in_the_window() {
    assert_eq!(files_with(&["content_rect("]), ["ui/layout.rs"]);
}

#[test]
fn only_the_layout_compares_the_window_s_size_with_anything() {
    let comparisons = [
        "window.width()<",
        "window.width()>",
        "window.height()<",
        "window.height()>",
        "window.aspect_ratio()",
    ];
    assert_eq!(files_with(&comparisons), ["ui/layout.rs"]);
}
