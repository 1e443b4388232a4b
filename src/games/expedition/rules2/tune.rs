//! TEMP
#![allow(clippy::all)]
use crate::games::expedition::table::*;
pub fn tune(mut t: Table) -> Table {
    if let Ok(p) = std::env::var(format!("FIT_{}", t.setting)) {
        t.fitted = std::fs::read_to_string(p).unwrap().leak();
    }
    let Ok(all) = std::env::var(format!("T_{}", t.setting)) else {
        return t;
    };
    let list = |v: &str| -> &'static [u8] {
        Vec::from_iter(
            v.split(',')
                .filter(|x| !x.is_empty())
                .map(|x| x.parse::<u8>().unwrap()),
        )
        .leak()
    };
    for pair in all.split_whitespace() {
        let (k, v) = pair.split_once('=').unwrap();
        let n = || v.parse::<i32>().unwrap();
        if let Some((id, f)) = k.split_once('.') {
            if f == "price" {
                t.tools.iter_mut().find(|x| x.id == id).unwrap().price = n() as u16;
                continue;
            }
            if f == "charges" {
                t.tools.iter_mut().find(|x| x.id == id).unwrap().charges = n() as u8;
                continue;
            }
            if f == "tools" {
                t.heroes.iter_mut().find(|x| x.kind.id == id).unwrap().tools = Vec::from_iter(
                    v.split(',')
                        .filter(|x| !x.is_empty())
                        .map(|x| &*x.to_owned().leak()),
                )
                .leak();
                continue;
            }
            if let Some(l) = t.loot.iter_mut().find(|x| x.kind.id == id) {
                match f {
                    "worth" => l.worth = n() as u16,
                    "risk" => l.risk = n() as u8,
                    _ => panic!(),
                };
                continue;
            }
            let x = t.foes.iter_mut().find(|x| x.kind.id == id).unwrap();
            match f {
                "bounty" => x.bounty = n() as u16,
                "lock" => x.lock = n() as u8,
                "swing" => {
                    x.attacks =
                        vec![Attack::Swing(Vec::from_iter(v.split('/').map(list)).leak())].leak()
                }
                "around" => x.attacks = vec![Attack::Around(list(v))].leak(),
                "station" => {
                    let s = list(v);
                    x.movement = Movement::Fly(Station {
                        ahead: -(s[0] as i8),
                        aside: s[1],
                        top_speed: s[2],
                    })
                }
                _ => panic!(),
            }
            continue;
        }
        match k {
            "wakes" => t.wrath.as_mut().unwrap().wakes_at = n() as u8,
            "step" => t.wrath.as_mut().unwrap().step = n() as u8,
            "every" => {
                t.wrath
                    .as_mut()
                    .unwrap()
                    .reinforcements
                    .as_mut()
                    .unwrap()
                    .every = n() as u8
            }
            "heart" => t.shop.as_mut().unwrap().heart_price = n() as u16,
            "rise" => t.shop.as_mut().unwrap().heart_price_rise = n() as u16,
            "parts" => t.shop.as_mut().unwrap().carrier_parts = n() as u16,
            "laser" => t.flight.as_mut().unwrap().lasers.chances = list(v),
            "blur" => t.flight.as_mut().unwrap().lasers.blur = n() as u8,
            "heat" => t.flight.as_mut().unwrap().lasers.heat = n() as u8,
            "guard" => t.flight.as_mut().unwrap().guarded_squares = n(),
            "torp" => {
                let s = list(v);
                let x = &mut t.flight.as_mut().unwrap().torpedo;
                (x.first_chance, x.for_steady_turn, x.for_target, x.range) =
                    (s[0], s[1], s[2], s[3].into())
            }
            "vaderwrath" => {
                t.foes.last_mut().unwrap().abilities =
                    &[Ability::When(Trigger::TurnEnds, RuleEffect::Wrath(1))]
            }
            "pylons" => {
                for r in &mut t.rooms {
                    if let FloorPlan::Scattered { walls, .. } = &mut r.plan {
                        *walls = (*walls as i32 + n()) as u32
                    }
                }
            }
            "alarm" => {
                t.twists[0] = Twist::RisingAlarm(
                    Vec::from_iter(list(v).chunks(2).map(|x| Alarm::new(x[0], x[1]))).leak(),
                )
            }
            "add" => {
                let k = t.foes.iter().find(|x| x.kind.id == v).unwrap().kind;
                for r in &mut t.rooms {
                    let mut f = r.foes.to_vec();
                    if f.len() < 6 && r.name != "The Vent" {
                        f.insert(1, k);
                    }
                    r.foes = f.leak();
                }
            }
            "final" => {
                let k = t.foes.iter().find(|x| x.kind.id == v).unwrap().kind;
                let r = t.rooms.last_mut().unwrap();
                let mut f = r.foes.to_vec();
                f.insert(1, k);
                r.foes = f.leak();
            }
            "loot" => {
                for r in &mut t.rooms {
                    r.loot = (r.loot as i32 + n()).max(3) as u32
                }
            }
            "rich" => {
                for r in &mut t.rooms {
                    r.richness += n()
                }
            }
            "more" => {
                for r in &mut t.rooms {
                    let mut f = r.foes.to_vec();
                    if f.len() < 6 && r.name != "The Vent" {
                        f.insert(0, f[0]);
                    }
                    r.foes = f.leak();
                }
            }
            _ => panic!("{k}"),
        }
    }
    t
}

#[macro_export]
macro_rules! knob {
    ($n:literal, $d:expr) => {{
        static K: std::sync::LazyLock<f32> =
            std::sync::LazyLock::new(|| std::env::var($n).ok().map_or($d, |v| v.parse().unwrap()));
        *K
    }};
}
