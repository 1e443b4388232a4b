//! A page paints its pictures later than a desktop does, but paints the same ones.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::player::Player;
use crate::{
    engine::{Kind, Layer, Seed},
    games::{
        self,
        testing::{classic, drawn},
    },
    window::{
        art::{Alpha, Art, MapPreview, Painting, Picture},
        board::{
            ground::Chunk,
            view::{View, Zoom},
        },
        computations::SolverCache,
        jobs,
        session::{EditRequested, begin},
        settings::Style,
    },
};

impl Player {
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
fn a_page_comes_to_the_desktop_s_board() {
    for name in ["erebor", "trench"] {
        let [mut desktop, mut page] = [Player::on_title(), Player::on_title().on_page()];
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
    let mut page = Player::in_classic("erebor").on_page();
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
fn the_ground_stays_while_a_zoom_s_tiles_are_painted() {
    let mut page = Player::in_classic("erebor").on_page();
    let chunks = |page: &mut Player| {
        let world = page.world();
        let mut chunks = world.query_filtered::<Entity, With<Chunk>>();
        BTreeSet::from_iter(chunks.iter(world))
    };
    let before = chunks(page.settle());
    page.world().resource_mut::<View>().zoom(Zoom::In);
    assert!(!before.is_empty());
    assert!(chunks(page.frames(1)) == before);
    let after = chunks(page.frames(30).settle());
    assert!(!after.is_empty());
    assert!(after.is_disjoint(&before));
}

#[test]
fn a_page_s_editor_and_overview_come_to_the_desktop_s_pictures() {
    let floor = vec![".".repeat(128); 127].join(" ");
    let level = drawn("erebor", &format!("B$C! {floor}"), "");
    let whole_map = |player: &mut Player| {
        player
            .settle()
            .world()
            .resource_mut::<View>()
            .zoom(Zoom::Fit);
        player.settle().settle();
        let size = UVec2::splat(128 * player.get::<View>().square_pixels() as u32);
        let images = player.get::<Assets<Image>>().iter();
        let mut maps = images.filter(|(_, image)| image.size() == size);
        maps.next().unwrap().1.data.clone()
    };
    let [desktop, page] = [Player::on_title(), Player::on_title().on_page()].map(|mut player| {
        let level = level.clone();
        let overview = whole_map(player.ask(move |world| begin(world, &level, Seed(1))));
        [
            overview,
            whole_map(player.ask(EditRequested::Toggle.request())),
        ]
    });
    assert!(desktop == page);
}

#[test]
fn a_page_leaves_its_pictures_to_a_worker() {
    let poster = Picture::of(classic("erebor").game, "title");
    let painting = Painting::new(&poster, UVec2::new(40, 25), Alpha::Premultiplied);
    let here = Art::default().image(&painting).unwrap();
    let mut page = Player::in_classic("erebor").on_page();
    page.settle();
    let ask = |page: &mut Player| page.world().resource_mut::<Art>().image(&painting);
    assert!(ask(&mut page).is_none());
    let there = (0..100).find_map(|_| {
        page.frames(1)
            .work_while(jobs::is_busy_besides::<SolverCache, crate::career::Grader>);
        ask(&mut page)
    });
    assert!(there.unwrap().data == here.data);
}

#[test]
fn flak_has_its_own_picture_in_a_legend_and_not_that_of_the_way_out() {
    let game = games::with_id("trench-expedition").unwrap();
    let mut glyphs = game.glyphs().iter();
    let &flak = glyphs.find(|glyph| glyph.ground.id == "flak").unwrap();
    let picture = MapPreview::picture_of(game, flak, Style::Painted);
    assert!(format!("{picture:?}").contains("flak"), "{picture:?}");
}
