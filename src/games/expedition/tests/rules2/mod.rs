//! Rules 2. What both games share is tested here, and each has a folder for the rest.

mod camp;
mod dealer;
mod erebor;
mod feats;
mod odds;
pub mod trench;

use crate::{
    engine::{Level, Move, Position, Rolls, Seed, Turn},
    games::{
        expedition::{
            itinerary::Place,
            questions::preview,
            room::{MovePreview, PieceId, RoomDice, SeededDice},
        },
        testing::Scenario,
    },
};

/// A roll that strikes only what is certain to be struck.
const KIND: u8 = 100;
/// A roll that strikes every square that has a chance.
const CRUEL: u8 = 1;

/// The first seed whose first room has these rolls, from 1 to 100. Each further roll takes a hundred times as long to find.
fn seed_with(rolls: &[u8]) -> u64 {
    let has_rolls = |&seed: &u64| {
        let dice = SeededDice {
            now: Rolls::new(Seed(seed), Turn(0)),
            room: Some((Place::FIRST, 0)),
        };
        (0..)
            .zip(rolls)
            .all(|(turn, &roll)| dice.roll(turn) + 1 == roll)
    };
    (0..).find(has_rolls).unwrap()
}

impl Scenario {
    /// Uses a tool, if the hero has it.
    fn use_tool(&mut self, id: &str) -> &mut Self {
        let tools = self.view().tools;
        if let Some(held) = tools.iter().find(|held| held.tool.row.id == id) {
            self.0.play((&held.actions[0]).into());
        }
        self
    }

    fn is_shielded(&self) -> bool {
        self.view().marks.is_shielded
    }

    fn preview(&self, word: &str) -> MovePreview {
        let world = &self.0.world;
        preview(
            world,
            Move::parse(word, world.resource::<Level>().game).unwrap(),
        )
        .unwrap()
    }

    /// The percent chance that a move costs the hero a heart.
    fn danger(&self, word: &str) -> u8 {
        self.preview(word).risk_to(PieceId::HERO).0
    }

    /// The percent chance that a move hurts each foe, with the foes in reading order of where they started.
    fn foe_risks(&self, word: &str) -> Vec<u8> {
        let preview = self.preview(word);
        self.room_state()
            .foes
            .iter()
            .map(|foe| preview.risk_to(foe.id).0)
            .collect()
    }

    /// The id of the ground on a square.
    fn ground(&self, row: i32, col: i32) -> &'static str {
        self.room_state().ground[Position::new(row, col)].kind.id
    }

    /// The id of each foe that is on its way.
    fn coming(&self) -> Vec<&'static str> {
        self.view()
            .tactics
            .arrivals
            .iter()
            .map(|foe| foe.kind.id)
            .collect()
    }
}
