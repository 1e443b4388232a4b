//! The window's speed and weight, beside GNOME Robots, Killbots and a board of plain sprites.

#[cfg(target_os = "linux")]
#[path = "../../tests/program/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod first_odds;
#[cfg(target_os = "linux")]
mod grades;
#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
mod large_boards;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod soak;

mod plain_sprites;
#[path = "../support/mod.rs"]
mod support;

fn main() {
    if std::env::args().any(|arg| arg == plain_sprites::FLAG) {
        plain_sprites::run();
    } else {
        #[cfg(target_os = "linux")]
        measure_parts();
        #[cfg(not(target_os = "linux"))]
        println!("skipped: this benchmark needs Linux, for Xvfb and /proc");
    }
}

/// Any arguments name the parts to run. The soak is long, so it runs only when named.
#[cfg(target_os = "linux")]
fn measure_parts() {
    let named: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    for (name, measure) in [
        ("frames", measure::everything as fn(&desktop::Desktop)),
        ("large", large_boards::measure),
        ("odds", first_odds::measure),
        ("grades", grades::measure),
        ("history", history::measure),
        ("soak", soak::measure),
    ] {
        if named.iter().any(|arg| arg == name) || (named.is_empty() && name != "soak") {
            measure(&desktop::Desktop::start());
        }
    }
}
