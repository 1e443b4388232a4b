//! What every game must do with every glyph. A new game or glyph is tested here with no new code.

use std::path::Path;

use bevy::prelude::*;
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{
    engine,
    engine::{
        Cell, Certainty, Game, Glyph, Grid, Kind, Layer, Level, LevelError, Map, Move, Outcome,
        Position, Seed, Size, StateLine, TurnEvent, cell_grid, hero_square, top_kinds,
    },
    games,
    games::expedition::{RuleSet, rules_of},
    history::{Replay, Run},
    odds,
    platform::testing::disk,
    window::{
        Style,
        art::{Art, MapPreview, Picture, picture_of},
    },
};

const BOARD: Size = Size { rows: 5, cols: 8 };
const HERO: Position = Position::new(3, 2);
const BESIDE_HERO: Position = Position::new(3, 3);
const LAST_SQUARE: Position = Position::new(BOARD.rows, BOARD.cols);
const LONGEST_WALK: usize = 14;

struct GlyphCase {
    game: &'static dyn Game,
    glyph: Glyph,
    dice: Xoshiro256PlusPlus,
}

fn cases() -> impl Iterator<Item = GlyphCase> {
    games::every_version().into_iter().flat_map(|game| {
        game.glyphs().iter().map(move |&glyph| GlyphCase {
            game,
            glyph,
            dice: Xoshiro256PlusPlus::seed_from_u64(glyph.character.into()),
        })
    })
}

impl GlyphCase {
    fn name(&self) -> String {
        format!("`{}` in {}", self.glyph.character, self.game.id())
    }

    fn square(&self) -> Position {
        self.place_for(self.glyph).unwrap_or(BESIDE_HERO)
    }

    fn throttled_rules(&self) -> Option<&'static RuleSet> {
        rules_of(self.game).filter(|rules| rules.has_throttle())
    }

    /// The square for a glyph that can't go just anywhere.
    fn place_for(&self, glyph: Glyph) -> Option<Position> {
        match self.throttled_rules() {
            _ if glyph.kind().layer == Layer::Hero => Some(HERO),
            Some(_) if glyph.character == Map::WALL => Some(Position::new(1, 1)),
            Some(rules) if glyph.kind() == rules.prize().kind => Some(LAST_SQUARE),
            _ => None,
        }
    }

    /// A small level with this glyph in the hero's way, and one of each other. Some maps break a game's own rules.
    fn level(&mut self, foresight: u8) -> Level {
        let mut tries = std::iter::repeat_with(|| self.try_level(foresight)).take(500);
        tries
            .find_map(Result::ok)
            .expect("some map with this glyph is a level")
    }

    /// An expedition's room can't hold all of its loot and foes. So it gets those that follow this glyph in the list.
    fn others(&self) -> Vec<Glyph> {
        let glyphs = self.game.glyphs();
        let place = glyphs
            .iter()
            .position(|glyph| *glyph == self.glyph)
            .unwrap();
        let mut others: Vec<Glyph> = Vec::new();
        for &glyph in glyphs[place..].iter().chain(&glyphs[..place]) {
            let layer = glyph.kind().layer;
            let most = if layer == Layer::Item { 3 } else { 5 };
            let so_far = others
                .iter()
                .filter(|other| other.kind().layer == layer)
                .count();
            if layer == Layer::Ground || so_far < most {
                others.push(glyph);
            }
        }
        others
    }

    fn try_level(&mut self, foresight: u8) -> Result<Level, LevelError> {
        // With a throttle, a wall fills its row, and the last columns are the way out.
        let exit_columns = self.throttled_rules().map(|rules| rules.exit_columns());
        let is_wall = |square: Position| exit_columns.is_some() && square.row == 1;
        let mut free: Vec<_> = BOARD
            .squares()
            .filter(|square| ![HERO, BESIDE_HERO].contains(square) && !is_wall(*square))
            .filter(|square| square.col <= BOARD.cols - exit_columns.unwrap_or(0))
            .collect();
        free.shuffle(&mut self.dice);
        let mut map = Grid::from_fn(BOARD, |square| {
            if is_wall(square) {
                Map::WALL
            } else {
                Map::FLOOR
            }
        });
        for (glyph, elsewhere) in self.others().into_iter().zip(free) {
            let usual = if glyph == self.glyph {
                BESIDE_HERO
            } else {
                elsewhere
            };
            map[self.place_for(glyph).unwrap_or(usual)] = glyph.character;
        }
        let rules = self
            .game
            .rules_version()
            .map(|version| format!("rules = {version}\n"));
        let text = format!(
            "game = '{}'\n{}foresight = {foresight}\nmap = '''\n{}'''",
            self.game.id(),
            rules.unwrap_or_default(),
            map.to_text()
        );
        Level::read(
            Path::new(&self.name()),
            text.as_bytes(),
            &games::every_version(),
        )
    }

    /// Plays a game of any accepted moves, mostly towards the goal, and shows `look` each position.
    fn walk(&mut self, foresight: u8, mut look: impl FnMut(&Run, &mut World)) -> (Run, World) {
        let level = self.level(foresight);
        let mut world = World::new();
        let (mut run, _) = Run::begin(&mut world, &level, Seed(self.dice.random()));
        look(&run, &mut world);
        while !run.is_over() && run.cursor() < LONGEST_WALK {
            let moves = engine::accepted_moves(&world);
            let hero = hero_square(&world);
            let goals = self.game.goals(&mut world);
            let distance = |played: &&Move| {
                goals
                    .iter()
                    .map(|goal| goal.steps_to(played.destination(hero)))
                    .min()
            };
            let played = match self.dice.random_bool(0.6) && !goals.is_empty() {
                true => moves.iter().min_by_key(distance),
                false => moves.choose(&mut self.dice),
            };
            run.play(&mut world, *played.unwrap()).unwrap();
            look(&run, &mut world);
        }
        (run, world)
    }
}

