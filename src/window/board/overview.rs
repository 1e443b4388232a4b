//! When the squares are very small, draws all the pieces and marks as one picture. Only the hero keeps his
//! own sprite.

use std::sync::Arc;

use bevy::prelude::*;

use super::{mosaic, sprites::Sprites, squares::Squares, view::View, z_order};
use crate::{
    engine::{Grid, Kind, Layer},
    window::{
        art::icon_of,
        session::BoardSnapshot,
        settings::{Settings, Style},
        state::OnBoard,
    },
};

/// Marks the single sprite that shows all the pieces and forecasts when the view is zoomed far out.
#[derive(Component)]
#[require(DespawnOnExit<OnBoard> = DespawnOnExit(OnBoard))]
pub struct Overview {
    squares: Squares,
    /// Whether every picture was ready.
    is_whole: bool,
}

pub fn lay(
    mut commands: Commands,
    old: Option<Single<(Entity, &Overview)>>,
    snapshot: Res<BoardSnapshot>,
    settings: Res<Settings>,
    view: Res<View>,
    mut sprites: Sprites,
) {
    let squares = view.squares(0.0);
    if let Some((entity, old)) = old.as_deref() {
        if old.squares == squares && old.is_whole && !snapshot.is_changed() && !sprites.stale() {
            return;
        }
        commands.entity(*entity).despawn();
    }
    if !view.is_overview() || settings.look == Style::Classic {
        return;
    }
    let mut tiles: Vec<(&str, Option<Arc<[u8]>>)> = Vec::new();
    let mut index_of = |kind: Kind| {
        tiles
            .iter()
            .position(|&(id, _)| id == kind.id)
            .unwrap_or_else(|| {
                let picture = icon_of(kind, snapshot.game, settings.look);
                tiles.push((kind.id, sprites.tile(&picture)));
                tiles.len() - 1
            })
    };
    let mut shown = Grid::from_fn(snapshot.kinds.size(), |_| None);
    for forecast in snapshot.forecasts.iter().rev() {
        shown[forecast.square] = Some(index_of(forecast.mark(snapshot.game)));
    }
    for (square, &kind) in snapshot
        .kinds
        .iter()
        .filter(|(_, kind)| matches!(kind.layer, Layer::Item | Layer::Threat))
    {
        shown[square] = Some(index_of(kind));
    }
    let image = mosaic::lay(squares, view.square_pixels() as u32, |square| {
        tiles[shown[square]?].1.as_deref()
    });
    commands.spawn((
        Overview {
            squares,
            is_whole: tiles.iter().all(|(_, tile)| tile.is_some()),
        },
        mosaic::sprite(sprites.add(image), squares, z_order::PIECE),
    ));
}
