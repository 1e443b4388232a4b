//! What the board shows where the die strikes foes: each foe's attack, who is coming, and what each move would do.

use std::cmp::Reverse;

use super::stakes::{self, Stake};
use crate::{
    engine::{Direction, Kind, Move, Percent, Position, capitalised},
    games::expedition::{
        entities::kind_of,
        room::{Course, Foe, MovePreview, PieceId, RoomEvent, RoomRules, RoomState},
        table::{Footing, GroundRule, Temper, times},
    },
};

/// The hero is cornered if each of his moves has at least this danger.
const CORNERED: Percent = Percent(50);

/// A foe, as the player sees it.
#[derive(Clone)]
pub struct FoeView {
    pub id: u16,
    pub kind: Kind,
    /// The kind that the guide lists it under. This differs from `kind` while it sleeps.
    pub listed_as: Kind,
    /// The square that it is on now, and the one that it would be on when the die is rolled.
    pub start: Position,
    pub square: Position,
    /// The square that a foe on foot would then step to, if the roll were high enough to spare it.
    pub next_square: Option<Position>,
    /// The squares that a ship would fly through, up to where it would stop or crash.
    pub path: Vec<Position>,
    /// The square that it is diving at, if it is.
    pub dive: Option<Position>,
    pub is_friend: bool,
    /// Whether it would still be there when the die is rolled.
    pub stays: bool,
    pub span: u8,
    pub hearts: u8,
    /// The way that it faces, if it is attacking or has a shield.
    pub facing: Option<Direction>,
    pub has_shield: bool,
    /// Whether it is a gun in the trench that will never fire again.
    pub is_silenced: bool,
    /// The squares that its attack reaches.
    pub attack: Vec<Position>,
    /// The chance that it is hurt before the hero's next move.
    pub risk: Percent,
}

impl FoeView {
    /// Whether it would be destroyed where it stands, before the roll.
    pub fn is_smashed(&self) -> bool {
        !self.stays && self.path.is_empty()
    }
}

/// The room as it would be when the die is rolled, if the hero made one move.
#[derive(Clone)]
pub struct MoveOutcome {
    pub played: Move,
    pub danger: Percent,
    pub stakes: Vec<Stake>,
    /// The squares that the hero's ship would fly through.
    pub path: Vec<Position>,
    pub is_crash: bool,
    /// Whether every move after this one would be a crash.
    pub is_dead_end: bool,
    /// The danger of the safest move after this one, if the roll is high enough to hit nobody.
    pub next_danger: Percent,
    /// Whether the hero would be in a web after it, so that he would have to spend his next turn tearing it.
    pub is_held: bool,
    /// Every foe that is in the room now. One that the move fells is on the square where it would fall.
    pub foes: Vec<FoeView>,
    /// The move's effect on foes in words, and any web that it leads into.
    pub words: String,
}

impl MoveOutcome {
    pub fn is_trap(&self) -> bool {
        self.is_dead_end || self.next_danger.0 >= CORNERED.0
    }
}

/// A foe that will arrive on a square, or that taking the loot on a square would call.
pub struct ComingFoe {
    pub kind: Kind,
    pub square: Position,
}

/// All that the board marks about foes.
#[derive(Default)]
pub struct Tactics {
    /// Each foe, with its risk if the hero waits.
    pub foes: Vec<FoeView>,
    pub arrivals: Vec<ComingFoe>,
    pub called_by_loot: Vec<ComingFoe>,
    pub moves: Vec<MoveOutcome>,
}

impl Tactics {
    pub(super) fn new(rules: RoomRules, hero: Kind, state: &RoomState) -> Self {
        let table = rules.room.rules;
        let actions = rules.legal_actions(state);
        let moves = Vec::from_iter(
            actions.map(|action| outcome(rules, hero, state, rules.preview(state, action.into()))),
        );
        let waiting = moves
            .iter()
            .find(|outcome| outcome.played == table.first_hero().neutral.into());
        let arrivals = state.arrivals.iter().map(|arrival| ComingFoe {
            kind: table.foe(arrival.call.row).kind,
            square: arrival.square,
        });
        let called_by_loot = state.loot.iter().filter_map(|loot| {
            rules.arrival_square(state, loot.square)?;
            let mut effects = rules.loadout.effects_of_taking(table.item(loot.row));
            Some(ComingFoe {
                kind: effects.find_map(|effect| effect.called())?,
                square: loot.square,
            })
        });
        Self {
            foes: waiting
                .map(|outcome| outcome.foes.clone())
                .unwrap_or_default(),
            arrivals: arrivals.collect(),
            called_by_loot: called_by_loot.collect(),
            moves,
        }
    }

    pub fn outcome_of(&self, played: Move) -> Option<&MoveOutcome> {
        self.moves.iter().find(|outcome| outcome.played == played)
    }
}

