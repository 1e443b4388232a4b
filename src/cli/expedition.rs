//! What the terminal adds for an expedition: the chances on the board, the tools and the camp.

use bevy::prelude::World;

use crate::{
    engine::{Level, Map, top_kinds},
    games::expedition::{CampChoice, CampView, ExpeditionView, HeldTool},
};

/// The board, if the game is an expedition. Each square shows its glyph and the chance of being hit there.
pub fn board(world: &mut World) -> Option<String> {
    let markings = world.resource::<Level>().game.expedition()?.markings(world);
    let kinds = top_kinds(world);
    let size = kinds.size();
    let legend: String = (1..=size.cols)
        .map(|col| format!("{:<4}", size.label(col)))
        .collect();
    let mut text = format!("  {}\n", legend.trim_end());
    for row in 1..=size.rows {
        let squares = kinds.iter().filter(|(square, _)| square.row == row);
        let line: String = squares
            .map(
                |(square, kind)| match (kind.glyph, markings.chance_on(square).0) {
                    (' ', 0) => ".   ".to_owned(),
                    (Map::WALL, 0) => Map::WALL.to_string().repeat(4),
                    (glyph, 0) => format!("{glyph}   "),
                    (glyph, chance) => {
                        format!("{}{chance:<3}", if glyph == ' ' { '.' } else { glyph })
                    }
                },
            )
            .collect();
        text += &format!("{} {}\n", size.label(row), line.trim_end());
    }
    let whose = if markings.strikes_foes {
        " for whoever is"
    } else {
        ""
    };
    let when = match markings.after_flying.is_empty() {
        true => "",
        false => ",\nif you fly straight on. The list below has each move's own chance",
    };
    Some(
        text + &format!(
            "A number is the percent chance of losing a heart{whose} on that square{when}.\n"
        ),
    )
}

/// The tools that the hero has, or the choices of a camp. Other games have neither.
pub fn menu(world: &World) -> Vec<String> {
    let Some(view) = ExpeditionView::read(world) else {
        return Vec::new();
    };
    match &view.camp {
        Some(camp) => camp_menu(camp),
        None => view
            .roll_in_words()
            .into_iter()
            .chain(tactics(&view))
            .chain(view.kit().map(tool_line))
            .collect(),
    }
}

/// Who is coming, and each move that moves a foe or puts one at risk. In flight, every course and every move.
fn tactics(view: &ExpeditionView) -> Vec<String> {
    let tactics = &view.tactics;
    let arrivals = tactics.arrivals.iter().map(|foe| {
        format!(
            "Another {} is about to arrive on {}.",
            foe.kind.name, foe.square
        )
    });
    let calls = tactics.called_by_loot.iter().map(|foe| {
        format!(
            "The loot on {} calls another {}.",
            foe.square, foe.kind.name
        )
    });
    let moves = tactics.moves.iter().filter_map(|outcome| {
        let action = outcome.played.action().filter(|action| !action.is_free)?;
        let flight = outcome.path.last().map(|end| {
            let trap = if outcome.is_dead_end {
                ", where a crash is then certain"
            } else {
                ""
            };
            format!("{}, to {end}{trap}", action.label)
        });
        let label = flight
            .or(view.label(action))
            .or((!outcome.words.is_empty()).then(|| action.label.to_owned()))?;
        let line = format!(
            "({}) {label}. You: {}%. {}",
            action.key, outcome.danger.0, outcome.words
        );
        Some(line.trim_end().to_owned())
    });
    let courses = tactics.foes.iter().filter_map(|ship| {
        let course = match ship.dive {
            Some(square) => format!("dives at {square}"),
            None => format!("flies to {}", ship.path.last()?),
        };
        Some(format!(
            "The {} on {} {course}.",
            ship.kind.name, ship.start
        ))
    });
    arrivals.chain(calls).chain(courses).chain(moves).collect()
}

fn camp_menu(camp: &CampView) -> Vec<String> {
    let line = |choice: CampChoice| {
        let line = format!(
            "({}) {}",
            choice.action(camp.rules).key,
            camp.describe(choice)
        );
        match choice {
            CampChoice::Door(door) if let Some(beyond) = camp.beyond(&camp.doors[door]) => {
                format!("{line} {beyond}")
            }
            _ => line,
        }
    };
    let choices = camp
        .choices
        .iter()
        .filter(|&&choice| choice != CampChoice::Home);
    let mut lines = Vec::from_iter(choices.copied().map(line));
    if camp.is_tool_wanted {
        let doors = (0..camp.doors.len()).map(CampChoice::Door);
        lines.extend(doors.map(|door| format!("Then: {}", camp.describe(door))));
    }
    lines.extend(
        camp.choices
            .contains(&CampChoice::Home)
            .then(|| line(CampChoice::Home)),
    );
    lines
}

fn tool_line(held: &HeldTool) -> String {
    let tool = held.tool;
    let keys = String::from_iter(
        held.actions
            .iter()
            .map(|action| format!("({}) ", action.key)),
    );
    match keys.is_empty() {
        true => format!("{}: {}", tool.row.name, tool.rule),
        false => format!(
            "{keys}{}, {} left: {}",
            tool.row.name, held.charges, tool.rule
        ),
    }
}
