//! Answers the questions that the rest of the program asks of any expedition.

use std::num::NonZero;

use bevy::prelude::*;

use super::{
    CampChoice, ExpeditionGame,
    chronicle::Chronicle,
    entities::{read_state, read_warnings},
    journey::Journey,
    room::{MovePreview, PieceId},
    table::GroundRow,
    view_of, worth,
};
use crate::{
    engine::{
        Action, ActionRole, Appraisal, Deeds, DoorRisk, Expedition, FeatEntry, FoeRisk, LootWords,
        Markings, Move, Percent, PlayStyle, RoomVisit, SearchDepth, Size, Standing, ToolPair,
    },
    platform::{Cancelled, Progress},
};

/// What an accepted move would do to the room on the board. At a camp there is no room to do anything to.
pub fn preview(world: &World, played: Move) -> Option<MovePreview> {
    let journey = world.resource::<Journey>();
    journey
        .camp
        .is_none()
        .then(|| journey.room_rules().preview(&read_state(world), played))
}

impl Expedition for ExpeditionGame {
    fn words_for_loot(&self) -> LootWords {
        let terms = &self.rules().terms;
        LootWords {
            loot: terms.loot,
            room: terms.room,
        }
    }

    fn room_size(&self) -> Size {
        self.rules().room_size
    }

    fn standing(&self, world: &World) -> Standing {
        world.resource::<Journey>().standing(&read_state(world))
    }

    fn visit(&self, world: &World) -> RoomVisit {
        let journey = world.resource::<Journey>();
        let counts = world.resource::<Chronicle>().in_room;
        RoomVisit {
            number: journey.number(),
            lane: journey.room.place.lane,
            name: journey.room.name.to_owned(),
            map: journey.room.map.to_text(),
            hero: journey.hero().kind.id.to_owned(),
            hits: counts.hits,
            gained: counts.gained,
        }
    }

    fn run_feats(&self) -> Vec<FeatEntry> {
        self.rules().feats.iter().map(|row| row.entry).collect()
    }

    fn tool_pairs(&self) -> &'static [ToolPair] {
        self.rules().pairs
    }

    fn deeds(&self, world: &World) -> Deeds {
        world.resource::<Chronicle>().deeds
    }

    fn markings(&self, world: &World) -> Markings {
        let rules = world.resource::<Journey>().room_rules();
        let room = rules.room;
        let state = read_state(world);
        let after_moving_foe = rules.legal_actions(&state).filter_map(|action| {
            let square = state.hero.square + action.step?;
            rules.loadout.verb.and(state.foe_on(square))?;
            Some((square, preview(world, action.into())?.warnings))
        });
        let after_flying = rules.legal_actions(&state).filter_map(|action| {
            let way = action.step.filter(|_| self.rules().has_throttle())?;
            Some((
                state.hero.heading_for() + way,
                preview(world, action.into())?.warnings,
            ))
        });
        Markings {
            strikes_foes: self.rules().die_strikes_foes,
            after_moving_foe: after_moving_foe.collect(),
            after_flying: after_flying.collect(),
            warnings: read_warnings(world),
            exits: room.exits().collect(),
            needed_loot: state
                .loot
                .iter()
                .filter(|loot| self.rules().item(loot.row).is_needed)
                .map(|loot| loot.square)
                .collect(),
            tricky_ground: state.ground.squares_where(GroundRow::is_tricky).collect(),
            first_column_ahead: self.rules().is_flown().then_some(state.hero.square.col + 1),
            loot: state.loot.iter().map(|loot| loot.square).collect(),
        }
    }

    fn role_of(&self, action: &Action) -> ActionRole {
        match CampChoice::of(self.rules(), action) {
            _ if self.rules().is_tool_action(action) => ActionRole::Tool,
            _ if self.rules().controls().any(|control| control == action) => ActionRole::Tool,
            Some(CampChoice::Home) => ActionRole::GoHome,
            Some(_) => ActionRole::CampChoice,
            None => ActionRole::Step,
        }
    }

    fn label(&self, world: &World, played: Move) -> String {
        let label = played
            .action()
            .and_then(|action| view_of(world).label(action));
        label.unwrap_or_else(|| played.label())
    }

    fn appraise(
        &self,
        world: &World,
        depth: SearchDepth,
        progress: &Progress,
    ) -> Result<Box<dyn Appraisal>, Cancelled> {
        Ok(Box::new(worth::appraise(world, depth, progress)?))
    }

    fn door_risks(&self, world: &World, progress: &Progress) -> Result<Vec<DoorRisk>, Cancelled> {
        worth::door_risks(world.resource(), progress)
    }

    fn move_of(&self, world: &World, style: PlayStyle) -> Move {
        worth::move_of(world, style)
    }

    fn foes_at_risk(&self, world: &World, played: Move) -> Option<Vec<FoeRisk>> {
        let previews = self
            .rules()
            .die_strikes_foes
            .then(|| preview(world, played))?;
        let risks = previews.iter().flat_map(MovePreview::risks_to_foes);
        let risk = |(foe, chance): (PieceId, Percent)| FoeRisk {
            id: foe.0,
            danger: chance.share(),
        };
        Some(risks.map(risk).collect())
    }

    fn is_wasting_time(&self, world: &World, played: Move) -> bool {
        let rules = world.resource::<Journey>().room_rules();
        let state = read_state(world);
        let hero = state.hero.square;
        let comes_nearer = || {
            let mut steps = rules.room.steps_to_exit(&state.ground);
            if let Some(needed) = state
                .loot
                .iter()
                .find(|loot| self.rules().item(loot.row).is_needed)
            {
                steps = state
                    .ground
                    .distances([needed.square], |square, _| state.ground.is_inside(square));
            }
            steps[hero].is_none() || steps[played.destination(hero)] < steps[hero]
        };
        played.takes_time()
            && !self.rules().is_flown()
            && rules.stray_fire(state.clock.wrath) > 0
            && state.clock.turn >= rules.room.turns_shut()
            && !comes_nearer()
    }

    fn fit(
        &self,
        expeditions: usize,
        cores: NonZero<usize>,
        progress: &Progress,
    ) -> Result<String, Cancelled> {
        worth::fit(self.rules(), expeditions, cores, progress)
    }
}
