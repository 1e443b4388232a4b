//! The trench's stretches under rules 2. `builder.rs` lays each one out.

use super::pieces::*;
use crate::games::expedition::table::{FloorPlan::Scattered, Objective::*, RoomRow};

/// `walls` is the number of pylons, and `hazards` is the number of banks of flak.
#[rustfmt::skip]
pub fn stretches() -> Vec<RoomRow> {
    vec![
        RoomRow { name: "The Way In", picture: Some("place-way-in"), objective: ReachExit, loot: 6, richness: 2, foes: &[PURSUER, TOWER, PURSUER, PICKET, TOWER, TOWER], plan: Scattered { walls: 5, hazards: 1 } },
        RoomRow { name: "The Battery", picture: Some("place-battery"), objective: ReachExit, loot: 6, richness: 3, foes: &[PURSUER, TOWER, TOWER, TURBOLASER, TOWER, TOWER], plan: Scattered { walls: 2, hazards: 0 } },
        RoomRow { name: "The Picket Line", picture: Some("place-picket-line"), objective: ReachExit, loot: 5, richness: 3, foes: &[PURSUER, TOWER, TOWER, PICKET, PICKET, PICKET], plan: Scattered { walls: 3, hazards: 1 } },
        RoomRow { name: "The Narrows", picture: Some("place-narrows"), objective: ReachExit, loot: 5, richness: 3, foes: &[PURSUER, TOWER, PICKET, TOWER, PICKET, INTERCEPTOR], plan: Scattered { walls: 11, hazards: 0 } },
        RoomRow { name: "The Flak Field", picture: Some("place-flak-field"), objective: ReachExit, loot: 6, richness: 3, foes: &[PURSUER, TOWER, PICKET, PICKET, TURBOLASER, TURBOLASER], plan: Scattered { walls: 4, hazards: 5 } },
        RoomRow { name: "The Minefield", picture: Some("place-minefield"), objective: ReachExit, loot: 6, richness: 3, foes: &[PURSUER, PICKET, MINE, MINE, MINE, MINE], plan: Scattered { walls: 3, hazards: 0 } },
        RoomRow { name: "The Hangar Doors", picture: Some("place-hangar-doors"), objective: Race { turns: 10, reward: 12 }, loot: 5, richness: 2, foes: &[INTERCEPTOR, TOWER, TOWER, TURBOLASER, INTERCEPTOR], plan: Scattered { walls: 8, hazards: 1 } },
        RoomRow { name: "The Power Grid", picture: Some("place-power-grid"), objective: Sabotage(COUPLING), loot: 5, richness: 5, foes: &[PURSUER, TOWER, TOWER, TOWER, TURBOLASER, TURBOLASER], plan: Scattered { walls: 4, hazards: 0 } },
        RoomRow { name: "The Bomber Run", picture: Some("place-bomber-run"), objective: Hunt(BOMBER), loot: 4, richness: 2, foes: &[PURSUER, TOWER, PICKET, TOWER, BOMBER], plan: Scattered { walls: 6, hazards: 0 } },
        RoomRow { name: "The Straggler", picture: Some("place-straggler"), objective: Cover(WINGMAN), loot: 4, richness: 2, foes: &[PURSUER, TOWER, PURSUER, TOWER, TURBOLASER, WINGMAN], plan: Scattered { walls: 5, hazards: 1 } },
        RoomRow { name: "The Depot", picture: Some("place-depot"), objective: ReachExit, loot: 6, richness: 4, foes: &[PURSUER, TOWER, PICKET, TOWER, TOWER, GUNSHIP], plan: Scattered { walls: 4, hazards: 1 } },
        RoomRow { name: "The Vent", picture: Some("place-vent"), objective: Sabotage(VENT), loot: 3, richness: 3, foes: &[ESCORT, ESCORT, ESCORT, TOWER, VADER], plan: Scattered { walls: 6, hazards: 1 } },
    ]
}
