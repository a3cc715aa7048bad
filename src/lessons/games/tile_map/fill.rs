//! The flood fill. A layer may have 16 million cells, so it spreads over a flat copy of a byte a
//! cell, where a neighbour is one addition away.

use crate::lessons::prelude::*;

/// A mark below `OTHER` is that of a cell still to be reached, and picks its list of neighbours.
const OTHER: u8 = 4;
const REACHED: u8 = 5;

/// From a cell to those that share an edge with it.
fn steps(orientation: Orientation, cell: IVec2) -> [IVec2; 6] {
    let Orientation::Staggered { axis, shift_even, hex_side } = orientation else {
        // The last is followed first, and along a row the next cell is already in the cache.
        return [IVec2::ZERO, IVec2::ZERO, IVec2::Y, IVec2::NEG_Y, IVec2::X, IVec2::NEG_X];
    };
    let (across, along) = (IVec2::AXES[axis], IVec2::AXES[1 - axis]);
    let slant = if (cell[axis] % 2 == 0) == shift_even { along } else { -along };
    // Diamonds of one row touch only at their corners.
    let beside = along * i32::from(hex_side.is_some_and(|side| side > 0));
    [across, -across, slant + across, slant - across, beside, -beside]
}

/// The cells that are like one cell, and join it edge to edge.
pub struct Region {
    /// Row by row, with a border of `OTHER` at which the flood stops.
    marks: Vec<u8>,
    width: usize,
}

impl Region {
    pub fn around(start: IVec2, layer: &Layer, orientation: Orientation) -> Self {
        let (bounds, wanted) = (layer.bounds(), layer.get(start));
        let [width, height] = (bounds.size() + 2).to_array().map(|side| side as usize);
        let (mut marks, mut row) = (vec![OTHER; width * height], vec![Cell::EMPTY; width - 2]);
        for (marks, y) in marks.chunks_mut(width).skip(1).zip(bounds.first.y..=bounds.last.y) {
            layer.get_row(y, &mut row);
            // On a staggered grid, odd and even rows or columns have different neighbours.
            let mut parity = (bounds.first.x & 1 | (y & 1) << 1) as u8;
            for (mark, &cell) in marks[1..].iter_mut().zip(&row) {
                *mark = if cell == wanted { parity } else { OTHER };
                parity ^= 1;
            }
        }

        let offset = |step: IVec2| step.y as isize * width as isize + step.x as isize;
        let neighbours = [0, 1, 2, 3]
            .map(|parity| steps(orientation, ivec2(parity & 1, parity >> 1)).map(offset));
        // The mark travels with its place, in the two lowest bits.
        let reach = |place: usize, marks: &mut [u8]| {
            place << 2 | usize::from(std::mem::replace(&mut marks[place], REACHED))
        };
        let first = bounds.contains(start).then(|| offset(start - bounds.first + 1) as usize);
        let mut waiting = Vec::from_iter(first.map(|place| reach(place, &mut marks)));
        while let Some(cell) = waiting.pop() {
            for &step in &neighbours[cell & 3] {
                let next = (cell >> 2).wrapping_add_signed(step);
                if marks[next] < OTHER {
                    waiting.push(reach(next, &mut marks));
                }
            }
        }
        Self { marks, width }
    }

    /// `pattern` gives the tiles that repeat along a row from its first cell. `None` leaves a cell.
    pub fn paint(&self, layer: &mut Layer, pattern: &dyn Fn(IVec2) -> Vec<Option<Cell>>) {
        let (bounds, mut row) = (layer.bounds(), vec![Cell::EMPTY; self.width - 2]);
        let rows = self.marks.chunks(self.width).skip(1).zip(bounds.first.y..=bounds.last.y);
        for (marks, y) in rows.filter(|(marks, _)| marks.contains(&REACHED)) {
            let first = bounds.first.with_y(y);
            let tiles = pattern(first);
            layer.get_row(y, &mut row);
            for ((cell, &mark), tile) in row.iter_mut().zip(&marks[1..]).zip(tiles.iter().cycle()) {
                if let (REACHED, Some(tile)) = (mark, tile) {
                    *cell = *tile;
                }
            }
            layer.set_all(CellRange { first, last: bounds.last.with_y(y) }, &row);
        }
    }
}
