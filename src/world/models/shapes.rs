//! Simple white shapes. Those with a base stand on y = 0; the others are centred.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2, vec3};

use crate::world::{Model, Vertex};

/// A sheet of `columns` × `rows` cells. `at(u, v)`, both in 0..=1, gives a position and a normal.
/// Seen from the front, u runs to the right and v runs down, as in a picture.
pub fn surface(columns: u32, rows: u32, at: &dyn Fn(f32, f32) -> (Vec3, Vec3)) -> Model {
    let mut model = Model::default();
    for row in 0..=rows {
        for column in 0..=columns {
            let uv = vec2(column as f32 / columns as f32, row as f32 / rows as f32);
            let (position, normal) = at(uv.x, uv.y);
            model.vertices.push(Vertex { position, normal, color: Vec3::ONE, uv });
            if row < rows && column < columns {
                let (above, below) =
                    (row * (columns + 1) + column, (row + 1) * (columns + 1) + column);
                model.indices.extend([above, below, above + 1, above + 1, below, below + 1]);
            }
        }
    }
    model
}

/// Spins an outline of (radius, height) points, given from the top down, about the y axis.
pub fn lathe(outline: &[(f32, f32)], sides: u32) -> Model {
    let last = outline.len() - 1;
    surface(sides, last as u32, &|u, v| {
        let row = (v * last as f32).round() as usize;
        let [before, here, after] =
            [row.max(1) - 1, row, last.min(row + 1)].map(|i| Vec2::from(outline[i]));
        let along = (here - before).normalize_or_zero() + (after - here).normalize_or_zero();
        let (sin, cos) = (u * TAU).sin_cos();
        let spin = |point: Vec2| vec3(point.x * sin, point.y, point.x * cos);
        (spin(here), spin(along.perp().normalize_or(Vec2::Y)))
    })
}

/// A level rectangle facing up, cut into `cells` × `cells`.
pub fn plane(size: Vec2, cells: u32) -> Model {
    surface(cells, cells, &|u, v| (vec3((u - 0.5) * size.x, 0.0, (v - 0.5) * size.y), Vec3::Y))
}

/// A level disc facing up.
pub fn disc(radius: f32, sides: u32) -> Model {
    lathe(&[(0.0, 0.0), (radius, 0.0)], sides)
}

pub fn cuboid(width: f32, height: f32, depth: f32) -> Model {
    let mut model = Model::default();
    for normal in [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y, Vec3::Z, Vec3::NEG_Z] {
        let up = if normal.y == 0.0 { Vec3::Y } else { Vec3::NEG_Z };
        let corner = |u: f32, v: f32| normal * 0.5 + up.cross(normal) * (u - 0.5) + up * (0.5 - v);
        model.add(surface(1, 1, &|u, v| (corner(u, v) * vec3(width, height, depth), normal)));
    }
    model
}

pub fn sphere(radius: f32, sides: u32) -> Model {
    surface(sides, sides.div_ceil(2), &|u, v| {
        let (around, down) = (u * TAU, v * PI);
        let normal = vec3(down.sin() * around.sin(), down.cos(), down.sin() * around.cos());
        (normal * radius, normal)
    })
}

/// A closed cylinder that may taper; with `top` = 0 it is a cone.
pub fn column(bottom: f32, top: f32, height: f32, sides: u32) -> Model {
    lathe(&[(top, height), (bottom, 0.0)], sides)
        .with(lathe(&[(0.0, height), (top, height)], sides))
        .with(lathe(&[(bottom, 0.0), (0.0, 0.0)], sides))
}

/// A ring lying in the plane y = 0.
pub fn torus(radius: f32, thickness: f32, sides: u32) -> Model {
    surface(sides, sides.div_ceil(3).max(6), &|u, v| {
        let outward = vec3((u * TAU).sin(), 0.0, (u * TAU).cos());
        let normal = outward * (v * TAU).sin() + Vec3::Y * (v * TAU).cos();
        (outward * radius + normal * thickness, normal)
    })
}

/// A pipe that bends in the plane z = 0. `at(t)` gives its centre and radius for t in 0..=1.
pub fn pipe(steps: u32, at: &dyn Fn(f32) -> (Vec2, f32)) -> Model {
    surface(14, steps, &|u, v| {
        let (centre, radius) = at(v);
        let along = (at(v + 0.01).0 - at(v - 0.01).0).normalize_or(Vec2::Y);
        let normal = along.perp().extend(0.0) * (u * TAU).sin() + Vec3::Z * (u * TAU).cos();
        (centre.extend(0.0) + normal * radius, normal)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The divergence theorem: this is the volume only if every triangle faces outwards.
    fn signed_volume(model: &Model) -> f32 {
        model.triangles().map(|[a, b, c]| a.position.dot(b.position.cross(c.position)) / 6.0).sum()
    }

    #[test]
    fn closed_shapes_face_outwards_and_have_the_textbook_volume() {
        for (model, volume) in [
            (cuboid(1.0, 2.0, 3.0), 6.0),
            (cuboid(1.0, 2.0, 3.0).scaled(-1.0, 1.0, 1.0), 6.0),
            (sphere(1.0, 96), 4.0 / 3.0 * PI),
            (column(1.0, 0.0, 3.0, 96), PI),
            (torus(2.0, 0.5, 144), 2.0 * PI * PI * 2.0 * 0.25),
        ] {
            assert!((signed_volume(&model) / volume - 1.0).abs() < 0.01, "{volume}");
        }
    }

    #[test]
    fn normals_agree_with_the_winding() {
        let bent = pipe(8, &|t| (vec2(t, t * t), 0.1));
        for model in
            [plane(Vec2::ONE, 2), disc(1.0, 9), column(1.0, 0.5, 1.0, 9), torus(2.0, 0.5, 18), bent]
        {
            for [a, b, c] in model.triangles() {
                assert!(
                    (b.position - a.position).cross(c.position - a.position).dot(a.normal) > -1e-6
                );
            }
        }
    }
}
