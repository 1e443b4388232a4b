//! The Cellar's rules, as the systems of a turn.

use bevy::prelude::*;

use super::Layer;
use crate::{
    engine::{
        Action, Cells, Deadly, Dice, Ending, EventKind, Hero, Impassable, Journal, Move, Outcome,
        Percent, Phase, Position, Roller, Verdict,
    },
    games::Kind,
};

/// Marks the piece that the player moves.
#[derive(Component)]
#[require(Hero)]
pub struct Player;

/// A rat. Each has its own number, so that each gets its own dice rolls.
#[derive(Component)]
#[require(Deadly)]
pub struct Rat(pub u32);

pub const STAIRS: Kind = Kind::new("stairs", "stairs", '>', Layer::Ground);

/// The number of stones that the player has left to throw.
#[derive(Resource)]
pub struct Stones(pub u32);

pub const THROW: Action = Action {
    range: Some(3),
    ..Action::new('x', "throw")
};

const HIT: EventKind = EventKind::told("hit", "The stone hits a rat.");
const ESCAPED: Ending = Ending {
    verdict: Verdict::Won,
    headline: "You win: up the stairs!",
    message: "The door bangs shut behind you.",
};
const BITTEN: Ending = Ending {
    verdict: Verdict::Lost { cause: "rat" },
    headline: "You lose: bitten",
    message: "A rat gets to you first.",
};

pub fn add(schedule: &mut Schedule) {
    schedule.add_systems((
        throw_stone.in_set(Phase::HeroActs),
        win_or_lose.in_set(Phase::HeroIsJudged),
        move_rats.in_set(Phase::WorldMoves),
        win_or_lose.in_set(Phase::WorldIsJudged),
    ));
}

fn throw_stone(
    mut commands: Commands,
    played: Res<Move>,
    rats: Query<(Entity, &Position), With<Rat>>,
    mut stones: ResMut<Stones>,
    mut journal: ResMut<Journal>,
) {
    let Some(target) = played.target_of(&THROW) else {
        return;
    };
    stones.0 -= 1;
    for (rat, _) in rats.iter().filter(|&(_, &square)| square == target) {
        commands.entity(rat).despawn();
        journal.record(HIT, target);
    }
}

fn move_rats(
    mut rats: Query<(&Rat, &mut Position), Without<Player>>,
    player: Single<&Position, With<Player>>,
    walls: Query<(), With<Impassable>>,
    cells: Res<Cells>,
    dice: Dice,
) {
    for (&Rat(number), mut square) in &mut rats {
        let ahead = *square + square.direction_to(**player);
        if dice.now().happens(Roller::Piece(number), Percent(50)) && !walls.contains(cells[ahead]) {
            *square = ahead;
        }
    }
}

fn win_or_lose(
    player: Single<&Position, With<Player>>,
    rats: Query<&Position, With<Rat>>,
    kinds: Query<&Kind>,
    cells: Res<Cells>,
    mut outcome: ResMut<Outcome>,
) {
    if rats.iter().any(|rat| rat == *player) {
        outcome.0 = Some(BITTEN);
    } else if kinds.get(cells[**player]) == Ok(&STAIRS) {
        outcome.0 = Some(ESCAPED);
    }
}