fn outcome(
    rules: RoomRules,
    hero_kind: Kind,
    before: &RoomState,
    preview: MovePreview,
) -> MoveOutcome {
    let table = rules.room.rules;
    let does_fly = table.has_throttle() && preview.played.takes_time();
    let hero = before.hero.square;
    let course = Course::between(hero, preview.state.hero.square);
    let goes_on = preview.played.takes_time()
        && preview.risk_to(PieceId::HERO).0 < 100
        && !rules.room.is_cleared_on(preview.state.hero.square);
    let after_high_roll = preview.results.last().filter(|_| goes_on);
    let view = |now: &Foe| {
        let row = table.foe(now.row);
        let standing = preview.state.foe(now.id);
        let fallen = preview.fallen.iter().find(|foe| foe.id == now.id);
        let foe = standing.or(fallen).unwrap_or(now);
        let ground = &preview.state.ground;
        let attack = standing
            .into_iter()
            .flat_map(|foe| rules.room.attack_of(ground, foe));
        let is_out_of_reach =
            |square| ground.is_solid(square) || (table.has_throttle() && ground[square].is_exit());
        let attack = Vec::from_iter(
            attack
                .map(|(square, _)| square)
                .filter(|&square| !is_out_of_reach(square)),
        );
        let has_shield = rules.room.rules.foe(foe.row).footing == Footing::Braced;
        FoeView {
            id: foe.id.0,
            kind: kind_of(rules.room.rules, foe),
            listed_as: rules.room.rules.foe(foe.row).kind,
            start: now.square,
            square: foe.square,
            next_square: after_high_roll
                .and_then(|after| after.square_of(foe.id))
                .filter(|&next| next != foe.square && !does_fly),
            path: match fallen {
                _ if !row.is_ship() => Vec::new(),
                Some(fallen) => {
                    let path = now.path(now.intent.course);
                    path.take_while(|square| square.col != fallen.square.col)
                        .chain([fallen.square])
                        .collect()
                }
                None => now.path(Course::between(now.square, foe.square)).collect(),
            },
            dive: now.intent.is_diving.then(|| now.landed().square),
            is_friend: row.temper == Temper::Friendly,
            stays: standing.is_some(),
            span: foe.span.0,
            hearts: now.hearts.0,
            facing: (has_shield || !attack.is_empty()).then_some(foe.intent.heading),
            has_shield,
            is_silenced: rules.room.rules.has_throttle() && !row.is_ship() && now.intent.is_resting,
            attack,
            risk: preview.risk_to(foe.id),
        }
    };
    let foes = Vec::from_iter(before.foes.iter().map(view));
    let is_in_web = |after: &RoomState| after.ground[after.hero.square].rule == GroundRule::Sticky;
    let is_held = preview.played.takes_time() && preview.results.iter().any(is_in_web);
    let web = match preview.results.iter().all(is_in_web) {
        true => "A web will then hold you for a turn.",
        false => "A web may then hold you for a turn.",
    };
    let words = is_held
        .then(|| web.to_owned())
        .into_iter()
        .chain(risks_in_words(&foes));
    MoveOutcome {
        played: preview.played,
        stakes: stakes::of_move(rules, hero_kind, before, &preview),
        danger: preview.risk_to(PieceId::HERO),
        path: course
            .path(hero, rules.loadout.turns_early)
            .filter(|_| does_fly)
            .collect(),
        is_crash: preview.certain.contains(&RoomEvent::HeroCrashed),
        is_dead_end: does_fly
            && preview
                .results
                .iter()
                .all(|after| rules.is_crash_certain(after)),
        next_danger: after_high_roll
            .and_then(|after| least_danger(rules, after))
            .unwrap_or_default(),
        words: Vec::from_iter(words).join(" "),
        is_held,
        foes,
    }
}

fn least_danger(rules: RoomRules, state: &RoomState) -> Option<Percent> {
    let steps = rules.legal_actions(state).filter(|action| !action.is_free);
    let dangers = steps.map(|step| rules.preview(state, step.into()).risk_to(PieceId::HERO));
    dangers.min_by_key(|danger| danger.0)
}

/// A sentence for each chance that foes have, with the highest first, such as "Goblin ×2, archer: 50%."
fn risks_in_words(foes: &[FoeView]) -> Vec<String> {
    let mut at_risk = Vec::from_iter(foes.iter().filter(|foe| foe.risk.0 > 0));
    at_risk.sort_by_key(|foe| (Reverse(foe.risk.0), foe.kind.id));
    let sentence = |foes: &[&FoeView]| {
        let kinds = foes
            .chunk_by(|a, b| a.kind == b.kind)
            .map(|same| times(same[0].kind, same.len()));
        format!(
            "{}: {}%.",
            capitalised(&Vec::from_iter(kinds).join(", ")),
            foes[0].risk.0
        )
    };
    at_risk
        .chunk_by(|a, b| a.risk == b.risk)
        .map(sentence)
        .collect()
}
