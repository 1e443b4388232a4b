//! The entities of a room.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    journey::Journey,
    room::{Footing, MOST_FOES, Room},
    scene::{FireLine, FoePlace, Scene},
};
use crate::engine::{Hero, Impassable, Percent, Position, Roller, Rolls, hero_square, spawn_cells};

/// A piece of loot, with its place in the room's list.
#[derive(Component)]
pub struct Loot(pub usize);

#[derive(Component)]
pub struct Foe {
    pub index: usize,
    pub descends: bool,
}

/// The chance that the next roll strikes this square. The roll is made against these very entities,
/// so nothing can hurt that wasn't shown.
#[derive(Component)]
pub struct Warning(pub Percent);

/// A fireball or a shot, from the roll that brings it to the collision that it may cause.
#[derive(Component)]
pub struct Strike;

/// Reads the entities as a [`Scene`], for the rules to work on, and writes it back.
#[derive(SystemParam)]
pub struct RoomPieces<'w, 's> {
    commands: Commands<'w, 's>,
    pub journey: ResMut<'w, Journey>,
    hero: Single<'w, 's, &'static Position, With<Hero>>,
    loot: Query<'w, 's, (Entity, &'static Loot)>,
    foes: Query<'w, 's, (Entity, &'static mut Foe, &'static mut Position), Without<Hero>>,
}

impl RoomPieces<'_, '_> {
    pub fn read(&self) -> Scene {
        scene_of(
            **self.hero,
            &self.journey,
            self.loot.iter().map(|(_, loot)| loot),
            self.foes.iter().map(|(_, foe, square)| (foe, square)),
        )
    }

    pub fn write(&mut self, scene: &Scene) {
        self.journey.counters = scene.counters;
        for (entity, _) in self
            .loot
            .iter()
            .filter(|(_, loot)| scene.loot_left >> loot.0 & 1 == 0)
        {
            self.commands.entity(entity).despawn();
        }
        for (entity, mut foe, mut square) in &mut self.foes {
            match scene.foes[foe.index] {
                Some(place) => (*square, foe.descends) = (place.square, place.descends),
                None => self.commands.entity(entity).despawn(),
            }
        }
    }
}

/// Reads the scene without a query, for those who can't borrow the world to make one.
pub fn read_scene(world: &World) -> Scene {
    let journey = world.resource::<Journey>();
    let alive = || {
        journey
            .pieces
            .iter()
            .filter_map(|&piece| world.get_entity(piece).ok())
    };
    let foes = alive().filter_map(|piece| piece.get().zip(piece.get()));
    scene_of(
        hero_square(world),
        journey,
        alive().filter_map(|piece| piece.get()),
        foes,
    )
}

fn scene_of<'a>(
    hero: Position,
    journey: &Journey,
    loot: impl Iterator<Item = &'a Loot>,
    foes: impl Iterator<Item = (&'a Foe, &'a Position)>,
) -> Scene {
    let mut scene = Scene {
        hero,
        counters: journey.counters,
        loot_left: loot.map(|loot| 1 << loot.0).sum(),
        foes: [None; MOST_FOES],
    };
    for (foe, &square) in foes {
        scene.foes[foe.index] = Some(FoePlace {
            square,
            descends: foe.descends,
        });
    }
    scene
}

/// Every warning, in reading order.
pub fn warnings(world: &mut World) -> Vec<(Position, Percent)> {
    let read = |warnings: Query<(&Position, &Warning)>| {
        warnings
            .iter()
            .sort::<&Position>()
            .map(|(&square, warning)| (square, warning.0))
            .collect::<Vec<_>>()
    };
    world.run_system_cached(read).expect("it needs nothing")
}

pub fn draw_aim(journey: &Journey, hero: Position, rolls: Rolls) -> Option<FireLine> {
    let aims: Vec<_> = journey.rules().aims(hero).collect();
    aims.get(rolls.roll(Roller::Piece(0), aims.len())).copied()
}

/// Puts a room on the board in place of the last. Only the hero stays.
pub fn enter(world: &mut World, room: Room) {
    let mut behind = world.query_filtered::<Entity, (With<Position>, Without<Hero>)>();
    for entity in behind.iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
    spawn_cells(
        world,
        &room.map,
        |ground| ground,
        |cell, square, ground| {
            cell.insert(room.theme.ground_on(ground, square, room.map.size()));
            if room.footing[square] == Footing::Wall {
                cell.insert(Impassable);
            }
        },
    );
    for mut hero in world
        .query_filtered::<&mut Position, With<Hero>>()
        .iter_mut(world)
    {
        *hero = room.start;
    }

    let rolls = Rolls::new(*world.resource(), *world.resource());
    let journey = world.resource_mut::<Journey>().into_inner();
    (journey.carried, journey.room, journey.camp) = (journey.gathered(), room.clone(), None);
    let scene = journey.rules().opening();
    (journey.counters, journey.aim) = (scene.counters, draw_aim(journey, room.start, rolls));
    (journey.known_roll, journey.last_roll) = (None, None);
    let mut pieces = Vec::new();
    for (index, &(square, loot)) in room.loot.iter().enumerate() {
        pieces.push(world.spawn((Loot(index), loot.kind, square)).id());
    }
    for (index, (place, (_, foe))) in scene.foes.iter().flatten().zip(&room.foes).enumerate() {
        pieces.push(
            world
                .spawn((
                    Foe {
                        index,
                        descends: place.descends,
                    },
                    foe.kind,
                    place.square,
                ))
                .id(),
        );
    }
    world.resource_mut::<Journey>().pieces = pieces;
}
