//! The fields that an expedition adds to a state line. `docs/commands.md` describes them, and scripts depend on them.

use serde_json::{Map as JsonMap, Value, json};

use super::{Door, ExpeditionView, FoeView};
use crate::engine::{Percent, Position, Stage};

impl ExpeditionView {
    pub fn state_fields(&self, warnings: &[(Position, Percent)]) -> JsonMap<String, Value> {
        let with_charges = self.tools.iter().filter(|held| held.tool.row.charges > 0);
        let charges = with_charges.map(|held| (held.tool.row.id.to_owned(), json!(held.charges)));
        let warning = |&(square, chance): &(Position, Percent)| json!({"square": square, "danger": chance.share()});
        let offering = self.camp.iter().filter(|camp| camp.taken().is_none());
        let offers = offering
            .flat_map(|camp| &camp.offers)
            .map(|offer| offer.tool.row.id);
        let door = |door: &Door| {
            let map = door.room.map.to_text();
            json!({"name": door.room.name, "loot": door.loot, "map": Vec::from_iter(map.lines())})
        };
        let fields = [
            ("room", json!(self.standing.room)),
            ("hearts", json!(self.standing.hearts)),
            (
                "loot",
                json!(if self.is_over {
                    self.standing.haul()
                } else {
                    self.standing.loot
                }),
            ),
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
        let fields = fields.into_iter().chain(wrath).chain(self.later_fields());
        fields
            .map(|(name, value)| (name.to_owned(), value))
            .collect()
    }

    /// The fields that came with rules 2.
    fn later_fields(&self) -> Vec<(&'static str, Value)> {
        if self.rules.version < 2 {
            return Vec::new();
        }
        let standing = self.standing;
        let foe = |foe: &FoeView| {
            let row = self
                .rules
                .foes
                .iter()
                .find(|row| row.asleep == Some(foe.kind));
            let kind = row.map_or(foe.kind, |row| row.kind);
            json!({"id": foe.id, "kind": kind.id, "square": foe.start, "hearts": foe.hearts, "attack": foe.attack})
        };
        let arrivals = self.tactics.arrivals.iter();
        let camps = || self.camp.iter();
        let offers = camps()
            .filter(|camp| camp.taken().is_none())
            .flat_map(|camp| &camp.offers);
        let stops = camps().flat_map(|camp| &camp.map).map(|stop| {
            let next = Vec::from_iter(stop.next.iter().map(|place| place.lane));
            json!({"room": stop.place.number, "lane": stop.place.lane, "name": stop.row.name, "next": next})
        });
        let of_flight = self.flight.iter().flat_map(|flight| {
            let sights = flight
                .sights
                .iter()
                .map(|&(square, chance)| json!({"square": square, "chance": chance.share()}));
            let ships = self.tactics.foes.iter().filter(|foe| !foe.path.is_empty());
            let courses = ships.map(
                |ship| json!({"id": ship.id, "to": ship.square, "diving": ship.dive.is_some()}),
            );
            [
                ("speed", json!(flight.last_flown)),
                ("throttle", json!(flight.speed)),
                ("heat", json!(flight.heat)),
                ("sights", sights.collect()),
                ("courses", courses.collect()),
                ("shot_down", json!(flight.shot_down)),
            ]
        });
        let mut fields = vec![
            ("rules", json!(self.rules.version)),
            (
                "phase",
                json!(if standing.stage == Stage::InRoom {
                    "room"
                } else {
                    "camp"
                }),
            ),
            ("finale", json!(standing.room == standing.rooms)),
            ("sent", json!(standing.sent)),
            ("felled", json!(standing.felled)),
            ("foes", self.tactics.foes.iter().map(foe).collect()),
            ("foes_hurt", json!(self.foes_hurt)),
            (
                "arrivals",
                arrivals
                    .map(|foe| json!({"kind": foe.kind.id, "square": foe.square}))
                    .collect(),
            ),
            ("prices", offers.map(|offer| offer.tool.row.price).collect()),
            ("route", stops.collect()),
        ];
        fields.extend(of_flight);
        fields
    }
}
