//! The command line.

mod args;
mod board;
mod career;
mod expedition;
mod guide;
mod import;
mod lines;
mod odds;
mod progress;
mod run;
mod text;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use args::{Args, Command};
use clap::{CommandFactory, Parser};
use run::{Detail, run};
use text::Terminal;

use crate::{
    campaign::{self, LoadError},
    editor::{Draft, EditSession},
    engine::{Level, LevelError, Move, ProblemSite, Seed, UnknownWord, printable},
    games,
    history::{
        Replay, ReplayError, ResumeError, Store,
        archive::{self, ArchiveError},
    },
    platform::{
        Progress,
        console::{self, complain},
        failure,
        storage::{self, Home},
        window::WindowError,
    },
    window::{self, Launch, Opening},
};

#[derive(Debug, thiserror::Error)]
enum CommandError {
    #[error(transparent)]
    Level(#[from] LoadError),
    #[error(transparent)]
    Moves(#[from] UnknownWord),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Resume(#[from] ResumeError),
    #[error(transparent)]
    Window(#[from] WindowError),
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error(transparent)]
    MissingPart(#[from] odds::MissingPart),
    #[error("this game can't be made into a challenge: {0}")]
    NoChallenge(&'static str),
    #[error("{0} of {1} level files can't be played")]
    Check(usize, usize),
    #[error("input or output failed: {0}")]
    Io(#[from] io::Error),
}

/// Runs the `long-odds` program on this process's arguments.
pub fn main() -> ExitCode {
    let command = Args::parse().command;
    // A double click or the desktop's menu runs one of these two commands. Only they show errors in
    // a dialog, because a script must never be left waiting for one.
    let is_from_desktop = matches!(command, None | Some(Command::Edit { file: None }));
    if command.is_none() && console::restart_without() {
        return ExitCode::SUCCESS;
    }
    match execute(command, &mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(CommandError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            complain(format_args!("long-odds: {error}"));
            if is_from_desktop {
                failure::show(&format!("Long Odds has stopped, because {error}"));
            }
            ExitCode::FAILURE
        }
    }
}

fn execute(command: Option<Command>, out: &mut impl Write) -> Result<(), CommandError> {
    let mut store = Store::new(Home::find().games.as_deref());
    let launch = |opening, store, json| Launch {
        opening,
        store,
        json,
        debug: false,
    };
    match command {
        None => window::open(launch(Opening::Title, store, false))?,
        Some(Command::Play { game, json }) => {
            let (level, seed) = game.load(&mut store)?;
            // A script always gets a new game. A player who has finished this one is shown the two runs instead.
            let challenge = campaign::challenge_in(&game.level)?;
            let opening = match challenge.filter(|challenge| !json && challenge.seed == seed) {
                Some(challenge) => Opening::Challenge(Box::new(challenge)),
                None => Opening::New(level, seed),
            };
            window::open(Launch {
                debug: game.debug,
                ..launch(opening, store, json)
            })?;
        }
        Some(Command::Resume { json, text }) => {
            let resumed = store.resume(None)?;
            resumed.warning.iter().for_each(complain);
            if text {
                Terminal::resume(store, resumed.run, out)?.converse(io::stdin().lock())?;
            } else {
                window::open(launch(Opening::Resumed(resumed), store, json))?;
            }
        }
        Some(Command::Text { game }) => {
            let (level, seed) = game.load(&mut store)?;
            Terminal::begin(store, &level, seed, game.debug, out)?.converse(io::stdin().lock())?;
        }
        Some(Command::Run {
            level,
            seed,
            moves,
            json,
            options,
            hints,
            deep,
        }) => {
            let (level, seed) = load_seeded(&level, seed, &store)?;
            let asked = [
                (deep, Detail::DeepHints),
                (hints, Detail::Hints),
                (options, Detail::Options),
                (json, Detail::States),
            ];
            let detail = asked
                .into_iter()
                .find_map(|(is_asked, detail)| is_asked.then_some(detail))
                .unwrap_or(Detail::FinalBoard);
            if hints {
                store.note_help(&level, seed);
            }
            if moves == "-" {
                run(
                    &level,
                    seed,
                    run::typed_moves(io::stdin().lock(), &level),
                    detail,
                    out,
                )?;
            } else {
                run(
                    &level,
                    seed,
                    Move::parse_all(&moves, level.game)?.into_iter().map(Ok),
                    detail,
                    out,
                )?;
            }
        }
        Some(Command::Replay {
            file,
            json,
            watch,
            review,
        }) => {
            let challenge = campaign::challenge_in(&file)?;
            let replay = match &challenge {
                Some(challenge) => challenge.run(),
                None => Replay::open(&file)?,
            };
            // Even the last board of a friend's run shows dice that the player hasn't met.
            if review || challenge.is_some() {
                store.note_review(&replay);
            }
            if review {
                odds::review(replay, json, out)?;
            } else if watch {
                window::open(launch(Opening::Replay(replay), store, json))?;
            } else {
                run(
                    &replay.level,
                    replay.seed,
                    replay.moves().map(Ok),
                    if json {
                        Detail::States
                    } else {
                        Detail::FinalBoard
                    },
                    out,
                )?;
            }
        }
        Some(Command::Odds { level, json }) => {
            odds::odds(&campaign::load_with_seed(&level, &store)?.0, json, out)?
        }
        Some(Command::Simulate {
            level,
            player,
            games,
            seed,
            json,
        }) => {
            let (level, shared) = campaign::load_with_seed(&level, &store)?;
            odds::simulate(&level, player, games, seed.or(shared), json, out)?;
        }
        Some(Command::Solve {
            level,
            seed,
            feat,
            json,
        }) => {
            let (level, seed) = load_seeded(&level, seed, &store)?;
            store.note_help(&level, seed);
            odds::solve(&level, seed, feat, json, out)?;
        }
        Some(Command::Share { level, name, .. }) if Replay::is_meant(&level) => {
            career::share(Replay::open(&level)?, &name.unwrap_or_default(), out)?
        }
        Some(Command::Share { level, seed, .. }) => {
            let (level, seed) = load_seeded(&level, seed, &store)?;
            writeln!(
                out,
                "{}",
                Progress::unwatched(|progress| campaign::share_code(&level, seed, progress))
            )?;
        }
        Some(Command::Levels { json }) => list_levels(json, out)?,
        Some(Command::Guide { level, json }) => {
            guide::print(&campaign::load_with_seed(&level, &store)?.0, json, out)?
        }
        Some(Command::Fit { level, expeditions }) => odds::fit(
            &campaign::load_with_seed(&level, &store)?.0,
            expeditions,
            out,
        )?,
        Some(Command::Puzzles { level, of_each }) => {
            career::puzzles(&campaign::load_with_seed(&level, &store)?.0, of_each, out)?
        }
        Some(Command::Grades {
            level,
            slips,
            games,
        }) => career::grades(
            &campaign::load_with_seed(&level, &store)?.0,
            slips,
            games,
            out,
        )?,
        Some(Command::Check { files }) => check(&files, out)?,
        Some(Command::Edit { file }) => {
            let opening =
                Opening::Editor(Box::new(edit_session_for(file).map_err(LoadError::from)?));
            window::open(launch(opening, store, false))?;
        }
        Some(Command::Export { file }) => writeln!(out, "{}", archive::export(&store, &file)?)?,
        Some(Command::Import { file }) => writeln!(out, "{}", import::import(&store, &file)?)?,
        Some(Command::Completions { shell }) => {
            // `generate` panics if it can't write, so it writes to memory and not to the pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "long-odds", &mut script);
            out.write_all(&script)?;
        }
        Some(Command::Manual { folder }) => {
            clap_mangen::generate_to(Args::command().disable_help_subcommand(true), folder)?
        }
    }
    Ok(())
}

/// Loads a level and its seed. Omitting the seed is a usage error, unless the level is a share
/// code, which includes one.
fn load_seeded(name: &Path, seed: Option<Seed>, store: &Store) -> Result<(Level, Seed), LoadError> {
    let (level, shared) = campaign::load_with_seed(name, store)?;
    let missing = || {
        Args::command()
            .error(
                clap::error::ErrorKind::MissingRequiredArgument,
                "--seed <N> is required, unless LEVEL is a share code",
            )
            .exit()
    };
    Ok((level, seed.or(shared).unwrap_or_else(missing)))
}

fn edit_session_for(file: Option<PathBuf>) -> Result<EditSession, LevelError> {
    let blank = |path| Ok(EditSession::new(Draft::blank(games::all()[0]), path));
    match file {
        Some(path) if storage::is_missing(&path) => {
            match Progress::unwatched(|progress| campaign::named(&path.to_string_lossy(), progress))
            {
                Some(level) => EditSession::of(&level),
                None => blank(Some(path)),
            }
        }
        Some(path) => EditSession::open(&path),
        None => blank(None),
    }
}

fn list_levels(json: bool, out: &mut impl Write) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Listing {
        name: &'static str,
        game: &'static str,
        classic: bool,
    }

    for built_in in games::BUILT_IN.iter() {
        let games::BuiltIn { name, level, .. } = built_in;
        let game = level.game.id();
        if json {
            let listing = Listing {
                name,
                game,
                classic: built_in.classic,
            };
            writeln!(out, "{}", serde_json::to_string(&listing)?)?;
        } else {
            writeln!(out, "{name:<16}{game:<10}{}", level.title)?;
        }
    }
    Ok(())
}

fn check(files: &[PathBuf], out: &mut impl Write) -> Result<(), CommandError> {
    let mut bad = 0;
    let mut written = Ok(());
    for file in files {
        match games::open_file(file) {
            // If writing fails, as it does on a closed pipe, we keep checking. A later file may still be bad.
            Ok(level) => {
                written = written.and_then(|()| writeln!(out, "{}", summary(file, &level)));
                for warning in level.warnings() {
                    if let Some(ProblemSite::Square(square)) = warning.site {
                        let file = printable(&file.to_string_lossy());
                        complain(format_args!(
                            "{file}: warning at {square}: {}",
                            warning.text
                        ));
                    }
                }
            }
            Err(error) => {
                bad += 1;
                complain(error);
            }
        }
    }
    if bad > 0 {
        return Err(CommandError::Check(bad, files.len()));
    }
    Ok(written?)
}

fn summary(file: &Path, level: &Level) -> String {
    let size = level.map.size();
    let note = if level.foresight > level.sight() {
        format!(" (only {} turns of foresight are shown)", level.sight())
    } else {
        String::new()
    };
    format!(
        "{}: ok, {} level \"{}\", {} rows by {} columns{note}",
        printable(&file.to_string_lossy()),
        level.game.id(),
        level.title,
        size.rows,
        size.cols
    )
}
