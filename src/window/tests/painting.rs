//! A page paints its pictures later than a desktop does, but paints the same ones.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::player::Player;
use crate::{
    engine::{Kind, Layer, Seed},
    games::testing::classic,
    platform::{clock, testing::pause},
    window::{
        art::{Alpha, Art, FRAME_AGE, Painting, Picture},
        computations::SolverCache,
        jobs,
        session::begin,
        settings::Style,
    },
};

impl Player {
    /// Every frame has run out of time before it comes to its painting.
    fn on_slow_page(self) -> Self {
        let mut player = self.on_page();
        let mut schedules = player.world().resource_mut::<Schedules>();
        schedules.add_systems(PreUpdate, || {
            let began = clock::instant();
            while began.elapsed() < FRAME_AGE {
                pause();
            }
        });
        player
    }

    /// The pixels of each sprite. One that has none yet can't be seen.
    fn sprites(&mut self, is_wanted: fn(Option<&Kind>) -> bool) -> BTreeSet<Option<Vec<u8>>> {
        let world = self.world();
        let mut sprites = world.query::<(&Sprite, Option<&Kind>)>();
        let images = world.resource::<Assets<Image>>();
        let wanted = sprites.iter(world).filter(|&(_, kind)| is_wanted(kind));
        wanted
            .map(|(sprite, _)| images.get(&sprite.image)?.data.clone())
            .collect()
    }
}

#[test]
fn a_slow_page_comes_to_the_desktop_s_board() {
    for name in ["erebor", "trench"] {
        let [mut desktop, mut page] = [Player::on_title(), Player::on_title().on_slow_page()];
        for player in [&mut desktop, &mut page] {
            player.settings().reduced_motion = true;
            player.ask(|world| begin(world, &classic(name), Seed(12)));
            player.frames(1);
        }
        assert!(!desktop.sprites(|_| true).contains(&None));
        assert!(page.sprites(|_| true).contains(&None));
        let whole = desktop.settle().sprites(|_| true);
        assert!((0..100).any(|_| page.settle().sprites(|_| true) == whole));
    }
}

#[test]
fn a_piece_keeps_its_picture_until_the_next_is_painted() {
    let mut page = Player::in_classic("erebor").on_slow_page();
    let hero = |kind: Option<&Kind>| kind.is_some_and(|kind| kind.layer == Layer::Hero);
    page.settings().reduced_motion = true;
    let painted = page.settle().settle().sprites(hero);
    assert!(!painted.contains(&None));
    page.settings().look = Style::HighContrast;
    assert!(page.frames(1).sprites(hero) == painted);
    assert!((0..100).any(|_| page.frames(1).sprites(hero) != painted));
    assert!(!page.sprites(hero).contains(&None));
}

#[test]
fn a_page_leaves_a_large_picture_to_a_worker() {
    let poster = Picture::of(classic("erebor").game, "title");
    let painting = Painting::new(&poster, UVec2::new(40, 25), Alpha::Premultiplied);
    let here = Art::default().image(&painting).unwrap();
    let mut page = Player::in_classic("erebor").on_page();
    let ask = |page: &mut Player| page.world().resource_mut::<Art>().image(&painting);
    assert!(ask(&mut page).is_none());
    let there = (0..100).find_map(|_| {
        page.frames(1)
            .work_while(jobs::is_busy_besides::<SolverCache>);
        ask(&mut page)
    });
    assert!(there.unwrap().data == here.data);
}
