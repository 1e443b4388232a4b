//! The trench under rules 2.

mod foes;
mod gunnery;
mod objectives;
mod pairs;
mod piloting;
mod pursuit;
mod tools;

use super::{CRUEL, KIND, seed_with};
use crate::{
    engine::Level,
    games::{
        expedition::{
            room::{Clock, Intent},
            tests::in_flight,
        },
        testing::Scenario,
    },
};

const COLUMNS: usize = 24;

/// A single stretch that starts with these rows. The rest is empty but for one distant relay, which keeps the seed from
/// dealing another stretch in its place.
pub fn stretch(start: &str, keys: &str) -> Level {
    let rows = start.split_whitespace();
    let mut rows = Vec::from_iter(rows.map(|row| format!("{row:.<COLUMNS$}")));
    rows[0].replace_range(COLUMNS - 4..COLUMNS - 3, "+");
    in_flight(&rows.join(" "), &format!("rules = 2\nrooms = 1\n{keys}"))
}

/// The X-wing in a single stretch, with only these tools, and with these as its first rolls. Pursuers fire
/// from the first turn, which keeps the tests short.
fn x_wing(start: &str, tools: &[&str], rolls: &[u8]) -> Scenario {
    let mut game = Scenario::holding(&stretch(start, ""), seed_with(rolls), tools);
    let world = &mut game.0.world;
    for mut intent in world.query::<&mut Intent>().iter_mut(world) {
        intent.is_resting = false;
    }
    game
}

/// The same, after a first move straight on that a kind roll has spared. A pursuer that began two squares behind the
/// X-wing has then had it in its fire, and is diving. No more foes are called.
fn chased(start: &str, tools: &[&str], rolls: &[u8]) -> Scenario {
    let mut game = x_wing(start, tools, &[&[KIND], rolls].concat());
    game.0.world.resource_mut::<Clock>().calls = u8::MAX;
    game.play("f");
    game
}

/// A short stretch with as many foes as it can have, and a vent.
pub fn crowded_stretch() -> Level {
    in_flight(
        ".e...I.m.&....... D..X...I..T.....v .G..W..0.I..H.... ..i...~~..=......",
        "rules = 2\nrooms = 1",
    )
}

impl Scenario {
    fn speed(&self) -> u8 {
        self.room_state().hero.cockpit.speed
    }

    /// The id and the square of each foe, in the order that they came.
    fn foes(&self) -> Vec<(&'static str, [i32; 2])> {
        let rules = self.journey().rules();
        let foes = self.room_state().foes.into_iter();
        foes.map(|foe| (rules.foe(foe.row).kind.id, [foe.square.row, foe.square.col]))
            .collect()
    }

    fn has_foe(&self, id: &str) -> bool {
        self.foes().iter().any(|&(foe, _)| foe == id)
    }

    /// The percent chance that firing now would put on each thing in the sights.
    fn sights(&self) -> Vec<u8> {
        let sights = self.view().flight.unwrap().sights.into_iter();
        sights.map(|(_, chance)| chance.0).collect()
    }

    fn refuses(&mut self, word: &str) -> bool {
        self.play(word).refusal().is_some()
    }
}
