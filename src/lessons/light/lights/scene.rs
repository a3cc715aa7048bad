//! A paved square on an island, with cottages, a lighthouse, a jetty and a boat. The square is y = 0.

use crate::lessons::prelude::*;
use shapes::{column, cuboid, lathe};

/// The lighthouse's lamp.
pub const BEACON: Vec3 = vec3(-4.5, 4.0, -1.5);
const RADIUS: f32 = 4.25;
const SEA_LEVEL: f32 = -0.5;
const PLINTH: Vec3 = vec3(0.2, 0.36, 0.0);

pub fn on_the_plinth() -> Mat4 {
    Mat4::from_translation(PLINTH)
}

fn round(degrees: f32, radius: f32, y: f32) -> Vec3 {
    Orbit::new(degrees, 0.0, radius).eye(Vec3::Y * y)
}

/// Rings of flagstones, each of its own grey.
pub fn square() -> Model {
    let mut square = Model::default();
    for ring in 0..9 {
        let stones = 6 * (ring + 1);
        for stone in 0..stones {
            let flag = shapes::surface(if ring < 4 { 2 } else { 1 }, 1, &|u, v| {
                let degrees = (stone as f32 + u) / stones as f32 * 360.0;
                // Each ring reaches a little under the next, whose corners are elsewhere.
                let radius = (ring as f32 + 1.06 * v) / 9.0 * RADIUS;
                (round(degrees, radius, -0.002 * v), Vec3::Y)
            });
            let grey = Color::hex(0x7f7e86).mix(Color::hex(0x9a9691), noise::hash(ring, stone, 3));
            square.add(flag.painted(grey));
        }
    }
    square
}

pub fn sea() -> Model {
    let rings = [3.5, 6.0, 9.0, 14.0, 24.0, 50.0, 100.0, 220.0].map(|radius| (radius, SEA_LEVEL));
    lathe(&rings, 16).painted(Color::hex(0x1c4664))
}

fn quay() -> Model {
    let wall = [(RADIUS - 0.06, 0.05), (RADIUS + 0.16, 0.05), (RADIUS + 0.24, SEA_LEVEL)];
    let mut quay = lathe(&[(RADIUS - 0.08, -0.01), wall[0], wall[1], wall[2]], 40).faceted();
    for degrees in [-62.0, -40.0, -18.0, 4.0, 26.0, 70.0, 92.0] {
        let bollard = lathe(&[(0.0, 0.26), (0.08, 0.22), (0.05, 0.14), (0.07, 0.0)], 6);
        quay.add(bollard.placed(round(degrees, RADIUS + 0.05, 0.05), 0.0, 1.0));
    }
    let plinth = column(0.95, 0.95, 0.12, 12).with(column(0.72, 0.66, PLINTH.y, 12));
    quay.with(plinth.faceted().moved(PLINTH.x, 0.0, PLINTH.z)).painted(STONE)
}

/// It runs along +z, with a boat beside it.
fn jetty() -> Model {
    let mut jetty = Model::default();
    for plank in 0..7 {
        let wood = BARK.mix(SAND, 0.15 + 0.25 * noise::hash(plank, 0, 5));
        jetty.add(cuboid(0.8, 0.05, 0.21).moved(0.0, -0.06, 0.24 * plank as f32).painted(wood));
    }
    for (x, z) in [(-0.42, 0.5), (0.42, 0.5), (-0.42, 1.45), (0.42, 1.45)] {
        jetty.add(column(0.05, 0.05, 0.7, 5).moved(x, SEA_LEVEL, z).painted(BARK));
    }
    jetty
}

fn boat() -> Model {
    let hull = lathe(&[(0.0, 0.16), (0.85, 0.16), (0.9, 0.26), (1.0, 0.26), (0.7, 0.0)], 10);
    let sail = |reach: f32, height| column(reach, 0.0, height, 4).scaled(0.06, 1.0, 1.0);
    hull.scaled(0.36, 1.0, 0.85)
        .painted(BRICK)
        .with(column(0.025, 0.02, 1.6, 4).painted(BARK))
        .with(sail(0.6, 1.15).moved(0.0, 0.42, 0.0).painted(PAPER))
        .faceted()
}

/// All that is lit, and apart from it the panes that shine by themselves.
pub fn village_and_windows() -> (Model, Model) {
    let mut all = quay()
        .with(jetty().placed(round(52.0, RADIUS + 0.3, 0.0), 52.0, 1.0))
        .with(boat().placed(vec3(-5.3, SEA_LEVEL, 2.0), 60.0, 1.0))
        .with(props::lighthouse().placed(BEACON.with_y(BEACON.y - 2.45 * 1.55), 40.0, 1.55));
    for (degrees, roof, scale) in
        [(214.0, WATER, 1.25), (181.0, BRICK, 1.5), (147.0, PINE, 1.3), (116.0, BRICK, 1.05)]
    {
        all.add(props::cottage(roof).placed(round(degrees, 3.3, 0.0), degrees + 180.0, scale));
    }
    for (degrees, radius, scale) in
        [(198.0, 4.6, 1.5), (163.0, 4.7, 1.65), (232.0, 4.3, 1.0), (131.0, 4.3, 1.0)]
    {
        all.add(props::pine().placed(round(degrees, radius, -0.1), degrees, scale));
    }
    for (seed, (x, z, scale)) in (0..).zip([
        (-4.6, -1.5, 2.7),
        (-5.7, -0.9, 1.5),
        (-4.7, 0.0, 1.2),
        (-6.5, -1.6, 0.9),
        (-1.4, -4.4, 1.6),
        (1.4, -4.5, 1.6),
        (4.7, -0.3, 0.9),
        (-2.9, 3.7, 0.7),
    ]) {
        let rock = props::rock(seed).painted(STONE.mix(STEEL, 0.5));
        all.add(rock.placed(vec3(x, SEA_LEVEL - 0.12 * scale, z), 50.0 * x, scale));
    }

    let (mut village, mut windows) = (all.clone(), all);
    village.indices.retain(|&index| village.vertices[index as usize].color != AMBER.vec3());
    windows.indices.retain(|&index| windows.vertices[index as usize].color == AMBER.vec3());
    (village, windows)
}
