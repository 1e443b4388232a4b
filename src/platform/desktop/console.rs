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

/// Starts the program again with no console window, and returns whether it did. Windows opens a console for
/// any program that can print, even when it is started by a double click.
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
