//! A level's own challenge, and the fewest turns that a seed can be won in.

use bevy::prelude::*;

use super::{Direction, Game, Headless, Level, Move, Outcome, Search, Seed, Turn};

/// Something to do on the way to a win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feat {
    /// The value of `feat` in a level file.
    pub id: &'static str,
    pub task: &'static str,
}

impl Feat {
    /// The one feat that every game has.
    pub const PAR: Self = Self {
        id: "par",
        task: "Win in par",
    };

    pub fn all(game: &dyn Game) -> impl Iterator<Item = Self> + use<> {
        game.feats().iter().copied().chain([Self::PAR])
    }

    /// Whether the game on the board has been won with this feat.
    pub fn is_done(self, world: &mut World) -> bool {
        let level = world.resource::<Level>().clone();
        match self {
            _ if !world.resource::<Outcome>().is_won() => false,
            Self::PAR => level
                .par(*world.resource())
                .is_some_and(|par| *world.resource::<Turn>() <= par),
            _ => level.game.has_done(self, world),
        }
    }
}

impl Level {
    /// The fewest turns that win, for a player who knows every roll.
    pub fn par(&self, seed: Seed) -> Option<Turn> {
        Some(Turn(self.winning_moves(seed, None)?.len() as u32))
    }

    /// A way to win with this seed, and with the feat if one is given. Without one it is a shortest
    /// way. The search uses a model of the rules, so what it finds is then played on the real ones.
    pub fn winning_moves(&self, seed: Seed, feat: Option<Feat>) -> Option<Vec<Direction>> {
        let feat = feat.filter(|&feat| feat != Feat::PAR);
        let mut game = Headless::start(self, seed);
        if game.ending().is_some() {
            return None;
        }
        let Search::Found(steps) = self.game.search(&mut game.world, feat) else {
            return None;
        };
        steps.iter().for_each(|&step| game.play(Move::Step(step)));
        let proved = game.world.resource::<Outcome>().is_won()
            && feat.is_none_or(|feat| feat.is_done(&mut game.world));
        debug_assert!(proved, "the search's model has strayed from the rules");
        proved.then_some(steps)
    }
}
