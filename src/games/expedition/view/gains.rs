//! What the last move paid the hero, and what for.

use crate::{
    engine::{Position, amount_of},
    games::expedition::{
        room::{Payer, RoomEvent},
        table::RuleSet,
    },
};

/// An amount of loot that has come from one square.
#[derive(Clone, Debug, PartialEq)]
pub struct Gain {
    pub amount: u16,
    pub square: Position,
    source: &'static str,
}

/// The gains in these events. Those that have the same source and square are added together.
pub(super) fn read(rules: &RuleSet, events: &[RoomEvent], hero: Position) -> Vec<Gain> {
    let mut gains = Vec::<Gain>::new();
    for &event in events {
        let (amount, square, source) = if let RoomEvent::LootTaken { row, square, gain } = event {
            (gain, square, rules.item(row).kind.name)
        } else if let RoomEvent::Gained(gain, payer) = event {
            match payer {
                Payer::Foe(foe) => (gain, foe.square, rules.foe(foe.row).kind.name),
                Payer::Ground(kind) => (gain, hero, kind.name),
                Payer::Tool => (gain, hero, "your tools"),
                Payer::Race => (gain, hero, "the race"),
            }
        } else {
            continue;
        };
        let is_alike = |gain: &&mut Gain| (gain.square, gain.source) == (square, source);
        match gains.iter_mut().find(is_alike) {
            Some(gain) => gain.amount += amount,
            None => gains.push(Gain {
                amount,
                square,
                source,
            }),
        }
    }
    gains
}

/// A sentence such as "You gain 11 credits: fuel tank 9, chaser 2."
pub(super) fn in_words(rules: &RuleSet, gains: &[Gain]) -> Option<String> {
    let total = amount_of(
        gains.iter().map(|gain| gain.amount).sum::<u16>(),
        rules.terms.loot,
    );
    let sources = match gains {
        [] => return None,
        [only] => only.source.to_owned(),
        _ => {
            let parts = gains
                .iter()
                .map(|gain| format!("{} {}", gain.source, gain.amount));
            Vec::from_iter(parts).join(", ")
        }
    };
    Some(format!("You gain {total}: {sources}."))
}
