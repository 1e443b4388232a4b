//! Expeditions by name, such as `erebor-expedition-3`.

use jiff::civil::Date;

use crate::{
    engine::{Game, Grid, Level, Map, Position},
    games::{
        self,
        expedition::{RULES, Rank, Theme, theme_of, themes},
    },
    history::Library,
};

/// The rank of the daily expedition.
const DAILY_RANK: Rank = Rank::ALL[1];

/// The expedition that shares its setting with this classic game.
pub fn set_in(classic: &dyn Game) -> Option<&'static dyn Game> {
    games::with_id(
        themes()
            .into_iter()
            .find(|theme| theme.setting == classic.id())?
            .id,
    )
}

pub fn at_rank(theme: &Theme, rank: Rank) -> Level {
    let title = format!("{}, rank {}", theme.words.name, rank.number());
    let origin = format!("{}-{}", theme.id, rank.number());
    level(theme, rank, 0, title, origin)
}

pub fn daily(theme: &Theme, date: Date, title: String, origin: String) -> Level {
    let variant = u32::from(date.year().unsigned_abs()) * 1_000
        + u32::from(date.day_of_year().unsigned_abs());
    level(theme, DAILY_RANK, variant, title, origin)
}

/// Finds an expedition by name. The name may end in a rank and then a rules version, as it does in
/// a share code.
pub fn named(name: &str) -> Option<Level> {
    let (theme, rest) = themes()
        .into_iter()
        .find_map(|theme| Some((theme, name.strip_prefix(theme.id)?)))?;
    let rest = rest.strip_suffix(&format!("-v{RULES}")).unwrap_or(rest);
    let number = if rest.is_empty() {
        "1"
    } else {
        rest.strip_prefix("-rank")
            .unwrap_or(rest)
            .strip_prefix('-')?
    };
    Some(at_rank(theme, Rank::new(number.parse().ok()?)?))
}

/// The name for a share code, if the level is one of the ranks.
pub fn code_name(level: &Level) -> Option<String> {
    let theme = theme_of(level.game)?;
    let rank = Rank::ALL
        .into_iter()
        .find(|&rank| at_rank(theme, rank).id() == level.id())?;
    Some(format!("{}-{}-v{RULES}", theme.id, rank.number()))
}

/// The expedition at the rank of the player's latest finished one, or at rank 1 if there is none.
pub fn last_played(theme: &Theme, library: &Library) -> Level {
    let played = library
        .finished
        .iter()
        .filter(|run| run.summary.game == theme.id);
    played
        .into_iter()
        .find_map(|run| named(run.summary.origin.as_deref()?))
        .unwrap_or_else(|| at_rank(theme, Rank::ALL[0]))
}

/// Builds an expedition's level. Its map is an empty room, which tells the game to generate the
/// first room from the seed.
fn level(theme: &Theme, rank: Rank, variant: u32, title: String, origin: String) -> Level {
    let size = theme.size;
    let middle = (theme.size.rows + 1) / 2;
    let map = Grid::from_fn(size, |square| match square {
        _ if square == Position::new(middle, 2) => theme.hero.glyph,
        _ if square == Position::new(middle, size.cols) && !theme.is_flown() => theme.exit.glyph,
        _ if [1, size.rows].contains(&square.row)
            || ([1, size.cols].contains(&square.col) && !theme.is_flown()) =>
        {
            Map::WALL
        }
        _ => Map::FLOOR,
    });
    let game = theme.id;
    let rank = rank.number();
    let map = map.to_text();
    let keys = toml::toml! {
        game = game
        title = title
        origin = origin
        rank = rank
        variant = variant
        map = map
    };
    Level::from_table(&keys, &games::all()).expect("a bare room is a level")
}
