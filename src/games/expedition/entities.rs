//! The entities of a room, and how a system runs a phase of the turn over them.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    camp::Holdings,
    journey::Journey,
    room::{
        Arrival, Call, Clock, Cockpit, Foe, Hearts, HeroState, Intent, Loadout, Loot, Omens,
        PieceId, Room, RoomEvent, RoomGround, RoomState, RoomTurn, SeededDice, ShotChance,
        Supplies,
    },
    table::{FoeId, LootId, Table},
};
use crate::engine::{
    Dice, Hero, Impassable, Kind, Percent, Position, Rolls, Span, change_cell, spawn_cells,
};

/// The chance that the next roll strikes this entity's square. The roll is made against these very entities, so
/// nothing can hurt that wasn't shown.
#[derive(Component)]
pub struct Warning(pub Percent);

/// A fireball or a laser bolt. It lasts from the roll that brings it until the collision that it may cause.
#[derive(Component)]
pub struct Fire;

/// The events of the latest move, in order.
#[derive(Resource, Default)]
pub struct RoomEvents(pub Vec<RoomEvent>);

/// The hero's components, for a query.
#[derive(QueryData)]
#[query_data(mutable)]
struct HeroParts {
    square: &'static mut Position,
    hearts: &'static mut Hearts,
    supplies: &'static mut Supplies,
    cockpit: &'static mut Cockpit,
}

/// A foe's components, for a query.
#[derive(QueryData)]
#[query_data(mutable)]
struct FoeParts {
    entity: Entity,
    id: &'static PieceId,
    row: &'static FoeId,
    square: &'static mut Position,
    span: &'static Span,
    hearts: &'static mut Hearts,
    intent: &'static mut Intent,
    kind: &'static mut Kind,
}

/// The components of a foe that is on its way, for a query.
#[derive(QueryData)]
#[query_data(mutable)]
struct ArrivalParts {
    entity: Entity,
    id: &'static PieceId,
    call: &'static mut Call,
    square: &'static Position,
}

/// The components of a piece of loot, for a query.
#[derive(QueryData)]
#[query_data(mutable)]
struct LootParts {
    entity: Entity,
    id: &'static PieceId,
    row: &'static LootId,
    square: &'static Position,
    shot: &'static mut ShotChance,
}

/// Everything that a phase of the turn can change.
#[derive(SystemParam)]
pub struct RoomEntities<'w, 's> {
    commands: Commands<'w, 's>,
    pub journey: ResMut<'w, Journey>,
    events: ResMut<'w, RoomEvents>,
    clock: ResMut<'w, Clock>,
    omens: ResMut<'w, Omens>,
    hero: Query<'w, 's, HeroParts, With<Hero>>,
    foes: Query<'w, 's, FoeParts, Without<Hero>>,
    loot: Query<'w, 's, LootParts, (Without<Hero>, Without<FoeId>)>,
    arrivals: Query<'w, 's, ArrivalParts, (Without<Hero>, Without<FoeId>, Without<LootId>)>,
    ground: ResMut<'w, RoomGround>,
    dice: Dice<'w>,
}

impl RoomEntities<'_, '_> {
    pub fn state(&self) -> RoomState {
        state_of(
            self.hero.iter(),
            self.foes.iter(),
            self.loot.iter(),
            self.arrivals.iter(),
            (&self.ground, *self.clock, *self.omens),
        )
    }

    /// The events of the move so far.
    pub fn events(&self) -> &[RoomEvent] {
        &self.events.0
    }

