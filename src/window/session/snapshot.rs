//! What the panels need to know of the board, read from the entities once after each move.

use bevy::prelude::*;

use crate::{
    engine::{
        Action, Deadly, Direction, Ending, Forecast, Game, Grid, Hero, Kind, Layer, Level, Move,
        Outcome, Position, Status, forecasts, hero_square, squares, top_kinds, {self},
    },
    games,
    games::expedition::{Sight, journey},
    look::{Look, Zone},
    odds,
    window::input::Aim,
};

/// What the player can see would come of moving to a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SquareSafety {
    Open,
    Deadly,
    Refused,
}

#[derive(Resource)]
pub struct BoardSnapshot {
    pub game: &'static dyn Game,
    pub look: &'static dyn Look,
    pub hero: Position,
    pub ending: Option<Ending>,
    pub status: Vec<Status>,
    pub kinds: Grid<Kind>,
    pub zones: Vec<Zone>,
    /// What there is to an expedition besides its pieces.
    pub sight: Option<Sight>,
    /// Each accepted move's chance of losing the game this turn.
    pub dangers: Vec<(Move, f64)>,
    pub forecasts: Vec<Forecast>,
    /// For each accepted move, the moves that pursuers would answer it with.
    pub pursuits: Vec<(Position, Vec<(Position, Position)>)>,
    /// The hero's surroundings in words, for a screen reader.
    pub surroundings: String,
    goals: Vec<Position>,
    safeties: Grid<SquareSafety>,
}

impl BoardSnapshot {
    pub fn read(world: &mut World) -> Self {
        let game = world.resource::<Level>().game;
        let look = games::look(game);
        let kinds = top_kinds(world);
        let mut safeties = Grid::from_fn(kinds.size(), |square| {
            match engine::check_square(world, square) {
                Ok(()) => SquareSafety::Open,
                Err(_) => SquareSafety::Refused,
            }
        });
        for square in squares::<With<Deadly>>(world) {
            safeties[square] = SquareSafety::Deadly;
        }
        let (hero, dangers, forecasts) =
            (hero_square(world), odds::dangers(world), forecasts(world));
        let mut pursuits = Vec::new();
        for &(played, danger) in &dangers {
            let square = played.destination(hero);
            if danger >= 1.0 && played.action().is_some_and(|action| action.step.is_some()) {
                safeties[square] = SquareSafety::Deadly;
            }
            pursuits.extend(
                game.foresight()
                    .map(|foresight| (square, foresight.pursuit(world, square))),
            );
        }
        let sight = journey(world).is_some().then(|| Sight::read(world));
        Self {
            game,
            look,
            hero,
            ending: world.resource::<Outcome>().0,
            status: game.status(world),
            goals: game.goals(world),
            zones: look.zones(world),
            surroundings: describe(world, game, &kinds, &forecasts, sight.as_ref()),
            sight,
            dangers,
            forecasts,
            pursuits,
            kinds,
            safeties,
        }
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

    /// Whether an accepted move that takes a turn ends on this square.
    pub fn can_step_to(&self, square: Position) -> bool {
        self.dangers
            .iter()
            .any(|(played, _)| played.takes_time() && played.destination(self.hero) == square)
    }

    /// Whether a walk or a held key may enter a square. A gamble must be a press of its own.
    pub fn is_walkable(&self, square: Position) -> bool {
        self.safety(square) == SquareSafety::Open
            && self
                .sight
                .as_ref()
                .is_none_or(|sight| sight.chance_on(square).0 == 0)
    }

    pub fn is_at_camp(&self) -> bool {
        self.sight.as_ref().is_some_and(Sight::is_at_camp)
    }

    /// Whether foresight shows that the neutral action loses.
    pub fn is_warned(&self) -> bool {
        let square = self.hero + self.game.neutral_action().direction();
        self.safety(square) == SquareSafety::Deadly
            && self
                .forecasts
                .iter()
                .any(|forecast| (forecast.turns, forecast.square) == (1, square))
    }

    /// The move that steering this way means, if the game has one.
    pub fn action(&self, steered: Direction) -> Option<&'static Action> {
        self.game.action_steered(steered)
    }

