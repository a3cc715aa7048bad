//! Where a tile's picture goes, by Tiled's rules: in a cell, or as an object.

use std::f32::consts::FRAC_PI_3;

use glam::{Mat2, Vec2, vec2};

use crate::math::Rect;
use crate::world::{Cell, Orientation, Tile, TileMap, TileObject, Tileset};

/// A tile as a cell or an object holds it.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub cell: Cell,
    pub tileset: &'a Tileset,
    /// The tile's own size. The frames of its animation are scaled to it.
    pub size: Vec2,
    pub shown: Tile,
}

/// Takes the texels of `source` to the map's pixels.
#[derive(Clone, Copy)]
pub struct Placed {
    pub source: Rect,
    centre: Vec2,
    /// Where a step of one texel goes.
    axes: Mat2,
}

/// Halves go up, so that every tile moves alike.
pub fn whole(point: Vec2) -> Vec2 {
    (point + 0.5).floor()
}

impl Placed {
    pub fn stretched(source: Rect, over: Rect) -> Self {
        Self {
            source,
            centre: over.centre(),
            axes: Mat2::from_diagonal(over.size() / source.size()),
        }
    }

    pub fn point(&self, texel: Vec2) -> Vec2 {
        self.centre + self.axes * (texel - self.source.centre())
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(self.centre, self.axes.abs() * self.source.size())
    }

    /// A picture at its own size goes on whole pixels, so that each texel is one of them.
    fn snapped(self) -> Self {
        let (corner, axes) = (self.bounds().min, self.axes.abs());
        let own_size = axes == Mat2::IDENTITY || axes == Mat2::from_cols(Vec2::Y, Vec2::X);
        Self { centre: self.centre + (whole(corner) - corner) * f32::from(own_size), ..self }
    }
}

/// It stands on the lower left corner of its cell, so an oversized tile grows up and to the right.
pub fn in_cell(map: &TileMap, look: Look, cell: Rect, offset: Vec2) -> Placed {
    let size = if look.tileset.fills_cell { map.tile_size.as_vec2() } else { look.size };
    let foot = cell.point(0.0, 1.0) + offset;
    in_rect(map, look, Rect::at(foot - size.with_x(0.0), size)).snapped()
}

pub fn as_object(map: &TileMap, look: Look, object: &TileObject, offset: Vec2) -> Placed {
    let size = Vec2::select(object.size.cmpeq(Vec2::ZERO), look.size, object.size);
    let usual = vec2(if map.orientation == Orientation::Isometric { 0.5 } else { 0.0 }, 1.0);
    let upright =
        in_rect(map, look, Rect::at(-size * look.tileset.alignment.unwrap_or(usual), size));
    let turn = Mat2::from_angle(object.rotation.to_radians());
    let centre = map.object_point(object.position) + offset + turn * upright.centre;
    Placed { centre, axes: turn * upright.axes, ..upright }.snapped()
}

fn in_rect(map: &TileMap, Look { cell, tileset, shown, .. }: Look, rect: Rect) -> Placed {
    let (source, size) = (shown.source, rect.size());
    let mut scale = size / source.size();
    if tileset.keeps_aspect {
        scale = Vec2::splat(scale.min_element());
    }
    let centre = rect.centre() + tileset.offset * scale;
    let sign = |flag| if cell.has(flag) { -1.0 } else { 1.0 };
    let flip = vec2(sign(Cell::FLIP_X), sign(Cell::FLIP_Y));
    let axes = Mat2::from_diagonal(scale * flip);

    let sixths = u8::from(cell.has(Cell::FLIP_DIAGONAL)) + 2 * u8::from(cell.has(Cell::TURN_120));
    match sixths {
        1 | 2 if map.is_hexagonal() => {
            Placed { source, centre, axes: Mat2::from_angle(f32::from(sixths) * FRAC_PI_3) * axes }
        }
        3 if map.is_hexagonal() => Placed { source, centre, axes: -axes },
        // On its side, it still stands on the same corner.
        1 | 3 => Placed {
            source,
            centre: centre + (size.y - size.x) / 2.0,
            axes: Mat2::from_cols(Vec2::Y * flip * scale.x, Vec2::X * flip * scale.y),
        },
        _ => Placed { source, centre, axes },
    }
}

