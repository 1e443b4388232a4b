//! The game at a phone's sizes, by touch.

use bevy::{input::touch::TouchPhase, prelude::*};

use super::player::Player;
use crate::{
    engine::Position,
    platform::page::{Page, PageEvent, WidgetRole},
    window::{
        board::view::View,
        screens::Editor,
        session::{BoardSnapshot, EditRequested, review},
        state::{Dialog, Menu, enter},
    },
};

const SIZES: [(u32, u32); 2] = [(390, 844), (844, 390)];

impl Player {
    fn on_phone((width, height): (u32, u32)) -> Self {
        let mut player = Self::on_title().on_page();
        player
            .hear(PageEvent::Touch)
            .resize(width, height, 1.0)
            .settle();
        player
    }

    fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let window = self.window;
        self.send(TouchInput {
            phase,
            position,
            window,
            force: None,
            id,
        })
        .frames(2)
    }

    fn tap_square(&mut self, square: Position) -> &mut Self {
        let at = self.get::<View>().square_rect(square).center();
        self.finger(1, TouchPhase::Started, at)
            .finger(1, TouchPhase::Ended, at)
            .settle()
    }

    /// The buttons and fields that are too small for a finger, or that run off the side.
    fn awkward_targets(&mut self, width: u32) -> Vec<String> {
        let widgets = self.settle().get::<Page>().widgets.iter();
        let targets: Vec<_> = widgets
            .filter(|widget| widget.role != WidgetRole::Text)
            .collect();
        assert!(!targets.is_empty());
        let is_awkward = |[left, _, wide, high]: [i32; 4]| {
            wide.min(high) < 44 || left < 0 || left + wide > width as i32
        };
        let awkward = targets.into_iter().filter(|widget| is_awkward(widget.rect));
        awkward
            .map(|widget| format!("{} {:?}", widget.label, widget.rect))
            .collect()
    }
}

#[test]
fn every_target_suits_a_finger_and_fits_the_screen() {
    let mut awkward = Vec::new();
    for size in SIZES {
        let mut player = Player::on_phone(size);
        let mut check = |player: &mut Player| awkward.extend(player.awkward_targets(size.0));
        check(&mut player);
        for code in ["erebor-expedition#3", "trench-3#1"] {
            check(player.follow(code));
            assert!(player.get::<View>().square_pixels() >= 44.0);
            player.settings().all_buttons = true;
            check(&mut player);
            check(player.ask(|world| enter(world, Menu::Cheat)));
            player
                .ask(|world| enter(world, Menu::Main))
                .settle()
                .activate("Travel")
                .frames(30);
            for dialog in [
                Dialog::Menu,
                Dialog::Help,
                Dialog::Settings,
                Dialog::Share,
                Dialog::Games,
                Dialog::Levels,
                Dialog::None,
            ] {
                check(player.ask(move |world| enter(world, dialog)));
            }
            check(player.ask(review));
            check(player.ask(EditRequested::Toggle.request()));
            player.activate("Quit");
        }
    }
    assert_eq!(awkward, [""; 0]);
}

#[test]
fn a_risky_square_takes_two_taps_and_a_safe_one_takes_one() {
    let mut player = Player::on_phone(SIZES[0]);
    player.follow("trench-expedition-3#12");
    let mut kinds = [0, 0];
    while kinds.contains(&0) {
        let steps = player.get::<BoardSnapshot>().steps();
        let (square, danger) = steps.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        let turn = player.frames(30).turn();
        if danger > 0.0 {
            assert_eq!(player.tap_square(square).turn(), turn);
            assert!(
                player.widget("Tap it again").shown
                    && player.screen_text().contains("costs a heart")
            );
        }
        assert_eq!(player.tap_square(square).turn(), turn + 1);
        kinds[usize::from(danger > 0.0)] += 1;
    }
}

#[test]
fn a_drag_pans_and_a_pinch_zooms_and_neither_plays_or_paints() {
    let mut player = Player::on_phone(SIZES[0]);
    let (at, step) = (Vec2::new(200.0, 250.0), Vec2::new(40.0, 0.0));
    let place = |player: &Player| player.get::<View>().square_rect(Position::new(1, 1));
    let pinch = |player: &mut Player| {
        let before = place(player).width();
        player
            .finger(1, TouchPhase::Started, at)
            .finger(2, TouchPhase::Started, at + step);
        player.finger(2, TouchPhase::Moved, at + 2.0 * step).finger(
            2,
            TouchPhase::Moved,
            at + 3.0 * step,
        );
        player
            .finger(2, TouchPhase::Ended, at + 3.0 * step)
            .finger(1, TouchPhase::Ended, at)
            .settle();
        assert!(place(player).width() > before);
    };
    let before = place(player.follow("erebor#12").frames(60));
    player
        .finger(1, TouchPhase::Started, at)
        .finger(1, TouchPhase::Moved, at + step)
        .finger(1, TouchPhase::Moved, at + 2.0 * step);
    player
        .finger(1, TouchPhase::Ended, at + 2.0 * step)
        .settle();
    assert!(place(&player).min.x >= before.min.x + step.x);
    pinch(&mut player);
    assert_eq!(player.turn(), 0);

    pinch(player.ask(EditRequested::Toggle.request()).settle());
    assert!(!player.get::<Editor>().edit_session.is_unsaved());
}
