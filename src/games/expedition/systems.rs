//! An expedition's turn, as systems. Each runs one phase from `room/turn.rs` over the entities.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    camp::{Camp, CampChoice},
    chronicle,
    cues::{ExpeditionCue, announce},
    entities::{self, Fire, RoomEntities, RoomEvents, Warning, in_reading_order},
    journey::Journey,
    room::{Hearts, HeroState, Loadout, RoomEnd, RoomEvent, RoomRules, RoomState, Supplies},
};
use crate::engine::{Hero, Journal, Move, Outcome, Percent, Phase, Position, Turn};

pub fn add(schedule: &mut Schedule) {
    schedule.add_systems((
        forget_last_events.before(Phase::HeroMoves),
        move_hero.in_set(Phase::HeroMoves),
        (choose_at_camp, use_tool.run_if(is_in_room))
            .chain()
            .in_set(Phase::HeroActs),
        (fly_ships.run_if(is_under_way), collide.run_if(is_in_room))
            .chain()
            .in_set(Phase::HeroCollides),
        (
            judge.run_if(is_in_room),
            lay_warnings_for_roll.run_if(do_chances_follow_the_move),
        )
            .chain()
            .in_set(Phase::HeroIsJudged),
        (
            (roll_die, spread_fire).chain().in_set(Phase::WorldMoves),
            burn.in_set(Phase::WorldCollides),
            (move_foes, pass_time).chain().in_set(Phase::WorldPrepares),
            judge.in_set(Phase::WorldIsJudged),
        )
            .distributive_run_if(is_under_way),
        (announce, chronicle::keep, lay_warnings_for_player)
            .chain()
            .after(Phase::WorldIsJudged),
    ));
}

fn is_in_room(journey: Res<Journey>) -> bool {
    journey.camp.is_none()
}

/// The world's opening move, on turn 0, only lays the first warnings.
fn is_under_way(journey: Res<Journey>, turn: Res<Turn>) -> bool {
    journey.camp.is_none() && turn.0 > 0
}

fn do_chances_follow_the_move(journey: Res<Journey>) -> bool {
    journey.rules().die_strikes_foes
}

fn forget_last_events(mut events: ResMut<RoomEvents>) {
    events.0.clear();
}

/// Movement: the hero steps, or moves the foe that he steps into. At a camp, only a cheat moves him.
fn move_hero(mut room: RoomEntities, played: Res<Move>) {
    let is_at_camp = room.journey.camp.is_some();
    room.run(|turn, dice| match is_at_camp {
        true => turn.state.hero.square = played.destination(turn.state.hero.square),
        false => turn.move_hero(*played, dice),
    });
}

fn choose_at_camp(
    mut commands: Commands,
    played: Res<Move>,
    hero: Single<(&Position, &mut Hearts, &mut Supplies), With<Hero>>,
    journey: ResMut<Journey>,
    mut outcome: ResMut<Outcome>,
    mut journal: ResMut<Journal>,
) {
    let (&square, mut hearts, mut supplies) = hero.into_inner();
    let journey = journey.into_inner();
    let rules = journey.rules();
    let before = journey.holdings(HeroState {
        square,
        hearts: *hearts,
        supplies: *supplies,
        cockpit: default(),
    });
    let choice = played
        .action()
        .and_then(|action| CampChoice::of(rules, action));
    let Some((camp, choice)) = journey.camp.as_mut().zip(choice) else {
        return;
    };
    let held = camp.after_choice(choice, &before);
    camp.made.push(choice);
    hearts.0 = held.hearts;
    supplies.loot = held.loot;
    journey.sent = held.sent;
    journey.loadout = Loadout::new(rules, held.hero, &held.tools);
    match choice {
        CampChoice::Tool(_) | CampChoice::Heart | CampChoice::Leave(_) => {
            journal.record(ExpeditionCue::ToolTaken.kind(rules), square)
        }
        CampChoice::Send => journal.record(ExpeditionCue::LootSent.kind(rules), square),
        CampChoice::Door(door) => {
            let room = camp.doors[door].clone();
            journey.lanes_taken.push(journey.room.place.lane);
            journey.rooms_behind.extend(journey.room.row());
            let cue = match room.place.number == journey.itinerary.rooms {
                true => ExpeditionCue::FinaleEntered,
                false => ExpeditionCue::RoomEntered,
            };
            journal.record(cue.kind(rules), room.start);
            commands.queue(move |world: &mut World| entities::enter(world, room, &held));
        }
        CampChoice::Home => outcome.0 = Some(rules.terms.gone_home),
    }
}

