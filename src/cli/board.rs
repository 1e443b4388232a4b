//! The classic board, in characters.

use bevy::prelude::World;

use crate::engine::{Grid, Kind, Level, Outcome, Turn, top_kinds};

/// The framed board with its legend.
pub fn draw_board(world: &mut World) -> String {
    let grid_lines = world.resource::<Level>().game.words().grid_lines;
    framed(&top_kinds(world), grid_lines).join("\n") + "\n"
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
