//! Each feat, in a small room where it can be done, and in one where it just fails.

use std::collections::BTreeSet;

use super::{erebor::room, trench::stretch};
use crate::{
    engine::{Expedition, GuideRole, Level},
    games::{
        expedition::{
            EREBOR, FIRST_EREBOR, TRENCH,
            journey::Journey,
            room::{Clock, Intent},
            rule_sets,
            tests::in_flight,
        },
        testing::Scenario,
    },
};

/// A room, with the hero's tools and hearts, and the wrath that it starts with.
#[derive(Clone)]
struct FeatRoom {
    level: Level,
    tools: &'static [&'static str],
    hearts: u8,
    wrath: u8,
}

fn in_level(level: Level) -> FeatRoom {
    FeatRoom {
        level,
        tools: &[],
        hearts: 3,
        wrath: 0,
    }
}

fn hall(map: &str) -> FeatRoom {
    in_level(room(map, ""))
}

fn trench(start: &str) -> FeatRoom {
    in_level(stretch(start, ""))
}

fn short_trench(map: &str) -> FeatRoom {
    in_level(in_flight(map, "rules = 2\nrooms = 1"))
}

impl FeatRoom {
    /// At 13 every square has 10%, and it gains 10% for each further 2.
    fn wrath(self, wrath: u8) -> Self {
        Self { wrath, ..self }
    }

    fn hearts(self, hearts: u8) -> Self {
        Self { hearts, ..self }
    }

    fn tools(self, tools: &'static [&'static str]) -> Self {
        Self { tools, ..self }
    }

    /// No foe is called, and pursuers fire from the first turn.
    fn start(&self, seed: u64) -> Scenario {
        let mut game = Scenario::holding(&self.level, seed, self.tools).with_hearts(self.hearts);
        let world = &mut game.0.world;
        let mut clock = world.resource_mut::<Clock>();
        (clock.wrath, clock.calls) = (self.wrath, u8::MAX);
        if world.resource::<Journey>().rules().has_throttle() {
            for mut intent in world.query::<&mut Intent>().iter_mut(world) {
                intent.is_resting = false;
            }
        }
        game
    }

    /// Whether these moves do the feat under any of this many seeds.
    fn can_do(&self, feat: &str, moves: &str, seeds: u64) -> bool {
        (0..seeds).any(|seed| self.start(seed).play(moves).feats().contains(&feat))
    }
}

impl Scenario {
    fn feats(&self) -> Vec<&'static str> {
        let expedition = self.0.world.resource::<Level>().game.expedition().unwrap();
        let done = expedition
            .deeds(&self.0.world)
            .feats
            .pick(expedition.run_feats());
        done.map(|feat| feat.id).collect()
    }
}

const LAIR: &str = "BA>";
const VENT: &str = "................ ...X...........v ................";

