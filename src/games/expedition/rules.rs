//! An expedition's rules, as the systems of a turn.

use bevy::prelude::*;

use super::{
    entities::{
        RoomPieces, Strike, Warning, draw_aim, {self},
    },
    events::{
        ExpeditionEvent::{self, *},
        rising_wrath, spoils,
    },
    journey::{CampChoice, Journey},
    scene::strikes,
    theme::ToolEffect,
};
use crate::engine::{
    Dice, Hero, Journal, Move, Outcome, Percent, Phase, Position, Roller, Rolls, Turn,
};

pub fn add(schedule: &mut Schedule) {
    let is_free = |played: Res<Move>| !played.takes_time();
    schedule.add_systems((
        (choose_at_camp, use_tool).chain().in_set(Phase::HeroActs),
        take_what_is_there
            .run_if(is_in_room)
            .in_set(Phase::HeroCollides),
        (leave_room.run_if(is_in_room), warn.run_if(is_free))
            .chain()
            .in_set(Phase::HeroIsJudged),
        (roll, move_foes)
            .chain()
            .run_if(is_under_way)
            .in_set(Phase::WorldMoves),
        hurt.in_set(Phase::WorldCollides),
        (fall, warn).chain().in_set(Phase::WorldIsJudged),
    ));
}

fn is_in_room(journey: Res<Journey>) -> bool {
    journey.camp.is_none()
}

/// The world's opening move only lays the first warnings.
fn is_under_way(journey: Res<Journey>, turn: Res<Turn>) -> bool {
    journey.camp.is_none() && turn.0 > 0
}

fn the_die(rolls: Rolls) -> u8 {
    rolls.roll(Roller::World, 100) as u8
}

fn choose_at_camp(
    mut commands: Commands,
    played: Res<Move>,
    hero: Single<&Position, With<Hero>>,
    mut journey: ResMut<Journey>,
    mut outcome: ResMut<Outcome>,
    mut journal: ResMut<Journal>,
) {
    let Some((choice, camp)) = played
        .action()
        .and_then(CampChoice::of)
        .zip(journey.camp.clone())
    else {
        return;
    };
    let theme = journey.theme();
    match choice {
        CampChoice::Tool(offer) => {
            journey.take_tool(camp.offers[offer]);
            journal.record(ToolTaken.kind(theme), **hero);
        }
        CampChoice::Door(door) => {
            let room = camp.doors[door].clone();
            journey.number += 1;
            journal.record(
                if journey.is_last_room() {
                    FinaleEntered
                } else {
                    RoomEntered
                }
                .kind(theme),
                room.start,
            );
            commands.queue(|world: &mut World| entities::enter(world, room));
        }
        CampChoice::Home => outcome.0 = Some(theme.terms.gone_home),
    }
}

fn use_tool(played: Res<Move>, mut pieces: RoomPieces, dice: Dice, mut journal: ResMut<Journal>) {
    let theme = pieces.journey.theme();
    let Some((index, tool)) = played.action().and_then(|action| theme.tool_of(action)) else {
        return;
    };
    let (before, mut succeeds) = (pieces.read(), true);
    let mut record = |event: ExpeditionEvent| journal.record(event.kind(theme), before.hero);
    if let ToolEffect::Shoot(_, chance) = tool.effect {
        // Each charge has a die of its own, since two can be fired in one turn.
        succeeds = dice
            .now()
            .happens(Roller::Piece(before.counters.charges[index].into()), chance);
        record(if succeeds { Shot } else { ShotMissed });
    } else if tool.effect == ToolEffect::Foresee {
        pieces.journey.known_roll = Some(the_die(dice.now().later(1)));
        record(RollShown);
    } else if let ToolEffect::Shield(_) = tool.effect {
        record(Shielded);
    } else if let ToolEffect::Reach(_) = tool.effect {
        record(Reached);
    }
    let mut after = before;
    pieces.journey.rules().use_tool(&mut after, index, succeeds);
    report(
        &pieces.journey,
        spoils(pieces.journey.rules(), &before, &after),
        &mut journal,
    );
    pieces.write(&after);
}

