//! What the terminal adds for an expedition: the chances on the board, the tools and the camp.

use crate::{
    engine::{Grid, Kind},
    games::expedition::{CampChoice, Sight},
};

/// Each square has its glyph and its chance.
pub fn board(sight: &Sight, kinds: &Grid<Kind>) -> String {
    let size = kinds.size();
    let legend: String = (1..=size.cols)
        .map(|col| format!("{:<4}", size.label(col)))
        .collect();
    let mut text = format!("  {}\n", legend.trim_end());
    for row in 1..=size.rows {
        let squares = kinds.iter().filter(|(square, _)| square.row == row);
        let line: String = squares
            .map(
                |(square, kind)| match (kind.glyph, sight.chance_on(square).0) {
                    (' ', 0) => ".   ".to_owned(),
                    (glyph, 0) if *kind == sight.theme.wall => glyph.to_string().repeat(4),
                    (glyph, 0) => format!("{glyph}   "),
                    (glyph, chance) => {
                        format!("{}{chance:<3}", if glyph == ' ' { '.' } else { glyph })
                    }
                },
            )
            .collect();
        text += &format!("{} {}\n", size.label(row), line.trim_end());
    }
    text + "A number is the percent chance of losing a heart on that square.\n"
}

/// The tools that the hero has, or the choices of a camp.
pub fn menu(sight: &Sight) -> Vec<String> {
    let choice =
        |choice: CampChoice| format!("({}) {}", choice.action().key, sight.describe(choice));
    if sight.is_at_camp() {
        let ahead = (0..sight.doors.len()).filter(|_| !sight.offers.is_empty());
        let ahead = ahead.map(|door| format!("Then: {}", sight.describe(CampChoice::Door(door))));
        let choices = sight
            .choices()
            .into_iter()
            .filter(|&listed| listed != CampChoice::Home);
        return choices
            .map(choice)
            .chain(ahead)
            .chain([choice(CampChoice::Home)])
            .collect();
    }
    let tools = sight.tools.iter().map(|held| {
        let keys: String = held
            .tool
            .actions
            .iter()
            .map(|action| format!("({}) ", action.key))
            .collect();
        let left = if keys.is_empty() {
            String::new()
        } else {
            format!(", {} left", held.charges)
        };
        format!("{keys}{}{left}: {}", held.tool.name, held.tool.about)
    });
    sight.roll_in_words().into_iter().chain(tools).collect()
}
