//! The trench's ships, ground, targets and foes under rules 2.

use crate::{
    engine::{Action, Direction, Direction::*, Kind, Layer},
    games::expedition::{
        rules2::{foe, ground, item},
        table::{
            Ability::{self, Always, When},
            Area,
            Attack::*,
            FoeRow, GroundRow, GroundRule, HeroRow, LootRow, Modifier,
            Movement::*,
            RuleEffect::*,
            Station,
            Target::*,
            Temper,
            Trigger::*,
        },
    },
};

pub const PYLON: Kind = ground("pylon", "pylon", 'I');
pub const RUBBLE: Kind = ground("rubble", "rubble", ':');
pub const FLAK: Kind = ground("flak", "flak", '~');
pub const POST: Kind = item("post", "command post", 'C');
pub const COUPLING: Kind = item("coupling", "power coupling", '&');
pub const VENT: Kind = item("vent", "exhaust vent", 'v');
pub const PURSUER: Kind = foe("pursuer", "chaser", 'p');
pub const INTERCEPTOR: Kind = foe("interceptor", "interceptor", 'i');
pub const GUNSHIP: Kind = foe("gunship", "gunship", 'G');
pub const PICKET: Kind = foe("tie-fighter", "tie fighter", 'H');
pub const BOMBER: Kind = foe("bomber", "bomber", 'b');
pub const TOWER: Kind = foe("tower", "tower", 'T');
pub const TURBOLASER: Kind = foe("turbolaser", "turbolaser", 'L');
pub const MINE: Kind = foe("mine", "mine", 'm');
pub const WRECK: Kind = foe("wreck", "wreck", '%');
pub const WINGMAN: Kind = foe("wingman", "wingman", 'W');
pub const ESCORT: Kind = foe("escort", "escort", 'e');
pub const VADER: Kind = foe("vader", "Vader", 'D');

const fn step(key: char, second_key: Option<char>, label: &'static str, way: Direction) -> Action {
    Action {
        label,
        second_key,
        ..Action::step(key, way)
    }
}

/// The moves have the shape of a number pad, around the square that the ship is heading for.
static STEPS: [Action; 9] = [
    step('7', None, "up and slower", UpLeft),
    step('r', Some('8'), "up", Up),
    step('9', None, "up and faster", UpRight),
    step('4', None, "slower", Left),
    step('f', Some('5'), "straight on", Stay),
    step('6', None, "faster", Right),
    step('1', None, "down and slower", DownLeft),
    step('v', Some('2'), "down", Down),
    step('3', None, "down and faster", DownRight),
];

const RAISES_ALERT: Ability = When(TurnEnds, Wrath(1));
/// This lets a lure lead on to a shot, and one good shot to another.
const COOLS: Ability = When(FoeFalls, Cool);

#[rustfmt::skip]
pub fn heroes() -> Vec<HeroRow> {
    let ship = |id, name, fallen, abilities, tools| HeroRow {
        kind: Kind::new(id, name, 'X', Layer::Hero),
        fallen,
        steps: &STEPS,
        neutral: &STEPS[4],
        hearts: 3,
        most_hearts: 4,
        abilities,
        verb: None,
        tools,
    };
    let wreck = |id, name| Kind::new(id, name, '#', Layer::Hero);
    vec![
        ship("x-wing", "X-wing", wreck("x-wing-wreck", "X-wing, destroyed"), &[RAISES_ALERT, COOLS], &["force"]),
        ship("a-wing", "A-wing", wreck("a-wing-wreck", "A-wing, destroyed"), &[RAISES_ALERT, COOLS, Always(Modifier::TurnsEarly)], &["afterburner"]),
        ship("y-wing", "Y-wing", wreck("y-wing-wreck", "Y-wing, destroyed"), &[RAISES_ALERT, COOLS, Always(Modifier::Sluggish)], &["deflectors", "ion-lasers"]),
    ]
}

#[rustfmt::skip]
pub fn grounds() -> Vec<GroundRow> {
    use GroundRule::*;
    vec![
        GroundRow::new(ground("floor", "trench", ' '), Plain, 0),
        GroundRow::new(ground("wall", "wall", '*'), Wall, 0),
        GroundRow::new(ground("clear", "end of the stretch", '>'), Exit, 0),
        GroundRow::new(PYLON, Pillar, 0),
        GroundRow::new(RUBBLE, Plain, 20),
        GroundRow::new(FLAK, Plain, 20),
        GroundRow::new(ground("approach", "approach", '-'), GroundRule::Approach, 0),
    ]
}

