//! A foe's row: how it moves, and which squares it threatens.

use super::{Ability, Station};
use crate::engine::{Kind, Position};

/// One kind of foe.
pub struct FoeRow {
    pub kind: Kind,
    pub movement: Movement,
    pub attacks: &'static [Attack],
    /// A foe with no hearts can't be hurt or pushed.
    pub hearts: u8,
    /// Whether it rests on every other turn. While it rests, it threatens only its own square and uses no ability.
    pub rests: bool,
    /// Whether it stands in the wall, and not on the floor.
    pub is_in_wall: bool,
    pub abilities: &'static [Ability],
    /// What it does, in one sentence with no numbers. If this is empty, the guide describes its movement and attacks.
    pub about: &'static str,
    /// The loot that the hero gains when it falls, unless stray fire has started.
    pub bounty: u16,
    /// The number of squares along each of its sides. Its position is its top left square.
    pub span: u8,
    pub temper: Temper,
    pub pace: Pace,
    pub footing: Footing,
    /// If it has this, it looks like this and does nothing until it is woken.
    pub asleep: Option<Kind>,
    /// Each turn in a row that it has the hero in its fire adds this many points to that fire.
    pub lock: u8,
}

/// How a foe chooses its attack.
#[derive(Clone, Copy, PartialEq)]
pub enum Temper {
    /// It takes no notice of anyone, and always threatens the same shape.
    Fixed,
    /// It aims at the hero, but narrows or holds back an attack that would reach another foe. It keeps out of other foes' attacks.
    Wary,
    /// It aims at the hero, whoever is in the way.
    Careless,
    /// It is only a thing that can be shoved and broken. Its fall is not a foe's fall.
    Lifeless,
    /// It is on the hero's side. He gains its bounty if it is still there when he leaves.
    Friendly,
}

/// How often a foe that aims takes a step.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Steady,
    /// It steps on every other turn.
    Slow,
    /// It steps after each attack, and doesn't attack on the next turn.
    Alternating,
}

/// What happens when the hero tries to move a foe.
#[derive(Clone, Copy, PartialEq)]
pub enum Footing {
    Loose,
    /// It stays up over a hole.
    Flying,
    /// He can't move it by stepping into the side that it faces.
    Braced,
}

/// Where a foe goes at the end of each turn. `room/movement.rs` has the details.
#[derive(Clone, Copy, PartialEq)]
pub enum Movement {
    Still,
    /// It goes up and down its column.
    Patrol,
    /// It takes a step towards the hero, but never a diagonal one.
    Chase,
    /// It goes left along its row, and out of the room.
    Oncoming,
    /// It keeps its column, and makes for the hero's row.
    Shadow,
    /// It keeps just behind the hero.
    Tail,
    /// It takes a step in any direction, to stand this many squares from the hero.
    Approach(u8),
    /// It runs the length of its attack. If it had none, it takes a step to get in line with the hero.
    Charge,
    /// It is a ship that flies the same way as the hero, and tries to keep this station.
    Fly(Station),
    /// It is a ship that flies at the hero, one square in each turn, and makes for his lane.
    HeadOn,
    /// It flies straight on at this speed, until it hits something.
    Tumble(u8),
}

