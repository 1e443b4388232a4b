//! What the game does on a web page, with the page's part played by the test.

use bevy::prelude::Camera;

use super::player::Player;
use crate::{
    engine::Seed,
    history::Run,
    platform::page::{Bookmark, Page, PageEvent, PageWidget},
    window::{
        features::records::SavedRuns,
        session::leave,
        state::{Dialog, OnBoard, Screen, enter},
    },
};

impl Player {
    pub fn on_page(mut self) -> Self {
        self.world().init_resource::<Page>();
        self.settle();
        self
    }

    pub fn hear(&mut self, event: PageEvent) -> &mut Self {
        self.world().resource_mut::<Page>().events.push(event);
        self.settle()
    }

    pub fn widget(&self, label: &str) -> PageWidget {
        let widgets = &self.get::<Page>().widgets;
        let found = widgets
            .iter()
            .find(|widget| widget.label.starts_with(label));
        found
            .unwrap_or_else(|| panic!("no {label} in {widgets:?}"))
            .clone()
    }

    fn uncovered(&mut self) -> &mut Self {
        assert!((0..10).any(|_| !self.settle().get::<Page>().is_covered));
        self
    }

    pub fn follow(&mut self, code: &str) -> &mut Self {
        self.hear(PageEvent::Link {
            code: code.to_owned(),
        })
    }
}

#[test]
fn a_link_opens_its_game_and_a_bad_one_the_title_and_neither_loses_the_game_before() {
    let mut player = Player::in_classic("erebor").on_page();
    player.type_keys("22").settle().follow("trench%2377");
    assert_eq!(
        (
            player.get::<Run>().level.game.id(),
            player.get::<Run>().seed
        ),
        ("trench", Seed(77))
    );
    player.type_keys("f").settle().follow("<b>nowhere</b>#1");
    assert!(player.is_in(Screen::Title));
    player.until_shown("That link doesn't open a game. \"<b>nowhere</b>\"");
    assert_eq!(player.settle().get::<SavedRuns>().unfinished.len(), 2);
}

#[test]
fn a_reload_comes_back_to_the_link_and_then_to_the_saved_game() {
    let mut player = Player::on_title().on_page();
    assert_eq!(
        player.follow("erebor#12").get::<Page>().bookmark,
        Bookmark::Unchanged
    );
    let Bookmark::Game(game) = player
        .type_keys("22")
        .settle()
        .get::<Page>()
        .bookmark
        .clone()
    else {
        panic!("the game has no bookmark");
    };
    let mut player = player.restart_program().on_page();
    assert_eq!(player.hear(PageEvent::Resume { game }).turn(), 2);
    assert_eq!(
        player.ask(leave).settle().get::<Page>().bookmark,
        Bookmark::Title
    );
}

#[test]
fn the_page_s_own_field_and_button_work_the_share_box_which_takes_a_whole_address() {
    let mut player = Player::on_title().on_page();
    player.ask(|world| enter(world, Dialog::Share)).settle();
    let covered = |widget: &PageWidget| widget.label.starts_with("Campaign");
    assert!(!player.get::<Page>().widgets.iter().any(covered));
    for text in ["first", " https://example.org/odds/?json#trench-3#41 "] {
        player.hear(PageEvent::Type {
            text: text.to_owned(),
        });
    }
    let widgets = player.get::<Page>().widgets.iter();
    let widget = widgets
        .rev()
        .find(|widget| widget.label.starts_with("Play"))
        .unwrap()
        .id
        .clone();
    player.hear(PageEvent::Press { widget }).settle();
    assert_eq!(player.get::<Run>().seed, Seed(41));
}

#[test]
fn a_field_s_focus_its_text_and_enter_keep_their_order_within_one_frame() {
    let mut player = Player::in_classic("erebor").on_page();
    player.hear(PageEvent::Touch);
    player.ask(|world| enter(world, Dialog::Share)).settle();
    let (field, text) = (player.widget("Type a seed"), "4321".to_owned());
    assert!(!field.focused);
    player.world().resource_mut::<Page>().events = vec![
        PageEvent::Focus { widget: field.id },
        PageEvent::Type { text },
    ];
    player.type_keys("\n").settle();
    assert_eq!(player.get::<Run>().seed, Seed(4321));
}

#[test]
fn boards_are_laid_out_under_the_cover_and_leave_no_trace() {
    let mut player = Player::on_title().on_page();
    player.world().resource_mut::<Page>().is_covered = true;
    for _ in 0..2 {
        assert!(player.frames(1).is_in(OnBoard) && player.get::<Page>().is_covered);
    }
    assert!(player.uncovered().is_in(Screen::Title));
    player.settle();
    assert_eq!(player.home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_link_leads_from_the_cover_straight_to_its_game_and_a_bad_one_to_the_title() {
    for (code, screen) in [("trench#77", Screen::Play), ("trench#x", Screen::Title)] {
        let mut player = Player::on_title().on_page();
        let mut page = player.world().resource_mut::<Page>();
        page.is_covered = true;
        let code = code.to_owned();
        page.events.push(PageEvent::Link { code });
        let page = player.frames(1).get::<Page>();
        assert!(page.is_covered && page.widgets.is_empty());
        assert!(player.uncovered().is_in(screen));
        if screen == Screen::Play {
            assert_eq!(player.settle().get::<Run>().seed, Seed(77));
            assert_eq!(player.get::<Page>().bookmark, Bookmark::Unchanged);
        }
        let world = player.world();
        assert!(world.query::<&Camera>().single(world).unwrap().is_active);
    }
}
