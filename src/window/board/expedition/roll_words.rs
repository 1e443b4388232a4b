//! What a roll did, and what the next one could do, in words.

use crate::{
    engine::{Layer, capitalised},
    games::expedition::{Side, Stake},
    window::features::expedition::staging::ShownRoll,
};

/// A roll that spares the hero by no more than this is called close.
const CLOSE: u8 = 10;

/// What mattered most about a roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RollResult {
    HeroHit,
    OthersHit,
    NearMiss,
    Nothing,
}

impl ShownRoll {
    /// By how much the roll missed the hero, if he ran a risk.
    fn margin(&self) -> Option<u8> {
        let hero = self.stakes.iter().find(|stake| stake.side == Side::Hero)?;
        self.number.checked_sub(hero.highest_roll())
    }

    pub(super) fn result(&self) -> RollResult {
        match self.margin() {
            _ if self.hits_hero() => RollResult::HeroHit,
            _ if self.hurt(Side::Other).next().is_some() => RollResult::OthersHit,
            Some(..=CLOSE) => RollResult::NearMiss,
            _ => RollResult::Nothing,
        }
    }

    /// The result in full, and then in fewer words for a narrow window.
    pub(super) fn in_words(&self) -> [String; 2] {
        let hero = match self.margin() {
            _ if self.hits_hero() => "You are hit!".to_owned(),
            Some(margin @ ..=CLOSE) => format!("It missed you by {margin}!"),
            Some(_) => "It missed you.".to_owned(),
            None => String::new(),
        };
        let others = Vec::from_iter(self.hurt(Side::Friend).chain(self.hurt(Side::Other)));
        let is_missed_target =
            |stake: &Stake| stake.kind.layer == Layer::Item && !stake.is_hurt_by(self.number);
        let (named, counted) = match others[..] {
            [] if self.stakes.iter().any(is_missed_target) => {
                ("Your shot misses.".to_owned(), "You miss.".to_owned())
            }
            [] if hero.is_empty() => ("Nobody is hit.".to_owned(), "Nobody is hit.".to_owned()),
            [] => Default::default(),
            [one] => (
                format!("{} is hit.", capitalised(&name(one))),
                match one.side {
                    Side::Friend => "Friend hit.".to_owned(),
                    Side::Hero | Side::Other => "1 hit.".to_owned(),
                },
            ),
            _ => {
                let counted = format!("{} others are hit.", others.len());
                (counted, format!("{} hits.", others.len()))
            }
        };
        [named, counted].map(|others| format!("{hero} {others}").trim().to_owned())
    }
}

fn name(stake: &Stake) -> String {
    match stake.kind.name {
        _ if stake.side == Side::Hero => "you".to_owned(),
        name if name.starts_with(char::is_uppercase) => name.to_owned(),
        name => format!("the {name}"),
    }
}

/// Which rolls would hurt whom, such as "1–20 hits you, 1–70 hits the troll".
pub fn stakes_in_words(stakes: &[Stake]) -> String {
    let mut groups = Vec::<Vec<&Stake>>::new();
    for stake in stakes {
        let is_alike = |group: &&mut Vec<&Stake>| {
            (group[0].side, &group[0].rolls) == (stake.side, &stake.rolls)
        };
        match groups.iter_mut().find(is_alike) {
            Some(group) => group.push(stake),
            None => groups.push(vec![stake]),
        }
    }
    let clause = |group: &Vec<&Stake>| {
        let whom = match group[..] {
            [only] => name(only),
            _ => format!("{} others", group.len()),
        };
        let runs = group[0].rolls.iter();
        let runs = Vec::from_iter(runs.map(|run| format!("{}–{}", run.start, run.end - 1)));
        match runs.join(" or ").as_str() {
            "1–100" => format!("a sure hit on {whom}"),
            runs => format!("{runs} hits {whom}"),
        }
    };
    match stakes {
        [] => "no roll hits anyone".to_owned(),
        _ => Vec::from_iter(groups.iter().map(clause)).join(", "),
    }
}
