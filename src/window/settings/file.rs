//! Reads and writes `settings.toml`. A file that can't be understood is never lost: we keep it under another
//! name, or leave it alone.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{reading, values::Settings};
use crate::{
    engine::{decode, printable},
    platform::{Lasting, storage},
};

const FORMAT: i64 = 1;
const MAX_BYTES: u64 = 1 << 20;

/// The settings file on disk, and what we know about whether it is up to date.
pub struct SettingsFile {
    /// There is no path if there is nowhere to save, or the file there must be left alone.
    path: Option<PathBuf>,
    saved: Settings,
    /// The latest settings, if writing them has failed and must be tried again.
    unwritten: Option<Settings>,
    /// Whether we ignored any bad values in the file. If so, we make a copy of the file before overwriting it.
    has_faults: bool,
}

enum Unusable {
    Damaged(String),
    /// The file couldn't be read. It may well be valid, so we leave it alone.
    Unreadable(String),
}

impl SettingsFile {
    pub fn in_folder(folder: Option<&Path>) -> Self {
        Self {
            path: folder.map(|folder| folder.join("settings.toml")),
            saved: default(),
            unwritten: None,
            has_faults: false,
        }
    }

    /// Reads the settings, or returns the defaults if the file can't be used. If anything was wrong, it also
    /// returns a notice for the player.
    pub fn load(&mut self) -> (Settings, Option<String>) {
        let Some(path) = self.path.clone() else {
            let notice = "There is no home folder, so settings won't be kept. Set LONG_ODDS_HOME to a folder.";
            return (default(), Some(notice.to_owned()));
        };
        let problem = match read(&path) {
            Ok((settings, faults)) => {
                (self.saved, self.has_faults) = (settings.clone(), !faults.is_empty());
                let notice = format!(
                    "Part of {} can't be used ({}). The rest of it is in use.",
                    path.display(),
                    printable(&faults.join("; "))
                );
                return (settings, self.has_faults.then_some(notice));
            }
            Err(Unusable::Damaged(why)) => match keep_aside(&path, storage::rename) {
                Ok(kept) => {
                    let notice = format!(
                        "The settings file is damaged ({why}), so the defaults are in use. It is kept as {}.",
                        kept.display()
                    );
                    return (default(), Some(notice));
                }
                Err(error) => format!("is damaged ({why}) and can't be moved aside ({error})"),
            },
            Err(Unusable::Unreadable(why)) => why,
        };
        self.path = None;
        let notice = format!(
            "{} {problem}. It is left as it is: the defaults are in use, and changes won't be kept.",
            path.display()
        );
        (default(), Some(notice))
    }

    /// Writes the settings if they have changed. If writing fails several times in a row, only the first
    /// failure is returned.
    pub fn save(&mut self, settings: &Settings) -> Result<(), String> {
        let was_behind = self.unwritten.take().is_some();
        let Some(path) = self.path.clone().filter(|_| *settings != self.saved) else {
            return Ok(());
        };
        match self.write_over(&path, settings) {
            Ok(()) => self.saved = settings.clone(),
            Err(error) => {
                self.unwritten = Some(settings.clone());
                if !was_behind {
                    return Err(format!(
                        "The settings can't be saved in {}: {error}. They hold, and it will be tried again.",
                        path.display()
                    ));
                }
            }
        }
        Ok(())
    }

    fn write_over(&mut self, path: &Path, settings: &Settings) -> io::Result<()> {
        if self.has_faults && storage::exists(path) {
            keep_aside(path, storage::copy)?;
        }
        self.has_faults = false;
        write(path, settings)
    }
}

impl Lasting for SettingsFile {
    fn is_behind(&self) -> bool {
        self.unwritten.is_some()
    }

    fn catch_up(&mut self) {
        if let Some(settings) = self.unwritten.clone() {
            self.save(&settings).ok();
        }
    }
}

