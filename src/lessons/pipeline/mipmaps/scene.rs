//! The scenery, and the colours that tell the levels apart.

use crate::lessons::prelude::*;

const TINTS: [Color; 6] = [CORAL, AMBER, LIME, TEAL, BLUE, VIOLET];

pub fn level_color(level: u32) -> Color {
    TINTS[level as usize % TINTS.len()]
}

/// GL never checks that a level resembles the picture, so colouring them shows which it reads.
pub fn tinted(levels: &[Image]) -> Vec<Image> {
    let tint = |(level, image): (u32, &Image)| {
        let veiled = Image::from_fn(image.size, |at| {
            let [red, green, blue, _] = image.pixel(at);
            [red, green, blue, 102]
        });
        veiled.laid_on(level_color(level).bytes())
    };
    (0..).zip(levels).map(tint).collect()
}

/// Wooded, and all round the horizon, too far away to come any nearer.
pub fn hills() -> Model {
    let mut ring = Model::default();
    for index in 0..240 {
        let random = |seed| noise::hash(index, 0, seed);
        let (part, distance) = if index % 6 == 0 {
            let hill = shapes::sphere(1.0, 14).scaled(13.0, 2.0 + 3.5 * random(1), 6.0);
            (hill.painted(GRASS.mix(LEAF, random(2))), 104.0 + 8.0 * random(3))
        } else {
            let tree = shapes::lathe(&[(0.0, 1.8 + 2.0 * random(1)), (0.8, 0.0)], 6).faceted();
            (tree.painted(PINE.mix(LEAF, random(2))), 90.0 + 5.0 * random(3))
        };
        let bearing = (index as f32 + 3.0 * random(4)) * 1.5;
        ring.add(part.moved(0.0, 0.0, -distance).turned(Vec3::Y, bearing));
    }
    ring.add(props::lighthouse().placed(vec3(-30.0, 0.0, -82.0), 20.0, 2.6));
    for (x, roof) in [(-24.0, BRICK), (31.0, WATER), (37.0, BRICK)] {
        ring.add(props::cottage(roof).placed(vec3(x, 0.0, -80.0), x, 2.2));
    }
    for vertex in &mut ring.vertices {
        vertex.color = vertex.color.lerp(Stage::DAY.horizon.vec3(), 0.3);
        // The lower half of each hill would hang in front of the floor.
        vertex.position.y = vertex.position.y.max(0.0);
    }
    ring
}
