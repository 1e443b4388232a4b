//! Generated levels. A name such as `erebor-hard-482913` always gives the same one.

use std::fmt;

use jiff::civil::Date;

use super::{deal::is_fair, today};
use crate::{
    engine::{Difficulty, Game, GeneratedMap, LayoutRng, Level, Map, Rolls, Seed, Turn},
    games,
    odds::greedy_wins,
};

/// A layout must pass with this many seeds running, so that it doesn't by luck.
const SEEDS_TRIED: u64 = 3;

#[derive(Clone, Copy)]
pub struct LevelSpec {
    pub game: &'static dyn Game,
    pub series: Series,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Series {
    Endless(Difficulty, Seed),
    Daily(Date),
}

impl LevelSpec {
    /// With no number after the difficulty, one is drawn. With no date, it is today's run.
    pub fn parse(name: &str) -> Option<Self> {
        let mut parts = name.splitn(3, '-');
        let (game, kind, rest) = (parts.next()?, parts.next()?, parts.next());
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
        let game = games::all().into_iter().find(|known| known.id() == game)?;
        Some(Self { game, series })
    }

    /// Such as `erebor-easy` and `trench-daily`.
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
    }

    /// The one that a level says it came from.
    pub fn of(level: &Level) -> Option<Self> {
        Self::parse(level.origin.as_deref()?)
    }

    /// The same, if it really does give this level.
    pub fn that_made(level: &Level) -> Option<Self> {
        Self::of(level).filter(|spec| spec.level().id() == level.id())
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

    /// Of the layout. It is also a fair seed for the dice, and a daily run's only one.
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

    /// The first layout that is fair and, unless it is easy, that greedy play loses. Neither test
    /// asks the solver, so improving that changes no level.
    pub fn level(self) -> Level {
        let (seed, name) = (self.seed(), self.game.words().name);
        let (difficulty, title) = match self.series {
            Series::Endless(difficulty, _) => {
                (difficulty, format!("{name}: {} {seed}", difficulty.name()))
            }
            Series::Daily(date) => (Difficulty::Normal, format!("{name}: daily run, {date}")),
        };
        let origin = self.to_string();
        let read = |layout: &GeneratedMap, left_out: Option<char>| {
            let map = layout
                .map
                .to_text()
                .replace(|glyph| Some(glyph) == left_out, &Map::FLOOR.to_string());
            let (game, title, origin) = (self.game.id(), &*title, &*origin);
            let mut keys = layout.keys.clone();
            keys.extend(toml::toml! {
                game = game
                title = title
                origin = origin
                fair = true
                map = map
            });
            Level::from_table(&keys, &[self.game]).ok()
        };
        let generate = |attempt| {
            let rng = &mut LayoutRng::new(Rolls::new(Seed(!seed.0), Turn(attempt)));
            let layout = self.game.generate(difficulty, rng);
            let needs_luck =
                layout.lucky_piece.is_some() && !is_fair(&read(&layout, layout.lucky_piece)?, seed);
            read(&layout, None).filter(|_| !needs_luck)
        };
        let is_good = |level: &Level| {
            let mut seeds = (0..SEEDS_TRIED).map(|later| Seed(seed.0.wrapping_add(later)));
            (difficulty == Difficulty::Easy || !seeds.clone().any(|seed| greedy_wins(level, seed)))
                && seeds.all(|seed| is_fair(level, seed))
        };
        (0..)
            .filter_map(generate)
            .find(is_good)
            .expect("there is no end of layouts")
    }
}

impl fmt::Display for LevelSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let game = self.game.id();
        match self.series {
            Series::Endless(difficulty, seed) => write!(f, "{game}-{}-{seed}", difficulty.name()),
            Series::Daily(date) => write!(f, "{game}-daily-{date}"),
        }
    }
}
