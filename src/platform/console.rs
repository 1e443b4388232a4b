//! The terminal that the window was started from, if there is one.

use std::io::{
    Write, {self},
};

/// This may wait for whoever reads the other end, so the window calls it only from a job.
pub fn print(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Writes a line to standard error. Unlike `eprintln!`, it doesn't panic if nobody is listening.
pub fn complain(line: impl std::fmt::Display) {
    writeln!(io::stderr(), "{line}").ok();
}
