//! Tells when using a tool would only spend its charge.

use super::{
    room::{RoomRules, RoomState},
    table::{RuleEffect, ToolRow},
};

/// Why a tool that the rules allow now can do nothing. There is no reason if any of its effects can do something.
pub fn reason(rules: RoomRules, state: &RoomState, tool: &ToolRow) -> Option<&'static str> {
    let warnings = rules.warnings(state);
    let mut steps = rules.legal_actions(state).filter(|action| !action.is_free);
    let is_every_move_safe = steps.all(|step| {
        let square = state.hero.square + step.direction();
        warnings.iter().all(|&(warned, _)| warned != square)
    });
    let reason_against = |effect| match effect {
        RuleEffect::ShowRoll if state.omens.known_roll.is_some() => {
            Some("You already know the next roll, so you keep the tool.")
        }
        RuleEffect::ShowRoll | RuleEffect::Shield(_) => {
            is_every_move_safe.then_some("Every move is safe just now, so you keep the tool.")
        }
        RuleEffect::Wrath(change) => (change < 0 && state.clock.wrath == 0)
            .then_some("There is no wrath to calm, so you keep the tool."),
        RuleEffect::Take(_)
        | RuleEffect::Strike { .. }
        | RuleEffect::Push(_)
        | RuleEffect::Spawn(_) => None,
    };
    let reasons: Option<Vec<_>> = tool.effects_of_use().map(reason_against).collect();
    reasons?.first().copied()
}
