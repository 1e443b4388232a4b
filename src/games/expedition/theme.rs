//! What makes an expedition Bilbo's or Luke's, as plain data. The rules are the same for both.

use crate::engine::{Action, Ending, Glyph, Kind, Percent, Position, Size, Words};

pub struct Theme {
    pub id: &'static str,
    /// The id of the classic game that it is set in.
    pub setting: &'static str,
    pub words: Words,
    pub terms: Terms,
    pub travel: Travel,
    /// The size of a generated room, with its walls.
    pub size: Size,
    pub actions: &'static [Action],
    pub neutral: &'static Action,
    pub glyphs: &'static [Glyph],
    pub hero: Kind,
    pub fallen: Kind,
    /// What falls on a square whose warning comes true.
    pub strike: Kind,
    pub wall: Kind,
    pub exit: Kind,
    /// The ground that is always a risk, and its chance.
    pub hazard: (Kind, Percent),
    /// The three usual kinds, least first, and then the finale's prize.
    pub loot: [LootKind; 4],
    pub foes: &'static [FoeKind],
    pub tools: &'static [Tool],
    /// The first room is always of the first kind, which teaches the warnings.
    pub rooms: &'static [RoomKind],
    pub finale: RoomKind,
    /// The first wrath and the alert of each room in turn, once they are roused.
    pub rousing: [(u8, u8); 7],
    /// What each rank after the first adds.
    pub twists: [(Twist, &'static str); 4],
    pub usual: UsualRoom,
}

/// A theme's words for what the shared rules do.
pub struct Terms {
    pub loot: &'static str,
    pub room: &'static str,
    pub hurt: &'static str,
    pub slain: &'static str,
    pub prize_taken: &'static str,
    pub gone_home: Ending,
    pub finished: Ending,
    pub fallen: Ending,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Travel {
    /// The hero goes any way, and wrath puts a price on his time.
    Walk,
    /// The hero can't stop, and the last column is the way out.
    Fly,
}

pub struct LootKind {
    pub kind: Kind,
    pub worth: u16,
    /// The chance that it puts on its own square.
    pub risk: u8,
}

pub struct FoeKind {
    pub kind: Kind,
    pub gait: Gait,
    /// The chance that it puts on each square around it. It stands in the middle.
    pub reach: [[u8; 5]; 5],
    /// Whether it threatens only every other turn.
    pub pulses: bool,
    pub is_mortal: bool,
    /// The chances on a line that it aims through or beside the hero, and on the lines next to that.
    pub aims: [u8; 2],
}

impl FoeKind {
    pub const fn new(kind: Kind, gait: Gait, reach: [[u8; 5]; 5]) -> Self {
        Self {
            kind,
            gait,
            reach,
            pulses: false,
            is_mortal: true,
            aims: [0; 2],
        }
    }

    pub const fn aiming(kind: Kind, gait: Gait, aims: [u8; 2]) -> Self {
        Self {
            is_mortal: false,
            aims,
            ..Self::new(kind, gait, [[0; 5]; 5])
        }
    }

    pub fn chance(&self, from: Position, square: Position) -> u8 {
        let row = self.reach.get((square.row - from.row + 2) as usize);
        row.and_then(|row| row.get((square.col - from.col + 2) as usize))
            .copied()
            .unwrap_or(0)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Still,
    /// It goes up and down its column.
    Patrol,
    /// It takes a straight step towards the hero.
    Chase,
    /// It flies at the hero along its row.
    Oncoming,
    /// It keeps its column, and makes for the hero's row.
    Shadow,
    /// It keeps just behind the hero.
    Tail,
}

pub struct Tool {
    /// Its name in state lines, which is also that of its picture.
    pub id: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    pub effect: ToolEffect,
    /// The actions that use it, and how many uses it has in each room.
    pub actions: &'static [Action],
    pub charges: u8,
}

impl Tool {
    pub const fn lasting(
        id: &'static str,
        name: &'static str,
        about: &'static str,
        effect: ToolEffect,
    ) -> Self {
        Self {
            id,
            name,
            about,
            effect,
            actions: &[],
            charges: 0,
        }
    }

    /// What it costs, if it is a heart and not a thing to keep.
    pub fn price(&self) -> Option<u16> {
        if let ToolEffect::Mend(price) = self.effect {
            Some(price)
        } else {
            None
        }
    }

    pub const fn used(self, actions: &'static [Action], charges: u8) -> Self {
        Self {
            actions,
            charges,
            ..self
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ToolEffect {
    /// Nothing hurts for this many moves.
    Shield(u8),
    /// The next roll is shown, and any wrath falls a little.
    Foresee,
    /// Takes the richest loot within this many steps.
    Reach(u32),
    /// May destroy the first foe within this many squares straight ahead.
    Shoot(i32, Percent),
    /// Its actions are steps that the hero otherwise lacks.
    Sidestep,
    /// One more heart, at once, for this much loot or all that there is.
    Mend(u16),
    /// No square's chance is above this.
    Cap(u8),
    /// Each threat of this source is this many points less.
    Ward(ThreatSource, u8),
    /// Taking loot has no risk of its own, and adds no wrath.
    Deft,
    /// Stepping on a foe slays it.
    Slay,
    /// Each piece of loot is worth this much more.
    Bonus(u16),
}

#[derive(Clone, Copy, PartialEq)]
pub enum ThreatSource {
    Ground,
    Foes,
}

pub struct RoomKind {
    pub name: &'static str,
    pub walls: u32,
    pub hazards: u32,
    /// The glyphs of its foes. The last guards the richest loot, and a crowded room has the first twice.
    pub foes: &'static str,
    pub loot: u32,
    /// Added to the roll for each piece of loot's kind.
    pub richness: i32,
}

impl RoomKind {
    pub const fn new(
        name: &'static str,
        [walls, hazards, loot]: [u32; 3],
        foes: &'static str,
        richness: i32,
    ) -> Self {
        Self {
            name,
            walls,
            hazards,
            foes,
            loot,
            richness,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Twist {
    /// Deep rooms have an alert, and wrath from the start.
    Roused,
    /// Every room has another foe.
    Crowded,
    /// A little stray fire falls everywhere, all the time.
    Crossfire,
    /// The hero never has more than two hearts.
    Frail,
}

/// How rooms go on average under best play, for valuing those that can't be seen yet.
pub struct UsualRoom {
    /// The loot from the first, and how much more each later one gives.
    pub loot: [f32; 2],
    /// The hits taken in one, at each rank.
    pub hits: [f32; 5],
}

impl Theme {
    pub fn is_flown(&self) -> bool {
        self.travel == Travel::Fly
    }

    pub fn loot_kind(&self, kind: Kind) -> Option<&LootKind> {
        self.loot.iter().find(|loot| loot.kind == kind)
    }

    pub fn foe_kind(&self, kind: Kind) -> Option<&FoeKind> {
        self.foes.iter().find(|foe| foe.kind == kind)
    }

    /// The tool that an action uses, with its place in the list.
    pub fn tool_of(&self, action: &Action) -> Option<(usize, &Tool)> {
        self.tools
            .iter()
            .enumerate()
            .find(|(_, tool)| tool.actions.contains(action))
    }

    /// What a map's ground is on this square of a map of this size.
    pub fn ground_on(&self, ground: Kind, square: Position, size: Size) -> Kind {
        let is_way_out =
            self.travel == Travel::Fly && square.col == size.cols && ground != self.wall;
        if is_way_out { self.exit } else { ground }
    }
}
