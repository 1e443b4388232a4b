//! The search's worths, against worths that are worked out by hand or by brute force.

use std::{collections::HashMap, num::NonZero};

use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use super::{dealt, in_flight, on_foot};
use crate::{
    engine::{Action, DoorRisk, Level, Move, Seed, accepted_moves},
    games::{
        expedition::{
            journey::Journey,
            room::{AssumedDice, Clock, RoomEnd, RoomRules, RoomState, split_rolls},
        },
        testing::Scenario,
    },
    odds::{Bot, Simulation},
    platform::Progress,
};

impl Scenario {
    fn door_risks(&self) -> Vec<f64> {
        let world = &self.0.world;
        let expedition = world.resource::<Level>().game.expedition().unwrap();
        let risks = Progress::unwatched(|progress| expedition.door_risks(world, progress));
        let figure = |(DoorRisk::ChanceOfHit(figure)
                      | DoorRisk::HeartsForLoot(figure)
                      | DoorRisk::HeartsForHalf(figure))| figure;
        risks.into_iter().map(figure).collect()
    }
}

fn mean_haul(level: &Level, player: Bot, games: u64) -> f64 {
    let totals = Progress::unwatched(|progress| {
        Simulation::new(level, player, progress)?.totals(
            Seed(1),
            games,
            NonZero::<usize>::MIN,
            progress,
        )
    });
    totals.loot as f64 / games as f64
}

#[test]
fn a_worth_is_the_one_worked_by_hand() {
    // With one heart, the generator comes home only if both the flak and the generator's own risk miss.
    let game = Scenario::new(&in_flight("X~=. .~..", "rooms = 1"), 1).with_hearts(1);
    let worth = game.evaluation().chance().win;
    assert!((worth - 0.9 * 0.9 * 7.0).abs() < 0.01, "{worth}");
}

#[test]
fn no_hint_depends_on_the_seed() {
    let reseed = |game: &mut Scenario, seed| {
        game.0.world.insert_resource(Seed(seed));
        game.0.world.resource_mut::<Journey>().itinerary.seed = Seed(seed);
    };
    for level in dealt(3) {
        let mut game = Scenario::new(&level, 9);
        while game.0.ending().is_none() && game.standing().room < 3 {
            let honest = game.evaluation();
            reseed(&mut game, 10);
            assert_eq!(game.evaluation(), honest);
            reseed(&mut game, 9);
            game.0.play(honest.best);
        }
    }
}

#[test]
fn every_accepted_move_gets_a_worth() {
    let game = Scenario::holding(&on_foot("B$g> ....", ""), 1, &["ring", "riddle", "rope"]);
    assert_eq!(
        game.evaluation().moves.len(),
        accepted_moves(&game.0.world).len()
    );
}

#[test]
fn the_hint_leaves_when_the_loot_is_behind_the_stair() {
    let game = Scenario::new(&on_foot("B>$", "rooms = 1"), 1);
    assert_eq!(game.hint(), "6");
}

#[test]
fn the_hint_does_not_promise_loot_that_bats_make_too_dear() {
    let level = on_foot(">B.....A....www", "rooms = 1");
    let promised = Scenario::new(&level, 1).evaluation().chance().win;
    let haul = mean_haul(&level, Bot::Best, 60);
    // Each haul is 0 or 15, so the standard error is at most 1.
    assert!(
        (promised - haul).abs() < 3.0,
        "{promised} was promised, and {haul} came home"
    );
}

#[test]
fn the_search_sees_distant_loot_in_the_last_column() {
    // The generator is worth 7, and the X-wing must turn away from the nearer target to reach it.
    let empty = "............ ";
    let map = format!("X.....0..... {}...........=", empty.repeat(9));
    let worth = Scenario::new(&in_flight(&map, "rooms = 1"), 1)
        .evaluation()
        .chance()
        .win;
    assert!((worth - 7.0).abs() < 0.01, "{worth}");
}

#[test]
fn a_door_s_risk_counts_the_tool_that_was_just_taken() {
    let mut game = Scenario::new(&dealt(1)[1], 784200);
    game.play("@4,14");
    let before = game.door_risks();
    let offers = game.view().camp.unwrap().offers;
    let roll = offers
        .iter()
        .position(|offer| offer.tool.row.id == "roll")
        .unwrap();
    let after = game.play(["i", "j", "k"][roll]).door_risks();
    for (before, after) in before.into_iter().zip(after) {
        assert!(after < before - 0.05, "{before} became {after}");
    }
}

