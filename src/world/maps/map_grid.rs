//! Where a map's cells are, in pixels, and in what order they are drawn.

use std::ops::Deref;

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::math::Rect;
use crate::world::{CellRange, Inflow, Marshal, Sink, TileMap};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Orientation {
    Orthogonal,
    /// Diamonds: x runs down to the right, y down to the left.
    Isometric,
    /// Every other row is shifted by half a cell; or every other column, if `axis` is 0.
    /// With a `hex_side` the map is hexagonal, and without one its cells are diamonds.
    Staggered {
        axis: usize,
        shift_even: bool,
        hex_side: Option<u32>,
    },
}

impl Orientation {
    /// One of each sort.
    #[cfg(test)]
    pub const ALL: [Self; 6] = [
        Self::Orthogonal,
        Self::Isometric,
        Self::Staggered { axis: 1, shift_even: false, hex_side: None },
        Self::Staggered { axis: 0, shift_even: true, hex_side: None },
        Self::Staggered { axis: 1, shift_even: true, hex_side: Some(6) },
        Self::Staggered { axis: 0, shift_even: false, hex_side: Some(12) },
    ];
}

impl Marshal for Orientation {
    fn put(&self, out: &mut impl Sink) {
        match *self {
            Self::Orthogonal => out.take_in(&[2]),
            Self::Isometric => out.take_in(&[3]),
            Self::Staggered { axis, shift_even, hex_side } => {
                out.take_in(&[axis as u8]);
                shift_even.put(out);
                hex_side.put(out);
            }
        }
    }

    fn take(from: &mut Inflow) -> Self {
        match u8::take(from).into() {
            2 => Self::Orthogonal,
            3 => Self::Isometric,
            axis => Self::Staggered {
                axis,
                shift_even: Marshal::take(from),
                hex_side: Marshal::take(from),
            },
        }
    }
}

/// A cell's corners, as a slice that needs no allocation.
#[derive(Default)]
pub struct Outline {
    corners: [Vec2; 8],
    count: usize,
}

impl Deref for Outline {
    type Target = [Vec2];

    fn deref(&self) -> &[Vec2] {
        // A cell too far out for floats to tell its corners apart still has one.
        &self.corners[..self.count.max(1)]
    }
}

/// Kept well within the integers, however far off the point was.
fn whole_cell(place: Vec2) -> IVec2 {
    place.as_ivec2().clamp(IVec2::splat(-1 << 24), IVec2::splat(1 << 24))
}

impl TileMap {
    pub fn is_hexagonal(&self) -> bool {
        matches!(self.orientation, Orientation::Staggered { hex_side: Some(_), .. })
    }

    /// Of a cell's bounding rectangle. Tiled staggers a cell only by whole pixels, so it rounds some down.
    pub fn cell_size(&self) -> Vec2 {
        let Orientation::Staggered { axis, hex_side, .. } = self.orientation else {
            return self.tile_size.as_vec2();
        };
        let mut size = (self.tile_size & !1).as_ivec2();
        if let Some(side) = hex_side.filter(|_| self.keeps_odd_hexagons) {
            let bevel = (self.tile_size[axis] as i32 - side as i32) / 2;
            size[axis] = side as i32 + 2 * bevel;
        }
        size.max(IVec2::splat(2)).as_vec2()
    }

    /// From one column to the next, and one row to the next, unless the map is isometric.
    pub fn step(&self) -> Vec2 {
        let mut step = self.cell_size();
        if let Orientation::Staggered { axis, hex_side, .. } = self.orientation {
            let side = hex_side.unwrap_or(0) as f32;
            step[axis] = ((step[axis] - side) / 2.0).trunc() + side;
        }
        step
    }

    /// The x of the top of an isometric map's first cell.
    pub(super) fn apex(&self) -> f32 {
        (self.size.y as f32 * self.tile_size.x as f32 / 2.0).floor()
    }

