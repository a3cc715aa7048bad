//! From corners to pixels. y runs down, and the centre of pixel (x, y) is (x + 0.5, y + 0.5).

use crate::lessons::prelude::*;

/// One step along a line that is `run` pixels long and `rise` across: whether to step across too,
/// and the new error. That is how far the true line is beyond the pixel's centre, times 2 · run.
#[exercise]
pub fn line_step(error: i32, run: i32, rise: i32) -> IVec2 {
    let error = error + 2 * rise;
    if error > run { ivec2(1, error - 2 * run) } else { ivec2(0, error) }
}

/// Bresenham's line: one pixel in each column, or in each row if it is steep.
pub fn line(from: IVec2, to: IVec2, mut plot: impl FnMut(IVec2, i32)) {
    let (size, way) = ((to - from).abs(), (to - from).signum());
    let along = if size.x >= size.y { ivec2(way.x, 0) } else { ivec2(0, way.y) };
    let (across, run, rise) = (way - along, size.max_element(), size.min_element());
    let (mut pixel, mut error) = (from, 0);
    for _ in 0..=run {
        plot(pixel, error);
        let step = line_step(error, run, rise);
        (pixel, error) = (pixel + along + across * step.x, step.y);
    }
}

/// On a grid of sixteenths no sum below is rounded, so two triangles agree about a shared edge.
pub fn snap(corner: Vec2) -> Vec2 {
    (corner * 16.0).round() / 16.0
}

/// The smallest box of whole pixels that holds the triangle.
#[exercise]
pub fn bounds(a: Vec2, b: Vec2, c: Vec2) -> Rect {
    Rect { min: a.min(b).min(c).floor(), max: a.max(b).max(c).ceil() }
}

/// Twice the area of the triangle a, b, p: positive if p is on your right as you walk from a to b.
#[exercise]
pub fn edge(a: Vec2, b: Vec2, p: Vec2) -> f32 {
    (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)
}

/// Going clockwise, a left edge climbs, and a top edge runs level to the right.
#[exercise]
pub fn is_top_left(a: Vec2, b: Vec2) -> bool {
    b.y < a.y || (b.y == a.y && b.x > a.x)
}

/// A centre exactly on an edge belongs to only one of the two triangles that share it.
#[exercise]
pub fn is_inside(e: f32, top_left: bool) -> bool {
    e > 0.0 || (e == 0.0 && top_left)
}

/// Each corner counts for the share of the area that lies opposite it.
#[exercise]
pub fn weights(edges: Vec3) -> Vec3 {
    edges / (edges.x + edges.y + edges.z)
}

/// Weights on the screen become weights on the surface. `w` has the corners' distances.
#[exercise]
pub fn in_perspective(weights: Vec3, w: Vec3) -> Vec3 {
    let near = weights / w;
    near / (near.x + near.y + near.z)
}

#[exercise]
pub fn interpolate(weights: Vec3, a: Vec3, b: Vec3, c: Vec3) -> Vec3 {
    a * weights.x + b * weights.y + c * weights.z
}

pub type Rule = fn(f32, bool) -> bool;

/// Hands `shade` each covered pixel of a square screen, with its weights on the screen.
pub fn fill([a, b, c]: [Vec2; 3], side: i32, is_inside: Rule, mut shade: impl FnMut(IVec2, Vec3)) {
    let clockwise = edge(a, b, c) > 0.0;
    let edges = if clockwise { [(b, c), (c, a), (a, b)] } else { [(c, b), (a, c), (b, a)] };
    let top_left = edges.map(|(from, to)| is_top_left(from, to));
    let Rect { min, max } = bounds(a, b, c);
    for y in (min.y as i32).max(0)..(max.y as i32).min(side) {
        for x in (min.x as i32).max(0)..(max.x as i32).min(side) {
            let e = edges.map(|(from, to)| edge(from, to, ivec2(x, y).as_vec2() + 0.5));
            if (0..3).all(|i| is_inside(e[i], top_left[i])) {
                shade(ivec2(x, y), weights(e.into()));
            }
        }
    }
}
