//! Which part of the board is shown, and at what size. All lengths are physical pixels.

use bevy::prelude::*;

use super::{
    framing::Framing,
    squares::{FLIP, Squares, centre},
};
use crate::{
    engine::Position,
    window::{
        input::{KeyMapApp, Scope},
        settings::Shortcut,
        state::{OnBoard, Screen},
    },
};

const CLOSEST: f32 = 96.0;
/// When squares are narrower than this many pixels, all the pieces are drawn as one picture.
const OVERVIEW: f32 = 16.0;
pub const ZOOM_STEP: f32 = 1.25;

pub fn plugin(app: &mut App) {
    let reset = |mut view: ResMut<View>| *view = View::default();
    app.init_resource::<View>()
        .add_systems(OnEnter(Screen::Editor), reset)
        .add_systems(OnEnter(OnBoard), reset)
        .add_shortcut(Shortcut::ZoomIn, Scope::OnBoardOrInEditor, |world| {
            world.resource_mut::<View>().zoom(Zoom::In)
        })
        .add_shortcut(Shortcut::ZoomOut, Scope::OnBoardOrInEditor, |world| {
            world.resource_mut::<View>().zoom(Zoom::Out)
        })
        .add_shortcut(Shortcut::ZoomFit, Scope::OnBoardOrInEditor, |world| {
            world.resource_mut::<View>().zoom(Zoom::Fit)
        });
}

/// A change of zoom: one step in, one step out, or a switch to or from the whole map.
#[derive(Clone, Copy)]
pub enum Zoom {
    In,
    Out,
    Fit,
}

/// The board's zoom and scroll position, which map its squares to the window's pixels.
#[derive(Resource)]
pub struct View {
    /// The part of the window that the panels leave for the board.
    area: Rect,
    board: Vec2,
    /// The width of a square. It is a whole number of pixels, so that squares meet without seams.
    square: f32,
    /// The size of square that the player has asked for.
    wanted: Option<f32>,
    /// The world coordinates at the centre of `area`. This is `None` until the board has first been laid out.
    focus: Option<Vec2>,
    /// Where the hero was when the player panned away. The view returns to him when he next moves.
    parked_at: Option<Position>,
    followed: Position,
}

impl Default for View {
    fn default() -> Self {
        Self {
            area: Rect::default(),
            board: Vec2::ONE,
            square: 1.0,
            wanted: None,
            focus: None,
            parked_at: None,
            followed: Position::new(1, 1),
        }
    }
}

impl View {
    /// Fits the board to `area`, and scrolls towards the point that `framing` asks for. `share` is the
    /// fraction of the remaining distance to scroll in this call.
    pub fn frame(&mut self, area: Rect, pixels_per_point: f32, framing: &Framing, share: f32) {
        let board = Vec2::new(framing.size.cols as f32, framing.size.rows as f32);
        (self.area, self.board, self.followed) = (area, board, framing.followed);
        let fit = (area.size() / board).min_element().floor().max(1.0);
        let wanted = self
            .wanted
            .unwrap_or_else(|| framing.square(area.size(), pixels_per_point));
        self.square = wanted.min(CLOSEST * pixels_per_point).max(fit).round();

        self.parked_at = self.parked_at.filter(|&parked| parked == framing.followed);
        let view = area.size() / self.square;
        let focus = match self.focus {
            Some(focus) if self.parked_at.is_some() => focus,
            Some(focus) => focus.lerp(framing.focus(view), share),
            None => framing.focus(view),
        };
        let half = view.min(board) / 2.0;
        self.focus = Some((focus * FLIP).min(board - half).max(half) * FLIP);
    }

    pub fn zoom(&mut self, zoom: Zoom) {
        self.wanted = match zoom {
            Zoom::In => Some((self.square * ZOOM_STEP).ceil()),
            Zoom::Out => Some((self.square / ZOOM_STEP).floor().max(1.0)),
            Zoom::Fit => (!self.shows_whole_map()).then_some(1.0),
        };
        self.square = self.wanted.unwrap_or(self.square);
    }

    /// Whether the player has zoomed out to the whole map. Another [`Zoom::Fit`] then returns to the usual zoom.
    pub fn shows_whole_map(&self) -> bool {
        self.wanted == Some(1.0)
    }

    /// Zooms, and keeps the same point of the board under `pixel`.
    pub fn zoom_at(&mut self, zoom: Zoom, pixel: Vec2) {
        let point = self.pixel_to_world(pixel);
        self.zoom(zoom);
        self.pan((self.pixel_to_world(pixel) - point) * FLIP * self.square);
    }

