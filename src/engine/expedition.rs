//! What the rest of the program may ask of a game that is played for loot, through several rooms.

use bevy::prelude::*;

use super::{Action, Deeds, Evaluation, FeatEntry, Level, Move, Percent, Position, Size, ToolPair};
use crate::platform::{Cancelled, Progress};

/// The optional part of a game that makes it an expedition. The hero has hearts, so a hit need not end the game, and
/// the result is the loot that he brings home.
pub trait Expedition: Sync {
    fn words_for_loot(&self) -> LootWords;

    /// The size of a room that is generated from the seed.
    fn room_size(&self) -> Size;

    /// How far the hero has come.
    fn standing(&self, world: &World) -> Standing;

    /// The room that the hero is in or has just left.
    fn visit(&self, world: &World) -> RoomVisit;

    /// Rules 1 has no feats and no pairs.
    fn run_feats(&self) -> Vec<FeatEntry>;

    fn tool_pairs(&self) -> &'static [ToolPair];

    /// What has been done and seen in the game on the board.
    fn deeds(&self, world: &World) -> Deeds;

    /// The chance of a hit on each square, and the exits of the room.
    fn markings(&self, world: &World) -> Markings;

    fn role_of(&self, action: &Action) -> ActionRole;

    /// The name of an accepted move, as the player sees it. A choice at a camp is named after what it leads to.
    fn label(&self, world: &World, played: Move) -> String;

    /// Searches the position of a game that is not over.
    fn appraise(
        &self,
        world: &World,
        depth: SearchDepth,
        progress: &Progress,
    ) -> Result<Box<dyn Appraisal>, Cancelled>;

    /// The risk behind each door of a camp.
    fn door_risks(&self, world: &World, progress: &Progress) -> Result<Vec<DoorRisk>, Cancelled>;

    /// The move of a player who searches in this style.
    fn move_of(&self, world: &World, style: PlayStyle) -> Move;

    /// The foes that an accepted move may hurt before the next move. It is `None` if the die doesn't strike foes.
    fn foes_at_risk(&self, world: &World, played: Move) -> Option<Vec<FoeRisk>>;

    /// Whether a move uses a turn without bringing the hero nearer to an exit, once stray fire has
    /// made every turn risky.
    fn is_wasting_time(&self, world: &World, played: Move) -> bool;

    /// Plays this many expeditions to measure what unseen rooms are worth. Returns the text of the
    /// file that stores the result.
    fn fit(
        &self,
        expeditions: usize,
        cores: std::num::NonZero<usize>,
        progress: &Progress,
    ) -> Result<String, Cancelled>;
}

/// How far the game on the board has come, if it is an expedition.
pub fn standing(world: &World) -> Option<Standing> {
    Some(world.resource::<Level>().game.expedition()?.standing(world))
}

/// What an expedition calls its loot and its rooms, such as "gold" and "room".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LootWords {
    pub loot: &'static str,
    pub room: &'static str,
}

/// How far an expedition has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// The number of the room that the hero is in or has just left, counting from 1.
    pub room: u8,
    pub rooms: u8,
    pub hearts: u8,
    /// The loot that he carries. It is zero once he has fallen.
    pub loot: u16,
    /// The loot that he has sent home. It is safe whatever happens to him.
    pub sent: u16,
    /// The number of foes that have fallen, in all the rooms so far. It leaves out those that a ship has shot down.
    pub felled: u16,
    pub stage: Stage,
    /// Whether a tool has shown the hero the coming roll. A roll that he has left the room without is not coming.
    pub knows_roll: bool,
    /// If each room has dice of its own, this is the number of rolls that this room has had.
    pub rolls_in_room: Option<u16>,
}

impl Standing {
    /// The loot that would come home if the expedition ended now.
    pub fn haul(self) -> u16 {
        self.loot.saturating_add(self.sent)
    }
}

/// One room of a run, and how it has gone so far.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct RoomVisit {
    /// The room's number, counting from 1, and which of the rooms with that number it is.
    pub number: u8,
    pub lane: u8,
    pub name: String,
    /// The room as the hero found it, with a line for each row.
    pub map: String,
    /// The hero's id in the guide.
    pub hero: String,
    pub hits: u16,
    /// The loot that he has gained here.
    pub gained: u16,
}

/// The exact chance that one foe is hurt.
#[derive(serde::Serialize)]
pub struct FoeRisk {
    pub id: u16,
    pub danger: f64,
}

/// How dangerous the room behind a door is.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum DoorRisk {
    /// The least chance of being hit on a way straight through.
    ChanceOfHit(f64),
    /// The hearts that going for all the loot would cost.
    HeartsForLoot(f64),
    /// The same for half of the loot, in a room where all of it is out of reach.
    HeartsForHalf(f64),
}

