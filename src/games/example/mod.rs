//! The Cellar: a whole game in two short files, to read and to copy.
//!
//! It gives only what [`Game`] requires, and has no pictures. To play it:
//! `cargo run --release --features example -- play cellar`

mod rules;

use std::sync::Arc;

use bevy::prelude::*;
use rules::{Player, Rat, STAIRS, Stones};

use crate::engine::{
    Action, Direction, Game, Glyph, Grid, Impassable, Keys, Kind, Layer, LevelFile, Map, Problem,
    Setup, Status, Words, spawn_cells,
};

const FLOOR: Kind = Kind::new("floor", "floor", ' ', Layer::Ground);
const WALL: Kind = Kind::new("wall", "wall", '*', Layer::Ground);

const RAT: Kind = Kind::new("rat", "rat", 'r', Layer::Threat);
const PLAYER: Kind = Kind::new("player", "you", '@', Layer::Hero);

const GLYPHS: &[Glyph] = &[
    Glyph::new(Map::FLOOR, FLOOR),
    Glyph::new(Map::WALL, WALL),
    Glyph::new('@', FLOOR).with(PLAYER).unique(),
    Glyph::new('>', STAIRS),
    Glyph::new('r', FLOOR).with(RAT),
];

const PASS: Action = Action::step('5', Direction::Stay);
const ACTIONS: &[Action] = &[
    Action::step('4', Direction::Left),
    Action::step('8', Direction::Up),
    Action::step('6', Direction::Right),
    PASS,
    Action::step('2', Direction::Down),
    rules::THROW,
];

const WORDS: Words = Words {
    name: "The Cellar",
    tagline: "Get past the rats to the stairs.",
    introduction: "The cellar is full of rats, and you have two stones.",
    goal: "Reach the stairs. A stone kills a rat up to three squares away.",
    guide: &[
        (PLAYER, "Steps, passes, or throws a stone."),
        (RAT, "Half the time it takes a step towards you."),
        (STAIRS, "Reach them to win."),
    ],
    ..Words::DEFAULT
};

const LEVEL: LevelFile = LevelFile {
    name: "cellar",
    text: "game = 'example'
title = 'The Cellar'
map = '''
***********
*@..*...r.*
*.....*...*
*..r..*.*.*
*.*.....r>*
***********'''",
};

/// The example game. It holds no data, because all of a game's state is in the `World`.
pub struct Cellar;

impl Game for Cellar {
    fn id(&self) -> &'static str {
        "example"
    }

    fn words(&self) -> &'static Words {
        &WORDS
    }

    fn actions(&self) -> &'static [Action] {
        ACTIONS
    }

    fn neutral_action(&self) -> &'static Action {
        &PASS
    }

    fn glyphs(&self) -> &'static [Glyph] {
        GLYPHS
    }

    fn levels(&self) -> &'static [LevelFile] {
        &[LEVEL]
    }

    fn read_level(&self, map: &Map, _: &mut Keys) -> Result<Arc<dyn Setup>, Problem> {
        map.exactly_one('@', "player")?;
        map.at_least_one('>', "stairs")?;
        Ok(Arc::new(Self))
    }

    fn add_rules(&self, schedule: &mut Schedule) {
        rules::add(schedule);
    }

    fn status(&self, world: &mut World) -> Vec<Status> {
        let Stones(stones) = world.resource();
        vec![Status::new(PLAYER.id, format!("Stones: {stones}."))]
    }

    fn forbids(&self, world: &World, action: &Action) -> Option<&'static str> {
        let Stones(stones) = world.resource();
        (*action == rules::THROW && *stones == 0).then_some("You have no stones left.")
    }
}

/// This game's levels have no keys of their own, so there is nothing for a setup to hold.
impl Setup for Cellar {
    fn spawn(&self, map: &Grid<char>, world: &mut World) {
        spawn_cells(
            world,
            map,
            |ground| ground,
            |cell, _, ground| {
                cell.insert(ground);
                if ground == WALL {
                    cell.insert(Impassable);
                }
            },
        );
        for square in map.find('@') {
            world.spawn((Player, PLAYER, square));
        }
        for (number, square) in (1..).zip(map.find('r')) {
            world.spawn((Rat(number), RAT, square));
        }
        world.insert_resource(Stones(2));
    }
}
