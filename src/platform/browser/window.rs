//! Runs the app on the page's canvas, and exchanges the [`Page`]'s data with the page's scripts in each
//! frame.

use std::{convert::Infallible, panic};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::speaker;
use crate::platform::{
    page::{Page, PageWidget},
    window::{prepare, usual_plugins},
};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn address() -> String;
    fn wakeWith(wake: JsValue);
    fn takeEvents() -> Vec<String>;
    fn showMenu(json: &str);
    fn frameDrawn();
    fn crash(message: &str);
}

#[wasm_bindgen(raw_module = "./orders.js")]
extern "C" {
    fn obey(json: &str);
}

#[wasm_bindgen(raw_module = "./widgets.js")]
extern "C" {
    fn mirror(json: &str);
}

/// The page itself tells the player of a failure.
pub type WindowError = Infallible;

/// Gives `add_game` an app with a canvas, and starts it. The browser calls for each frame from then on.
pub fn run(add_game: impl FnOnce(&mut App)) -> Result<(), WindowError> {
    let window = Window {
        title: "Long Odds".to_owned(),
        canvas: Some("#game".to_owned()),
        // The browser keeps its own keys, and the page says which those are.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(usual_plugins(window));
    panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
    let waker = prepare(&mut app);
    wakeWith(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    app.insert_resource(Page {
        address: address(),
        is_covered: true,
        ..default()
    })
    .add_plugins(speaker::plugin)
    .add_systems(First, listen)
    .add_systems(Last, show);
    add_game(&mut app);
    app.run();
    Ok(())
}

fn listen(mut page: ResMut<Page>) {
    let read = |json: String| serde_json::from_str(&json).ok();
    page.events
        .extend(takeEvents().into_iter().filter_map(read));
}

fn show(mut page: ResMut<Page>, mut shown: Local<(bool, Vec<PageWidget>)>) {
    if page.is_covered {
        return;
    }
    for order in page.orders.drain(..) {
        obey(&serde_json::to_string(&order).expect("it has only string keys"));
    }
    send_if_changed(&page.has_menu, &mut shown.0, showMenu);
    send_if_changed(&page.widgets, &mut shown.1, mirror);
    frameDrawn();
}

fn send_if_changed<T: Clone + PartialEq + serde::Serialize>(now: &T, sent: &mut T, send: fn(&str)) {
    if now != sent {
        sent.clone_from(now);
        send(&serde_json::to_string(now).expect("it has only string keys"));
    }
}
