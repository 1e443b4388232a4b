//! What a move would do, worked out by playing it on a copy of the room.

use std::{collections::BTreeMap, ops::Range};

use super::{AssumedDice, Foe, PieceId, RoomEvent, RoomRules, RoomState, RoomTurn, split_rolls};
use crate::engine::{Move, Percent, Position};

/// The room as it would be when the die is rolled, and the exact chance that each piece is hurt.
pub struct MovePreview {
    pub played: Move,
    pub state: RoomState,
    /// The foes that the move itself fells, each on the square where it falls.
    pub fallen: Vec<Foe>,
    /// The chances that the die would be rolled against. After a move that takes no turn, they are the board's new chances.
    pub warnings: Vec<(Position, Percent)>,
    /// Each piece that may be hurt before the next move, whether by the roll or by a hole.
    pub risks: BTreeMap<PieceId, Percent>,
    /// The runs of rolls, from 0 to 99, that make up each of those chances.
    pub rolls_that_hurt: BTreeMap<PieceId, Vec<Range<u8>>>,
    /// The room after the whole turn, for each run of rolls that strikes the same pieces.
    pub results: Vec<RoomState>,
    /// The events that happen whatever the roll.
    pub certain: Vec<RoomEvent>,
}

impl MovePreview {
    pub fn risk_to(&self, piece: PieceId) -> Percent {
        self.risks.get(&piece).copied().unwrap_or_default()
    }

    pub fn risks_to_foes(&self) -> impl Iterator<Item = (PieceId, Percent)> {
        let risks = self.risks.iter().map(|(&piece, &chance)| (piece, chance));
        risks.filter(|&(piece, _)| piece != PieceId::HERO)
    }
}

impl RoomRules<'_> {
    /// Plays an accepted move with each roll that could make a difference. It assumes that any tool works.
    pub fn preview(self, before: &RoomState, played: Move) -> MovePreview {
        let mut state = before.clone();
        let mut events = Vec::new();
        let mut turn = RoomTurn {
            rules: self,
            state: &mut state,
            events: Some(&mut events),
        };
        turn.play_hero(played, &AssumedDice::KIND);
        let fallen = events.into_iter().filter_map(|event| {
            let RoomEvent::FoeFell(foe) = event else {
                return None;
            };
            Some(foe)
        });
        // The preview of a tool that shows the roll can't say what it will show.
        state
            .omens
            .known_roll
            .take_if(|&mut roll| roll == AssumedDice::UNSEEN);
        let warnings = self.warnings(self.rolled_against(before, &state));
        let exposed = self.exposed_pieces(&state);
        let on_pieces = warnings
            .iter()
            .filter(|(warned, _)| exposed.iter().any(|(_, square)| square == warned));
        let mut chances = Vec::from_iter(on_pieces.map(|(_, chance)| chance.0));

        let mut risks = BTreeMap::<_, Percent>::new();
        let mut rolls_that_hurt = BTreeMap::<_, Vec<Range<u8>>>::new();
        let mut results = Vec::new();
        let mut certain = None::<Vec<_>>;
        for rolls in split_rolls(&mut chances) {
            let dice = AssumedDice {
                roll: rolls.start,
                ..AssumedDice::KIND
            };
            let mut result = before.clone();
            let events = self.step(&mut result, played, &dice);
            // A wreck that the move makes has no id yet that the player could know.
            let hurt = RoomEvent::pieces_hurt(&events).into_iter();
            for piece in hurt.filter(|&piece| before.square_of(piece).is_some()) {
                risks.entry(piece).or_default().0 += rolls.len() as u8;
                let runs = rolls_that_hurt.entry(piece).or_default();
                match runs.last_mut() {
                    Some(last) if last.end == rolls.start => last.end = rolls.end,
                    _ => runs.push(rolls.clone()),
                }
            }
            certain
                .get_or_insert_with(|| events.clone())
                .retain(|event| events.contains(event));
            results.push(result);
        }
        MovePreview {
            played,
            state,
            fallen: fallen.collect(),
            warnings,
            risks,
            rolls_that_hurt,
            results,
            certain: certain.unwrap_or_default(),
        }
    }
}
