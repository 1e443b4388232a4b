//! The tables in `docs/expeditions.md` are written from the rules.

use std::path::Path;

use crate::{
    engine::{GuideEntry, GuideRole, capitalised},
    games::expedition::{RuleSet, chronicle::FeatRow, rule_sets, table::ToolPair},
    platform::testing::disk,
};

const BEGIN: &str =
    "<!-- The tables from here on are written from the rules: see CONTRIBUTING.md. -->\n";
const END: &str = "<!-- The written tables end here. -->\n";

fn tables(rules: &RuleSet) -> String {
    let keys = |entry: &GuideEntry| {
        let tool = rules
            .tools
            .iter()
            .find(|tool| entry.role == GuideRole::Tool && tool.id == entry.id);
        if let Some(tool) = tool.filter(|_| rules.shop.is_some()) {
            return tool.price.to_string();
        }
        let keys = tool
            .into_iter()
            .flat_map(|tool| tool.actions)
            .map(|action| action.key);
        let marks = keys.chain(entry.kind.map(|kind| kind.glyph));
        Vec::from_iter(marks.map(|mark| format!("`{mark}`"))).join(" ")
    };
    let row = |entry: &GuideEntry| {
        format!(
            "| {} | {} | {} |\n",
            capitalised(entry.name),
            keys(entry),
            entry.rule
        )
    };
    let rows = |role: Option<GuideRole>| {
        let has_role =
            |entry: &&GuideEntry| role.map_or(entry.kind.is_some(), |role| entry.role == role);
        String::from_iter(rules.guide.iter().filter(has_role).map(row))
    };
    let name = |id| rules.tool(rules.tool_named(id)).name;
    let pair = |pair: &ToolPair| {
        format!(
            "| {} and {} | {} |\n",
            capitalised(name(pair.tools[0])),
            name(pair.tools[1]),
            pair.what
        )
    };
    let pairs = match rules.pairs {
        [] => String::new(),
        pairs => format!(
            "| Pair of tools | Together |\n|---|---|\n{}\n",
            String::from_iter(pairs.iter().map(pair))
        ),
    };
    let feat = |row: &FeatRow| format!("| {} | {} |\n", row.entry.name, row.entry.task);
    let feats = match &rules.feats[..] {
        [] => String::new(),
        feats => format!(
            "\n| Feat | Task |\n|---|---|\n{}",
            String::from_iter(feats.iter().map(feat))
        ),
    };
    let twist = |(rank, twist)| format!("| {rank} | {} |\n", rules.twist_rule(twist));
    format!(
        "\n## {}, rules {}\n\n| On the board | Glyph | Rule |\n|---|---|---|\n{}\n| Tool | {} | Rule |\n|---|---|---|\n{}\n{pairs}\
        | {} | Rule |\n|---|---|\n{}\n| Rank | Twist |\n|---|---|\n{}{feats}",
        rules.words.name,
        rules.version,
        rows(None),
        if rules.shop.is_some() { "Price" } else { "Key" },
        rows(Some(GuideRole::Tool)),
        capitalised(rules.terms.room),
        rows(Some(GuideRole::Room)).replace("|  |", "|"),
        String::from_iter((2..).zip(rules.twists).map(twist)),
    )
}

#[test]
fn the_manual_s_tables_are_those_of_the_rules() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/expeditions.md");
    let page = disk::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (before, rest) = page.split_once(BEGIN).unwrap();
    let (_, after) = rest.split_once(END).unwrap();
    let wanted = format!(
        "{before}{BEGIN}{}\n{END}{after}",
        String::from_iter(rule_sets().map(tables))
    );
    if std::env::var_os("WRITE_DOCS").is_some() {
        return disk::write(path, &wanted).unwrap();
    }
    assert!(
        page == wanted,
        "The tables differ from the rules. With WRITE_DOCS=1, this test rewrites them."
    );
}
