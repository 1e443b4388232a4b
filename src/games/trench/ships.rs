//! How fighters fly and are wrecked, as pure functions. The turn's systems, foresight, the search,
//! the solver and the look all call these, so each rule is written only once.

use super::{Direction, Hunter, Position, entities::TieFighter, kinds::TrenchGround};
use crate::engine::{Roller, Rolls};

/// The squares that a fighter picks evenly among: its own and those around it, walls too.
pub fn picks(from: Position, ground: impl Fn(Position) -> Option<TrenchGround>) -> Vec<Position> {
    let around = Direction::ALL.into_iter().map(|direction| from + direction);
    around
        .filter(|&square| ground(square).is_some_and(TrenchGround::admits_fighters))
        .collect()
}

impl TieFighter {
    pub fn pick(self, picks: &[Position], rolls: Rolls) -> Position {
        picks[rolls.roll(Roller::Piece(self.0), picks.len())]
    }
}

impl Hunter {
    /// A hunter takes one step straight at the X-wing.
    pub fn pursue(
        self,
        from: Position,
        x_wing: Position,
        ground: impl Fn(Position) -> TrenchGround,
    ) -> Position {
        let to = from + from.direction_to(x_wing);
        let ahead = ground(to);
        let goes = match self {
            Self::Reckless => ahead.admits_fighters(),
            Self::Vader => ahead.admits_fighters() && !ahead.is_solid(),
        };
        if goes { to } else { from }
    }
}

/// Whether this many fighters on one square destroy each other.
pub fn collide(fighters: usize) -> bool {
    fighters > 1
}

/// Whether the fighters that have come to one square are all destroyed.
pub fn are_wrecked(fighters: usize, ground: TrenchGround) -> bool {
    collide(fighters) || ground.is_solid()
}
