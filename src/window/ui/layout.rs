//! The one place that chooses between the wide, the narrow and the touch layout.
//!
//! Two facts decide it: whether the window is small, and whether the player is using a
//! finger. No other file asks either question. Each reads what it needs from the [`Layout`] resource,
//! so a screen that needs a new difference should add a named field here.
//!
//! All lengths are in egui's points.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::theme::EguiHandle;
use crate::window::{
    input::PanelInput,
    settings::Settings,
    state::{FrameStep, PanelLayer},
};

/// The least width and height of anything that a finger must hit.
pub const FINGER: f32 = 44.0;
/// An upright window that is narrower than this has no room for a panel beside the board.
const NARROW: f32 = 700.0;
/// A window that is shorter than this has no room for the whole panel, so it has the arrangement that puts the controls first.
const SHORT: f32 = 400.0;
/// A notice needs a window this wide to have its buttons beside its text.
const WIDE_STRIP: f32 = 640.0;
/// The least and the greatest width of a panel beside the board, in play and in the editor.
const PANEL_WIDTHS: (f32, f32) = (244.0, 276.0);
const EDITOR_PANEL_WIDTHS: (f32, f32) = (264.0, 340.0);
/// A panel below the board takes this share of the window's height, within these limits.
const SHEET_SHARE: f32 = 0.42;
const SHEET_HEIGHTS: (f32, f32) = (230.0, 380.0);

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(egui::Rect::ZERO, false))
        .add_systems(Update, set_zoom.in_set(FrameStep::React))
        // egui knows the window's size only once its pass has begun.
        .add_systems(
            EguiPrimaryContextPass,
            decide.before(PanelLayer::UnderMoves),
        );
}

/// How this frame's panels are laid out.
#[derive(Resource, Clone, Copy)]
pub struct Layout {
    /// The part of the window that panels may use. It leaves out the strip that a notice takes.
    pub window: egui::Rect,
    pub arrangement: Arrangement,
    pub panel_place: PanelPlace,
    pub sizes: &'static LayoutSizes,
    /// Whether cards and table cells go one under another instead of side by side.
    pub stacks_columns: bool,
    /// Whether to leave out the lines that a player can do without, such as a message's count.
    pub saves_lines: bool,
    /// Whether a notice's buttons go under its text, and not beside it.
    pub stacks_notice_buttons: bool,
    /// Whether a row of several buttons must be split in two, because its buttons are large.
    pub splits_button_rows: bool,
    /// Whether buttons, marks and help name their keys.
    pub shows_keys: bool,
    /// Whether a dialog's text field takes the focus at once. On a phone that would bring up the
    /// keyboard, which would cover the rest of the dialog.
    pub focuses_text_fields: bool,
    /// When a board opens, its squares are at least this wide.
    pub smallest_square: f32,
    /// The radius of the badge that marks a tool's target, as a share of a square's side.
    pub tool_badge_radius: f32,
    is_touch: bool,
}

/// The two ways of arranging a screen. A screen that supports both checks this value once, at the top of its
/// drawing code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    /// For a wide window with a mouse or keys. Everything is in view at once.
    Roomy,
    /// For a finger or a small window. The panel scrolls, above a bar of large buttons.
    Compact,
}

/// Where the menu panel goes, relative to the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PanelPlace {
    Beside,
    Below,
}

/// The lengths and font sizes that differ between the two arrangements.
pub struct LayoutSizes {
    /// The default size of a slider, a checkbox or a button.
    pub widget: egui::Vec2,
    /// The least width and height of a button.
    pub smallest_button: f32,
    /// The space above and below the text in a text field.
    pub field_padding: i8,
    pub dialog_padding: i8,
    /// A dialog is at least this much narrower and shorter than the window.
    pub around_dialog: f32,
    pub level_title_font: f32,

    /// The scale of the logo and the name on the title screen.
    pub logo_scale: f32,
    pub above_logo: f32,
    /// The space above and below the text of the Continue button.
    pub continue_padding: f32,
    pub game_card_padding: i8,
    /// The space left and right of the text of a game card's main buttons.
    pub game_button_padding: f32,

    pub camp_heading_font: f32,
    /// The least height of the contents of a tool's card at a camp, and of any other card there.
    pub tool_card_height: f32,
    pub camp_card_height: f32,
    pub tool_card_icon: f32,
    /// The greatest height of the picture of the room behind a door.
    pub room_preview_height: f32,
}

const ROOMY: LayoutSizes = LayoutSizes {
    widget: egui::vec2(40.0, 26.0),
    smallest_button: 0.0,
    field_padding: 5,
    dialog_padding: 20,
    around_dialog: 72.0,
    level_title_font: 21.0,
    logo_scale: 1.0,
    above_logo: 12.0,
    continue_padding: 10.0,
    game_card_padding: 16,
    game_button_padding: 14.0,
    camp_heading_font: 26.0,
    tool_card_height: 104.0,
    camp_card_height: 0.0,
    tool_card_icon: 50.0,
    room_preview_height: 200.0,
};

const COMPACT: LayoutSizes = LayoutSizes {
    widget: egui::Vec2::splat(FINGER),
    smallest_button: FINGER,
    field_padding: 14,
    dialog_padding: 10,
    around_dialog: 32.0,
    level_title_font: 17.0,
    logo_scale: 0.62,
    above_logo: 0.0,
    continue_padding: 4.0,
    game_card_padding: 10,
    game_button_padding: 8.0,
    camp_heading_font: 21.0,
    tool_card_height: 24.0,
    camp_card_height: 24.0,
    tool_card_icon: 32.0,
    room_preview_height: 99.0,
};

