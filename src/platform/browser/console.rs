//! The browser's console.

use std::io;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = console)]
extern "C" {
    fn log(line: &str);
    fn warn(line: &str);
}

pub fn print(line: &str) -> io::Result<()> {
    log(line);
    Ok(())
}

pub fn complain(line: impl std::fmt::Display) {
    warn(&line.to_string());
}
