//! The plain data that passes between the game and the web page that it runs on. A desktop has no page.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// To the game, a file that the player picks or downloads in a browser is in this folder.
pub const DOWNLOADS: &str = "Downloads";

/// The game's link to the web page that it runs on. This resource exists only in a browser.
#[derive(Resource, Default)]
pub struct Page {
    /// Where the page is, with no `?` or `#` part.
    pub address: String,
    /// What has happened in the page since the last frame.
    pub events: Vec<PageEvent>,
    /// While this is set the page keeps its cover on, and shows nothing of what is drawn.
    pub is_covered: bool,
    /// Whether a menu is open, which the browser's Back button should close.
    pub has_menu: bool,
    pub widgets: Vec<PageWidget>,
    /// What the page is to do once this frame has ended.
    pub orders: Vec<PageOrder>,
}

impl Page {
    /// Removes and returns the events for which `read` returns `Some`.
    pub fn take_events<T>(&mut self, read: impl Fn(&PageEvent) -> Option<T>) -> Vec<T> {
        let mut taken = Vec::new();
        self.events
            .retain(|event| read(event).map(|made| taken.push(made)).is_none());
        taken
    }
}

/// Something that the game asks the page to do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "what", rename_all = "lowercase")]
pub enum PageOrder {
    /// After a reload, give this text back in a [`PageEvent::Resume`]. With none, a reload leads to the title.
    Bookmark {
        place: Option<String>,
    },
    Copy {
        text: String,
    },
    /// Open the system's share sheet on a phone. Anywhere else, copy the text.
    Share {
        text: String,
    },
    /// Offer to add the site to the home screen.
    Install,
    /// Remember that the player has just exported their progress.
    BackedUp,
}

/// How the site can get onto the home screen, where a browser keeps its storage for good.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HomeScreen {
    Impossible,
    /// The browser asks the player, and the app shares the site's storage.
    Offered,
    /// The player uses Safari's Share menu, and the app starts with empty storage of its own.
    ByHand,
}

/// Something that has happened in the page. A widget is identified by its [`PageWidget::id`].
#[derive(Debug, Deserialize)]
#[serde(tag = "what", rename_all = "lowercase")]
pub enum PageEvent {
    /// The address has this after its `#`.
    Link {
        code: String,
    },
    /// The page was reloaded, and had this bookmark.
    Resume {
        place: String,
    },
    /// The browser's Back button was pressed while a menu was open.
    Back,
    /// A key of the game's, such as `Ctrl+s`, was pressed in a text field.
    Shortcut {
        key: String,
    },
    /// This text is now on the clipboard.
    Copied {
        text: String,
    },
    /// The browser has started refusing to store the game's files, for this reason. With no reason, storing
    /// works again.
    Storage {
        problem: Option<String>,
    },
    /// Another tab has taken over a game that this one had open.
    LockTaken,
    /// The browser may delete the site's storage, and there is no recent backup.
    AtRisk {
        home: HomeScreen,
    },
    /// The storage is no longer at risk.
    Safe,
    /// This is a home-screen app with storage of its own, and nothing in it.
    EmptyApp,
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
    pub gesture: Option<PageGesture>,
}

/// Something that Safari allows only while a real click or key is being handled. The page does it for the
/// button, without waiting for the game's next frame.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "what", content = "text", rename_all = "lowercase")]
pub enum PageGesture {
    Copy(String),
    Share(String),
    PickFile,
}

/// The kind of element that a screen reader is given for a widget.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum WidgetRole {
    Text,
    Button,
    Field,
}
