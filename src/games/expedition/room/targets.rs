//! Finds the pieces that an effect works on, and says whether a tool can be used.

use arrayvec::ArrayVec;

use super::{Foe, MOST_FOES, PieceId, RoomRules, RoomState};
use crate::{
    engine::{Action, Percent, Position},
    games::expedition::table::{Target, ToolId},
};

/// At most, an effect works on every foe and the hero.
type Targets = ArrayVec<PieceId, { MOST_FOES + 1 }>;

impl RoomRules<'_> {
    /// The pieces that `target` picks, for an effect that starts on the square `from`.
    pub fn targets(self, state: &RoomState, target: Target, from: Position) -> Targets {
        let table = self.room.rules;
        let mortal_foes = || state.foes.iter().filter(|foe| foe.hearts.0 > 0);
        let foes_on = |square| mortal_foes().filter(move |foe| foe.square == square);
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
                let near = state.loot.iter().filter(|loot| is_in_range(loot.square));
                // Of two that are as rich, the further one would be the harder to walk to.
                let richest = near
                    .max_by_key(|loot| (table.item(loot.row).worth, loot.square.steps_to(from)));
                richest.map(|loot| loot.id).into_iter().collect()
            }
            Target::FoesHere => foes_on(from).map(id).collect(),
            Target::FirstFoeAhead(range) => {
                let ahead =
                    (1..=range.into()).map(|cols: i32| Position::new(from.row, from.col + cols));
                let in_sight = ahead.take_while(|&square| self.room.is_open(square));
                in_sight.flat_map(foes_on).take(1).map(id).collect()
            }
            Target::Neighbours => {
                let is_beside = |square: Position| square.steps_to(from) == 1;
                let hero = is_beside(state.hero.square).then_some(PieceId::HERO);
                let foes = mortal_foes().filter(|foe| is_beside(foe.square));
                hero.into_iter().chain(foes.map(id)).collect()
            }
        }
    }

    /// The first piece that using a tool would work on now.
    pub fn tool_target(self, state: &RoomState, tool: ToolId) -> Option<PieceId> {
        let effects = self.room.rules.tool(tool).effects_of_use();
        let targets = effects.filter_map(|effect| effect.target());
        targets
            .flat_map(|target| self.targets(state, target, state.hero.square))
            .next()
    }

    /// Why a tool can't be used now, if it can't.
    pub fn refusal_for(self, state: &RoomState, tool: ToolId) -> Option<&'static str> {
        let Some(slot) = self.loadout.slot_of(tool) else {
            return Some("You don't have that tool.");
        };
        if state.hero.supplies.charges[slot] == 0 {
            return Some("That tool has no uses left here.");
        }
        let mut effects = self.room.rules.tool(tool).effects_of_use();
        let needs_target = effects.any(|effect| effect.target().is_some());
        (needs_target && self.tool_target(state, tool).is_none())
            .then_some("Nothing is in that tool's range.")
    }

    /// Every action that the hero can take now: his own steps, and then his tools.
    pub fn legal_actions(self, state: &RoomState) -> impl Iterator<Item = &'static Action> {
        let table = self.room.rules;
        let usable = self
            .loadout
            .tools
            .iter()
            .filter(move |&&tool| self.refusal_for(state, tool).is_none());
        let of_tools = usable.flat_map(move |&tool| table.tool(tool).actions);
        let actions = table.hero.steps.iter().chain(of_tools);
        actions.filter(move |action| self.room.is_open(state.hero.square + action.direction()))
    }

    /// The chance that an action has its effects.
    pub fn success_of(self, action: &Action) -> Percent {
        let tool = self.slot_for(action).map(|slot| self.loadout.tools[slot]);
        tool.map_or(Percent(100), |tool| self.room.rules.tool(tool).success)
    }

    /// The slot of the tool that an action uses, if it needs one.
    pub fn slot_for(self, action: &Action) -> Option<usize> {
        let table = self.room.rules;
        let mut held = self.loadout.tools.iter();
        held.position(|&tool| table.tool(tool).actions.contains(action))
    }
}
