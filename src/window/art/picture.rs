//! Says which SVG files make up a picture.

use crate::{
    engine::{Game, Grid, Kind, Position},
    games,
    look::Base,
    window::settings::Style,
};

/// A picture, made of one or more SVG files from the same folder. The first file is drawn at the bottom.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub(super) folder: &'static str,
    pub(super) high_contrast: bool,
    pub(super) layers: Vec<&'static str>,
    /// The hero who is drawn over a scene. His folder has a file of the same name as the scene's.
    hero: Option<&'static str>,
}

impl Picture {
    pub fn shared(name: &'static str) -> Self {
        Self {
            folder: "shared",
            high_contrast: false,
            layers: vec![name],
            hero: None,
        }
    }

    pub fn of(game: &dyn Game, name: &'static str) -> Self {
        Self::stack(game, vec![name])
    }

    pub fn stack(game: &dyn Game, layers: Vec<&'static str>) -> Self {
        Self {
            folder: folder_of(game),
            high_contrast: false,
            layers,
            hero: None,
        }
    }

    pub fn scene_with(game: &dyn Game, scene: &'static str, hero: Kind) -> Self {
        Self {
            hero: Some(hero.id),
            ..Self::of(game, scene)
        }
    }

    pub fn high_contrast(game: &dyn Game, name: &'static str) -> Self {
        Self {
            high_contrast: true,
            ..Self::of(game, name)
        }
    }

    pub fn under(mut self, name: &'static str) -> Self {
        self.layers.push(name);
        self
    }

    /// The ground of one square of `map`, whose cell is of this `kind`.
    pub fn ground(
        game: &dyn Game,
        style: Style,
        kind: Kind,
        square: Position,
        map: &Grid<char>,
    ) -> Self {
        let tile = games::look(game).tile(kind, square, map);
        match style {
            Style::Painted => Self::stack(game, tile.0),
            Style::HighContrast | Style::Classic => tile
                .gaps()
                .fold(Self::high_contrast(game, kind.id), Self::under),
        }
    }

    /// What is left to draw of a square's ground, where a backdrop shows the floor and the walls.
    pub fn over_backdrop(game: &dyn Game, kind: Kind, square: Position, map: &Grid<char>) -> Self {
        Self::stack(
            game,
            games::look(game).tile_over_backdrop(kind, square, map).0,
        )
    }

    /// Lays another picture of the same folder over this one.
    pub fn under_picture(mut self, over: Self) -> Self {
        self.layers.extend(over.layers);
        self
    }

    /// Its files, with the lowest first.
    pub(super) fn paths(&self) -> Vec<String> {
        let hero = self.hero.map(|hero| format!("{hero}/{}", self.layers[0]));
        let layers = self.layers.iter().copied().chain(hero.as_deref());
        layers.map(|layer| self.path(layer)).collect()
    }

    fn path(&self, name: &str) -> String {
        if name == Base::THREAT.picture {
            return format!("shared/{name}.svg");
        }
        let set = if self.high_contrast { "/contrast" } else { "" };
        format!("{}{set}/{name}.svg", self.folder)
    }
}

/// The picture of a kind of thing, in a style and at a frame of its animation.
pub fn picture_of(kind: Kind, game: &dyn Game, style: Style, frame: usize) -> Picture {
    let frames = games::look(game).sprite_style(kind).frames;
    match style {
        Style::Painted => Picture::of(game, frames.get(frame).unwrap_or(&kind.id)),
        Style::HighContrast | Style::Classic => Picture::high_contrast(game, kind.id),
    }
}

pub fn folder_of(game: &dyn Game) -> &'static str {
    games::look(game).folder().unwrap_or(game.id())
}

/// The picture that a panel shows for a kind of thing.
pub fn icon_of(kind: Kind, game: &dyn Game, style: Style) -> Picture {
    let mut picture = picture_of(kind, game, style, 0);
    if games::look(game).sprite_style(kind).base == Some(Base::THREAT) {
        picture.layers.insert(0, Base::THREAT.picture);
    }
    picture
}