#[test]
fn under_rules_2_a_door_s_risk_is_that_of_winning_the_room_s_loot() {
    // Most loot has a risk of its own, while a way straight through is usually safe.
    let risks = (1..=4).flat_map(|seed| {
        let mut game = Scenario::new(&on_foot("B>$", "rules = 2"), seed);
        game.play("6").door_risks()
    });
    let risks = Vec::from_iter(risks);
    assert!(
        risks.iter().all(|risk| (0.05..3.5).contains(risk)),
        "{risks:?}"
    );
}

#[test]
fn a_theft_that_wakes_smaug_is_worth_what_the_way_out_costs() {
    // The theft brings stray fire of 10%, 10% and 20% on the three rolls before the stair.
    let level = on_foot("B......A..>", "rules = 2\nrooms = 1");
    let mut game = Scenario::holding(&level, 1, &[]).with_hearts(1);
    // No foe comes, so none can drop gold.
    game.0.world.resource_mut::<Clock>().calls = u8::MAX;
    let worth = game.evaluation().chance().win;
    assert!((worth - 40.0 * 0.9 * 0.9 * 0.8).abs() < 0.1, "{worth}");
}

#[test]
fn the_timid_player_crosses_a_hazard_rather_than_wait_for_ever() {
    assert_eq!(mean_haul(&on_foot("B$~>", "rooms = 1"), Bot::Timid, 5), 2.0);
}

#[test]
fn the_timid_player_plays_on_when_no_step_leads_out() {
    assert_eq!(
        mean_haul(&on_foot("BS.> ...*", "rules = 2\nrooms = 1"), Bot::Timid, 2),
        0.0
    );
}

/// Solves a single room exactly, by playing every move with every result of the dice.
struct BruteForce<'a> {
    rules: RoomRules<'a>,
    known: HashMap<RoomState, f64>,
}

impl BruteForce<'_> {
    /// Some turns after stray fire has come to strike every square, a hero who is still in the room is lost.
    fn is_hopeless(&self, state: &RoomState) -> bool {
        self.rules.stray_fire(state.clock.wrath.saturating_sub(4)) == 100
    }

    fn worth(&mut self, state: &RoomState) -> f64 {
        match self.rules.end_of(state) {
            Some(RoomEnd::Cleared) => return state.hero.supplies.loot.into(),
            Some(RoomEnd::Fallen) => return 0.0,
            None if self.is_hopeless(state) => return 0.0,
            None => {}
        }
        let aims = self.rules.possible_aims(state);
        if state.omens.aim.is_none() && !aims.is_empty() {
            let mut aimed = state.clone();
            let worths = aims.iter().map(|&aim| {
                aimed.omens.aim = Some(aim);
                self.worth(&aimed)
            });
            return worths.sum::<f64>() / aims.len() as f64;
        }
        if let Some(&worth) = self.known.get(state) {
            return worth;
        }
        let actions = self.rules.legal_actions(state);
        let worth = actions
            .map(|action| self.worth_of(state, action))
            .fold(0.0, f64::max);
        self.known.insert(state.clone(), worth);
        worth
    }

    fn worth_of(&mut self, state: &RoomState, action: &'static Action) -> f64 {
        // Rolls that fall between the same two chances strike the same squares.
        let warnings = self.rules.preview(state, action.into()).warnings;
        let mut chances = Vec::from_iter(warnings.iter().map(|(_, chance)| chance.0));
        let success = self.rules.success_of(action).share();
        let mut worth = 0.0;
        for rolls in split_rolls(&mut chances) {
            let (roll, roll_chance) = (rolls.start, rolls.len() as f64 / 100.0);
            for (tool_works, tool_chance) in [(true, success), (false, 1.0 - success)] {
                if roll_chance * tool_chance > 0.0 {
                    let mut after = state.clone();
                    self.rules
                        .step(&mut after, action.into(), &AssumedDice { roll, tool_works });
                    after.omens.last_roll = None;
                    worth += roll_chance * tool_chance * self.worth(&after);
                }
            }
        }
        worth
    }
}

