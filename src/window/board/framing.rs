//! Chooses which part of a board to show, and how large its squares should be.

use bevy::prelude::*;

use super::squares::{FLIP, centre};
use crate::{
    engine::{Grid, Map, Position, Size},
    games::expedition::{SHAKEN_OFF, TOP_SPEED},
};

/// When a game opens, its squares are at least this many points wide.
const LEGIBLE: f32 = 36.0;
/// If the board is too large to show whole, its squares open at most this many points wide.
const COMFORTABLE: f32 = 48.0;
/// A stretch that is flown with a throttle has many marks on each square, so its squares may be this wide.
const IN_FLIGHT: f32 = 76.0;
/// A room's outer walls are shown whole if its squares are then at least this wide.
const LEAST_WITH_WALLS: f32 = 40.0;
/// We enlarge the squares only as long as this many of them still fit in the view, both across and down.
const FEWEST_IN_VIEW: f32 = 14.0;
/// Squares may be this many points narrower than a finger needs, if the whole board then fits.
const GIVEN_UP_TO_FIT: f32 = 4.0;
/// The editor shows the whole map, unless its squares would then be narrower than this many points.
const SMALLEST_EDITED: f32 = 12.0;
/// The view looks ahead of the hero, towards his goal, by at most this fraction of its own size.
const LEAD: f32 = 0.28;

/// A ship with a throttle sees this many columns behind it, and at least this many in all: its pursuers, itself, and
/// two turns at top speed.
const BEHIND_IN_FLIGHT: f32 = SHAKEN_OFF as f32;
const COLUMNS_IN_FLIGHT: f32 = BEHIND_IN_FLIGHT + 1.0 + 2.0 * TOP_SPEED as f32;

/// Describes what the view should show: which part of the board, which square to follow, and at what size.
pub struct Framing {
    pub size: Size,
    /// The part of the board that matters, in squares from its top left corner.
    part: Rect,
    pub followed: Position,
    pub goal: Option<Position>,
    /// The view shows the whole of `part` if its squares would be at least this many points wide.
    smallest: f32,
    /// If the view can't show the whole of `part`, its squares start at least this many points wide.
    legible: f32,
    fit: Fit,
}

/// How the size of the squares is chosen.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    /// They are large enough to read, even if the board is then cropped.
    Legible,
    /// All of a room is in view.
    Whole,
    InFlight,
}

impl Framing {
    pub fn for_play(size: Size, part: Rect, followed: Position, goal: Option<Position>) -> Self {
        let part = part.union(Rect::from_center_size(centre(followed) * FLIP, Vec2::ONE));
        Self {
            size,
            part,
            followed,
            goal,
            smallest: LEGIBLE,
            legible: LEGIBLE,
            fit: Fit::Legible,
        }
    }

    pub fn for_editing(size: Size, cursor: Position) -> Self {
        let part = Rect::new(0.0, 0.0, size.cols as f32, size.rows as f32);
        Self {
            size,
            part,
            followed: cursor,
            goal: None,
            smallest: SMALLEST_EDITED,
            legible: LEGIBLE,
            fit: Fit::Legible,
        }
    }

    /// Makes the view open with squares that are at least this many points wide, or nearly so if it then shows all of its part.
    pub fn with_squares_of(self, least: f32) -> Self {
        Self {
            smallest: self.smallest.max(least - GIVEN_UP_TO_FIT),
            legible: self.legible.max(least),
            ..self
        }
    }

    /// Makes the view follow a ship with a throttle.
    pub fn in_flight(self) -> Self {
        Self {
            fit: Fit::InFlight,
            ..self
        }
    }

    /// Makes the view show every square that can be played on, however small that makes them.
    pub fn whole(self) -> Self {
        Self {
            fit: Fit::Whole,
            ..self
        }
    }

    /// The size of square that the view opens with, in pixels.
    pub fn square(&self, area: Vec2, pixels_per_point: f32) -> f32 {
        if self.fit == Fit::InFlight {
            let fit = (area / Vec2::new(COLUMNS_IN_FLIGHT, self.part.height())).min_element();
            return fit.min(IN_FLIGHT * pixels_per_point).floor();
        }
        let fit = (area / self.part.size()).min_element().floor();
        if self.fit == Fit::Whole {
            let board = Vec2::new(self.size.cols as f32, self.size.rows as f32);
            let with_walls = (area / board).min_element().floor();
            let has_room = with_walls >= LEAST_WITH_WALLS * pixels_per_point;
            return if has_room { with_walls } else { fit };
        }
        if fit >= self.smallest * pixels_per_point {
            return fit;
        }
        (area.min_element() / FEWEST_IN_VIEW)
            .clamp(
                self.legible * pixels_per_point,
                COMFORTABLE * pixels_per_point,
            )
            .ceil()
    }

    /// The point on which to centre the view. `view` is the view's width and height, in squares.
    pub fn focus(&self, view: Vec2) -> Vec2 {
        let followed = centre(self.followed) * FLIP;
        let lead = self
            .goal
            .map_or(Vec2::ZERO, |goal| (centre(goal) * FLIP - followed) / 2.0);
        let half = view.min(self.part.size()) / 2.0;
        let lead = match self.fit == Fit::InFlight {
            true => Vec2::X * (view.x / 2.0 - BEHIND_IN_FLIGHT - 0.5),
            false => lead.clamp(-view * LEAD, view * LEAD),
        };
        (followed + lead)
            .min(self.part.max - half)
            .max(self.part.min + half)
            * FLIP
    }
}

/// The rectangle around all the squares that aren't walls, plus half a square of the surrounding wall. It is
/// measured in squares from the board's top left corner.
pub fn open_part(map: &Grid<char>) -> Rect {
    let size = map.size();
    let open = map.iter().filter(|&(_, &glyph)| glyph != Map::WALL);
    let part = open.fold(Rect::EMPTY, |part, (square, _)| {
        part.union_point(centre(square) * FLIP)
    });
    Rect::from_corners(part.min - 1.0, part.max + 1.0).intersect(Rect::new(
        0.0,
        0.0,
        size.cols as f32,
        size.rows as f32,
    ))
}
