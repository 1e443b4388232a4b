//! A scenario for each rule that the classic levels don't use.

use crate::{
    engine::{Forecast, Level, Position, Seed, forecasts},
    games::testing::{Scenario, classic, drawn},
};

fn erebor(map: &str, keys: &str) -> Scenario {
    Scenario::new(&drawn("erebor", map, keys), 1)
}

fn trench(map: &str) -> Scenario {
    Scenario::new(&drawn("trench", map, ""), 1)
}

fn feat_is_done(level: &Level, words: &str) -> bool {
    let mut game = Scenario::new(level, 1);
    assert_eq!(game.play(words).result(), "won");
    level
        .feat
        .unwrap()
        .is_done(&mut game.0.world, || level.par_now(Seed(1)))
}

#[test]
fn a_gem_wakes_smaug_who_breathes_in_that_same_turn() {
    let mut game = erebor("B$.C", "fire_chance = 100");
    assert_eq!(game.play("6").board(), ".XFF");
    assert_eq!(game.said(), "Bilbo pockets a gem.Smaug wakes with a roar!");
}

#[test]
fn gems_alone_neither_win_nor_start_the_chase() {
    let mut game = erebor("B:!$$C", "fire_chance = 0");
    assert_eq!(game.play("6 6 6 4 4 4").board(), "B...$C");
    let state = game.state();
    assert_eq!(
        (state.status, &state.game_fields["mode"]),
        ("playing", &2.into())
    );
    assert!(game.status().contains("Gems: 1 of 2."));
    assert_eq!(game.play("6 6 6 6 6").said(), "Bilbo lifts the chalice.");
}

#[test]
fn a_treasure_in_flames_is_not_taken() {
    for square in ["@1,4", "@1,5"] {
        let mut game = erebor("B~$$C", "fire_chance = 100");
        assert_eq!(game.play("@1,3 @1,2 5").play(square).result(), "fire");
        let fields = game.state().game_fields;
        assert_eq!(
            (&fields["gems"], &fields["chalice"]),
            (&1.into(), &false.into())
        );
    }
}

#[test]
fn fire_never_falls_on_a_pool() {
    let mut game = erebor("B.~.C", "fire_chance = 100");
    assert_eq!(game.play("@1,5 @1,3 5").board(), ".FBFF");
    assert_eq!(game.play("5 5 5 5 5").board(), "..B..");
}

#[test]
fn while_smaug_sleeps_embers_show_only_beside_a_treasure() {
    let mut game = erebor("B..C", "fire_chance = 100\nforesight = 2");
    assert_eq!(forecasts(&mut game.play("6").0.world), []);
    let ember = |col| Forecast {
        turns: 1,
        square: Position::new(1, col),
        from: None,
    };
    assert_eq!(forecasts(&mut game.play("6").0.world), [2, 3, 4].map(ember));
    assert_eq!(game.play("5").result(), "playing");
}

#[test]
fn a_hunter_steps_diagonally_until_it_is_in_line_and_then_straight() {
    let mut game = trench("X........v. ........... .........h.");
    assert_eq!(game.board(), "X........v. ........h.. ...........");
    assert_eq!(
        game.play("f").board(),
        ".X.....h.v. ........... ..........."
    );
    assert_eq!(game.play("f f").find('h'), [Position::new(1, 6)]);
    assert_eq!(game.play("v").result(), "fighter");
}

#[test]
fn a_hunter_that_is_behind_never_catches_up() {
    assert_eq!(trench("h.X.....v.").play("f f f f f f").result(), "won");
}

#[test]
fn hunters_are_lured_into_towers_and_each_other() {
    let mut game = trench("X..T.h.v. .........");
    assert_eq!(game.play("f").board(), ".X.#...v. .........");
    assert_eq!(game.said(), "A hunter takes the bait, and is wrecked.");
    assert_eq!(
        trench("....h.. X....v. ....h..").board(),
        "....... X..#.v. ......."
    );
}

#[test]
fn vader_stops_short_of_a_wall_but_another_ship_wrecks_him() {
    assert_eq!(
        trench("X..T.D.v. .........").play("f").board(),
        ".X.TD..v. ........."
    );
    let mut game = trench("X..TD.h.v. ..........");
    assert_eq!(game.play("f").board(), ".X.T#...v. ..........");
    assert!(game.said().contains("Vader"));
}

#[test]
fn no_hunter_enters_the_vent() {
    assert_eq!(trench("X..vh").play("f f f").result(), "won");
}

#[test]
fn a_tower_is_a_wall_with_an_ending_of_its_own() {
    let mut game = trench("XT.v.");
    assert_eq!(game.play("f").result(), "wall");
    assert_eq!(game.0.ending().unwrap().headline, "You lose: into a tower");
}

#[test]
fn each_feat_is_done_by_one_win_and_not_by_another() {
    let gems = drawn("erebor", "BC$", "fire_chance = 0\nfeat = 'gems'");
    assert!(feat_is_done(&gems, "6 6 4 4") && !feat_is_done(&gems, "6 4"));
    let par = drawn("erebor", "BC$", "fire_chance = 0\nfeat = 'par'");
    assert!(feat_is_done(&par, "6 4") && !feat_is_done(&par, "6 5 4"));

    let map = "........ h.X...v. ...T....";
    let [wreck, spare] =
        ["wreck", "spare"].map(|feat| drawn("trench", map, &format!("feat = '{feat}'")));
    let round_the_tower = "f v f r";
    let straight_on = "f f f f";
    assert!(feat_is_done(&wreck, round_the_tower) && !feat_is_done(&wreck, straight_on));
    assert!(feat_is_done(&spare, straight_on) && !feat_is_done(&spare, round_the_tower));
}

#[test]
fn the_classic_levels_have_none_of_it() {
    for name in ["erebor", "trench", "trench-three"] {
        let level = classic(name);
        assert!(level.foresight == 0 && !level.fair && level.feat.is_none());
        let line = Scenario::new(&level, 1).state().to_json();
        assert!(
            !line.contains("foresight") && !line.contains("gems"),
            "{line}"
        );
    }
}

#[test]
fn the_words_of_a_burning_fit_whether_bilbo_had_the_chalice() {
    let words = |map| {
        erebor(map, "fire_chance = 100")
            .play("6")
            .0
            .ending()
            .unwrap()
            .message
    };
    assert!(words("BC").contains("back on the heap") && !words("B$C").contains("back on the heap"));
}
