use super::diagram::look_up;
use super::scene::{dome, sky_box};
use super::technique::FACES;
use crate::testing::{for_seeds, random_vec3};

#[test]
fn every_triangle_faces_the_centre() {
    for [a, b, c] in sky_box().with(dome()).triangles().map(|t| t.map(|v| v.position)) {
        assert!((b - a).cross(c - a).dot(a) < 1e-6);
    }
}

#[test]
fn the_texel_that_is_looked_up_lies_in_that_direction_on_the_mesh() {
    let corners = sky_box().vertices;
    for_seeds(|rng| {
        let direction = random_vec3(rng, 1.0).normalize();
        let (name, uv) = look_up(direction);
        let first = 4 * FACES.iter().position(|face| face.0 == name).unwrap();
        let row = |at: usize| corners[at].position.lerp(corners[at + 1].position, uv.x);
        assert!(row(first).lerp(row(first + 2), uv.y).normalize().abs_diff_eq(direction, 1e-5));
    });
}
