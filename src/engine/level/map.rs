//! A level's map while it is being checked.

use super::{Keys, Problem, ProblemSite};
use crate::engine::{Glyph, Grid, Position, Size};

const MAX_SIDE: usize = 128;

/// A level's map as read from its file, with each row's line number for error messages.
pub struct Map {
    pub glyphs: Grid<char>,
    /// For each row of the map, its line number in the file.
    lines: Vec<usize>,
}

impl Map {
    pub const MAX_SIDE: i32 = MAX_SIDE as i32;
    pub const WALL: char = '*';
    pub const FLOOR: char = '.';

    pub(super) fn take(keys: &mut Keys) -> Result<Self, Problem> {
        let text = keys.require("map", "a line of text for each row, between ''' marks")?;
        let (key_line, written) = keys.source("map");
        // TOML drops a line break that follows the opening quotes.
        let first_line =
            key_line + usize::from(written.trim_start_matches(['\'', '"']).starts_with('\n'));
        let lines_a_row = usize::from(written.contains('\n'));

        // Editors add and trim spaces at the ends of lines, so those can't carry meaning.
        let mut rows: Vec<(usize, &str)> = text
            .split('\n')
            .enumerate()
            .map(|(index, row)| (first_line + index * lines_a_row, row.trim_end_matches(' ')))
            .skip_while(|(_, row)| row.is_empty())
            .collect();
        while rows.pop_if(|(_, row)| row.is_empty()).is_some() {}

        if rows.is_empty() {
            return Err(Problem::at(
                key_line,
                "the map is empty: draw a line for each row",
            ));
        }
        if let Some(&(line, _)) = rows.get(MAX_SIDE) {
            return Err(Problem::at(
                line,
                format!("the map has more than {MAX_SIDE} rows, the limit: take some out"),
            ));
        }
        if let Some(&(line, _)) = rows.iter().find(|(_, row)| row.chars().count() > MAX_SIDE) {
            return Err(Problem::at(
                line,
                format!("this row has more than {MAX_SIDE} squares, the limit: shorten it"),
            ));
        }

        let (lines, rows): (_, Vec<Vec<char>>) = rows
            .into_iter()
            .map(|(line, row)| (line, row.chars().collect()))
            .unzip();
        let size = Size {
            rows: rows.len() as i32,
            cols: rows.iter().map(Vec::len).max().unwrap_or(0) as i32,
        };
        let glyphs = Grid::from_fn(size, |square| {
            match rows[square.row as usize - 1].get(square.col as usize - 1) {
                None | Some(' ') => Self::FLOOR,
                Some(&glyph) => glyph,
            }
        });
        Ok(Self { glyphs, lines })
    }

    pub fn problem(&self, square: Position, text: impl AsRef<str>) -> Problem {
        Problem::at(self.lines[square.row as usize - 1], text)
            .pointing_at(ProblemSite::Square(square))
    }

    pub(super) fn allow_only(&self, glyphs: &[Glyph]) -> Result<(), Problem> {
        let known: Vec<_> = glyphs.iter().map(|glyph| glyph.character).collect();
        let Some((square, &glyph)) = self.glyphs.iter().find(|(_, glyph)| !known.contains(glyph))
        else {
            return Ok(());
        };
        let what = match glyph {
            '\t' => "a tab".to_owned(),
            _ => format!("unknown glyph {glyph:?}"),
        };
        let known: Vec<_> = known.iter().map(char::to_string).collect();
        Err(self.problem(
            square,
            format!(
                "{what} at {square}: use a space or one of {}",
                known.join(" ")
            ),
        ))
    }

    pub fn find(&self, glyph: char) -> impl Iterator<Item = Position> {
        self.glyphs.find(glyph)
    }

    pub fn at_least_one(&self, glyph: char, name: &str) -> Result<Position, Problem> {
        let missing = || {
            Problem::at(
                self.lines[0],
                format!("the map has no {name}: add `{glyph}`"),
            )
        };
        self.find(glyph).next().ok_or_else(missing)
    }

    /// The squares that hold any of `glyphs`, in reading order. `what` is their name, in the plural.
    pub fn at_most(
        &self,
        limit: usize,
        glyphs: &[char],
        what: &str,
    ) -> Result<Vec<Position>, Problem> {
        let found = self
            .glyphs
            .iter()
            .filter(|(_, glyph)| glyphs.contains(glyph));
        let squares: Vec<_> = found.map(|(square, _)| square).collect();
        match squares.get(limit) {
            None => Ok(squares),
            Some(&extra) => Err(self.problem(
                extra,
                format!("the map has more than {limit} {what}, the limit: take some out"),
            )),
        }
    }

    pub fn exactly_one(&self, glyph: char, name: &str) -> Result<Position, Problem> {
        let first = self.at_least_one(glyph, name)?;
        match self.find(glyph).nth(1) {
            None => Ok(first),
            Some(second) => {
                let text =
                    format!("a second {name} (`{glyph}`) at {second}, after {first}: keep one");
                Err(self.problem(second, text))
            }
        }
    }
}