/// The window, divided between the board and the menu panel.
pub struct WindowSplit {
    /// The board's part, which also holds its legend and anything drawn under it.
    pub stage: egui::Rect,
    pub panel: egui::Rect,
}

impl Layout {
    fn new(window: egui::Rect, is_touch: bool) -> Self {
        let is_narrow = window.width() < NARROW && window.width() < window.height();
        let is_compact = is_touch || is_narrow || window.height() < SHORT;
        Self {
            window,
            arrangement: if is_compact {
                Arrangement::Compact
            } else {
                Arrangement::Roomy
            },
            panel_place: if is_narrow {
                PanelPlace::Below
            } else {
                PanelPlace::Beside
            },
            sizes: if is_compact { &COMPACT } else { &ROOMY },
            stacks_columns: is_narrow,
            saves_lines: is_compact,
            stacks_notice_buttons: window.width() < WIDE_STRIP,
            splits_button_rows: is_compact,
            shows_keys: !is_touch,
            focuses_text_fields: !is_touch,
            smallest_square: if is_touch { FINGER } else { 0.0 },
            tool_badge_radius: if is_touch { 0.21 } else { 0.15 },
            is_touch,
        }
    }

    /// Picks the words that suit the player's device, such as "Tap" or "Click".
    pub fn wording<T>(&self, for_touch: T, for_pointer: T) -> T {
        if self.is_touch {
            for_touch
        } else {
            for_pointer
        }
    }

    /// A key's name, or an empty string if keys aren't shown.
    pub fn key_label(&self, key: impl ToString) -> String {
        if self.shows_keys {
            key.to_string()
        } else {
            String::new()
        }
    }

    /// A button's width or height: its `usual` one, or more if a finger needs more.
    pub fn button_side(&self, usual: f32) -> f32 {
        usual.max(self.sizes.smallest_button)
    }

    /// Divides the window for a game or a replay.
    pub fn split(&self) -> WindowSplit {
        self.split_with(PANEL_WIDTHS)
    }

    /// Divides the window for the editor, whose panel is wider.
    pub fn split_for_editing(&self) -> WindowSplit {
        self.split_with(EDITOR_PANEL_WIDTHS)
    }

    fn split_with(&self, (least, most): (f32, f32)) -> WindowSplit {
        let window = self.window;
        let (stage, panel) = match self.panel_place {
            PanelPlace::Below => {
                let height = (window.height() * SHEET_SHARE)
                    .clamp(SHEET_HEIGHTS.0, SHEET_HEIGHTS.1)
                    .min(window.height() * 0.55);
                window.split_top_bottom_at_y((window.bottom() - height).round())
            }
            PanelPlace::Beside => {
                let width = (window.width() * 0.27)
                    .clamp(least, most)
                    .min(window.width() * 0.55);
                window.split_left_right_at_x((window.right() - width).round())
            }
        };
        WindowSplit { stage, panel }
    }

    /// The largest "interface size" setting, in steps of ten percent, that makes a difference in this window.
    pub fn largest_interface_size(&self, context: &egui::Context) -> u16 {
        let window = context.viewport_rect().size() * context.zoom_factor();
        let zoom_at = |size| zoom(Vec2::new(window.x, window.y), size, self.is_touch);
        let most = *Settings::INTERFACE_SIZES.end();
        let mut sizes = Settings::INTERFACE_SIZES.step_by(10);
        sizes
            .find(|&size| zoom_at(size) == zoom_at(most))
            .unwrap_or(most)
    }
}

/// Tells the player to press Enter, or to tap `button` if they are using a finger.
///
/// Requests call this, and they run before the frame's [`Layout`] is decided. So it looks at the latest input
/// instead of the layout.
pub fn press_enter_or_tap(input: &PanelInput, button: &str) -> String {
    if input.is_using_touch() {
        format!("Tap {button}")
    } else {
        "Press Enter".to_owned()
    }
}

fn decide(mut layout: ResMut<Layout>, context: Res<EguiHandle>, input: Res<PanelInput>) {
    *layout = Layout::new(context.content_rect(), input.is_using_touch());
    let widget = layout.sizes.widget;
    if context.global_style().spacing.interact_size != widget {
        context.all_styles_mut(|style| style.spacing.interact_size = widget);
    }
}

fn set_zoom(
    context: Res<EguiHandle>,
    window: Single<&Window>,
    settings: Res<Settings>,
    input: Res<PanelInput>,
) {
    context.set_zoom_factor(zoom(
        window.size(),
        settings.interface_size,
        input.is_using_touch(),
    ));
}

/// The scale of the panels. They grow with a large window, but never beyond what the window can hold.
fn zoom(window: Vec2, interface_size: u16, is_touch: bool) -> f32 {
    let growth = (window / Vec2::new(1280.0, 800.0)).min_element().max(1.0);
    let least_with_panel_beside = Vec2::new(520.0, if is_touch { 280.0 } else { 390.0 });
    let least_with_panel_below = Vec2::new(320.0, 480.0);
    let fits = |least: Vec2| (window / least).min_element();
    let most = fits(least_with_panel_beside)
        .max(fits(least_with_panel_below))
        .max(0.5);
    let zoom = (growth * f32::from(interface_size) / 100.0).min(most);
    // We round it, so that dragging the window's edge doesn't redraw every letter in each frame.
    (zoom * 20.0).round() / 20.0
}
