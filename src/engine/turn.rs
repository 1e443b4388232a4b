//! The turn schedule, and the only ways to change a game: [`start`] it, [`play`] a move, [`clear`] it.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{
    Cells, Game, Hero, Journal, Level, Move, Outcome, Position, Refusal, Seed, TurnEvent, check,
    entities::HeroEntity,
};

/// The number of turns played. The world's opening move is turn 0.
#[derive(
    Resource,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Turn(pub u32);

/// A game's turn schedule. It runs once for each accepted move, never once a frame.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct TurnSchedule(&'static str);

/// The steps of a turn, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    HeroMoves,
    /// An action does whatever it does besides stepping.
    HeroActs,
    HeroCollides,
    HeroIsJudged,
    /// Fire spreads, or fighters move.
    WorldMoves,
    WorldCollides,
    /// Foes that attack from where they stand get ready for the next turn.
    WorldPrepares,
    WorldIsJudged,
}

fn turn_schedule(game: &dyn Game) -> Schedule {
    use Phase::*;
    let mut schedule = Schedule::new(TurnSchedule(game.id()));
    schedule
        .configure_sets(
            (
                HeroMoves,
                HeroActs,
                HeroCollides,
                HeroIsJudged,
                (WorldMoves, WorldCollides, WorldPrepares, WorldIsJudged)
                    .chain()
                    .run_if(world_answers),
            )
                .chain(),
        )
        // A turn is microseconds of work: handing it to other threads would cost more.
        .set_executor(SingleThreadedExecutor::new())
        // If two rules could run in either order, the same seed could give two different games. So
        // an ambiguous order is an error.
        .set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        });
    if !game.moves_hero() {
        schedule.add_systems(move_hero.in_set(HeroMoves));
    }
    game.add_rules(&mut schedule);
    schedule
}

fn world_answers(played: Res<Move>, outcome: Res<Outcome>) -> bool {
    played.takes_time() && outcome.0.is_none()
}

fn move_hero(
    played: Res<Move>,
    mut hero: Single<&mut Position, With<Hero>>,
    mut journal: ResMut<Journal>,
) {
    let from = **hero;
    let to = played.destination(**hero);
    if hero.set_if_neq(to) {
        journal.debug(format_args!("movement: the hero goes from {from} to {to}"));
    } else {
        journal.debug(format_args!("movement: the hero stays on {from}"));
    }
}

/// Sets up a level in place of any other, and lets the world make its opening move.
pub fn start(world: &mut World, level: &Level, seed: Seed) -> Vec<TurnEvent> {
    set_up(world, level, seed);
    run_schedule(world, Move::Yield)
}

/// Puts the level's starting position on the board, without rolling any dice.
pub fn set_up(world: &mut World, level: &Level, seed: Seed) {
    clear(world);
    let mut schedules = world.get_resource_or_init::<Schedules>();
    if !schedules.contains(TurnSchedule(level.game.id())) {
        schedules.insert(turn_schedule(level.game));
    }
    world.insert_resource(level.clone());
    world.insert_resource(seed);
    world.insert_resource(Turn::default());
    world.insert_resource(Outcome::default());
    world.init_resource::<Journal>();
    level.setup.spawn(&level.map, world);
    let hero = HeroEntity::find(world);
    world.insert_resource(hero);
}

/// Plays a move. A refused move changes nothing, and neither does one after the end.
pub fn play(world: &mut World, played: Move) -> Result<Vec<TurnEvent>, Refusal> {
    if world.resource::<Outcome>().0.is_some() {
        return Ok(Vec::new());
    }
    check(world, played)?;
    if played.takes_time() {
        world.resource_mut::<Turn>().0 += 1;
    }
    Ok(run_schedule(world, played))
}

/// Takes the level off the board.
pub fn clear(world: &mut World) {
    let mut on_board = world.query_filtered::<Entity, With<Position>>();
    for entity in on_board.iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
    world.remove_resource::<Cells>();
    world.remove_resource::<Level>();
}

fn run_schedule(world: &mut World, played: Move) -> Vec<TurnEvent> {
    world.insert_resource(played);
    world.run_schedule(TurnSchedule(world.resource::<Level>().game.id()));
    let verdict = world
        .resource::<Outcome>()
        .0
        .map_or("the game goes on", |ending| ending.headline);
    let mut journal = world.resource_mut::<Journal>();
    journal.debug(format_args!("win/lose: {verdict}"));
    std::mem::take(&mut journal.events)
}
