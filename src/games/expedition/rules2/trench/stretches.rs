//! The trench's stretches under rules 2. `builder.rs` lays each one out.

use super::pieces::*;
use crate::games::expedition::table::{FloorPlan::Scattered, Objective::*, RoomRow};

/// `walls` is the number of pylons, and `hazards` is the number of banks of flak.
#[rustfmt::skip]
pub fn stretches() -> Vec<RoomRow> {
    vec![
        RoomRow { name: "The Way In", objective: ReachExit, loot: 5, richness: 2, foes: &[PURSUER, PURSUER, PICKET, TOWER, TOWER], plan: Scattered { walls: 9, hazards: 1 } },
        RoomRow { name: "The Battery", objective: ReachExit, loot: 5, richness: 3, foes: &[PURSUER, TOWER, TURBOLASER, TOWER, TOWER], plan: Scattered { walls: 6, hazards: 0 } },
        RoomRow { name: "The Picket Line", objective: ReachExit, loot: 4, richness: 3, foes: &[PURSUER, TOWER, PICKET, PICKET, PICKET], plan: Scattered { walls: 7, hazards: 1 } },
        RoomRow { name: "The Narrows", objective: ReachExit, loot: 4, richness: 3, foes: &[PURSUER, PICKET, TOWER, INTERCEPTOR], plan: Scattered { walls: 15, hazards: 0 } },
        RoomRow { name: "The Flak Field", objective: ReachExit, loot: 6, richness: 3, foes: &[PURSUER, PURSUER, PICKET, TURBOLASER, TURBOLASER], plan: Scattered { walls: 8, hazards: 5 } },
        RoomRow { name: "The Minefield", objective: ReachExit, loot: 5, richness: 3, foes: &[PURSUER, PICKET, MINE, MINE, MINE, MINE], plan: Scattered { walls: 7, hazards: 0 } },
        RoomRow { name: "The Hangar Doors", objective: Race { turns: 10, reward: 12 }, loot: 4, richness: 2, foes: &[INTERCEPTOR, TOWER, TURBOLASER, INTERCEPTOR], plan: Scattered { walls: 12, hazards: 1 } },
        RoomRow { name: "The Power Grid", objective: Sabotage(COUPLING), loot: 4, richness: 5, foes: &[PURSUER, TOWER, TOWER, TURBOLASER, TURBOLASER], plan: Scattered { walls: 8, hazards: 0 } },
        RoomRow { name: "The Bomber Run", objective: Hunt(BOMBER), loot: 3, richness: 2, foes: &[PURSUER, PURSUER, TOWER, BOMBER], plan: Scattered { walls: 10, hazards: 0 } },
        RoomRow { name: "The Straggler", objective: Cover(WINGMAN), loot: 3, richness: 2, foes: &[PURSUER, PURSUER, TOWER, TURBOLASER, WINGMAN], plan: Scattered { walls: 9, hazards: 1 } },
        RoomRow { name: "The Depot", objective: ReachExit, loot: 5, richness: 4, foes: &[PURSUER, PICKET, TOWER, TOWER, GUNSHIP], plan: Scattered { walls: 8, hazards: 1 } },
        RoomRow { name: "The Vent", objective: Sabotage(VENT), loot: 3, richness: 2, foes: &[ESCORT, ESCORT, TOWER, VADER], plan: Scattered { walls: 10, hazards: 1 } },
    ]
}
