//! What the player is shown of wrath, which the trench calls the alert.

use std::ops::Range;

use crate::{
    engine::capitalised,
    games::expedition::{
        room::{RoomRules, RoomState},
        table::{Ability, RuleEffect, RuleSet, Trigger, WrathWords, count},
    },
};

/// How near stray fire is to starting or growing.
#[derive(Clone)]
pub struct WrathView {
    pub words: WrathWords,
    pub now: u8,
    /// The points that stray fire puts on every square.
    pub stray_fire: u8,
    /// From the wrath at which stray fire last grew, to the wrath at which it next does.
    pub stage: Range<u8>,
    /// Wrath calls a foe at each multiple of this.
    calls_every: Option<u8>,
    /// What it rises by in each turn.
    pace: u8,
}

/// What the foes in the room add to wrath in each turn.
fn wrath_from_foes(rules: &RuleSet, state: &RoomState) -> u8 {
    let abilities = state
        .foes
        .iter()
        .flat_map(|foe| rules.foe(foe.row).abilities);
    let rise = |ability: &Ability| {
        let Ability::When(Trigger::Every(1), RuleEffect::Wrath(rise)) = *ability else {
            return 0;
        };
        rise.unsigned_abs()
    };
    abilities.map(rise).sum()
}

impl WrathView {
    /// Gives nothing under rules that have no wrath.
    pub(super) fn new(rules: RoomRules, state: &RoomState) -> Option<Self> {
        let row = rules.room.rules.wrath.as_ref()?;
        let now = state.clock.wrath;
        Some(Self {
            words: row.words,
            now,
            stray_fire: row.stray_fire(now),
            stage: row.stage_of(now),
            calls_every: rules.reinforcements(state).map(|calls| calls.every),
            pace: 1 + wrath_from_foes(rules.room.rules, state),
        })
    }

    pub fn turns_left(&self) -> u8 {
        (self.stage.end - self.now).div_ceil(self.pace)
    }

    pub fn calls_at(&self, wrath: u8) -> bool {
        self.calls_every
            .is_some_and(|every| wrath.is_multiple_of(every))
    }

    pub fn in_words(&self) -> String {
        let call = self.calls_every.map(|every| {
            format!(
                " A foe is called in {}.",
                count((every - self.now % every).div_ceil(self.pace), "turn")
            )
        });
        let name = capitalised(self.words.name);
        let pace = match self.pace {
            1 => String::new(),
            pace => format!(", and rising by {pace} a turn"),
        };
        format!(
            "{name} {}{pace}. {}{}",
            self.now,
            self.stray_fire_in_words(),
            call.unwrap_or_default()
        )
    }

    pub fn picture(&self) -> &'static str {
        self.words.pictures[usize::from(self.stray_fire > 0)]
    }

    fn stray_fire_in_words(&self) -> String {
        let turns = count(self.turns_left(), "turn");
        match self.stray_fire {
            0 => format!("{} in {turns}.", capitalised(self.words.wakes)),
            points => format!(
                "{}: +{points}% on every square. It grows in {turns}.",
                capitalised(self.words.is_awake)
            ),
        }
    }
}
