//! Ranks, and the twist that each adds.

use super::{HeroId, Table};

/// A rank, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

/// What a rank adds to the ranks below it.
#[derive(Clone, Copy)]
pub enum Twist {
    /// Each room after the first has one more foe.
    ExtraFoe,
    /// The alarm in each room, starting with the first.
    RisingAlarm(&'static [Alarm]),
    /// Each square that the ground or a foe threatens has this many more points of chance.
    HarderBlows(u8),
    /// Every square has this many more points of chance.
    Crossfire(u8),
    /// The hero never has more hearts than this.
    MostHearts(u8),
    /// A shop sells no hearts.
    NoHeartsForSale,
}

/// How stirred up a room is when the hero comes in.
#[derive(Clone, Copy, Default)]
pub struct Alarm {
    /// The wrath that the room starts with.
    pub wrath: u8,
    /// The points that are added to a square which the ground or a foe threatens.
    pub on_threats: u8,
    /// The points that are added to every square.
    pub everywhere: u8,
}

impl Alarm {
    pub const fn new(wrath: u8, on_threats: u8) -> Self {
        Self {
            wrath,
            on_threats,
            everywhere: 0,
        }
    }
}

impl Rank {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|rank| rank.0 == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    fn twists(self, table: &Table) -> impl Iterator<Item = Twist> {
        table.twists[..self.index()].iter().copied()
    }

    pub fn has_extra_foe(self, table: &Table) -> bool {
        self.twists(table)
            .any(|twist| matches!(twist, Twist::ExtraFoe))
    }

    pub fn sells_hearts(self, table: &Table) -> bool {
        !self
            .twists(table)
            .any(|twist| matches!(twist, Twist::NoHeartsForSale))
    }

    pub fn most_hearts(self, table: &Table, hero: HeroId) -> u8 {
        let limit = |twist| match twist {
            Twist::MostHearts(most) => Some(most),
            Twist::ExtraFoe
            | Twist::RisingAlarm(_)
            | Twist::HarderBlows(_)
            | Twist::Crossfire(_)
            | Twist::NoHeartsForSale => None,
        };
        let limits = self.twists(table).filter_map(limit);
        limits.fold(table.hero(hero).most_hearts, u8::min)
    }

    /// The alarm in the room of this number, counting from 1.
    pub fn alarm(self, table: &Table, number: u8) -> Alarm {
        let add = |alarm: Alarm, twist| match twist {
            Twist::RisingAlarm(by_room) => Alarm {
                everywhere: alarm.everywhere,
                on_threats: alarm.on_threats + by_room[usize::from(number) - 1].on_threats,
                ..by_room[usize::from(number) - 1]
            },
            Twist::HarderBlows(on_threats) => Alarm {
                on_threats,
                ..alarm
            },
            Twist::Crossfire(everywhere) => Alarm {
                everywhere,
                ..alarm
            },
            Twist::ExtraFoe | Twist::MostHearts(_) | Twist::NoHeartsForSale => alarm,
        };
        self.twists(table).fold(Alarm::default(), add)
    }
}
