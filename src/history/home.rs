//! Where the player's files are.

use std::{env, path::PathBuf};

/// A folder is `None` if the system names no home and `LONG_ODDS_HOME` isn't set.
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