/// The search for a door's risk starts with four hearts. If it loses nearly all of them, it has found no way to win everything.
const OUT_OF_REACH: f64 = 3.5;

impl DoorRisk {
    /// `hearts_for` gives the hearts that going for an amount of loot would cost.
    pub fn of_loot<E>(all: u16, hearts_for: impl Fn(u16) -> Result<f64, E>) -> Result<Self, E> {
        Ok(match hearts_for(all)? {
            OUT_OF_REACH.. => Self::HeartsForHalf(hearts_for(all / 2)?),
            hearts => Self::HeartsForLoot(hearts),
        })
    }

    pub fn in_words(self, loot: &str) -> String {
        match self {
            Self::ChanceOfHit(chance) => format!(
                "Chance of a hit with perfect care: about {:.0}%",
                chance * 100.0
            ),
            Self::HeartsForHalf(OUT_OF_REACH..) => {
                format!("You are unlikely to get even half the {loot}")
            }
            Self::HeartsForHalf(hearts) => {
                format!("Going for half the {loot} costs about {hearts:.1} hearts")
            }
            Self::HeartsForLoot(hearts) => {
                format!("Going for all the {loot} costs about {hearts:.1} hearts")
            }
        }
    }

    pub fn is_high(self) -> bool {
        match self {
            Self::ChanceOfHit(chance) => chance >= 0.1,
            Self::HeartsForLoot(hearts) | Self::HeartsForHalf(hearts) => hearts >= 1.5,
        }
    }
}

/// How a simulated player searches.
#[derive(Clone, Copy, PartialEq)]
pub enum PlayStyle {
    Best,
    /// Plays as if nothing could hurt the hero, and every further room added to the haul.
    Reckless,
    /// Looks only one turn ahead.
    Hasty,
    /// Never moves or attacks a foe, and plans as if foes could not be hurt.
    Meek,
    /// Makes for this speed at the start of each stretch, and then never changes it.
    OneSpeed(u8),
}

/// What an expedition is waiting for, or was waiting for when it ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    InRoom,
    ChoosingTool,
    ChoosingDoor,
}

/// What is marked on the squares of a room.
#[derive(Clone, Default)]
pub struct Markings {
    /// Each square that the coming roll may strike, in reading order, with its chance.
    pub warnings: Vec<(Position, Percent)>,
    /// Whether the die strikes foes. If so, a move can change the chances before the roll.
    pub strikes_foes: bool,
    /// For each foe that the hero can step into, its square and the warnings as they would be after that move.
    pub after_moving_foe: Vec<(Position, Vec<(Position, Percent)>)>,
    /// The same for each square that a ship with a throttle can fly to.
    pub after_flying: Vec<(Position, Vec<(Position, Percent)>)>,
    pub exits: Vec<Position>,
    /// Where the loot lies that the hero must take before he can leave.
    pub needed_loot: Vec<Position>,
    /// In a game where the hero can't turn back, the first column that he can still reach without using a tool.
    pub first_column_ahead: Option<i32>,
    /// The safe squares that still do something to a hero who steps on them.
    pub tricky_ground: Vec<Position>,
    /// Where loot lies.
    pub loot: Vec<Position>,
}

impl Markings {
    pub fn chance_on(&self, square: Position) -> Percent {
        let warning = self.warnings.iter().find(|&&(warned, _)| warned == square);
        warning.map_or(Percent(0), |&(_, chance)| chance)
    }

    /// The warnings on squares that the hero may still come to.
    pub fn warnings_ahead(&self) -> impl Iterator<Item = (Position, Percent)> {
        let first = self.first_column_ahead.unwrap_or(0);
        self.warnings
            .iter()
            .copied()
            .filter(move |(square, _)| square.col >= first)
    }
}

/// What kind of thing an action does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ActionRole {
    /// A step that needs no tool.
    Step,
    Tool,
    /// Taking a tool or a door at a camp.
    CampChoice,
    GoHome,
}

/// How many positions a search may look at.
#[derive(Clone, Copy, PartialEq)]
pub enum SearchDepth {
    /// A fortieth of the usual positions, which is enough to see a turn or two ahead.
    Shallow,
    /// The depth of a hint.
    Usual,
    /// Eight times as many positions, for a second opinion.
    Deep,
}

/// What a search found in one position. A move's worth is the loot that the hero can expect to bring home after it.
pub trait Appraisal: Send {
    fn evaluation(&self) -> &Evaluation;

    /// How much worth the hero would lose by being hit after this move.
    fn stake(&self, played: Move) -> f64;

    /// How much the dice added to a move's worth, given the world after that move. This averages
    /// zero, even if the worths are poor estimates.
    fn luck(&self, played: Move, after: &World) -> f64;
}
