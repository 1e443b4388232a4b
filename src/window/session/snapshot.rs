//! Reads what the panels need to know about the board from the entities, once after each move.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::surroundings::describe;
use crate::{
    engine::{
        Action, ActionRole, BoardMap, Cells, Consequence, Deadly, Deeds, Direction, Ending,
        Forecast, Game, Grid, Impassable, Kind, Layer, Level, Markings, Move, Outcome, Position,
        Reach, Standing, Status, forecasts, hero_square, standing, top_kinds,
    },
    games::{self, expedition::ExpeditionView},
    look::{Backdrop, Look},
    odds,
    window::input::Aim,
};

/// What would happen if the hero moved to a square, as far as the player can see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SquareSafety {
    Open,
    Deadly,
    Refused,
}

/// All that the panels know about the position on the board.
#[derive(Resource)]
pub struct BoardSnapshot {
    pub game: &'static dyn Game,
    pub look: &'static dyn Look,
    pub hero: Position,
    /// The square that the hero's steps are counted from. It is his own, unless he has momentum.
    pub pivot: Position,
    pub ending: Option<Ending>,
    pub status: Vec<Status>,
    pub kinds: Grid<Kind>,
    /// The picture of a character who is drawn beside the board instead of on a square, such as Smaug.
    pub figure: Option<&'static str>,
    pub backdrop: Option<Backdrop>,
    pub music: Option<&'static str>,
    /// How far an expedition has come, and what is marked on its squares. Other games have neither.
    pub standing: Option<Standing>,
    pub markings: Option<Markings>,
    pub deeds: Deeds,
    /// An expedition's tools, wrath and camp. Only the files that draw those read this.
    pub expedition_view: Option<ExpeditionView>,
    /// Each move that the rules allow, with its chance of losing the game this turn. In an expedition it is
    /// the chance of losing a heart.
    pub dangers: Vec<(Move, f64)>,
    pub forecasts: Vec<Forecast>,
    /// What must happen for the forecasts to come true, if they depend on anything.
    pub condition: Option<&'static str>,
    /// For each square that the hero can move to, the steps that pursuers would take in response. Each step
    /// is a pair of squares: from and to.
    pub pursuits: Vec<(Position, Vec<(Position, Position)>)>,
    /// The hero's surroundings in words, for a screen reader.
    pub surroundings: String,
    pub reaches: Vec<Reach>,
    /// The threatened squares that are more than one move away, each with its chance of being hit.
    pub far_dangers: Vec<(Position, f64)>,
    pub goals: Vec<Position>,
    /// The nearest of the [`destinations`](Self::destinations), and what it is.
    pub goal: Option<(Position, Kind)>,
    /// Each square beside the hero that a rule stops him from stepping to, with the reason.
    pub refusals: Vec<(Position, &'static str)>,
    consequences: Vec<(Position, Vec<Consequence>)>,
    safeties: Grid<SquareSafety>,
}

impl BoardSnapshot {
    pub fn read(world: &mut World) -> Self {
        let game = world.resource::<Level>().game;
        let look = games::look(game);
        let ending = world.resource::<Outcome>().0;
        let mut snapshot = Self {
            game,
            look,
            ending,
            hero: hero_square(world),
            pivot: game
                .heading_for(world)
                .filter(|_| ending.is_none())
                .unwrap_or_else(|| hero_square(world)),
            status: game.status(world),
            goals: game.goals(world),
            figure: look.figure(world),
            backdrop: look.backdrop(world),
            music: look.music(world),
            standing: standing(world),
            deeds: game
                .expedition()
                .map(|expedition| expedition.deeds(world))
                .unwrap_or_default(),
            markings: game
                .expedition()
                .map(|expedition| expedition.markings(world)),
            expedition_view: ExpeditionView::read(world),
            dangers: odds::dangers(world),
            forecasts: forecasts(world),
            kinds: top_kinds(world),
            safeties: safeties(world),
            condition: None,
            goal: None,
            surroundings: String::new(),
            pursuits: Vec::new(),
            reaches: Vec::new(),
            far_dangers: Vec::new(),
            refusals: Vec::new(),
            consequences: Vec::new(),
        };
        if snapshot.does_die_strike_foes() {
            snapshot.note_refused_steps();
        }
        for (square, _) in snapshot
            .steps()
            .filter(|&(_, danger)| danger >= 1.0)
            .collect::<Vec<_>>()
        {
            snapshot.safeties[square] = SquareSafety::Deadly;
        }
        if ending.is_none() && !snapshot.is_at_camp() {
            snapshot.look_ahead(world);
        }
        let remark = |action| match snapshot.danger_on(snapshot.square_after(action)) {
            Some(danger) if snapshot.is_expedition() => {
                let danger = (danger > 0.0).then(|| format!("{:.0}%", danger * 100.0));
                let foes = snapshot.risks_to_foes(action).trim_end_matches('.');

                let parts = danger
                    .into_iter()
                    .chain(snapshot.trap_on(snapshot.square_after(action)))
                    .chain((!foes.is_empty()).then(|| foes.to_owned()));
                parts.map(|part| format!(", {part}")).collect()
            }
            _ => String::new(),
        };
        snapshot.surroundings = describe(world, &snapshot.kinds, &snapshot.forecasts, remark);
        snapshot
    }

