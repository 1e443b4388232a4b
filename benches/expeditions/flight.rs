//! Whether the throttle, the pursuers and the vent shot of the trench's second rules give the player choices.

use crate::{
    gambles::share,
    script::{Played, is_step},
};

/// In a dealt stretch, only the vent is in this column.
const VENT_COLUMN: u8 = 30;

/// Prints how `best` played these games.
pub fn print(games: &[Vec<Played>]) {
    let moves = || games.iter().flat_map(|game| game.windows(2));
    let speeds = [1, 2, 3].map(|speed| {
        let flown = moves().filter(|pair| is_step(&pair[0].word));
        share(flown.map(|pair| pair[1].state["speed"] == speed))
    });
    println!("  turns at each speed: {}", speeds.join(", "));

    let [felled, shot_down] = ["felled", "shot_down"].map(|field| {
        let ends = games.iter().filter_map(|game| game.last());
        ends.map(|end| end.number(field)).sum::<f64>()
    });
    println!(
        "  {:.1}% of the foes that fall do so to a collision or to their own side's fire",
        100.0 * felled / (felled + shot_down)
    );

    let mut chances = Vec::from_iter(moves().filter_map(|pair| torpedo_chance(&pair[0])));
    chances.sort_by(f64::total_cmp);
    let quartiles = [1, 2, 3].map(|quarter| chances.get(chances.len() * quarter / 4));
    println!(
        "  the quartiles of the chances of {} vent shots: {quartiles:?}",
        chances.len()
    );
}

/// The chance of the shot at the vent, if that was the move. A shot whose roll was already known is left out.
fn torpedo_chance(played: &Played) -> Option<f64> {
    let sight = &played.state["sights"][0];
    let is_at_vent = played.word == "s" && sight["square"][1] == VENT_COLUMN;
    let chance = sight["chance"].as_f64().filter(|_| is_at_vent)?;
    (0.0 < chance && chance < 1.0).then_some(chance)
}