    /// Moves the board by this many pixels.
    pub fn pan(&mut self, pixels: Vec2) {
        self.focus = self.focus.map(|focus| focus - pixels * FLIP / self.square);
        self.parked_at = Some(self.followed);
    }

    pub fn square_pixels(&self) -> f32 {
        self.square
    }

    /// The pixel at the board's top left corner.
    fn origin(&self) -> Vec2 {
        (self.area.center() - self.focus.unwrap_or_default() * FLIP * self.square).round()
    }

    pub fn pixel_to_world(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin()) / self.square * FLIP
    }

    pub fn square_rect(&self, square: Position) -> Rect {
        Rect::from_center_size(
            self.origin() + centre(square) * FLIP * self.square,
            Vec2::splat(self.square),
        )
    }

    /// The part of the board that is shown.
    pub fn visible(&self) -> Rect {
        Rect::from_corners(self.origin(), self.origin() + self.board * self.square)
            .intersect(self.area)
    }

    /// The squares that are shown, whole or in part, and those up to `margin` beyond them.
    pub fn squares(&self, margin: f32) -> Squares {
        let Rect { min, max } = self.visible();
        let corner = |pixel| self.pixel_to_world(pixel) * FLIP;
        let first = (corner(min) - margin).floor().max(Vec2::ZERO).as_ivec2() + 1;
        let last = (corner(max) + margin).ceil().min(self.board).as_ivec2();
        Squares {
            first: Position::new(first.y, first.x),
            last: Position::new(last.y, last.x),
        }
    }

    /// Whether the middle of a square is shown.
    pub fn shows(&self, square: Position) -> bool {
        self.area.contains(self.square_rect(square).center())
    }

    /// Whether squares are so small that thousands of pieces may be in view.
    pub fn is_overview(&self) -> bool {
        self.square < OVERVIEW
    }

    pub fn is_cropped(&self) -> bool {
        (self.board * self.square).cmpgt(self.area.size()).any()
    }

    pub fn square_at(&self, pixel: Vec2) -> Option<Position> {
        let place = (self.pixel_to_world(pixel) * FLIP).floor();
        let on_board = place.cmpge(Vec2::ZERO).all() && place.cmplt(self.board).all();
        (on_board && self.area.contains(pixel))
            .then(|| Position::new(place.y as i32 + 1, place.x as i32 + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Size;

    const EREBOR: Size = Size { rows: 30, cols: 31 };
    const HUGE: Size = Size {
        rows: 128,
        cols: 128,
    };

    fn framed(width: f32, height: f32, scale: f32, size: Size, hero: Position) -> View {
        let mut view = View::default();
        view.frame(
            Rect::new(21.0, 21.0, 21.0 + width, 21.0 + height),
            scale,
            &Framing::for_editing(size, hero),
            1.0,
        );
        view
    }

    #[test]
    fn squares_are_whole_pixels_and_clicks_find_them_at_any_size_and_scale() {
        for (width, height, scale) in [
            (500.0, 577.0, 1.0),
            (933.5, 681.0, 1.5),
            (3000.0, 2001.0, 2.0),
        ] {
            let view = framed(width, height, scale, EREBOR, Position::new(1, 15));
            assert!(!view.is_cropped());
            assert!(
                height - view.visible().height() < 30.0 || width - view.visible().width() < 31.0
            );
            for square in EREBOR.squares() {
                let rect = view.square_rect(square);
                assert_eq!((rect.min, rect.max), (rect.min.round(), rect.max.round()));
                assert_eq!(view.square_at(rect.min + 0.5), Some(square));
                assert_eq!(view.square_at(rect.max - 0.5), Some(square));
            }
            assert_eq!(view.square_at(view.visible().min - 1.0), None);
        }
    }

    #[test]
    fn a_large_level_follows_the_hero_until_panned_and_again_once_he_moves() {
        let hero = Position::new(100, 64);
        let next = Position::new(101, 64);
        let mut view = framed(900.0, 700.0, 1.0, HUGE, hero);
        let middle = view.area.center();
        assert_eq!(view.square_at(middle), Some(hero));

        view.pan(Vec2::new(10.0 * view.square, 0.0));
        view.frame(view.area, 1.0, &Framing::for_editing(HUGE, hero), 1.0);
        assert_eq!(view.square_at(middle), Some(Position::new(100, 54)));
        view.frame(view.area, 1.0, &Framing::for_editing(HUGE, next), 1.0);
        assert_eq!(view.square_at(middle), Some(next));

        view.zoom(Zoom::Fit);
        view.frame(view.area, 1.0, &Framing::for_editing(HUGE, next), 1.0);
        assert!(!view.is_cropped());
    }
}
