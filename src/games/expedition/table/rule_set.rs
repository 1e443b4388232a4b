//! A table, together with the lists that the rest of the program needs and that follow from its rows.

use std::ops::Deref;

use super::{FoeRow, GroundRow, MOST_HEARTS, Table, ToolId};
use crate::{
    engine::{Action, Glyph, GuideEntry, GuideRole, Kind, Map},
    games::expedition::{camp::CampChoice, worth::Fitted},
};

/// A [`Table`] that is ready to be played. There is one for each version of each game, and it lasts as long as the
/// program does.
pub struct RuleSet {
    table: Table,
    /// Every action, in the order of the menu: steps, then tools that take no turn, then a camp's choices.
    pub actions: Vec<Action>,
    pub glyphs: Vec<Glyph>,
    /// A rule in words for every row.
    pub guide: Vec<GuideEntry>,
    pub usual_rooms: Fitted,
}

impl Deref for RuleSet {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl RuleSet {
    pub fn new(mut table: Table) -> Self {
        assert!(table.hero.most_hearts <= MOST_HEARTS);
        let guide = table.guide();
        let on_the_board = guide
            .iter()
            .filter_map(|entry| Some((entry.kind?, entry.rule)));
        table.words.guide = Vec::from_iter(on_the_board).leak();
        Self {
            actions: actions(&table),
            glyphs: glyphs(&table),
            usual_rooms: toml::from_str(table.fitted).expect("`scripts/fit` wrote it"),
            guide,
            table,
        }
    }

    /// What a tool does, in words.
    pub fn rule_of(&self, tool: ToolId) -> &'static str {
        let mut tools = self
            .guide
            .iter()
            .filter(|entry| entry.role == GuideRole::Tool);
        tools
            .nth(tool.0.into())
            .expect("every tool is in the guide")
            .rule
    }
}

fn actions(table: &Table) -> Vec<Action> {
    let of_tools = table.tools.iter().flat_map(|tool| tool.actions);
    let mut actions = Vec::from_iter(table.hero.steps.iter().chain(of_tools).copied());
    actions.sort_by_key(|action| action.is_free);
    actions.extend(CampChoice::all().map(|choice| *choice.action()));
    actions
}

fn glyphs(table: &Table) -> Vec<Glyph> {
    let floor = table.floor().kind;
    let wall = table.wall().kind;
    // In flight the last column is the way out, so nobody draws one.
    let is_drawn = |ground: &&GroundRow| !(ground.is_exit && table.is_flown());
    let of_ground = |kind: Kind| Glyph::new(kind.glyph, kind);
    let of_foe = |foe: &FoeRow| Glyph::of(foe.kind, if foe.is_in_wall { wall } else { floor });

    let mut glyphs = vec![
        Glyph::new(Map::FLOOR, floor),
        Glyph::new(Map::WALL, wall),
        Glyph::of(table.hero.kind, floor).unique(),
    ];
    let other_ground = table.ground[2..].iter().filter(is_drawn);
    glyphs.extend(other_ground.map(|ground| of_ground(ground.kind)));
    glyphs.extend(table.loot.iter().map(|loot| Glyph::of(loot.kind, floor)));
    glyphs.extend(table.foes.iter().map(of_foe));
    glyphs
}
