//! Every picture and sound that a game can ask for is there, and is not blank.

use std::{collections::BTreeSet, path::Path};

use bevy::prelude::*;
use strum::IntoEnumIterator;

use crate::{
    engine::{Kind, Layer, TurnEvent},
    games::{
        self,
        expedition::{ExpeditionCue, rule_sets},
        testing::{Scenario, classic, drawn},
    },
    platform::{
        sound::{KEPT_OPEN, measure, measure_music},
        testing::disk,
    },
    window::{
        art::{Art, Picture, picture_of},
        settings::Style,
    },
};

/// Between them, these show every kind of square, piece, event and ending.
fn tour() -> Vec<(Scenario, &'static str)> {
    let corners = "..*... .***.. ..*.*. ......";
    vec![
        (
            Scenario::new(&classic("erebor"), 1),
            "@22,15 @9,15 5 @14,15 8 5 5 @15,15 @14,15",
        ),
        (
            Scenario::new(&drawn("erebor", &format!("BC {corners}"), ""), 1),
            "@1,2 @1,1",
        ),
        (Scenario::new(&classic("trench-three"), 2), "f f f f f f"),
        (Scenario::new(&classic("trench"), 1), "@9,19"),
        (Scenario::new(&classic("trench"), 1), "@9,20"),
        (
            Scenario::new(
                &drawn("trench", &format!("Xv {corners} HHHHHH HHHHHH"), ""),
                1,
            ),
            "@2,3",
        ),
        (
            Scenario::new(&drawn("erebor", "B~$C", "fire_chance = 0"), 1),
            "6 6 6 @1,1",
        ),
        (
            Scenario::new(&drawn("trench", "X..T.h....v. ......TD...h", ""), 1),
            "f v f f r f f",
        ),
        (
            Scenario::new(&drawn("trench", "X..TD..hv.", ""), 1),
            "f c @1,4",
        ),
    ]
}

