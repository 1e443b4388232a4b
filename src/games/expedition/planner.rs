//! Works out what each move in a room is worth, by looking through to the exit.
//!
//! It averages over every roll and aim, and has no seed to look at. A hit changes nothing but the
//! hearts, so one pass gives the worth for each number of them.

use bevy::platform::collections::HashMap;

use super::{
    errands::Errands,
    outlook::{Worths, hurt},
    scene::{FireLine, RoomRules, Scene, strikes},
    theme::{Gait, ToolEffect, Travel},
};
use crate::engine::{Action, Percent, Position};

/// Past this many positions, the planner looks only at ways out.
const MOST_POSITIONS: usize = 8_000;
/// What is left of a worth after a turn's delay, so that of equal ways the shortest is best.
const HASTE: f32 = 0.99995;
/// On foot, a second use is looked into only within this many turns.
const NEAR: u8 = 2;
const CHASED: u8 = 5;
const MOST_AIMS: usize = 6;

/// A worth for each line that fire may be aimed along.
type ByAim = [Worths; MOST_AIMS];

/// A step, and what it leads to if the hero isn't hurt.
#[derive(Clone, Copy)]
struct Step {
    square: Position,
    threat: u32,
    unhurt: Worths,
}

/// How far a line of play has come since the position that is being judged.
#[derive(Clone, Copy)]
struct Depth {
    turns: u8,
    /// How many more uses of tools are looked into.
    uses: u8,
}

pub struct Planner<'a> {
    rules: RoomRules<'a>,
    aimed: [u8; 2],
    /// The worth of leaving with this much of the room's loot.
    leaving: &'a dyn Fn(u16) -> Worths,
    /// A blind planner takes every square to be safe.
    pub is_blind: bool,
    errands: Option<Errands>,
    first: Depth,
    left_with: HashMap<u16, Worths>,
    known: HashMap<(u128, u64), Worths>,
}

impl<'a> Planner<'a> {
    pub fn new(rules: RoomRules<'a>, from: &Scene, leaving: &'a dyn Fn(u16) -> Worths) -> Self {
        let most_uses = if rules.room.theme.travel == Travel::Walk {
            2
        } else {
            3
        };
        let errands = (rules.room.theme.travel == Travel::Walk)
            .then(|| Errands::new(rules.room, from.hero, from.loot_left));
        Self {
            rules,
            aimed: rules.aimed(),
            leaving,
            is_blind: false,
            errands,
            first: Depth {
                turns: 0,
                uses: from.counters.charges.iter().sum::<u8>().min(most_uses),
            },
            left_with: HashMap::new(),
            known: HashMap::new(),
        }
    }

    /// The worth of the position that the planner was made from, before its aim is known.
    pub fn worth_unseen(&mut self, scene: &Scene) -> Worths {
        self.worth(scene, self.first)
    }

    /// The worth of an action in that position, and what a hit would take from it.
    pub fn rate(
        &mut self,
        scene: &Scene,
        action: &Action,
        aim: Option<FireLine>,
        known_roll: Option<u8>,
    ) -> [Worths; 2] {
        let (depth, tool) = (
            self.first,
            self.rules.room.theme.tool_of(action).map(|(tool, _)| tool),
        );
        if let Some(tool) = tool.filter(|_| action.is_free) {
            return [
                self.after_tool(scene, tool, depth, &[aim], known_roll)[0],
                Worths::ZERO,
            ];
        }
        let step = self.step(scene, scene.hero + action.direction(), tool, depth);
        [
            expect(step, self.chance(scene, step, aim), known_roll),
            step.unhurt - hurt(step.unhurt),
        ]
    }

    fn worth(&mut self, scene: &Scene, depth: Depth) -> Worths {
        let key = self.key(scene, depth);
        if let Some(&worth) = self.known.get(&key) {
            return worth;
        }
        let (mut aims, mut count) = ([None; MOST_AIMS], 1);
        for (index, aim) in self.rules.aims(scene.hero).enumerate() {
            (aims[index], count) = (Some(aim), index + 1);
        }
        let worth = self.choose(scene, depth, &aims[..count], None, false)[..count]
            .iter()
            .sum::<Worths>()
            / count as f32;
        self.known.insert(key, worth);
        worth
    }

