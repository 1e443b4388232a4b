//! The short prepared rooms that teach an expedition, one idea in each.

use std::sync::LazyLock;

use super::expeditions;
use crate::{
    engine::{Game, Level, LevelId},
    games,
    history::Library,
};

/// A prepared room, and what it teaches.
pub struct Lesson {
    pub level: Level,
    pub teaching: &'static str,
}

/// One game's lessons in order, and the expedition that they lead to.
pub struct Schooling {
    pub lessons: Vec<Lesson>,
    pub first_run: Level,
}

/// A lesson's name, its map with spaces between the rows, and its teaching.
type LessonRow = (&'static str, &'static str, &'static str);

#[rustfmt::skip]
const EREBOR: &[LessonRow] = &[
    (
        "The die",
        "******** *..$...* *B..o..> *....$.* ********",
        "Move to a framed square. A number on it is your exact chance of losing a heart there. After each move one die is rolled, from 1 to 100, and a roll up to that number hits you. Take the coins if you dare, and then the stair.",
    ),
    (
        "The shove",
        "******* *.....* *BgO..> *...$.* *******",
        "A goblin is about to strike the outlined squares. You are no warrior, but stepping into a foe shoves it one square. Shove it into the hole, and then take the stair.",
    ),
    (
        "One die for everyone",
        "******** *w.....* *.Bgo..> *....$.* ********",
        "The same roll strikes foes too. Shove the goblin onto the hot grate, and watch the scale: a low roll hits you both, but a middling roll hits only the goblin. Blue numbers are a foe's chance. Then take the stair.",
    ),
];

#[rustfmt::skip]
const TRENCH: &[LessonRow] = &[
    (
        "The throttle",
        "******************* ......I.....I...... .X......~~.....I... ....+...~~..I...... *******************",
        "Your ship flies 1, 2 or 3 squares in a turn. Move to a framed square: further is one step faster, and you keep that speed. You change lane only on the last square, so turn in good time. A number is your exact chance of losing a heart. After a move marked \"trap\", every move is a crash or a grave risk.",
    ),
    (
        "The lasers",
        "***************** ...........0..... .X...+........... ................. *****************",
        "Press S or the lasers' button to fire at the target ahead. Then move, without flying into it. After each move one die is rolled, from 1 to 100. A roll up to your shot's number hits the target, and the same roll decides your own danger. Slow and close is surest.",
    ),
    (
        "The dive",
        "****************** .................. .p.X.....I........ .................. ******************",
        "A pursuer that has had you in its fire dives blindly at the square with the red cross. Fly straight on twice, and dare its fire, so that it dives. Then turn away, and it hits the pylon. When there is no pylon, slow down: a diver overshoots into your sights.",
    ),
    (
        "The vent",
        "**************** ................ .X.............v ................ ****************",
        "Your one torpedo starts at long odds. Each turn that you hold your lane and speed on the marked approach raises them, so a slow ship gets more turns. Fire before the trench ends, and then move.",
    ),
];

static SCHOOLINGS: LazyLock<[Schooling; 2]> = LazyLock::new(|| {
    [
        Schooling::new("erebor-expedition", EREBOR),
        Schooling::new("trench-expedition", TRENCH),
    ]
});

impl Schooling {
    fn new(game: &'static str, rows: &[LessonRow]) -> Self {
        let lesson = |(number, &(name, map, teaching)): (usize, &LessonRow)| {
            let title = format!("Lesson {number} of {}: {name}", rows.len());
            let map = map.replace(' ', "\n");
            let keys = toml::toml! {
                game = game
                rules = 2
                rooms = 1
                title = title
                map = map
            };
            let level = Level::from_table(&keys, &games::every_version());
            Lesson {
                level: level.expect("a lesson is a level"),
                teaching,
            }
        };
        Self {
            lessons: (1..).zip(rows).map(lesson).collect(),
            first_run: expeditions::named(game).expect("the game is an expedition"),
        }
    }

    pub fn of(game: &dyn Game) -> Option<&'static Self> {
        game.expedition()?;
        let mut all = SCHOOLINGS.iter();
        all.find(|schooling| schooling.first_run.game.id() == game.id())
    }

    /// The lesson that a player should have next. There is none once he has set out on a real expedition.
    pub fn lesson_due(&self, library: &Library) -> Option<&Lesson> {
        let played = || {
            library
                .unfinished
                .iter()
                .chain(&library.finished)
                .map(|run| &run.summary)
        };
        let game = self.first_run.game.id();
        if played().any(|run| run.game == game && run.origin.is_some()) {
            return None;
        }
        let is_passed = |lesson: &Lesson| {
            let id = lesson.level.id();
            played().any(|run| run.level == id && run.is_won())
        };
        self.lessons.iter().find(|lesson| !is_passed(lesson))
    }
}

impl Lesson {
    pub fn has_level(id: LevelId) -> bool {
        static IDS: LazyLock<Vec<LevelId>> = LazyLock::new(|| {
            let schoolings = games::all().into_iter().filter_map(Schooling::of);
            let lessons = schoolings.flat_map(|schooling| &schooling.lessons);
            lessons.map(|lesson| lesson.level.id()).collect()
        });
        IDS.contains(&id)
    }

    /// The lesson that a level is, and the level that comes after it.
    pub fn of(level: &Level) -> Option<(&'static Self, &'static Level)> {
        let schooling = Schooling::of(level.game)?;
        let id = level.id();
        let mut rest = schooling.lessons.iter();
        let lesson = rest.find(|lesson| lesson.level.id() == id)?;
        Some((
            lesson,
            rest.next().map_or(&schooling.first_run, |next| &next.level),
        ))
    }
}
