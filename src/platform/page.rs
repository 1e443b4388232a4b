//! What passes between the game and the web page that it is on, as plain data. A desktop has no page.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Resource, Default)]
pub struct Page {
    /// Where the page is, with no `?` or `#` part.
    pub address: String,
    /// What has happened in the page since the last frame.
    pub events: Vec<PageEvent>,
    /// While this is set the page keeps its cover on, and shows nothing of what is drawn.
    pub is_covered: bool,
    pub bookmark: Bookmark,
    pub widgets: Vec<PageWidget>,
}

/// Where a reload of the page leads.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(tag = "to", content = "game", rename_all = "lowercase")]
pub enum Bookmark {
    /// To wherever it led when the page was opened.
    #[default]
    Unchanged,
    Title,
    /// To the saved game that has this id.
    Game(String),
}

/// A widget is named by its [`PageWidget::id`].
#[derive(Debug, Deserialize)]
#[serde(tag = "what", rename_all = "lowercase")]
pub enum PageEvent {
    /// The address has this after its `#`.
    Link {
        code: String,
    },
    /// The page was reloaded during this game.
    Resume {
        game: String,
    },
    /// The device is worked by touch.
    Touch,
    Press {
        widget: String,
    },
    Focus {
        widget: String,
    },
    /// The field that has the focus now holds this.
    Type {
        text: String,
    },
}

/// A widget of the panels. The page keeps an element in its place, for screen readers and for typing.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PageWidget {
    pub id: String,
    pub role: WidgetRole,
    pub label: String,
    /// What a field holds.
    pub value: String,
    /// The left, top, width and height, in the page's pixels.
    pub rect: [i32; 4],
    /// Whether its middle is in view, and not scrolled away.
    pub shown: bool,
    pub checked: Option<bool>,
    pub focused: bool,
    /// Whether a screen reader says it whenever it changes.
    pub live: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum WidgetRole {
    Text,
    Button,
    Field,
}
