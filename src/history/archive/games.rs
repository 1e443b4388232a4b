//! Merges saves and replays. `copies.rs` says which of two copies of a game is further on.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::World;

use super::{
    file::{FolderTexts, read_text},
    import::ImportReport,
    texts::NewFiles,
};
use crate::{
    history::{
        Identity, Replay, RunId,
        copies::{GameCopy, drop_doubles},
        folders::{Folders, file_name, name_parts},
    },
    platform::storage::{self, FileLock},
};

/// A save or a replay, either from this home or from the progress file.
pub struct GameFile {
    /// The file's path in this home. For an incoming file, this is built from the name it was
    /// exported under.
    path: PathBuf,
    /// The text of an incoming file. It is `None` for a local file, which is read from `path`.
    incoming_text: Option<String>,
    is_save: bool,
}

impl GameFile {
    /// Lists the saves and then the replays. Within each, local files come before incoming ones.
    pub fn list(folders: &Folders, saves: FolderTexts, replays: FolderTexts) -> Vec<Self> {
        let mut files = Vec::new();
        for (folder, incoming, is_save) in [
            (folders.saves(), saves, true),
            (folders.replays(), replays, false),
        ] {
            let own = storage::stamped_toml_files(&folder).map(|(path, _)| (path, None));
            let incoming = incoming
                .into_iter()
                .map(|(name, text)| (folder.join(name), Some(text)));
            files.extend(own.chain(incoming).map(|(path, incoming_text)| Self {
                path,
                incoming_text,
                is_save,
            }));
        }
        files
    }

    fn is_incoming(&self) -> bool {
        self.incoming_text.is_some()
    }

    fn text(&self) -> String {
        let text = self.incoming_text.clone().or_else(|| read_text(&self.path));
        text.unwrap_or_default()
    }

    fn plays_through(&self) -> bool {
        Replay::from_bytes(&self.path, self.text().as_bytes()).is_ok()
    }
}

/// The local saves of a game that the import replaces. They are deleted only after the new files
/// have been written.
pub struct OutgrownSaves {
    id: RunId,
    paths: Vec<PathBuf>,
    _lock: Option<FileLock>,
}

impl OutgrownSaves {
    pub fn delete(self, folders: &Folders) {
        self.paths.iter().for_each(|path| storage::remove(path));
        storage::remove(&folders.lock(&self.id));
    }
}

/// The local and incoming games that an import has read so far.
#[derive(Default)]
pub struct GameMerge {
    readable: Vec<(GameFile, GameCopy)>,
    /// The incoming files that this version can't use, each with the reason.
    unreadable: Vec<(GameFile, String)>,
}

impl GameMerge {
    /// Reads one file. A save is verified at once by playing its moves, because it may replace
    /// another save. There are many replays, so a replay is verified later, and only if it would
    /// replace a save.
    pub fn read(&mut self, file: GameFile) {
        let copy = Replay::parse(&file.path, file.text().as_bytes()).and_then(|replay| {
            let copy = replay.to_copy();
            if file.is_save {
                replay.verify(&mut World::new())?;
            }
            Ok(copy)
        });
        match copy {
            Ok(copy) => self.readable.push((file, copy)),
            Err(fault) if file.is_incoming() => {
                let reason = fault.in_file(Path::new(&file_name(&file.path))).to_string();
                self.unreadable.push((file, reason));
            }
            Err(_) => {}
        }
    }

