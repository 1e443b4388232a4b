//! How many turns a room will take, which tells the search how far to look and how to share out its positions.

use arrayvec::ArrayVec;

use crate::{
    engine::Grid,
    games::expedition::{
        room::{Loot, MOST_LOOT, RoomRules, RoomState},
        table::RuleEffect,
    },
};

/// The search looks this many turns beyond the shortest way out, but never more than `MOST_TURNS` in all.
const SPARE_TURNS: u32 = 28;
const MOST_TURNS: u32 = 64;
/// However late it is, the search allows this many turns more than the room's task needs.
const TURNS_FOR_DETOURS: u32 = 4;
/// Where stray fire is fierce, the search looks only this many turns beyond its start, or beyond the shortest way out.
const TURNS_IN_STRAY_FIRE: u32 = 10;

/// The turns of one search. They are counted from its first position.
pub struct Timing<'a> {
    rules: RoomRules<'a>,
    steps_to_exit: Grid<Option<u32>>,
    /// The most pieces of loot that the hero may go out of his way for.
    most_detours: usize,
    /// The first position's wrath, if wrath serves as the room's clock.
    first_wrath: Option<u8>,
    /// Stray fire starts on this turn, if nothing starts it sooner.
    pub waking_turn: u32,
    /// A hero who is still in the room after this many turns is taken to be lost.
    pub last_turn: u32,
}

impl<'a> Timing<'a> {
    pub fn new(rules: RoomRules<'a>, root: &RoomState, most_detours: usize) -> Self {
        let wrath = rules.room.rules.wrath.as_ref();
        let fierce = wrath.filter(|wrath| wrath.reinforcements.is_some());
        let mut timing = Self {
            rules,
            steps_to_exit: rules.room.steps_to_exit(&root.ground),
            most_detours,
            first_wrath: fierce.map(|_| root.clock.wrath),
            waking_turn: wrath
                .map_or(0, |wrath| wrath.wakes_at.saturating_sub(root.clock.wrath))
                .into(),
            last_turn: 0,
        };
        let way_out = timing.steps_to_exit[root.hero.square].unwrap_or(0);
        let usual = match fierce {
            Some(_) => timing.waking_turn.max(way_out) + TURNS_IN_STRAY_FIRE,
            None => way_out + SPARE_TURNS,
        };
        let for_task = timing.turns_for_task(root, timing.waking_turn) + TURNS_FOR_DETOURS;
        timing.last_turn = usual.max(for_task).min(MOST_TURNS);
        timing
    }

    /// The turn on which a hero who did nothing to raise wrath would meet this position's wrath.
    pub fn turn_by_wrath(&self, state: &RoomState, turn: u32) -> u32 {
        let is_calm = self.rules.stray_fire(state.clock.wrath) == 0;
        if is_calm && state.clock.turn < self.rules.room.turns_shut() {
            // Wrath doesn't open a gate any sooner.
            return turn;
        }
        let risen = |first| u32::from(state.clock.wrath.saturating_sub(first));
        self.first_wrath.map_or(turn, risen).min(self.last_turn)
    }

    /// A guess at the number of turns for which the search will go on from a position.
    pub fn turns_left(&self, state: &RoomState) -> usize {
        let detours = 2 * state.loot.len().min(self.most_detours);
        let steps = self.steps_to_exit[state.hero.square].unwrap_or(SPARE_TURNS) as usize;
        (steps + detours).max(self.turns_for_task(state, 0) as usize) + 1
    }

    /// The turns that it takes to open the way out and leave by it. The hero goes to the nearest needed loot each time.
    /// Loot that starts stray fire moves the count on to `waking_turn`.
    fn turns_for_task(&self, state: &RoomState, waking_turn: u32) -> u32 {
        let room = self.rules.room;
        let row = |loot: &Loot| room.rules.item(loot.row);
        let needed = state.loot.iter().filter(|loot| row(loot).is_needed);
        let mut needed = ArrayVec::<_, MOST_LOOT>::from_iter(needed);
        let mut is_burdened = state.hero.supplies.is_burdened;
        let mut square = state.hero.square;
        let mut turns = 0;
        // With a heavy load, a diagonal takes two steps.
        let slowed = |steps: u32, is_burdened| if is_burdened { 2 * steps } else { steps };
        while let Some(at) = (0..needed.len()).min_by_key(|&at| needed[at].square.steps_to(square))
        {
            let loot = needed.remove(at);
            turns += slowed(square.steps_to(loot.square), is_burdened);
            if row(loot).effects.contains(&RuleEffect::Wake) {
                turns = turns.max(waking_turn);
            }
            is_burdened |= row(loot).is_heavy;
            square = loot.square;
        }
        turns += slowed(self.steps_to_exit[square].unwrap_or(0), is_burdened);
        turns.max(room.turns_shut().saturating_sub(state.clock.turn).into())
    }
}