fn use_tool(mut room: RoomEntities, played: Res<Move>) {
    room.run(|turn, dice| turn.use_tool(*played, dice));
}

/// Movement: in flight, every other ship flies straight after the hero, and may crash.
fn fly_ships(mut room: RoomEntities, played: Res<Move>) {
    if played.takes_time() {
        room.run(|turn, dice| turn.fly_ships(dice));
    }
}

/// Collision: the hero meets the loot or the foe on his square.
fn collide(mut room: RoomEntities) {
    room.run(|turn, dice| turn.collide(dice));
}

/// Fire: the die is rolled against the warnings, and a fireball lands on each that it strikes.
fn roll_die(
    mut commands: Commands,
    mut room_and_warnings: ParamSet<(RoomEntities, Query<(&Position, &Warning)>)>,
) {
    let warnings = in_reading_order(room_and_warnings.p1().iter());
    let mut room = room_and_warnings.p0();
    let kind = room.journey.rules().fire;
    for &event in room.run(|turn, dice| turn.roll_die(&warnings, dice)).1 {
        if let RoomEvent::FireFell(square) = event {
            commands.spawn((Fire, kind, square));
        }
    }
}

/// Fire spreading: flames on the ground catch and die down.
fn spread_fire(mut room: RoomEntities) {
    room.run(|turn, _| turn.spread_fire());
}

/// Collision: each fireball hurts whoever is on its square, and burns out.
fn burn(
    mut commands: Commands,
    mut room_and_fires: ParamSet<(RoomEntities, Query<(Entity, &Position), With<Fire>>)>,
) {
    let mut on_fire = Vec::new();
    for (fire, &square) in &room_and_fires.p1() {
        on_fire.push(square);
        commands.entity(fire).despawn();
    }
    room_and_fires
        .p0()
        .run(|turn, dice| turn.burn(|square| on_fire.contains(&square), dice));
}

/// Movement: each foe takes its step.
fn move_foes(mut room: RoomEntities) {
    room.run(|turn, dice| turn.move_foes(dice));
}

fn pass_time(mut room: RoomEntities) {
    room.run(|turn, dice| turn.pass_time(dice));
}

/// Winning and losing: a cleared room leads to a camp, or ends the expedition if it is the last.
fn judge(
    mut commands: Commands,
    mut room: RoomEntities,
    hero: Single<Entity, With<Hero>>,
    mut outcome: ResMut<Outcome>,
) {
    let rules = room.journey.rules();
    match room.run(|turn, _| turn.judge()).0 {
        None => {}
        Some(RoomEnd::Fallen) => {
            outcome.0 = Some(rules.terms.fallen);
            commands.entity(*hero).insert(room.journey.hero().fallen);
        }
        Some(RoomEnd::Cleared) if room.journey.is_last_room() => {
            outcome.0 = Some(rules.terms.finished)
        }
        Some(RoomEnd::Cleared) => {
            let holdings = room.journey.holdings(room.state().hero);
            let journey = &mut *room.journey;
            journey.camp = Some(Camp::after(
                &journey.itinerary,
                journey.room.place,
                &holdings,
            ));
        }
    }
}

/// Replaces the warnings with those that the die is about to be rolled against.
fn lay_warnings_for_roll(mut warnings: WarningEntities) {
    warnings.replace(|rules, state| rules.warnings(state));
}

/// Replaces the warnings with those for the next move.
fn lay_warnings_for_player(mut warnings: WarningEntities) {
    warnings.replace(|rules, state| rules.warnings_before_move(state));
}

/// The warnings on the board, and what they are worked out from.
#[derive(SystemParam)]
struct WarningEntities<'w, 's> {
    commands: Commands<'w, 's>,
    old: Query<'w, 's, Entity, With<Warning>>,
    room: RoomEntities<'w, 's>,
    outcome: Res<'w, Outcome>,
}

impl WarningEntities<'_, '_> {
    /// A camp and a game that is over have no warnings.
    fn replace(&mut self, warnings: fn(RoomRules, &RoomState) -> Vec<(Position, Percent)>) {
        for warning in &self.old {
            self.commands.entity(warning).despawn();
        }
        let journey = &self.room.journey;
        if journey.camp.is_none() && self.outcome.0.is_none() {
            for (square, chance) in warnings(journey.room_rules(), &self.room.state()) {
                self.commands.spawn((Warning(chance), square));
            }
        }
    }
}
