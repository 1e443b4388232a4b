//! Tells how an expedition went: its luck, its boldest gamble and its costliest mistake.

use super::{Gamble, Review};
use crate::engine::amount_of;

/// A run is well played if it has at least this grade.
const WELL_PLAYED: u8 = 75;
/// Luck is named if it is more than this share of what was expected.
const NOTABLE_LUCK: f64 = 0.1;

fn is_uncertain(gamble: &Gamble) -> bool {
    gamble.danger > 0.0 && gamble.danger < 1.0
}

/// The sentences about one reviewed expedition.
pub struct Story<'a> {
    pub(super) review: &'a Review,
    /// What its loot is counted in.
    pub(super) loot: &'static str,
}

impl Story<'_> {
    fn gambles(&self) -> impl Iterator<Item = Gamble> {
        let moves = self.review.entries.iter().filter_map(|entry| entry.gamble);
        moves.filter(is_uncertain)
    }

    /// The sum that accounts for the haul. The rest is worked out after rounding, so the figures shown add up.
    pub fn sum(&self) -> String {
        let terms = self.review.terms();
        let [expected, luck, choices, result] =
            [terms.expected, terms.luck, terms.choices, terms.result]
                .map(|term| (term * 10.0).round() as i64);
        let other = result - expected - luck - choices;
        let figure = |tenths: i64| format!("{:.1}", tenths.abs() as f64 / 10.0);
        let term = |name, tenths: i64| {
            format!(
                "{} {name} {}",
                if tenths < 0 { '-' } else { '+' },
                figure(tenths)
            )
        };
        format!(
            "Expected {} {} - choices {} {} = {} {}",
            figure(expected),
            term("luck", luck),
            figure(choices),
            term("other", other),
            result as f64 / 10.0,
            self.loot
        )
    }

    /// What the rolls did, and what the dealing did.
    pub fn luck(&self) -> String {
        let dealing: f64 = self.review.entries.iter().map(|entry| entry.dealing).sum();
        let dice = self.dice(self.review.luck() - dealing);
        match dealing.round() {
            0.0 => dice,
            ..0.0 => format!(
                "{dice} What you were dealt cost you about {}.",
                self.amount(-dealing)
            ),
            _ => format!(
                "{dice} What you were dealt added about {}.",
                self.amount(dealing)
            ),
        }
    }

    /// The count of hits and the luck in loot can point opposite ways, because some rolls have more at stake.
    fn dice(&self, luck: f64) -> String {
        let gambles = self.gambles().count();
        if gambles == 0 {
            return "You left nothing to the dice.".to_owned();
        }
        let hits = self.gambles().filter(|gamble| gamble.was_hit).count();
        let due: f64 = self.gambles().map(|gamble| gamble.danger).sum();
        let count = format!("You lost {hits} of {gambles} gambles, where {due:.1} were due");
        let amount = self.amount(luck.abs());
        match luck.round() {
            0.0 => format!("{count}. In {}, that made little difference.", self.loot),
            ..0.0 if hits as f64 >= due => format!("{count}. The dice cost you about {amount}."),
            ..0.0 => format!(
                "{count}. But the rolls with the most at stake went against you, which cost about {amount}."
            ),
            _ if hits as f64 <= due => format!("{count}. The dice gave you about {amount}."),
            _ => format!(
                "{count}. But the rolls with the most at stake went your way, which added about {amount}."
            ),
        }
    }

    pub fn skill(&self) -> String {
        match self.review.terms().mistakes {
            _ if self.review.cheats().is_some() => "This run used cheats.".to_owned(),
            0 => "No move was plainly a mistake.".to_owned(),
            1 => "One move was a mistake.".to_owned(),
            many => format!("{many} moves were mistakes."),
        }
    }

    fn amount(&self, worth: f64) -> String {
        amount_of(worth.round().max(1.0) as u32, self.loot)
    }

    /// The player's skill and luck in a few words, such as "Well played, and unlucky".
    pub fn verdict(&self) -> String {
        let terms = self.review.terms();
        let (play, is_good) = match self.review.grade() {
            _ if self.review.cheats().is_some() => return "Played with cheats".to_owned(),
            _ if terms.mistakes == 0 => ("Flawlessly played", true),
            WELL_PLAYED.. => ("Well played", true),
            _ => ("Some costly choices", false),
        };
        let luck = match terms.luck / terms.expected {
            share if share > NOTABLE_LUCK && is_good => "and lucky",
            share if share > NOTABLE_LUCK => "but lucky",
            share if share < -NOTABLE_LUCK => "and unlucky",
            _ => "with fair dice",
        };
        format!("{play}, {luck}")
    }

    /// The index of the entry that ran the highest risk. Of equal risks, it is the one with most at stake.
    pub fn boldest_entry(&self) -> Option<usize> {
        let entries = self.review.entries.iter().enumerate();
        let risks = entries.filter_map(|(index, entry)| {
            let gamble = entry.gamble.filter(is_uncertain)?;
            Some((index, ((gamble.danger * 100.0).round(), gamble.stake)))
        });
        Some(
            risks
                .max_by(|a, b| a.1.0.total_cmp(&b.1.0).then(a.1.1.total_cmp(&b.1.1)))?
                .0,
        )
    }

    pub fn boldest(&self) -> Option<String> {
        let gamble = self.review.entries[self.boldest_entry()?].gamble?;
        let hearts = match gamble.hearts {
            1 => "your last heart".to_owned(),
            hearts => format!("{hearts} hearts"),
        };
        let result = if gamble.was_hit {
            "You were hit"
        } else {
            "It came off"
        };
        Some(format!(
            "Boldest gamble: {:.0}% in {} {}, on {hearts}. {result}.",
            gamble.danger * 100.0,
            self.review.room_word,
            gamble.room
        ))
    }

    pub fn costliest(&self) -> Option<String> {
        let entry = &self.review.entries[self.review.worst()?];
        Some(format!(
            "Costliest mistake: \"{}\" in {} {}, which cost about {}. Better was \"{}\".",
            entry.label,
            self.review.room_word,
            entry.gamble?.room,
            self.amount(entry.mistake),
            entry.better.as_ref()?.label
        ))
    }
}
