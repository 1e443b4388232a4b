//! Which moves would be accepted.

use bevy::prelude::*;

use super::{Cells, Impassable, Level, Move, Position, Refusal, hero_square};

pub fn check(world: &World, played: Move) -> Result<(), Refusal> {
    let hero = hero_square(world);
    let game = world.resource::<Level>().game;
    if let Some(reason) = played
        .action()
        .and_then(|action| game.forbids(world, action))
    {
        return Err(Refusal::Rule(reason));
    }
    let destination = destination(world, played);
    match game.is_occupied(world, destination) {
        true if played.is_cheat() => {
            return Err(Refusal::Rule("Something else is on that square."));
        }
        true => {}
        false => check_square(world, destination)?,
    }
    match played {
        Move::Act(_, Some(target)) if !world.resource::<Cells>().size().contains(target) => {
            Err(Refusal::Bounds)
        }
        Move::Act(action, Some(target)) if !action.reaches(hero, target) => Err(Refusal::Range),
        Move::Act(action, None) if action.range.is_some() => Err(Refusal::Range),
        Move::Act(..) | Move::Jump(_) | Move::Yield => Ok(()),
    }
}

/// The square that a move takes the hero to, allowing for any momentum that he has.
pub fn destination(world: &World, played: Move) -> Position {
    let is_step = played.action().is_some_and(|action| action.step.is_some());
    let carried_to = is_step.then(|| world.resource::<Level>().game.heading_for(world));
    played.destination(carried_to.flatten().unwrap_or_else(|| hero_square(world)))
}

/// Whether the hero may enter this square.
fn check_square(world: &World, destination: Position) -> Result<(), Refusal> {
    match world.resource::<Cells>().get(destination) {
        None => Err(Refusal::Bounds),
        Some(&cell) if world.entity(cell).contains::<Impassable>() => Err(Refusal::Wall),
        Some(_) => Ok(()),
    }
}

/// Every action with every target in its range, accepted or not, in the order of the game's menu.
pub fn candidate_moves(world: &World) -> Vec<Move> {
    let level = world.resource::<Level>();
    let hero = hero_square(world);
    let mut moves = Vec::with_capacity(level.game.actions().len());
    for action in level.game.actions() {
        if action.range.is_some() {
            let targets = world
                .resource::<Cells>()
                .size()
                .squares()
                .filter(|&square| action.reaches(hero, square));
            moves.extend(targets.map(|target| Move::Act(action, Some(target))));
        } else {
            moves.push(action.into());
        }
    }
    moves
}

/// Every move that would be accepted now, cheats aside.
pub fn accepted_moves(world: &World) -> Vec<Move> {
    let mut moves = candidate_moves(world);
    moves.retain(|&played| check(world, played).is_ok());
    moves
}