#[test]
fn a_game_s_actions_have_words_of_their_own_and_one_is_neutral() {
    for game in games::every_version() {
        assert!(game.actions().contains(game.neutral_action()));
        for action in game.actions() {
            let played = Move::Act(action, action.range.map(|_| HERO));
            assert_eq!(
                Move::parse(&played.word(), game).map(Move::label),
                Ok(played.label())
            );
            assert!(!played.is_cheat());
            assert!(
                !"cqhuyon".contains(action.key),
                "the terminal's menus have {}",
                action.key
            );
        }
    }
}

#[test]
fn every_glyph_spawns_what_it_declares_and_is_named() {
    for mut case in cases() {
        let world = &mut World::new();
        engine::set_up(world, &case.level(0), Seed(0));
        let kind = case.glyph.kind();
        let square = case.square();
        assert!(
            cell_grid::<Kind>(world)[square] == case.glyph.ground || square == LAST_SQUARE,
            "{}",
            case.name()
        );
        // A foe that starts asleep has another picture, and a longer name.
        assert!(
            top_kinds(world)[square].name.starts_with(kind.name),
            "{}",
            case.name()
        );

        let namesakes = case
            .game
            .glyphs()
            .iter()
            .filter(|other| other.kind().name == kind.name);
        assert!(
            !kind.name.is_empty() && namesakes.count() == 1,
            "{}",
            case.name()
        );
        let is_explained = case
            .game
            .words()
            .guide
            .iter()
            .any(|&(listed, _)| listed == kind);
        assert!(
            is_explained || [' ', Map::WALL].contains(&kind.glyph),
            "the guide lacks {}",
            case.name()
        );
    }
}

#[test]
fn every_glyph_and_all_that_comes_of_it_is_drawn_in_every_look() {
    let mut art = Art::default();
    for mut case in cases() {
        let game = case.game;
        let glyph = case.glyph;
        let name = case.name();
        let mut pictures = bevy::platform::collections::HashSet::new();
        for style in [Style::Painted, Style::HighContrast] {
            pictures.insert(MapPreview::picture_of(game, glyph, style));
            case.walk(0, |_, world| {
                let mut pieces = world.query_filtered::<&Kind, Without<Cell>>();
                pictures.extend(
                    pieces
                        .iter(world)
                        .map(|&kind| picture_of(kind, game, style, 0)),
                );
                pictures.extend(
                    game.status(world)
                        .iter()
                        .map(|status| Picture::of(game, status.subject)),
                );
            });
        }
        for picture in pictures {
            let pixels = art.paint(&picture, UVec2::splat(16));
            assert!(
                pixels.pixels().iter().any(|pixel| pixel.alpha() > 0),
                "{picture:?} of {name}"
            );
        }
    }
}

#[test]
fn every_glyph_is_saved_and_undone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.toml");
    for mut case in cases() {
        for _ in 0..4 {
            let mut states = Vec::new();
            let (run, _) = case.walk(1, |_, world| states.push(StateLine::read(world, None)));
            disk::write(&path, Replay::write(&run).unwrap()).unwrap();

            let mut run = Replay::open(&path).unwrap();
            let world = &mut World::new();
            run.seek(world, run.cursor());
            while let Some(state) = states.pop() {
                assert_eq!(StateLine::read(world, None), state, "{}", case.name());
                assert_eq!(run.undo(world), !states.is_empty());
            }
        }
    }
}