    /// A foe, a web or a load may stop a step onto open ground, and a foe over a hole can still be stepped into.
    fn note_refused_steps(&mut self) {
        let size = self.kinds.size();
        for square in self
            .pivot
            .neighbours()
            .chain([self.pivot])
            .filter(|&square| size.contains(square))
        {
            self.safeties[square] = match self.can_step_to(square) {
                true => SquareSafety::Open,
                false => SquareSafety::Refused,
            };
        }
    }

    fn look_ahead(&mut self, world: &mut World) {
        let nearest = self.destinations().iter().min_by_key(|goal| {
            (
                goal.steps_to(self.hero),
                goal.row.abs_diff(self.hero.row) + goal.col.abs_diff(self.hero.col),
            )
        });
        let is_exit = |square| {
            self.markings
                .as_ref()
                .is_some_and(|markings| markings.exits.contains(square))
        };
        self.goal = nearest.map(|square| (*square, goal_kind(world, *square, is_exit(square))));
        for &(played, danger) in self
            .dangers
            .iter()
            .filter(|(played, _)| played.takes_time())
        {
            let square = played.destination(self.pivot);
            self.pursuits.extend(
                self.game
                    .foresight()
                    .map(|foresight| (square, foresight.pursuit(world, square))),
            );
            let prospects = self
                .game
                .prospects()
                .filter(|_| danger < 1.0 || self.is_expedition());
            self.consequences
                .extend(prospects.map(|prospects| (square, prospects.consequences(world, played))));
        }
        for action in self
            .game
            .actions()
            .iter()
            .filter(|action| action.step.is_some())
        {
            let refusal = self
                .game
                .forbids(world, action)
                .filter(|_| self.does_die_strike_foes());
            self.refusals
                .extend(refusal.map(|reason| (self.square_after(action), reason)));
        }
        self.reaches = self
            .game
            .prospects()
            .map_or_else(Vec::new, |prospects| prospects.reaches(world));
        let foresight = self.game.foresight().filter(|_| !self.forecasts.is_empty());
        self.condition = foresight.and_then(|foresight| foresight.condition(world));
        self.far_dangers = self.weigh_far_squares(world);
    }

    /// Works out [`Self::far_dangers`]. There are none while foresight is on, because its marks show exactly
    /// what will happen.
    fn weigh_far_squares(&self, world: &mut World) -> Vec<(Position, f64)> {
        let mut warned: Vec<_> = match (&self.markings, self.game.odds()) {
            (Some(markings), _) => markings
                .warnings_ahead()
                .map(|(square, chance)| (square, chance.share()))
                .collect(),
            (None, Some(odds)) if world.resource::<Level>().sight() == 0 => {
                let squares: BTreeSet<_> = self
                    .reaches
                    .iter()
                    .flat_map(|reach| reach.moves.clone())
                    .collect();
                let open = squares
                    .into_iter()
                    .filter(|&square| self.safety(square) == SquareSafety::Open);
                open.map(|square| (square, odds.danger(world, Move::Jump(square))))
                    .collect()
            }
            (None, _) => Vec::new(),
        };
        warned.retain(|&(square, danger)| danger > 0.0 && !self.can_step_to(square));
        warned
    }

    /// The squares that an action with a range can be aimed at.
    pub fn targets(&self, action: &Action) -> impl Iterator<Item = Position> {
        self.kinds
            .size()
            .squares()
            .filter(|&square| action.reaches(self.hero, square))
    }

    pub fn safety(&self, square: Position) -> SquareSafety {
        self.safeties
            .get(square)
            .copied()
            .unwrap_or(SquareSafety::Refused)
    }

    /// The square that an action leaves the hero on.
    pub fn square_after(&self, action: &Action) -> Position {
        action.step.map_or(self.hero, |step| self.pivot + step)
    }

    pub fn has_momentum(&self) -> bool {
        self.pivot != self.hero
    }

