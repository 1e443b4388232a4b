//! What the game does on a web page, with the page's part played by the test.

use bevy::prelude::{Camera, IVec2, Vec2};

use super::player::Player;
use crate::{
    engine::Seed,
    history::Run,
    platform::page::{HomeScreen, Page, PageEvent, PageGesture, PageOrder, PageWidget},
    window::{
        features::records::SavedRuns,
        session::{leave, review},
        state::{Dialog, Screen, enter},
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

    pub fn middle_of(&self, label: &str) -> Vec2 {
        let [left, top, wide, high] = self.widget(label).rect;
        IVec2::new(left + wide / 2, top + high / 2).as_vec2()
    }

    /// Ends the program, and starts it again with the page's last bookmark.
    fn reload(self) -> Self {
        let mut orders = self.get::<Page>().orders.iter().rev();
        let place = orders.find_map(|order| match order {
            PageOrder::Bookmark { place } => Some(place.clone()),
            _ => None,
        });
        let mut player = self.restart_program().on_page();
        if let Some(place) = place.flatten() {
            player.hear(PageEvent::Resume { place });
        }
        player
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
    player.type_keys("f").settle().follow("a<b>nowhere</b>#1");
    assert!(player.is_in(Screen::Title));
    player.until_shown("That link doesn't open a game. \"a<b>nowhere</b>\"");
    assert_eq!(player.settle().get::<SavedRuns>().unfinished.len(), 2);
}

#[test]
fn a_reload_comes_back_to_the_same_position() {
    for keys in ["", "ff", "rrrr"] {
        let mut player = Player::in_classic("erebor").on_page();
        let state = player.follow("trench#1").type_keys(keys).settle().state();
        let mut player = player.reload();
        assert_eq!(player.state(), state, "after {keys}");
        assert!(player.is_in(Screen::Play));
        assert!(player.get::<Run>().aids.is_empty());
        assert_eq!(
            player.settle().get::<SavedRuns>().finished.len(),
            usize::from(keys == "rrrr")
        );
    }
}

#[test]
fn a_reload_comes_back_to_a_replay() {
    let mut player = Player::on_title().on_page();
    player
        .follow("trench#1")
        .type_keys("rrrr")
        .settle()
        .ask(review)
        .settle();
    let player = player.reload();
    assert!(player.is_in(Screen::Replay));
    assert_eq!(player.get::<Run>().move_count(), 3);
}

#[test]
fn a_reload_after_leaving_a_game_comes_back_to_the_title() {
    let mut player = Player::on_title().on_page();
    player
        .follow("erebor#12")
        .type_keys("22")
        .settle()
        .ask(leave)
        .settle();
    assert!(player.reload().is_in(Screen::Title));
}

#[test]
fn a_bad_link_s_notice_goes_when_a_good_link_opens() {
    let mut player = Player::on_title().on_page();
    assert!(
        player
            .follow("nowhere#1")
            .screen_text()
            .contains("That link")
    );
    assert!(
        !player
            .follow("erebor#1")
            .screen_text()
            .contains("That link")
    );
}

#[test]
fn a_notice_covers_no_button() {
    for size in super::phone::SIZES {
        let mut player = Player::on_phone(size);
        let problem = Some("it is full".to_owned());
        player
            .follow("erebor#1")
            .hear(PageEvent::Storage { problem })
            .settle();
        let [_, menu_top, _, menu_height] = player.widget("Menu").rect;
        let [_, notice_top, ..] = player.widget("Your progress can't").rect;
        assert!(menu_top + menu_height <= notice_top);
        assert!(player.widget("Dismiss").shown);
    }
}

#[test]
fn a_game_that_the_browser_refused_is_not_called_saved() {
    let mut player = Player::in_classic("erebor").on_page();
    let problem = Some("it is full".to_owned());
    player.type_keys("2").hear(PageEvent::Storage { problem });
    assert!(
        player
            .follow("trench#1")
            .last_message()
            .contains("couldn't be saved")
    );
    assert!(player.screen_text().contains("Export my progress"));
    player.hear(PageEvent::Storage { problem: None });
    assert!(!player.screen_text().contains("Export my progress"));
}

#[test]
fn a_backup_is_offered_once_there_is_something_to_lose() {
    let mut player = Player::in_classic("trench").on_page();
    let home = HomeScreen::ByHand;
    player.hear(PageEvent::AtRisk { home });
    assert!(
        !player
            .type_keys("rr")
            .settle()
            .screen_text()
            .contains("Back up")
    );
    let text = player.type_keys("rr").settle().screen_text();
    assert!(text.contains("Back up"));
    assert!(text.contains("Home screen"));
    assert!(!player.follow("erebor#1").screen_text().contains("Back up"));
}

#[test]
fn a_copy_is_called_done_only_when_the_page_says_so() {
    let mut player = Player::in_classic("erebor").on_page();
    player.ask(|world| enter(world, Dialog::Share)).settle();
    let text = "erebor#12".to_owned();
    assert_eq!(
        player.widget("Copy").gesture,
        Some(PageGesture::Copy(text.clone()))
    );
    assert!(!player.activate("Copy").screen_text().contains("Copied"));
    assert!(
        player
            .hear(PageEvent::Copied { text })
            .screen_text()
            .contains("Copied")
    );
}

#[test]
fn the_back_button_closes_a_menu() {
    let mut player = Player::on_title().on_page();
    player.ask(|world| enter(world, Dialog::Games)).settle();
    assert!(player.get::<Page>().has_menu);
    assert!(player.hear(PageEvent::Back).is_in(Dialog::None));
    assert!(!player.get::<Page>().has_menu);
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
    let field = player.widget("Type a seed");
    let text = "4321".to_owned();
    assert!(!field.focused);
    player.world().resource_mut::<Page>().events = vec![
        PageEvent::Focus { widget: field.id },
        PageEvent::Type { text },
    ];
    player.type_keys("\n").settle();
    assert_eq!(player.get::<Run>().seed, Seed(4321));
}

#[test]
fn with_no_link_the_cover_lifts_on_the_title_screen() {
    let mut player = Player::on_title().on_page();
    player.world().resource_mut::<Page>().is_covered = true;
    assert!(player.uncovered().is_in(Screen::Title));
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
        assert!(page.is_covered);
        assert!(page.widgets.is_empty());
        assert!(player.uncovered().is_in(screen));
        if screen == Screen::Play {
            assert_eq!(player.settle().get::<Run>().seed, Seed(77));
        }
        let world = player.world();
        assert!(world.query::<&Camera>().single(world).unwrap().is_active);
    }
}

#[test]
fn saving_from_a_field_keeps_what_was_typed_in_the_same_frame() {
    let (player, path) = Player::editing("game = 'trench'\nmap = 'X..v.'");
    let mut player = player.on_page();
    let widget = player.widget("Title").id;
    player.world().resource_mut::<Page>().events = vec![
        PageEvent::Focus { widget },
        PageEvent::Type {
            text: "Mine".to_owned(),
        },
        PageEvent::Shortcut {
            key: "Ctrl+s".to_owned(),
        },
    ];
    player.settle().settle();
    assert_eq!(crate::games::open_file(&path).unwrap().title, "Mine");
}
