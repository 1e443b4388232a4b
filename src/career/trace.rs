//! The way that a run went through each of its rooms.

use serde::{Deserialize, Serialize};

use crate::engine::{
    Headless, Level, Move, Position, RoomVisit, Seed, Stage, Turn, Verdict, amount_of, hero_square,
};

/// A run's way through one room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub room: RoomVisit,
    /// Where the hero started, and where he was after each turn.
    pub path: Vec<Position>,
    /// The places in that path at which he was hit.
    pub hits_at: Vec<usize>,
    pub has_left: bool,
}

/// A run, room by room. A game that isn't an expedition has no rooms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub passages: Vec<Passage>,
    /// The number of rooms that the whole expedition has.
    pub rooms: u8,
    pub has_dice_by_room: bool,
    /// Whether the game was won, once it is over.
    pub is_won: Option<bool>,
    /// How the game stands, such as "143 gold" or "won on turn 18".
    pub result: String,
    /// A better result has a higher score.
    pub score: i64,
}

impl Trace {
    /// The moves must be accepted ones.
    pub fn of(level: &Level, seed: Seed, moves: &[Move]) -> Self {
        let mut game = Headless::start(level, seed);
        let mut passages = Vec::new();
        note_position(&mut game, true, &mut passages);
        for &played in moves {
            game.play(played);
            note_position(
                &mut game,
                played.takes_time() || played.is_cheat(),
                &mut passages,
            );
        }
        let is_won = game.ending().map(|ending| ending.verdict == Verdict::Won);
        let Turn(turn) = *game.world.resource();
        let (result, score) = match is_won {
            Some(true) => (format!("won on turn {turn}"), i64::MAX - i64::from(turn)),
            Some(false) => (format!("lost on turn {turn}"), 0),
            None => (format!("on turn {turn}"), 0),
        };
        let mut trace = Self {
            passages,
            rooms: 0,
            has_dice_by_room: false,
            is_won,
            result,
            score,
        };
        if let Some(expedition) = level.game.expedition() {
            let standing = expedition.standing(&game.world);
            trace.rooms = standing.rooms;
            trace.has_dice_by_room = standing.rolls_in_room.is_some();
            trace.result = amount_of(standing.haul(), expedition.words_for_loot().loot);
            trace.score = standing.haul().into();
        }
        trace
    }

    /// The passages of a friend's run that this run's player may see. Any other would give away dice that he hasn't met.
    ///
    /// Where each room has dice of its own, he may see those rooms that he has left too. Otherwise he must wait for his run's end,
    /// and for the end of any other that he has under way on these dice.
    pub fn may_see<'a>(
        &'a self,
        friend: &'a Self,
        has_other_under_way: bool,
    ) -> impl Iterator<Item = &'a Passage> {
        let is_done = self.is_won.is_some() && !has_other_under_way;
        friend.passages.iter().filter(move |theirs| {
            let has_left_it = self
                .passages
                .iter()
                .any(|own| own.has_left && own.is_in_room_of(theirs));
            is_done || (self.has_dice_by_room && has_left_it)
        })
    }
}

fn note_position(game: &mut Headless, is_new_step: bool, passages: &mut Vec<Passage>) {
    let Some(expedition) = game.world.resource::<Level>().game.expedition() else {
        return;
    };
    let room = expedition.visit(&game.world);
    let square = hero_square(&game.world);
    let is_won = game
        .ending()
        .is_some_and(|ending| ending.verdict == Verdict::Won);
    let has_left = is_won || expedition.standing(&game.world).stage != Stage::InRoom;
    match passages
        .last_mut()
        .filter(|passage| passage.room.number == room.number)
    {
        None => passages.push(Passage {
            room,
            path: vec![square],
            hits_at: Vec::new(),
            has_left,
        }),
        Some(passage) if passage.has_left => {}
        Some(passage) => {
            passage.path.extend(is_new_step.then_some(square));
            passage
                .hits_at
                .extend((room.hits > passage.room.hits).then_some(passage.path.len() - 1));
            passage.room = room;
            passage.has_left = has_left;
        }
    }
}

impl Passage {
    pub fn is_in_room_of(&self, other: &Self) -> bool {
        (self.room.number, self.room.lane) == (other.room.number, other.room.lane)
    }

    /// How it went, such as "21 gold in 9 turns, with 1 hit". `loot` is what the game's loot is counted in.
    pub fn in_words(&self, loot: &str) -> String {
        let harm = match self.room.hits {
            _ if !self.has_left => "and then a fall".to_owned(),
            0 => "unhurt".to_owned(),
            hits => format!("with {}", amount_of(hits, "hits")),
        };
        let turns = amount_of(self.path.len() as u32 - 1, "turns");
        format!("{} in {turns}, {harm}", amount_of(self.room.gained, loot))
    }
}
