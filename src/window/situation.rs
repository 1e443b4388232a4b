//! What the panels need to know of the board, read from the entities once after each move.

use bevy::prelude::*;

use super::input::Aim;
use crate::{
    engine::{
        self, Choice, Deadly, Direction, Ending, Game, Grid, Hero, Kind, Layer, Level, Omen,
        Outcome, Position, Status, hero_square, omens, squares, top_kinds,
    },
    games,
    look::{Look, Zone},
    odds,
};

/// What the player can see would come of moving to a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    Open,
    Deadly,
    Refused,
}

#[derive(Resource)]
pub struct Situation {
    pub game: &'static dyn Game,
    pub look: &'static dyn Look,
    pub hero: Position,
    pub ending: Option<Ending>,
    pub status: Vec<Status>,
    pub kinds: Grid<Kind>,
    pub zones: Vec<Zone>,
    /// Each accepted move's chance of losing the game this turn.
    pub dangers: Vec<(&'static Choice, f64)>,
    pub omens: Vec<Omen>,
    /// For each accepted move, the moves that pursuers would answer it with.
    pub pursuits: Vec<(Position, Vec<(Position, Position)>)>,
    /// The hero's surroundings in words, for a screen reader.
    pub surroundings: String,
    goals: Vec<Position>,
    prospects: Grid<Prospect>,
}

impl Situation {
    pub fn read(world: &mut World) -> Self {
        let game = world.resource::<Level>().game;
        let look = games::look(game);
        let kinds = top_kinds(world);
        let mut prospects =
            Grid::from_fn(kinds.size(), |square| match engine::check(world, square) {
                Ok(()) => Prospect::Open,
                Err(_) => Prospect::Refused,
            });
        for square in squares::<With<Deadly>>(world) {
            prospects[square] = Prospect::Deadly;
        }
        let (hero, dangers, omens) = (hero_square(world), odds::dangers(world), omens(world));
        let mut pursuits = Vec::new();
        for &(choice, danger) in &dangers {
            let square = hero + choice.direction;
            if danger >= 1.0 {
                prospects[square] = Prospect::Deadly;
            }
            pursuits.push((square, game.pursuit(world, square)));
        }
        Self {
            game,
            look,
            hero,
            ending: world.resource::<Outcome>().0,
            status: game.status(world),
            goals: game.goals(world),
            zones: look.zones(world),
            surroundings: describe(world, game, look, &kinds, &omens),
            dangers,
            omens,
            pursuits,
            kinds,
            prospects,
        }
    }

    pub fn prospect(&self, square: Position) -> Prospect {
        self.prospects
            .get(square)
            .copied()
            .unwrap_or(Prospect::Refused)
    }

    /// Passing, or flying straight on.
    pub fn plainest_move(&self) -> Direction {
        self.game.choices()[self.game.choices().len() / 2].direction
    }

    /// Whether foresight shows that the plainest move loses.
    pub fn is_warned(&self) -> bool {
        let square = self.hero + self.plainest_move();
        self.prospect(square) == Prospect::Deadly
            && self
                .omens
                .iter()
                .any(|omen| (omen.turns, omen.square) == (1, square))
    }

    /// The move that steering this way means, if the game has one.
    pub fn choice(&self, steered: Direction) -> Option<&'static Choice> {
        self.game
            .choices()
            .iter()
            .find(|choice| choice.direction == steered || choice.alias == Some(steered))
    }

    /// The square that a pad's stick points to.
    pub fn aimed(&self, aim: Aim) -> Option<Position> {
        Some(self.hero + self.choice(aim.0?)?.direction)
    }

    pub fn choice_reaching(&self, square: Position) -> Option<&'static Choice> {
        self.game
            .choices()
            .iter()
            .find(|choice| self.hero + choice.direction == square)
    }

    /// Whether the hero can go any way, and so can be sent walking.
    pub fn can_walk(&self) -> bool {
        self.game.choices().len() == Direction::ALL.len()
    }

    /// The steps of a shortest walk to `goal` that enters nothing deadly, and picks up nothing optional on the way.
    pub fn route(&self, goal: Position) -> Option<Vec<Direction>> {
        if !self.can_walk() || self.prospect(goal) != Prospect::Open {
            return None;
        }
        let is_optional =
            |square| self.kinds[square].layer == Layer::Item && !self.goals.contains(&square);
        let distances = self.prospects.distances([goal], |square, &prospect| {
            square == self.hero || (prospect == Prospect::Open && !is_optional(square))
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
    look: &dyn Look,
    kinds: &Grid<Kind>,
    omens: &[Omen],
) -> String {
    let hero = hero_square(world);
    let mut sentences = vec![format!(
        "{} on row {}, column {}",
        kinds[hero].name, hero.row, hero.col
    )];
    for choice in game
        .choices()
        .iter()
        .filter(|choice| choice.direction != Direction::Stay)
    {
        let there = kinds
            .get(hero + choice.direction)
            .map_or("off the board", |kind| kind.name);
        let coming = omens
            .iter()
            .filter(|omen| omen.square == hero + choice.direction);
        let coming: String = coming
            .map(|omen| format!(", marked {}", omen.turns))
            .collect();
        sentences.push(format!("{}: {there}{coming}", choice.label));
    }

    let mut things = world.query_filtered::<(&Position, &Kind), Without<Hero>>();
    for &(kind, _) in look.guide() {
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
