//! Erebor's rules, as the systems of a turn.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    entities::{
        BURNT_BILBO, Bilbo, Burnt, CARRIED_CHALICE, Carried, Chalice, Exit, FireOdds, Fireball,
        Hall, Smaug, Trapped, Tunnel,
    },
    words::{
        BREATH, BURNT, CHALICE_TAKEN, CHASE_BEGINS, ESCAPED, FIRE_CLIMBS, SMAUG_WAKES, TRAPPED,
        TUNNEL_LIT,
    },
};
use crate::engine::{Cells, Dice, Impassable, Journal, Outcome, Phase, Position, Roller};

pub fn add(schedule: &mut Schedule) {
    let smaug_is = resource_equals::<Smaug>;
    let judge = || (win_or_lose, notice_trap.run_if(smaug_is(Smaug::AtTunnel))).chain();
    schedule.add_systems((
        (
            carry_chalice,
            burn_bilbo,
            take_chalice.run_if(smaug_is(Smaug::Asleep)),
            begin_chase.run_if(smaug_is(Smaug::Breathing)),
        )
            .chain()
            .in_set(Phase::HeroCollides),
        judge().in_set(Phase::HeroIsJudged),
        (
            breathe_on_hall.run_if(smaug_is(Smaug::Breathing)),
            spread_tunnel_fire.run_if(smaug_is(Smaug::AtTunnel)),
        )
            .chain()
            .in_set(Phase::WorldMoves),
        burn_bilbo.in_set(Phase::WorldCollides),
        judge().in_set(Phase::WorldIsJudged),
    ));
}

fn carry_chalice(
    bilbo: Single<&Position, (With<Bilbo>, Without<Carried>)>,
    mut chalice: Single<&mut Position, With<Carried>>,
) {
    chalice.set_if_neq(**bilbo);
}

fn burn_bilbo(
    mut commands: Commands,
    bilbo: Single<(Entity, &Position), With<Bilbo>>,
    fires: Query<&Position, With<Fireball>>,
    mut journal: ResMut<Journal>,
) {
    let (bilbo, square) = *bilbo;
    if fires.iter().any(|fire| fire == square) {
        commands.entity(bilbo).insert((Burnt, BURNT_BILBO));
        journal.debug(format_args!("collision: Bilbo and fire share {square}"));
    }
}

fn take_chalice(
    mut commands: Commands,
    bilbo: Single<&Position, With<Bilbo>>,
    chalice: Single<(Entity, &Position), With<Chalice>>,
    mut smaug: ResMut<Smaug>,
    mut journal: ResMut<Journal>,
) {
    let (chalice, &square) = *chalice;
    if **bilbo == square {
        commands.entity(chalice).insert((Carried, CARRIED_CHALICE));
        *smaug = Smaug::Breathing;
        journal.record(CHALICE_TAKEN, square);
        journal.record(SMAUG_WAKES, square);
        journal.debug(format_args!(
            "collision: Bilbo takes the chalice on {square}; mode 2"
        ));
    }
}

fn begin_chase(
    mut commands: Commands,
    bilbo: Single<&Position, With<Bilbo>>,
    tunnel: TunnelFire,
    fires: Query<Entity, With<Fireball>>,
    mut smaug: ResMut<Smaug>,
    mut journal: ResMut<Journal>,
) {
    if tunnel.is_deepest(**bilbo) {
        for fire in &fires {
            commands.entity(fire).despawn();
        }
        *smaug = Smaug::AtTunnel;
        journal.record(CHASE_BEGINS, **bilbo);
        journal.debug("collision: Bilbo reaches the deepest square; hall fire goes out; mode 3");
    }
}

fn breathe_on_hall(
    mut commands: Commands,
    bilbo: Single<&Position, With<Bilbo>>,
    hall: Query<&Position, With<Hall>>,
    fires: Query<(Entity, &Position), With<Fireball>>,
    odds: Res<FireOdds>,
    dice: Dice,
    mut journal: ResMut<Journal>,
) {
    let mut gone_out = Vec::new();
    for (fire, &square) in &fires {
        commands.entity(fire).despawn();
        gone_out.push(square);
    }
    gone_out.sort_unstable();

    let caught: Vec<_> = hall
        .iter()
        .filter(|&&square| dice.happens(Roller::Square(square), odds.hall))
        .filter(|square| gone_out.binary_search(square).is_err())
        .map(|&square| (Fireball, square))
        .collect();
    journal.record(BREATH, **bilbo);
    journal.debug(format_args!(
        "fire: {} squares go out, {} catch",
        gone_out.len(),
        caught.len()
    ));
    commands.spawn_batch(caught);
}

