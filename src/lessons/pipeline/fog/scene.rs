//! The scenery: a road through a village and woods. Its shade is part of the model, so that the
//! fog covers that too.

use crate::lessons::prelude::*;

const MEADOW: Color = GRASS;

/// Cut coarsely on purpose: per-vertex fog goes wrong on triangles larger than its ramp.
pub fn ground() -> Model {
    shapes::plane(Vec2::splat(1300.0), 3).turned(Vec3::Y, 20.0).painted(MEADOW)
}

pub fn lighthouse() -> Model {
    props::lighthouse().with(shade(0.8)).placed(Vec3::ZERO, 0.0, 26.0)
}

/// The x of the middle of the road.
fn road(z: f32) -> f32 {
    34.0 * (z / 70.0 - 0.4).sin() - 4.0
}

pub fn woods_and_village(rng: &mut Rng) -> Model {
    let mut scene = shapes::surface(1, 120, &|u, v| {
        let z = (v - 0.5) * 1200.0;
        (vec3(road(z) + (u - 0.5) * 22.0, 0.6, z), Vec3::Y)
    })
    .painted(SAND);

    let mut taken = vec![vec3(62.0, 0.0, -22.0), vec3(56.0, 0.0, 22.0)];
    for (z, side, roof) in [
        (92.0, -1.0, BRICK),
        (128.0, 1.5, WATER),
        (18.0, -1.0, BRICK),
        (-30.0, -1.0, STEEL),
        (-62.0, 1.0, BRICK),
    ] {
        let position = vec3(road(z) + side * 34.0, 0.0, z);
        scene.add(props::cottage(roof).with(shade(1.0)).placed(position, -side * 40.0, 19.0));
        taken.push(position);
    }

    let trees = [props::pine(), props::pine(), props::oak(LEAF), props::oak(AMBER.mix(BRICK, 0.3))];
    for _ in 0..260 {
        let position = vec3(between(rng, -300.0, 300.0), 0.0, between(rng, -260.0, 190.0));
        let in_the_way = (position.x - road(position.z)).abs() < 24.0 + position.z.max(0.0) * 0.35;
        if !in_the_way && taken.iter().all(|other| other.distance(position) > 27.0) {
            let tree = trees[rng.u32(0..4) as usize].clone().with(shade(0.7));
            scene.add(tree.placed(position, between(rng, 0.0, 360.0), between(rng, 13.0, 20.0)));
            taken.push(position);
        }
    }

    // Too far to see through the fog, unless the background gives them away.
    for step in 0..90 {
        let towards = Quat::from_rotation_y(step as f32 * TAU / 90.0) * Vec3::Z;
        // A pine has under a quarter of an oak's triangles.
        let tree = props::pine();
        scene.add(tree.placed(towards * between(rng, 600.0, 640.0), 0.0, between(rng, 26.0, 48.0)));
    }
    scene
}

/// A patch of darker grass that fades out at its rim.
fn shade(radius: f32) -> Model {
    let mut patch = shapes::disc(radius * 1.25, 10).moved(0.0, 0.015, 0.0);
    for vertex in &mut patch.vertices {
        vertex.color = MEADOW.mix(PINE.mix(INK, 0.3), 0.9 * (1.0 - vertex.uv.y)).vec3();
    }
    patch
}
