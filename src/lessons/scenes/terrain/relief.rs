//! The field as it is drawn: thinned to one pixel a vertex, and put on the GPU.

use super::grid::Grid;
use super::land::Land;
use super::stretch::Stretch;
use super::{Params, Terrain, pitfalls, scene, shadows, technique};
use crate::lessons::prelude::*;

pub struct Relief {
    made_for: Recipe,
    pub field: HeightField,
    pub stretch: Stretch,
    /// Of the field at full size.
    pub census: Census,
    pub greys: Texture,
    pub sunshine: Texture,
    /// The `range` that casts those shadows.
    lit_for: Option<f32>,
    pub grid: Grid,
}

#[derive(Clone, Copy, PartialEq)]
struct Recipe {
    edits: u32,
    step: u32,
    stretch: bool,
    eight_bit: bool,
}

impl Relief {
    /// Keeps all of `old` that is still right.
    pub fn refreshed(old: Option<Self>, gl: &Gl, terrain: &Terrain, params: &Params) -> Self {
        let Params { step, stretch, eight_bit, .. } = *params;
        let recipe = Recipe { edits: terrain.work.edits, step, stretch, eight_bit };
        let mut relief = match old {
            Some(old) if old.made_for == recipe => old,
            old => Self::new(old, gl, terrain, recipe),
        };
        if relief.lit_for.replace(params.range) != Some(params.range) {
            let land = Land::new(&relief.field, relief.stretch, params);
            let Image { size, pixels } = shadows::sunshine(&land, scene::AFTERNOON.to_sun);
            relief.sunshine.write(UVec2::ZERO, size, &pixels);
        }
        relief
    }

    fn new(old: Option<Self>, gl: &Gl, terrain: &Terrain, made_for: Recipe) -> Self {
        let Recipe { step, stretch, eight_bit, .. } = made_for;
        let full = terrain.work.field();
        let max = if eight_bit { 255 } else { full.max() };
        let stored = |grey| {
            if eight_bit {
                pitfalls::eight_bit_grey(grey, full.max())
            } else {
                technique::stored_grey(grey)
            }
        };
        let census =
            |field: &HeightField| Census::of(field.levels().map(|grey| stored(grey) as u16));
        let side = full.size().max_element().min(HeightField::MOST_VERTICES_A_SIDE);
        let mut field = full.reduced((side - 1) / step + 1);
        // Fitted to the untouched field, so that the rest of the land stays still under a brush.
        let stretch = if stretch {
            Stretch::fitting(census(terrain.work.original()), max)
        } else {
            Stretch::NONE
        };

        let size = field.size();
        let (mut greys, sunshine, grid) = match old {
            Some(old) if old.field.size() == size => (old.greys, old.sunshine, old.grid),
            _ => (
                gl.blank_texture("height map", size, Format::R32F),
                gl.blank_texture("sunshine", shadows::size(&field), Format::Rgba8),
                Grid::new(gl, size),
            ),
        };
        let texels: Vec<_> = if eight_bit {
            // The shadows, the camera and the diagrams must see the same terraces.
            field = HeightField::from_fn(size, max, &|pixel| stored(field.grey(pixel)) as u16);
            field.greys().iter().map(|&byte| stretch.apply(byte.into())).collect()
        } else {
            field.greys().iter().map(|&grey| stretch.apply(technique::stored_grey(grey))).collect()
        };
        greys.write(UVec2::ZERO, size, &texels);
        Self {
            made_for,
            field,
            stretch,
            census: census(full),
            greys,
            sunshine,
            lit_for: None,
            grid,
        }
    }
}
