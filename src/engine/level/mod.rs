//! Levels, and reading them from files.

mod encoding;
mod glyph;
mod identity;
mod keys;
mod map;
mod problem;

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
pub use encoding::decode;
pub use glyph::Glyph;
pub use identity::LevelId;
pub use keys::Keys;
pub use map::Map;
pub use problem::{LevelError, Problem, ProblemSite};

use super::{Feat, Game, Grid, Seed, Setup, printable, set_up};
use crate::platform::storage;

const FORMAT: u64 = 1;
const MAX_BYTES: u64 = 1 << 20;

/// A level that has been read and checked. As a resource, it is the level being played.
#[derive(Resource, Clone)]
pub struct Level {
    pub game: &'static dyn Game,
    pub title: String,
    /// The file that the level came from, kept so that it can be opened again.
    pub file: Option<PathBuf>,
    pub story: Option<String>,
    /// For a generated level, the name that the generator made it from.
    pub origin: Option<String>,
    /// Whether the player is given only seeds that can be won. Such a level also shows its par,
    /// which is the fewest turns that win with the seed.
    pub fair: bool,
    pub feat: Option<Feat>,
    /// The opening position in map glyphs, with `.` for all open floor.
    pub map: Arc<Grid<char>>,
    /// How many turns ahead the level asks to show the world's moves. [`Level::sight`] gives the
    /// number that is really shown.
    pub foresight: u8,
    pub(super) setup: Arc<dyn Setup>,
}

