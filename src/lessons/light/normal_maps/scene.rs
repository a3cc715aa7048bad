//! A castle gate between two towers. The left one is smooth, and the right one is really carved.

use super::stonework::{Stonework, WIDTH};
use super::technique::{tangent_and_bitangent, vertex_tangent};
use crate::lessons::prelude::*;
use shapes::{column, cuboid, lathe, plane, surface};

/// The stonework goes round a tower this many times.
pub const REPEATS: f32 = 4.0;
pub const RADIUS: f32 = REPEATS * WIDTH / TAU;
pub const HEIGHT: f32 = 2.8;
pub const MAPPED_TOWER: Vec3 = vec3(-1.85, 0.0, 0.0);
pub const CARVED_TOWER: Vec3 = vec3(1.85, 0.0, 0.0);

/// The normal and the texture coordinates at a share of a turn from +z, and a height.
pub fn on_a_tower(turn: f32, y: f32) -> (Vec3, Vec2) {
    (vec3((turn * TAU).sin(), 0.0, (turn * TAU).cos()), vec2(turn * REPEATS, y / WIDTH))
}

/// `sunk` says how far the surface lies within the tower's radius, at some texture coordinates.
fn tower(columns: u32, rows: u32, foot: Vec3, sunk: &dyn Fn(Vec2) -> f32) -> Model {
    let point = |u: f32, v: f32| {
        let (out, uv) = on_a_tower(u, (1.0 - v) * HEIGHT);
        foot + out * (RADIUS - sunk(uv)) + Vec3::Y * uv.y * WIDTH
    };
    let (du, dv) = (0.5 / columns as f32, 0.5 / rows as f32);
    let mut tower = surface(columns, rows, &|u, v| {
        let (right, up) =
            (point(u + du, v) - point(u - du, v), point(u, v - dv) - point(u, v + dv));
        (point(u, v), right.cross(up).normalize_or(Vec3::Y))
    });
    for vertex in &mut tower.vertices {
        vertex.uv = on_a_tower(vertex.uv.x, vertex.position.y).1;
    }
    tower
}

pub fn mapped_tower() -> Model {
    tower(48, 1, MAPPED_TOWER, &|_| 0.0)
}

pub fn carved_tower(stonework: &Stonework, depth: f32) -> Model {
    tower(128, 52, CARVED_TOWER, &|uv| depth * (1.0 - stonework.height_at(uv)))
}

/// Each face takes its texture coordinates from where it stands, so that the courses line up.
fn laid(mut model: Model) -> Model {
    for Vertex { position, normal, uv, .. } in &mut model.vertices {
        let up = if normal.y.abs() < 0.5 { Vec3::Y } else { Vec3::NEG_Z };
        *uv = vec2(up.cross(*normal).dot(*position), up.dot(*position)) / WIDTH;
    }
    model
}

pub fn paving() -> Model {
    laid(plane(Vec2::splat(44.0), 1))
}

pub fn wall() -> Model {
    let mut wall = cuboid(19.2, 2.0, 0.8).moved(0.0, 1.0, -0.9);
    for merlon in -7..=7 {
        wall.add(cuboid(0.7, 0.4, 0.8).moved(1.28 * merlon as f32, 2.2, -0.9));
    }
    laid(wall)
}

/// The roofs and the gate, which have no map.
pub fn trimmings() -> Model {
    let mut all = Model::default();
    for foot in [MAPPED_TOWER, CARVED_TOWER] {
        let roof = lathe(&[(0.0, 1.5), (0.62, 0.55), (1.3, 0.0), (0.9, -0.02)], 14).faceted();
        all.add(roof.painted(Color::hex(0x3f7f8f)).placed(foot.with_y(HEIGHT), 0.0, 1.0));
    }
    for plank in -3..=3 {
        let (x, wood) = (0.17 * plank as f32, BARK.mix(BRICK, 0.3 * noise::hash(plank, 0, 7)));
        let height = 0.95 + (0.37 - x * x).sqrt();
        all.add(cuboid(0.16, height, 0.1).moved(x, height / 2.0, -0.48).painted(wood));
        for y in [0.35, 1.0] {
            let stud = column(0.035, 0.015, 0.03, 6).turned(Vec3::X, 90.0);
            all.add(stud.moved(x, y, -0.43).painted(STEEL));
        }
    }
    all
}

pub fn tangents(model: &Model) -> Vec<Vec4> {
    let mut sums = vec![(Vec3::ZERO, Vec3::ZERO); model.vertices.len()];
    for (corners, [a, b, c]) in model.indices.chunks(3).zip(model.triangles()) {
        let edges = [b.position - a.position, c.position - a.position];
        let (tangent, bitangent) = tangent_and_bitangent(edges, [b.uv - a.uv, c.uv - a.uv]);
        for &corner in corners {
            let sum = &mut sums[corner as usize];
            *sum = (sum.0 + tangent, sum.1 + bitangent);
        }
    }
    let vertices = model.vertices.iter().zip(sums);
    vertices.map(|(vertex, sum)| vertex_tangent(vertex.normal, sum.0, sum.1)).collect()
}
