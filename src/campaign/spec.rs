//! Generated levels. A name such as `erebor-hard-482913` always gives the same one.

use std::fmt;

use jiff::civil::Date;

use super::{
    deal::{is_fair, opens_quietly},
    expeditions, today,
};
use crate::{
    engine::{Difficulty, Game, GeneratedMap, LayoutRng, Level, Map, Rolls, Seed, Turn},
    games,
    history::split_version,
    odds::greedy_wins,
    platform::{Cancelled, Progress},
};

/// A layout must pass its tests on this many seeds in a row, so that one lucky seed isn't enough.
const SEEDS_TRIED: u64 = 3;

/// The recipe for a generated level. The same recipe always gives the same level.
#[derive(Clone, Copy)]
pub struct LevelSpec {
    pub game: &'static dyn Game,
    pub series: Series,
}

/// Which generated level is meant: an endless one, by difficulty and number, or a day's daily run.
#[derive(Clone, Copy, PartialEq)]
pub enum Series {
    Endless(Difficulty, Seed),
    Daily(Date),
}

impl LevelSpec {
    /// If a name has no number after its difficulty, one is drawn. A daily run with no date is today's.
    ///
    /// A dated name that gives no version of the rules has the first, because released links have that form.
    pub fn parse(name: &str) -> Option<Self> {
        let (name, version) = split_version(name);
        let after_id = |game: &dyn Game| name.strip_prefix(game.id())?.strip_prefix('-');
        let game = games::all()
            .into_iter()
            .filter(|&game| after_id(game).is_some())
            .max_by_key(|game| game.id().len())?;
        let mut parts = after_id(game)?.splitn(2, '-');
        let kind = parts.next()?;
        let rest = parts.next();
        let series = match Difficulty::ALL
            .into_iter()
            .find(|difficulty| difficulty.name() == kind)
        {
            Some(difficulty) => Series::Endless(
                difficulty,
                rest.map_or_else(|| Some(Seed::draw()), |seed| seed.parse().ok().map(Seed))?,
            ),
            None if kind == "daily" => {
                Series::Daily(rest.map_or_else(|| Some(today()), |date| date.parse().ok())?)
            }
            None => return None,
        };
        let game = match version.or(game.rules_version().and(rest).map(|_| 1)) {
            Some(version) => games::version_of(game.id(), version)?,
            None => game,
        };
        let is_daily_expedition = game.expedition().is_some() && matches!(series, Series::Daily(_));
        (game.generator().is_some() || is_daily_expedition).then_some(Self { game, series })
    }

    /// The names that leave the number or the date out, such as `erebor-easy` and `trench-daily`.
    pub fn short_names() -> impl Iterator<Item = String> {
        let kinds = || {
            Difficulty::ALL
                .map(Difficulty::name)
                .into_iter()
                .chain(["daily"])
        };
        games::all()
            .into_iter()
            .flat_map(move |game| kinds().map(move |kind| format!("{}-{kind}", game.id())))
            .filter(|name| Self::parse(name).is_some())
    }

    /// The recipe that a level's `origin` names.
    pub fn of(level: &Level) -> Option<Self> {
        Self::parse(level.origin.as_deref()?)
    }

    /// The recipe that a level's `origin` names, if generating it really gives this level.
    pub fn that_made(level: &Level, progress: &Progress) -> Result<Option<Self>, Cancelled> {
        let Some(spec) = Self::of(level) else {
            return Ok(None);
        };
        Ok((spec.level(progress)?.id() == level.id()).then_some(spec))
    }

    /// Generates this level. If an endless level has a wreck before the first move, another of the
    /// same difficulty is generated instead.
    pub fn fresh_level(mut self, progress: &Progress) -> Result<Level, Cancelled> {
        loop {
            let level = self.level(progress)?;
            if matches!(self.series, Series::Daily(_)) || opens_quietly(&level, self.seed()) {
                return Ok(level);
            }
            self = self.redrawn();
        }
    }

    pub fn redrawn(self) -> Self {
        match self.series {
            Series::Endless(difficulty, _) => Self {
                series: Series::Endless(difficulty, Seed::draw()),
                ..self
            },
            Series::Daily(_) => self,
        }
    }

