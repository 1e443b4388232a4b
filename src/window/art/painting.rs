//! Decides when each picture is painted, and by whom.
//!
//! A desktop paints a picture in the frame that asks for it. A page stands still while a frame is made,
//! so it spreads the quick pictures over several frames, and hands the slow ones to a worker.

use std::time::Duration;

use bevy::{
    asset::RenderAssetUsages,
    platform::{
        collections::{HashMap, HashSet},
        time::Instant,
    },
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    window::RequestRedraw,
};
use resvg::tiny_skia::Pixmap;
use serde_bytes::ByteBuf;

use super::{
    painter::{Alpha, Paint, Painter, Painting},
    picture::Picture,
};
use crate::{
    platform::{clock, page::Page},
    window::jobs,
};

/// A page's frame paints until it is this old.
pub const FRAME_AGE: Duration = Duration::from_millis(12);
/// One that follows an unfinished frame paints for this long at any age, or a slow device would never be done.
const CATCHING_UP: Duration = Duration::from_millis(5);

#[derive(Resource, Default)]
pub struct Art {
    painter: Painter,
    /// When this frame began. Only a page keeps track.
    began: Option<Instant>,
    /// For how much longer this frame may paint, however old it is.
    owed: Duration,
    /// Whether this frame has left a quick picture to the next.
    is_behind: bool,
    /// The slow pictures that this frame has asked for.
    wanted: HashSet<Painting>,
    /// The worker has one batch at a time, so that it never has a backlog of sizes gone by.
    is_worker_busy: bool,
    /// What the worker has just sent. What this frame doesn't take is no longer wanted.
    delivered: HashMap<Painting, ByteBuf>,
}

pub fn plugin(app: &mut App) {
    let on_page = resource_exists::<Page>;
    app.init_resource::<Art>()
        .add_systems(First, begin_frame.run_if(on_page))
        .add_systems(Last, end_frame.run_if(on_page));
}

fn begin_frame(mut art: ResMut<Art>) {
    art.began = Some(clock::instant());
    art.owed = match std::mem::take(&mut art.is_behind) {
        true => CATCHING_UP,
        false => Duration::ZERO,
    };
}

fn end_frame(world: &mut World) {
    let mut art = world.resource_mut::<Art>();
    art.delivered.clear();
    let wanted = Vec::from_iter(art.wanted.drain());
    let is_behind = art.is_behind;
    if !wanted.is_empty() && !std::mem::replace(&mut art.is_worker_busy, true) {
        jobs::compute(world, Paint(wanted.clone()), |world, painted| {
            let mut art = world.resource_mut::<Art>();
            art.delivered.extend(wanted.into_iter().zip(painted));
            art.is_worker_busy = false;
        });
    }
    if is_behind {
        world.write_message(RequestRedraw);
    }
}

/// An image that is kept only on the graphics card.
pub fn image_of_bytes(pixels: UVec2, rgba: Vec<u8>) -> Image {
    let size = Extent3d {
        width: pixels.x,
        height: pixels.y,
        depth_or_array_layers: 1,
    };
    Image::new(
        size,
        TextureDimension::D2,
        rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

impl Art {
    /// Lets this frame paint every quick picture that it is asked for.
    pub fn lift_time_limit(&mut self) {
        self.owed = Duration::MAX;
    }

    pub fn is_worker_busy(&self) -> bool {
        self.is_worker_busy
    }

    /// Whether this frame may start on another picture. If not, another frame will come.
    pub fn find_time(&mut self) -> bool {
        self.is_behind |=
            self.owed.is_zero() && self.began.is_some_and(|began| began.elapsed() >= FRAME_AGE);
        !self.is_behind
    }

    /// Gives nothing if the picture isn't ready. Then ask again in each frame.
    pub fn image(&mut self, painting: &Painting) -> Option<Image> {
        let rgba = if self.began.is_some() && painting.is_slow() {
            self.take_or_order(painting)
        } else {
            self.find_time()
                .then(|| self.timed(|painter| painter.rgba(painting)))
        };
        Some(image_of_bytes(painting.pixels(), rgba?))
    }

    /// Paints at once, however long that takes.
    pub fn paint(&mut self, picture: &Picture, pixels: UVec2) -> Pixmap {
        self.timed(|painter| painter.canvas(&Painting::new(picture, pixels, Alpha::Premultiplied)))
    }

    fn take_or_order(&mut self, painting: &Painting) -> Option<Vec<u8>> {
        let delivered = self.delivered.remove(painting);
        if delivered.is_none() {
            self.wanted.insert(painting.clone());
        }
        delivered.map(ByteBuf::into_vec)
    }

    fn timed<T>(&mut self, paint: impl FnOnce(&mut Painter) -> T) -> T {
        let began = clock::instant();
        let painted = paint(&mut self.painter);
        self.owed = self.owed.saturating_sub(began.elapsed());
        painted
    }
}
