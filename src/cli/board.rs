//! The classic board, in characters.

use bevy::prelude::World;

use super::expedition;
use crate::engine::{
    Forecast, Grid, Kind, Level, Outcome, Turn, forecasts, hero_square, top_kinds,
};

/// The framed board with its legend, and what foresight shows.
pub fn draw_board(world: &mut World) -> String {
    let game = world.resource::<Level>().game;
    if let Some(board) = expedition::board(world) {
        return board;
    }
    let forecasts = forecasts(world);
    let mut board = top_kinds(world);
    let mut hidden = Vec::new();
    for &forecast in &forecasts {
        match board[forecast.square].glyph {
            ' ' => board[forecast.square] = forecast.mark(game),
            _ => hidden.push(forecast),
        }
    }
    let mut lines = framed(&board, game.words().grid_lines);
    if !forecasts.is_empty() {
        lines.extend(
            game.foresight()
                .map(|foresight| foresight.explanation().to_owned()),
        );
        // A fighter's coming move is always listed. Fire whose mark is hidden under a piece is
        // listed only if it is near the hero.
        let hero = hero_square(world);
        let listed = |forecast: &&Forecast| {
            forecast.from.is_some()
                || (hidden.contains(forecast)
                    && forecast.square.steps_to(hero) <= forecast.turns.into())
        };
        let in_words = |forecast: &Forecast| match forecast.from {
            Some(from) => format!("{from} to {}", forecast.square),
            None => format!("under {}", forecast.square),
        };
        for same_turn in forecasts.chunk_by(|a, b| a.turns == b.turns) {
            let list: Vec<_> = same_turn.iter().filter(listed).map(in_words).collect();
            lines.extend(
                (!list.is_empty()).then(|| format!("{}: {}", same_turn[0].turns, list.join(", "))),
            );
        }
    }
    lines.join("\n") + "\n"
}

/// The status line, and the ending if there is one.
pub fn draw_status(world: &mut World) -> String {
    let rules = world.resource::<Level>().game;
    let status: Vec<_> = rules
        .status(world)
        .into_iter()
        .map(|status| status.text)
        .collect();
    let status = format!(
        "Turn {}. {}\n",
        world.resource::<Turn>().0,
        status.join(" ")
    );
    match world.resource::<Outcome>().0 {
        Some(ending) => format!("{status}{}\n{}\n", ending.headline, ending.message),
        None => status,
    }
}

fn framed(board: &Grid<Kind>, grid_lines: bool) -> Vec<String> {
    let size = board.size();
    let margin = size.label(size.rows).len();
    let (joint, divider) = if grid_lines { ("+", "|") } else { ("-", " ") };
    let rule = format!(
        "{:margin$} +{}+",
        "",
        vec!["-"; size.cols as usize].join(joint)
    );

    // A column is one character wide, so its number is written downwards.
    let digits = size.label(size.cols).len();
    let labels: Vec<_> = (1..=size.cols)
        .map(|col| format!("{:>digits$}", size.label(col)))
        .collect();
    let mut lines: Vec<_> = (0..digits)
        .map(|digit| {
            let across: Vec<_> = labels.iter().map(|label| &label[digit..=digit]).collect();
            format!("{:margin$}  {}", "", across.join(" "))
        })
        .collect();

    for (row, kinds) in (1..).zip(board.rows()) {
        if grid_lines || row == 1 {
            lines.push(rule.clone());
        }
        let glyphs: Vec<_> = kinds.iter().map(|kind| kind.glyph.to_string()).collect();
        lines.push(format!(
            "{:>margin$} |{}|",
            size.label(row),
            glyphs.join(divider)
        ));
    }
    lines.push(rule);
    lines
}