/// Each feat's id, with a room and moves that can do it, and then a room and moves that can't.
#[rustfmt::skip]
fn cases() -> Vec<(&'static str, FeatRoom, &'static str, FeatRoom, &'static str)> {
    let lair_at = |rank| in_level(room(LAIR, rank));
    vec![
        ("same-roll", hall("Bg* ..>").wrath(17), "6", hall("Bg* ..>").wrath(15), "6"),
        ("three-at-once", hall("B....g .....g >....g").wrath(17), "5", hall("B....g ...... >....g").wrath(17), "5"),
        ("long-odds", hall("Bo$>").wrath(13), "6", hall("Bo$>"), "6"),
        ("whisker", hall("Bo$>"), "6", hall("B.$>"), "6"),
        ("nerve", hall("B$>").wrath(13), "55555", hall("B$>").wrath(13), "5555"),
        ("two-pairs", hall("B$>").tools(&["horn", "sting", "gloves"]), "5", hall("B$>").tools(&["horn", "sting", "rope"]), "5"),
        ("last-heart", hall(LAIR).hearts(1), "66", hall(LAIR), "66"),
        ("untouched", hall(LAIR), "66", hall(LAIR).wrath(40), "66"),
        ("all-or-nothing", hall(LAIR), "66", hall("B$>"), "66"),
        ("light", hall(LAIR).tools(&["sack", "rope"]), "66", hall(LAIR).tools(&["sack", "rope", "boots"]), "66"),
        ("hard-way", lair_at("rank = 5"), "66", lair_at("rank = 4"), "66"),
        ("troll-hole", hall("BTO ..>"), "6", hall("BgO ..>"), "6"),
        ("warg-hole", hall("OB..W ....>"), "2", hall("BWO ..>"), "6"),
        ("hush", hall("BDO ..>"), "5556", hall("BDO ..>"), "55556"),
        ("elbow-room", hall("..... .g.g. ..B.. .g... ....>").tools(&["horn"]), "w", hall("..... .g.g. ..B.. ..... ....>").tools(&["horn"]), "w"),
        ("burglar", hall("B$>"), "66", hall("B.> $.."), "66"),
        ("empty-house", hall("B...g.g >...g.g").wrath(21), "5", hall("B...g.g >...g.T").wrath(21), "5"),
        ("rescue", hall("Bd>").hearts(1), "6", hall("Bd>").hearts(2), "6"),
        ("harp", hall("Bh>"), "66", hall("Bh> $.."), "66"),
        ("overstay", hall("B$>").wrath(13), "66", hall("B$>"), "66"),
        ("dragon-fire", hall("BA..g.S. >...g..."), "6", hall("B$..g.S. >....... ........").wrath(5), "6"),
        ("hoard", hall("BA$>"), "666", hall("BA> $.."), "66"),
        ("vader", trench(".e .D.X . ."), "f v", trench(".e .D.X . ."), "f f"),
        ("pile-up", trench(".e .p.X .e"), "f 4", trench(".e ...X .e"), "f 4"),
        ("falling-wreck", trench(". .p.X...I.L ."), "f r f", trench(". .p.X...I.+ ."), "f r f"),
        ("flat-out", short_trench("X...+....+... ............. ............."), "s 3 r s v f", short_trench("X...+....+... ............. ............."), "s v r s 3 f f"),
        ("no-shot", short_trench(".e........... .p.X......... .e.......+..."), "f 4 6 6 f", short_trench(".e........... ...X......... .e.......+..."), "f 4 6 6 f"),
        ("every-target", short_trench("X..+... ......."), "s v f", short_trench("X..+... ......."), "v f"),
        ("outrun", trench("p . ...X . p"), "6", trench("p . ...X . ."), "6"),
        ("bomber", trench(". ...Xb .").tools(&["brake"]), "s r w s f", trench(". ...Xb ."), "r f"),
        ("wingman", short_trench("W........ ..X...... +........"), "f f", short_trench("......... ..X...... +........"), "f f"),
        ("wild-shot", short_trench(VENT), "f s f", short_trench(VENT), "f f s f"),
        ("steady", short_trench(VENT), "f 4 f f f f s f", short_trench(VENT), "f 4 f f f s f"),
        ("second-pass", short_trench(VENT), "f s f d s f", short_trench(VENT), "f s f"),
    ]
}

#[test]
fn each_feat_can_be_done_and_is_not_given_for_less() {
    let mut wrong = Vec::new();
    for (feat, room, moves, lesser_room, lesser_moves) in cases() {
        wrong.extend((!room.can_do(feat, moves, 400)).then(|| format!("{feat} can't be done")));
        wrong.extend(
            lesser_room
                .can_do(feat, lesser_moves, 30)
                .then(|| format!("{feat} is given for less")),
        );
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn every_feat_has_a_case_and_there_are_at_least_thirty() {
    let feats = [EREBOR.run_feats(), TRENCH.run_feats()].concat();
    let ids = BTreeSet::from_iter(feats.iter().map(|feat| feat.id));
    assert_eq!(ids, cases().iter().map(|case| case.0).collect());
    assert!(ids.len() >= 30 && FIRST_EREBOR.run_feats().is_empty());
}

#[test]
fn loot_that_was_sent_home_spoils_all_or_nothing() {
    let mut game = hall(LAIR).start(1);
    game.0.world.resource_mut::<Journey>().sent = 1;
    let feats = game.play("66").feats();
    assert!(feats.contains(&"light") && !feats.contains(&"all-or-nothing"));
}

#[test]
fn the_hero_meets_what_is_in_his_room_and_what_he_holds() {
    let game = hall("B$O g.>").tools(&["horn", "sting"]).start(1);
    let deeds = EREBOR.deeds(&game.0.world);
    let met = Vec::from_iter(
        deeds
            .met
            .pick(&game.journey().rules().guide)
            .map(|entry| (entry.role, entry.id)),
    );
    for wanted in [
        (GuideRole::Foe, "goblin"),
        (GuideRole::Ground, "hole"),
        (GuideRole::Loot, "coins"),
        (GuideRole::Tool, "horn"),
    ] {
        assert!(met.contains(&wanted), "{wanted:?}");
    }
    assert!(!met.contains(&(GuideRole::Foe, "troll")));
    assert!(
        deeds
            .pairs
            .pick(EREBOR.tool_pairs())
            .any(|pair| pair.tools == ["horn", "sting"])
    );
}

#[test]
fn every_list_fits_in_a_set_of_places() {
    for rules in rule_sets() {
        assert!(
            [rules.guide.len(), rules.feats.len(), rules.pairs.len()]
                .iter()
                .all(|&length| length <= 128)
        );
    }
}
