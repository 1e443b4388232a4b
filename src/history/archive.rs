//! All of a player's progress as one file, and its merging into another home. `docs/saves.md` describes it.

use std::{
    collections::{BTreeMap, HashSet},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    Replay, RunId,
    file::read_bytes,
    folders::{Folders, file_name, name_parts},
};
use crate::{
    engine::{decode, printable},
    platform::storage::{self, FileLock},
};

const FORMAT: u64 = 1;
const MAX_BYTES: u64 = 256 << 20;
const MAX_NAME_BYTES: usize = 200;

/// Files' texts, by their names.
type FolderTexts = BTreeMap<String, String>;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Archive {
    long_odds_progress: u64,
    saves: FolderTexts,
    replays: FolderTexts,
    levels: FolderTexts,
    seen: FolderTexts,
    /// The ids of games, in the order that they were played.
    played: String,
}

#[derive(Deserialize)]
struct ArchiveHeading {
    long_odds_progress: u64,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ArchiveError(String);

/// Writes the file, and gives what to tell the player.
pub fn export(home: Option<&Path>, to: &Path) -> Result<String, ArchiveError> {
    let (folders, mut left_out) = (folders_in(home)?, String::new());
    let mut texts = |paths: &mut dyn Iterator<Item = PathBuf>| -> FolderTexts {
        let read = |path: PathBuf| {
            let text = read_text(&path);
            if text.is_none() {
                left_out += &format!(" {} can't be read, and is left out.", shown(&path));
            }
            Some((file_name(&path), text?))
        };
        paths
            .filter(|path| storage::is_file(path))
            .filter_map(read)
            .collect()
    };
    let archive = Archive {
        long_odds_progress: FORMAT,
        saves: texts(&mut storage::toml_files(&folders.saves())),
        replays: texts(&mut storage::toml_files(&folders.replays())),
        levels: texts(&mut storage::toml_files(&folders.levels())),
        seen: texts(&mut storage::files(&folders.seen())),
        played: read_text(&folders.play_order()).unwrap_or_default(),
    };
    let json = serde_json::to_string_pretty(&archive).expect("it has only string keys");
    let written = match json.len() as u64 {
        ..=MAX_BYTES => storage::write(to, &json),
        _ => Err(io::Error::other("it would pass the limit of 256 MiB")),
    };
    written.map_err(|error| ArchiveError(format!("{} can't be written: {error}", shown(to))))?;
    Ok(format!(
        "Your progress is saved as {}.{left_out}",
        shown(to)
    ))
}

/// Adds what this home lacks, changes nothing that it has, and gives what to tell the player.
pub fn import(home: Option<&Path>, from: &Path) -> Result<String, ArchiveError> {
    let folders = folders_in(home)?;
    let archive = open(from).map_err(|why| ArchiveError(format!("{} {why}", shown(from))))?;
    merge(&folders, &archive).map_err(|error| {
        ArchiveError(format!(
            "only part of {} was added, since writing failed: {error}. Importing it again adds the rest",
            shown(from)
        ))
    })
}

fn folders_in(home: Option<&Path>) -> Result<Folders, ArchiveError> {
    let missing = || ArchiveError("there is no home folder; set LONG_ODDS_HOME".to_owned());
    home.map(Folders::in_home).ok_or_else(missing)
}

fn open(path: &Path) -> Result<Archive, String> {
    let bytes =
        storage::read(path, MAX_BYTES).map_err(|error| format!("can't be read: {error}"))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err("is larger than 256 MiB, the limit for a progress file".to_owned());
    }
    let damaged =
        |why: String| format!("is damaged, or is not a progress file: {}", printable(&why));
    let text = decode(&bytes).map_err(|_| damaged("it is not text".to_owned()))?;
    let heading: ArchiveHeading =
        serde_json::from_str(&text).map_err(|error| damaged(error.to_string()))?;
    if heading.long_odds_progress > FORMAT {
        return Err("is from a newer version of Long Odds: update to import it".to_owned());
    }
    let archive: Archive =
        serde_json::from_str(&text).map_err(|error| damaged(error.to_string()))?;
    let folders = [
        &archive.saves,
        &archive.replays,
        &archive.levels,
        &archive.seen,
    ];
    if let Some(name) = folders
        .into_iter()
        .flat_map(BTreeMap::keys)
        .find(|name| !is_plain(name))
    {
        return Err(damaged(format!("\"{name}\" is not a plain file name")));
    }
    Ok(archive)
}

