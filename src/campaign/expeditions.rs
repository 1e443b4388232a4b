//! Expeditions by name, such as `erebor-expedition-3`.

use jiff::civil::Date;

use crate::{
    engine::{Game, Grid, Level, Map, Position},
    games::{
        self,
        expedition::{Rank, RuleSet, rule_sets, rules_of},
    },
    history::Library,
};

/// The rank of the daily expedition.
const DAILY_RANK: Rank = Rank::ALL[1];

/// The expedition that shares its setting with this classic game.
pub fn set_in(classic: &dyn Game) -> Option<&'static dyn Game> {
    games::with_id(
        rule_sets()
            .into_iter()
            .find(|rules| rules.setting == classic.id())?
            .id,
    )
}

pub fn at_rank(rules: &RuleSet, rank: Rank) -> Level {
    let title = format!("{}, rank {}", rules.words.name, rank.number());
    let origin = format!("{}-{}", rules.id, rank.number());
    level(rules, rank, 0, title, origin)
}

/// The daily game of a date, if this game is an expedition.
pub fn daily(game: &dyn Game, date: Date, title: String, origin: String) -> Option<Level> {
    let variant = u32::from(date.year().unsigned_abs()) * 1_000
        + u32::from(date.day_of_year().unsigned_abs());
    Some(level(rules_of(game)?, DAILY_RANK, variant, title, origin))
}

/// Finds an expedition by name. The name may end in a rank and then a rules version, as it does in
/// a share code.
pub fn named(name: &str) -> Option<Level> {
    let (rules, rest) = rule_sets()
        .into_iter()
        .find_map(|rules| Some((rules, name.strip_prefix(rules.id)?)))?;
    let rest = rest
        .strip_suffix(&format!("-v{}", rules.version))
        .unwrap_or(rest);
    let number = if rest.is_empty() {
        "1"
    } else {
        rest.strip_prefix("-rank")
            .unwrap_or(rest)
            .strip_prefix('-')?
    };
    Some(at_rank(rules, Rank::new(number.parse().ok()?)?))
}

/// The name for a share code, if the level is one of the ranks.
pub fn code_name(level: &Level) -> Option<String> {
    let rules = rules_of(level.game)?;
    let rank = Rank::ALL
        .into_iter()
        .find(|&rank| at_rank(rules, rank).id() == level.id())?;
    Some(format!("{}-{}-v{}", rules.id, rank.number(), rules.version))
}

/// The expedition at the rank of the player's latest finished one, or at rank 1 if there is none.
pub fn last_played(game: &dyn Game, library: &Library) -> Option<Level> {
    let rules = rules_of(game)?;
    let mut played = library
        .finished
        .iter()
        .filter(|run| run.summary.game == rules.id);
    let latest = played.find_map(|run| named(run.summary.origin.as_deref()?));
    Some(latest.unwrap_or_else(|| at_rank(rules, Rank::ALL[0])))
}

/// Builds an expedition's level. Its map is an empty room, which tells the game to generate the
/// first room from the seed.
fn level(rules: &RuleSet, rank: Rank, variant: u32, title: String, origin: String) -> Level {
    let size = rules.room_size;
    let middle = (rules.room_size.rows + 1) / 2;
    let map = Grid::from_fn(size, |square| match square {
        _ if square == Position::new(middle, 2) => rules.hero.kind.glyph,
        _ if square == Position::new(middle, size.cols) && !rules.is_flown() => {
            rules.exit().kind.glyph
        }
        _ if [1, size.rows].contains(&square.row)
            || ([1, size.cols].contains(&square.col) && !rules.is_flown()) =>
        {
            Map::WALL
        }
        _ => Map::FLOOR,
    });
    let game = rules.id;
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
