//! What the panels ask of a [`BoardSnapshot`] about an expedition. In any other game, each answer is "no" or "none".

use crate::{
    engine::{Action, Kind, Position, Stage},
    games::expedition::MoveOutcome,
    window::session::snapshot::BoardSnapshot,
};

impl BoardSnapshot {
    /// The chance that an expedition's stray fire adds to every square.
    pub fn stray_fire(&self) -> f64 {
        let wrath = self
            .expedition_view
            .as_ref()
            .and_then(|view| view.wrath.as_ref());
        wrath.map_or(0.0, |wrath| f64::from(wrath.stray_fire) / 100.0)
    }

    pub fn does_die_strike_foes(&self) -> bool {
        self.markings
            .as_ref()
            .is_some_and(|markings| markings.strikes_foes)
    }

    /// The action that fires, if this square is in the ship's sights.
    pub fn action_firing_at(&self, square: Position) -> Option<&'static Action> {
        let flight = self.expedition_view.as_ref()?.flight.as_ref()?;
        flight
            .sights
            .iter()
            .find(|&&(sighted, _)| sighted == square)?;
        flight.controls[0].actions.first()
    }

    /// The foe that covers a square of an expedition's room, as the guide lists it.
    pub fn foe_on(&self, square: Position) -> Option<Kind> {
        self.expedition_view.as_ref()?.foe_on(square)
    }

    /// Whether the hero's step to this square moves a foe that is there.
    pub fn moves_foe_on(&self, square: Position) -> bool {
        let mut foes = self
            .markings
            .iter()
            .flat_map(|markings| &markings.after_moving_foe);
        foes.any(|&(foe, _)| foe == square)
    }

    /// What the player calls an action just now.
    pub fn label_of(&self, action: &Action) -> String {
        let label = self
            .expedition_view
            .as_ref()
            .and_then(|view| view.label(action));
        label.unwrap_or_else(|| action.label.to_owned())
    }

    /// The chance that an action hurts each foe, in words. It is empty if no foe is at risk.
    pub fn risks_to_foes(&self, action: &'static Action) -> &str {
        let view = self.expedition_view.as_ref();
        view.and_then(|view| view.tactics.outcome_of(action.into()))
            .map_or("", |outcome| &outcome.words)
    }

    /// What the move to this square would do, where the die strikes foes.
    pub fn outcome_on(&self, square: Position) -> Option<&MoveOutcome> {
        let tactics = &self.expedition_view.as_ref()?.tactics;
        tactics.outcome_of(self.action_reaching(square)?.into())
    }

    /// A warning, if the move to this square would leave no safe move after it.
    pub fn trap_on(&self, square: Position) -> Option<String> {
        self.outcome_on(square)
            .filter(|outcome| outcome.is_trap())?;
        self.danger_after(square)
    }

    /// What the safest move would risk after the move to this square, if it would risk anything.
    pub fn danger_after(&self, square: Position) -> Option<String> {
        let outcome = self.outcome_on(square)?;
        if outcome.is_dead_end {
            return Some("then a crash is certain".to_owned());
        }
        let least = Some(outcome.next_danger.0).filter(|&least| least > 0)?;
        Some(format!(
            "then each move risks at least {least}%, unless the roll hits something"
        ))
    }

    /// Whether the hero's ship has a throttle, even if it has left the stretch or fallen.
    pub fn has_throttle(&self) -> bool {
        let view = self.expedition_view.as_ref();
        view.is_some_and(|view| view.flight.is_some())
    }

    pub fn gains_in_words(&self) -> Option<String> {
        self.expedition_view.as_ref()?.gains_in_words()
    }

    pub fn is_at_camp(&self) -> bool {
        self.ending.is_none()
            && self
                .standing
                .is_some_and(|standing| standing.stage != Stage::InRoom)
    }
}
