//! The scenery: ferns and palms before a wall, and the night that shows through its window.

use crate::lessons::prelude::*;

/// Of a card's vertex: position, texture coordinates and tint.
pub const ATTRIBUTES: &[u8] = &[3, 2, 3];

const DAY: Stage = Stage {
    ground: LEAF,
    radius: 70.0,
    sunlight: Color::hex(0xb09868),
    skylight: Color::hex(0xb4b4c4),
    ..Stage::DAY
};
pub const NIGHT: Stage = Stage {
    ground: Color::hex(0x1d3a66),
    horizon: Color::hex(0x5c4f94),
    sunlight: Color::hex(0x8f8464),
    skylight: Color::hex(0x646ca8),
    ..Stage::NIGHT
};
const GLOWING: Stage =
    Stage { skylight: Color::rgb(1.2, 1.2, 1.2), sunlight: Color::hex(0), ..NIGHT };

const WINDOW_CENTRE: Vec3 = vec3(0.0, 2.35, -1.17);
const WINDOW_SIDE: f32 = 3.4;
const LIGHTHOUSE: Vec3 = vec3(-2.6, 0.2, -13.0);

/// Where each plant's fronds start, their length and their tint. The nearest are listed first.
const PLANTS: [(Vec3, f32, Vec3); 9] = [
    (vec3(1.55, 0.0, 2.3), 1.9, vec3(1.15, 1.1, 0.7)),
    (vec3(-0.7, 0.0, 2.4), 1.8, vec3(1.05, 1.05, 1.0)),
    (vec3(0.45, 0.0, 1.0), 1.7, vec3(2.0, 0.74, 0.6)),
    (vec3(-1.9, 0.0, 0.8), 2.5, vec3(0.5, 0.82, 1.2)),
    (vec3(2.2, 0.0, 0.6), 2.6, vec3(0.5, 0.82, 1.2)),
    (vec3(-0.6, 0.0, -0.1), 1.6, vec3(0.65, 0.8, 0.8)),
    (vec3(-2.3, 3.5, 0.4), 1.9, vec3(0.85, 0.95, 0.9)),
    (vec3(2.4, 3.8, 0.3), 1.8, vec3(0.95, 1.0, 0.8)),
    (vec3(-3.9, 0.0, 0.9), 2.0, vec3(1.0, 1.0, 0.9)),
];

/// On a phone each half is tall and thin, and would show too little if it kept all of its width.
pub fn camera(orbit: Orbit, target: Vec3, area: Rect) -> Camera {
    let fov = 38.0 * (area.aspect() / 1.25).min(1.0).sqrt();
    Camera::perspective(area, orbit.eye(target), target, fov, 150.0)
}

/// A bent strip that wears the picture of a frond.
pub struct Card {
    pub vertices: Vec<f32>,
    pub middle: Vec3,
    pub rim: Vec<Vec3>,
}

pub fn fronds(rng: &mut Rng) -> Vec<Card> {
    let mut cards = Vec::new();
    for (root, length, tint) in PLANTS {
        for index in 0..9 {
            // The golden angle spreads them evenly, from the upright young to the drooping old.
            let (turn, age) = (index as f32 * 2.4 + between(rng, 0.0, 0.5), index as f32 / 8.0);
            let rise = if root.y > 0.0 { 1.2 - 1.1 * age } else { 1.55 - 0.55 * age };
            let tint = tint * between(rng, 0.88, 1.08);
            cards.push(frond(root, turn, rise, length * between(rng, 0.85, 1.05), tint));
        }
    }
    cards
}

/// `rise` is its angle above level at the root, from where it arches over.
fn frond(root: Vec3, turn: f32, rise: f32, length: f32, tint: Vec3) -> Card {
    const JOINTS: usize = 7;
    let outward = vec3(turn.sin(), 0.0, turn.cos());
    let across = (outward.cross(Vec3::Y) + Vec3::Y * 0.35 * outward.x).normalize() * length * 0.19;
    let mut spine = [root; JOINTS];
    for joint in 1..JOINTS {
        let angle = rise - 0.036 * (joint * joint) as f32;
        spine[joint] =
            spine[joint - 1] + (outward * angle.cos() + Vec3::Y * angle.sin()) * length / 6.0;
    }
    let edge = |joint: usize, v: f32| spine[joint] + across * (2.0 * v - 1.0);

    let mut vertices = Vec::new();
    for joint in 0..JOINTS - 1 {
        for (next, v) in [(0, 0.0), (0, 1.0), (1, 0.0), (1, 0.0), (0, 1.0), (1, 1.0)] {
            let u = (joint + next) as f32 / 6.0;
            // It is dark in the heart of a plant, and on the side away from the sun.
            let light = 0.6 + u * (0.5 + 0.22 * outward.dot(DAY.to_sun));
            vertices.extend(edge(joint + next, v).to_array());
            vertices.extend([u, v]);
            vertices.extend((tint * light).to_array());
        }
    }
    let rim = (0..JOINTS)
        .map(|joint| edge(joint, 0.0))
        .chain((0..JOINTS).rev().map(|joint| edge(joint, 1.0)));
    Card { vertices, middle: spine[JOINTS / 2], rim: rim.collect() }
}

/// A flat rectangle's two triangles. Its corners are given clockwise from the top left.
pub fn flat_card(corners: [Vec3; 4]) -> Vec<f32> {
    let uvs = Rect::new(0.0, 0.0, 1.0, 1.0).corners();
    let vertex = |index: usize| {
        let (position, uv) = (corners[index], uvs[index]);
        [position.x, position.y, position.z, uv.x, uv.y, 1.0, 1.0, 1.0]
    };
    [0, 3, 2, 0, 2, 1].map(vertex).concat()
}

