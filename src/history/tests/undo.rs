use proptest::prelude::*;

use super::TestRun;
use crate::{
    campaign::{read_code, share_code},
    engine::Seed,
    games::testing::{Scenario, classic, drawn, moves, raw_moves, seeded},
    history::{Aid, Replay, Store},
    platform::Progress,
};

#[test]
fn the_same_move_after_an_undo_meets_the_same_dice() {
    let straight = TestRun::played("trench-three", "f f f").state();
    assert_eq!(
        TestRun::played("trench-three", "f r r undo undo f f").state(),
        straight
    );
}

#[test]
fn undo_backs_out_of_a_loss_and_a_new_move_ends_the_redos() {
    let mut game = TestRun::played("trench", "r r r undo");
    assert_eq!((game.state().status, game.run.move_count()), ("playing", 3));
    game.play("undo f");
    assert!(game.run.redo(&mut game.world).is_none());
}

#[test]
fn marks_outlast_the_moves_that_earned_them() {
    assert!(
        TestRun::played("erebor", "2 4 @99,1").run.aids.is_empty(),
        "refusals earn none"
    );
    assert_eq!(TestRun::played("erebor", "c").run.aids, [Aid::Cheat].into());
    let marked = Replay::write(&TestRun::played("erebor", "@5,15 undo 2").run).unwrap();
    assert_eq!(
        Replay::parse("game.toml".as_ref(), marked.as_bytes())
            .unwrap()
            .verify(&mut bevy::prelude::World::new())
            .unwrap()
            .aids,
        [Aid::Cheat, Aid::Undo].into()
    );
}

#[test]
fn a_share_code_names_the_level_and_the_seed() {
    let own = drawn("trench", "X.Hv", "");
    let home = tempfile::tempdir().unwrap();
    let mut store = Store::new(Some(home.path()));
    store.autosave(TestRun::new(&own, 1).play("f"));
    let read = |typed: &str, current| {
        read_code(
            typed,
            current,
            |id| store.library().file_of(id).map(Into::into),
            &Progress::default(),
        )
        .unwrap()
        .map(|(level, seed)| (level.id(), seed.0))
        .map_err(|error| error.to_string())
    };
    assert_eq!(
        share_code(&classic("trench-three"), Seed(7), &Progress::default()).unwrap(),
        "trench-three#7"
    );
    assert_eq!(
        read(" Trench-Three # 7\n", None),
        Ok((classic("trench-three").id(), 7))
    );
    assert_eq!(
        read(
            &share_code(&own, Seed(u64::MAX), &Progress::default()).unwrap(),
            None
        ),
        Ok((own.id(), u64::MAX))
    );
    assert_eq!(read(&format!("{}#3", own.id()), None), Ok((own.id(), 3)));
    assert_eq!(read("42", Some(&own)), Ok((own.id(), 42)));
    for (typed, cause) in [
        ("42", "needs a level"),
        ("moria#1", "not a built-in level"),
        ("erebor#-1", "neither a seed"),
        ("", "neither a seed"),
    ] {
        assert!(read(typed, None).unwrap_err().contains(cause), "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_mix_of_moves_undo_redo_saving_and_loading_is_the_surviving_moves_played_straight(
        seed: u64,
        level in 0..3usize,
        raw_moves in raw_moves(),
        detours in prop::collection::vec(0..12u8, 50),
    ) {
        let level = match level {
            0 => drawn("erebor", "*EB** **:*. ..!C. ..... .*...", "fire_chance = 15\nchase = [70, 30]"),
            1 => drawn("trench", ".......H*H.. X.....H...v. ......H.H... ............", ""),
            _ => classic("trench-three"),
        };
        let mut game = TestRun::new(&level, seed);
        let mut surviving = Vec::new();
        let mut undone = Vec::new();
        for (played, detour) in moves(&level, &raw_moves).into_iter().zip(detours) {
            match detour {
                0..4 => {
                    assert_eq!(game.run.undo(&mut game.world), !surviving.is_empty());
                    undone.extend(surviving.pop());
                }
                4..6 => {
                    assert_eq!(game.run.redo(&mut game.world).is_some(), !undone.is_empty());
                    surviving.extend(undone.pop());
                }
                6 => game = TestRun::of(Replay::parse("game.toml".as_ref(), Replay::write(&game.run).unwrap().as_bytes()).unwrap().verify(&mut bevy::prelude::World::new()).unwrap()),
                _ => {
                    if !game.run.is_over() && game.run.play(&mut game.world, played).is_ok() {
                        surviving.push(played);
                        undone.clear();
                    }
                }
            }
        }
        let mut straight = Scenario::new(&level, seed);
        surviving.into_iter().for_each(|played| straight.0.play(played));
        assert_eq!(game.state(), straight.state());
    }
}
