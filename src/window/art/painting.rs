//! Decides when and where each picture is painted.
//!
//! A desktop paints a picture in the frame that asks for it. A web page freezes while a frame is being made,
//! so there a worker paints every picture, and the picture appears in a later frame.

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::{HashMap, HashSet},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::tiny_skia::Pixmap;
use serde_bytes::ByteBuf;

use super::{
    painter::{Alpha, Paint, Painter, Painting},
    picture::Picture,
};
use crate::{platform::page::Page, window::jobs};

/// The resource that sprites and panels get their painted pictures from.
#[derive(Resource, Default)]
pub struct Art {
    painter: Painter,
    /// The work for the painting worker. This is `None` on a desktop, which paints each picture at once.
    orders: Option<Orders>,
}

/// The pictures that a page is waiting for its worker to paint.
#[derive(Default)]
struct Orders {
    /// The pictures that this frame has asked for.
    wanted: HashSet<Painting>,
    /// The worker gets one batch at a time. Otherwise a zoom would queue up sizes that are no longer needed.
    is_worker_busy: bool,
    /// The pictures that the worker has just sent. Any that this frame doesn't take are dropped.
    delivered: HashMap<Painting, ByteBuf>,
}

pub fn plugin(app: &mut App) {
    let take_orders = |mut art: ResMut<Art>| art.orders = Some(default());
    let drop_unclaimed = |mut art: ResMut<Art>| art.orders().delivered.clear();
    app.init_resource::<Art>()
        .add_systems(First, take_orders.run_if(resource_added::<Page>))
        .add_systems(
            Last,
            (drop_unclaimed, send_orders).run_if(resource_exists::<Page>),
        );
}

fn send_orders(world: &mut World) {
    let orders = world.resource_mut::<Art>().into_inner().orders();
    let wanted = Vec::from_iter(orders.wanted.drain());
    if wanted.is_empty() || orders.is_worker_busy {
        return;
    }
    orders.is_worker_busy = true;
    jobs::compute(world, Paint(wanted.clone()), |world, painted| {
        let orders = world.resource_mut::<Art>().into_inner().orders();
        orders.delivered.extend(wanted.into_iter().zip(painted));
        orders.is_worker_busy = false;
    });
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
    pub fn is_worker_busy(&self) -> bool {
        self.orders
            .as_ref()
            .is_some_and(|orders| orders.is_worker_busy)
    }

    /// Returns a picture's pixels, or `None` if they aren't ready. In that case, ask again in every frame
    /// until they are.
    pub fn rgba(&mut self, painting: &Painting) -> Option<Vec<u8>> {
        let Some(orders) = &mut self.orders else {
            return Some(self.painter.rgba(painting));
        };
        let delivered = orders.delivered.remove(painting);
        if delivered.is_none() {
            orders.wanted.insert(painting.clone());
        }
        delivered.map(ByteBuf::into_vec)
    }

    /// Like [`Self::rgba`], but returns the pixels as a Bevy image.
    pub fn image(&mut self, painting: &Painting) -> Option<Image> {
        Some(image_of_bytes(painting.pixels(), self.rgba(painting)?))
    }

    /// Paints at once, however long that takes.
    pub fn paint(&mut self, picture: &Picture, pixels: UVec2) -> Pixmap {
        self.painter
            .canvas(&Painting::new(picture, pixels, Alpha::Premultiplied))
    }

    fn orders(&mut self) -> &mut Orders {
        self.orders.get_or_insert_default()
    }
}