pub fn window_corners() -> [Vec3; 4] {
    let square = Rect::around(Vec2::ZERO, Vec2::splat(WINDOW_SIDE));
    square.corners().map(|at| WINDOW_CENTRE + vec3(at.x, -at.y, 0.0))
}

pub fn window() -> Vec<f32> {
    flat_card(window_corners())
}

/// A flower of six petals, in alpha alone. It fades slowly, so the threshold sets its size.
pub fn window_shape() -> Image {
    Image::from_fn(UVec2::splat(256), |texel| {
        let at = (texel.as_vec2() + 0.5) / 128.0 - 1.0;
        let petal = |index| at.distance(Vec2::from_angle((index as f32 + 0.5) * TAU / 6.0) * 0.4);
        let distance = (0..6).map(petal).fold(at.length() - 0.1, f32::min);
        WHITE.alpha(((0.58 - distance) / 0.27).clamp(0.0, 1.0)).bytes()
    })
}

pub struct Scenery {
    wall: Mesh,
    islet: Mesh,
    lights: Mesh,
}

impl Scenery {
    pub fn new(gl: &Gl) -> Self {
        Self {
            wall: gl.model("wall and trunks", &wall_and_trunks()),
            islet: gl.model("islet", &islet()),
            lights: gl.model("moon and stars", &lights()),
        }
    }

    #[track_caller]
    pub fn draw_day(&self, frame: &mut Frame) {
        DAY.sky_of_view(frame);
        // The wall hides most of the ground, which the depth test then spares its shading.
        DAY.matte(frame).draw("solid things first", &self.wall, State::SOLID);
        DAY.floor(frame, State::SOLID);
        let under =
            |(root, length, _): (Vec3, f32, Vec3)| Shadow { position: root, radius: length * 0.45 };
        DAY.shadows(frame, PLANTS.map(under));
    }

    #[track_caller]
    pub fn draw_night(&self, frame: &mut Frame) {
        // Only the part behind the window will ever be seen.
        let (camera, area) = (frame.camera(), frame.area());
        let corners = window_corners().map(|corner| camera.project(corner));
        let seen = corners.iter().try_fold(Rect { min: area.max, max: area.min }, |seen, &at| {
            Some(Rect {
                min: seen.min.min(at?).max(area.min),
                max: seen.max.max(at?).min(area.max),
            })
        });
        let scissor = seen.map(|seen| frame.screen.pixel_rect(seen.inset(-2.0)));
        let solid = State { scissor, ..State::SOLID };
        NIGHT.sky_above_horizon(frame, State { scissor, ..State::GL_DEFAULT });
        NIGHT.floor(frame, solid);
        NIGHT.matte(frame).draw("second scene: an islet", &self.islet, solid);
        GLOWING.matte(frame).draw("second scene: its lights", &self.lights, solid);
    }
}

fn wall_and_trunks() -> Model {
    let course = |height, depth, y, color| {
        shapes::cuboid(11.0, height, depth).moved(0.0, y, -1.4).painted(color)
    };
    let mut model = course(4.0, 0.4, 2.0, Color::hex(0xfff0dc))
        .with(course(0.5, 0.5, 0.25, STONE))
        .with(course(0.14, 0.6, 4.0, BARK));
    for tile in -22..=22 {
        let roll = shapes::column(0.12, 0.12, 0.9, 6).turned(Vec3::X, 104.0);
        model.add(roll.moved(tile as f32 * 0.25, 4.3, -1.8).painted(BRICK).without_slivers());
    }
    for (crown, ..) in PLANTS.into_iter().filter(|plant| plant.0.y > 0.0) {
        for ring in 0..12 {
            let (share, lean) = (ring as f32 / 12.0, 0.35 * crown.x.signum());
            let (foot, top) = ((0.11 - 0.04 * share, 0.0), (0.14 - 0.04 * share, crown.y / 12.0));
            let piece = shapes::lathe(&[(0.0, top.1), top, foot], 7).without_slivers();
            let x = crown.x + lean * (1.0 - share * share);
            model.add(piece.faceted().painted(BARK.mix(SAND, 0.25)).moved(
                x,
                crown.y * share,
                crown.z,
            ));
        }
    }
    model
}

fn islet() -> Model {
    let mut model = props::lighthouse().placed(LIGHTHOUSE, 0.0, 1.0);
    for (seed, x, z, size) in
        [(1, 0.0, 0.0, 1.2), (2, 0.8, 0.6, 1.0), (3, -0.7, 0.5, 1.1), (4, 1.7, 0.2, 0.6)]
    {
        model.add(props::rock(seed).placed(LIGHTHOUSE + vec3(x, -0.25, z), 0.0, size));
    }
    model.with(props::cottage(BRICK).placed(LIGHTHOUSE + vec3(1.3, -0.2, -0.9), -20.0, 0.9))
}

fn lights() -> Model {
    let lamp = shapes::sphere(0.27, 10).placed(LIGHTHOUSE + Vec3::Y * 2.45, 0.0, 1.0);
    let mut model =
        lamp.painted(AMBER).with(shapes::sphere(1.1, 24).moved(-2.5, 3.6, -42.0).painted(PAPER));
    for star in 0..260 {
        let [x, y, size] = [1, 2, 3].map(|seed| noise::hash(star, 0, seed));
        let place = Quat::from_rotation_y((x - 0.5) * PI) * vec3(0.0, 1.0 + 14.0 * y, -50.0);
        model.add(shapes::sphere(0.06 + 0.06 * size, 4).placed(place, 0.0, 1.0));
    }
    model
}
