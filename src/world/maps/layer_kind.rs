//! What a layer holds, if not a grid of tiles.

use std::rc::Rc;

use glam::Vec2;

use crate::world::{Cell, Inflow, Marshal, Orientation, Sink, marshal};

#[derive(Clone, PartialEq)]
pub enum LayerKind {
    Tiles,
    Picture(Backdrop),
    /// Each list has them all, from the back to the front.
    Objects {
        /// As Tiled's editor draws them.
        shown: Rc<Vec<TileObject>>,
        /// As `tmxrasterizer` does, which `map-png` follows.
        rasterized: Rc<Vec<TileObject>>,
    },
}

/// An image layer's picture. Its top left corner is at the layer's offset.
#[derive(Clone, Copy, PartialEq)]
pub struct Backdrop {
    /// Among the map's pictures, with any colour key already made transparent.
    /// An image layer need not have one.
    pub picture: Option<u32>,
    pub repeat_x: bool,
    pub repeat_y: bool,
}
marshal!(Backdrop { picture, repeat_x, repeat_y });

/// A tile that is not tied to the grid. Hidden objects, shapes and texts are not in the model.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileObject {
    /// With its flips.
    pub cell: Cell,
    /// `x` and `y` as the file has them. On an isometric map they run along the grid's axes, and
    /// a cell is as long as it is high. The tileset's `alignment` says what point of it is here.
    pub position: Vec2,
    /// In pixels. A side of 0 is the tile's own.
    pub size: Vec2,
    /// In degrees, clockwise about `position`.
    pub rotation: f32,
    pub opacity: f32,
}
marshal!(TileObject { cell, position, size, rotation, opacity });

impl LayerKind {
    /// Give them in the file's order, which they keep unless they are drawn `top_down` on some grid.
    pub fn objects(objects: Vec<TileObject>, top_down: Option<Orientation>) -> Self {
        let sorted = |depth: fn(Vec2) -> f32| {
            let mut objects = objects.clone();
            if top_down.is_some() {
                objects.sort_by(|a, b| depth(a.position).total_cmp(&depth(b.position)));
            }
            Rc::new(objects)
        };
        let rasterized = sorted(|position| position.y);
        let shown = match top_down {
            Some(Orientation::Isometric) => sorted(Vec2::element_sum),
            _ => rasterized.clone(),
        };
        Self::Objects { shown, rasterized }
    }

    pub fn order_as_rasterized(&mut self) {
        if let Self::Objects { shown, rasterized } = self {
            *shown = rasterized.clone();
        }
    }
}

impl Marshal for LayerKind {
    fn put(&self, out: &mut impl Sink) {
        match self {
            Self::Tiles => out.take_in(&[0]),
            Self::Picture(backdrop) => {
                out.take_in(&[1]);
                backdrop.put(out);
            }
            Self::Objects { shown, rasterized } => {
                out.take_in(&[2]);
                shown.put(out);
                rasterized.put(out);
            }
        }
    }

    fn take(from: &mut Inflow) -> Self {
        match u8::take(from) {
            0 => Self::Tiles,
            1 => Self::Picture(Marshal::take(from)),
            _ => Self::Objects { shown: Marshal::take(from), rasterized: Marshal::take(from) },
        }
    }
}
