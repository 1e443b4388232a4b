//! Which rolls of the die would hurt whom.

use std::ops::Range;

use crate::{
    engine::{Kind, Percent},
    games::expedition::{
        room::{MovePreview, RoomRules, RoomState},
        table::{Movement, Temper},
    },
};

/// Whose side a piece is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Hero,
    Friend,
    /// A foe, or a target that the hero has fired at.
    Other,
}

/// A piece that one roll may hurt.
#[derive(Clone, Debug, PartialEq)]
pub struct Stake {
    pub kind: Kind,
    pub side: Side,
    /// The runs of rolls that hurt it, as the player counts them: from 1 to 100.
    pub rolls: Vec<Range<u8>>,
}

impl Stake {
    /// A piece on a square that has this chance. It is nothing if the square is safe.
    pub fn on_square(kind: Kind, side: Side, chance: Percent) -> Option<Self> {
        let rolls = Vec::from_iter(std::iter::once(1..chance.0 + 1));
        (chance.0 > 0).then_some(Self { kind, side, rolls })
    }

    pub fn is_hurt_by(&self, roll: u8) -> bool {
        self.rolls.iter().any(|run| run.contains(&roll))
    }

    pub fn highest_roll(&self) -> u8 {
        self.rolls.last().map_or(0, |run| run.end - 1)
    }
}

/// All that a move puts at stake, with the hero first.
pub(super) fn of_move(
    rules: RoomRules,
    hero: Kind,
    before: &RoomState,
    preview: &MovePreview,
) -> Vec<Stake> {
    let table = rules.room.rules;
    let is_wreck = |piece| {
        let foe = before.foe(piece);
        foe.is_some_and(|foe| matches!(table.foe(foe.row).movement, Movement::Tumble(_)))
    };
    let hurt = preview.rolls_that_hurt.iter();
    let pieces = hurt
        // A wreck that is sure to crash is not at stake.
        .filter(|&(&piece, _)| !is_wreck(piece) || preview.risk_to(piece).0 < 100)
        .map(|(&piece, runs)| {
            let (kind, side) = match before.foe(piece).map(|foe| table.foe(foe.row)) {
                None => (hero, Side::Hero),
                Some(row) if row.temper == Temper::Friendly => (row.kind, Side::Friend),
                Some(row) => (row.kind, Side::Other),
            };
            let rolls = runs.iter().map(|run| run.start + 1..run.end + 1).collect();
            Stake { kind, side, rolls }
        });
    let fired_at = preview.state.loot.iter().filter(|loot| loot.shot.0 > 0);
    let targets = fired_at.filter_map(|target| {
        let mut warnings = preview.warnings.iter();
        let &(_, chance) = warnings.find(|&&(square, _)| square == target.square)?;
        Stake::on_square(table.item(target.row).kind, Side::Other, chance)
    });
    pieces.chain(targets).collect()
}
