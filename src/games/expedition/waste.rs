//! Tells when using a tool would only spend its charge.

use super::{
    room::{RoomRules, RoomState},
    table::{Foretelling, RuleEffect},
};

/// Why a tool that the rules allow now can do nothing. There is no reason if any of its effects can do something.
pub fn reason(rules: RoomRules, state: &RoomState, slot: usize) -> Option<&'static str> {
    let steps = rules.legal_actions(state).filter(|action| !action.is_free);
    let previews = Vec::from_iter(steps.map(|step| rules.preview(state, step.into())));
    let is_nobody_at_risk = previews.iter().all(|preview| preview.risks.is_empty());
    let all_safe =
        is_nobody_at_risk.then_some("Every move is safe just now, so you keep the tool.");
    let is_known = state.omens.known_roll.is_some();
    let reason_against = |effect| match effect {
        RuleEffect::Foretell(Foretelling::Peek) if is_known => {
            Some("You already know the next roll, so you keep the tool.")
        }
        RuleEffect::Foretell(_) if is_known => None,
        RuleEffect::Foretell(_) | RuleEffect::Shield(_) => all_safe,
        RuleEffect::Wrath(change) => (change < 0 && state.clock.wrath == 0)
            .then_some("There is no wrath to calm, so you keep the tool."),
        RuleEffect::Lay(..) | RuleEffect::Spawn(_) => {
            let after = rules
                .preview(state, (&rules.actions_of(slot)[0]).into())
                .state;
            (after.ground == state.ground && after.foes == state.foes)
                .then_some("There is no bare floor for that, so you keep the tool.")
        }
        RuleEffect::Gain(_)
        | RuleEffect::Heal
        | RuleEffect::Recharge
        | RuleEffect::Take(_)
        | RuleEffect::Strike { .. }
        | RuleEffect::Push(_)
        | RuleEffect::Pull(_)
        | RuleEffect::Daze(_)
        | RuleEffect::Quarrel(_)
        | RuleEffect::Expose(..)
        | RuleEffect::Smash
        | RuleEffect::Call(_)
        | RuleEffect::Wake => None,
    };
    let reasons: Option<Vec<_>> = rules
        .tool_in(slot)
        .effects_of_use()
        .map(reason_against)
        .collect();
    reasons?.first().copied()
}
