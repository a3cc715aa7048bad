//! Three panes of stained glass before a village. Light is painted into the vertices, so the CPU
//! knows the colour of any point as well as the GPU does.

use crate::lessons::prelude::*;

pub const RADIUS: f32 = 1.15;

/// Each pane's handle, the label of its draw, and its colour.
pub const PANES: [(&str, &str, Color); 3] = [
    ("red", "blend the red pane", Color::hex(0xff4d55)),
    ("yellow", "blend the yellow pane", Color::hex(0xffd23a)),
    ("blue", "blend the blue pane", Color::hex(0x2f8fff)),
];

/// A rose window in the plane z = 0, from nearly white in the middle to dark at the rim.
pub fn glass(color: Color) -> Model {
    let mut pane = Model::default();
    for half_petal in 0..24 {
        let odd = (half_petal % 2) as f32;
        // The edge of the star runs out along one half of a petal, and back along the other.
        let edges = |u: f32| [0.0, 0.24 + 0.2 * (u - odd).abs(), 0.86, 1.0];
        let rim = color.mix(INK, 0.25 + 0.2 * (half_petal / 2 % 2) as f32);
        let tints = [color.mix(WHITE, 0.75), color.mix(WHITE, 0.1 * odd), rim];
        for (ring, tint) in tints.into_iter().enumerate() {
            let piece = shapes::surface(2, 1, &|u, v| {
                let outward = Vec2::from_angle((half_petal as f32 + u) / 24.0 * TAU);
                let radius = edges(u)[ring].lerp(edges(u)[ring + 1], v) * RADIUS;
                ((outward * radius).extend(0.0), Vec3::Z)
            });
            pane.add(piece.painted(tint));
        }
    }
    pane
}

/// The pole is long enough to reach the ground from any height.
pub fn stand(stage: &Stage) -> Model {
    let pole = shapes::column(0.03, 0.03, 3.0, 8).moved(0.0, -3.0 - RADIUS, 0.0);
    sunlit(stage, shapes::torus(RADIUS, 0.028, 48).turned(Vec3::X, 90.0).with(pole).painted(STEEL))
}

pub fn village(stage: &Stage) -> Model {
    let mut village = shapes::surface(24, 12, &|u, v| {
        (vec3((u * TAU).sin(), 0.0, (u * TAU).cos()) * 62.0 * v * v, Vec3::Y)
    })
    .painted(GRASS);
    village.add(
        shapes::surface(1, 40, &|u, v| {
            let z = 10.0 - 50.0 * (1.0 - v);
            (vec3(1.6 * (z / 4.0 + 0.3).sin() + (u - 0.5) * 1.5, 0.02, z), Vec3::Y)
        })
        .painted(SAND),
    );

    let mut stand = |prop: Model, x: f32, z: f32, scale: f32| {
        let shade = shapes::disc(0.75, 12).moved(0.15, 0.02, -0.1).painted(GRASS.mix(PINE, 0.55));
        village.add(prop.with(shade).placed(vec3(x, 0.0, z), -x * 7.0, scale));
    };
    stand(props::lighthouse(), -4.1, -4.2, 1.4);
    stand(props::cottage(BRICK), 3.7, -4.5, 1.8);
    stand(props::oak(LEAF), -7.2, -7.0, 1.5);
    stand(props::pine(), 6.1, -5.5, 1.7);
    for index in 0..44 {
        let random = |seed| noise::hash(index, 1, seed);
        let place = Vec2::from_angle(index as f32 / 44.0 * TAU) * (18.0 + 9.0 * random(1));
        let tree =
            if random(2) < 0.65 { props::pine() } else { props::oak(LEAF.mix(AMBER, random(3))) };
        stand(tree, place.x, place.y, 1.0 + 0.8 * random(4));
    }

    let Stage { horizon, zenith, .. } = *stage;
    let mut village = sunlit(stage, village);
    for vertex in &mut village.vertices {
        let haze = smoothstep(6.0, 55.0, vertex.position.xz().length());
        vertex.color = vertex.color.lerp(horizon.vec3(), haze);
    }
    // Its triangles face inwards.
    let mut sky = shapes::sphere(60.0, 32);
    sky.indices.reverse();
    for vertex in &mut sky.vertices {
        vertex.color = horizon.mix(zenith, 1.0 - (-4.5 * vertex.normal.y.max(0.0)).exp()).vec3();
    }
    village.with(sky)
}

fn sunlit(stage: &Stage, mut model: Model) -> Model {
    let Stage { to_sun, sunlight, skylight, .. } = *stage;
    for Vertex { normal, color, .. } in &mut model.vertices {
        let (sun, sky) = (normal.dot(to_sun).max(0.0), 0.86 + 0.16 * normal.y);
        *color = (*color * (sunlight.vec3() * sun + skylight.vec3() * sky)).min(Vec3::ONE);
    }
    model
}
