//! The entry points of the browser build. The page's scripts call these, since there is no command line.

use std::{path::Path, process::ExitCode};

use wasm_bindgen::prelude::*;

use crate::{
    history::{Store, archive},
    platform::{JobRunner, page::DOWNLOADS, storage::Home},
    window::{self, Launch, Opening},
};

/// Does nothing. It runs in the page and in each Web Worker, and their scripts then choose which function to call.
pub fn main() -> ExitCode {
    ExitCode::SUCCESS
}

/// Opens the game on the title screen. With `json`, each state line is written to the console.
#[wasm_bindgen]
pub fn play(json: bool) {
    let Ok(()) = window::open(Launch {
        opening: Opening::Title,
        store: Store::new(Home::find().games.as_deref()),
        debug: false,
        json,
    });
}

/// Downloads the player's progress as a file. The page uses this when the game has stopped. All of
/// the player's stored files must have been fetched first.
#[wasm_bindgen(js_name = exportProgress)]
pub fn export_progress() -> bool {
    let store = Store::new(Home::find().games.as_deref());
    archive::export(
        &store,
        &Path::new(DOWNLOADS).join("long-odds-progress.json"),
    )
    .is_ok()
}

/// The part of the program that lives in a Web Worker and runs the jobs that the page sends to it.
#[wasm_bindgen]
pub struct WorkerEnd(JobRunner);

#[wasm_bindgen]
impl WorkerEnd {
    pub fn open() -> Self {
        Self(window::job_runner())
    }

    pub fn run(&mut self, name: &str, job: &[u8]) -> Option<Vec<u8>> {
        self.0.run(name, job)
    }
}
