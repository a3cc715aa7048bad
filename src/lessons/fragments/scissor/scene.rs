//! The scenery: an island, and an aeroplane that circles it with a camera on its tail.

use crate::lessons::prelude::*;

const SHALLOWS: Program = program!("scissor/sea.vert", "scissor/sea.frag", "scissor/water.glsl");
const OPEN_SEA: Program =
    program!("scissor/sea.vert", "scissor/open_sea.frag", "scissor/water.glsl");
/// The radii of the sea's rings of vertices. Beyond the first `SHALLOW_RINGS` it is all deep.
const RINGS: [f32; 20] = [
    3.5, 3.9, 4.3, 4.7, 5.1, 5.5, 5.9, 6.3, 6.7, 7.1, 7.6, 8.2, 9.0, 10.0, 11.5, 26.0, 52.0, 85.0,
    130.0, 203.0,
];
const SHALLOW_RINGS: u32 = 14;
const SPOKES: u32 = 56;
const LIGHTHOUSE: Vec2 = vec2(4.6, 1.6);
/// Place, turn and roof.
const COTTAGES: [(Vec2, f32, Color); 4] = [
    (vec2(-1.9, 2.9), -15.0, BRICK),
    (vec2(-0.3, 3.3), 10.0, WATER),
    (vec2(1.0, 2.3), 30.0, BRICK),
    (vec2(-3.5, 2.2), -35.0, STEEL),
];

/// Above the sea, or below it if negative.
fn height(place: Vec2) -> f32 {
    let hill =
        |centre: Vec2, radius: f32| (-place.distance_squared(centre) / (radius * radius)).exp();
    let rough = noise::fractal(place * 0.45 + 20.0, 3, 7) - 0.5;
    let coast = (place / vec2(1.2, 1.0)).length() + 2.2 * rough;
    let peaks = 3.3 * hill(vec2(-1.4, -1.3), 1.8) + 1.7 * hill(vec2(1.4, -1.9), 1.4);
    let shelf = 0.55 - 2.4 * smoothstep(3.4, 9.0, coast);
    shelf + peaks * (1.0 + 0.6 * rough) + 0.6 * hill(LIGHTHOUSE, 1.3)
}

fn on_ground(place: Vec2) -> Vec3 {
    vec3(place.x, height(place) - 0.04, place.y)
}

/// How much of the sun a point gets past the hills.
fn sunshine(point: Vec3) -> f32 {
    let clearance = |step: i32| {
        let above = point + Stage::DAY.to_sun * step as f32 * 0.5;
        above.y - height(above.xz())
    };
    smoothstep(-0.1, 0.3, (1..8).map(clearance).fold(1.0, f32::min))
}

pub fn island(rng: &mut Rng) -> Model {
    let mut scene = props::lighthouse().placed(on_ground(LIGHTHOUSE), -30.0, 0.8);
    let mut taken = vec![LIGHTHOUSE];
    for (place, turn, roof) in COTTAGES {
        scene.add(props::cottage(roof).placed(on_ground(place), turn, 0.66));
        taken.push(place);
    }
    let trees = [props::pine(), props::pine(), props::oak(LEAF), props::oak(AMBER.mix(BRICK, 0.3))];
    for _ in 0..170 {
        let place = vec2(between(rng, -6.0, 6.0), between(rng, -5.0, 2.0));
        let room = |(index, other): (usize, &Vec2)| {
            other.distance(place) > if index < 5 { 1.1 } else { 0.65 }
        };
        if (0.4..1.5).contains(&height(place)) && taken.iter().enumerate().all(room) {
            let tree = trees[rng.u32(0..4) as usize].clone();
            scene.add(tree.placed(
                on_ground(place),
                between(rng, 0.0, 360.0),
                between(rng, 0.4, 0.6),
            ));
            taken.push(place);
        }
    }
    for (seed, x, z, size) in
        [(1, 7.3, 1.2, 1.0), (2, 7.9, 0.2, 0.6), (3, -7.0, 3.2, 0.9), (4, -6.2, 4.2, 0.5)]
    {
        scene.add(props::rock(seed).placed(vec3(x, -0.05, z), 0.0, size));
    }
    for (x, z, turn) in [(-2.6, 7.0, 70.0), (11.0, -9.0, -70.0), (-9.5, -7.0, 120.0)] {
        scene.add(boat().placed(vec3(x, 0.0, z), turn, 0.8));
    }
    for index in 0..12 {
        let place =
            Quat::from_rotation_y(index as f32 * TAU / 12.0 + between(rng, 0.0, 0.3)) * Vec3::Z;
        scene.add(cloud().placed(
            place * 75.0 + Vec3::Y * between(rng, 7.0, 11.0),
            index as f32 * 30.0,
            between(rng, 1.6, 2.8),
        ));
    }
    // The sea is opaque.
    scene
        .with(land(&taken))
        .without_slivers()
        .keeping(|corners| corners.iter().any(|at| at.y > 0.0))
}

