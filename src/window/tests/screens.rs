//! Every screen fits a small window and a phone, in every look.

use super::{
    career::{PAST_THE_COINS, anas_result},
    phone::SIZES,
    player::Player,
};
use crate::{
    campaign::{Schooling, expeditions},
    engine::{Level, Seed},
    games::{self, testing::classic},
    platform::page::{Page, PageEvent, WidgetRole},
    window::{
        features::puzzles::{self, OpenPuzzle},
        session::{begin, leave, review, show_levels},
        settings::Style,
        state::{Dialog, close_dialog},
    },
};

const SMALL_WINDOW: (u32, u32) = (800, 600);
const LOOKS: [Style; 3] = [Style::Painted, Style::HighContrast, Style::Classic];

/// Goes through the screens at one size, and gathers what is wrong with them.
struct Tour {
    player: Player,
    width: u32,
    faults: Vec<String>,
}

impl Tour {
    fn start(&mut self, level: Level) -> &mut Player {
        self.player
            .ask(move |world| begin(world, &level, Seed(1)))
            .settle()
            .look()
    }

    /// `way_on` is the start of the label of a control that must be in view without scrolling.
    fn check(&mut self, screen: &str, way_on: &str) {
        let mut faults = Vec::new();
        for look in LOOKS {
            self.player.settings().look = look;
            faults.extend(self.player.spoilt_lettering());
            let widgets = self.player.get::<Page>().widgets.iter();
            let off_the_side = widgets.filter(|widget| {
                widget.rect[0] < 0 || widget.rect[0] + widget.rect[2] > self.width as i32
            });
            faults.extend(off_the_side.map(|widget| format!("{} is off the side", widget.label)));
            faults.extend(
                (!self.player.widget(way_on).shown).then(|| format!("{way_on} is out of view")),
            );
        }
        self.player.settings().look = Style::Painted;
        faults.extend(self.unreachable_control());
        faults.sort();
        faults.dedup();
        self.faults
            .extend(faults.into_iter().map(|fault| format!("{screen}: {fault}")));
    }

    /// Gives the focus to the lowest control that is out of view, which must bring it into view.
    fn unreachable_control(&mut self) -> Option<String> {
        let hidden = |player: &Player| {
            let widgets = player.get::<Page>().widgets.iter();
            Vec::from_iter(
                widgets
                    .filter(|widget| widget.role == WidgetRole::Button && !widget.shown)
                    .cloned(),
            )
        };
        let lowest = hidden(self.player.settle())
            .into_iter()
            .max_by_key(|widget| widget.rect[1])?;
        self.player
            .hear(PageEvent::Focus {
                widget: lowest.id.clone(),
            })
            .frames(30);
        let is_hidden = hidden(&self.player)
            .iter()
            .any(|widget| widget.id == lowest.id);
        is_hidden.then(|| format!("{} can't be reached", lowest.label))
    }

    fn dialog(&mut self, dialog: Dialog) {
        self.player.open(dialog);
        self.check(&format!("{dialog:?}"), "Close");
        self.player.ask(close_dialog).settle();
    }
}

fn faults_at(size: (u32, u32)) -> Vec<String> {
    let mut player = match size {
        SMALL_WINDOW => Player::on_title().on_page(),
        phone => Player::on_phone(phone),
    };
    player.resize(size.0, size.1, 1.0);
    let mut tour = Tour {
        player: player.reading_lettering(),
        width: size.0,
        faults: Vec::new(),
    };
    tour.check("the title", "Set out: Erebor");

    tour.start(classic("erebor"));
    tour.check("a classic", "Undo");
    for game in ["erebor-expedition", "trench-expedition"] {
        let schooling = Schooling::of(games::with_id(game).unwrap()).unwrap();
        tour.start(schooling.lessons[0].level.clone());
        tour.check(&format!("a lesson of {game}"), "Square for ");
        tour.start(expeditions::named(game).unwrap());
        tour.check(game, "Undo");
    }
    for dialog in [Dialog::Menu, Dialog::Help, Dialog::Settings, Dialog::Share] {
        tour.dialog(dialog);
    }

    tour.player
        .follow(&anas_result())
        .look()
        .type_keys(PAST_THE_COINS)
        .until_shown("Ana in this room");
    tour.check("a camp", "Go home with");
    tour.dialog(Dialog::Rival);
    tour.player.go_home().until_shown("Grade ");
    tour.check("an ending", "Another go");
    tour.dialog(Dialog::Rival);
    tour.player.ask(review).settle().look();
    tour.check("a replay", "Step one move");

    tour.player
        .ask(puzzles::next)
        .until_shown("Find the best move");
    let worths = &tour.player.get::<OpenPuzzle>().puzzle.worths;
    let (mistake, _) = worths.last().unwrap().clone();
    tour.player
        .look()
        .type_keys(&mistake)
        .until_shown("There is a better move");
    tour.check("a puzzle", "There is a better move");

    tour.player.ask(leave).settle();
    for dialog in [Dialog::Menu, Dialog::Puzzles, Dialog::Calendar] {
        tour.dialog(dialog);
    }
    tour.player.open(Dialog::Games);
    for tab in ["Replays", "Records", "Feats", "Challenges"] {
        tour.player.activate(tab);
        tour.check(tab, "Close");
    }
    for game in ["erebor", "trench-expedition"] {
        tour.player
            .ask(close_dialog)
            .ask(|world| show_levels(world, games::with_id(game)))
            .settle();
        tour.check(&format!("the levels of {game}"), "Close");
    }
    tour.faults
}

#[test]
fn no_text_is_spoilt_and_no_control_is_out_of_reach_in_a_small_window() {
    assert_eq!(faults_at(SMALL_WINDOW), [""; 0]);
}

#[test]
fn no_text_is_spoilt_and_no_control_is_out_of_reach_on_an_upright_phone() {
    assert_eq!(faults_at(SIZES[0]), [""; 0]);
}

#[test]
fn no_text_is_spoilt_and_no_control_is_out_of_reach_on_a_phone_held_sideways() {
    assert_eq!(faults_at(SIZES[1]), [""; 0]);
}
