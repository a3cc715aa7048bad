//! The scenery: a pond of no simple shape, and tall things about it to reflect.

use crate::lessons::prelude::*;

/// The x and z of each thing, and its scale.
const LIGHTHOUSE: (f32, f32, f32) = (-1.5, -2.6, 1.25);
const COTTAGE: (f32, f32, f32) = (1.5, -3.3, 1.6);
const TREES: [(f32, f32, f32); 8] = [
    (-3.9, -1.9, 1.35),
    (3.9, -1.9, 1.5),
    (-5.3, 0.3, 1.05),
    (-3.4, -4.6, 1.6),
    (5.6, -3.2, 1.5),
    (5.7, 0.9, 1.0),
    (-6.6, -3.4, 1.45),
    (3.6, -6.0, 1.4),
];
const ROCKS: [(f32, f32, f32); 5] =
    [(-2.9, 3.3, 0.8), (-3.6, 2.7, 0.5), (2.3, 0.7, 1.0), (3.0, 1.0, 0.5), (0.0, -2.2, 0.55)];

pub fn pond(scale: f32, middle: Color, rim: Color) -> Model {
    let mut pond = shapes::surface(72, 1, &|u, v| {
        let angle = u * TAU;
        let radius = 1.0
            + 0.15 * (3.0 * angle + 0.9).sin()
            + 0.08 * (2.0 * angle + 2.0).sin()
            + 0.04 * (5.0 * angle).sin();
        (
            vec3(4.0 * angle.sin(), 0.0, 2.6 * angle.cos()) * radius * scale * v + Vec3::Z * 0.7,
            Vec3::Y,
        )
    });
    for vertex in &mut pond.vertices {
        // Seen at a lower angle, further water mirrors more of the pale horizon.
        vertex.color = middle.mix(rim, (0.45 - vertex.position.z / 5.0).clamp(0.0, 1.0)).vec3();
    }
    pond
}

pub fn things() -> Model {
    let put = |model: Model, (x, z, scale): (f32, f32, f32), degrees| {
        model.placed(vec3(x, 0.0, z), degrees, scale)
    };
    let mut scene =
        put(props::lighthouse(), LIGHTHOUSE, 15.0).with(put(props::cottage(BRICK), COTTAGE, -18.0));
    for (index, place) in TREES.into_iter().enumerate() {
        let leaves = if index == 1 { AMBER.mix(BRICK, 0.3) } else { LEAF };
        scene.add(put(
            if index % 3 == 0 { props::pine() } else { props::oak(leaves) },
            place,
            70.0 * index as f32,
        ));
    }
    for (seed, place) in (0..).zip(ROCKS) {
        scene.add(put(props::rock(seed), place, 0.0));
    }
    // What reaches below the water would come up out of it in the mirror image.
    scene.vertices.iter_mut().for_each(|vertex| vertex.position.y = vertex.position.y.max(0.0));
    scene
}

pub fn shadows() -> impl Iterator<Item = Shadow> {
    let places = [LIGHTHOUSE, COTTAGE].into_iter().chain(TREES).chain(ROCKS);
    places.map(|(x, z, scale)| Shadow { position: vec3(x, 0.0, z), radius: 0.55 * scale })
}

#[track_caller]
pub fn draw_ripples(frame: &mut Frame, duck: Vec3, state: State) {
    let mut sketch = Sketch::new(frame);
    for ring in 0..3 {
        let age = (frame.time * 0.25 + ring as f32 / 3.0).fract();
        sketch.circle(
            duck.with_y(0.02),
            Vec3::Y,
            0.45 + 1.3 * age,
            Stroke::new(WHITE.alpha(0.5 * (1.0 - age)), 1.5),
        );
    }
    sketch.draw_with(frame, "ripples, only on the mark", state);
}
