//! A cloister at night, full of drifting lamps, with a teapot under a glass dome.

use crate::lessons::prelude::*;
use shapes::{column, cuboid, lathe, plane, sphere};

/// The lamps keep within this of the middle, along x and z.
const HALF: f32 = 5.6;
const PLASTER: Color = Color::hex(0xe4ddd2);
pub const GLASS_ALPHA: f32 = 0.1;

/// Each is a place and a hue. Neighbours have like hues, or their sum would be white.
pub fn lamps(count: u32, seconds: f32) -> impl Iterator<Item = Vec4> {
    (0..count).map(move |lamp| {
        let [phase, pace, height, tint] =
            [0, 1, 2, 3].map(|salt| noise::hash(lamp as i32, salt, 9));
        // These two steps spread any number of points evenly over a square.
        let home = (vec2(0.754_877_7, 0.569_840_3) * lamp as f32 + 0.3).fract() * 2.0 - 1.0;
        let circling =
            Vec2::from_angle(TAU * phase + (pace - 0.5).signum() * (0.4 + pace) * seconds);
        let place = home * (HALF - 0.4) + circling * 0.4;
        let hue = home.to_angle().to_degrees() + 120.0 * tint + 300.0;
        vec4(place.x, 0.22 + 0.75 * height * height, place.y, hue)
    })
}

fn pillar() -> Model {
    let shaft = lathe(&[(0.2, 1.5), (0.23, 0.8), (0.24, 0.14)], 12);
    shaft
        .with(cuboid(0.62, 0.16, 0.62).moved(0.0, 0.08, 0.0))
        .with(cuboid(0.56, 0.14, 0.56).moved(0.0, 1.55, 0.0))
}

pub fn cloister() -> Model {
    let mut all = Model::default();
    for (step, radius) in [(1.0, 1.75), (2.0, 1.45)] {
        all.add(column(radius, radius, 0.13 * step, 24).faceted().painted(PLASTER));
    }
    all.add(props::teapot(AMBER).without_slivers().placed(Vec3::Y * 0.26, 200.0, 1.1));
    for side in 0..4 {
        let mut wing = cuboid(12.6, 0.7, 0.3).moved(0.0, 0.35, 6.15);
        for bay in 0..4 {
            wing.add(pillar().moved(2.1 * bay as f32 - 4.2, 0.0, 4.2));
        }
        wing.add(sphere(0.42, 16).without_slivers().moved(2.5, 0.42, 2.5));
        wing.add(cuboid(1.3, 0.3, 0.42).moved(0.0, 0.15, 3.0));
        wing.add(cuboid(0.5, 0.5, 0.5).turned(Vec3::Y, 25.0).moved(-3.1, 0.25, 5.3));
        all.add(wing.turned(Vec3::Y, 90.0 * side as f32).painted(PLASTER));
    }
    for tile in 0..144 {
        let (x, z) = (tile % 12, tile / 12);
        let paint = if (x + z) % 2 == 0 { PLASTER } else { PLASTER.mix(STEEL, 0.3) };
        all.add(plane(Vec2::ONE, 1).moved(x as f32 - 5.5, 0.0, z as f32 - 5.5).painted(paint));
    }
    all.with(plane(Vec2::splat(200.0), 1).moved(0.0, -0.05, 0.0).painted(Color::hex(0x4c4e58)))
}

pub fn dome() -> Model {
    let outline = (0..=10).map(|step| Vec2::from_angle(step as f32 * PI / 20.0));
    let outline =
        Vec::from_iter(outline.map(|at| (1.25 * at.y, 0.7 + 1.1 * at.x)).chain([(1.25, 0.26)]));
    lathe(&outline, 32).painted(Color::hex(0x9fd8ff))
}
