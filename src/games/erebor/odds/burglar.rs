//! The hall, for a player who is shown the coming fire.
//!
//! The exact chance would depend on every fire and ember. So a burglar plays it well, by looking
//! through the turns that are shown to a rough worth of each square, and is tried on random fires.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::worths::{Choice, Thief, Vault, Worths};
use crate::{
    engine::{Cancelled, Chance, Grid, Omen, Position, Progress},
    games::erebor::ground::{Ground, within_a_step},
};

/// What is left of a square's worth after a turn's delay, so that he doesn't dawdle.
const HASTE: f64 = 0.999;
/// Roughly the number of squares to roll for, in all the trials of one position.
const EFFORT: usize = 6_000_000;
/// One of his decisions takes as long as rolling for this many squares.
const DECISION: usize = 400;
const TRIALS: std::ops::RangeInclusive<u32> = 30..=2_000;
/// A trial that is still going after this many turns counts as lost.
const LONGEST_TRIAL: usize = 5_000;

/// For each square, bit `n` is set if it is on fire `n` turns from now.
#[derive(Clone)]
pub struct Blaze(Grid<u8>);

impl Blaze {
    pub fn seen(vault: &Vault, fires: &[Position], omens: &[Omen]) -> Self {
        let mut bits = Grid::from_fn(vault.ground.size(), |_| 0);
        fires.iter().for_each(|&square| bits[square] |= 1);
        omens
            .iter()
            .for_each(|omen| bits[omen.square] |= 1 << omen.turns);
        Self(bits)
    }

    fn burns(&self, square: Position, turns: u8) -> bool {
        self.0[square] >> turns & 1 == 1
    }
}

pub struct Burglar {
    fire: f64,
    sight: u8,
    hall: Vec<Position>,
    /// Of standing unburnt on a square, before seeing the fire around it.
    worths: Worths,
    /// The chance that there would be with no fire in the hall.
    ceilings: Worths,
    /// The moves from each square, best first: without the chalice, and with it.
    onward: [Grid<Vec<Thief>>; 2],
}

impl Burglar {
    pub fn new(vault: &Vault, fire: f64, sight: u8) -> Self {
        let ground = &vault.ground;
        // A step is barred by fire that is there now, or comes next.
        let barred = 1.0 - (1.0 - fire) / (1.0 + fire);
        let cornered = Grid::from_fn(ground.size(), |square| {
            let risk =
                |next: Position| ground[next].risk(if next == square { fire } else { barred });
            within_a_step(ground, square).map(risk).product::<f64>()
        });
        let worths = Worths::solve(vault, barred, vault.tunnel.win, |square, choice| {
            // With every better way barred he sidesteps, which is taken to be as good as waiting.
            let waits = (choice.all_barred - cornered[square]).max(0.0);
            HASTE * choice.chance / (1.0 - HASTE * waits)
        });
        let onward = [false, true].map(|has_chalice| {
            Grid::from_fn(ground.size(), |square| {
                let step = |next| {
                    vault.step(
                        Thief {
                            square,
                            has_chalice,
                        },
                        next,
                    )
                };
                let mut onward: Vec<_> = within_a_step(ground, square).map(step).collect();
                onward.sort_by(|&a, &b| worths[b].chance.total_cmp(&worths[a].chance));
                onward
            })
        });
        Self {
            fire,
            sight,
            hall: ground.find(Ground::Hall).collect(),
            ceilings: Worths::solve(vault, 0.0, vault.tunnel.high, |_, choice| choice.chance),
            worths,
            onward,
        }
    }

    pub fn onward(&self, thief: Thief) -> &[Thief] {
        &self.onward[usize::from(thief.has_chalice)][thief.square]
    }

    /// Of taking a treasure on this square. He waits until the embers promise at least this.
    pub fn usual_worth(&self, thief: Thief) -> f64 {
        self.worths[thief].chance * HASTE.powi(3)
    }

    pub fn ceiling(&self, thief: Thief) -> f64 {
        self.ceilings[thief].chance
    }

    /// Of arriving with the move that is `turns` after the next. It is 0 only for a sure loss.
    pub fn worth(&self, vault: &Vault, blaze: &Blaze, thief: Thief, turns: u8) -> f64 {
        if blaze.burns(thief.square, turns) || blaze.burns(thief.square, turns + 1) {
            return 0.0;
        }
        if vault.is_out_of_hall(thief) {
            return self.worths[thief].chance;
        }
        let onward = self.onward(thief).iter();
        if turns + 1 < self.sight {
            let worths = onward.map(|&next| self.worth(vault, blaze, next, turns + 1));
            return HASTE * worths.fold(0.0, f64::max);
        }
        let mut choice = Choice::NONE_YET;
        for &next in onward.filter(|next| !blaze.burns(next.square, self.sight)) {
            choice.fall_back_on(
                self.worths[next].chance,
                vault.ground[next.square].risk(self.fire),
            );
        }
        HASTE * choice.chance
    }

    /// His move, and its worth. Of equal moves he takes the one to the best square.
    pub fn choose(&self, vault: &Vault, blaze: &Blaze, thief: Thief) -> (Thief, f64) {
        let rated = self
            .onward(thief)
            .iter()
            .map(|&next| (next, self.worth(vault, blaze, next, 0)));
        let better =
            |best: (Thief, f64), next: (Thief, f64)| if next.1 > best.1 { next } else { best };
        rated.reduce(better).expect("he can always stay put")
    }

