//! How far a map's tiles reach: beyond their cells, into a view, and in all.

use glam::{IVec2, UVec2, Vec2, vec2};

use crate::math::Rect;
use crate::world::{Cell, CellRange, Layer, Orientation, TileMap, Tileset};

/// Tiled keeps an infinite map in chunks of this many cells a side.
const TILED_CHUNK: i32 = 16;

impl TileMap {
    /// A rectangle that holds any tile of a tileset, measured from its cell's lower left corner.
    fn reach(&self, tileset: &Tileset, flags: Cell) -> Rect {
        let size = if tileset.fills_cell { self.tile_size.as_vec2() } else { tileset.largest() };
        // A tile's offset grows with it.
        let offset = tileset.offset * (size / tileset.smallest()).max(Vec2::ONE);
        let offsets =
            if size == tileset.smallest() && !tileset.fills_cell { offset } else { Vec2::ZERO };
        let (mut min, mut max) = (vec2(0.0, -size.y), vec2(size.x, 0.0));
        if self.is_hexagonal() && flags.has(Cell::FLIP_DIAGONAL | Cell::TURN_120) {
            (min, max) = (min - size.length() / 2.0, max + size.length() / 2.0);
        } else if flags.has(Cell::FLIP_DIAGONAL) {
            (min.y, max.x) = (-size.max_element(), size.max_element());
        }
        Rect { min: min + offset.min(offsets), max: max + offset.max(offsets) }
    }

    /// `view`, grown to touch the cell of every tile of `layer` that reaches into it.
    pub fn widened_for(&self, layer: &Layer, view: Rect) -> Rect {
        let written = layer.written();
        let index = |gid| self.tilesets.partition_point(|tileset| tileset.first_gid <= gid);
        let used = index(written.least_gid).saturating_sub(1)..index(written.greatest_gid);
        let cell = self.cell_size();
        let mut reach = Rect::at(vec2(0.0, -cell.y), cell);
        for tileset in self.tilesets.get(used).unwrap_or_default() {
            let Rect { min, max } = self.reach(tileset, written.flags);
            reach = Rect { min: reach.min.min(min), max: reach.max.max(max) };
        }
        // Tiles are rounded to whole pixels, which odd diamonds are not on.
        let halves =
            self.orientation == Orientation::Isometric && self.tile_size & 1 != UVec2::ZERO;
        let slack = if halves { 0.5 } else { 0.0 };
        Rect {
            min: view.min - (reach.max + layer.offset + slack).ceil() + cell.with_y(0.0),
            max: view.max - (reach.min + layer.offset - slack).floor() - cell.with_x(0.0),
        }
    }

    /// The cells of a layer whose tiles can show in `view`, even by overhanging from outside it.
    pub fn cells_showing(&self, layer: &Layer, view: Rect) -> CellRange {
        self.cells_touching(self.widened_for(layer, view))
    }

    /// The cells in `view`, and those from which a tile of any layer can reach into it.
    pub fn cells_seen(&self, view: Rect) -> CellRange {
        let layers = self.layers.iter().filter(|layer| layer.has_cells());
        let ranges = layers.map(|layer| self.cells_showing(layer, view));
        ranges.fold(self.cells_touching(view), CellRange::with)
    }

    /// The rectangle round a range of cells, in whole pixels as Tiled counts it.
    pub fn rect_round(&self, range: CellRange) -> Rect {
        let (first, count, cell) =
            (range.first.as_vec2(), range.size().as_vec2(), self.cell_size());
        match self.orientation {
            Orientation::Orthogonal => Rect::at(first * cell, count * cell),
            Orientation::Isometric => {
                let corner = vec2(first.x - first.y - count.y, first.x + first.y) * cell / 2.0;
                let size = count.element_sum() * cell / 2.0;
                Rect::at(corner.trunc() + Vec2::X * self.apex(), size.trunc())
            }
            Orientation::Staggered { axis, .. } => {
                let (step, mut spare) = (self.step(), Vec2::ZERO);
                spare[axis] = self.bevel()[axis];
                spare[1 - axis] = if count[axis] > 1.0 { step[1 - axis] / 2.0 } else { 0.0 };
                Rect::at(first * step, count * step + spare)
            }
        }
    }

    /// The corners of a range, clockwise from its first cell: a diamond on an isometric map.
    pub fn range_outline(&self, range: CellRange) -> [Vec2; 4] {
        if range.is_empty() {
            return [Vec2::ZERO; 4];
        }
        let (first, end) = (range.first.as_vec2(), range.last.as_vec2() + 1.0);
        match self.orientation {
            Orientation::Isometric => Rect { min: first, max: end }
                .corners()
                .map(|corner| self.object_point(corner * self.tile_size.y as f32)),
            _ => self.rect_round(range).corners(),
        }
    }

    /// The part of the map that has, or had, tiles in it; or all of it, if none has.
    pub fn used_cells(&self) -> CellRange {
        let used = |layer: &Layer| {
            let CellRange { first, last } = layer.written().places;
            CellRange { first: first + layer.origin, last: last + layer.origin }
        };
        let all = self.layers.iter().map(used).fold(CellRange::EMPTY, CellRange::with);
        Some(all.within(self.bounds())).filter(|all| !all.is_empty()).unwrap_or(self.bounds())
    }