fn read(path: &Path) -> Result<(Settings, Vec<String>), Unusable> {
    let bytes = match storage::read(path, MAX_BYTES) {
        Ok(bytes) if bytes.len() as u64 > MAX_BYTES => {
            return Err(Unusable::Damaged("it is larger than 1 MiB".to_owned()));
        }
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(default()),
        Err(error) => return Err(Unusable::Unreadable(format!("can't be read ({error})"))),
    };
    let damaged = |error: toml::de::Error| Unusable::Damaged(error.message().trim().to_owned());
    let text = decode(&bytes).map_err(|_| Unusable::Damaged("it is not text".to_owned()))?;
    let mut table: toml::Table = text.parse().map_err(damaged)?;
    match table
        .remove("format")
        .map_or(Some(FORMAT), |format| format.as_integer())
    {
        Some(FORMAT) => {}
        Some(FORMAT..) => {
            return Err(Unusable::Unreadable(
                "is from a newer version of Long Odds".to_owned(),
            ));
        }
        _ => {
            return Err(Unusable::Damaged(
                "`format` is not a version number".to_owned(),
            ));
        }
    }
    Ok(reading::read(table))
}

fn write(path: &Path, settings: &Settings) -> io::Result<()> {
    let text = toml::to_string(settings).map_err(io::Error::other)?;
    storage::overwrite(path, &format!("format = {FORMAT}\n{text}"))
}

