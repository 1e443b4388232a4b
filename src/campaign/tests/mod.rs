mod daily;
mod generated;
mod levels;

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
