//! Erebor's rooms under rules 2. The dealer adds a wall around each floor plan, and may turn it upside down.
//!
//! A plan with no hero or stair gets the hero in its first column, and the stair beyond its last.

use super::pieces::*;
use crate::games::expedition::table::{FloorPlan::Drawn, Objective::*, RoomRow};

#[rustfmt::skip]
pub fn rooms() -> Vec<RoomRow> {
    vec![
        RoomRow {
            name: "The Porch", picture: Some("place-porch"), objective: ReachExit, loot: 4, richness: 3, foes: &[GOBLIN, GOBLIN, ARCHER, GOBLIN],
            plan: Drawn(&[
                "...H... .O...I. ....... ...O... .I..... .....O. ...H...",
                "....H.. ..I.... .....O. ..O.... ....I.. .O..... ....H..",
                "..H.... ....O.. .I..... ....... ..O..I. ....... ...OH..",
            ]),
        },
        RoomRow {
            name: "The Guardroom", picture: Some("place-guardroom"), objective: Fetch(KEY), loot: 3, richness: 3, foes: &[GOBLIN, GUARD, GUARD],
            plan: Drawn(&[
                "..H.... .I...I. ...o... ....... ...O... .I...I. ....H..",
                "...H... .....O. ..I.I.. ....... ..I.o.. ....... .O.H...",
            ]),
        },
        RoomRow {
            name: "The Kennels", picture: Some("place-kennels"), objective: ReachExit, loot: 4, richness: 3, foes: &[GOBLIN, WARG, WARG],
            plan: Drawn(&[
                "..H..O. .__.... ..O.... .....O. ...I... .O..__. ....H..",
                ".O..H.. ....... ..._O.. .._.... .O...I. ....... ..H..O.",
            ]),
        },
        RoomRow {
            name: "The Troll's Larder", picture: Some("place-larder"), objective: ReachExit, loot: 4, richness: 4, foes: &[GOBLIN, GOBLIN, TROLL],
            plan: Drawn(&[
                "...H... ..I.I.. ....... ..Io.I. ....... ..I.I.. ...H...",
                ".H..... ...I... .I...I. ...I... .o...I. ...I... .....H.",
            ]),
        },
        RoomRow {
            name: "The Spiders' Nest", picture: Some("place-nest"), objective: ReachExit, loot: 4, richness: 3, foes: &[GOBLIN, SPIDER, SPIDER],
            plan: Drawn(&[
                "%..H..% .%..I.. ....... ..O.%.. ....... ..%..o. %..H..%",
                "..%.H.% ....... .o..%.. ...I... ..%..O. ....... %.H.%..",
            ]),
        },
        RoomRow {
            name: "The Drum Hall", picture: Some("place-drum-hall"), objective: HoldOut(10), loot: 4, richness: 3, foes: &[GOBLIN, ARCHER, DRUMMER],
            plan: Drawn(&[
                ".H...H. ....... ..O.I.. ....... ..I.O.. ....... ...H...",
                "...H... .O...o. ....... ...I... ....... .o...O. .H...H.",
            ]),
        },
        RoomRow {
            name: "The Forge", picture: Some("place-forge"), objective: ReachExit, loot: 4, richness: 3, foes: &[GOBLIN, BARREL, BARREL, TORCHBEARER, TORCHBEARER],
            plan: Drawn(&[
                "..H.... .___.o. ..._... .I.__.. ....__. .o..._. ....H..",
                "....H.. .o.__.. ..__... .._..I. ..___.. ....._. ..Ho...",
            ]),
        },
        RoomRow {
            name: "The Broken Bridge", picture: Some("place-bridge"), objective: ReachExit, loot: 4, richness: 4, foes: &[BATS, GOBLIN, ARCHER, ARCHER],
            plan: Drawn(&[
                ".H.O... ...~... ..OO.I. ....... ...O~.. .I.~... ...O.H.",
                "..~O.H. ....... ...OO.. ..I~... ...O... ....... .H.O~..",
            ]),
        },
        RoomRow {
            name: "The Cells", picture: Some("place-cells"), objective: Fetch(CAPTIVE), loot: 3, richness: 1, foes: &[GOBLIN, TROLL, GUARD],
            plan: Drawn(&[
                "..I.I.. ....... ...O... H.....H ...o... ....... ..I.I..",
                ".I.H.I. ....... .....O. ..I.... ....... ..O.... .I.H.I.",
            ]),
        },
        RoomRow {
            name: "The Treasury", picture: Some("place-treasury"), objective: Fetch(HARP), loot: 3, richness: 1, foes: &[GOBLIN, ARCHER, GUARD],
            plan: Drawn(&[
                "...H... ..&..I. ....&.. .O..... ...&... .I...&. ...H...",
                "..H.... ....&.. .&.I... .....O. ..&.... ....&I. ..H....",
            ]),
        },
        RoomRow {
            name: "The Roost", picture: Some("place-roost"), objective: ReachExit, loot: 4, richness: 3, foes: &[GOBLIN, WARG, BATS, BATS],
            plan: Drawn(&[
                "..H.~.. .~...O. ...I... ..~..~. .O..... ...~.I. ....H..",
                "....H.. ..O.~.. .~..... ...I.~. ....O.. ..~.... ..H..~.",
            ]),
        },
        RoomRow {
            name: "Smaug's Lair", picture: Some("place-lair"), objective: Fetch(ARKENSTONE), loot: 3, richness: 5, foes: &[GOBLIN, ARCHER, GUARD],
            plan: Drawn(&[
                ".&S..&. ....... ...A... .I...I. B.....H **___** *H___.* **___** ***>***",
                "&..S..& ....... ....A.. ..I.... H....IB **___** *.___H* **___** ***>***",
            ]),
        },
    ]
}