    /// Adds the files to write to `new_files`, and returns the local saves to delete afterwards.
    pub fn plan(
        mut self,
        folders: &Folders,
        open_here: Option<&RunId>,
        new_files: &mut NewFiles,
        report: &mut ImportReport,
    ) -> io::Result<Vec<OutgrownSaves>> {
        self.keep_unreadable(folders, new_files, report);
        let incoming: HashSet<_> = (self.readable.iter())
            .filter(|(file, _)| file.is_incoming())
            .map(|(_, copy)| copy.summary.identity.clone())
            .collect();
        let mut own_saves = self.keep_newest_saves();
        drop_doubles(&mut self.readable, |(_, copy)| &copy.summary);
        let mut games = HashMap::<Identity, Vec<_>>::new();
        for (file, copy) in self.readable {
            games
                .entry(copy.summary.identity.clone())
                .or_default()
                .push((file, copy));
        }

        let mut names_in_use: HashSet<_> = folders.all_saves().into_keys().collect();
        // The open game has no saves if it has just ended. Reserve its name anyway, because an undo
        // would save it again.
        names_in_use.extend(open_here.cloned());
        let mut outgrown = Vec::new();
        for (identity, copies) in games
            .iter()
            .filter(|(identity, _)| incoming.contains(identity))
        {
            let mut kept = Vec::new();
            let mut behind = Vec::new();
            for (file, copy) in copies {
                let is_ahead = |(file, other): &(GameFile, GameCopy)| {
                    copy.is_behind(other) && (file.is_save || file.plays_through())
                };
                if file.is_save && copies.iter().any(is_ahead) {
                    behind
                        .extend((!file.is_incoming()).then_some((name_parts(&file.path).0, copy)));
                    continue;
                }
                let mut id = name_parts(&file.path).0;
                match &file.incoming_text {
                    Some(text) if file.is_save => {
                        id = RunId::of(identity);
                        while !names_in_use.insert(id.clone()) {
                            id = RunId::of_another_copy(identity);
                        }
                        new_files.add(
                            &folders.saves(),
                            &file_name(&folders.save(&id, 1)),
                            text.clone(),
                        );
                        report.unfinished += 1;
                    }
                    Some(text) => {
                        let name = format!("{identity}.{}.toml", copy.summary.moves);
                        new_files.add(&folders.replays(), &name, text.clone());
                        report.replays += 1;
                    }
                    None => {}
                }
                kept.extend(file.is_save.then_some((id, copy)));
            }
            for (id, copy) in behind {
                let _lock = FileLock::take(&folders.lock(&id))?;
                if _lock.is_none() && open_here != Some(&id) {
                    report.left_open += 1;
                    continue;
                }
                let further = kept.iter().find(|(_, other)| copy.is_behind(other));
                report
                    .replaced
                    .push((id.clone(), further.map(|(id, _)| id.clone())));
                let paths = own_saves.remove(&id).unwrap_or_default();
                outgrown.push(OutgrownSaves { id, paths, _lock });
            }
        }
        Ok(outgrown)
    }

    /// Copies unreadable incoming files into this home unchanged, because a later version may be
    /// able to read them.
    fn keep_unreadable(
        &mut self,
        folders: &Folders,
        new_files: &mut NewFiles,
        report: &mut ImportReport,
    ) {
        let mut saves = FolderTexts::new();
        let mut replays = FolderTexts::new();
        for (file, reason) in self.unreadable.drain(..) {
            let texts = if file.is_save {
                &mut saves
            } else {
                &mut replays
            };
            texts.insert(file_name(&file.path), file.text());
            report.unreadable.push(reason);
        }
        new_files.add_missing(&folders.saves(), saves);
        new_files.add_missing(&folders.replays(), replays);
    }

    /// Drops each game's older saves from the merge, since they are only backups. Returns the paths
    /// of all readable local saves, including those backups.
    fn keep_newest_saves(&mut self) -> HashMap<RunId, Vec<PathBuf>> {
        let mut own_saves = HashMap::<_, Vec<_>>::new();
        let mut listed = HashSet::new();
        // Sort local files first, so that the local one is kept when two files are the same.
        self.readable.sort_by_cached_key(|(file, _)| {
            (file.is_incoming(), Reverse(name_parts(&file.path).1))
        });
        self.readable.retain(|(file, _)| {
            let id = name_parts(&file.path).0;
            if file.is_save && !file.is_incoming() {
                own_saves
                    .entry(id.clone())
                    .or_default()
                    .push(file.path.clone());
            }
            !file.is_save || listed.insert((file.is_incoming(), id))
        });
        own_saves
    }
}