    /// The worth of the best action under each aim. If he `foresees`, he chooses knowing the roll.
    fn choose(
        &mut self,
        scene: &Scene,
        depth: Depth,
        aims: &[Option<FireLine>],
        known_roll: Option<u8>,
        foresees: bool,
    ) -> ByAim {
        let (theme, steps) = (self.rules.room.theme, self.steps(scene, depth));
        let (mut best, mut is_at_risk) = (ByAim::default(), false);
        for (best, &aim) in best.iter_mut().zip(aims) {
            let chances = steps
                .iter()
                .map(|&step| (step, self.chance(scene, step, aim)));
            let under = |roll| {
                chances.clone().fold(Worths::ZERO, |best, (step, chance)| {
                    best.max(expect(step, chance, roll))
                })
            };
            *best = if foresees {
                over_rolls(chances.clone().map(|(_, chance)| chance), |roll| {
                    under(Some(roll))
                })
            } else {
                under(known_roll)
            };
            is_at_risk |= steps.iter().any(|step| step.unhurt.w > best.w);
        }
        for tool in (0..theme.tools.len())
            .filter(|&tool| depth.uses > 0 && !foresees && scene.counters.charges[tool] > 0)
        {
            let effect = theme.tools[tool].effect;
            let guards = matches!(effect, ToolEffect::Shield(_) | ToolEffect::Foresee);
            if effect != ToolEffect::Sidestep
                && (is_at_risk || !guards)
                && self.rules.bars(scene, tool).is_none()
            {
                let with_tool = self.after_tool(scene, tool, depth, aims, known_roll);
                best = std::array::from_fn(|aim| best[aim].max(with_tool[aim]));
            }
        }
        best
    }

    fn after_tool(
        &mut self,
        scene: &Scene,
        tool: usize,
        depth: Depth,
        aims: &[Option<FireLine>],
        known_roll: Option<u8>,
    ) -> ByAim {
        let effect = self.rules.room.theme.tools[tool].effect;
        let mut outcome = |succeeds| {
            let mut after = *scene;
            self.rules.use_tool(&mut after, tool, succeeds);
            let foresees = effect == ToolEffect::Foresee && known_roll.is_none();
            self.choose(
                &after,
                Depth {
                    uses: depth.uses - 1,
                    ..depth
                },
                aims,
                known_roll,
                foresees,
            )
        };
        let success = outcome(true);
        let ToolEffect::Shoot(_, chance) = effect else {
            return success.map(|worth| worth * HASTE);
        };
        let failure = outcome(false);
        std::array::from_fn(|aim| failure[aim].lerp(success[aim], chance.share() as f32) * HASTE)
    }

    fn steps(&mut self, scene: &Scene, depth: Depth) -> Vec<Step> {
        let (room, mut steps) = (self.rules.room, Vec::with_capacity(9));
        for is_hurried in [self.known.len() > MOST_POSITIONS, true] {
            for action in room.theme.actions.iter().filter(|action| !action.is_free) {
                let square = scene.hero + action.direction();
                let is_useful = room.is_open(square)
                    && self
                        .errands
                        .as_ref()
                        .is_none_or(|errands| match is_hurried {
                            true => steps.is_empty() && errands.leads_out(scene.hero, square),
                            false => errands.is_in_time(
                                square,
                                u32::from(depth.turns) + 1,
                                scene.loot_left,
                            ),
                        });
                // Only a ship has steps that a tool gives.
                let tool = self
                    .errands
                    .is_none()
                    .then(|| room.theme.tool_of(action))
                    .flatten()
                    .map(|(tool, _)| tool);
                if is_useful
                    && tool.is_none_or(|tool| depth.uses > 0 && scene.counters.charges[tool] > 0)
                {
                    steps.push(self.step(scene, square, tool, depth));
                }
            }
            if !steps.is_empty() {
                break;
            }
        }
        steps
    }

