//! The window's speed and weight, beside GNOME Robots, Killbots and a board of plain sprites.

#[cfg(target_os = "linux")]
#[path = "../../tests/program/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod measure;
mod plain_sprites;
#[path = "../support/mod.rs"]
mod support;

fn main() {
    if std::env::args().any(|arg| arg == plain_sprites::FLAG) {
        plain_sprites::run();
    } else {
        #[cfg(target_os = "linux")]
        measure::everything();
        #[cfg(not(target_os = "linux"))]
        println!("skipped: this benchmark needs Linux, for Xvfb and /proc");
    }
}
