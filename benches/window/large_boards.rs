//! Boards of 128 by 128, beside a classic one.

use std::fs;

use crate::{
    desktop::Desktop,
    measure::{LIGHT_THE_HALL, median, resident_mb},
    support,
};

pub fn measure(desktop: &Desktop) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.toml");
    println!(
        "\n| Board | A frame | Its work | Most work in a frame | Resident |\n|---|---|---|---|---|"
    );
    let light = "key c t 6 5 comma 6 7 Return t 6 5 comma 6 6 Return q";
    let hall = support::wide_hall(128);
    let trench = support::crowded_trench(128);
    let classic = include_str!("../../assets/levels/erebor.toml").to_owned();
    for (name, level, command, lead, keys) in [
        (
            "classic hall, all in view",
            &classic,
            "play --seed 1",
            LIGHT_THE_HALL,
            "5",
        ),
        ("hall", &hall, "play --seed 1", light, "5"),
        (
            "hall, all in view",
            &hall,
            "play --seed 1",
            &format!("{light} 0"),
            "5",
        ),
        (
            "trench, all in view",
            &trench,
            "play --seed 1",
            "key 0",
            "f",
        ),
        ("editor, all in view", &hall, "edit", "key 0", "Down space"),
    ] {
        fs::write(&path, level).unwrap();
        let window = desktop.open(&mut desktop.long_odds(&format!("{command} {}", path.display())));
        window.xdotool(&format!("sleep 2 {lead} sleep 2"));
        window.frames();
        for _ in 0..10 {
            window.xdotool(&format!("key {keys} sleep 0.5"));
        }
        let frames = window.frames();
        let intervals = frames
            .windows(2)
            .map(|pair| pair[1].logged - pair[0].logged);
        let works: Vec<_> = frames.iter().map(|frame| frame.work).collect();
        println!(
            "| {name} | {:.0} ms | {:.1} ms | {:.0} ms | {:.0} MB |",
            median(intervals.collect()),
            median(works.clone()),
            works.iter().max().unwrap().as_secs_f64() * 1000.0,
            resident_mb(&window)
        );
    }
}