/// The dealer picks among the first three.
#[rustfmt::skip]
pub fn targets() -> Vec<LootRow> {
    vec![
        LootRow::new(item("relay", "relay", '+'), 6, 10),
        LootRow::new(item("tank", "fuel tank", '0'), 10, 10),
        LootRow::new(item("generator", "generator", '='), 16, 20),
        LootRow::new(POST, 27, 20),
        LootRow { effects: &[Daze(AllGuns)], ..LootRow::new(COUPLING, 5, 20) },
        LootRow::new(VENT, 80, 0),
    ]
}

#[rustfmt::skip]
pub fn foes() -> Vec<FoeRow> {
    // The number after a foe's kind is what it is worth.
    let ship = |kind, bounty, movement, attacks, about| FoeRow {
        about,
        bounty,
        temper: Temper::Wary,
        abilities: &[When(ItFalls, Spawn(WRECK))],
        ..FoeRow::new(kind, movement, attacks)
    };
    let gun = |kind, bounty, attacks, about| FoeRow { about, bounty, ..FoeRow::new(kind, Still, attacks) };
    let behind = |columns: i8, aside, top_speed| Fly(Station { ahead: -columns, aside, top_speed });
    vec![
        ship(PURSUER, 4, behind(2, 0, 2), &[Swing(&[&[], &[50, 30, 20], &[40, 30, 10], &[20, 20, 10]])], "Pursues you in your own lane, at up to speed 2."),
        ship(INTERCEPTOR, 6, behind(1, 0, 3), &[Swing(&[&[], &[60, 30, 10], &[40, 20, 10], &[30, 10]])], "Pursues you closely, at up to speed 3."),
        FoeRow {
            hearts: 2,
            ..ship(GUNSHIP, 8, behind(2, 1, 3), &[Swing(&[&[], &[30, 30], &[20, 20]])], "Pursues you in the next lane, and sweeps three lanes.")
        },
        ship(PICKET, 8, HeadOn, &[Swing(&[&[], &[40], &[30], &[20], &[10]])], "Flies at you, one square in each turn, and makes for your lane."),
        FoeRow {
            hearts: 2,
            abilities: &[When(ItFalls, Spawn(WRECK)), When(TurnEnds, Lay(FLAK, Area::Under(FoesHere)))],
            ..ship(BOMBER, 14, Fly(Station { ahead: 3, aside: 1, top_speed: 2 }), &[], "Flees ahead of you at up to speed 2, and leaves flak wherever it has been.")
        },
        gun(TOWER, 10, &[Around(&[20, 10])], "Stands in the trench, and fires on all sides."),
        gun(TURBOLASER, 12, &[Line { chance: 40, length: 5 }], "Stands in the trench, and fires down its own lane."),
        FoeRow {
            temper: Temper::Lifeless,
            abilities: &[When(ItFalls, Strike { target: FoesWithin(1), reward: 0 })],
            ..gun(MINE, 1, &[Around(&[10])], "When it is destroyed, each foe next to it loses a heart.")
        },
        FoeRow {
            temper: Temper::Lifeless,
            about: "What is left of a ship. It tumbles on at speed 2, and destroys the first thing that it hits.",
            ..FoeRow::new(WRECK, Tumble(2), &[])
        },
        FoeRow {
            hearts: 2,
            temper: Temper::Friendly,
            ..ship(WINGMAN, 12, behind(1, 1, 4), &[], "Flies beside you, and can't see the enemy's fire. It pays only if it gets through, and it is lost if it falls more than 3 squares behind.")
        },
        ship(ESCORT, 4, behind(2, 1, 3), &[Swing(&[&[], &[40, 30, 20], &[30, 30, 10], &[20, 20, 10]])], "Pursues you in the next lane, at up to speed 3."),
        FoeRow {
            hearts: 0,
            lock: 15,
            abilities: &[When(Every(1), Wrath(1))],
            ..ship(VADER, 10, behind(2, 0, 4), &[Swing(&[&[], &[30, 30], &[30, 30], &[30, 30]])], "Pursues you, is never left behind, never overshoots in your lane, and flies over whatever stands in his way. Only a collision with another ship stops him, and he is the next foe to be called.")
        },
    ]
}
