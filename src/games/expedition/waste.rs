//! Tells when using a tool would only spend its charge.

use super::{
    room::{PieceId, RoomRules, RoomState},
    table::{Foretelling, GroundRule, RuleEffect},
};

const ALL_SAFE: &str = "Every move is safe just now, so you keep the tool.";

/// Why a tool that the rules allow now can do nothing. There is no reason if any of its effects can do something.
pub fn reason(rules: RoomRules, state: &RoomState, slot: usize) -> Option<&'static str> {
    let steps = rules.legal_actions(state).filter(|action| !action.is_free);
    let previews = Vec::from_iter(steps.map(|step| rules.preview(state, step.into())));
    let has_shot = state.hero.cockpit.has_fired
        || (rules.room.rules.has_throttle() && rules.refusal_to_fire(state).is_none());
    let is_nobody_at_risk = !has_shot && previews.iter().all(|preview| preview.risks.is_empty());
    let is_hero_safe = previews
        .iter()
        .all(|preview| preview.risk_to(PieceId::HERO).0 == 0);
    let changes_nothing = || {
        let after = rules
            .preview(state, (&rules.actions_of(slot)[0]).into())
            .state;
        after.ground == state.ground && after.foes == state.foes
    };
    let is_known = state.omens.known_roll.is_some();
    let reason_against = |effect| match effect {
        RuleEffect::Foretell(Foretelling::Peek) if is_known => {
            Some("You already know the next roll, so you keep the tool.")
        }
        RuleEffect::Foretell(Foretelling::Repeat) if is_known => (state.omens.known_roll
            == state.omens.last_roll)
            .then_some("The next roll is already the same as the last, so you keep the tool."),
        RuleEffect::Foretell(_) if is_known => None,
        RuleEffect::Foretell(_) => is_nobody_at_risk.then_some(ALL_SAFE),
        RuleEffect::Shield(_) => is_hero_safe.then_some(ALL_SAFE),
        RuleEffect::Wrath(_) => {
            (state.clock.wrath == 0).then_some("There is no wrath to calm, so you keep the tool.")
        }
        RuleEffect::Lay(ground, _)
            if rules.room.rules.ground_of(ground).rule == GroundRule::Crumbling =>
        {
            changes_nothing().then_some(
                "Cracks need bare floor, away from holes and pillars, so you keep the tool.",
            )
        }
        RuleEffect::Lay(..) | RuleEffect::Spawn(_) => changes_nothing().then_some(
            "That needs bare floor, and there is none where it would land, so you keep the tool.",
        ),
        RuleEffect::Push(_)
        | RuleEffect::Pull(_)
        | RuleEffect::Daze(_)
        | RuleEffect::Quarrel(_)
        | RuleEffect::Bait(_)
        | RuleEffect::Blind(_)
        | RuleEffect::Tow(_) => {
            changes_nothing().then_some("That would do nothing to any foe, so you keep the tool.")
        }
        RuleEffect::Throttle(speed) => (speed == state.hero.cockpit.speed)
            .then_some("You are already at that speed, so you keep the tool."),
        RuleEffect::Cool => (state.hero.cockpit.heat == 0)
            .then_some("The lasers are already cool, so you keep the tool."),
        RuleEffect::Gain(_)
        | RuleEffect::Blast(_)
        | RuleEffect::Heal
        | RuleEffect::Recharge
        | RuleEffect::Take(_)
        | RuleEffect::Strike { .. }
        | RuleEffect::Expose(..)
        | RuleEffect::Smash
        | RuleEffect::Call(_)
        | RuleEffect::Wake => None,
    };
    let reasons: Option<Vec<_>> = rules
        .tool_in(slot)
        .effects_of_use()
        // Wrath that rises is a tool's price, and no reason to use it.
        .filter(|effect| !matches!(effect, RuleEffect::Wrath(0..)))
        .map(reason_against)
        .collect();
    reasons?.first().copied()
}
