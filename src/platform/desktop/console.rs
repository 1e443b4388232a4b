//! The terminal that the window was started from, if there is one.

use std::io::{self, Write};

/// This may wait for whoever reads the other end, so the window calls it only from a job.
pub fn print(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Writes a line to standard error. Unlike `eprintln!`, it doesn't panic if nobody is listening.
pub fn complain(line: impl std::fmt::Display) {
    writeln!(io::stderr(), "{line}").ok();
}

/// Windows gives a console window to any program that can print, even on a double click. So a game
/// that has one starts again without it, and this says whether it has.
#[cfg(windows)]
pub fn restart_without() -> bool {
    use std::{
        env,
        io::IsTerminal,
        os::windows::process::CommandExt,
        process::{Command, Stdio},
    };

    const DETACHED_PROCESS: u32 = 8;
    let restart = |program| {
        Command::new(program)
            .creation_flags(DETACHED_PROCESS)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
    };
    io::stdout().is_terminal() && env::current_exe().and_then(restart).is_ok()
}

#[cfg(not(windows))]
pub fn restart_without() -> bool {
    false
}