    /// The chance on making each of these arrivals.
    pub fn chances(
        &self,
        vault: &Vault,
        blaze: &Blaze,
        arrivals: &[Thief],
        progress: &Progress,
    ) -> Result<Vec<Chance>, Cancelled> {
        let is_open = |&thief: &Thief| self.worth(vault, blaze, thief, 0) > 0.0;
        let tried: Vec<_> = arrivals.iter().copied().filter(is_open).collect();
        let (won, trials) = self.trials(vault, &tried, progress, |_| Some(blaze.clone()))?;
        let chance = |&thief: &Thief| match tried.iter().position(|&other| other == thief) {
            None => Chance::NONE,
            Some(_) if vault.is_out_of_hall(thief) => leaving(vault, thief),
            Some(index) => Chance::tried(won[index], trials, self.ceiling(thief)),
        };
        Ok(arrivals.iter().map(chance).collect())
    }

    /// The chance of waiting beside a treasure while Smaug sleeps, and taking it when it looks well.
    pub fn theft(
        &self,
        vault: &Vault,
        theft: Thief,
        progress: &Progress,
    ) -> Result<Chance, Cancelled> {
        if self.fire == 1.0 {
            return Ok(Chance::NONE);
        }
        let quiet = Blaze::seen(vault, &[], &[]);
        let good_moment = |dice: &mut Xoshiro256PlusPlus| {
            let moments = (0..LONGEST_TRIAL).map(|_| {
                let mut blaze = quiet.clone();
                (1..=self.sight).for_each(|turns| self.breathe(&mut blaze, turns, dice));
                blaze
            });
            moments
                .into_iter()
                .find(|blaze| self.worth(vault, blaze, theft, 0) >= self.usual_worth(theft))
        };
        let (won, trials) = self.trials(vault, &[theft], progress, good_moment)?;
        Ok(Chance::tried(won[0], trials, self.ceiling(theft)))
    }

    /// The share won from each arrival, and the number of trials.
    fn trials(
        &self,
        vault: &Vault,
        arrivals: &[Thief],
        progress: &Progress,
        opening: impl Fn(&mut Xoshiro256PlusPlus) -> Option<Blaze>,
    ) -> Result<(Vec<f64>, u32), Cancelled> {
        // The solver's own dice, which are the same whatever the game's seed.
        let dice = &mut Xoshiro256PlusPlus::seed_from_u64(0);
        let (mut won, mut trials, mut work) = (vec![0.0; arrivals.len()], 0, 0);
        while trials < *TRIALS.start() || (trials < *TRIALS.end() && work < EFFORT) {
            progress.report(work as f64 / EFFORT as f64)?;
            trials += 1;
            work += match opening(dice) {
                Some(blaze) => self.trial(vault, blaze, arrivals, dice, &mut won),
                None => EFFORT,
            };
        }
        Ok((
            won.iter().map(|won| won / f64::from(trials)).collect(),
            trials,
        ))
    }

    /// Plays on from every arrival under the same fire, so that luck favours none. Gives its work.
    fn trial(
        &self,
        vault: &Vault,
        mut blaze: Blaze,
        arrivals: &[Thief],
        dice: &mut impl Rng,
        won: &mut [f64],
    ) -> usize {
        let mut thieves: Vec<_> = arrivals.iter().copied().enumerate().collect();
        let (mut work, mut decided) = (0, Vec::<(Thief, (Thief, f64))>::new());
        for _ in 0..LONGEST_TRIAL {
            for (index, thief) in thieves.extract_if(.., |(_, thief)| vault.is_out_of_hall(*thief))
            {
                won[index] += leaving(vault, thief).win;
            }
            if thieves.is_empty() {
                break;
            }
            blaze.0.values_mut().iter_mut().for_each(|bits| *bits >>= 1);
            self.breathe(&mut blaze, self.sight, dice);
            // Their ways soon run together, and then one decision serves them all.
            decided.clear();
            thieves.retain_mut(|(_, thief)| {
                let known = decided
                    .iter()
                    .find(|(from, _)| from == thief)
                    .map(|&(_, choice)| choice);
                let (next, worth) = known.unwrap_or_else(|| {
                    let choice = self.choose(vault, &blaze, *thief);
                    decided.push((*thief, choice));
                    choice
                });
                *thief = next;
                worth > 0.0
            });
            work += self.hall.len() + decided.len() * DECISION;
        }
        work
    }

    /// Rolls the fire of this many turns from now.
    fn breathe(&self, blaze: &mut Blaze, turns: u8, dice: &mut impl Rng) {
        let below = (self.fire * (1u64 << 32) as f64) as u64;
        for &square in &self.hall {
            let catches = (u64::from(dice.next_u32()) < below) & !blaze.burns(square, turns - 1);
            blaze.0[square] |= u8::from(catches) << turns;
        }
    }
}

fn leaving(vault: &Vault, thief: Thief) -> Chance {
    match vault.ground[thief.square] {
        Ground::Exit => Chance::CERTAIN,
        _ => vault.tunnel,
    }
}