fn take_what_is_there(mut pieces: RoomPieces, mut journal: ResMut<Journal>) {
    let before = pieces.read();
    let mut after = before;
    pieces.journey.rules().arrive(&mut after, before.hero);
    report(
        &pieces.journey,
        spoils(pieces.journey.rules(), &before, &after),
        &mut journal,
    );
    pieces.write(&after);
}

fn report(
    journey: &Journey,
    events: impl IntoIterator<Item = (ExpeditionEvent, Position)>,
    journal: &mut Journal,
) {
    for (event, square) in events {
        journal.record(event.kind(journey.theme()), square);
    }
}

fn leave_room(
    hero: Single<&Position, With<Hero>>,
    mut journey: ResMut<Journey>,
    mut outcome: ResMut<Outcome>,
    mut journal: ResMut<Journal>,
) {
    match (journey.room.is_exit(**hero), journey.is_last_room()) {
        (false, _) => {}
        (true, true) => outcome.0 = Some(journey.theme().terms.finished),
        (true, false) => {
            journey.make_camp();
            journal.record(RoomCleared.kind(journey.theme()), **hero);
        }
    }
}

fn roll(
    mut commands: Commands,
    warnings: Query<(&Position, &Warning)>,
    hero: Single<&Position, With<Hero>>,
    mut journey: ResMut<Journey>,
    dice: Dice,
    mut journal: ResMut<Journal>,
) {
    let (theme, known) = (journey.theme(), journey.known_roll.take());
    let roll = known.unwrap_or_else(|| the_die(dice.now()));
    journey.last_roll = None;
    journal.debug(format_args!("fire: the die shows {} of 100", roll + 1));
    for (&square, &Warning(chance)) in warnings.iter().sort::<&Position>() {
        if square == **hero {
            journey.last_roll = Some((roll, chance));
        }
        if strikes(roll, chance) {
            commands.spawn((Strike, theme.strike, square));
            journal.record(Struck.kind(theme), square);
        } else if square == **hero {
            journal.record(Spared.kind(theme), square);
        }
    }
}

fn move_foes(mut pieces: RoomPieces, dice: Dice, mut journal: ResMut<Journal>) {
    let before = pieces.read();
    let mut after = before;
    pieces.journey.rules().pass_time(&mut after);
    pieces.journey.aim = draw_aim(&pieces.journey, after.hero, dice.now());
    report(&pieces.journey, rising_wrath(&before, &after), &mut journal);
    pieces.write(&after);
}

fn hurt(
    mut commands: Commands,
    strikes: Query<(Entity, &Position), With<Strike>>,
    hero: Single<&Position, With<Hero>>,
    mut journey: ResMut<Journey>,
    mut journal: ResMut<Journal>,
) {
    for (strike, square) in &strikes {
        if square == *hero {
            journey.hearts -= 1;
            journal.record(Hurt.kind(journey.theme()), *square);
            journal.debug(format_args!("collision: the hero is struck on {square}"));
        }
        commands.entity(strike).despawn();
    }
}

fn fall(
    mut commands: Commands,
    hero: Single<Entity, With<Hero>>,
    journey: Res<Journey>,
    mut outcome: ResMut<Outcome>,
) {
    if journey.hearts == 0 {
        outcome.0 = Some(journey.theme().terms.fallen);
        commands.entity(*hero).insert(journey.theme().fallen);
    }
}

/// Lays the warnings for the next move.
fn warn(mut commands: Commands, old: Query<Entity, With<Warning>>, pieces: RoomPieces) {
    old.iter()
        .for_each(|warning| commands.entity(warning).despawn());
    let (journey, scene) = (&*pieces.journey, pieces.read());
    let (rules, aimed) = (journey.rules(), journey.rules().aimed());
    for square in journey
        .room
        .map
        .size()
        .squares()
        .filter(|&square| journey.camp.is_none() && journey.room.is_open(square))
    {
        let from_aim = journey
            .aim
            .map_or(0, |aim| rules.aimed_threat(aimed, aim, scene.hero, square));
        let chance = rules.chance(
            &scene,
            square,
            rules.standing_threat(&scene, square) + from_aim,
        );
        let chance = journey.known_roll.map_or(chance, |roll| {
            Percent(100 * u8::from(strikes(roll, chance)))
        });
        if chance.0 > 0 {
            commands.spawn((Warning(chance), square));
        }
    }
}