    fn step(&mut self, scene: &Scene, square: Position, tool: Option<usize>, depth: Depth) -> Step {
        let (rules, mut after) = (self.rules, *scene);
        tool.into_iter()
            .for_each(|tool| rules.use_tool(&mut after, tool, true));
        rules.arrive(&mut after, square);
        let unhurt = if rules.room.is_exit(square) {
            *self
                .left_with
                .entry(after.counters.gained)
                .or_insert_with_key(|&gained| (self.leaving)(gained))
        } else {
            rules.pass_time(&mut after);
            // A chaser is soon outrun, and following it further would multiply the positions.
            for (foe, _) in after
                .foes
                .iter_mut()
                .zip(&rules.room.foes)
                .filter(|(_, (_, kind))| depth.turns == CHASED && kind.gait == Gait::Chase)
            {
                *foe = None;
            }
            let uses = match depth.uses - u8::from(tool.is_some()) {
                _ if self.known.len() > MOST_POSITIONS => 0,
                uses if self.errands.is_some() && depth.turns == NEAR => {
                    u8::from(uses == self.first.uses && uses > 0)
                }
                uses => uses,
            };
            self.worth(
                &after,
                Depth {
                    turns: depth.turns + 1,
                    uses,
                },
            )
        };
        Step {
            square,
            threat: rules.standing_threat(scene, square),
            unhurt: unhurt * HASTE,
        }
    }

    fn chance(&self, scene: &Scene, step: Step, aim: Option<FireLine>) -> Percent {
        let from_aim = aim.map_or(0, |aim| {
            self.rules
                .aimed_threat(self.aimed, aim, scene.hero, step.square)
        });
        if self.is_blind {
            Percent(0)
        } else {
            self.rules
                .chance(scene, step.square, step.threat + from_aim)
        }
    }

    /// Packs all that the future depends on. What a ship has passed is left out.
    fn key(&self, scene: &Scene, depth: Depth) -> (u128, u64) {
        let (room, counters) = (self.rules.room, scene.counters);
        let byte = |square: Position| (square.row << 4 | square.col) as u8;
        let passed = if self.errands.is_some() {
            0
        } else {
            scene.hero.col
        };
        let loot = self
            .rules
            .loot_in(scene)
            .filter(|(_, square)| square.col >= passed)
            .map(|(index, _)| 1u128 << index)
            .sum::<u128>();
        let foes = scene
            .foes
            .iter()
            .zip(&room.foes)
            .fold(0, |packed, (foe, (_, kind))| {
                let matters = foe.filter(|foe| kind.gait != Gait::Tail && foe.square.col >= passed);
                packed << 9
                    | matters.map_or(0, |foe| {
                        u128::from(byte(foe.square)) << 1 | u128::from(foe.descends)
                    })
            });
        let charges = counters
            .charges
            .iter()
            .filter(|_| depth.uses > 0)
            .fold(0, |packed, &charges| packed << 2 | u128::from(charges));
        let [low, high] = counters.gained.to_le_bytes();
        (
            foes << 40 | charges << 16 | loot,
            u64::from_le_bytes([
                byte(scene.hero),
                depth.turns,
                depth.uses,
                counters.wrath,
                counters.shield,
                low,
                high,
                0,
            ]),
        )
    }
}

fn expect(step: Step, chance: Percent, known_roll: Option<u8>) -> Worths {
    let share = known_roll.map_or(chance.share() as f32, |roll| {
        u8::from(strikes(roll, chance)).into()
    });
    step.unhurt.lerp(hurt(step.unhurt), share)
}

/// Averages over the die. Only passing one of the `chances` can change the worth.
fn over_rolls(
    chances: impl Iterator<Item = Percent> + Clone,
    worth: impl Fn(u8) -> Worths,
) -> Worths {
    let (mut sum, mut roll) = (Worths::ZERO, 0);
    while roll < 100 {
        let next = chances
            .clone()
            .map(|chance| chance.0)
            .filter(|&chance| chance > roll)
            .min()
            .unwrap_or(100);
        sum += worth(roll) * f32::from(next - roll) / 100.0;
        roll = next;
    }
    sum
}
