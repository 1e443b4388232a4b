//! Whether the worths are true in rooms that no dealer would make.

use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{
    Game,
    script::{Players, follow_hint},
    support::long_odds,
    worths::{Mean, haul_without_luck, promised},
};

const ROOMS: usize = 25;
const GAMES_IN_EACH: u64 = 24;
const TARGET: f64 = 0.07;

/// A room of any size, rank and contents that the editor allows. It may still be one that can't be played.
fn draw(game: Game, rng: &mut Xoshiro256PlusPlus) -> String {
    let (fixed, loot, most_loot, foes, ground, longest) = match (game.setting, game.rules) {
        ("erebor", 1) => ("B>", "$C=A", 5, "gwoeS", "~", 15),
        ("erebor", _) => ("B>", "$$CC==kdhA", 5, "gaWTsDwGtbS", "IO~o^_%&H", 11),
        ("trench", 1) => ("", "+0=v", 12, "THhpD", "~", 15),
        _ => ("", "++00==&", 12, "piGHbTLmWeD", "III~", 29),
    };
    let rows = rng.random_range(4..=if game.has_throttle() { 9 } else { longest });
    let cols = rng.random_range(7..=longest);
    let squares = rows * cols;
    let mut glyphs = Vec::from_iter(fixed.chars());
    for (kinds, least, most) in [
        (loot, 1, most_loot),
        (foes, 1, 8),
        (ground, 0, squares / 8),
        (if game.has_throttle() { "I" } else { "*" }, 0, squares / 12),
    ] {
        let kinds = Vec::from_iter(kinds.chars());
        for _ in 0..rng.random_range(least..=most) {
            glyphs.extend(kinds.choose(rng));
        }
    }
    glyphs.resize(squares, '.');
    glyphs.shuffle(rng);
    if fixed.is_empty() {
        glyphs[rng.random_range(0..rows) * cols] = 'X';
    }
    let way_out = if game.has_throttle() { "..." } else { "" };
    let rows = glyphs
        .chunks(cols)
        .map(|row| String::from_iter(row) + way_out);
    let map = Vec::from_iter(rows).join("\n");
    format!(
        "game = '{}-expedition'\nrules = {}\nrank = {}\nrooms = 1\nmap = '''\n{map}'''",
        game.setting,
        game.rules,
        rng.random_range(1..=5)
    )
}

pub fn print(game: Game) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(50);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("room.toml");
    let level = path.to_str().unwrap();
    let mut results = Vec::new();
    let mut slowest: f64 = 0.0;
    while results.len() < ROOMS {
        let text = draw(game, &mut rng);
        std::fs::write(&path, &text).unwrap();
        if !long_odds(&["check", level]).0.status.success() {
            continue;
        }
        let promised = promised(level);
        let games = Players::new(level).play_all(GAMES_IN_EACH, follow_hint);
        let home = Mean::of(games.iter().map(|game| haul_without_luck(game)));
        slowest = games
            .iter()
            .flat_map(|game| &game[1..])
            .map(|played| played.ms)
            .fold(slowest, f64::max);
        // `odds` rounds to a tenth.
        let is_missed = (home.value - promised).abs() > TARGET * promised + 2.0 * home.error + 0.05;
        if is_missed {
            println!("promised {promised:.1}, brought home {home}, in\n{text}");
        }
        results.push((promised, home.value, is_missed));
    }
    let missed = results.iter().filter(|&&(.., is_missed)| is_missed).count();
    let promised = Mean::of(results.iter().map(|&(promised, ..)| promised)).value;
    let gap =
        Mean::of(results.iter().map(|(promised, home, _)| home - promised)).as_percent_of(promised);
    println!(
        "{missed} of {ROOMS} rooms miss by more than 7% and two standard errors; over all of them, the haul is {gap}"
    );
    println!("the slowest hint: {slowest:.0} ms");
}
