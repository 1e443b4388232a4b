//! Erebor's rules, as the systems of a turn.

use std::ops::Range;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    entities::{
        BURNT_BILBO, Bilbo, Burnt, CARRIED_CHALICE, Carried, Chalice, Exit, FireOdds, Fireball,
        Gem, Hall, Shelter, Smaug, Trapped, Tunnel,
    },
    words::{
        BREATH, BURNT, CHALICE_TAKEN, CHASE_BEGINS, ESCAPED, FIRE_CLIMBS, GEM_TAKEN, SHELTERED,
        SMAUG_WAKES, TRAPPED, TUNNEL_LIT,
    },
};
use crate::engine::{Cells, Dice, Grid, Impassable, Journal, Outcome, Phase, Position};

pub fn add(schedule: &mut Schedule) {
    let smaug_is = resource_equals::<Smaug>;
    let judge = || (win_or_lose, notice_trap.run_if(smaug_is(Smaug::AtTunnel))).chain();
    schedule.add_systems((
        (
            carry_chalice,
            burn_bilbo,
            // None needs another's commands, and each pause to apply them costs time.
            (take_chalice, take_gem, enter_pool).chain_ignore_deferred(),
            begin_chase.run_if(smaug_is(Smaug::Breathing).and_then(any_with_component::<Carried>)),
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
    bilbo: Single<&Position, (With<Bilbo>, Without<Burnt>)>,
    chalice: Single<(Entity, &Position), (With<Chalice>, Without<Carried>)>,
    mut smaug: ResMut<Smaug>,
    mut journal: ResMut<Journal>,
) {
    let (chalice, &square) = *chalice;
    if **bilbo == square {
        commands.entity(chalice).insert((Carried, CARRIED_CHALICE));
        journal.record(CHALICE_TAKEN, square);
        journal.debug(format_args!(
            "collision: Bilbo takes the chalice on {square}; mode 2"
        ));
        wake(&mut smaug, square, &mut journal);
    }
}

fn take_gem(
    mut commands: Commands,
    bilbo: Single<&Position, (With<Bilbo>, Without<Burnt>)>,
    gems: Query<(Entity, &Position), With<Gem>>,
    mut smaug: ResMut<Smaug>,
    mut journal: ResMut<Journal>,
) {
    if let Some((gem, &square)) = gems.iter().find(|&(_, square)| square == *bilbo) {
        commands.entity(gem).despawn();
        journal.record(GEM_TAKEN, square);
        journal.debug(format_args!("collision: Bilbo takes the gem on {square}"));
        wake(&mut smaug, square, &mut journal);
    }
}

fn wake(smaug: &mut Smaug, theft: Position, journal: &mut Journal) {
    if *smaug == Smaug::Asleep {
        *smaug = Smaug::Breathing;
        journal.record(SMAUG_WAKES, theft);
    }
}

fn enter_pool(
    bilbo: Single<&Position, (With<Bilbo>, Changed<Position>)>,
    pools: Query<(), With<Shelter>>,
    cells: Res<Cells>,
    mut journal: ResMut<Journal>,
) {
    if pools.contains(cells[**bilbo]) {
        journal.record(SHELTERED, **bilbo);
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
    cells: Res<Cells>,
    odds: Res<FireOdds>,
    dice: Dice,
    mut journal: ResMut<Journal>,
) {
    let mut was_burning = Grid::from_fn(cells.size(), |_| false);
    for (fire, &square) in &fires {
        commands.entity(fire).despawn();
        was_burning[square] = true;
    }

    let rolls = dice.now();
    let caught: Vec<_> = hall
        .iter()
        .filter(|&&square| odds.lights(square, was_burning[square], rolls))
        .map(|&square| (Fireball, square))
        .collect();
    journal.record(BREATH, **bilbo);
    journal.debug(format_args!(
        "fire: {} squares go out, {} catch",
        fires.iter().len(),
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
    let (climb, event_kind) = match tunnel.front() {
        Some(_) => (odds.climb(dice.now()), FIRE_CLIMBS),
        None if tunnel.is_deepest(**bilbo) => {
            journal.debug("fire: none while Bilbo is on the deepest square");
            return;
        }
        None => (1, TUNNEL_LIT),
    };
    let caught = tunnel.next(climb);
    if let Some(&square) = caught.last() {
        journal.record(event_kind, square);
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
        self.within(self.reach()..self.reach() + climb as u32)
    }

    /// The height of the lowest squares that aren't burning.
    pub fn reach(&self) -> u32 {
        self.front().map_or(0, |front| front + 1)
    }

    pub fn within(&self, heights: Range<u32>) -> Vec<Position> {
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
