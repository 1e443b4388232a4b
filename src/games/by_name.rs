//! Writes the games' values as bytes, for a job that another copy of the program does. What is
//! compiled in goes by its name or its place, since both copies are the same build.

use std::path::PathBuf;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::every_version;
use crate::engine::{Action, Level};

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.to_table().to_string(), &self.file).serialize(serializer)
    }
}

impl<'a> Deserialize<'a> for Level {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let (text, file) = <(String, Option<PathBuf>)>::deserialize(deserializer)?;
        let mut level =
            Self::read("".as_ref(), text.as_bytes(), &every_version()).map_err(D::Error::custom)?;
        level.file = file;
        Ok(level)
    }
}

fn actions() -> impl Iterator<Item = &'static Action> {
    every_version().into_iter().flat_map(|game| game.actions())
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = |&Action {
                         key,
                         second_key,
                         label,
                         step,
                         alias,
                         range,
                         is_free,
                     }| (key, second_key, label, step, alias, range, is_free);
        actions()
            .position(|action| whole(action) == whole(self))
            .serialize(serializer)
    }
}

impl<'a> Deserialize<'a> for &'static Action {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let place = Option::deserialize(deserializer)?;
        place
            .and_then(|place| actions().nth(place))
            .ok_or(D::Error::custom("no such action"))
    }
}