    /// A cell's bounding rectangle, in the map's pixels.
    pub fn cell_rect(&self, cell: IVec2) -> Rect {
        let (size, mut place) = (self.cell_size(), cell.as_vec2());
        let corner = match self.orientation {
            Orientation::Orthogonal => place * size,
            Orientation::Isometric => {
                vec2(place.x - place.y - 1.0, place.x + place.y) * size / 2.0
                    + Vec2::X * self.apex()
            }
            Orientation::Staggered { axis, shift_even, .. } => {
                place[1 - axis] += if (cell[axis] % 2 == 0) == shift_even { 0.5 } else { 0.0 };
                place * self.step()
            }
        };
        Rect::at(corner, size)
    }

    /// How far a cell's corners are cut from those of its rectangle, along each side.
    pub(super) fn bevel(&self) -> Vec2 {
        let mut bevel = self.cell_size() / 2.0;
        match self.orientation {
            Orientation::Orthogonal => bevel = Vec2::ZERO,
            Orientation::Isometric => {}
            Orientation::Staggered { axis, hex_side, .. } => {
                bevel[axis] = (self.step()[axis] - hex_side.unwrap_or(0) as f32).max(0.0);
            }
        }
        bevel
    }

    /// A cell's rectangle, diamond or hexagon, clockwise.
    pub fn cell_outline(&self, cell: IVec2) -> Outline {
        let ([a, b, c, d], bevel) = (self.cell_rect(cell).corners(), self.bevel());
        let (x, y) = (bevel.with_y(0.0), bevel.with_x(0.0));
        let octagon = [a + x, b - x, b + y, c - y, c - x, d + x, d - y, a + y, a + x];
        let mut outline = Outline::default();
        for side in octagon.windows(2).filter(|side| side[0] != side[1]) {
            outline.corners[outline.count] = side[0];
            outline.count += 1;
        }
        outline
    }

