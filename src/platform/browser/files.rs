//! The player's files, in the browser's storage. See the desktop's `disk.rs` for what each of these means.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use wasm_bindgen::prelude::*;

pub use self::exists as is_file;
pub use self::write as overwrite;
use crate::platform::storage::{FileStamp, Home, is_toml};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = read)]
    fn read_file(path: &str) -> Option<Vec<u8>>;
    /// Gives the reason if it fails.
    #[wasm_bindgen(js_name = write)]
    fn write_file(path: &str, text: &str) -> Option<String>;
    #[wasm_bindgen(js_name = remove)]
    fn remove_file(path: &str);
    fn size(path: &str) -> Option<u32>;
    fn list(folder: &str) -> Vec<String>;
}

#[wasm_bindgen(raw_module = "./locks.js")]
extern "C" {
    fn lock(path: &str) -> bool;
    fn unlock(path: &str);
}

impl Home {
    /// Notices name this folder, so it reads as a place. Stored files go by it, so it can't change.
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
    write_file(&path.to_string_lossy(), text).map_or(Ok(()), |why| Err(io::Error::other(why)))
}

fn read_text(path: &Path) -> io::Result<String> {
    String::from_utf8(read(path, u32::MAX.into())?).map_err(io::Error::other)
}

pub fn append(path: &Path, text: &str) -> io::Result<()> {
    write(path, &(read_text(path).unwrap_or_default() + text))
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
    size(&path.to_string_lossy()).is_some()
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

/// No other program can change a file here, and this one never writes over a game's.
pub fn stamped_toml_files(folder: &Path) -> impl Iterator<Item = (PathBuf, FileStamp)> + use<> {
    files(folder)
        .filter(|path| is_toml(path))
        .filter_map(|path| {
            let size = size(&path.to_string_lossy())?;
            Some((path, FileStamp(size.into(), 0)))
        })
}

/// Keeps other tabs out.
pub struct FileLock(String);

impl FileLock {
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        let path = path.to_string_lossy().into_owned();
        Ok(lock(&path).then(|| Self(path)))
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        unlock(&self.0);
    }
}