/// Each facet takes one colour from its height, darkened near whatever stands at `taken`.
fn land(taken: &[Vec2]) -> Model {
    let mut land = shapes::surface(40, 34, &|u, v| {
        let cell = vec2(u * 40.0, v * 34.0).round();
        let jitter = [1, 2].map(|seed| noise::hash(cell.x as i32, cell.y as i32, seed) - 0.5);
        let place = (cell + Vec2::from(jitter) * 0.5 - vec2(20.0, 17.0)) * 0.4;
        (vec3(place.x, height(place), place.y), Vec3::Y)
    })
    .faceted();
    for facet in land.vertices.chunks_exact_mut(3) {
        let centre = facet.iter().map(|corner| corner.position).sum::<Vec3>() / 3.0;
        let color = match centre.y {
            ..0.3 => SAND,
            0.3..1.7 => GRASS.mix(LEAF, smoothstep(0.5, 1.7, centre.y)),
            1.7..3.0 => STONE,
            _ => PAPER,
        };
        for corner in facet {
            let to_caster = corner.position.xz() + Stage::DAY.to_sun.xz() * 0.4;
            let nearest = taken.iter().map(|place| place.distance(to_caster)).fold(9.0, f32::min);
            let light = smoothstep(0.0, 0.7, nearest) * sunshine(corner.position);
            corner.color = color.mix(PINE.mix(INK, 0.5), 0.4 * (1.0 - light)).vec3();
        }
    }
    land
}

fn cloud() -> Model {
    let (puffs, rise) = ([(-1.4, 0.55), (-0.6, 0.85), (0.4, 1.05), (1.4, 0.65)], 0.4);
    let is_buried = |corners: [Vec3; 3], &(x, radius): &(f32, f32)| {
        corners.iter().all(|corner| corner.distance(vec3(x, radius * rise, 0.0)) < 0.95 * radius)
    };
    let mut cloud = props::cloud(&puffs, rise)
        .keeping(|corners| !puffs.iter().any(|puff| is_buried(corners, puff)));
    // Lit from above on every side.
    for vertex in &mut cloud.vertices {
        vertex.normal = vertex.normal * 0.4 + Vec3::Y;
    }
    cloud
}

fn boat() -> Model {
    let sail = |z, size: f32| {
        shapes::column(0.5 * size, 0.0, 1.3 * size, 4).scaled(0.08, 1.0, 1.0).moved(0.0, 0.24, z)
    };
    shapes::column(0.2, 0.3, 0.2, 8)
        .scaled(1.0, 1.0, 2.6)
        .painted(BRICK)
        .with(sail(-0.2, 1.0).with(sail(0.45, 0.6)).painted(WHITE))
        .faceted()
}

/// Rings that widen towards the horizon. Each vertex's uv holds the depth and the haze there.
pub fn sea() -> Model {
    let last = RINGS.len() - 1;
    let mut sea = shapes::surface(SPOKES, last as u32, &|u, v| {
        let radius = RINGS[(v * last as f32).round() as usize];
        (vec3((u * TAU).sin(), 0.0, (u * TAU).cos()) * radius, Vec3::Y)
    });
    for Vertex { position, uv, .. } in &mut sea.vertices {
        *uv = vec2(-height(position.xz()), smoothstep(6.0, 150.0, position.length()).sqrt());
    }
    sea
}

#[track_caller]
pub fn draw_sea(frame: &mut Frame, label: &'static str, sea: &Mesh, state: State) {
    let (time, border) = (frame.time, 6 * SPOKES * SHALLOW_RINGS);
    for (program, indices) in [(SHALLOWS, 0..border), (OPEN_SEA, border..sea.count())] {
        frame
            .program(&program)
            .uniform("u_horizon", Stage::DAY.horizon)
            .uniform("u_time", time)
            .draw_range(label, sea, indices, state);
    }
}

/// The aeroplane's place and heading, before it banks.
fn course(time: f32) -> Mat4 {
    Mat4::from_rotation_y(time * 0.22 - 0.5)
        * Mat4::from_translation(vec3(0.0, 3.7, 7.4))
        * Mat4::from_rotation_y(PI / 2.0)
}

pub fn flight(time: f32) -> Mat4 {
    course(time)
        * Mat4::from_rotation_z(-0.35 + 0.08 * time.sin())
        * Mat4::from_scale(Vec3::splat(0.75))
}

/// Looks a little to the right of the island, which leaves a corner free for the second view.
pub fn overview(area: Rect, orbit: Orbit) -> Camera {
    let aside = Quat::from_rotation_y(orbit.yaw.to_radians())
        * Vec3::X
        * (area.aspect() - 0.6).min(1.0)
        * 2.2;
    orbit.camera(area, aside + Vec3::Y * 0.6)
}

pub fn chase(area: Rect, time: f32) -> Camera {
    let [eye, target] = [vec3(-2.2, 1.05, -1.5), vec3(0.2, -0.05, 0.0)]
        .map(|point| course(time).transform_point3(point));
    Camera::perspective(area, eye, target, 50.0, 520.0)
}