    /// The cell whose outline holds a point.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        let rough = whole_cell(self.grid_place(point).floor());
        if !matches!(self.orientation, Orientation::Staggered { .. }) {
            return rough;
        }
        let (half, bevel) = (self.cell_size() / 2.0, self.bevel().max(Vec2::splat(0.01)));
        // Positive outside the cell, and negative within.
        let outside = |cell: IVec2| {
            let beyond = (point - self.cell_rect(cell).centre()).abs() - half;
            beyond.max_element().max(((beyond + bevel) / bevel).element_sum() - 1.0)
        };
        let near = CellRange { first: rough - 1, last: rough }.cells();
        near.min_by(|&a, &b| outside(a).total_cmp(&outside(b))).unwrap_or(rough)
    }

    /// A point in columns and rows, taking no account of any stagger.
    fn grid_place(&self, point: Vec2) -> Vec2 {
        if self.orientation != Orientation::Isometric {
            return point / self.step();
        }
        let Vec2 { x: across, y: down } = (point - Vec2::X * self.apex()) / self.cell_size();
        vec2(down + across, down - across)
    }

    /// Where a [`TileObject`](crate::world::TileObject)'s position is, in the map's pixels.
    pub fn object_point(&self, position: Vec2) -> Vec2 {
        if self.orientation != Orientation::Isometric {
            return position;
        }
        let Vec2 { x, y } = position / self.tile_size.y as f32;
        vec2(x - y, x + y) * self.cell_size() / 2.0 + Vec2::X * self.apex()
    }

    /// A tight range round the cells whose rectangles overlap `view`.
    pub fn cells_touching(&self, view: Rect) -> CellRange {
        // Such a rectangle has its top left corner strictly inside this.
        let mut corners = Rect { min: view.min - self.cell_size(), ..view };
        match self.orientation {
            Orientation::Orthogonal => {}
            Orientation::Isometric => {
                corners = Rect::at(corners.min + Vec2::X * self.cell_size() / 2.0, corners.size());
            }
            Orientation::Staggered { axis, .. } => {
                corners.min[1 - axis] -= self.step()[1 - axis] / 2.0
            }
        }
        let [a, b, c, d] = corners.corners().map(|corner| self.grid_place(corner));
        let (least, greatest) = (a.min(b).min(c).min(d), a.max(b).max(c).max(d));
        CellRange { first: whole_cell(least.floor()) + 1, last: whole_cell(greatest.ceil()) - 1 }
    }

    /// Visits a range from the back to the front, so that a nearer tile covers a further one.
    pub fn in_draw_order(&self, range: CellRange, visit: &mut dyn FnMut(IVec2)) {
        let CellRange { first, last } = range;
        match self.orientation {
            Orientation::Orthogonal => {
                let forwards = self.render_order.cmpgt(IVec2::ZERO);
                range
                    .cells()
                    .for_each(|cell| visit(IVec2::select(forwards, cell, first + last - cell)));
            }
            Orientation::Isometric => {
                for sum in first.element_sum()..=last.element_sum() {
                    (first.x.max(sum - last.y)..=last.x.min(sum - first.y))
                        .for_each(|x| visit(ivec2(x, sum - x)));
                }
            }
            Orientation::Staggered { axis: 0, shift_even, .. } => {
                for (y, lower) in (first.y..=last.y).flat_map(|y| [(y, false), (y, true)]) {
                    let half_row =
                        (first.x..=last.x).filter(|x| ((x % 2 == 0) == shift_even) == lower);
                    half_row.for_each(|x| visit(ivec2(x, y)));
                }
            }
            Orientation::Staggered { .. } => range.cells().for_each(visit),
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;
    use crate::testing::{for_seeds, random_vec3};

    fn maps() -> impl Iterator<Item = TileMap> {
        Orientation::ALL.into_iter().map(|orientation| TileMap {
            orientation,
            ..TileMap::new(uvec2(14, 11), uvec2(32, 16))
        })
    }

    #[test]
    fn every_cell_that_touches_the_view_is_seen() {
        for_seeds(|rng| {
            let view = Rect::at(
                random_vec3(rng, 300.0).truncate(),
                random_vec3(rng, 200.0).truncate().abs() + 1.0,
            );
            for map in maps() {
                for cell in map.bounds().cells() {
                    let rect = map.cell_rect(cell);
                    let touches = rect.min.cmplt(view.max).all() && view.min.cmplt(rect.max).all();
                    assert!(
                        !touches || map.cells_touching(view).contains(cell),
                        "{:?} {cell}",
                        map.orientation
                    );
                }
            }
        });
    }

    #[test]
    fn a_point_inside_a_cells_outline_picks_that_cell() {
        for_seeds(|rng| {
            for map in maps() {
                let cell = ivec2(rng.i32(-40..40), rng.i32(-40..40));
                let (outline, centre) = (map.cell_outline(cell), map.cell_rect(cell).centre());
                assert_eq!(outline.len(), if map.is_hexagonal() { 6 } else { 4 });
                let side = rng.usize(..outline.len());
                let on_edge = outline[side].lerp(outline[(side + 1) % outline.len()], rng.f32());
                assert_eq!(map.cell_at(centre.lerp(on_edge, 0.98)), cell, "{:?}", map.orientation);
                assert_ne!(map.cell_at(centre.lerp(on_edge, 1.02)), cell, "{:?}", map.orientation);
            }
        });
    }

    #[test]
    fn the_draw_order_has_each_cell_once_from_the_top_down() {
        for map in maps() {
            let mut order = Vec::new();
            map.in_draw_order(map.bounds(), &mut |cell| order.push(cell));
            assert!(
                order.is_sorted_by_key(|&cell| map.cell_rect(cell).min.y),
                "{:?}",
                map.orientation
            );
            order.sort_by_key(|cell| (cell.y, cell.x));
            assert_eq!(order, map.bounds().cells().collect::<Vec<_>>());
        }
    }
}
