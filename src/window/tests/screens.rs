//! Each screen of an expedition fits a small window and a phone, in every look.

use super::{phone::SIZES, player::Player};
use crate::{
    campaign::Schooling,
    engine::{Level, Seed},
    games::{self, testing::drawn},
    platform::page::Page,
    window::{session::begin, settings::Style},
};

const SMALL_WINDOW: (u32, u32) = (800, 600);

impl Player {
    fn start(&mut self, level: Level) -> &mut Self {
        self.ask(move |world| begin(world, &level, Seed(1)))
            .settle()
            .look()
    }

    /// The texts and controls that run off a side of the window. The rest can be scrolled to.
    fn cut_off(&mut self, width: u32) -> Vec<String> {
        let widgets = self.settle().get::<Page>().widgets.iter();
        let cut = widgets.filter(|widget| {
            let [left, _, wide, _] = widget.rect;
            left < 0 || left + wide > width as i32
        });
        cut.map(|widget| format!("{} {:?}", widget.label, widget.rect))
            .collect()
    }
}

#[test]
fn nothing_runs_off_the_side_and_the_way_on_is_in_view() {
    for (width, height) in SIZES.into_iter().chain([SMALL_WINDOW]) {
        for look in [Style::Painted, Style::HighContrast, Style::Classic] {
            let mut player = Player::on_title().on_page();
            player.resize(width, height, 1.0).settings().look = look;
            let check = |player: &mut Player, way_on: &str| {
                let screen = format!("{way_on} at {width}×{height} in {look:?}");
                assert_eq!(player.cut_off(width), [""; 0], "{screen}");
                assert!(player.widget(way_on).shown, "{screen}");
            };
            check(&mut player, "Set out: Erebor");
            let schooling = Schooling::of(games::with_id("trench-expedition").unwrap()).unwrap();
            check(
                player.start(schooling.lessons[0].level.clone()),
                "Square for straight on",
            );
            let level = drawn("trench-expedition", ".+... X....", "rules = 2");
            check(player.start(level).type_keys("6").frames(60), "Menu");
            player.activate("Go home with").activate("Go home now");
            player.until_shown("You left nothing to the dice");
            check(&mut player, "Another go");
        }
    }
}