    /// The square that a pad's stick points to.
    pub fn aimed(&self, aim: Aim) -> Option<Position> {
        Some(self.hero + self.action(aim.0?)?.direction())
    }

    pub fn action_reaching(&self, square: Position) -> Option<&'static Action> {
        self.game
            .actions()
            .iter()
            .find(|action| action.step.is_some_and(|step| self.hero + step == square))
    }

    /// Whether the hero can go any way, and so can be sent walking.
    pub fn can_walk(&self) -> bool {
        let has_step = |way| {
            self.game
                .actions()
                .iter()
                .any(|action| action.step == Some(way))
        };
        Direction::ALL.into_iter().all(has_step)
    }

    /// The steps of a shortest walk to `goal` that enters nothing deadly, and picks up nothing optional on the way.
    pub fn route(&self, goal: Position) -> Option<Vec<Direction>> {
        if !self.can_walk() || self.safety(goal) != SquareSafety::Open {
            return None;
        }
        let is_optional =
            |square| self.kinds[square].layer == Layer::Item && !self.goals.contains(&square);
        let distances = self.safeties.distances([goal], |square, _| {
            square == self.hero || (self.is_walkable(square) && !is_optional(square))
        });
        let mut at = self.hero;
        let steps = (0..distances[at]?).rev().filter_map(|left| {
            // Of the equally short ways, the one that looks straightest.
            let step = Direction::ALL
                .into_iter()
                .filter(|&step| distances.get(at + step) == Some(&Some(left)))
                .min_by_key(|&step| {
                    ((at + step).row - goal.row).pow(2) + ((at + step).col - goal.col).pow(2)
                })?;
            at = at + step;
            Some(step)
        });
        Some(steps.collect())
    }
}

fn describe(
    world: &mut World,
    game: &dyn Game,
    kinds: &Grid<Kind>,
    forecasts: &[Forecast],
    sight: Option<&Sight>,
) -> String {
    let hero = hero_square(world);
    let mut sentences = vec![format!(
        "{} on row {}, column {}",
        kinds[hero].name, hero.row, hero.col
    )];
    for action in game.actions().iter().filter(|action| {
        action.direction() != Direction::Stay && game.forbids(world, action).is_none()
    }) {
        let there = kinds
            .get(hero + action.direction())
            .map_or("off the board", |kind| kind.name);
        let coming = forecasts
            .iter()
            .filter(|forecast| forecast.square == hero + action.direction());
        let coming: String = coming
            .map(|forecast| format!(", marked {}", forecast.turns))
            .collect();
        let chance = sight
            .map(|sight| sight.chance_on(hero + action.direction()).0)
            .filter(|&chance| chance > 0);
        let chance = chance
            .map(|chance| format!(", {chance}%"))
            .unwrap_or_default();
        sentences.push(format!("{}: {there}{coming}{chance}", action.label));
    }

    let mut things = world.query_filtered::<(&Position, &Kind), Without<Hero>>();
    for &(kind, _) in game.words().guide {
        let of_kind = things
            .iter(world)
            .filter(|&(&square, &found)| found == kind && square != hero);
        if let Some(square) = of_kind
            .map(|(&square, _)| square)
            .min_by_key(|&square| (square.steps_to(hero), square))
        {
            let leg = |steps: i32, back, forth| {
                format!("{} {}", steps.abs(), if steps < 0 { back } else { forth })
            };
            let (rows, cols) = (
                leg(square.row - hero.row, "up", "down"),
                leg(square.col - hero.col, "left", "right"),
            );
            sentences.push(format!("Nearest {}: {rows}, {cols}", kind.name));
        }
    }
    sentences.join(". ") + "."
}
