//! The differences between operating systems, as plain data. This lets a test on one system check them all.

use strum::EnumIter;

/// The operating system, or the browser, that the game runs on.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
pub enum System {
    Linux,
    Windows,
    Mac,
    /// A web page, on whatever system.
    Browser,
}

/// Windows keeps these names for devices, with any extension.
const DEVICES: [&str; 4] = ["CON", "PRN", "AUX", "NUL"];
const NUMBERED_DEVICES: [&str; 2] = ["COM", "LPT"];

impl System {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Mac
    } else if cfg!(target_family = "wasm") {
        Self::Browser
    } else {
        Self::Linux
    };

    /// The name of the key that is held for undo, save and the like.
    pub fn command_key(self) -> &'static str {
        match self {
            Self::Linux | Self::Windows | Self::Browser => "Ctrl",
            Self::Mac => "Cmd",
        }
    }

    /// Whether Cmd does what Ctrl does. A page may be on a Mac.
    pub fn takes_cmd(self) -> bool {
        matches!(self, Self::Mac | Self::Browser)
    }

    /// Whether a key that arrives with Alt held is a typed character. In a browser it is, because the page
    /// doesn't pass on the browser's own Alt shortcuts.
    pub fn types_with_alt(self) -> bool {
        matches!(self, Self::Mac | Self::Browser)
    }

    pub fn display_remedy(self) -> &'static str {
        match self {
            Self::Linux => {
                "Check DISPLAY and WAYLAND_DISPLAY, and that the window libraries are installed \
                (on Debian or Ubuntu: libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2)."
            }
            Self::Windows => {
                "Start it from the desktop of a user who is signed in, not as a service."
            }
            Self::Mac => "Start it from the desktop of a user who is logged in, not over SSH.",
            Self::Browser => "Load the page again.",
        }
    }

    pub fn graphics_remedy(self) -> &'static str {
        match self {
            Self::Linux => {
                "Install a Vulkan or OpenGL driver (on Debian or Ubuntu: libvulkan1 and \
                mesa-vulkan-drivers, or libegl1 and libgl1-mesa-dri, none of which needs a graphics card)."
            }
            Self::Windows => {
                "It needs DirectX 12 or Vulkan. Update the graphics driver, from Windows Update \
                or from the card's maker."
            }
            Self::Mac => {
                "It needs Metal, which some virtual machines lack. Update macOS, or run it on the Mac itself."
            }
            Self::Browser => "It needs WebGL2.",
        }
    }

    /// Whether another program that has a file open can keep it from being replaced for a moment, as
    /// virus scanners and backups do.
    pub fn holds_open_files(self) -> bool {
        self == Self::Windows
    }

    /// Whether no file's name may hold this character.
    pub fn forbids_character(self, character: char) -> bool {
        self == Self::Windows && (character.is_ascii_control() || r#"<>:"|?*"#.contains(character))
    }

    /// Why a file can't have this name, if it can't.
    pub fn forbids_name(self, name: &str) -> Option<String> {
        if self != Self::Windows {
            return None;
        }
        let stem = name
            .split('.')
            .next()
            .unwrap_or_default()
            .trim_end()
            .to_uppercase();
        let is_numbered = |device| {
            stem.strip_prefix(device)
                .is_some_and(|number| number.len() == 1 && number.parse::<u8>().is_ok())
        };
        if let Some(character) = name.chars().find(|&c| self.forbids_character(c)) {
            Some(format!(
                "Windows doesn't allow {character:?} in a file's name"
            ))
        } else if name.ends_with(['.', ' ']) {
            Some("Windows doesn't allow a file's name to end in a dot or a space".to_owned())
        } else {
            (DEVICES.contains(&&*stem) || NUMBERED_DEVICES.into_iter().any(is_numbered))
                .then(|| format!("Windows keeps the name {stem} for a device"))
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn only_linux_is_told_of_debian_s_packages() {
        for system in System::iter() {
            for remedy in [system.display_remedy(), system.graphics_remedy()] {
                assert_eq!(
                    remedy.contains("Debian"),
                    system == System::Linux,
                    "{remedy}"
                );
            }
        }
    }

    #[test]
    fn a_name_that_windows_forbids_is_refused_there_with_the_reason() {
        for (name, reason) in [
            ("con.toml", "CON"),
            ("Lpt3 .a.toml", "LPT3"),
            ("a:b.toml", "':'"),
            ("why?.toml", "'?'"),
            ("end.", "dot"),
        ] {
            assert!(
                System::Windows
                    .forbids_name(name)
                    .is_some_and(|why| why.contains(reason)),
                "{name}"
            );
            assert_eq!(System::Linux.forbids_name(name), None);
        }
        for name in [
            "con-1.toml",
            "com10.toml",
            "console.toml",
            "a b.toml",
            ".hidden",
        ] {
            assert_eq!(System::Windows.forbids_name(name), None);
        }
    }
}