    /// The seed of the layout. It is also a fair seed for the dice, and a daily run's only one.
    pub fn seed(self) -> Seed {
        match self.series {
            Series::Endless(_, seed) => seed,
            Series::Daily(date) => {
                let [year, month, day] =
                    [date.year().into(), date.month().into(), date.day().into()]
                        .map(i64::unsigned_abs);
                Seed(year * 10_000 + month * 100 + day)
            }
        }
    }

    /// Generates maps until one passes two tests. It must be fair and, above easy difficulty,
    /// greedy play must lose on it. Neither test uses the solver, so improving the solver never
    /// changes a level.
    pub fn level(self, progress: &Progress) -> Result<Level, Cancelled> {
        if let Series::Daily(date) = self.series
            && let Some(level) = expeditions::daily(self.game, date, self.title(), self.to_string())
        {
            return Ok(level);
        }
        let generator = self
            .game
            .generator()
            .expect("only games with a generator are offered fresh levels");
        let mut attempt = 0;
        loop {
            let rng = &mut LayoutRng::new(Rolls::new(Seed(!self.seed().0), Turn(attempt)));
            let generated = generator.generate(self.difficulty(), rng);
            if let Some(level) = self.read(&generated, None)
                && !self.needs_luck(&generated, progress)?
                && self.is_good(&level, progress)?
            {
                return Ok(level);
            }
            attempt += 1;
        }
    }

    fn difficulty(self) -> Difficulty {
        match self.series {
            Series::Endless(difficulty, _) => difficulty,
            Series::Daily(_) => Difficulty::Normal,
        }
    }

    fn title(self) -> String {
        let name = self.game.words().name;
        match self.series {
            Series::Endless(difficulty, seed) => format!("{name}: {} {seed}", difficulty.name()),
            // A title can be typed as a name, so it gives the version as the name does.
            Series::Daily(date) => {
                let version = expeditions::version_suffix(self.game.rules_version());
                format!("{name}: daily run, {date}{}", version.replace('-', ", "))
            }
        }
    }

    /// The map as a level, with floor in place of any glyph that is `left_out`.
    fn read(self, generated: &GeneratedMap, left_out: Option<char>) -> Option<Level> {
        let map = generated
            .map
            .to_text()
            .replace(|glyph| Some(glyph) == left_out, &Map::FLOOR.to_string());
        let game = self.game.id();
        let title = self.title();
        let origin = self.to_string();
        let mut keys = generated.keys.clone();
        keys.extend(toml::toml! {
            game = game
            title = title
            origin = origin
            fair = true
            map = map
        });
        Level::from_table(&keys, &[self.game]).ok()
    }

    fn needs_luck(self, generated: &GeneratedMap, progress: &Progress) -> Result<bool, Cancelled> {
        let Some(lucky_piece) = generated.lucky_piece else {
            return Ok(false);
        };
        match self.read(generated, Some(lucky_piece)) {
            Some(level) => Ok(!is_fair(&level, self.seed(), progress)?),
            None => Ok(true),
        }
    }

    fn is_good(self, level: &Level, progress: &Progress) -> Result<bool, Cancelled> {
        let seeds = (0..SEEDS_TRIED).map(|later| Seed(self.seed().0.wrapping_add(later)));
        for seed in seeds
            .clone()
            .filter(|_| self.difficulty() != Difficulty::Easy)
        {
            if greedy_wins(level, seed, progress)? {
                return Ok(false);
            }
        }
        for seed in seeds {
            if !is_fair(level, seed, progress)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl fmt::Display for LevelSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let game = self.game.id();
        match self.series {
            Series::Endless(difficulty, seed) => write!(f, "{game}-{}-{seed}", difficulty.name()),
            Series::Daily(date) => write!(
                f,
                "{game}-daily-{date}{}",
                expeditions::version_suffix(self.game.rules_version())
            ),
        }
    }
}

impl serde::Serialize for LevelSpec {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'a> serde::Deserialize<'a> for LevelSpec {
    fn deserialize<D: serde::Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?)
            .ok_or(serde::de::Error::custom("no such level"))
    }
}
