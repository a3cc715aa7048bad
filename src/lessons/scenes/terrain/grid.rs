//! The flat grid. A vertex holds only its pixel's column and row, so sculpting never changes the
//! mesh, and one band of it can be drawn again and again down a large picture.

use super::technique;
use crate::lessons::prelude::*;

/// Enough for the island to be a single band.
const MOST_CELLS_A_BAND: u32 = 70_000;

pub struct Grid {
    band: Mesh,
    band_rows: u32,
    /// Of the whole grid. One more ring of them around the edge hangs down as a skirt.
    cells: UVec2,
}

impl Grid {
    pub fn new(gl: &Gl, pixels: UVec2) -> Self {
        let cells = pixels + 1;
        let band_rows = cells.y.min(MOST_CELLS_A_BAND / cells.x);
        let columns = cells.x + 1;
        let vertices: Vec<_> = (0..columns * (band_rows + 1))
            .map(|index| uvec2(index % columns, index / columns).as_vec2())
            .collect();
        let mut indices = Vec::with_capacity((6 * cells.x * band_rows) as usize);
        for cell in cells_in_quick_order(uvec2(cells.x, band_rows)) {
            indices.extend(technique::cell_triangles(cell, columns));
        }
        let data = MeshData::triangles(bytemuck::cast_slice(&vertices), &[2]).indexed(&indices);
        Self { band: gl.mesh("flat grid", data), band_rows, cells }
    }

    /// From the last row to the first, as within the band, so only the top band is cut short.
    #[track_caller]
    pub fn draw(&self, draw: &mut Draw, label: &'static str) {
        let mut rows_left = self.cells.y;
        while rows_left > 0 {
            let rows = rows_left.min(self.band_rows);
            // The skirt's first column and row are −1.
            let first_pixel = vec2(0.0, rows_left as f32 - self.band_rows as f32) - 1.0;
            draw.uniform("u_first_pixel", first_pixel);
            draw.draw_range(label, &self.band, 0..6 * self.cells.x * rows, State::SOLID);
            rows_left -= rows;
        }
    }
}
