//! Plays a camp or a room by the hints, with no world and no window. Fitting learns from these games.

use super::appraiser::Appraiser;
use crate::{
    games::expedition::{
        camp::{Camp, CampChoice, Holdings},
        room::{Loadout, Room, RoomRules, SeededDice},
    },
    platform::Cancelled,
};

/// A trial stops after this many moves in one room, since a hero who is safe and shut in could wait for ever.
const MOST_MOVES: u32 = 100;

/// How a hero left a camp. He goes through a door even if the hint is to go home, so that every room gets played.
pub struct CampResult {
    pub holdings: Holdings,
    pub door: usize,
    pub would_go_home: bool,
}

/// How a room went.
pub struct RoomResult {
    /// The worth of how it ended, less the dice's luck. This has the same average, with much less noise.
    pub worth: f32,
    pub holdings: Holdings,
}

impl Appraiser<'_> {
    pub fn play_camp(
        self,
        mut camp: Camp,
        mut holdings: Holdings,
    ) -> Result<CampResult, Cancelled> {
        let mut would_go_home = false;
        loop {
            let mut choices = self.camp(&camp, &holdings)?;
            choices.sort_by(|a, b| b.1.total_cmp(&a.1));
            would_go_home |= choices[0].0 == CampChoice::Home;
            choices.retain(|&(choice, _)| choice != CampChoice::Home);
            // A purchase's worth allows for going home after it, so it misleads a hero who will be made to go on.
            let is_door = |&&(choice, _): &&_| matches!(choice, CampChoice::Door(_));
            let door = choices.iter().find(is_door).filter(|_| would_go_home);
            let (choice, _) = *door.unwrap_or(&choices[0]);
            if let CampChoice::Door(door) = choice {
                return Ok(CampResult {
                    holdings,
                    door,
                    would_go_home,
                });
            }
            holdings = camp.after_choice(choice, &holdings);
            camp.made.push(choice);
        }
    }

    pub fn play_room(self, room: &Room, holdings: &Holdings) -> Result<RoomResult, Cancelled> {
        let loadout = &Loadout::new(room.rules, holdings.hero, &holdings.tools);
        let rules = RoomRules { room, loadout };
        let dice = |turn: u16| SeededDice::of_trial(self.itinerary.seed, room.place, turn);
        let mut state = rules.opening(holdings.hearts, holdings.loot);
        rules.quiet_turn(&mut state).take_aim(&dice(u16::MAX));
        let mut worth = 0.0;
        let mut luck = 0.0;
        for _ in 0..MOST_MOVES {
            let search = self.search(rules, &state)?;
            let best = search.actions().max_by(|a, b| a.1.total_cmp(&b.1));
            let Some((action, expected)) = best else {
                break;
            };
            worth = expected - luck;
            let dice = dice(state.clock.turn);
            rules.step(&mut state, action.into(), &dice);
            if rules.end_of(&state).is_some() {
                break;
            }
            luck += search.luck(action, &state);
        }
        Ok(RoomResult {
            worth: worth + f32::from(holdings.sent),
            holdings: Holdings {
                hearts: state.hero.hearts.0,
                loot: state.hero.supplies.loot,
                ..holdings.clone()
            },
        })
    }
}
