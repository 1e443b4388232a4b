//! Finds Bilbo a way out, knowing where every fire will fall.

use bevy::prelude::*;

use super::{
    Erebor,
    entities::{Chalice, Gem},
    kinds::Terrain,
    paths::{to_exit, walk_to, within_a_step},
    smaug::{FireOdds, Smaug, TunnelFire, can_catch, escapes},
    words::EVERY_GEM,
};
use crate::{
    engine::{
        Feat, Grid, Move, Position, Rolls, Search, Searcher, Seed, Turn, cell_grid, hero_square,
        squares,
    },
    platform::{Cancelled, Progress},
};

const MOST_POSITIONS: usize = 150_000;
/// The search's estimate of the turns that each remaining treasure costs. It is deliberately high,
/// so that the search collects treasures one at a time instead of trying every order.
const TURNS_A_TREASURE: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SearchNode {
    turn: u32,
    bilbo: Position,
    has_chalice: bool,
    /// A bit for each gem that is still to be taken.
    gems_wanted: u32,
    smaug: Smaug,
    /// The turn of Smaug's first breath, while he is breathing on the hall. With the seed, this
    /// determines all of the hall's fire.
    first_breath: Option<u32>,
    tunnel_fire: TunnelFire,
}

struct SearchModel {
    terrain: Grid<Terrain>,
    odds: FireOdds,
    seed: Seed,
    chalice: Position,
    gems: Vec<Position>,
    to_chalice: Grid<Option<u32>>,
    to_gems: Vec<Grid<Option<u32>>>,
    to_exit: Grid<Option<u32>>,
    /// The steps to an exit once the deepest square is burning.
    to_exit_past_fire: Grid<Option<u32>>,
    every_gem: bool,
}

impl Searcher for Erebor {
    fn search(
        &self,
        world: &mut World,
        feat: Option<Feat>,
        progress: &Progress,
    ) -> Result<Search, Cancelled> {
        match feat {
            None => search(world, false, progress),
            Some(feat) if feat == EVERY_GEM => search(world, true, progress),
            Some(_) => Ok(Search::GaveUp),
        }
    }
}

fn search(world: &mut World, every_gem: bool, progress: &Progress) -> Result<Search, Cancelled> {
    let chalice = squares::<With<Chalice>>(world)[0];
    let gems = squares::<With<Gem>>(world);
    let terrain = cell_grid::<Terrain>(world);
    let wanted = if every_gem { &gems[..] } else { &[] };
    let start = SearchNode {
        turn: 0,
        bilbo: hero_square(world),
        has_chalice: false,
        gems_wanted: (0..wanted.len()).map(|index| 1 << index).sum(),
        smaug: Smaug::Asleep,
        first_breath: None,
        tunnel_fire: TunnelFire::default(),
    };
    let model = SearchModel {
        odds: world.resource::<FireOdds>().clone(),
        seed: *world.resource(),
        to_chalice: walk_to(&terrain, chalice),
        to_gems: wanted.iter().map(|&gem| walk_to(&terrain, gem)).collect(),
        to_exit: to_exit(&terrain, None),
        to_exit_past_fire: to_exit(&terrain, Some(0)),
        terrain,
        chalice,
        gems,
        every_gem,
    };
    let onward = |node: &SearchNode| {
        within_a_step(&model.terrain, node.bilbo)
            .filter_map(|square| model.step(*node, square))
            .filter(|next| model.turns_left(next).is_some())
            .collect()
    };
    let turns_left = |node: &SearchNode| model.turns_left(node).unwrap_or(1);
    let search = Search::run(start, MOST_POSITIONS, progress, onward, turns_left)?;
    Ok(search.into_moves(|from, to| Move::step(&Erebor, from.bilbo.direction_to(to.bilbo))))
}

impl SearchModel {
    /// Plays a whole turn, and gives `None` if it burns Bilbo.
    fn step(&self, mut node: SearchNode, square: Position) -> Option<SearchNode> {
        if self.burns(square, &node) {
            return None;
        }
        let terrain = self.terrain[square];
        let gem = self.gems.binary_search(&square).ok();
        node.turn += 1;
        node.bilbo = square;
        node.has_chalice |= square == self.chalice;
        node.gems_wanted &= !gem.map_or(0, |index| 1 << index);
        if escapes(node.has_chalice, terrain) {
            return (node.gems_wanted == 0).then_some(node);
        }
        node.smaug = node.smaug.after_step(node.has_chalice || gem.is_some());
        if node.smaug.gives_chase(node.has_chalice, terrain) {
            (node.smaug, node.first_breath) = (Smaug::AtTunnel, None);
        }
        match node.smaug {
            Smaug::Asleep => {}
            Smaug::Breathing => node.first_breath = node.first_breath.or(Some(node.turn)),
            Smaug::AtTunnel => {
                node.tunnel_fire = node
                    .tunnel_fire
                    .after_turn(terrain, self.odds.climb(self.rolls(node.turn)))
            }
        }
        (!self.burns(square, &node)).then_some(node)
    }

    fn rolls(&self, turn: u32) -> Rolls {
        Rolls::new(self.seed, Turn(turn))
    }

    /// Whether a square is on fire in this position.
    fn burns(&self, square: Position, node: &SearchNode) -> bool {
        let terrain = self.terrain[square];
        let Some(first_breath) = node.first_breath else {
            return node.tunnel_fire.burns(terrain);
        };
        // A square whose roll fails is clear, whatever came before. So look back only as far as the
        // last failed roll.
        let is_rolled = |&turn: &u32| self.odds.lights(square, terrain, false, self.rolls(turn));
        let run = (first_breath..=node.turn).rev().take_while(is_rolled);
        run.fold(false, |is_burning, _| can_catch(terrain, is_burning))
    }

    /// Guesses the turns to a win, or gives `None` if there is no way at all.
    fn turns_left(&self, node: &SearchNode) -> Option<u32> {
        let out = match node.tunnel_fire.front {
            Some(_) => self.to_exit_past_fire[node.bilbo]?,
            _ if node.has_chalice => self.to_exit[node.bilbo]?,
            _ => self.to_chalice[node.bilbo]? + self.to_exit[self.chalice]?,
        };
        if !self.every_gem {
            return Some(out);
        }
        let gems = (0..self.to_gems.len()).filter(|index| node.gems_wanted >> index & 1 == 1);
        let walks = gems
            .map(|index| &self.to_gems[index])
            .chain((!node.has_chalice).then_some(&self.to_chalice));
        let mut nearest = u32::MAX;
        let mut treasures = 0;
        for walk in walks {
            (nearest, treasures) = (nearest.min(walk[node.bilbo]?), treasures + 1);
        }
        Some(if treasures == 0 {
            out
        } else {
            nearest + treasures * TURNS_A_TREASURE
        })
    }
}
