//! The bodies sorted into cells by their centres. No body is wider than a cell, so two that hit
//! are in the same cell or in neighbouring ones.

use glam::Vec3A;

use super::Body;
use super::technique::cell_of;
use crate::lessons::prelude::*;

pub const CELL: f32 = 1.0;

pub struct Grid {
    corner: Vec3A,
    cells: IVec3,
    /// Cell `c` holds `members[starts[c]..starts[c + 1]]`.
    starts: Vec<u32>,
    pub members: Vec<u32>,
}

impl Grid {
    pub fn new(space: Body) -> Self {
        let cells = (2.0 * space.half / CELL).ceil().as_ivec3();
        let starts = vec![0; cells.element_product() as usize + 1];
        Self { corner: space.centre - space.half, cells, starts, members: Vec::new() }
    }

    /// A point outside counts as in the nearest cell.
    fn cell(&self, point: Vec3A) -> IVec3 {
        cell_of(point, self.corner, CELL).clamp(IVec3::ZERO, self.cells - 1)
    }

    fn index(&self, cell: IVec3) -> usize {
        (cell.x + self.cells.x * (cell.y + self.cells.y * cell.z)) as usize
    }

    /// A counting sort: its cost is linear in bodies and in cells, and it allocates nothing.
    pub fn fill(&mut self, bodies: &[Body]) {
        self.starts.fill(0);
        for body in bodies {
            let index = self.index(self.cell(body.centre));
            self.starts[index] += 1;
        }
        // Each count becomes the end of its cell, and is then counted down to the start.
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        self.members.resize(bodies.len(), 0);
        for (member, body) in (0..).zip(bodies) {
            let index = self.index(self.cell(body.centre));
            self.starts[index] -= 1;
            self.members[self.starts[index] as usize] = member;
        }
    }

    /// The first and last of the cells around a point.
    fn cells_near(&self, point: Vec3A) -> (IVec3, IVec3) {
        let cell = self.cell(point);
        ((cell - 1).max(IVec3::ZERO), (cell + 1).min(self.cells - 1))
    }

    /// Visits the bodies around a point, leaving out the first `skipped` of `members`.
    pub fn visit_near(&self, point: Vec3A, skipped: u32, mut visit: impl FnMut(u32)) {
        let (low, high) = self.cells_near(point);
        for z in low.z..high.z + 1 {
            for y in low.y..high.y + 1 {
                // Cells in a row along x lie side by side in `members`.
                let first = self.starts[self.index(IVec3::new(low.x, y, z))];
                let end = self.starts[self.index(IVec3::new(high.x, y, z)) + 1];
                (first.max(skipped)..end).for_each(|place| visit(self.members[place as usize]));
            }
        }
    }

    /// The space that [`Grid::visit_near`] covers.
    pub fn space_near(&self, point: Vec3A) -> Body {
        let (low, high) = self.cells_near(point);
        let half = (high + 1 - low).as_vec3a() * CELL / 2.0;
        Body { centre: self.corner + low.as_vec3a() * CELL + half, half, ..Body::default() }
    }
}
