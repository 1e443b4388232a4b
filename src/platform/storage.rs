//! The player's files. Any of this may be slow, so the window calls it only from a job.

use std::{
    env,
    fs::{
        File, Metadata, TryLockError, {self},
    },
    io::{
        Read, Write, {self},
    },
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use atomic_write_file::AtomicWriteFile;
use jiff::Timestamp;

/// Where the player's files are. A folder is `None` if the system names no home and `LONG_ODDS_HOME` isn't set.
pub struct Home {
    pub settings: Option<PathBuf>,
    pub games: Option<PathBuf>,
}

impl Home {
    pub fn find() -> Self {
        let chosen = env::var_os("LONG_ODDS_HOME")
            .filter(|home| !home.is_empty())
            .map(PathBuf::from);
        let usual = directories::ProjectDirs::from("", "", "long-odds");
        Self {
            settings: chosen
                .clone()
                .or_else(|| Some(usual.as_ref()?.config_dir().into())),
            games: chosen.or_else(|| Some(usual.as_ref()?.data_dir().into())),
        }
    }
}

/// Stops just past `limit`, so that the caller can refuse a huge file quickly.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Leaves the file on the disk whole, or not changed at all.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// Writes a file that the player may look after: through a link, and not if it is read-only.
pub fn overwrite(path: &Path, text: &str) -> io::Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(&target).is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::Error::other("the file is read-only"));
    }
    write(&target, text)
}

/// Adds to the end of a file, which needn't exist. A kill may lose what was added.
pub fn append(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    File::options()
        .create(true)
        .append(true)
        .open(path)?
        .write_all(text.as_bytes())
}

pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to).map(drop)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// A file that can't be deleted only takes up room, so no failure is reported.
pub fn remove(path: &Path) {
    fs::remove_file(path).ok();
}

/// Whether the name is taken, even by a broken link.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Whether the file is known not to be there, and is not just out of reach.
pub fn is_missing(path: &Path) -> bool {
    matches!(path.try_exists(), Ok(false))
}

/// Whether it is an ordinary file. A pipe, for one, would never finish being read.
pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn modified(path: &Path) -> Option<Timestamp> {
    fs::metadata(path).ok()?.modified().ok()?.try_into().ok()
}

/// A folder that can't be read is taken to be empty.
pub fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

pub fn toml_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    files(folder).filter(|path| is_toml(path))
}

fn is_toml(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// A file's size and time, which change whenever it does.
#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct FileStamp(u64, u64);

/// Only ordinary files are listed, since a pipe would never finish being read.
pub fn stamped_toml_files(folder: &Path) -> impl Iterator<Item = (PathBuf, FileStamp)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| {
        let path = Some(entry.path()).filter(|path| is_toml(path))?;
        // Asking the entry is quicker, but doesn't follow a link.
        let file = entry
            .metadata()
            .ok()
            .filter(Metadata::is_file)
            .or_else(|| path.metadata().ok().filter(Metadata::is_file))?;
        let age = file
            .modified()
            .ok()
            .and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some((
            path,
            FileStamp(file.len(), age.unwrap_or_default().as_nanos() as u64),
        ))
    })
}

/// Keeps other copies of the program out. The system lets go of it however the program ends.
pub struct FileLock {
    _file: File,
}

impl FileLock {
    /// Gives `None` if another copy holds it.
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        path.parent().map(fs::create_dir_all).transpose()?;
        let file = File::create(path)?;
        // Some network drives have no locks at all, which is no reason not to save.
        let is_held = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_held).then_some(Self { _file: file }))
    }
}