    /// Runs one phase of the turn, and gives its result and its events. Any piece that the phase spawns, moves, hurts or
    /// removes has the same done to its entity.
    pub fn run<T>(
        &mut self,
        phase: impl FnOnce(&mut RoomTurn, &SeededDice) -> T,
    ) -> (T, &[RoomEvent]) {
        let mut state = self.state();
        let first_event = self.events.0.len();
        let mut turn = RoomTurn {
            rules: self.journey.room_rules(),
            state: &mut state,
            events: Some(&mut self.events.0),
        };
        let result = phase(&mut turn, &self.journey.dice(self.dice.now()));
        self.update_entities(&state);
        self.update_cells(&state.ground);
        let events = &self.events.0[first_event..];
        for event in events {
            if let RoomEvent::Spawned(arrived) = event
                && let Some(&foe) = state.foe(arrived.id)
            {
                self.commands
                    .spawn((foe, kind_of(self.journey.rules(), &foe)));
            } else if let RoomEvent::Called(called) = event
                && let Some(&arrival) = state
                    .arrivals
                    .iter()
                    .find(|arrival| arrival.id == called.id)
            {
                self.commands.spawn(arrival);
            }
        }
        (result, events)
    }

    fn update_cells(&mut self, ground: &RoomGround) {
        for (square, now) in ground.changes_since(&self.ground) {
            self.commands.queue(move |world: &mut World| {
                change_cell(world, square, now.kind, now.is_open())
            });
        }
        self.ground.set_if_neq(ground.clone());
    }

    fn update_entities(&mut self, state: &RoomState) {
        *self.clock = state.clock;
        *self.omens = state.omens;
        for mut hero in &mut self.hero {
            hero.square.set_if_neq(state.hero.square);
            hero.hearts.set_if_neq(state.hero.hearts);
            hero.supplies.set_if_neq(state.hero.supplies);
            hero.cockpit.set_if_neq(state.hero.cockpit);
        }
        for mut parts in &mut self.foes {
            let Some(foe) = state.foe(*parts.id) else {
                self.commands.entity(parts.entity).despawn();
                continue;
            };
            parts.square.set_if_neq(foe.square);
            parts.hearts.set_if_neq(foe.hearts);
            parts.intent.set_if_neq(foe.intent);
            parts.kind.set_if_neq(kind_of(self.journey.rules(), foe));
        }
        for mut parts in &mut self.arrivals {
            match state
                .arrivals
                .iter()
                .find(|arrival| arrival.id == *parts.id)
            {
                Some(arrival) => drop(parts.call.set_if_neq(arrival.call)),
                None => self.commands.entity(parts.entity).despawn(),
            }
        }
        for mut parts in &mut self.loot {
            match state.loot.iter().find(|loot| loot.id == *parts.id) {
                Some(loot) => drop(parts.shot.set_if_neq(loot.shot)),
                None => self.commands.entity(parts.entity).despawn(),
            }
        }
    }
}

/// How a foe looks on the board.
pub fn kind_of(table: &Table, foe: &Foe) -> Kind {
    let row = table.foe(foe.row);
    row.asleep
        .filter(|_| foe.intent.is_asleep)
        .unwrap_or(row.kind)
}

/// Reads the room's state from outside a system.
pub fn read_state(world: &World) -> RoomState {
    let mut hero = world.try_query_filtered::<HeroPartsReadOnly, With<Hero>>();
    let mut foes = world.try_query::<FoePartsReadOnly>();
    let mut loot = world.try_query::<LootPartsReadOnly>();
    let mut arrivals = world.try_query::<ArrivalPartsReadOnly>();
    // There is no query for a component that no entity has ever had.
    state_of(
        hero.iter_mut().flat_map(|query| query.iter(world)),
        foes.iter_mut().flat_map(|query| query.iter(world)),
        loot.iter_mut().flat_map(|query| query.iter(world)),
        arrivals.iter_mut().flat_map(|query| query.iter(world)),
        (world.resource(), *world.resource(), *world.resource()),
    )
}

