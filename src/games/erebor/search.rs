//! Finds Bilbo a way out, knowing where every fire will fall.

use bevy::prelude::*;

use super::{
    Erebor,
    entities::{Chalice, FireOdds, Gem},
    ground::{Ground, to_exit, walk_to, within_a_step},
    words::EVERY_GEM,
};
use crate::{
    engine::{
        Direction, Feat, Grid, Move, Position, Rolls, Search, Searcher, Seed, Turn, hero_square,
        squares,
    },
    platform::{Cancelled, Progress},
};

const MOST_POSITIONS: usize = 150_000;
/// What the search takes each treasure after the next to cost. It is a high guess, which makes it
/// gather them one by one and not weigh every order.
const TURNS_A_TREASURE: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum FireState {
    None,
    /// The first breath came in this turn. The rest follows from the dice.
    InHall {
        since: u32,
    },
    InTunnel {
        front: Option<u32>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SearchNode {
    turn: u32,
    bilbo: Position,
    has_chalice: bool,
    /// A bit for each gem that is still to be taken.
    gems_wanted: u32,
    fire: FireState,
}

struct SearchModel {
    ground: Grid<Ground>,
    odds: FireOdds,
    seed: Seed,
    chalice: Position,
    gems: Vec<Position>,
    to_chalice: Grid<Option<u32>>,
    to_gems: Vec<Grid<Option<u32>>>,
    to_exit: Grid<Option<u32>>,
    /// Once the deepest square is burning.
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
    let (chalice, gems) = (
        squares::<With<Chalice>>(world)[0],
        squares::<With<Gem>>(world),
    );
    let ground = Ground::read(world);
    let wanted = if every_gem { &gems[..] } else { &[] };
    let start = SearchNode {
        turn: 0,
        bilbo: hero_square(world),
        has_chalice: false,
        gems_wanted: (0..wanted.len()).map(|index| 1 << index).sum(),
        fire: FireState::None,
    };
    let model = SearchModel {
        odds: world.resource::<FireOdds>().clone(),
        seed: *world.resource(),
        to_chalice: walk_to(&ground, chalice),
        to_gems: wanted.iter().map(|&gem| walk_to(&ground, gem)).collect(),
        to_exit: to_exit(&ground, None),
        to_exit_past_fire: to_exit(&ground, Some(0)),
        ground,
        chalice,
        gems,
        every_gem,
    };
    let onward = |node: &SearchNode| {
        within_a_step(&model.ground, node.bilbo)
            .filter_map(|square| model.step(*node, square))
            .filter(|next| model.turns_left(next).is_some())
            .collect()
    };
    let turns_left = |node: &SearchNode| model.turns_left(node).unwrap_or(1);
    let search = Search::run(start, MOST_POSITIONS, progress, onward, turns_left)?;
    Ok(search.into_moves(|from, to| Move::step(&Erebor, from.bilbo.direction_to(to.bilbo))))
}

impl SearchModel {
    /// A whole turn, unless it burns Bilbo.
    fn step(&self, mut node: SearchNode, square: Position) -> Option<SearchNode> {
        if self.burns(square, node.fire, node.turn) {
            return None;
        }
        let (ground, gem) = (self.ground[square], self.gems.binary_search(&square).ok());
        node.turn += 1;
        node.bilbo = square;
        node.has_chalice |= square == self.chalice;
        node.gems_wanted &= !gem.map_or(0, |index| 1 << index);
        if node.has_chalice && ground == Ground::Exit {
            return (node.gems_wanted == 0).then_some(node);
        }
        let tunnel = |front| FireState::InTunnel { front };
        node.fire = match node.fire {
            FireState::None if node.has_chalice || gem.is_some() => {
                FireState::InHall { since: node.turn }
            }
            FireState::InHall { .. } if node.has_chalice && ground == Ground::DEEPEST => {
                tunnel(None)
            }
            FireState::InTunnel { front: None } if ground != Ground::DEEPEST => tunnel(Some(0)),
            FireState::InTunnel { front: Some(front) } => {
                tunnel(Some(front + self.odds.climb(self.rolls(node.turn)) as u32))
            }
            unchanged => unchanged,
        };
        (!self.burns(square, node.fire, node.turn)).then_some(node)
    }

    fn rolls(&self, turn: u32) -> Rolls {
        Rolls::new(self.seed, Turn(turn))
    }

    /// At the end of this turn.
    fn burns(&self, square: Position, fire: FireState, turn: u32) -> bool {
        match fire {
            FireState::InHall { since } if self.ground[square] == Ground::Hall => {
                // Through an unbroken run of turns whose rolls would light it, it burns every other.
                let lit = |&turn: &u32| self.odds.lights(square, false, self.rolls(turn));
                (since..=turn).rev().take_while(lit).count() % 2 == 1
            }
            FireState::InTunnel { front: Some(front) } => self.ground[square].burns_at(front),
            _ => false,
        }
    }

    /// `None` if there is no way at all.
    fn turns_left(&self, node: &SearchNode) -> Option<u32> {
        let out = match node.fire {
            FireState::InTunnel { front: Some(_) } => self.to_exit_past_fire[node.bilbo]?,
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
        let (mut nearest, mut treasures) = (u32::MAX, 0);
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
