//! The player's files, in the browser's storage. See the desktop's `disk.rs` for what each of these means.
//!
//! These work on the page's copy in memory, so a write never fails. The page stores it in the background, and
//! tells of a refusal with a `PageEvent::Storage`.

use std::{
    collections::BTreeSet,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use wasm_bindgen::prelude::*;

pub use self::exists as is_file;
pub use self::write as overwrite;
pub use self::write as write_unsynced;
use crate::platform::{
    page::DOWNLOADS,
    storage::{FileStamp, Home, is_toml},
};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = read)]
    fn read_file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = write)]
    fn write_file(path: &str, text: &str);
    #[wasm_bindgen(js_name = append)]
    fn append_to_file(path: &str, text: &str);
    fn has(path: &str) -> bool;
    fn isKeptInMemory(path: &str) -> bool;
    #[wasm_bindgen(js_name = remove)]
    fn remove_file(path: &str);
    fn list(folder: &str) -> Vec<String>;
}

#[wasm_bindgen(raw_module = "./locks.js")]
extern "C" {
    fn lock(path: &str) -> bool;
    fn unlock(path: &str);
    fn holdsLock(path: &str) -> bool;
    fn breakLock(path: &str);
}

impl Home {
    /// The player sees this folder's name in notices. It is also part of every stored file's path, so it
    /// must never change.
    pub fn find() -> Self {
        let folder = Some(PathBuf::from("this browser"));
        Self {
            settings: folder.clone(),
            games: folder,
        }
    }
}

pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = read_file(&path.to_string_lossy()).ok_or(ErrorKind::NotFound)?;
    bytes.truncate(usize::try_from(limit + 1).unwrap_or(usize::MAX));
    Ok(bytes)
}

pub fn write(path: &Path, text: &str) -> io::Result<()> {
    write_file(&path.to_string_lossy(), text);
    Ok(())
}

pub fn write_all(files: &[(PathBuf, String)]) -> io::Result<()> {
    files.iter().try_for_each(|(path, text)| write(path, text))
}

pub fn is_download(path: &Path) -> bool {
    path.starts_with(DOWNLOADS)
}

fn read_text(path: &Path) -> io::Result<String> {
    String::from_utf8(read(path, u32::MAX.into())?).map_err(io::Error::other)
}

pub fn append(path: &Path, text: &str) -> io::Result<()> {
    append_to_file(&path.to_string_lossy(), text);
    Ok(())
}

pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &read_text(from)?)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    copy(from, to).map(|()| remove(from))
}

pub fn remove(path: &Path) {
    remove_file(&path.to_string_lossy());
}

pub fn exists(path: &Path) -> bool {
    has(&path.to_string_lossy())
}

pub fn is_missing(path: &Path) -> bool {
    !exists(path)
}

/// The browser keeps no times.
pub fn modified(_: &Path) -> Option<Timestamp> {
    None
}

pub fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    list(&folder.to_string_lossy())
        .into_iter()
        .map(PathBuf::from)
}

/// A browser has no folders, only paths with slashes in them.
pub fn folders(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let parents = files(folder).filter_map(|path| Some(path.parent()?.to_owned()));
    BTreeSet::from_iter(parents.filter(|parent| parent != folder)).into_iter()
}

/// Lists a folder's TOML files with their stamps. A replay never changes, so we can stamp it without
/// fetching its text.
pub fn stamped_toml_files(folder: &Path) -> impl Iterator<Item = (PathBuf, FileStamp)> + use<> {
    let is_in_memory = isKeptInMemory(&folder.to_string_lossy());
    files(folder).filter(|path| is_toml(path)).map(move |path| {
        let bytes = is_in_memory
            .then(|| read_file(&path.to_string_lossy()))
            .flatten();
        let checksum = crc32fast::hash(&bytes.unwrap_or_default());
        (path, FileStamp(checksum.into(), 0))
    })
}

/// Keeps other tabs out.
pub struct FileLock(String);

impl FileLock {
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        let path = path.to_string_lossy().into_owned();
        Ok(lock(&path).then(|| Self(path)))
    }

    pub fn break_open(path: &Path) {
        breakLock(&path.to_string_lossy());
    }

    pub fn is_held(&self) -> bool {
        holdsLock(&self.0)
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        unlock(&self.0);
    }
}
