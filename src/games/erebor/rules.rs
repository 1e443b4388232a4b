//! Erebor's rules, as the systems of a turn.

use bevy::prelude::*;

use super::{
    Carried, Chalice, Gem,
    board::EreborBoard,
    entities::{Bilbo, Burnt, Exposed, Fireball, Trapped},
    kinds::{EreborGround, EreborPiece, Terrain},
    paths::WaysOut,
    smaug::{FireOdds, Smaug, escapes},
    words::{EreborEnding, EreborEvent},
};
use crate::engine::{Cells, Dice, Grid, Journal, Outcome, Phase, Position};

pub fn add(schedule: &mut Schedule) {
    let smaug_is = resource_equals::<Smaug>;
    let judge = || (win_or_lose, notice_trap.run_if(smaug_is(Smaug::AtTunnel))).chain();
    schedule.add_systems((
        (
            carry_chalice,
            burn_bilbo,
            // These systems don't depend on each other's commands, so skip the slow step of
            // applying commands between them.
            (take_chalice, take_gem, enter_pool).chain_ignore_deferred(),
            begin_chase,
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
        commands
            .entity(bilbo)
            .insert((Burnt, EreborPiece::BurntBilbo.kind()));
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
        commands
            .entity(chalice)
            .insert((Carried, EreborPiece::CarriedChalice.kind()));
        journal.record(EreborEvent::ChaliceTaken.kind(), square);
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
        journal.record(EreborEvent::GemTaken.kind(), square);
        journal.debug(format_args!("collision: Bilbo takes the gem on {square}"));
        wake(&mut smaug, square, &mut journal);
    }
}

fn wake(smaug: &mut Smaug, theft: Position, journal: &mut Journal) {
    let woken = smaug.after_step(true);
    if std::mem::replace(smaug, woken) != woken {
        journal.record(EreborEvent::SmaugWakes.kind(), theft);
    }
}

fn enter_pool(
    bilbo: Single<&Position, (With<Bilbo>, Changed<Position>)>,
    ground: Query<&EreborGround>,
    cells: Res<Cells>,
    mut journal: ResMut<Journal>,
) {
    if ground.get(cells[**bilbo]) == Ok(&EreborGround::Pool) {
        journal.record(EreborEvent::Sheltered.kind(), **bilbo);
    }
}

fn begin_chase(
    mut commands: Commands,
    bilbo: Single<&Position, With<Bilbo>>,
    carried: Query<(), With<Carried>>,
    board: EreborBoard,
    mut smaug: ResMut<Smaug>,
    mut journal: ResMut<Journal>,
) {
    if smaug.gives_chase(!carried.is_empty(), board.terrain_at(**bilbo)) {
        for (fire, _) in &board.fires {
            commands.entity(fire).despawn();
        }
        *smaug = Smaug::AtTunnel;
        let terrain = Grid::from_fn(board.cells.size(), |square| board.terrain_at(square));
        commands.insert_resource(WaysOut::new(&terrain));
        journal.record(EreborEvent::ChaseBegins.kind(), **bilbo);
        journal.debug("collision: Bilbo reaches the deepest square; hall fire goes out; mode 3");
    }
}

fn breathe_on_hall(
    mut commands: Commands,
    bilbo: Single<&Position, With<Bilbo>>,
    hall: Query<(&Position, &Terrain), With<Exposed>>,
    board: EreborBoard,
    odds: Res<FireOdds>,
    dice: Dice,
    mut journal: ResMut<Journal>,
) {
    for (fire, _) in &board.fires {
        commands.entity(fire).despawn();
    }

    let was_burning = board.burning();
    let rolls = dice.now();
    let caught: Vec<_> = hall
        .iter()
        .filter(|&(&square, &terrain)| odds.lights(square, terrain, was_burning[square], rolls))
        .map(|(&square, _)| (Fireball, square))
        .collect();
    journal.record(EreborEvent::Breath.kind(), **bilbo);
    journal.debug(format_args!(
        "fire: {} squares go out, {} catch",
        board.fires.iter().len(),
        caught.len()
    ));
    commands.spawn_batch(caught);
}

fn spread_tunnel_fire(
    mut commands: Commands,
    bilbo: Single<&Position, With<Bilbo>>,
    board: EreborBoard,
    odds: Res<FireOdds>,
    dice: Dice,
    mut journal: ResMut<Journal>,
) {
    let before = board.tunnel_fire();
    let after = before.after_turn(board.terrain_at(**bilbo), odds.climb(dice.now()));
    let event = match (before.front, after.front) {
        (_, None) => return journal.debug("fire: none while Bilbo is on the deepest square"),
        (None, _) => EreborEvent::TunnelLit,
        _ => EreborEvent::FireClimbs,
    };
    let climb = after.length() - before.length();
    let caught = board.caught(before, after);
    if let Some(&square) = caught.last() {
        journal.record(event.kind(), square);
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
    board: EreborBoard,
    mut outcome: ResMut<Outcome>,
) {
    let (&square, burnt) = *bilbo;
    if burnt && carried.is_empty() {
        outcome.0 = Some(EreborEnding::BurntEmptyHanded.describe());
    } else if burnt {
        outcome.0 = Some(EreborEnding::Burnt.describe());
    } else if escapes(!carried.is_empty(), board.terrain_at(square)) {
        outcome.0 = Some(EreborEnding::Escaped.describe());
    }
}

fn notice_trap(
    mut commands: Commands,
    bilbo: Single<(Entity, &Position, Has<Trapped>), (With<Bilbo>, Without<Burnt>)>,
    board: EreborBoard,
    ways_out: Res<WaysOut>,
    mut journal: ResMut<Journal>,
) {
    let (bilbo, &square, was_trapped) = *bilbo;
    let trapped = ways_out.are_cut(square, board.tunnel_fire());
    if trapped && !was_trapped {
        commands.entity(bilbo).insert(Trapped);
        journal.record(EreborEvent::Trapped.kind(), square);
    } else if was_trapped && !trapped {
        commands.entity(bilbo).remove::<Trapped>();
    }
}
