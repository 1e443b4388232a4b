//! Whether memory levels off, under twenty minutes of random keys, clicks and resizes.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{desktop::Desktop, support};

const MINUTES: u32 = 20;
/// Each leads to a screen from wherever the last keys left off.
const OPENERS: [&str; 9] = [
    "F1",
    "F2 Escape",
    "F5",
    "F6",
    "F7",
    "F8",
    "F6 Tab Tab Tab Tab Return",
    "F7 Tab Tab Tab Return",
    "F5 Return",
];
const KEYS: [&str; 20] = [
    "1", "2", "2", "3", "8", "f", "f", "r", "v", "i", "o", "p", "space", "Return", "Tab", "Escape",
    "plus", "minus", "ctrl+z", "F3",
];

pub fn measure(desktop: &Desktop) {
    let game = desktop.open(
        desktop
            .long_odds("play erebor-9")
            .env("RUST_LOG", "error,long_odds::files=trace"),
    );
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let start = Instant::now();
    println!("\n| Minutes | Resident | Inputs |\n|---|---|---|");
    let mut inputs = 0;
    for minutes in (2..=MINUTES).step_by(2) {
        while start.elapsed() < Duration::from_secs(60) * minutes {
            let (width, height) = game.size();
            let input = match dice.random_range(0..40) {
                0 => format!(
                    "windowsize WINDOW {} {}",
                    dice.random_range(800..1600),
                    dice.random_range(600..1000)
                ),
                1..4 => format!("key Escape {}", OPENERS.choose(&mut dice).unwrap()),
                4..14 => format!(
                    "mousemove --window WINDOW {} {} click --delay 0 1",
                    dice.random_range(0..width),
                    dice.random_range(0..height)
                ),
                _ => format!("key {}", KEYS.choose(&mut dice).unwrap()),
            };
            game.xdotool(&format!("{input} sleep 0.15"));
            // It would wander over the real disk.
            if game.logged("long_odds::files").is_some() {
                game.xdotool("key Escape sleep 0.3");
            }
            inputs += 1;
        }
        let resident = support::memory_mb(game.process.0.id(), "VmRSS:");
        assert!(resident > 0.0, "the program has ended");
        println!("| {minutes} | {resident:.0} MB | {inputs} |");
    }
}