/// A game in a small room of random pieces, with one random tool and one or two hearts.
fn small_room(rng: &mut Xoshiro256PlusPlus, is_flown: bool) -> Scenario {
    let (hero, rows, cols, pieces, foes, tools) = match is_flown {
        true => (
            'X',
            4,
            7,
            "+0==~~~",
            "THhp",
            ["roll", "torpedo", "lasers", "brake", "jammer"],
        ),
        false => (
            'B',
            3,
            3,
            "C=~~",
            "gwoe",
            ["ring", "rope", "sting", "cloak", "gloves"],
        ),
    };
    let foes = Vec::from_iter(foes.chars());
    let mut glyphs = Vec::from_iter(pieces.chars());
    glyphs.extend((0..if is_flown { 3 } else { 1 }).map(|_| foes[rng.random_range(0..foes.len())]));
    glyphs.resize(rows * cols, '.');
    glyphs.shuffle(rng);
    let row = |(place, glyphs): (usize, &[char])| {
        let first = if place == 1 { hero } else { '.' };
        let last = if place == 1 && !is_flown { '>' } else { '.' };
        format!("{first}{}{last} ", String::from_iter(glyphs))
    };
    let map = String::from_iter(glyphs.chunks(cols).enumerate().map(row));
    let level = if is_flown {
        in_flight(&map, "rooms = 1")
    } else {
        on_foot(&map, "rooms = 1")
    };
    let tool = tools[rng.random_range(0..tools.len())];
    Scenario::holding(&level, rng.random(), &[tool]).with_hearts(rng.random_range(1..=2))
}

/// The same under rules 2. Wrath starts high and no more foes come, or there would be too many positions.
fn small_room_of_rules_2(rng: &mut Xoshiro256PlusPlus) -> Scenario {
    let mut glyphs = Vec::from_iter("$CO*I...".chars());
    glyphs.push(*['g', 'a', 'W', 'w', 'G'].choose(rng).unwrap());
    glyphs.shuffle(rng);
    let [top, middle, bottom] = [0, 3, 6].map(|first| String::from_iter(&glyphs[first..first + 3]));
    let level = on_foot(
        &format!("*{top}* B{middle}> *{bottom}*"),
        "rules = 2\nrooms = 1",
    );
    let tool = ["ring", "rope", "sting", "horn", "tally"]
        .choose(rng)
        .unwrap();
    let mut game =
        Scenario::holding(&level, rng.random(), &[tool]).with_hearts(rng.random_range(1..=2));
    let wrath = game.journey().rules().wrath.as_ref().unwrap();
    let mut clock = game.0.world.resource_mut::<Clock>();
    clock.wrath = wrath.wakes_at - 2;
    clock.calls = wrath.reinforcements.unwrap().most;
    game
}

/// Run these two with `--nocapture` to see the figures that `docs/expeditions.md` gives.
#[test]
fn in_small_rooms_the_hinted_move_gives_up_under_one_percent() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(23);
    let games = (0..24).map(|number| small_room(&mut rng, number % 2 == 0));
    assert!(mean_share_given_up(games) < 0.01);
}

#[test]
fn in_small_rooms_of_rules_2_the_hinted_move_gives_up_under_one_percent() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(24);
    let games = (0..8).map(|_| small_room_of_rules_2(&mut rng));
    assert!(mean_share_given_up(games) < 0.01);
}

/// Follows the hints in each game, and compares each hinted move with the best one.
fn mean_share_given_up(games: impl Iterator<Item = Scenario>) -> f64 {
    let mut shares = Vec::new();
    for mut game in games {
        let room = game.journey().room.clone();
        let loadout = game.journey().loadout.clone();
        let mut exact = BruteForce {
            rules: RoomRules {
                room: &room,
                loadout: &loadout,
            },
            known: HashMap::new(),
        };
        while game.0.ending().is_none() {
            let state = game.room_state();
            let hinted = game.evaluation().best;
            let best = exact.worth(&state);
            if best > 0.0 {
                shares.push(1.0 - exact.worth_of(&state, hinted.action().unwrap()) / best);
            }
            game.0.play(hinted);
        }
    }
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    println!(
        "{:.3}% of the worth is given up, on average over {} positions",
        100.0 * mean,
        shares.len()
    );
    mean
}

#[test]
fn a_worth_counts_on_a_tool_that_will_be_needed_on_the_next_turn() {
    let level = on_foot("B>", "rules = 2\nrank = 3\nhero = 'nori'");
    let mut game = Scenario::new(&level, 9203);
    game.play("3242569w7893w9636kb9w3399e79w31239ib888863239w6e33kb3w9833286e96jwa2393698e96iwpa6w698w311");
    // Nori has 32 gold at home and carries 81. He risks 40%, wears the Ring for Smaug's next breath, and is out.
    let step = Move::parse("3", level.game).unwrap();
    let worth = game.evaluation().after(step).unwrap().win;
    assert!((worth - (32.0 + 0.6 * 81.0)).abs() < 1.0, "{worth}");
}