/// Whether a file of this name stays in its folder, on every system.
fn is_plain(name: &str) -> bool {
    (1..=MAX_NAME_BYTES).contains(&name.len())
        && !name.contains(['/', '\\', '\0'])
        && Path::new(name)
            .file_name()
            .is_some_and(|plain| plain == name)
}

fn merge(folders: &Folders, archive: &Archive) -> io::Result<String> {
    let add_all = |folder: PathBuf, texts: &FolderTexts| -> io::Result<usize> {
        texts
            .iter()
            .map(|(name, text)| add(&folder.join(name), text).map(usize::from))
            .sum()
    };
    // These come first, so that no rehearsed game can count as fresh if the rest fails.
    add_all(folders.seen(), &archive.seen)?;
    add_played(folders, &archive.played)?;
    let replays = add_all(folders.replays(), &archive.replays)?;
    let levels = add_all(folders.levels(), &archive.levels)?;
    let saves = add_saves(folders, &archive.saves)?;
    Ok(match saves + replays + levels {
        0 => "That file has nothing that isn't here already.".to_owned(),
        _ => format!("Imported. Unfinished games: {saves}. Replays: {replays}. Levels: {levels}."),
    })
}

/// Says whether the file was new. If its name is taken by another, it gets one that follows from its text.
fn add(path: &Path, text: &str) -> io::Result<bool> {
    let other = path.with_file_name(format!(
        "{:08x}-{}",
        crc32fast::hash(text.as_bytes()),
        file_name(path)
    ));
    for path in [path, &other] {
        if !storage::exists(path) {
            return storage::write(path, text).map(|()| true);
        }
        if read_text(path).is_some_and(|own| own.lines().eq(text.lines())) {
            break;
        }
    }
    Ok(false)
}

fn add_played(folders: &Folders, played: &str) -> io::Result<()> {
    let own = read_text(&folders.play_order()).unwrap_or_default();
    let known: HashSet<_> = own.split_whitespace().collect();
    let fresh = played.split_whitespace().filter(|id| !known.contains(id));
    storage::append(
        &folders.play_order(),
        &fresh.flat_map(|id| [id, "\n"]).collect::<String>(),
    )
}

/// Of each game, the newest good save is taken. Gives the number that were news.
fn add_saves(folders: &Folders, saves: &FolderTexts) -> io::Result<usize> {
    let mut saves: Vec<_> = saves
        .iter()
        .map(|(name, text)| (name_parts(name.as_ref()), text))
        .collect();
    saves.sort();
    let newest: BTreeMap<_, _> = saves
        .into_iter()
        .filter_map(|((id, _), text)| Some((id, (Replay::parse(text.as_bytes()).ok()?, text))))
        .collect();
    let mut own = BTreeMap::<_, Vec<_>>::new();
    for path in storage::toml_files(&folders.saves()).chain(storage::toml_files(&folders.replays()))
    {
        own.entry(name_parts(&path).0).or_default().push(path);
    }
    let files_of = |id: &RunId| own.get(id).map_or(&[][..], Vec::as_slice);
    let games_of = |id: &RunId| -> Vec<_> {
        files_of(id)
            .iter()
            .filter_map(|path| Replay::parse(&read_bytes(path).ok()?).ok())
            .collect()
    };
    let mut added = 0;
    for (id, (game, text)) in newest {
        let (twin, games) = (id.twin(crc32fast::hash(text.as_bytes())), games_of(&id));
        if games
            .iter()
            .chain(&games_of(&twin))
            .any(|own| game.leads_to(own))
        {
            continue;
        }
        // A game that has gone another way here, or is being played here, gets the other beside it.
        let lock = FileLock::take(&folders.lock(&id))?;
        let goes_on = lock.is_some() && games.iter().all(|own| own.leads_to(&game));
        let id = if goes_on { id } else { twin };
        let saved = files_of(&id)
            .iter()
            .filter(|path| path.starts_with(folders.saves()));
        let last = saved.map(|path| name_parts(path).1).max().unwrap_or(0);
        added += usize::from(add(&folders.save(&id, last.saturating_add(1)), text)?);
    }
    Ok(added)
}

fn read_text(path: &Path) -> Option<String> {
    decode(&storage::read(path, MAX_BYTES).ok()?).ok()
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
