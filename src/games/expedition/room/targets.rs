//! Finds the pieces that an effect works on, and says whether a tool can be used.

use arrayvec::ArrayVec;

use super::{Foe, MOST_FOES, PieceId, RoomRules, RoomState};
use crate::{
    engine::{Action, Direction, Percent, Position},
    games::expedition::table::{Foretelling, Movement, RuleEffect, Target, Temper, ToolRow},
};

/// At most, an effect works on every foe.
type Targets = ArrayVec<PieceId, MOST_FOES>;

impl RoomRules<'_> {
    /// The pieces that `target` picks, for an effect that starts on the square `from`.
    pub fn targets(self, state: &RoomState, target: Target, from: Position) -> Targets {
        let table = self.room.rules;
        let mortal_foes = || state.foes.iter().filter(|foe| self.can_be_attacked(foe));
        let is_gun = |foe: &&Foe| {
            let row = table.foe(foe.row);
            row.movement == Movement::Still && row.is_hostile() && !foe.intent.is_resting
        };
        let foes_on = |square| mortal_foes().filter(move |foe| foe.square == square);
        let within =
            |range: u8| mortal_foes().filter(move |foe| foe.steps_to(from) <= range.into());
        let id = |foe: &Foe| foe.id;
        match target {
            Target::LootHere => {
                let here = state.loot.iter().find(|loot| loot.square == from);
                here.map(|loot| loot.id).into_iter().collect()
            }
            Target::RichestLoot(range) => {
                let is_in_range = |square: Position| {
                    square.steps_to(from) <= range.into()
                        && !(table.is_flown() && square.col <= from.col)
                };
                let near = state
                    .loot
                    .iter()
                    .filter(|loot| is_in_range(loot.square) && !table.item(loot.row).is_needed);
                // Of two that are as rich, the further one would be the harder to walk to.
                let richest = near
                    .max_by_key(|loot| (table.item(loot.row).worth, loot.square.steps_to(from)));
                richest.map(|loot| loot.id).into_iter().collect()
            }
            Target::FoesHere => foes_on(from).map(id).collect(),
            Target::FirstFoeAhead(range) => {
                let ahead =
                    (1..=range.into()).map(|cols: i32| Position::new(from.row, from.col + cols));
                let in_sight = ahead.take_while(|&square| state.ground.is_open(square));
                in_sight.flat_map(foes_on).take(1).map(id).collect()
            }
            Target::FirstFoeBehind(range) => {
                let behind =
                    (1..=range.into()).map(|cols: i32| Position::new(from.row, from.col - cols));
                let in_sight = behind.take_while(|&square| state.ground.is_open(square));
                in_sight.flat_map(foes_on).take(1).map(id).collect()
            }
            Target::Pursuers => mortal_foes()
                .filter(|foe| table.foe(foe.row).is_pursuer())
                .map(id)
                .collect(),
            Target::GunsWithin(range) => within(range).filter(is_gun).map(id).collect(),
            Target::AllGuns => mortal_foes().filter(is_gun).map(id).collect(),
            Target::FoesWithin(range) => within(range).map(id).collect(),
            Target::NearestFoe(range) => {
                let nearest = within(range).min_by_key(|foe| foe.steps_to(from));
                nearest.map(id).into_iter().collect()
            }
            Target::FoesInLine(range) => {
                let first_along = |way: Direction| {
                    let line =
                        std::iter::successors(Some(from + way), |&square| Some(square + way));
                    let mut in_sight = line
                        .take(range.into())
                        .take_while(|&square| !state.ground.is_solid(square));
                    in_sight.find_map(|square| state.foe_on(square))
                };
                let firsts = from
                    .neighbours()
                    .filter_map(|next| first_along(from.direction_to(next)));
                firsts
                    .filter(|foe| foe.hearts.0 > 0 && foe.steps_to(from) > 1)
                    .map(id)
                    .collect()
            }
        }
    }

    /// Whether the hero's tools and shots work on a foe.
    pub fn can_be_attacked(self, foe: &Foe) -> bool {
        foe.hearts.0 > 0 && self.room.rules.foe(foe.row).temper != Temper::Friendly
    }

    /// The pieces that using the tool in this slot would work on now.
    pub fn tool_targets(self, state: &RoomState, slot: usize) -> impl Iterator<Item = PieceId> {
        let effects = self.tool_in(slot).effects_of_use();
        let targets = effects.filter_map(|effect| effect.target());
        targets.flat_map(move |target| self.targets(state, target, state.hero.square))
    }

    pub fn tool_in(self, slot: usize) -> &'static ToolRow {
        self.room.rules.tool(self.loadout.tools[slot])
    }

    /// The actions that use the tool in this slot.
    pub fn actions_of(self, slot: usize) -> &'static [Action] {
        self.room.rules.actions_of(self.loadout.tools[slot], slot)
    }

    /// Why the tool in this slot can't be used now, if it can't.
    pub fn refusal_to_use(self, state: &RoomState, slot: usize) -> Option<&'static str> {
        if state.hero.supplies.charges[slot] == 0 {
            return Some("That tool has no uses left here.");
        }
        let has_effect =
            |suits: fn(RuleEffect) -> bool| self.tool_in(slot).effects_of_use().any(suits);
        let has_no_roll = state.clock.turn == 0;
        let has_no_face = has_no_roll && state.omens.known_roll.is_none();
        if has_no_roll && has_effect(|effect| effect == RuleEffect::Foretell(Foretelling::Repeat))
            || has_no_face
                && has_effect(|effect| effect == RuleEffect::Foretell(Foretelling::TurnOver))
        {
            return Some("The die has not been rolled in this room yet.");
        }
        let is_idle_blast = |effect| matches!(effect, RuleEffect::Blast(range) if self.blast_square(state, range).is_none());
        let changes_speed = |effect| matches!(effect, RuleEffect::Throttle(speed) if speed != state.hero.cockpit.speed);
        (self.tool_in(slot).effects_of_use().any(is_idle_blast)
            || has_effect(|effect| effect.target().is_some())
                && !self.tool_in(slot).effects_of_use().any(changes_speed)
                && self.tool_targets(state, slot).next().is_none())
        .then_some("Nothing is in that tool's range.")
    }

    /// Why the rules forbid an action now, if they do. The engine itself refuses a step into a wall.
    pub fn refusal_for(self, state: &RoomState, action: &Action) -> Option<&'static str> {
        match self.slot_for(action) {
            Some(slot) => self.refusal_to_use(state, slot),
            None if self.room.rules.has_throttle() && !self.room.rules.is_tool_action(action) => {
                self.refusal_in_flight(state, action)
            }
            None if !self.room.rules.is_tool_action(action) => {
                self.refusal_to_step(state, action.direction())
            }
            None if self.room.rules.shop.is_some() => {
                Some("That slot has no tool that you can use.")
            }
            None => Some("You don't have that tool."),
        }
    }

    /// Every action that the hero can take now: his own steps and controls, and then his tools.
    pub fn legal_actions(self, state: &RoomState) -> impl Iterator<Item = &'static Action> {
        let is_usable = move |&slot: &usize| {
            self.refusal_to_use(state, slot).is_none()
                && !(self.loadout.is_meek && self.tool_in(slot).is_against_foes())
        };
        let usable = (0..self.loadout.tools.len()).filter(is_usable);
        let of_tools = usable.flat_map(move |slot| self.actions_of(slot));
        let table = self.room.rules;
        let own = table.first_hero().steps.iter().chain(table.controls());
        let own = own.filter(move |action| match table.has_throttle() {
            true => self.refusal_in_flight(state, action).is_none(),
            false => self.can_step(state, action.direction()),
        });
        own.chain(of_tools.filter(move |action| self.can_step(state, action.direction())))
    }

    /// The chance that an action has its effects.
    pub fn success_of(self, action: &Action) -> Percent {
        let slot = self.slot_for(action);
        slot.map_or(Percent(100), |slot| self.tool_in(slot).success)
    }

    /// The slot of the tool that an action uses, if it needs one.
    pub fn slot_for(self, action: &Action) -> Option<usize> {
        (0..self.loadout.tools.len()).find(|&slot| self.actions_of(slot).contains(action))
    }
}