#[test]
fn every_picture_draws_and_every_sound_that_is_named_exists() {
    let mut pictures = bevy::platform::collections::HashSet::new();
    let mut sounds = BTreeSet::new();
    for (mut scenario, words) in tour() {
        let level = scenario.0.world.resource::<crate::engine::Level>().clone();
        let game = level.game;
        let look = games::look(level.game);
        let mut feedbacks = Vec::new();
        for word in [""].into_iter().chain(words.split(' ')) {
            scenario.play(word);
            let world = &mut scenario.0.world;
            pictures.extend(look.figure(world).map(|name| Picture::of(game, name)));
            pictures.extend(
                game.status(world)
                    .iter()
                    .map(|status| Picture::of(game, status.subject)),
            );
            for (&square, &kind, is_cell) in world
                .query::<(&crate::engine::Position, &Kind, Has<crate::engine::Cell>)>()
                .iter(world)
            {
                pictures.insert(picture_of(kind, game, Style::HighContrast, 0));
                match is_cell {
                    true => pictures.extend(
                        look.tile(kind, square, &level.map)
                            .0
                            .into_iter()
                            .map(|layer| Picture::of(game, layer)),
                    ),
                    false => pictures.extend((0..4).map(|frame| {
                        picture_of(
                            kind,
                            game,
                            Style::Painted,
                            frame.min(look.sprite_style(kind).frames.len().max(1) - 1),
                        )
                    })),
                }
            }
            for event in scenario.0.last.iter().flatten() {
                if let TurnEvent::Rule(event_kind, _) = *event {
                    feedbacks.push(look.feedback(event_kind));
                }
            }
        }
        feedbacks.push(look.ending_feedback(scenario.0.ending().unwrap()));
        pictures.extend(
            feedbacks
                .iter()
                .flat_map(|feedback| feedback.pose.into_iter().chain(feedback.missile))
                .chain(look.depths())
                .map(|name| Picture::of(game, name)),
        );
        pictures.extend(game.words().guide.iter().flat_map(|&(kind, _)| {
            [Style::Painted, Style::HighContrast].map(|style| picture_of(kind, game, style, 0))
        }));
        pictures.extend(
            look.ornaments()
                .iter()
                .map(|ornament| Picture::of(game, ornament.picture)),
        );
        sounds.extend(
            feedbacks
                .iter()
                .filter_map(|feedback| feedback.sound)
                .chain([look.step_sound(), look.warning_sound()]),
        );
    }

    for rules in rule_sets() {
        let game = games::version_of(rules.id, rules.version).unwrap();
        let names = rules
            .tools
            .iter()
            .map(|tool| tool.id)
            .chain(
                rules
                    .shop
                    .iter()
                    .flat_map(|shop| [shop.heart.id, shop.carrier.id]),
            )
            .chain(rules.flight.iter().flat_map(|flight| {
                let torpedo = &flight.torpedo;
                [
                    flight.lasers.control.id,
                    torpedo.control.id,
                    torpedo.second_pass.id,
                ]
            }))
            .chain(rules.wrath.iter().flat_map(|wrath| wrath.words.pictures))
            .chain(rules.rooms.iter().filter_map(|room| room.picture))
            .chain((!rules.is_flown()).then_some("scene-waking"))
            .chain(["heart", "heart-empty"]);
        let look = games::look(game);
        pictures.extend(names.map(|name| Picture::of(game, name)));
        for scene in ["scene-camp", "scene-home", "scene-fallen", "scene-finished"] {
            let heroes = rules.heroes.iter();
            pictures.extend(heroes.map(|hero| Picture::scene_with(game, scene, hero.kind)));
        }
        let kinds = rules
            .words
            .guide
            .iter()
            .map(|&(kind, _)| kind)
            .chain(rules.heroes.iter().map(|hero| hero.fallen))
            .chain(rules.foes.iter().filter_map(|foe| foe.asleep));
        pictures.extend(kinds.flat_map(|kind| {
            [Style::Painted, Style::HighContrast].map(|style| picture_of(kind, game, style, 0))
        }));
        sounds.extend(ExpeditionCue::iter().filter_map(|cue| look.feedback(cue.kind(rules)).sound));
        if rules.has_voices {
            let pieces = rules.words.guide.iter().map(|&(kind, _)| kind);
            sounds.extend(
                pieces
                    .filter(|kind| kind.layer != Layer::Ground)
                    .map(|kind| kind.id),
            );
            sounds.extend([
                "flames", "gate", "heap", "hole", "pillar", "pylon", "trapdoor", "web",
            ]);
        }
    }

    let mut art = Art::default();
    for picture in &pictures {
        assert!(
            art.paint(picture, UVec2::splat(20))
                .pixels()
                .iter()
                .any(|pixel| pixel.alpha() > 0),
            "{picture:?} is blank"
        );
    }
    sounds.extend(["click", "die", "jump", "refuse", "star"]);
    let files =
        disk::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/sounds")).unwrap();
    let files: BTreeSet<_> = files
        .map(|file| {
            file.unwrap()
                .path()
                .file_stem()
                .unwrap()
                .to_str()
                .unwrap()
                .to_owned()
        })
        .collect();
    assert_eq!(
        files.iter().map(String::as_str).collect::<BTreeSet<_>>(),
        sounds
    );
    for name in sounds {
        let (length, loudest) = measure(name);
        assert!(length < KEPT_OPEN);
        assert!((0.02..1.0).contains(&loudest), "{name} peaks at {loudest}");
    }
}

#[test]
fn each_piece_of_music_decodes_to_a_whole_number_of_half_seconds_in_both_layers() {
    // A decoder that kept an MP3's padding would give other lengths, and a gap in each loop.
    const HALF_SECOND: usize = 16_000;
    assert!(measure_music("title").is_multiple_of(HALF_SECOND));
    for name in ["erebor", "lair", "trench", "vent"] {
        let samples = measure_music(name);
        assert!(samples > 0 && samples.is_multiple_of(HALF_SECOND), "{name}");
        assert_eq!(measure_music(&format!("{name}-danger")), samples);
    }
}