#[cfg(test)]
mod tests {
    use glam::{IVec2, UVec2, ivec2, uvec2};

    use super::*;
    use crate::testing::for_seeds;
    use crate::world::{Layer, TileGrid};

    fn map_of(tile: UVec2) -> TileMap {
        let tilesets = vec![Tileset::grid(TileGrid::new(0, tile, tile, 0, 0))];
        TileMap { tilesets, ..TileMap::new(uvec2(12, 9), uvec2(16, 16)) }
    }

    fn look(map: &TileMap, gid: u32) -> Look<'_> {
        let (cell, shown) = (Cell(gid), map.tile(Cell(gid), 0.0).unwrap().1);
        Look { cell, tileset: &map.tilesets[0], size: shown.source.size(), shown }
    }

    fn corners(placed: Placed) -> [[i32; 2]; 4] {
        placed.source.corners().map(|texel| placed.point(texel).round().as_ivec2().to_array())
    }

    #[test]
    fn flags_flip_a_tall_tile_and_keep_it_standing_on_its_cell() {
        let map = map_of(uvec2(16, 32));
        let cell = map.cell_rect(IVec2::ZERO);
        let corners = |gid| corners(in_cell(&map, look(&map, gid), cell, Vec2::ZERO));
        assert_eq!(corners(1), [[0, -16], [16, -16], [16, 16], [0, 16]]);
        assert_eq!(corners(268435457), corners(1));
        assert_eq!(corners(2147483649), [[16, -16], [0, -16], [0, 16], [16, 16]]);
        assert_eq!(corners(536870913), [[0, 0], [0, 16], [32, 16], [32, 0]]);
        assert_eq!(corners(3758096385), [[32, 16], [32, 0], [0, 0], [0, 16]]);
    }

    #[test]
    fn an_object_is_scaled_and_turned_about_its_position() {
        let mut map = map_of(uvec2(16, 32));
        let (position, size) = (vec2(100.0, 50.0), vec2(40.0, 0.0));
        let object = TileObject { cell: Cell(1), position, size, rotation: 90.0, opacity: 1.0 };
        let corners = |map: &TileMap| corners(as_object(map, look(map, 1), &object, Vec2::ZERO));
        assert_eq!(corners(&map), [[132, 50], [132, 90], [100, 90], [100, 50]]);
        map.tilesets[0].alignment = Some(Vec2::splat(0.5));
        map.tilesets[0].keeps_aspect = true;
        assert_eq!(corners(&map), [[116, 42], [116, 58], [84, 58], [84, 42]]);
    }

    #[test]
    fn every_tile_that_reaches_into_a_view_is_among_the_cells_showing() {
        for_seeds(|rng| {
            let mut map = map_of(uvec2(rng.u32(1..70), rng.u32(1..70)));
            map.tile_size = uvec2(rng.u32(1..40), rng.u32(1..40));
            map.orientation = Orientation::ALL[rng.usize(..Orientation::ALL.len())];
            map.tilesets[0].fills_cell = rng.u8(..4) == 0;
            let mut point = || ivec2(rng.i32(-60..60), rng.i32(-60..60)).as_vec2();
            let (mut layer, view) =
                (Layer::new("", map.size), Rect::at(point() + 60.0, point().abs()));
            (map.tilesets[0].offset, layer.offset) = (point(), point() / 4.0);
            let gid = 1 | rng.u32(..16) << 28;
            layer.set(IVec2::ZERO, Cell(gid));
            let showing = map.cells_showing(&layer, view);
            for cell in map.bounds().cells() {
                let drawn =
                    in_cell(&map, look(&map, gid), map.cell_rect(cell), layer.offset).bounds();
                assert!(showing.contains(cell) || !drawn.inset(0.01).overlaps(view), "{cell}");
            }
        });
    }
}
