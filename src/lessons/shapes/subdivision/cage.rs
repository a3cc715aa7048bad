//! The cages. Each is the outside of a flat figure of cubes.

use super::net::Net;
use super::{Params, Scheme, Shape, pitfalls, technique};
use crate::lessons::prelude::*;

pub const HANDLES: usize = 8;

struct Figure {
    /// From the bottom up.
    rows: &'static [&'static [u8]],
    /// Of one cube.
    side: f32,
    /// Corners of cubes.
    handles: [[u8; 3]; HANDLES],
}

const CACTUS: Figure = Figure {
    rows: &[b"..#..", b"###..", b"#.###", b"#.#.#", b"..#.#", b"..#.."],
    side: 0.6,
    handles: [
        [5, 2, 1],
        [5, 5, 1],
        [3, 6, 1],
        [2, 6, 1],
        [0, 4, 1],
        [0, 1, 1],
        [2, 4, 1],
        [3, 2, 1],
    ],
};
const RING: Figure = Figure {
    rows: &[b"###", b"#.#", b"###"],
    side: 1.0,
    handles: [
        [3, 3, 1],
        [0, 3, 1],
        [0, 0, 1],
        [3, 0, 1],
        [2, 2, 1],
        [1, 2, 1],
        [1, 1, 1],
        [2, 1, 1],
    ],
};
const CUBE: Figure = Figure {
    rows: &[b"#"],
    side: 2.0,
    handles: [
        [1, 1, 1],
        [0, 1, 1],
        [0, 0, 1],
        [1, 0, 1],
        [1, 1, 0],
        [0, 1, 0],
        [0, 0, 0],
        [1, 0, 0],
    ],
};

impl Figure {
    fn of(shape: Shape) -> &'static Self {
        match shape {
            Shape::Cactus => &CACTUS,
            Shape::Ring => &RING,
            Shape::Cube | Shape::Cup => &CUBE,
        }
    }

    fn has(&self, cell: Vec3) -> bool {
        let row = self.rows.get(cell.y as usize).filter(|_| cell.min_element() >= 0.0);
        cell.z == 0.0 && row.and_then(|row| row.get(cell.x as usize)) == Some(&b'#')
    }

    /// It is centred on the origin.
    fn place(&self, corner: Vec3) -> Vec3 {
        (corner - vec3(self.rows[0].len() as f32, self.rows.len() as f32, 1.0) / 2.0) * self.side
    }
}

/// Where a handle is before it is dragged.
pub fn home(shape: Shape, handle: usize) -> Vec3 {
    let figure = Figure::of(shape);
    figure.place(figure.handles[handle].map(f32::from).into())
}

/// With the number of the chosen vertex.
pub fn build(params: &Params) -> (Net, usize) {
    let figure = Figure::of(params.shape);
    let weld = if params.unwelded { pitfalls::always_new } else { technique::weld };
    let (sides, order): (_, &[usize]) = match params.scheme {
        Scheme::CatmullClark => (4, &[0, 1, 2, 3]),
        Scheme::Loop => (3, &[0, 1, 2, 0, 2, 3]),
    };
    let mut net = Net { points: Vec::new(), corners: Vec::new(), sides };
    let columns = figure.rows[0].len();
    for number in 0..columns * figure.rows.len() {
        let cell = vec3((number % columns) as f32, (number / columns) as f32, 0.0);
        for out in [Vec3::Z, Vec3::X, Vec3::Y, Vec3::NEG_Z, Vec3::NEG_X, Vec3::NEG_Y] {
            let is_open = params.shape == Shape::Cup && out == Vec3::Y;
            if !figure.has(cell) || figure.has(cell + out) || is_open {
                continue;
            }
            let across = out.zxy();
            let up = out.cross(across);
            let quad = [-across - up, across - up, across + up, up - across];
            let quad =
                quad.map(|to| weld(&mut net.points, figure.place(cell + (1.0 + out + to) / 2.0)));
            net.corners.extend(order.iter().map(|&corner| quad[corner]));
        }
    }
    let homes: [_; HANDLES] = std::array::from_fn(|handle| home(params.shape, handle));
    let chosen = net.points.iter().position(|point| *point == homes[params.vertex as usize - 1]);
    for point in &mut net.points {
        if let Some(handle) = homes.iter().position(|home| home == point) {
            *point += params.moves()[handle];
        }
    }
    (net, chosen.unwrap_or_default())
}
