//! An expedition's turn, as systems. Each runs one phase from `room/turn.rs` over the entities.

use bevy::prelude::*;

use super::{
    camp::{Camp, CampChoice},
    cues::{ExpeditionCue, announce},
    entities::{self, Fire, RoomEntities, RoomEvents, Warning, in_reading_order},
    journey::Journey,
    room::{Hearts, Loadout, RoomEnd, RoomEvent, Supplies},
};
use crate::engine::{Dice, Hero, Journal, Move, Outcome, Phase, Position, Turn};

pub fn add(schedule: &mut Schedule) {
    schedule.add_systems((
        forget_last_events.before(Phase::HeroMoves),
        (choose_at_camp, use_tool.run_if(is_in_room))
            .chain()
            .in_set(Phase::HeroActs),
        collide.run_if(is_in_room).in_set(Phase::HeroCollides),
        judge.run_if(is_in_room).in_set(Phase::HeroIsJudged),
        (
            roll_die.in_set(Phase::WorldMoves),
            burn.in_set(Phase::WorldCollides),
            (move_foes, pass_time).chain().in_set(Phase::WorldPrepares),
            judge.in_set(Phase::WorldIsJudged),
        )
            .distributive_run_if(is_under_way),
        (announce, lay_warnings).chain().after(Phase::WorldIsJudged),
    ));
}

fn is_in_room(journey: Res<Journey>) -> bool {
    journey.camp.is_none()
}

/// The world's opening move, on turn 0, only lays the first warnings.
fn is_under_way(journey: Res<Journey>, turn: Res<Turn>) -> bool {
    journey.camp.is_none() && turn.0 > 0
}

fn forget_last_events(mut events: ResMut<RoomEvents>) {
    events.0.clear();
}

fn choose_at_camp(
    mut commands: Commands,
    played: Res<Move>,
    hero: Single<(&Position, &mut Hearts, &mut Supplies), With<Hero>>,
    journey: ResMut<Journey>,
    mut outcome: ResMut<Outcome>,
    mut journal: ResMut<Journal>,
) {
    let Some(choice) = played.action().and_then(CampChoice::of) else {
        return;
    };
    let (&square, mut hearts, mut supplies) = hero.into_inner();
    let journey = journey.into_inner();
    let rules = journey.rules();
    let held = journey.holdings(*hearts, *supplies);
    let camp = journey
        .camp
        .as_mut()
        .expect("a choice is accepted only at a camp");
    match choice {
        CampChoice::Tool(offer) => {
            let after = held.with_tool(rules, camp.offers[offer]);
            camp.taken = Some(offer);
            hearts.0 = after.hearts;
            supplies.loot = after.loot;
            journey.loadout = Loadout::new(rules, &after.tools);
            journal.record(ExpeditionCue::ToolTaken.kind(rules), square);
        }
        CampChoice::Door(door) => {
            let room = camp.doors[door].clone();
            journey.number += 1;
            let cue = match journey.is_last_room() {
                true => ExpeditionCue::FinaleEntered,
                false => ExpeditionCue::RoomEntered,
            };
            journal.record(cue.kind(rules), room.start);
            commands.queue(move |world: &mut World| entities::enter(world, room, &held));
        }
        CampChoice::Home => outcome.0 = Some(rules.terms.gone_home),
    }
}

fn use_tool(mut room: RoomEntities, played: Res<Move>, dice: Dice) {
    room.run(|turn| turn.use_tool(*played, &dice.now()));
}

/// Collision: the hero meets the loot or the foe on his square.
fn collide(mut room: RoomEntities, dice: Dice) {
    room.run(|turn| turn.collide(&dice.now()));
}

/// Fire: the die is rolled against the warnings, and a fireball lands on each that it strikes.
fn roll_die(
    mut commands: Commands,
    mut room_and_warnings: ParamSet<(RoomEntities, Query<(&Position, &Warning)>)>,
    dice: Dice,
) {
    let warnings = in_reading_order(room_and_warnings.p1().iter());
    let mut room = room_and_warnings.p0();
    let kind = room.journey.rules().fire;
    for &event in room.run(|turn| turn.roll_die(&warnings, &dice.now())).1 {
        if let RoomEvent::FireFell(square) = event {
            commands.spawn((Fire, kind, square));
        }
    }
}

/// Collision: each fireball hurts whoever is on its square, and burns out.
fn burn(
    mut commands: Commands,
    mut room_and_fires: ParamSet<(RoomEntities, Query<(Entity, &Position), With<Fire>>)>,
    dice: Dice,
) {
    let mut on_fire = Vec::new();
    for (fire, &square) in &room_and_fires.p1() {
        on_fire.push(square);
        commands.entity(fire).despawn();
    }
    room_and_fires
        .p0()
        .run(|turn| turn.burn(|square| on_fire.contains(&square), &dice.now()));
}

/// Movement: each foe takes its step.
fn move_foes(mut room: RoomEntities) {
    room.run(|turn| turn.move_foes());
}

fn pass_time(mut room: RoomEntities, dice: Dice) {
    room.run(|turn| turn.pass_time(&dice.now()));
}

/// Winning and losing: a cleared room leads to a camp, or ends the expedition if it is the last.
fn judge(
    mut commands: Commands,
    mut room: RoomEntities,
    hero: Single<Entity, With<Hero>>,
    mut outcome: ResMut<Outcome>,
) {
    let rules = room.journey.rules();
    match room.run(|turn| turn.judge()).0 {
        None => {}
        Some(RoomEnd::Fallen) => {
            outcome.0 = Some(rules.terms.fallen);
            commands.entity(*hero).insert(rules.hero.fallen);
        }
        Some(RoomEnd::Cleared) if room.journey.is_last_room() => {
            outcome.0 = Some(rules.terms.finished)
        }
        Some(RoomEnd::Cleared) => {
            let hero = room.state().hero;
            let holdings = room.journey.holdings(hero.hearts, hero.supplies);
            let journey = &mut *room.journey;
            journey.camp = Some(Camp::after(&journey.itinerary, journey.number, &holdings));
        }
    }
}

/// Replaces the warnings with those for the next move. A camp and a game that is over have none.
fn lay_warnings(
    mut commands: Commands,
    old: Query<Entity, With<Warning>>,
    room: RoomEntities,
    outcome: Res<Outcome>,
) {
    for warning in &old {
        commands.entity(warning).despawn();
    }
    if room.journey.camp.is_none() && outcome.0.is_none() {
        for (square, chance) in room.journey.room_rules().warnings(&room.state()) {
            commands.spawn((Warning(chance), square));
        }
    }
}
