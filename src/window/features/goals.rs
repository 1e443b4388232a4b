//! Works out the goals of the game on the board: its par, its stars and the next level.

use bevy::prelude::*;

use super::cues::Cue;
use crate::{
    campaign::{Lesson, NextLevel},
    engine::{Feat, LevelId, Search, Turn, hero_square},
    history::{Run, Stars},
    look::Feedback,
    window::{
        computations::FindShortestWin,
        jobs,
        jobs::Ticket,
        session::{AidTaken, TurnCause, TurnPlayed},
        state::{OnBoard, Screen, is_in},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(|turn: On<TurnPlayed>, mut commands: Commands| {
        if turn.cause == TurnCause::Opening {
            commands.queue(set_goals);
        }
        commands.queue(count_stars);
    })
    .add_observer(|_: On<AidTaken>, mut commands: Commands| commands.queue(count_stars))
    .add_systems(OnExit(OnBoard), |world: &mut World| {
        world
            .remove_resource::<LevelGoals>()
            .inspect(|goals| goals.par_job.iter().for_each(Ticket::cancel));
    });
}

/// The par, the stars and the next level for the game on the board.
#[derive(Resource)]
pub struct LevelGoals {
    pub level: LevelId,
    /// The result of the search for the shortest win, once it has finished. Only some levels need that search.
    pub shortest: Option<Search>,
    par_job: Option<Ticket>,
    pub next_level: Option<NextLevel>,
    /// The lesson that the level is, if it is one.
    pub lesson: Option<&'static Lesson>,
    /// The stars that this game has earned, not counting earlier games of the level.
    pub stars: Stars,
}

impl LevelGoals {
    pub fn par(&self) -> Option<Turn> {
        self.shortest.as_ref()?.turns()
    }
}

fn set_goals(world: &mut World) {
    let Run { level, seed, .. } = world.resource::<Run>().clone();
    let par_job = (level.fair || level.feat == Some(Feat::PAR)).then(|| {
        jobs::compute(
            world,
            FindShortestWin(level.clone(), seed),
            |world, shortest| {
                world.resource_mut::<LevelGoals>().shortest = Some(shortest);
                count_stars(world);
            },
        )
    });
    let next_level = NextLevel::of(&level).filter(|_| !is_in(world, Screen::Trial));
    world.insert_resource(LevelGoals {
        level: level.id(),
        shortest: None,
        par_job,
        next_level,
        lesson: Lesson::of(&level).map(|(lesson, _)| lesson),
        stars: Stars::default(),
    });
}

fn count_stars(world: &mut World) {
    let par = world.resource::<LevelGoals>().par();
    let stars = world.resource_scope(|world, run: Mut<Run>| Stars::earned(&run, world, || par));
    let before = std::mem::replace(&mut world.resource_mut::<LevelGoals>().stars, stars);
    if stars != before && stars.count() == stars.0.len() {
        world.write_message(Cue(Feedback::sound("star"), hero_square(world)));
    }
}
