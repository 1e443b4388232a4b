mod daily;
mod generated;
mod levels;

use super::{Cancelled, NextLevel};
use crate::{
    campaign,
    engine::{Level, Seed},
    platform::Progress,
};

fn named(name: &str) -> Option<Level> {
    Progress::unwatched(|progress| campaign::named(name, progress))
}

fn deal(level: &Level) -> Seed {
    Progress::unwatched(|progress| campaign::deal(level, progress))
}

impl NextLevel {
    fn level(self, progress: &Progress) -> Result<Option<Level>, Cancelled> {
        self.source()
            .map(|source| source.level(progress).map(Result::unwrap))
            .transpose()
    }
}
