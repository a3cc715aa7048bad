//! What there is before the reader's shader runs: a model, a studio, a lamp and two textures.

use super::Subject;
use crate::lessons::prelude::*;

pub const TARGET: Vec3 = vec3(0.0, 0.52, 0.0);
const TEXTURE_SIZE: UVec2 = UVec2::splat(256);

pub fn subject(subject: Subject) -> ModelAsset {
    let model = match subject {
        Subject::Teapot => props::teapot(CORAL),
        Subject::Duck => props::duck().turned(Vec3::Y, 40.0),
        Subject::Sphere => shapes::sphere(0.6, 64).painted(CORAL),
        Subject::Torus => shapes::torus(0.5, 0.22, 64).turned(Vec3::X, 60.0).painted(CORAL),
    };
    ModelAsset::new(model.without_slivers()).standing()
}

#[track_caller]
pub fn studio(frame: &mut Frame, to_light: Vec3) {
    let stage = Stage { to_sun: to_light, ..Stage::STUDIO };
    stage.backdrop(frame);
    stage.shadows(frame, [Shadow { position: Vec3::ZERO, radius: 0.55 }]);
}

#[track_caller]
pub fn lamp(frame: &mut Frame, to_light: Vec3) {
    let (mut sketch, lamp) = (Sketch::new(frame), TARGET + to_light * 0.95);
    sketch.arrow(lamp.lerp(TARGET, 0.06), lamp.lerp(TARGET, 0.26), Stroke::new(AMBER, 2.5));
    sketch.draw(frame, "the direction of the light");
    frame.handle("light", lamp, AMBER);
    frame.label("light", lamp, AMBER);
}

/// Eight squares each way. Every other one has a colour, so a shift or a flip can be seen.
pub fn checks() -> Image {
    Image::from_fn(TEXTURE_SIZE, |at| {
        let square = at / (TEXTURE_SIZE / 8);
        let along = square.as_vec2() / 7.0;
        let color = CORAL.mix(AMBER, along.x).mix(VIOLET.mix(TEAL, along.x), along.y);
        if (square.x ^ square.y) & 1 == 0 { color } else { SLATE }.bytes()
    })
}

/// Each channel of each texel is random.
pub fn noise() -> Image {
    let mut rng = Rng::with_seed(1);
    Image::from_fn(TEXTURE_SIZE, |_| rng.u32(..).to_le_bytes())
}