    /// Where to start looking: the cell nearest the middle of the used part that has a tile.
    pub fn middle_cell(&self) -> IVec2 {
        let used = self.used_cells();
        let (middle, stride) = ((used.first + used.last) / 2, used.size() / 32 + 1);
        let samples = CellRange::at(IVec2::ZERO, UVec2::ONE).grown(16).cells();
        samples
            .map(|sample| middle + sample * stride)
            .filter(|&cell| {
                self.layers.iter().any(|layer| layer.visible && layer.get(cell).gid() > 0)
            })
            .min_by_key(|&cell| ((cell - middle) / stride).length_squared())
            .unwrap_or(middle)
    }

    /// How many of the map's pixels to show in one, so that a cell is 8 to 32 across, as the
    /// suite's own are. It is a power of two.
    pub fn shrink(&self) -> f32 {
        let (short, long) = (self.tile_size.min_element(), self.tile_size.max_element());
        let eighths = match long {
            ..8 => 1 << long.ilog2(),
            _ => 8 * long.div_ceil(32).next_power_of_two(),
        };
        // A sliver of a cell is kept two pixels thick, or the view would hold too many.
        eighths.min(4 << short.ilog2()) as f32 / 8.0
    }

    /// What Tiled's rasterizer frames: the cells, and room for each layer's offset, even a hidden
    /// one's. It looks at every tile of an infinite map.
    pub fn frame(&self) -> Rect {
        let mut cells = self.bounds();
        if self.infinite {
            let filled =
                self.layers.iter().map(Layer::filled).fold(CellRange::EMPTY, CellRange::with);
            let one = CellRange::at(IVec2::ZERO, UVec2::ONE);
            cells = if filled.is_empty() { one } else { filled.in_blocks(TILED_CHUNK) };
        }
        let mut rect = self.rect_round(cells);
        if self.infinite && self.orientation == Orientation::Isometric {
            rect = self.as_tiled_1_8_frames(cells, rect);
        }
        let offsets = self.layers.iter().map(|layer| layer.offset);
        let Rect { min, max } = rect;
        Rect {
            min: min + offsets.clone().fold(Vec2::ZERO, Vec2::min).floor(),
            max: max + offsets.fold(Vec2::ZERO, Vec2::max).ceil(),
        }
    }

    /// Tiled 1.8 finds the left edge of an infinite isometric map as it does the top. That is
    /// followed here, unless it would cut cells off.
    fn as_tiled_1_8_frames(&self, cells: CellRange, true_frame: Rect) -> Rect {
        let left = (cells.first.element_sum() as f32 * self.cell_size().x / 2.0).trunc();
        let (frame, mut fits) = (Rect::at(true_frame.min.with_x(left), true_frame.size()), true);
        for layer in &self.layers {
            layer.each_tile(&mut |cell, _| {
                let rect = self.cell_rect(cell);
                fits &= frame.min.x <= rect.min.x && rect.max.x <= frame.max.x;
            });
        }
        if fits { frame } else { true_frame }
    }
}

#[cfg(test)]
mod tests {
    use glam::{ivec2, uvec2};

    use super::*;

    /// The sizes are those that tmxrasterizer gives.
    #[test]
    fn the_frame_holds_the_cells_and_every_offset() {
        let mut map = TileMap::new(uvec2(2, 2), uvec2(16, 16));
        map.layers.push(Layer::new("", map.size));
        (map.layers[0].offset, map.layers[0].visible) = (vec2(5.0, -3.5), false);
        assert_eq!(map.frame(), Rect::new(0.0, -4.0, 37.0, 36.0));

        map.infinite = true;
        map.layers[0] = Layer::covering("", CellRange::at(ivec2(-3, 0), uvec2(70, 1)));
        assert_eq!(map.frame(), Rect::new(0.0, 0.0, 16.0, 16.0));
        map.layers[0].set(ivec2(-2, 0), Cell(1));
        assert_eq!(map.frame(), Rect::new(-256.0, 0.0, 256.0, 256.0));
    }

    #[test]
    fn the_frame_cuts_off_no_cell_of_an_infinite_map() {
        crate::testing::for_seeds(|rng| {
            let orientation = Orientation::ALL[rng.usize(..Orientation::ALL.len())];
            let mut map = TileMap::new(uvec2(30, 20), uvec2(32, 16));
            let cell = ivec2(rng.i32(-90..90), rng.i32(-90..90));
            map.layers.push(Layer::covering("", CellRange::at(cell, UVec2::ONE)));
            map.layers[0].set(cell, Cell(1));
            (map.orientation, map.infinite) = (orientation, true);
            let (frame, rect) = (map.frame(), map.cell_rect(cell));
            assert!(frame.min.cmple(rect.min).all() && frame.max.cmpge(rect.max).all());
            assert_eq!(map.middle_cell(), cell);
        });
    }
}
