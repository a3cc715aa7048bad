use super::technique::*;
use super::*;
use crate::testing::{for_seeds, random_vec3};

#[test]
fn a_triangle_gives_back_the_axes_that_its_texture_was_laid_along() {
    for_seeds(|rng| {
        let turn = Quat::from_scaled_axis(random_vec3(rng, 2.0));
        let mirror = if rng.bool() { -1.0 } else { 1.0 };
        let (t, b) = (turn * Vec3::X * 2.0 * mirror, turn * Vec3::Y * 0.5);
        let steps = [vec2(1.0, between(rng, -0.5, 0.5)), vec2(between(rng, -0.5, 0.5), 1.0)];
        let found = tangent_and_bitangent(steps.map(|step| t * step.x + b * step.y), steps);
        assert!(found.0.abs_diff_eq(t, 1e-4) && found.1.abs_diff_eq(b, 1e-4));
        let kept = vertex_tangent(turn * Vec3::Z, found.0, found.1);
        assert!(kept.abs_diff_eq((t / 2.0).extend(mirror), 1e-4));
    });
}

#[test]
fn the_stonework_has_no_step_where_it_repeats() {
    let stonework = Stonework::new();
    let steepest = |texels: &mut dyn Iterator<Item = IVec2>| {
        texels.map(|at| diagram::slope(&stonework, at, 0.06).length()).fold(0.0, f32::max)
    };
    let edge = steepest(&mut (0..SIDE).flat_map(|at| [ivec2(0, at), ivec2(at, 0)]));
    let within = steepest(&mut (2..SIDE - 2).flat_map(|x| (2..SIDE - 2).map(move |y| ivec2(x, y))));
    assert!(within > 0.5 && edge <= within, "{edge}, {within}");
}
