//! A table, together with the lists that the rest of the program needs and that follow from its rows.

use std::ops::Deref;

use super::{FoeId, FoeRow, GroundRow, GroundRule, MOST_HEARTS, Table, ToolId};
use crate::{
    engine::{Action, Glyph, GuideEntry, GuideRole, Kind, Map, Parameter},
    games::expedition::{camp::CampChoice, level, worth::Fitted},
};

/// A [`Table`] that is ready to be played. There is one for each version of each game, and it lasts as long as the
/// program does.
pub struct RuleSet {
    table: Table,
    /// Every action, in the order of the menu: steps, then tools that take no turn, then a camp's choices.
    pub actions: Vec<Action>,
    pub glyphs: Vec<Glyph>,
    pub parameters: Vec<Parameter>,
    /// A rule in words for every row.
    pub guide: Vec<GuideEntry>,
    /// The highest chance that each kind of foe puts on any square.
    strongest_chances: Vec<u8>,
    /// The rules of the lasers, the torpedo and the second pass, if the hero has them.
    control_rules: [String; 3],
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
        assert!((table.heroes.iter()).all(|hero| hero.most_hearts <= MOST_HEARTS));
        let guide = table.guide();
        let on_the_board = guide
            .iter()
            .filter_map(|entry| Some((entry.kind?, entry.rule)));
        table.words.guide = Vec::from_iter(on_the_board).leak();
        Self {
            actions: actions(&table),
            glyphs: glyphs(&table),
            parameters: level::parameters(&table),
            strongest_chances: table
                .foes
                .iter()
                .map(|foe| foe.chances().into_iter().max().unwrap_or(0))
                .collect(),
            control_rules: match table.has_throttle() {
                true => [
                    table.laser_rule(),
                    table.torpedo_rule(),
                    table.second_pass_rule(),
                ],
                false => Default::default(),
            },
            usual_rooms: toml::from_str(table.fitted).expect("`scripts/fit` wrote it"),
            guide,
            table,
        }
    }

    pub fn strongest_chance(&self, foe: FoeId) -> u8 {
        self.strongest_chances[usize::from(foe.0)]
    }

    pub fn control_rules(&self) -> [&str; 3] {
        self.control_rules.each_ref().map(String::as_str)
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
    let steps = table.first_hero().steps.iter();
    let mut actions = Vec::from_iter(
        steps
            .chain(table.controls())
            .chain(table.tool_actions())
            .copied(),
    );
    actions.sort_by_key(|action| action.is_free);
    actions.extend(CampChoice::with_own_words(table).map(|choice| *choice.action(table)));
    actions
}

fn glyphs(table: &Table) -> Vec<Glyph> {
    let floor = table.floor().kind;
    let wall = table.wall().kind;
    // In flight the last column is the way out, so nobody draws one. The rules put a gate and an approach where they are needed.
    let is_drawn = |ground: &&GroundRow| {
        !(matches!(ground.rule, GroundRule::Gate | GroundRule::Approach)
            || ground.is_exit() && table.is_flown())
    };
    let of_ground = |kind: Kind| Glyph::new(kind.glyph, kind);
    let of_foe = |foe: &FoeRow| Glyph::of(foe.kind, if foe.is_in_wall { wall } else { floor });

    let mut glyphs = vec![
        Glyph::new(Map::FLOOR, floor),
        Glyph::new(Map::WALL, wall),
        Glyph::of(table.first_hero().kind, floor).unique(),
    ];
    let other_ground = table.ground[2..].iter().filter(is_drawn);
    glyphs.extend(other_ground.map(|ground| of_ground(ground.kind)));
    glyphs.extend(
        table
            .loot
            .iter()
            .map(|loot| Glyph::of(loot.kind, loot.ground.unwrap_or(floor))),
    );
    glyphs.extend(table.foes.iter().map(of_foe));
    glyphs
}
