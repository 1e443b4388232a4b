//! Expeditions by name, such as `erebor-expedition-3`.

use jiff::civil::Date;

use crate::{
    engine::{Game, Grid, Level, Map, Position},
    games::{
        self,
        expedition::{HeroId, Rank, RuleSet, rule_sets, rules_of},
    },
    history::{Library, split_version},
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

/// What the origin of a level ends in. The first version of the rules was released with no ending.
pub fn version_suffix(version: Option<u8>) -> String {
    version
        .filter(|&version| version > 1)
        .map_or_else(String::new, |version| format!("-v{version}"))
}

/// A name such as `erebor-expedition-3-nori`. The first hero is not named.
fn plain_name(rules: &RuleSet, rank: Rank, hero: HeroId) -> String {
    let name = format!("{}-{}", rules.id, rank.number());
    match hero == HeroId::default() {
        true => name,
        false => format!("{name}-{}", rules.hero(hero).kind.id),
    }
}

pub fn at_rank(rules: &RuleSet, rank: Rank, hero: HeroId) -> Level {
    let mut title = format!("{}, rank {}", rules.words.name, rank.number());
    if rules.heroes.len() > 1 {
        title += &format!(", {}", rules.hero(hero).kind.name);
    }
    level(rules, rank, hero, 0, title, origin(rules, rank, hero))
}

/// The name that a rank's stored games carry.
pub fn origin(rules: &RuleSet, rank: Rank, hero: HeroId) -> String {
    plain_name(rules, rank, hero) + &version_suffix(Some(rules.version))
}

/// The daily game of a date, if this game is an expedition.
pub fn daily(game: &dyn Game, date: Date, title: String, origin: String) -> Option<Level> {
    let variant = u32::from(date.year().unsigned_abs()) * 1_000
        + u32::from(date.day_of_year().unsigned_abs());
    Some(level(
        rules_of(game)?,
        DAILY_RANK,
        HeroId::default(),
        variant,
        title,
        origin,
    ))
}

/// Finds an expedition by name. The name may go on to give a rank, a hero and a version of the rules, in that order.
pub fn named(name: &str) -> Option<Level> {
    let (name, version) = split_version(name);
    let mut versions = rule_sets()
        .into_iter()
        .filter(|rules| version.is_none_or(|version| version == rules.version));
    let (rules, rest) = versions.find_map(|rules| Some((rules, name.strip_prefix(rules.id)?)))?;
    let with_hero = rest
        .match_indices('-')
        .find_map(|(at, _)| Some((&rest[..at], rules.hero_named(&rest[at + 1..])?)));
    let (rest, hero) = with_hero.unwrap_or((rest, HeroId::default()));
    let number = match rest {
        "" => "1",
        _ => rest
            .strip_prefix("-rank")
            .unwrap_or(rest)
            .strip_prefix('-')?,
    };
    Some(at_rank(rules, Rank::new(number.parse().ok()?)?, hero))
}

/// The name for a share code, if the level is one of the ranks.
pub fn code_name(level: &Level) -> Option<String> {
    let rules = rules_of(level.game)?;
    let mut all = rules
        .hero_ids()
        .flat_map(|hero| Rank::ALL.map(|rank| (rank, hero)));
    let (rank, hero) = all.find(|&(rank, hero)| at_rank(rules, rank, hero).id() == level.id())?;
    Some(format!(
        "{}-v{}",
        plain_name(rules, rank, hero),
        rules.version
    ))
}

/// The expedition with the rank and the hero of the player's latest finished one, under the newest rules.
pub fn last_played(game: &dyn Game, library: &Library) -> Option<Level> {
    let mut played = library
        .finished
        .iter()
        .filter(|run| run.summary.game == game.id());
    let latest = played.find_map(|run| named(split_version(run.summary.origin.as_deref()?).0));
    latest.or_else(|| named(game.id()))
}

/// Builds an expedition's level. Its map is an empty room, which tells the game to generate the
/// first room from the seed.
fn level(
    rules: &RuleSet,
    rank: Rank,
    hero: HeroId,
    variant: u32,
    title: String,
    origin: String,
) -> Level {
    let size = rules.room_size;
    let middle = (rules.room_size.rows + 1) / 2;
    let map = Grid::from_fn(size, |square| match square {
        _ if square == Position::new(middle, 2) => rules.first_hero().kind.glyph,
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
    let version = rules.version;
    let mut keys = toml::toml! {
        game = game
        rules = version
        title = title
        origin = origin
        rank = rank
        variant = variant
        map = map
    };
    if hero != HeroId::default() {
        keys.insert("hero".to_owned(), rules.hero(hero).kind.id.into());
    }
    Level::from_table(&keys, &games::every_version()).expect("a bare room is a level")
}