impl Level {
    pub fn open(path: &Path, games: &[&'static dyn Game]) -> Result<Self, LevelError> {
        let level = Self::read(path, &Self::read_file(path)?, games)?;
        Ok(Self {
            file: Some(path.to_owned()),
            ..level
        })
    }

    /// Reads a level file's bytes. Reading stops just past the size limit, however large the file is.
    pub fn read_file(path: &Path) -> Result<Vec<u8>, LevelError> {
        storage::read(path, MAX_BYTES)
            .map_err(|error| Problem::whole(format!("can't be read: {error}")).in_file(path))
    }

    /// Reads only a file's text, game and map. That is enough for the editor to open a level that
    /// has other errors, so that the author can fix them.
    pub fn sketch(
        path: &Path,
        bytes: &[u8],
        games: &[&'static dyn Game],
    ) -> Result<(String, &'static dyn Game, Grid<char>), LevelError> {
        let sketch = || {
            let text = text_of(bytes)?;
            let (_, game, map) = take_essentials(&text, games)?;
            Ok((text, game, map.glyphs))
        };
        sketch().map_err(|problem: Problem| problem.in_file(path))
    }

    /// Lists things that are probably mistakes, but don't stop the level from being played.
    pub fn warnings(&self) -> Vec<Problem> {
        let world = &mut World::new();
        set_up(world, self, Seed(0));
        self.game.warnings(world)
    }

    /// Reads a level from a file's contents. Errors name the file by `path`. A level with no title
    /// takes its title from `path` too.
    pub fn read(
        path: &Path,
        bytes: &[u8],
        games: &[&'static dyn Game],
    ) -> Result<Self, LevelError> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::parse(&name, bytes, games).map_err(|problem| problem.in_file(path))
    }

    pub fn introduction(&self) -> &str {
        self.story
            .as_deref()
            .unwrap_or(self.game.words().introduction)
    }

    /// The level's keys as a tidy level file would have them. A replay stores its level in this form.
    pub fn to_table(&self) -> toml::Table {
        let mut table = self.setup.keys();
        table.insert("game".into(), self.game.id().into());
        table.insert("title".into(), self.title.clone().into());
        table.insert("map".into(), self.map.to_text().into());
        let optional: [(_, Option<toml::Value>); 5] = [
            ("story", self.story.clone().map(Into::into)),
            ("origin", self.origin.clone().map(Into::into)),
            ("fair", self.fair.then_some(true.into())),
            ("feat", self.feat.map(|feat| feat.id.into())),
            (
                "foresight",
                (self.foresight > 0).then_some(self.foresight.into()),
            ),
        ];
        table.extend(
            optional
                .into_iter()
                .filter_map(|(key, value)| Some((key.to_owned(), value?))),
        );
        table
    }

    pub fn from_table(table: &toml::Table, games: &[&'static dyn Game]) -> Result<Self, String> {
        Self::parse("Untitled", table.to_string().as_bytes(), games).map_err(|problem| problem.text)
    }

    fn parse(name: &str, bytes: &[u8], games: &[&'static dyn Game]) -> Result<Self, Problem> {
        let text = text_of(bytes)?;
        let (mut keys, game, map) = take_essentials(&text, games)?;
        let title = take_text(&mut keys, "title")?;
        let story = take_text(&mut keys, "story")?;
        let origin = take_text(&mut keys, "origin")?;
        let fair = keys.take("fair", "true or false", |_| true)?;
        let feat = take_feat(&mut keys, game)?;
        let foresight = keys.take("foresight", "a number of turns, from 0 to 255", |_| true)?;
        map.allow_only(game.glyphs())?;
        let setup = game.read_level(&map, &mut keys)?;
        keys.refuse_unknown()?;

        Ok(Self {
            game,
            title: title.unwrap_or_else(|| printable(name)),
            file: None,
            story,
            origin,
            fair: fair.unwrap_or(false),
            feat,
            map: Arc::new(map.glyphs),
            foresight: foresight.unwrap_or(0),
            setup,
        })
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.to_table())
    }
}

fn text_of(bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Problem::whole(
            "is larger than 1 MiB, the limit for a level file",
        ));
    }
    encoding::decode(bytes)
}

fn take_essentials<'a>(
    text: &'a str,
    games: &[&'static dyn Game],
) -> Result<(Keys<'a>, &'static dyn Game, Map), Problem> {
    let mut keys = Keys::parse(text)?;
    // Check the format first. A newer format may have new keys, and we would otherwise report those as the error.
    let format = keys.take("format", "a version number, such as 1", |&format: &u64| {
        format > 0
    })?;
    if let Some(newer) = format.filter(|&format| format > FORMAT) {
        let text =
            format!("format {newer} is newer than this program's ({FORMAT}): update Long Odds");
        return Err(keys.problem("format", text));
    }
    let game = find_game(&mut keys, games)?;
    let map = Map::take(&mut keys)?;
    Ok((keys, game, map))
}

fn take_text(keys: &mut Keys, key: &'static str) -> Result<Option<String>, Problem> {
    let text: Option<String> = keys.take(key, "text in quotes", |_| true)?;
    Ok(text
        .map(|text| printable(text.trim()))
        .filter(|text| !text.is_empty()))
}

fn take_feat(keys: &mut Keys, game: &dyn Game) -> Result<Option<Feat>, Problem> {
    let feats = || Feat::all(game);
    let named = |id: &String| feats().find(|feat| feat.id == id);
    let ids: Vec<_> = feats().map(|feat| format!("\"{}\"", feat.id)).collect();
    let expected = if ids.is_empty() {
        "left out, since this game has no feats".to_owned()
    } else {
        ids.join(" or ")
    };
    let id = keys.take("feat", &expected, |id| named(id).is_some())?;
    Ok(id.as_ref().and_then(named))
}

fn find_game(keys: &mut Keys, games: &[&'static dyn Game]) -> Result<&'static dyn Game, Problem> {
    let mut ids = Vec::from_iter(games.iter().map(|game| format!("\"{}\"", game.id())));
    ids.dedup();
    let expected = ids.join(" or ");
    let id: String = keys.require("game", &expected)?;
    let is_named = |game: &&dyn Game| game.id().eq_ignore_ascii_case(id.trim());
    match &Vec::from_iter(games.iter().copied().filter(is_named))[..] {
        [] => Err(keys.problem("game", format!("\"{id}\" is not a game: use {expected}"))),
        &[only] if only.rules_version().is_none() => Ok(only),
        versions => find_version(keys, versions),
    }
}

/// A level with no `rules` key was written for the first version.
fn find_version(
    keys: &mut Keys,
    versions: &[&'static dyn Game],
) -> Result<&'static dyn Game, Problem> {
    let numbered = |number| {
        versions
            .iter()
            .copied()
            .find(|game| game.rules_version() == Some(number))
    };
    let numbers = versions
        .iter()
        .rev()
        .filter_map(|game| Some(game.rules_version()?.to_string()));
    let expected = format!(
        "{}, without quotes: a later version needs a newer Long Odds",
        Vec::from_iter(numbers).join(" or ")
    );
    let number = keys.take("rules", &expected, |&number| numbered(number).is_some())?;
    Ok(numbered(number.unwrap_or(1)).expect("a released version is never taken out"))
}
