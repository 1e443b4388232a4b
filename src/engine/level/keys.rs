//! Reads a level file's keys, and keeps track of their line numbers for error messages.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use toml::{Spanned, Value};

use super::{Problem, ProblemSite};
use crate::engine::{line_at, nearest};

/// The keys of a level file, with a record of which ones have been asked for so that the rest can
/// be reported as unknown.
pub struct Keys<'a> {
    text: &'a str,
    table: BTreeMap<Spanned<String>, Spanned<Value>>,
    known: Vec<&'static str>,
}

impl<'a> Keys<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, Problem> {
        let table = toml::from_str(text).map_err(|error| {
            let line = line_at(text, error.span().map_or(0, |span| span.start));
            let written = text.lines().nth(line - 1).unwrap_or_default();
            let advice = written.chars().find_map(look_alike).unwrap_or_default();
            Problem::at(
                line,
                format!("{advice}this is not valid TOML: {}", error.message().trim()),
            )
        })?;
        Ok(Self {
            text,
            table,
            known: Vec::new(),
        })
    }

    /// The value of an optional key. `expected` tells the level's author what `valid` accepts.
    pub fn take<T: DeserializeOwned>(
        &mut self,
        key: &'static str,
        expected: &str,
        valid: impl Fn(&T) -> bool,
    ) -> Result<Option<T>, Problem> {
        self.known.push(key);
        let Some(value) = self.table.get(key) else {
            return Ok(None);
        };
        match value.get_ref().clone().try_into().ok().filter(valid) {
            Some(value) => Ok(Some(value)),
            None => Err(self.problem(key, format!("`{key}` must be {expected}"))),
        }
    }

    pub(super) fn require(&mut self, key: &'static str, expected: &str) -> Result<String, Problem> {
        self.take(key, expected, |_| true)?.ok_or_else(|| {
            let mut unread = self.unread().map(|other| other.get_ref().as_str());
            let is_slip = |typed: &&str| strsim::osa_distance(&typed.to_lowercase(), key) <= 1;
            match unread
                .find(is_slip)
                .or_else(|| nearest(key, self.unread().map(|other| other.get_ref().as_str())))
            {
                Some(slip) => {
                    self.problem(slip, format!("unknown key `{slip}`: did you mean `{key}`?"))
                }
                None => Problem::at(1, format!("`{key}` is missing: set it to {expected}")),
            }
        })
    }

    pub(super) fn problem(&self, key: &str, text: String) -> Problem {
        Problem::at(self.source(key).0, text).pointing_at(ProblemSite::Key(key.to_owned()))
    }

    /// The line on which a key's value starts, and the value as it is written.
    pub(super) fn source(&self, key: &str) -> (usize, &'a str) {
        let span = self.table.get(key).map_or(0..0, Spanned::span);
        (
            line_at(self.text, span.start),
            self.text.get(span).unwrap_or_default(),
        )
    }

    pub(super) fn refuse_unknown(&self) -> Result<(), Problem> {
        let Some(key) = self.unread().min_by_key(|key| key.span().start) else {
            return Ok(());
        };
        let advice = match nearest(key.get_ref(), self.known.iter().copied()) {
            Some(known) => format!("did you mean `{known}`?"),
            None => format!("this game's keys are {}", self.known.join(", ")),
        };
        let line = line_at(self.text, key.span().start);
        let key = key.get_ref();
        Err(Problem::at(line, format!("unknown key `{key}`: {advice}"))
            .pointing_at(ProblemSite::Key(key.clone())))
    }

    fn unread(&self) -> impl Iterator<Item = &Spanned<String>> {
        self.table
            .keys()
            .filter(|key| !self.known.contains(&key.get_ref().as_str()))
    }
}

/// Advice for a character that looks like a plain quote or space but isn't one. Word processors and
/// web pages insert such characters, and they are hard to spot.
fn look_alike(character: char) -> Option<&'static str> {
    match character {
        '‘' | '’' | '“' | '”' => Some("retype its curly quotes as straight ones; "),
        _ if character.is_whitespace() && !character.is_ascii() => {
            Some("retype its no-break or other special space as a plain one; ")
        }
        _ => None,
    }
}
