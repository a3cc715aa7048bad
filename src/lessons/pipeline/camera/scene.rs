//! The scenery. Its path, pond and windows lie just above other surfaces, as such things do in
//! games, so they are the first to suffer when depth runs short of precision.

use crate::lessons::prelude::*;

pub const SKY: Color = Color::hex(0xbfe0f2);
const LAWN: f32 = 0.35;

pub fn garden() -> Model {
    let patch = |radius, color, x, z, layer: f32| {
        shapes::disc(radius, 20).painted(color).moved(x, 0.012 * layer, z)
    };
    let mut garden = shapes::column(2.35, 2.35, 0.1, 40)
        .moved(0.0, -0.1, 0.0)
        .painted(GRASS)
        .with(shapes::column(2.15, 2.3, LAWN - 0.1, 40).moved(0.0, -LAWN, 0.0).painted(BARK))
        .with(patch(0.82, SAND, 0.8, 1.0, 1.0))
        .with(patch(0.7, WATER, 0.8, 1.0, 2.0))
        .with(props::duck().placed(vec3(0.8, 0.0, 1.0), -50.0, 0.5))
        .with(props::cottage(BRICK).placed(vec3(-0.8, 0.0, 0.0), 25.0, 1.05))
        .with(props::lighthouse().placed(vec3(0.9, 0.0, -0.7), 0.0, 0.72))
        .with(props::pine().placed(vec3(-0.15, 0.0, -1.3), 0.0, 0.95))
        .with(props::pine().placed(vec3(-1.25, 0.0, -1.15), 30.0, 0.8))
        .with(props::oak(AMBER.mix(BRICK, 0.3)).placed(vec3(-1.6, 0.0, 1.0), 200.0, 0.55))
        .with(props::rock(3).placed(vec3(1.8, 0.0, 0.1), 0.0, 0.5));
    for (x, z) in [(-0.52, 0.75), (-0.42, 1.15), (-0.46, 1.56), (-0.6, 1.95)] {
        garden.add(patch(0.18, SAND, x, z, 1.0));
    }
    garden.moved(0.0, LAWN, 0.0)
}
