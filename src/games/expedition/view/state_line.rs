//! The fields that an expedition adds to a state line. `docs/commands.md` describes them, and scripts depend on them.

use serde_json::{Map as JsonMap, Value, json};

use super::{Door, ExpeditionView};
use crate::engine::{Percent, Position};

impl ExpeditionView {
    pub fn state_fields(&self, warnings: &[(Position, Percent)]) -> JsonMap<String, Value> {
        let with_charges = self.tools.iter().filter(|held| held.tool.row.charges > 0);
        let charges = with_charges.map(|held| (held.tool.row.id.to_owned(), json!(held.charges)));
        let warning = |&(square, chance): &(Position, Percent)| json!({"square": square, "danger": chance.share()});
        let offering = self.camp.iter().filter(|camp| camp.is_tool_wanted());
        let offers = offering
            .flat_map(|camp| &camp.offers)
            .map(|tool| tool.row.id);
        let door = |door: &Door| {
            let map = door.room.map.to_text();
            json!({"name": door.room.name, "loot": door.loot, "map": Vec::from_iter(map.lines())})
        };
        let fields = [
            ("room", json!(self.number)),
            ("hearts", json!(self.hearts)),
            ("loot", json!(self.loot())),
            (
                "tools",
                self.tools.iter().map(|held| held.tool.row.id).collect(),
            ),
            ("charges", Value::Object(charges.collect())),
            ("warnings", warnings.iter().map(warning).collect()),
            ("offers", offers.collect()),
            (
                "doors",
                self.camp
                    .iter()
                    .flat_map(|camp| &camp.doors)
                    .map(door)
                    .collect(),
            ),
        ];
        let wrath = self.wrath.as_ref().map(|wrath| ("wrath", json!(wrath.now)));
        let fields = fields.into_iter().chain(wrath);
        fields
            .map(|(name, value)| (name.to_owned(), value))
            .collect()
    }
}
