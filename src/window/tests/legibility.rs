//! The board can be read: its squares are large, its pictures are in order of strength, and whatever
//! is pointed at is explained.

use bevy::{input::keyboard::Key, prelude::*};

use super::player::Player;
use crate::{
    campaign::expeditions,
    engine::{Game, Kind, Layer, Position, Seed},
    games::{self, BUILT_IN, testing::drawn},
    window::{
        art::{Art, Picture, picture_of},
        board::view::View,
        clock::FrameClock,
        session::begin,
        settings::{Shortcut, Style},
    },
};

#[test]
fn every_built_in_level_opens_with_large_squares_and_one_key_shows_the_whole_map() {
    let mut player = Player::on_title();
    let journeys = games::all()
        .into_iter()
        .filter_map(|game| expeditions::named(game.id()));
    for level in BUILT_IN
        .iter()
        .map(|built_in| built_in.level.clone())
        .chain(journeys)
    {
        let title = level.title.clone();
        let size = level.map.size();
        let [row, col] = player
            .ask(move |world| begin(world, &level, Seed(1)))
            .settle()
            .look()
            .hero();
        let view = player.get::<View>();
        let square = view.square_pixels();
        assert!(
            square >= 36.0 && view.shows(Position::new(row, col)),
            "{title}: {square}"
        );
        let view = player.type_keys("0").settle().get::<View>();
        assert!(size.squares().all(|square| view.shows(square)), "{title}");
        assert_eq!(
            player.type_keys("0").settle().get::<View>().square_pixels(),
            square
        );
    }
}