fn spread_tunnel_fire(
    mut commands: Commands,
    bilbo: Single<&Position, With<Bilbo>>,
    tunnel: TunnelFire,
    odds: Res<FireOdds>,
    dice: Dice,
    mut journal: ResMut<Journal>,
) {
    let (climb, incident) = match tunnel.front() {
        Some(_) => (dice.weighted(Roller::World, &odds.chase), FIRE_CLIMBS),
        None if tunnel.is_deepest(**bilbo) => {
            journal.debug("fire: none while Bilbo is on the deepest square");
            return;
        }
        None => (1, TUNNEL_LIT),
    };
    let caught = tunnel.next(climb);
    if let Some(&square) = caught.last() {
        journal.record(incident, square);
    }
    journal.debug(format_args!(
        "fire: climbs {climb} in the tunnel, and {} squares catch",
        caught.len()
    ));
    commands.spawn_batch(caught.into_iter().map(|square| (Fireball, square)));
}

fn win_or_lose(
    bilbo: Single<(&Position, Has<Burnt>), With<Bilbo>>,
    carried: Query<(), With<Carried>>,
    exits: Query<(), With<Exit>>,
    cells: Res<Cells>,
    mut outcome: ResMut<Outcome>,
) {
    let (&square, burnt) = *bilbo;
    if burnt {
        outcome.0 = Some(BURNT);
    } else if !carried.is_empty() && exits.contains(cells[square]) {
        outcome.0 = Some(ESCAPED);
    }
}

fn notice_trap(
    mut commands: Commands,
    bilbo: Single<(Entity, &Position, Has<Trapped>), (With<Bilbo>, Without<Burnt>)>,
    fires: Query<&Position, With<Fireball>>,
    walls: Query<(), With<Impassable>>,
    exits: Query<&Position, With<Exit>>,
    cells: Res<Cells>,
    mut journal: ResMut<Journal>,
) {
    let (bilbo, &square, was_trapped) = *bilbo;
    let burning: Vec<_> = fires.iter().sort::<&Position>().copied().collect();
    let open =
        |square, &cell: &Entity| !walls.contains(cell) && burning.binary_search(&square).is_err();
    let reach = cells.distances([square], open);
    let trapped = !burning.is_empty() && exits.iter().all(|&exit| reach[exit].is_none());
    if trapped && !was_trapped {
        commands.entity(bilbo).insert(Trapped);
        journal.record(TRAPPED, square);
    } else if was_trapped && !trapped {
        commands.entity(bilbo).remove::<Trapped>();
    }
}

/// The tunnel, and how far up it the fire has come.
#[derive(SystemParam)]
pub struct TunnelFire<'w, 's> {
    cells: Res<'w, Cells>,
    tunnel: Query<'w, 's, (&'static Position, &'static Tunnel)>,
    fires: Query<'w, 's, &'static Position, With<Fireball>>,
}

impl TunnelFire<'_, '_> {
    fn at(&self, square: Position) -> Option<&Tunnel> {
        self.tunnel
            .get(self.cells[square])
            .ok()
            .map(|(_, tunnel)| tunnel)
    }

    fn is_deepest(&self, square: Position) -> bool {
        self.at(square).is_some_and(Tunnel::is_deepest)
    }

    /// The height of the highest burning tunnel square.
    pub fn front(&self) -> Option<u32> {
        self.fires
            .iter()
            .filter_map(|&fire| self.at(fire)?.height)
            .max()
    }

    /// The squares that catch if the fire climbs this far, on every branch.
    pub fn next(&self, climb: usize) -> Vec<Position> {
        let lowest = self.front().map_or(0, |front| front + 1);
        let heights = lowest..lowest + climb as u32;
        self.tunnel
            .iter()
            .sort::<&Position>()
            .filter(|(_, tunnel)| {
                tunnel
                    .height
                    .is_some_and(|height| heights.contains(&height))
            })
            .map(|(&square, _)| square)
            .collect()
    }
}