/// Each accepted move's stated danger, and whether it hurts or loses on the real rules with these dice.
fn dangers_and_losses(
    run: &Run,
    world: &mut World,
    mut dice: impl FnMut() -> Seed,
) -> Vec<(f64, bool)> {
    let dangers = if run.is_over() {
        Vec::new()
    } else {
        odds::dangers(world)
    };
    let try_move = |(played, danger)| {
        run.clone().seek(world, run.cursor());
        world.insert_resource(dice());
        let events = engine::play(world, played).unwrap();
        let is_hit =
            |event: &TurnEvent| matches!(event, TurnEvent::Rule(kind, _) if kind.id == "hurt");
        (
            danger,
            events.iter().any(is_hit) || world.resource::<Outcome>().in_words().0 == "lost",
        )
    };
    let tried = dangers.into_iter().map(try_move).collect();
    run.clone().seek(world, run.cursor());
    tried
}

#[test]
fn with_foresight_every_glyph_s_danger_is_just_what_happens() {
    for mut case in
        cases().filter(|case| case.game.foresight().is_some() && case.game.odds().is_some())
    {
        let name = case.name();
        for _ in 0..6 {
            case.walk(2, |run, world| {
                for (danger, loses) in dangers_and_losses(run, world, || run.seed) {
                    assert_eq!(
                        danger,
                        f64::from(loses),
                        "{name}: {:?} {:?}",
                        run.level,
                        run.seed
                    );
                }
            });
        }
    }
}

#[test]
fn without_foresight_every_glyph_s_danger_is_as_often_as_it_happens() {
    let mut surprise = 0.0;
    let mut variance = 0.0;
    let mut fresh_dice = 0;
    for mut case in cases().filter(|case| case.game.odds().is_some()) {
        let name = case.name();
        for _ in 0..8 {
            case.walk(0, |run, world| {
                // Each move has dice of its own, since one roll may decide them all.
                let dice = || {
                    fresh_dice += 1;
                    Seed(fresh_dice)
                };
                for (danger, loses) in dangers_and_losses(run, world, dice) {
                    assert!(
                        if loses { danger > 0.0 } else { danger < 1.0 },
                        "{name}: {:?}",
                        run.level
                    );
                    surprise += f64::from(loses) - danger;
                    variance += danger * (1.0 - danger);
                }
            });
        }
    }
    assert!(variance > 50.0, "too few moves were a gamble: {variance}");
    assert!(
        surprise.abs() < 4.0 * f64::sqrt(variance),
        "{surprise} losses too many"
    );
}

#[test]
fn whatever_is_said_to_be_certain_happens_and_no_foe_goes_beyond_its_reach() {
    let mut certainties = 0;
    let mut steps = 0;
    let mut fresh_dice = 0;
    for mut case in cases() {
        let name = case.name();
        let game = case.game;
        let Some(prospects) = game.prospects() else {
            continue;
        };
        for foresight in [0, 0, 2, 2] {
            // With a throttle the board shows each ship's one course, and no reach.
            let has_reaches = case.throttled_rules().is_none();
            case.walk(foresight, |run, world| {
                let moves = if run.is_over() {
                    Vec::new()
                } else {
                    odds::dangers(world)
                };
                for (played, _) in moves
                    .into_iter()
                    .filter(|&(played, danger)| played.takes_time() && danger < 1.0)
                {
                    let said = prospects.consequences(world, played);
                    let reaches = prospects.reaches(world);
                    let mut foes =
                        world.query_filtered::<(Entity, &Position, &Kind), Without<Cell>>();
                    let foes = foes
                        .iter(world)
                        .filter(|(.., kind)| kind.layer == Layer::Threat && has_reaches);
                    let foes: Vec<_> = foes.map(|(foe, &square, _)| (foe, square)).collect();
                    if run.level.sight() == 0 {
                        fresh_dice += 1;
                        world.insert_resource(Seed(fresh_dice));
                    }
                    let events = engine::play(world, played).unwrap();
                    for consequence in said {
                        certainties += 1;
                        let has_happened = match consequence.certainty {
                            Certainty::Win => world.resource::<Outcome>().is_won(),
                            Certainty::Event(kind) => {
                                events.contains(&TurnEvent::Rule(kind, consequence.square))
                            }
                        };
                        // A hero who is caught may take a hunter with him.
                        assert!(
                            has_happened || world.resource::<Outcome>().in_words().0 == "lost",
                            "{name}: {}",
                            consequence.words
                        );
                    }
                    for (foe, from) in foes {
                        if let Some(to) = world.get::<Position>(foe).filter(|&&to| to != from) {
                            steps += 1;
                            assert!(
                                reaches
                                    .iter()
                                    .any(|reach| reach.threat == from && reach.moves.contains(to)),
                                "{name}: {from} to {to}"
                            );
                        }
                    }
                    run.clone().seek(world, run.cursor());
                }
            });
        }
    }
    assert!(
        certainties > 200 && steps > 200,
        "{certainties} and {steps}"
    );
}
