//! What Smaug and his fire do, as pure functions. The turn's systems, foresight, the search, the
//! solver and the look all call these, so each rule is written only once.

use bevy::prelude::*;

use super::kinds::Terrain;
use crate::engine::{Percent, Position, Roller, Rolls};

/// What Smaug is doing. He is never on the board, so this is a resource. The numbers match his
/// modes in the rules.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Smaug {
    Asleep = 1,
    Breathing = 2,
    AtTunnel = 3,
}

impl Smaug {
    /// Any theft wakes him.
    pub fn after_step(self, is_theft: bool) -> Self {
        match self {
            Self::Asleep if is_theft => Self::Breathing,
            Self::Asleep | Self::Breathing | Self::AtTunnel => self,
        }
    }

    /// Whether he leaves the hall for the tunnel, now that Bilbo stands on this terrain.
    pub fn gives_chase(self, has_chalice: bool, bilbo: Terrain) -> bool {
        self == Self::Breathing && has_chalice && bilbo == Terrain::DEEPEST
    }
}

/// Whether Bilbo wins by standing here unburnt.
pub fn escapes(has_chalice: bool, bilbo: Terrain) -> bool {
    has_chalice && bilbo == Terrain::Exit
}

/// Whether a breath may light a square. One that is burning goes out instead.
pub fn can_catch(terrain: Terrain, is_burning: bool) -> bool {
    match terrain {
        Terrain::Hall => !is_burning,
        Terrain::Wall | Terrain::Sheltered | Terrain::Exit | Terrain::Tunnel(_) => false,
    }
}

impl Terrain {
    /// Returns `chance` for terrain that Smaug's breath can light, and 0 for any other.
    pub fn risk(self, chance: f64) -> f64 {
        if can_catch(self, false) { chance } else { 0.0 }
    }

    /// Whether it burns once the tunnel's fire has climbed to this height.
    pub fn burns_at(self, front: u32) -> bool {
        self.height().is_some_and(|height| height <= front)
    }
}

/// How fierce the level's fire is.
#[derive(Resource, Clone)]
pub struct FireOdds {
    /// The chance that a hall square catches fire.
    pub hall: Percent,
    /// The chances that the tunnel's fire climbs 0, 1, 2, … squares.
    pub chase: Vec<Percent>,
}

impl FireOdds {
    /// Whether the breath of this turn lights a square.
    pub fn lights(
        &self,
        square: Position,
        terrain: Terrain,
        is_burning: bool,
        rolls: Rolls,
    ) -> bool {
        can_catch(terrain, is_burning) && rolls.happens(Roller::Square(square), self.hall)
    }

    /// How far the tunnel's fire climbs in this turn, if it is lit.
    pub fn climb(&self, rolls: Rolls) -> u32 {
        rolls.weighted(Roller::World, &self.chase) as u32
    }

    /// Each distance that it can climb, shortest first, with its chance.
    pub fn climbs(&self) -> impl Iterator<Item = (u32, Percent)> {
        (0..)
            .zip(self.chase.iter().copied())
            .filter(|(_, chance)| chance.0 > 0)
    }
}

/// How far up the tunnel the fire has come.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TunnelFire {
    /// The height of the highest burning square, once any burns.
    pub front: Option<u32>,
}

impl TunnelFire {
    /// The tunnel's fire, given the terrain of each square that is burning.
    pub fn on(burning: impl Iterator<Item = Terrain>) -> Self {
        Self {
            front: burning.filter_map(Terrain::height).max(),
        }
    }

    /// The fire a turn later. It waits for Bilbo to leave the deepest square.
    pub fn after_turn(self, bilbo: Terrain, climb: u32) -> Self {
        if self.front.is_none() && bilbo == Terrain::DEEPEST {
            self
        } else {
            self.spread(climb)
        }
    }

    /// It lights the deepest square first, and only then starts to climb.
    pub fn spread(self, climb: u32) -> Self {
        Self {
            front: Some(self.front.map_or(0, |front| front + climb)),
        }
    }

    /// The number of heights that are burning.
    pub fn length(self) -> u32 {
        self.front.map_or(0, |front| front + 1)
    }

    pub fn burns(self, terrain: Terrain) -> bool {
        self.front.is_some_and(|front| terrain.burns_at(front))
    }
}
