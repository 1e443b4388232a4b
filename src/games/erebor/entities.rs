//! What there is in Erebor.

use bevy::prelude::*;

use crate::engine::{Deadly, Hero, Kind, Layer, Percent, Position, Roller, Rolls};

pub const WALL: Kind = Kind::new("wall", "wall", '*', Layer::Ground);
pub const HALL: Kind = Kind::new("hall", "hall", ' ', Layer::Ground);
pub const TUNNEL: Kind = Kind::new("tunnel", "tunnel", ' ', Layer::Ground);
pub const DEEPEST: Kind = Kind::new("deepest", "deepest square", ' ', Layer::Ground);
pub const EXIT: Kind = Kind::new("exit", "exit", ' ', Layer::Ground);
pub const POOL: Kind = Kind::new("shelter", "pool", '~', Layer::Ground);
pub const GEM: Kind = Kind::new("gem", "gem", '$', Layer::Item);
pub const CHALICE: Kind = Kind::new("chalice", "chalice", 'C', Layer::Item);
pub const CARRIED_CHALICE: Kind = Kind::new("chalice", "carried chalice", 'C', Layer::Item);
pub const FIRE: Kind = Kind::new("fire", "fire", 'F', Layer::Threat);
pub const BILBO: Kind = Kind::new("bilbo", "Bilbo", 'B', Layer::Hero);
pub const BURNT_BILBO: Kind = Kind::new("bilbo-burnt", "Bilbo, burnt", 'X', Layer::Hero);

#[derive(Component)]
#[require(Hero, Kind = BILBO)]
pub struct Bilbo;

#[derive(Component)]
pub struct Burnt;

/// On Bilbo, while fire blocks every way to an exit.
#[derive(Component)]
pub struct Trapped;

#[derive(Component)]
#[require(Kind = CHALICE)]
pub struct Chalice;

#[derive(Component)]
#[require(Kind = GEM)]
pub struct Gem;

/// On the chalice, once Bilbo has it.
#[derive(Component)]
pub struct Carried;

#[derive(Component)]
#[require(Deadly, Kind = FIRE)]
pub struct Fireball;

#[derive(Component)]
#[require(Kind = HALL)]
pub struct Hall;

/// In the hall but no part of it, so fire never falls here.
#[derive(Component)]
#[require(Kind = POOL)]
pub struct Shelter;

#[derive(Component)]
#[require(Kind = EXIT)]
pub struct Exit;

#[derive(Component)]
#[require(Kind = TUNNEL)]
pub struct Tunnel {
    /// Steps along the tunnel from its deepest square. Fire never reaches a part with none.
    pub height: Option<u32>,
}

impl Tunnel {
    pub fn is_deepest(&self) -> bool {
        self.height == Some(0)
    }
}

/// Smaug is never on the board, so he is a resource. The numbers are his modes in the rules.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Smaug {
    Asleep = 1,
    Breathing = 2,
    AtTunnel = 3,
}

/// How fierce the level's fire is.
#[derive(Resource, Clone)]
pub struct FireOdds {
    /// That a hall square catches fire.
    pub hall: Percent,
    /// That tunnel fire climbs 0, 1, 2, … squares.
    pub chase: Vec<Percent>,
}

impl FireOdds {
    /// Whether a breath lights this hall square. One that is burning goes out instead.
    pub fn lights(&self, square: Position, is_burning: bool, rolls: Rolls) -> bool {
        !is_burning && rolls.happens(Roller::Square(square), self.hall)
    }

    /// How far the tunnel's fire climbs, once it is lit.
    pub fn climb(&self, rolls: Rolls) -> usize {
        rolls.weighted(Roller::World, &self.chase)
    }
}

/// The marks of foresight.
pub const EMBERS: [Kind; 2] = [
    Kind::new("ember-1", "embers", '1', Layer::Item),
    Kind::new("ember-2", "sparks", '2', Layer::Item),
];
