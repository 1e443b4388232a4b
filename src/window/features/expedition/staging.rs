//! Spreads an expedition's turn over half a second, so that the player sees cause and then effect.
//!
//! The rules have played the whole turn at once. We show it in three beats: pieces go to where the die finds them, the
//! die lands and strikes, and foes take their steps. Nothing waits for this, and the next move cuts it short.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    engine::{Position, TurnEvent},
    games::expedition::{FoeView, MoveOutcome, Side, Stake},
    window::{
        clock::FrameClock,
        session::{BoardSnapshot, TurnCause, TurnPlayed},
        settings::Settings,
    },
};

/// The seconds after a move at which the die lands, and at which foes step.
pub const DIE_LANDS: f32 = 0.36;
const FOES_STEP: f32 = 0.6;
/// After a room's last roll, the board stays in view for this long, so that the player sees what the roll did.
const LAST_LOOK: f32 = 1.3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Staging>().add_observer(stage_turn);
}

/// How the last turn is being shown.
#[derive(Resource, Default)]
pub struct Staging {
    began: Duration,
    /// Whether the position came from a move, and not from an undo or a jump.
    pub is_move: bool,
    /// Whether the turn waits for its die. It doesn't if nothing was at stake, or if the player wants no motion.
    pub has_suspense: bool,
    /// The last roll in this room, until a move is taken back.
    pub roll: Option<ShownRoll>,
    /// The foes as they were when the die was rolled.
    pub foes: Vec<FoeView>,
    /// What each move of the position on the board would do. We keep these to stage the next turn.
    outcomes: Vec<MoveOutcome>,
    is_at_camp: bool,
}

/// A roll from 1 to 100, and what was at stake on it.
pub struct ShownRoll {
    pub number: u8,
    pub stakes: Vec<Stake>,
}

impl ShownRoll {
    /// The pieces on one side that the roll hurt.
    pub fn hurt(&self, side: Side) -> impl Iterator<Item = &Stake> {
        let stakes = self.stakes.iter();
        stakes.filter(move |stake| stake.side == side && stake.is_hurt_by(self.number))
    }

    pub fn hits_hero(&self) -> bool {
        self.hurt(Side::Hero).next().is_some()
    }
}

impl Staging {
    /// The seconds since the last move.
    pub fn age(&self, clock: &FrameClock) -> f32 {
        clock.age(self.began)
    }

    /// The seconds since the die landed. It is negative while the die is rolling.
    pub fn since_strike(&self, clock: &FrameClock) -> f32 {
        self.age(clock) - DIE_LANDS * f32::from(self.has_suspense)
    }

    /// The seconds since foes began their steps. It is negative before that.
    pub fn since_steps(&self, clock: &FrameClock) -> f32 {
        self.age(clock) - FOES_STEP * f32::from(self.has_suspense)
    }

    /// The seconds since a camp or an ending was due to take the board's place. It is negative before that.
    pub fn since_last_look(&self, clock: &FrameClock) -> f32 {
        self.since_strike(clock) - LAST_LOOK * f32::from(self.has_suspense)
    }

    /// Shows the end of the turn at once.
    pub fn cut_short(&mut self) {
        self.has_suspense = false;
    }

    /// Whether the die is still rolling towards a hit on the hero. The panel mustn't give that away.
    pub fn is_hit_coming(&self, clock: &FrameClock) -> bool {
        self.since_strike(clock) < 0.0 && self.roll.as_ref().is_some_and(ShownRoll::hits_hero)
    }

    /// Whether the board is still showing the room as the die found it.
    pub fn is_holding(&self, clock: &FrameClock) -> bool {
        self.since_steps(clock) < 0.0
    }

    /// The foe that began the turn on this square, if the turn waits for its die.
    pub fn foe_from(&self, square: Position) -> Option<&FoeView> {
        self.foes.iter().find(|foe| foe.start == square)
    }
}

fn stage_turn(
    turn: On<TurnPlayed>,
    mut staging: ResMut<Staging>,
    snapshot: Res<BoardSnapshot>,
    settings: Res<Settings>,
    clock: Res<FrameClock>,
) {
    let Some(view) = &snapshot.expedition_view else {
        return *staging = default();
    };
    let played = match turn.cause {
        TurnCause::Refused(..) => return,
        TurnCause::Move(played) => Some(played),
        TurnCause::Opening | TurnCause::Undo | TurnCause::Seek => None,
    };
    let before = std::mem::take(&mut *staging);
    staging.began = clock.animation_time();
    staging.is_move = played.is_some();
    staging.is_at_camp = view.camp.is_some();
    staging.outcomes = view.tactics.moves.clone();
    let Some((number, chance)) = view
        .last_roll()
        .filter(|_| turn.events.iter().any(TurnEvent::is_roll))
    else {
        staging.roll = before
            .roll
            .filter(|_| played.is_some() && !staging.is_at_camp && !before.is_at_camp);
        return;
    };
    let mut outcomes = before.outcomes.into_iter();
    let (stakes, foes) = match outcomes.find(|outcome| Some(outcome.played) == played) {
        Some(outcome) => (outcome.stakes, outcome.foes),
        None => {
            let hero = Stake::on_square(view.hero.kind, Side::Hero, chance);
            (Vec::from_iter(hero), Vec::new())
        }
    };
    if settings.animates() && !stakes.is_empty() {
        staging.has_suspense = true;
        staging.foes = foes;
    }
    staging.roll = Some(ShownRoll { number, stakes });
}
