//! Each rule on a small drawn room, and the search against the real turn schedule. `rules2/` has the tests of rules 2.

mod docs;

mod journey;
mod levels;
mod parity;
mod rules2;
mod search;
mod threats;
mod tools;

use super::{
    ExpeditionView,
    camp::Holdings,
    entities::{self, read_state, read_warnings},
    journey::Journey,
    room::RoomState,
};
use crate::{
    engine::{Evaluation, Level, Move, Position, SearchDepth, Standing, standing},
    games::testing::{Scenario, drawn},
    platform::Progress,
};

fn on_foot(map: &str, keys: &str) -> Level {
    drawn("erebor-expedition", map, keys)
}

fn in_flight(map: &str, keys: &str) -> Level {
    drawn("trench-expedition", map, keys)
}

/// Every version of both games' expeditions, with every room dealt.
fn dealt(rank: u8) -> [Level; 4] {
    let keys = format!("rank = {rank}");
    [
        on_foot("B>", &keys),
        in_flight("X.", &keys),
        on_foot("B>", &format!("{keys}\nrules = 2")),
        in_flight("X...", &format!("{keys}\nrules = 2")),
    ]
}

impl Scenario {
    /// Starts a game whose hero has the tools with these ids, and no others.
    fn holding(level: &Level, seed: u64, ids: &[&str]) -> Self {
        let mut game = Self::new(level, seed);
        let rules = game.journey().rules();
        let mut holdings = Holdings::at_start(&game.journey().itinerary);
        holdings.tools.clear();
        for id in ids {
            holdings = holdings.with_tool(rules, rules.tool_named(id));
        }
        game.enter_with(&holdings);
        game
    }

    /// Begins the room again.
    fn enter_with(&mut self, holdings: &Holdings) {
        let room = self.journey().room.clone();
        entities::enter(&mut self.0.world, room.clone(), holdings);
        // A jump takes no turn, and lays the warnings again.
        self.0.play(Move::Jump(room.start));
    }

    fn with_hearts(mut self, hearts: u8) -> Self {
        let hero = self.room_state().hero;
        let holdings = self.journey().holdings(hero);
        self.enter_with(&Holdings { hearts, ..holdings });
        self
    }

    fn evaluation(&self) -> Evaluation {
        let world = &self.0.world;
        let expedition = world.resource::<Level>().game.expedition().unwrap();
        let appraisal = Progress::unwatched(|progress| {
            expedition.appraise(world, SearchDepth::Usual, progress)
        });
        appraisal.evaluation().clone()
    }

    /// The word of the hinted move.
    fn hint(&self) -> String {
        self.evaluation().best.word()
    }

    fn journey(&self) -> &Journey {
        self.0.world.resource()
    }

    fn room_state(&self) -> RoomState {
        read_state(&self.0.world)
    }

    fn standing(&self) -> Standing {
        standing(&self.0.world).unwrap()
    }

    fn view(&self) -> ExpeditionView {
        ExpeditionView::read(&self.0.world).unwrap()
    }

    /// The chance on each square of a row.
    fn chances(&self, row: i32) -> Vec<u8> {
        let warnings = read_warnings(&self.0.world);
        let chance = |col| {
            let warning = warnings
                .iter()
                .find(|&&(square, _)| square == Position::new(row, col));
            warning.map_or(0, |(_, chance)| chance.0)
        };
        (1..=self.journey().room.map.size().cols)
            .map(chance)
            .collect()
    }
}
