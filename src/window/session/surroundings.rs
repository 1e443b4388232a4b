//! The hero's surroundings in words, for a screen reader.

use bevy::prelude::*;

use crate::engine::{
    Action, Forecast, Grid, Hero, Kind, Level, Position, destination, hero_square,
};

/// `remark` gives what there is to add about a move, such as its danger.
pub fn describe(
    world: &mut World,
    kinds: &Grid<Kind>,
    forecasts: &[Forecast],
    remark: impl Fn(&'static Action) -> String,
) -> String {
    let game = world.resource::<Level>().game;
    let hero = hero_square(world);
    let mut sentences = vec![format!(
        "{} on row {}, column {}",
        kinds[hero].name, hero.row, hero.col
    )];
    let square_after = |action: &'static Action| destination(world, action.into());
    let moves = game
        .actions()
        .iter()
        .filter(|action| square_after(action) != hero);
    for action in moves.filter(|action| game.forbids(world, action).is_none()) {
        let square = square_after(action);
        let there = kinds.get(square).map_or("off the board", |kind| kind.name);
        let coming = forecasts
            .iter()
            .filter(|forecast| forecast.square == square);
        let coming: String = coming
            .map(|forecast| format!(", marked {}", forecast.turns))
            .collect();

        sentences.push(format!(
            "{}: {there}{coming}{}",
            action.label,
            remark(action)
        ));
    }
    for (kind, square) in nearest_of_each(world, game.words().guide, hero) {
        sentences.push(format!("Nearest {}: {}", kind.name, bearing(hero, square)));
    }
    sentences.join(". ") + "."
}

/// The way from one square to another, such as `3 up, 0 right`.
pub fn bearing(from: Position, to: Position) -> String {
    let leg = |steps: i32, back, forth| {
        format!("{} {}", steps.abs(), if steps < 0 { back } else { forth })
    };
    format!(
        "{}, {}",
        leg(to.row - from.row, "up", "down"),
        leg(to.col - from.col, "left", "right")
    )
}

fn nearest_of_each(
    world: &mut World,
    guide: &[(Kind, &str)],
    hero: Position,
) -> Vec<(Kind, Position)> {
    let mut nearest = vec![None; guide.len()];
    let mut things = world.query_filtered::<(&Position, &Kind), Without<Hero>>();
    for (&square, found) in things.iter(world).filter(|&(&square, _)| square != hero) {
        // Compare the glyphs first, because that quickly rules out most kinds. The speed matters on a board
        // with thousands of entities.
        if let Some(index) = guide
            .iter()
            .position(|(kind, _)| kind.glyph == found.glyph && kind == found)
        {
            let candidate = (square.steps_to(hero), square);
            nearest[index] = Some(nearest[index].map_or(candidate, |best| candidate.min(best)));
        }
    }
    guide
        .iter()
        .zip(nearest)
        .filter_map(|(&(kind, _), nearest)| Some((kind, nearest?.1)))
        .collect()
}