fn keep_aside(path: &Path, keep: fn(&Path, &Path) -> io::Result<()>) -> io::Result<PathBuf> {
    let mut names =
        (1..u32::MAX).map(|number| path.with_file_name(format!("settings.damaged-{number}.toml")));
    let kept = names
        .find(|name| !storage::exists(name))
        .ok_or(io::ErrorKind::AlreadyExists)?;
    keep(path, &kept)?;
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        games::testing::seeded,
        platform::testing::disk,
        window::settings::{KeyName, Shortcut, Style},
    };

    fn load(folder: &Path) -> (SettingsFile, Settings, Option<String>) {
        let mut file = SettingsFile::in_folder(Some(folder));
        let (settings, notice) = file.load();
        (file, settings, notice)
    }

    #[test]
    fn what_is_saved_comes_back() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().join("not yet made");
        let (mut file, mut settings, notice) = load(&home);
        assert_eq!((&settings, notice), (&Settings::default(), None));

        settings.look = Style::Classic;
        settings
            .keys
            .bind(Shortcut::Mute, KeyName("q".into()))
            .unwrap();
        file.save(&settings).unwrap();
        let (_, again, notice) = load(&home);
        assert_eq!((&again, notice), (&settings, None));
        assert!(again.keys.keys(Shortcut::Quit).is_empty());
    }

    #[test]
    fn a_file_of_format_1_opens_whole() {
        let folder = tempfile::tempdir().unwrap();
        let text = "\u{feff}format = 1\r\nvolume = 20\r\nmuted = true\r\ninterface_size = 150\r\nreduced_motion = true\r\n\
            fullscreen = true\r\nshow_odds = false\r\nlook = \"high-contrast\"\r\n[keys]\r\nzoom-in = [\"Z\"]\r\n";
        disk::write(folder.path().join("settings.toml"), text).unwrap();
        let mut keys = Settings::default().keys;
        for key in ["+", "="] {
            keys.unbind(&KeyName(key.into()));
        }
        keys.bind(Shortcut::ZoomIn, KeyName("z".into())).unwrap();
        let expected = Settings {
            volume: 20,
            muted: true,
            interface_size: 150,
            reduced_motion: true,
            fullscreen: true,
            show_odds: false,
            look: Style::HighContrast,
            keys,
            ..default()
        };
        assert_eq!(load(folder.path()).1, expected);
    }

    #[test]
    fn each_damaged_file_is_kept_aside_with_a_notice() {
        let folder = tempfile::tempdir().unwrap();
        let damage: [(&[u8], &str); 6] = [
            (b"volume = ", "damaged"),
            (b"\xc3\x28", "not text"),
            (b"volume = 900", "`volume` must be from 0 to 100"),
            (b"volum = 9", "volum"),
            (b"[keys]\nfly = []", "unknown action `fly`"),
            (b"[keys]\nquit = ['5']", "5 can't be rebound"),
        ];
        for (number, (bytes, cause)) in (1..).zip(damage) {
            disk::write(folder.path().join("settings.toml"), bytes).unwrap();
            let (mut file, settings, notice) = load(folder.path());
            assert_eq!(settings, Settings::default());
            file.save(&Settings {
                muted: true,
                ..settings
            })
            .unwrap();
            assert!(notice.as_ref().unwrap().contains(cause), "{notice:?}");
            let kept = folder
                .path()
                .join(format!("settings.damaged-{number}.toml"));
            assert_eq!(disk::read(kept).unwrap(), bytes);
        }
    }

    #[test]
    fn a_newer_file_is_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        disk::write(&path, "format = 2\nnovelty = true").unwrap();
        let (mut file, settings, notice) = load(folder.path());
        assert!(notice.unwrap().contains("newer version"));
        file.save(&Settings {
            muted: true,
            ..settings
        })
        .unwrap();
        assert_eq!(
            disk::read_to_string(path).unwrap(),
            "format = 2\nnovelty = true"
        );
    }

    #[test]
    fn a_failed_save_is_reported_once() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().join("home");
        let (mut file, mut settings, _) = load(&home);
        disk::write(&home, "a file where the folder should be").unwrap();
        settings.muted = true;
        assert!(file.save(&settings).unwrap_err().contains("can't be saved"));
        assert_eq!(file.save(&settings), Ok(()));

        disk::remove_file(&home).unwrap();
        file.catch_up();
        assert!(load(&home).1.muted);
        assert!(!file.is_behind());
    }

    #[test]
    fn any_letter_case_is_read_and_a_bad_value_costs_only_itself() {
        let folder = tempfile::tempdir().unwrap();
        let text = "Volume = '40%'\ninterface_size = 7\nlook = 'High Contrast'\n[Keys]\nHint = ['f10', 'CTRL + H', '5']\nundo = 'backspace'";
        disk::write(folder.path().join("settings.toml"), text).unwrap();
        let (_, settings, notice) = load(folder.path());
        assert_eq!(
            (settings.volume, settings.interface_size, settings.look),
            (40, 100, Style::HighContrast)
        );
        let names = |shortcut| {
            settings
                .keys
                .keys(shortcut)
                .iter()
                .map(|key| &*key.0)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            [names(Shortcut::Hint), names(Shortcut::Undo)].concat(),
            ["F10", "Ctrl+h", "Backspace"]
        );
        assert!(
            notice.is_some_and(|notice| notice.contains("`interface_size`")
                && notice.contains("5 can't be rebound"))
        );
    }

    #[test]
    #[cfg(unix)]
    fn a_link_is_written_through() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("settings.toml");
        let target = folder.path().join("dotfile");
        disk::write(&target, "volume = 20").unwrap();
        crate::platform::testing::symlink(&target, &link).unwrap();
        let (mut file, settings, _) = load(folder.path());
        file.save(&Settings {
            muted: true,
            ..settings
        })
        .unwrap();
        assert!(link.is_symlink());
        assert!(
            disk::read_to_string(target)
                .unwrap()
                .contains("muted = true")
        );
    }

    fn any_settings() -> impl Strategy<Value = Settings> {
        let looks = prop::sample::select(vec![Style::Painted, Style::HighContrast, Style::Classic]);
        let binding = (
            prop::sample::select(Shortcut::all().collect::<Vec<_>>()),
            r#"(Ctrl\+)?(Shift\+)?([a-z+='"\\#éß]|F[1-9]|Left)"#,
        );
        let numbers = (
            Settings::VOLUMES,
            Settings::INTERFACE_SIZES,
            Settings::ANIMATION_SPEEDS,
        );
        let parts = (
            numbers,
            any::<[bool; 6]>(),
            looks,
            prop::collection::vec(binding, 0..8),
        );
        parts.prop_map(|(numbers, switches, look, bindings)| {
            let mut settings = Settings { look, ..default() };
            (
                settings.volume,
                settings.interface_size,
                settings.animation_speed,
            ) = numbers;
            [
                settings.muted,
                settings.reduced_motion,
                settings.fullscreen,
                settings.show_odds,
                settings.confirm_deadly,
                settings.all_buttons,
            ] = switches;
            for (shortcut, key) in bindings {
                settings.keys.bind(shortcut, KeyName(key)).ok();
            }
            settings
        })
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_settings_read_back_the_same_and_no_damage_to_them_is_lost(settings in any_settings(), place: prop::sample::Index, byte: u8) {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("settings.toml");
            write(&path, &settings).unwrap();
            assert_eq!(load(folder.path()).1, settings);

            let mut bytes = disk::read(&path).unwrap();
            *place.get_mut(&mut bytes) = byte;
            disk::write(&path, &bytes).unwrap();
            load(folder.path());
            let kept = disk::read_dir(folder.path()).unwrap().map(|file| disk::read(file.unwrap().path()).unwrap());
            assert_eq!(kept.collect::<Vec<_>>(), [bytes]);
        }
    }
}
