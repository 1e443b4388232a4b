//! The player's files, on a disk.

use std::{
    env,
    fs::{self, File, Metadata, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, UNIX_EPOCH},
};

use atomic_write_file::AtomicWriteFile;
use jiff::Timestamp;

use crate::platform::{
    System,
    storage::{FileStamp, Home, is_toml},
};

/// How many more times we try a file that another program has open, and how long we wait before each try.
const BUSY_TRIES: u32 = 10;
const BUSY_WAIT: Duration = Duration::from_millis(50);
/// The longest chain of symbolic links that we follow. Linux has the same limit.
const MOST_LINKS: usize = 41;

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
    check_name(path)?;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a file atomically: afterwards it is either complete or unchanged.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    check_name(path)?;
    path.parent().map(fs::create_dir_all).transpose()?;
    for _ in 0..BUSY_TRIES {
        match replace(path, text) {
            Err(error) if System::THIS.holds_open_files() && is_busy(&error) => {
                thread::sleep(BUSY_WAIT)
            }
            written => return written,
        }
    }
    replace(path, text)
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit().or_else(|error| {
        if System::THIS.holds_open_files() {
            remove_stray_copy(path, text);
        }
        // Some network folders can't be synced, though the file was, and has its name.
        let is_unsupported = matches!(
            error.kind(),
            ErrorKind::InvalidInput | ErrorKind::Unsupported
        );
        if is_unsupported && holds(path, text) {
            Ok(())
        } else {
            Err(error)
        }
    })
}

/// On Windows, a new file that fails to take the old one's place is left beside it, as `.NAME.RANDOM`.
fn remove_stray_copy(path: &Path, text: &str) {
    let prefix = format!(
        ".{}.",
        path.file_name().unwrap_or_default().to_string_lossy()
    );
    let is_named = |other: &Path| {
        other
            .file_name()
            .is_some_and(|name| name.to_string_lossy().starts_with(&prefix))
    };
    for stray in
        files(&path.with_file_name(".")).filter(|other| is_named(other) && holds(other, text))
    {
        remove(&stray);
    }
}

fn holds(path: &Path, text: &str) -> bool {
    read(path, text.len() as u64).is_ok_and(|bytes| bytes == text.as_bytes())
}

fn is_busy(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    error.kind() == ErrorKind::PermissionDenied || error.raw_os_error() == Some(SHARING_VIOLATION)
}

/// Windows would take some names for a device, or for a hidden part of another file.
fn check_name(path: &Path) -> io::Result<()> {
    let why = System::THIS.forbids_name(&path.file_name().unwrap_or_default().to_string_lossy());
    why.map_or(Ok(()), |why| {
        Err(io::Error::new(ErrorKind::InvalidFilename, why))
    })
}

/// Writes a file that the player chose. It follows a symbolic link, and it replaces only an ordinary,
/// writable file.
pub fn overwrite(path: &Path, text: &str) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(file) if !file.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(file) if file.permissions().readonly() => Err(io::Error::other("the file is read-only")),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => write(&end_of_links(path), text),
    }
}

/// Where a chain of links leads, even if no file is there yet.
fn end_of_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), next);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

/// Writes a small file without waiting for the disk. A kill or a power cut may leave it empty.
pub fn write_unsynced(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    fs::write(path, text)
}

/// Writes new files as safely as [`write`] does, but waits for the disk only twice in all.
pub fn write_all(files: &[(PathBuf, String)]) -> io::Result<()> {
    let drafts = Vec::from_iter(files.iter().map(|(path, _)| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        path.with_file_name(format!(".{name}.new"))
    }));
    let paths = Vec::from_iter(files.iter().map(|(path, _)| path.clone()));
    let write = || {
        for (draft, (_, text)) in drafts.iter().zip(files) {
            write_unsynced(draft, text)?;
        }
        sync(&drafts)?;
        for (draft, path) in drafts.iter().zip(&paths) {
            fs::rename(draft, path)?;
        }
        sync(&paths)
    };
    write().inspect_err(|_| drafts.iter().for_each(|draft| remove(draft)))
}

/// Waits until these files are on the disk. Linux can wait for a whole file system at once.
#[cfg(target_os = "linux")]
fn sync(paths: &[PathBuf]) -> io::Result<()> {
    let folders =
        std::collections::BTreeSet::from_iter(paths.iter().filter_map(|path| path.parent()));
    folders
        .into_iter()
        .try_for_each(|folder| Ok(rustix::fs::syncfs(File::open(folder)?)?))
}

#[cfg(not(target_os = "linux"))]
fn sync(paths: &[PathBuf]) -> io::Result<()> {
    paths
        .iter()
        .try_for_each(|path| File::options().append(true).open(path)?.sync_data())
}

/// Whether a file at this path is a download, which can't be written again. On a desktop no file is.
pub fn is_download(_: &Path) -> bool {
    false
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

/// The folders in a folder.
pub fn folders(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    files(folder).filter(|path| path.is_dir())
}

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

/// A lock that keeps other copies of the program away from a file. The system releases it however the
/// program ends.
pub struct FileLock {
    _file: File,
}

impl FileLock {
    /// Gives `None` if another copy holds it.
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        path.parent().map(fs::create_dir_all).transpose()?;
        // On Windows, emptying a file that another copy has locked would fail.
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        // Some network drives have no locks at all, which is no reason not to save.
        let is_held = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_held).then_some(Self { _file: file }))
    }

    /// Does nothing on a desktop, where no program can take a lock from another that is running.
    pub fn break_open(_: &Path) {}

    pub fn is_held(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_keeps_out_a_second_taker_until_it_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.lock");
        let lock = FileLock::take(&path).unwrap();
        assert!(lock.is_some());
        assert!(FileLock::take(&path).unwrap().is_none());
        drop(lock);
        assert!(FileLock::take(&path).unwrap().is_some());
    }

    #[test]
    fn a_file_is_replaced_under_a_reader_in_a_folder_of_any_script() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("мои игры 冒険").join("a level.toml");
        write(&path, "old").unwrap();
        let mut options = File::options();
        // This is how a virus scanner holds a file: it may be read, but not replaced.
        #[cfg(windows)]
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, 1);
        let reader = options.read(true).open(&path).unwrap();
        thread::scope(|scope| {
            scope.spawn(move || {
                thread::sleep(BUSY_WAIT);
                drop(reader);
            });
            overwrite(&path, "new").unwrap();
        });
        assert_eq!(read(&path, 9).unwrap(), b"new");
        assert_eq!(files(path.parent().unwrap()).count(), 1);
    }
}
