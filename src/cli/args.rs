//! The commands and their flags. The doc comments are the text of `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::{LoadError, Store, career, progress::with_progress_bar};
use crate::{
    campaign::{self, MOST_NAME_CHARACTERS},
    engine::{Level, Seed},
    odds::Bot,
};

/// Two turn-based grid games: steal Smaug's chalice, or run the Death Star's trench.
///
/// With no command, opens the window on the title screen.
#[derive(Parser)]
#[command(name = "long-odds", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
}

/// The subcommands of `long-odds`, each with its arguments.
#[derive(Subcommand)]
pub enum Command {
    /// Open the window on a level
    Play {
        #[command(flatten)]
        game: PlayArgs,
        /// Also print a line of JSON for the opening position and after each move
        #[arg(long)]
        json: bool,
    },
    /// Continue the last unfinished game
    Resume {
        /// Also print a line of JSON for the position and after each move
        #[arg(long)]
        json: bool,
        /// Continue in the terminal, not in the window
        #[arg(long, conflicts_with = "json")]
        text: bool,
    },
    /// Play in the terminal, with the classic board and menus
    Text {
        #[command(flatten)]
        game: PlayArgs,
    },
    /// Play a list of moves with no window, and print the final board
    Run {
        /// A built-in level's name, a share code, or a level file
        level: PathBuf,
        /// The seed of the dice, which a share code brings with it
        #[arg(long, value_name = "N")]
        seed: Option<Seed>,
        /// Moves, with or without spaces or commas: 1-9 in Erebor; r, f, v in the trench; @ROW,COL for a cheat
        /// move; c for leaving the cheat menu. `-` reads them from standard input, a line at a time
        #[arg(long)]
        moves: String,
        /// Print a line of JSON for the opening position and after each move
        #[arg(long)]
        json: bool,
        /// Add every accepted move to each line, with its danger
        #[arg(long, requires = "json")]
        options: bool,
        /// Add the options with their worths, and the best of them
        #[arg(long, requires = "json")]
        hints: bool,
        /// Search eight times as many positions for an expedition's hints
        #[arg(long, requires = "hints")]
        deep: bool,
    },
    /// Play a replay with no window, and print the final board
    Replay {
        /// A replay, a save, or a challenge's code
        file: PathBuf,
        /// Print a line of JSON for the opening position and after each move; with --review, one for the whole game
        #[arg(long)]
        json: bool,
        /// Show it in the window
        #[arg(long)]
        watch: bool,
        /// Print a review of every move: what it cost, and what the dice did
        #[arg(long, conflicts_with = "watch")]
        review: bool,
    },
    /// Print a level's chance of being won with best play, before the first roll
    Odds {
        /// A built-in level's name, a share code, or a level file
        level: PathBuf,
        /// Print JSON: the chance as `win`, and the most that it may be out by as `error`
        #[arg(long)]
        json: bool,
    },
    /// Play many games on the real rules, and count the wins
    Simulate {
        /// A built-in level's name, a share code, or a level file
        level: PathBuf,
        /// Who plays
        #[arg(long)]
        player: Bot,
        /// How many games to play
        #[arg(long, value_name = "N")]
        games: u64,
        /// The first game's seed, with the rest counting up; without it, one is drawn and shown
        #[arg(long, value_name = "N")]
        seed: Option<Seed>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the shortest way to win with a seed, for a player who knows every roll
    Solve {
        /// A built-in level's name, a share code, or a level file
        level: PathBuf,
        /// The seed of the dice, which a share code brings with it
        #[arg(long, value_name = "N")]
        seed: Option<Seed>,
        /// Find a way that also does the level's feat, though perhaps not the shortest
        #[arg(long)]
        feat: bool,
        /// Print JSON: `result`, and `turns` and `moves`, which are null if no way is found
        #[arg(long)]
        json: bool,
    },
    /// Print the code that gives a friend this level with these dice, or that challenges them to beat a replay
    Share {
        /// A built-in level's name, a share code, a level file, or a replay
        level: PathBuf,
        /// With a replay, the name that your friend sees
        #[arg(long, value_parser = short_name)]
        name: Option<String>,
        /// The seed of the dice, which a share code brings with it
        #[arg(long, value_name = "N")]
        seed: Option<Seed>,
    },
    /// List the classic and campaign levels; expeditions are erebor-expedition[-RANK] and trench-expedition[-RANK]
    Levels {
        /// Print a line of JSON for each level
        #[arg(long)]
        json: bool,
    },
    /// Print what a level's rules contain: its hero, ground, loot, foes, tools and rooms
    Guide {
        /// A built-in level's name, a share code, or a level file
        level: PathBuf,
        /// Print a line of JSON for each of them
        #[arg(long)]
        json: bool,
    },
    /// Check level files
    Check {
        /// The files to check
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Open the level editor
    Edit {
        /// A level file, which needn't exist yet; or a built-in level's name, to start from a copy
        file: Option<PathBuf>,
    },
    /// Write all of your games, replays and levels to one file
    Export {
        /// The file to write
        file: PathBuf,
    },
    /// Add the progress in an exported file to yours, overwriting nothing
    Import {
        /// The file to read
        file: PathBuf,
    },
    /// Print a script that completes commands in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
    /// Measure what an expedition's unseen rooms are worth, and print its file for assets/fitted
    #[command(hide = true)]
    Fit { level: PathBuf, expeditions: usize },
    /// Search an expedition for this many puzzles of each difficulty, and print them for assets/puzzles.jsonl
    #[command(hide = true)]
    Puzzles { level: PathBuf, of_each: usize },
    /// Print the grade and the luck of each run of a player who makes a random move on this percentage of its moves
    #[command(hide = true)]
    Grades {
        level: PathBuf,
        slips: u32,
        games: u64,
    },
}

fn short_name(name: &str) -> Result<String, String> {
    match name.trim().chars().count() {
        ..=MOST_NAME_CHARACTERS => Ok(name.to_owned()),
        _ => Err(format!(
            "a name has at most {MOST_NAME_CHARACTERS} characters"
        )),
    }
}

/// The arguments that the `play` and `text` commands share.
#[derive(clap::Args)]
pub struct PlayArgs {
    /// A built-in level's name, a share code, or a level file
    pub level: PathBuf,
    /// The seed of the dice; without it, one is drawn and shown
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// Start with the debug switch on
    #[arg(long)]
    pub debug: bool,
}

impl PlayArgs {
    /// If the level is a challenge, this also stores it, so that the game's end can be compared with it.
    pub fn load(&self, store: &mut Store) -> Result<(Level, Seed), LoadError> {
        if let Some(challenge) = campaign::challenge_in(&self.level)? {
            career::receive(&challenge, store);
        }
        let (level, shared) = campaign::load_with_seed(&self.level, store)?;
        let seed = self.seed.or(shared).unwrap_or_else(|| {
            with_progress_bar("Dealing", |progress| campaign::deal(&level, progress))
        });
        Ok((level, seed))
    }
}