fn state_of<'w, 's>(
    mut heroes: impl Iterator<Item = HeroPartsReadOnlyItem<'w, 's>>,
    foes: impl Iterator<Item = FoePartsReadOnlyItem<'w, 's>>,
    loot: impl Iterator<Item = LootPartsReadOnlyItem<'w, 's>>,
    arrivals: impl Iterator<Item = ArrivalPartsReadOnlyItem<'w, 's>>,
    (ground, clock, omens): (&RoomGround, Clock, Omens),
) -> RoomState {
    let hero = heroes
        .next()
        .expect("the hero stays on the board to the end");
    let foes = foes.map(|foe| Foe {
        id: *foe.id,
        row: *foe.row,
        square: *foe.square,
        span: *foe.span,
        hearts: *foe.hearts,
        intent: *foe.intent,
    });
    let loot = loot.map(|loot| Loot {
        id: *loot.id,
        row: *loot.row,
        square: *loot.square,
        shot: *loot.shot,
    });
    let arrivals = arrivals.map(|arrival| Arrival {
        id: *arrival.id,
        call: *arrival.call,
        square: *arrival.square,
    });
    let mut state = RoomState {
        hero: HeroState {
            square: *hero.square,
            hearts: *hero.hearts,
            supplies: *hero.supplies,
            cockpit: *hero.cockpit,
        },
        foes: foes.collect(),
        loot: loot.collect(),
        arrivals: arrivals.collect(),
        ground: ground.clone(),
        clock,
        omens,
    };
    // A query's order isn't fixed, and the rules must not depend on it.
    state.foes.sort_unstable_by_key(|foe| foe.id);
    state.loot.sort_unstable_by_key(|loot| loot.id);
    state.arrivals.sort_unstable_by_key(|arrival| arrival.id);
    state
}

/// Every warning, in reading order.
pub fn read_warnings(world: &World) -> Vec<(Position, Percent)> {
    let mut query = world.try_query::<(&Position, &Warning)>();
    in_reading_order(query.iter_mut().flat_map(|query| query.iter(world)))
}

pub fn in_reading_order<'a>(
    warnings: impl Iterator<Item = (&'a Position, &'a Warning)>,
) -> Vec<(Position, Percent)> {
    let mut warnings = Vec::from_iter(warnings.map(|(&square, warning)| (square, warning.0)));
    warnings.sort_unstable_by_key(|&(square, _)| square);
    warnings
}

/// Puts a room on the board in place of the last. Only the hero's entity stays.
pub fn enter(world: &mut World, room: Room, holdings: &Holdings) {
    let mut left_behind = world.query_filtered::<Entity, (With<Position>, Without<Hero>)>();
    for entity in Vec::from_iter(left_behind.iter(world)) {
        world.despawn(entity);
    }
    spawn_cells(
        world,
        &room.map,
        |_| (),
        |cell, square, ()| {
            cell.insert(room.ground[square].kind);
            if !room.ground.is_open(square) {
                cell.insert(Impassable);
            }
        },
    );

    let now = Rolls::new(*world.resource(), *world.resource());
    let journey = world.resource_mut::<Journey>().into_inner();
    journey.room = room;
    journey.loadout = Loadout::new(journey.rules(), holdings.hero, &holdings.tools);
    journey.camp = None;
    journey.last_roll = None;
    let table = journey.rules();
    let mut state = journey.room_rules().opening(holdings.hearts, holdings.loot);
    journey
        .room_rules()
        .quiet_turn(&mut state)
        .take_aim(&journey.dice(now));
    for (square, ground) in Vec::from_iter(state.ground.changes_since(&journey.room.ground)) {
        change_cell(world, square, ground.kind, ground.is_open());
    }

    let hero = world.query_filtered::<Entity, With<Hero>>().single(world);
    world
        .entity_mut(hero.expect("there is one hero"))
        .insert(state.hero);
    for loot in state.loot {
        world.spawn((loot, table.item(loot.row).kind));
    }
    for foe in state.foes {
        world.spawn((foe, kind_of(table, &foe)));
    }
    world.insert_resource(state.ground);
    world.insert_resource(state.clock);
    world.insert_resource(state.omens);
}
