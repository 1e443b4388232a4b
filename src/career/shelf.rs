//! Reads and writes the player's grades, attempts at puzzles and received challenges.
//!
//! Each is a small JSON file that is never changed. So two devices' records merge by simply being put together.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{PuzzleAttempt, StoredGrade};
use crate::{
    campaign::{Challenge, Lesson},
    engine::{LevelId, Seed, decode, printable},
    history::{Aid, EndingKey, KeptRecord, Library, RecordKind, Run, SavedRun},
    odds::GRADER_VERSION,
    platform::{clock, storage},
};

const MOST_BYTES: u64 = 4 << 20;
/// Opening the records grades at most this many runs.
const GRADED_AT_ONCE: usize = 20;

/// A challenge that the player has opened. Only its code is trusted: the rest is for listing it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReceivedChallenge {
    pub code: String,
    pub sender: String,
    pub title: String,
    pub level: LevelId,
    /// This is text, because some readers of JSON lose digits of a 64-bit number.
    pub seed: String,
    /// Microseconds since 1970.
    pub time: i64,
}

/// An import merges records by their text. So a grade's file names its run, or two runs with the same grade would become one.
#[derive(Serialize)]
struct GradeFile<'a> {
    run: &'a EndingKey,
    #[serde(flatten)]
    grade: &'a StoredGrade,
}

/// The records that have been read, with any that have been made since.
#[derive(Clone, Default)]
pub struct Career {
    /// The grades of the latest runs.
    pub grades: BTreeMap<EndingKey, StoredGrade>,
    /// Earlier runs that have a grade, which hasn't been read.
    graded_earlier: BTreeSet<EndingKey>,
    /// The oldest comes first.
    pub attempts: BTreeSet<PuzzleAttempt>,
    /// The last one opened comes first.
    pub challenges: Vec<ReceivedChallenge>,
}

impl Career {
    /// Only this many of the latest grades are read, so that a long history opens as quickly as a short one.
    pub const GRADES_READ: usize = 500;

    /// Adds a grade. It gives the record to write, unless the run had its grade already.
    pub fn add_grade(&mut self, run: &Run, mut grade: StoredGrade) -> Option<KeptRecord> {
        // Taking over a replay counts as an undo. The mistakes in such a run may be a friend's.
        if run.aids.contains(&Aid::Undo) {
            grade.puzzles.clear();
        }
        let key = run.key();
        let record = record(
            RecordKind::Grades,
            format!("{}{}", key.0, grade_suffix()),
            &GradeFile {
                run: &key,
                grade: &grade,
            },
        );
        self.grades.insert(key, grade).is_none().then_some(record)
    }

    pub fn add_attempt(&mut self, puzzle: u32, solved: bool) -> KeptRecord {
        // Attempts stay in order even if the clock is set back.
        let latest = self
            .attempts
            .last()
            .map_or(0, |last| last.time.saturating_add(1));
        let time = clock::now().as_microsecond().max(latest);
        let attempt = PuzzleAttempt {
            time,
            puzzle,
            solved,
        };
        let record = record(
            RecordKind::Attempts,
            format!("{time}.{puzzle:08x}"),
            &attempt,
        );
        self.attempts.insert(attempt);
        record
    }

    /// Adds a challenge, or moves it to the front. It gives the record to write, unless it was already the latest on its dice.
    pub fn add_challenge(&mut self, challenge: &Challenge) -> Option<KeptRecord> {
        let received = ReceivedChallenge {
            code: challenge.code.clone(),
            sender: challenge.sender().to_owned(),
            title: challenge.level.title.clone(),
            level: challenge.level.id(),
            seed: challenge.seed.to_string(),
            time: clock::now().as_microsecond(),
        };
        let name = format!(
            "{}.{:08x}",
            received.time,
            crc32fast::hash(received.code.as_bytes())
        );
        let record = record(RecordKind::Challenges, name, &received);
        let latest = self.challenge_on(received.level, challenge.seed);
        let is_new = latest.is_none_or(|latest| latest.code != received.code);
        self.challenges.insert(0, received);
        self.order_challenges();
        is_new.then_some(record)
    }

    /// Stops offering a puzzle that can't be opened. Its file is left as it is.
    pub fn drop_puzzle(&mut self, id: u32) {
        for grade in self.grades.values_mut() {
            grade.puzzles.retain(|puzzle| puzzle.id() != id);
        }
    }

