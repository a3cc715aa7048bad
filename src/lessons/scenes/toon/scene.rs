//! The scenery: toys with both round and hard edges, the wall behind them, and their shadow.

use super::INKED;
use crate::lessons::prelude::*;

const BACKDROP: Program =
    program!("toon/backdrop.vert", "toon/backdrop.frag", "toon/bands.glsl", "toon/technique.glsl");

/// A round shape has a few sides for each step of `detail`: more, the larger it is.
pub fn duck_on_a_block(detail: u32) -> ModelAsset {
    let block = shapes::cuboid(0.9, 0.55, 0.9).moved(0.0, 0.275, 0.0).painted(CORAL);
    let spots =
        shapes::column(0.17, 0.17, 0.93, 3 * detail).moved(0.0, -0.465, 0.0).turned(Vec3::X, 90.0);
    let spots = spots.clone().with(spots.turned(Vec3::Y, 90.0)).moved(0.0, 0.275, 0.0);

    let mut rings = shapes::column(0.07, 0.05, 0.55, 2 * detail).painted(PAPER);
    for (tier, color) in [(0.0, BLUE), (1.0, LIME), (2.0, PAPER)] {
        let ring = shapes::torus(0.25 - 0.055 * tier, 0.09, 4 * detail + 4);
        rings.add(ring.moved(0.0, 0.09 + 0.165 * tier, 0.0).painted(color));
    }
    rings.add(shapes::sphere(0.12, 2 * detail + 4).moved(0.0, 0.61, 0.0).painted(CORAL));

    let toys = duck(detail)
        .placed(Vec3::Y * 0.53, 48.0, 1.0)
        .with(block.with(spots.painted(PAPER)).turned(Vec3::Y, 32.0))
        .with(rings.moved(-0.82, 0.0, 0.3))
        .with(shapes::sphere(0.24, 4 * detail + 2).moved(0.86, 0.24, 0.36).painted(VIOLET));
    ModelAsset::new(toys.without_slivers()).standing()
}

/// Finer than the suite's usual duck, because the edge of a band shows every facet.
fn duck(detail: u32) -> Model {
    let egg = |x, y, z, sides| shapes::sphere(1.0, sides * detail).scaled(x, y, z);
    let eye = shapes::sphere(0.045, detail + 2)
        .scaled(1.0, 1.3, 1.0)
        .moved(0.135, 0.8, 0.44)
        .painted(INK);
    let wing = egg(0.1, 0.17, 0.29, 3).turned(Vec3::X, 18.0).moved(0.35, 0.36, -0.05);
    let side = wing.painted(AMBER.mix(PAPER, 0.3)).with(eye);
    let hat = shapes::column(0.25, 0.25, 0.03, 3 * detail)
        .with(shapes::column(0.15, 0.18, 0.28, 3 * detail))
        .painted(BLUE.mix(VIOLET, 0.3))
        .with(shapes::column(0.163, 0.168, 0.08, 3 * detail).moved(0.0, 0.03, 0.0).painted(PAPER));
    egg(0.4, 0.32, 0.5, 5)
        .moved(0.0, 0.3, 0.0)
        .with(egg(0.17, 0.11, 0.29, 2).turned(Vec3::X, 48.0).moved(0.0, 0.48, -0.42))
        .with(egg(0.27, 0.27, 0.27, 4).moved(0.0, 0.74, 0.24))
        .painted(AMBER.mix(Color::hex(0xffe14d), 0.6))
        .with(egg(0.15, 0.055, 0.17, 3).moved(0.0, 0.68, 0.51).painted(CORAL.mix(AMBER, 0.25)))
        .with(side.clone().scaled(-1.0, 1.0, 1.0))
        .with(side)
        .with(hat.turned(Vec3::X, -14.0).moved(0.0, 0.955, 0.18))
}

#[track_caller]
pub fn backdrop(frame: &mut Frame, bands: u32) {
    let size = frame.camera().area.size().max(Vec2::ONE);
    frame
        .program(&BACKDROP)
        .uniform("u_stretch", size / size.min_element())
        .uniform("u_bands", bands as f32)
        .cover("backdrop", State::GL_DEFAULT);
}

/// The model, pressed flat onto y = 0 along the light. The stencil lets each pixel darken once.
#[track_caller]
pub fn cast_shadow(
    frame: &mut Frame,
    model: &Mesh,
    turn: Mat4,
    to_light: Vec3,
    cull_face: Option<Face>,
) {
    let flatten = flatten_along(to_light.with_y(to_light.y.max(0.1)));
    let once = State {
        cull_face,
        stencil_func: Some(StencilFunc { test: Compare::NotEqual, reference: 1, mask: 0xFF }),
        stencil_op: StencilOp::on_pass(StencilAction::Replace),
        ..State::OVERLAY
    };
    frame
        .program(&INKED)
        .uniform("u_model", flatten * turn)
        .uniform("u_swell", 0.0)
        .uniform("u_ink", Color::hex(0x1d3f7a).alpha(0.35 * smoothstep(0.1, 0.3, to_light.y)))
        .draw("shadow", model, once);
}
