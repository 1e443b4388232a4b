//! What a game gives the engine. The engine never asks which game it is running.

use std::sync::Arc;

use bevy::prelude::*;
use serde_json::{Map as JsonMap, Value};

use super::{
    Action, ActionRole, Direction, Expedition, Feat, Foresight, Generator, Glyph, Grid, GuideEntry,
    Keys, Kind, Map, Odds, Percent, Position, Problem, Prospects, Searcher, Status, Words,
};

/// A set of rules. A single playthrough is called a `Run`.
///
/// A game has to implement only the methods that have no default body. Those are enough for it to
/// be played, undone, saved and edited.
pub trait Game: Send + Sync {
    /// The value of `game` in a level file.
    fn id(&self) -> &'static str;

    /// The value of `rules` in a level file, if the game's rules have versions. Each version is a
    /// separate `Game`, and all the versions share one id.
    fn rules_version(&self) -> Option<u8> {
        None
    }

    fn words(&self) -> &'static Words;

    /// What the player can do, in the order of the main menu.
    fn actions(&self) -> &'static [Action];

    /// The action for when the player changes nothing, such as passing or flying straight on.
    fn neutral_action(&self) -> &'static Action;

    /// Everything that a map can hold, with floor first and wall second.
    fn glyphs(&self) -> &'static [Glyph];

    /// The built-in levels that are not part of the campaign.
    fn levels(&self) -> &'static [LevelFile];

    /// Checks a level's map, and takes this game's own keys.
    fn read_level(&self, map: &Map, keys: &mut Keys) -> Result<Arc<dyn Setup>, Problem>;

    /// Adds the game's rules to the turn schedule, each in its [`Phase`](super::Phase).
    fn add_rules(&self, schedule: &mut Schedule);

    fn status(&self, world: &mut World) -> Vec<Status>;

    /// The reason that an action can't be taken now, if there is one. The engine itself checks walls, edges and range.
    fn forbids(&self, _world: &World, _action: &Action) -> Option<&'static str> {
        None
    }

    /// Whether the game's own systems move the hero, in [`Phase::HeroMoves`](super::Phase). If not, the engine does.
    fn moves_hero(&self) -> bool {
        false
    }

    /// If the hero has momentum, this is the square that it carries him to. Each step is then counted from there.
    fn heading_for(&self, _world: &World) -> Option<Position> {
        None
    }

    /// Whether the hero's step to this square acts on a piece that is there, and so doesn't need open ground. The cheat
    /// can't put him on such a square. In flight, a pylon or a target counts as such a piece.
    fn is_occupied(&self, _world: &World, _square: Position) -> bool {
        false
    }

    /// If the rules accept an action but it would have no effect, this gives the reason. The window
    /// and the terminal game decline such an action, so that the player doesn't use it up by
    /// accident.
    fn wastes(&self, _world: &mut World, _action: &Action) -> Option<&'static str> {
        None
    }

    /// The squares that the hero is currently trying to reach.
    fn goals(&self, _world: &mut World) -> Vec<Position> {
        Vec::new()
    }

    /// The fields that this game adds to a state line.
    fn state_fields(&self, _world: &mut World) -> JsonMap<String, Value> {
        JsonMap::new()
    }

    /// The level keys that are this game's own, for the editor to show.
    fn parameters(&self) -> &'static [Parameter] {
        &[]
    }

    /// What looks like a mistake in the level that has just been [`set_up`](super::set_up).
    fn warnings(&self, _world: &mut World) -> Vec<Problem> {
        Vec::new()
    }

    /// The feats that its levels can set, besides par.
    fn feats(&self) -> &'static [Feat] {
        &[]
    }

    /// The built-in levels of the game's campaign, in the order that they are played.
    fn campaign(&self) -> &'static [LevelFile] {
        &[]
    }

    /// The guide's entry for each thing in the rules. By default, it lists the things on the board.
    fn guide(&self) -> Vec<GuideEntry> {
        let lines = self.words().guide.iter();
        lines
            .map(|&(kind, rule)| GuideEntry::of_kind(kind, rule))
            .collect()
    }

    fn expedition(&self) -> Option<&dyn Expedition> {
        None
    }

    fn odds(&self) -> Option<&dyn Odds> {
        None
    }

    fn foresight(&self) -> Option<&dyn Foresight> {
        None
    }

    fn prospects(&self) -> Option<&dyn Prospects> {
        None
    }

    fn searcher(&self) -> Option<&dyn Searcher> {
        None
    }

    /// A generator needs odds and a searcher too, since they test its maps.
    fn generator(&self) -> Option<&dyn Generator> {
        None
    }
}

impl dyn Game + '_ {
    /// The first action that the player chooses by pressing this direction.
    pub fn action_steered(&self, direction: Direction) -> Option<&'static Action> {
        self.actions()
            .iter()
            .find(|action| action.is_steered_by(direction))
    }

    /// What kind of thing an action does. Every action of a game that is not an expedition counts as a step.
    pub fn role_of(&self, action: &Action) -> ActionRole {
        self.expedition()
            .map_or(ActionRole::Step, |expedition| expedition.role_of(action))
    }

    /// The action that has this key, in either case.
    pub fn action_with_key(&self, key: char) -> Option<&'static Action> {
        self.actions()
            .iter()
            .find(|action| action.key.eq_ignore_ascii_case(&key) || action.second_key == Some(key))
    }
}

/// A level file that is compiled into the program.
pub struct LevelFile {
    pub name: &'static str,
    pub text: &'static str,
}

/// A level's checked rule parameters, ready to be put on the board.
pub trait Setup: Send + Sync {
    fn spawn(&self, map: &Grid<char>, world: &mut World);

    /// The game's own keys, as a level file would have them. Keys that have their default value are
    /// left out. That way, adding a new key to the game doesn't change the
    /// [`LevelId`](super::LevelId) of any existing level.
    fn keys(&self) -> toml::Table {
        toml::Table::new()
    }
}

/// One of a game's own level keys, with the label and default value that the editor shows for it.
pub struct Parameter {
    pub key: &'static str,
    pub label: &'static str,
    pub default: DefaultValue,
}

/// A parameter's value when a level leaves it out.
pub enum DefaultValue {
    Chance(Percent),
    /// The chances of 0, 1, 2, … of something.
    Chances(&'static [Percent]),
    /// A count, and the most that it may be.
    Count(u8, u8),
    /// A number of turns that is zero by default, and the most that it may be.
    Turns(u8),
    /// The id of one of these, of which the first is the default.
    OneOf(&'static [Kind]),
}