/// What is seen of red, green and blue: with usual sight, and with protanopia, deuteranopia and
/// tritanopia as Machado, Oliveira and Fernandes (2009) model them. Each row gives one channel.
const SIGHTS: [[[f32; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [
        [0.152, 1.053, -0.205],
        [0.115, 0.786, 0.099],
        [-0.004, -0.048, 1.052],
    ],
    [
        [0.367, 0.861, -0.228],
        [0.280, 0.673, 0.047],
        [-0.012, 0.043, 0.969],
    ],
    [
        [1.256, -0.077, -0.179],
        [-0.078, 0.931, 0.148],
        [0.005, 0.691, 0.304],
    ],
];

/// How far a stack of pictures is from the lowest alone, in lightness, which is all that greyscale keeps.
fn strength(art: &mut Art, stack: &[Picture], sight: [[f32; 3]; 3]) -> f32 {
    let mut canvas = art.paint(&stack[0], UVec2::splat(36));
    let floor = canvas.clone();
    for picture in &stack[1..] {
        canvas.draw_pixmap(
            0,
            0,
            art.paint(picture, UVec2::splat(36)).as_ref(),
            &default(),
            default(),
            None,
        );
    }
    let lightness = |pixel: &[u8]| {
        let light = LinearRgba::from(Srgba::rgb_u8(pixel[0], pixel[1], pixel[2])).to_vec3();
        let seen = Mat3::from_cols_array_2d(&sight).transpose() * light;
        Laba::from(LinearRgba::from_vec3(seen.clamp(Vec3::ZERO, Vec3::ONE))).lightness
    };
    let pixels = canvas.data().chunks(4).zip(floor.data().chunks(4));
    pixels
        .map(|(over, under)| (lightness(over) - lightness(under)).powi(2))
        .sum::<f32>()
        .sqrt()
}

fn on_floor(game: &dyn Game, style: Style, kind: Kind) -> Vec<Picture> {
    let floor = match style {
        Style::Painted => Picture::of(game, "floor-1"),
        _ => picture_of(game.glyphs()[0].ground, game, style, 0),
    };
    let base = games::look(game)
        .sprite_style(kind)
        .base
        .filter(|base| base.size == 1.0);
    let base = base.map(|base| Picture::shared(base.picture));
    [Some(floor), base, Some(picture_of(kind, game, style, 0))]
        .into_iter()
        .flatten()
        .collect()
}

#[test]
fn threats_are_stronger_than_hero_and_goal_and_those_than_the_ground_to_every_eye() {
    let mut art = Art::default();
    for game in games::every_version()
        .into_iter()
        .filter(|game| game.odds().is_some())
    {
        let guide = || game.words().guide.iter().map(|&(kind, _)| kind);
        let marks = game.foresight().map(|foresight| foresight.marks()[0]);
        let threats: Vec<_> = guide()
            .filter(|kind| kind.layer == Layer::Threat)
            .chain(marks)
            .collect();
        let is_goal =
            |kind: &Kind| ["chalice", "exit", "stair", "vent", "clear"].contains(&kind.id);
        let principals: Vec<_> = guide()
            .filter(|kind| kind.layer == Layer::Hero || is_goal(kind))
            .collect();
        let ornament = if game.id() == "erebor" {
            "gold-4"
        } else {
            "floor-4"
        };
        let ground = [Picture::of(game, "floor-1"), Picture::of(game, ornament)];
        assert!(threats.len() >= 2);
        assert!(principals.len() >= 2);
        for (style, sight) in [Style::Painted, Style::HighContrast]
            .into_iter()
            .flat_map(|style| SIGHTS.map(|sight| (style, sight)))
        {
            let faintest = strength(&mut art, &ground, sight);
            for &principal in &principals {
                let middle = strength(&mut art, &on_floor(game, style, principal), sight);
                let wall = picture_of(game.glyphs()[1].ground, game, Style::HighContrast, 0);
                let wall = [
                    picture_of(game.glyphs()[0].ground, game, Style::HighContrast, 0),
                    wall,
                ];
                assert!(style == Style::Painted || middle > strength(&mut art, &wall, sight));
                assert!(middle > 3.0 * faintest, "{} in {style:?}", principal.name);
                for &threat in &threats {
                    // A foe that the die can strike has no base, because the ground under it matters. Its attack is what stands out.
                    let has_no_base = game.expedition().is_some()
                        && games::look(game).sprite_style(threat).base.is_none();
                    let least = if has_no_base { middle / 2.0 } else { middle };
                    assert!(
                        strength(&mut art, &on_floor(game, style, threat), sight) > least,
                        "{} and {} in {style:?}, {sight:?}",
                        threat.name,
                        principal.name
                    );
                }
            }
        }
    }
}

fn pointing_at(player: &mut Player, row: i32, col: i32) -> String {
    let pixel = player
        .get::<View>()
        .square_rect(Position::new(row, col))
        .center();
    player.point_at(pixel).settle().screen_text()
}

#[test]
fn a_threat_is_explained_to_pointer_and_key_alike_at_no_cost() {
    let mut player = Player::in_level(drawn("trench", "......... X.....h.. .......v.", ""), 1);
    let rule = "one step straight at you";
    assert!(!player.screen_text().contains(rule));
    let looked = player.type_keys("/").settle().screen_text();
    assert!(
        looked.contains(rule) && looked.contains("Next it can go up-left or left or down-left."),
        "{looked}"
    );
    assert!(
        player
            .type_keys("/")
            .settle()
            .screen_text()
            .contains("Fly onto it to win")
    );
    assert!(
        player
            .press(Key::ArrowUp)
            .press(Key::ArrowLeft)
            .press(Key::ArrowLeft)
            .screen_text()
            .contains(rule)
    );
    assert!(!player.press(Key::Escape).screen_text().contains(rule));
    assert!(pointing_at(&mut player, 2, 6).contains(rule));
    assert_eq!(player.turn(), 0);
}

#[test]
fn a_move_that_is_pointed_at_tells_what_is_sure_to_follow() {
    let mut player = Player::in_level(drawn("trench", "...T..... X....h... .......v.", ""), 1);
    assert!(pointing_at(&mut player, 1, 2).contains("Up: safe this turn. A hunter is wrecked."));
    assert!(!pointing_at(&mut player, 2, 2).contains("wrecked"));
    let mut player = Player::in_level(drawn("erebor", "BC", ""), 1);
    let theft = "Right: loses 10% of the time. Bilbo takes the chalice. Smaug wakes";
    assert!(pointing_at(&mut player, 1, 2).contains(theft));
}

#[test]
fn the_move_buttons_are_one_step_away_and_stay_out() {
    let mut player = Player::in_classic("erebor");
    assert!(!player.screen_text().contains("down, key 2"));
    assert_eq!(
        player
            .activate("More buttons")
            .activate("down, key 2")
            .turn(),
        1
    );
    assert!(player.restart_program().settings().all_buttons);
}

#[test]
fn help_lists_every_key() {
    let mut player = Player::in_classic("erebor");
    let help = player.press(Key::F1).screen_text();
    for shortcut in Shortcut::all() {
        for key in player.settings().keys.keys(shortcut) {
            assert!(help.lines().any(|line| line == key.to_string()), "{key}");
        }
    }
}

#[test]
fn a_resting_game_wakes_to_fit_a_new_size_of_window() {
    let mut player = Player::in_classic("erebor");
    assert_eq!(player.frames(250).get::<FrameClock>().liveliness(), 0.0);
    assert_eq!(
        player
            .resize(800, 600, 1.0)
            .get::<FrameClock>()
            .liveliness(),
        1.0
    );
}