    pub fn can_step_to(&self, square: Position) -> bool {
        self.danger_on(square).is_some()
    }

    /// The chance of losing, or of being hurt, on a square that is one move away.
    pub fn danger_on(&self, square: Position) -> Option<f64> {
        self.steps()
            .find(|&(to, _)| to == square)
            .map(|(_, danger)| danger)
    }

    /// The squares that are one move away, each with its danger.
    pub fn steps(&self) -> impl Iterator<Item = (Position, f64)> {
        let steps = self
            .dangers
            .iter()
            .filter(|(played, _)| played.action().is_some_and(|action| action.step.is_some()));
        steps.map(|&(played, danger)| (played.destination(self.pivot), danger))
    }

    /// Whether this action is certain to lose the game while some other action might not.
    pub fn is_needlessly_fatal(&self, action: &Action) -> bool {
        let is_fatal = |action: &Action| {
            action
                .step
                .is_some_and(|step| self.safety(self.pivot + step) == SquareSafety::Deadly)
        };
        let is_accepted = |action: &&Action| match self.game.odds() {
            Some(_) => self
                .dangers
                .iter()
                .any(|(played, _)| played.action() == Some(action)),
            None => self.safety(self.square_after(action)) != SquareSafety::Refused,
        };
        let is_last_heart = self.standing.is_none_or(|standing| standing.hearts == 1);
        is_last_heart
            && is_fatal(action)
            && !self.game.actions().iter().filter(is_accepted).all(is_fatal)
    }

    /// The squares that lead out or win the game. An expedition's loot is among them only if it opens the way out.
    pub fn destinations(&self) -> &[Position] {
        match &self.markings {
            Some(markings) if markings.needed_loot.is_empty() => &markings.exits,
            Some(markings) => &markings.needed_loot,
            None => &self.goals,
        }
    }

    pub fn reach_of(&self, threat: Position) -> Option<&Reach> {
        self.reaches.iter().find(|reach| reach.threat == threat)
    }

    /// What is sure to follow from the move to this square.
    pub fn consequences_of(&self, square: Position) -> &[Consequence] {
        let found = self.consequences.iter().find(|&&(to, _)| to == square);
        found.map_or(&[], |(_, consequences)| consequences)
    }

    pub fn is_expedition(&self) -> bool {
        self.standing.is_some()
    }

    /// Whether foresight shows that the hero will lose if he makes the game's default move (its neutral action).
    pub fn is_warned(&self) -> bool {
        let square = self.hero + self.game.neutral_action().direction();
        self.safety(square) == SquareSafety::Deadly
            && self
                .forecasts
                .iter()
                .any(|forecast| (forecast.turns, forecast.square) == (1, square))
    }

    /// The move that the game makes when the player steers in this direction, if it has one.
    pub fn action(&self, steered: Direction) -> Option<&'static Action> {
        self.game.action_steered(steered)
    }

    /// The square that a pad's stick points to.
    pub fn aimed(&self, aim: Aim) -> Option<Position> {
        Some(self.square_after(self.action(aim.0?)?))
    }

    pub fn action_reaching(&self, square: Position) -> Option<&'static Action> {
        let is_held = |action: &Action| {
            self.game.role_of(action) == ActionRole::Step || self.can_step_to(square)
        };
        self.game.actions().iter().find(|action| {
            action.step.is_some_and(|step| self.pivot + step == square) && is_held(action)
        })
    }
}

fn safeties(world: &mut World) -> Grid<SquareSafety> {
    let mut safeties = Grid::from_fn(world.resource::<Cells>().size(), |_| SquareSafety::Open);
    for &square in world
        .query_filtered::<&Position, With<Impassable>>()
        .iter(world)
    {
        safeties[square] = SquareSafety::Refused;
    }
    for &square in world
        .query_filtered::<&Position, With<Deadly>>()
        .iter(world)
    {
        safeties[square] = SquareSafety::Deadly;
    }
    safeties
}

/// What the goal on this square is: the item that the map put there, or else the ground. A flight's exit can
/// have a target on it, which is not the goal.
fn goal_kind(world: &World, square: Position, is_exit: bool) -> Kind {
    let glyphs = world.resource::<Level>().game.glyphs();
    let drawn = world.resource::<BoardMap>()[square];
    let piece = glyphs
        .iter()
        .find(|glyph| glyph.character == drawn)
        .and_then(|glyph| glyph.piece);
    let ground = world
        .get(world.resource::<Cells>()[square])
        .expect("every cell has a kind");
    piece
        .filter(|piece| piece.layer == Layer::Item && !is_exit)
        .unwrap_or(*ground)
}
