//! The whole window, panels and sprites included, with injected input and no display.

mod assets;
mod campaign;
mod edges;
mod editor;
mod example;
mod expedition;
mod gamepad;
mod hands;
mod history;
mod keyboard;
mod keyboard_layouts;
mod layout;
mod legibility;
mod monkey;
mod odds;
mod pace;
mod page;
mod painting;
mod panels;
mod phone;
mod player;
mod pointer;
mod portable;
mod slips;