/// A shape of squares that a foe threatens, with the percent chance on each. A list gives the nearest square first.
#[derive(Clone, Copy, PartialEq)]
pub enum Attack {
    OwnSquare(u8),
    /// Rings of squares around the foe. They are rounded: only the first ring has corners.
    Around(&'static [u8]),
    /// The squares above and below it.
    Column(&'static [u8]),
    /// The squares to its left, which is the side that the hero comes from.
    Ahead(&'static [u8]),
    /// The squares just above and below those of [`Ahead`](Self::Ahead).
    BesideAhead(&'static [u8]),
    /// A line through or beside the hero, drawn anew each turn, and the lines next to it.
    Aimed {
        on_line: u8,
        beside: u8,
    },
    /// A shape that faces up, down, left or right. The first list is level with the foe, and each later one is a square
    /// further ahead. Each list starts in the middle, and goes out to both sides. A wall shelters the squares behind it.
    Swing(&'static [&'static [u8]]),
    /// A line in any of the eight directions, as far as a wall.
    Line {
        chance: u8,
        length: u8,
    },
}

impl FoeRow {
    /// A foe that has one heart, never rests, stands on the floor and has no ability.
    pub const fn new(kind: Kind, movement: Movement, attacks: &'static [Attack]) -> Self {
        Self {
            kind,
            movement,
            attacks,
            hearts: 1,
            rests: false,
            is_in_wall: false,
            abilities: &[],
            about: "",
            bounty: 0,
            span: 1,
            temper: Temper::Fixed,
            pace: Pace::Steady,
            footing: Footing::Loose,
            asleep: None,
            lock: 0,
        }
    }

    /// Whether it turns to face the hero after each step.
    pub fn takes_aim(&self) -> bool {
        matches!(self.temper, Temper::Wary | Temper::Careless)
    }

    /// Whether it is an enemy, and not a friend or a mere thing.
    pub fn is_hostile(&self) -> bool {
        !matches!(self.temper, Temper::Lifeless | Temper::Friendly)
    }

    /// Whether it flies a course of its own in each turn, straight after the hero.
    pub fn is_ship(&self) -> bool {
        matches!(
            self.movement,
            Movement::Fly(_) | Movement::HeadOn | Movement::Tumble(_)
        )
    }

    pub fn station(&self) -> Option<Station> {
        let Movement::Fly(station) = self.movement else {
            return None;
        };
        Some(station)
    }

    /// Whether it dives at the hero once it has had him in its fire.
    pub fn is_pursuer(&self) -> bool {
        self.is_hostile() && self.station().is_some_and(|station| station.ahead < 0)
    }

    /// An ace is a ship that only a collision with another ship can stop.
    pub fn is_ace(&self) -> bool {
        self.hearts == 0 && self.is_ship()
    }

    /// Whether its moves or its attacks depend on where the hero goes.
    pub fn follows_hero(&self) -> bool {
        self.takes_aim()
            || matches!(
                self.movement,
                Movement::Chase | Movement::Shadow | Movement::Tail
            )
    }

    /// Each chance that its attacks put on some square.
    pub fn chances(&self) -> Vec<u8> {
        let chances = self.attacks.iter().flat_map(|&attack| match attack {
            Attack::OwnSquare(chance) | Attack::Line { chance, .. } => vec![chance],
            Attack::Around(chances)
            | Attack::Column(chances)
            | Attack::Ahead(chances)
            | Attack::BesideAhead(chances) => chances.to_vec(),
            Attack::Aimed { on_line, beside } => vec![on_line, beside],
            Attack::Swing(lists) => lists.concat(),
        });
        chances.filter(|&chance| chance > 0).collect()
    }

    /// The points of chance that it puts on `square` while it stands on `from`, from attacks that have no facing.
    pub fn threat(&self, from: Position, square: Position) -> u8 {
        let rows = from.row.abs_diff(square.row) as usize;
        let cols = from.col.abs_diff(square.col) as usize;
        let is_ahead = square.col < from.col;
        let at = |chances: &[u8], distance: usize| {
            let place = distance.wrapping_sub(1);
            chances.get(place).copied().unwrap_or(0)
        };
        let points = self.attacks.iter().map(|&attack| match attack {
            Attack::OwnSquare(chance) if from == square => chance,
            Attack::Around(chances) if rows != cols || rows == 1 => at(chances, rows.max(cols)),
            Attack::Column(chances) if cols == 0 => at(chances, rows),
            Attack::Ahead(chances) if is_ahead && rows == 0 => at(chances, cols),
            Attack::BesideAhead(chances) if is_ahead && rows == 1 => at(chances, cols),
            Attack::OwnSquare(_)
            | Attack::Around(_)
            | Attack::Column(_)
            | Attack::Ahead(_)
            | Attack::BesideAhead(_)
            | Attack::Aimed { .. }
            | Attack::Swing(_)
            | Attack::Line { .. } => 0,
        });
        points.fold(0, u8::saturating_add)
    }

    /// The chances that its aimed fire puts on the line and beside it. Both are zero if it doesn't aim.
    pub fn aimed_fire(&self) -> [u8; 2] {
        let aimed = self.attacks.iter().find_map(|&attack| {
            let Attack::Aimed { on_line, beside } = attack else {
                return None;
            };
            Some([on_line, beside])
        });
        aimed.unwrap_or_default()
    }
}

impl Movement {
    /// Whether the board shows an arrow for the foe's next step.
    pub fn shows_course(self) -> bool {
        match self {
            Self::Patrol | Self::Oncoming | Self::Shadow => true,
            Self::Still
            | Self::Chase
            | Self::Tail
            | Self::Approach(_)
            | Self::Charge
            | Self::Fly(_)
            | Self::HeadOn
            | Self::Tumble(_) => false,
        }
    }
}