    fn order_challenges(&mut self) {
        self.challenges
            .sort_by_key(|received| std::cmp::Reverse(received.time));
        let mut codes = BTreeSet::new();
        self.challenges
            .retain(|received| codes.insert(received.code.clone()));
    }

    /// The last challenge that was opened on these dice.
    pub fn challenge_on(&self, level: LevelId, seed: Seed) -> Option<&ReceivedChallenge> {
        let seed = seed.to_string();
        self.challenges
            .iter()
            .find(|received| received.level == level && received.seed == seed)
    }

    pub fn absorb(&mut self, other: Self) {
        self.grades.extend(other.grades);
        self.graded_earlier.extend(other.graded_earlier);
        self.attempts.extend(other.attempts);
        self.challenges.extend(other.challenges);
        self.order_challenges();
    }

    /// The latest finished expeditions that have no grade, with the last played first.
    pub fn ungraded<'a>(&self, library: &'a Library) -> Vec<&'a SavedRun> {
        let is_ungraded = |run: &&SavedRun| {
            let key = run.summary.key();
            !self.grades.contains_key(&key) && !self.graded_earlier.contains(&key)
        };
        let expeditions = library
            .finished
            .iter()
            .filter(|run| run.summary.room.is_some() && !Lesson::has_level(run.summary.level));
        expeditions
            .filter(is_ungraded)
            .take(GRADED_AT_ONCE)
            .collect()
    }
}

fn grade_suffix() -> String {
    format!(".grader{GRADER_VERSION}")
}

fn record(kind: RecordKind, stem: String, contents: &impl Serialize) -> KeptRecord {
    KeptRecord {
        kind,
        name: format!("{stem}.json"),
        text: serde_json::to_string(contents).expect("a record has only string keys") + "\n",
    }
}

/// The files that are worth reading. A page must fetch them between [`Self::list`] and [`Self::read`].
pub struct CareerFiles {
    grades: Vec<(EndingKey, PathBuf)>,
    graded_earlier: BTreeSet<EndingKey>,
    attempts: Vec<PathBuf>,
    challenges: Vec<PathBuf>,
}

impl CareerFiles {
    pub fn list(home: &Path) -> Self {
        let files = |kind: RecordKind| storage::files(&kind.folder(home));
        let suffix = grade_suffix();
        let keyed = |path: PathBuf| {
            let (key, rest) = path.file_name()?.to_str()?.split_once(&suffix)?;
            // An import adds to a name that is taken. A name that begins with a dot is of a file that is half written.
            let key = (rest.starts_with(['.', '-']) && !key.starts_with('.'))
                .then(|| EndingKey(key.to_owned()))?;
            Some((key, path))
        };
        let mut earlier = Vec::from_iter(files(RecordKind::Grades).filter_map(keyed));
        earlier.sort_unstable();
        Self {
            grades: earlier.split_off(earlier.len().saturating_sub(Career::GRADES_READ)),
            graded_earlier: earlier.into_iter().map(|(key, _)| key).collect(),
            attempts: files(RecordKind::Attempts).collect(),
            challenges: files(RecordKind::Challenges).collect(),
        }
    }

    pub fn grade_paths(&self) -> impl Iterator<Item = PathBuf> {
        self.grades.iter().map(|(_, path)| path.clone())
    }

    /// A file that can't be understood is passed over, and left as it is.
    pub fn read(self) -> Career {
        let challenges = self
            .challenges
            .iter()
            .filter_map(|path| read::<ReceivedChallenge>(path));
        let as_text = |received: ReceivedChallenge| ReceivedChallenge {
            sender: printable(&received.sender),
            title: printable(&received.title),
            ..received
        };
        let mut career = Career {
            grades: self
                .grades
                .into_iter()
                .filter_map(|(key, path)| Some((key, read(&path)?)))
                .collect(),
            graded_earlier: self.graded_earlier,
            attempts: self.attempts.iter().filter_map(|path| read(path)).collect(),
            challenges: challenges.map(as_text).collect(),
        };
        career.order_challenges();
        career
    }
}

fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_str(&decode(&storage::read(path, MOST_BYTES).ok()?).ok()?).ok()
}
