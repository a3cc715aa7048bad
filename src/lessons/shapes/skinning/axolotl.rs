//! The character: simple shapes, each weighted along a chain of joints.

use super::clips;
use super::skeleton::*;
use crate::lessons::prelude::*;
use shapes::{lathe, pipe, sphere, surface, torus};

const SKIN: Color = Color::hex(0xffb9ad);
const FRILL: Color = Color::hex(0xf2607a);
const FACE: Vec3 = vec3(0.0, 1.98, 0.04);
const FACE_RADII: Vec3 = vec3(0.6, 0.42, 0.46);
pub const ARM: &[usize] = &[SHOULDER, ELBOW, FOREARM, WRIST];

/// Each joint of a chain takes over from the one before it, within `softness` of its own place.
/// As with a real brush, the strokes overlap, so there the weights add up to more than 1.
pub fn painted_weights(point: Vec3, chain: &[usize], softness: f32) -> Influence {
    let (mut influence, mut left) = (Influence::only(chain[0]), 1.0);
    for (slot, &joint) in chain.iter().enumerate() {
        let passed = chain.get(slot + 1).map_or(0.0, |&next| {
            let beyond = (point - place(next)).dot((place(next) - place(joint)).normalize());
            let t = (0.5 + 0.5 * beyond / softness).clamp(0.0, 1.0);
            t * t * (3.0 - 2.0 * t)
        });
        let share: f32 = left * (1.0 - passed);
        (influence.joints[slot], influence.weights[slot]) =
            (joint as f32, share * (1.3 - 0.3 * share));
        left *= passed;
    }
    influence
}

#[derive(Default)]
struct Skin {
    model: Model,
    influences: Vec<Influence>,
}

impl Skin {
    fn add(&mut self, part: Model, chain: &[usize], softness: f32) {
        let weigh = |vertex: &Vertex| painted_weights(vertex.position, chain, softness);
        self.influences.extend(part.vertices.iter().map(weigh));
        self.model.add(part);
    }

    /// A part of the left side, and its mirror image.
    fn add_pair(&mut self, part: Model, chain: &[usize], softness: f32) {
        let first = self.influences.len();
        self.add(part.clone(), chain, softness);
        for left in first..self.influences.len() {
            let Influence { joints, weights } = self.influences[left];
            let joints = joints.map(|joint| mirrored(joint as usize) as f32);
            self.influences.push(Influence { joints, weights });
        }
        self.model.add(part.scaled(-1.0, 1.0, 1.0));
    }
}

pub fn rig(softness: f32) -> Rig {
    let mut skin = Skin::default();
    skin.add(body(), &[HIPS, CHEST], 2.0 * softness);
    skin.add(scarf(), &[CHEST], softness);
    skin.add(head(), &[HEAD], softness);
    skin.add(tail(), &[HIPS, TAIL[0], TAIL[1], TAIL[2]], 1.5 * softness);
    skin.add_pair(cheek(), &[HEAD], softness);
    skin.add_pair(gills(), &[GILLS], softness);
    skin.add_pair(arm(), ARM, softness);
    skin.add_pair(leg(), &[THIGH, KNEE], softness);
    skin.add_pair(
        blob(vec3(0.22, 0.08, 0.09), vec3(0.15, 0.09, 0.23), 12, SKIN),
        &[ANKLE],
        softness,
    );
    let (Skin { model, influences }, (nodes, joints)) = (skin, nodes_and_joints());
    let area = |[a, b, c]: [Vertex; 3]| {
        (b.position - a.position).cross(c.position - a.position).length() / 2.0
    };
    Rig {
        parts: vec![Part { count: model.triangle_count() as u32, ..Part::default() }],
        pictures: Vec::new(),
        clips: clips::all(),
        root: Mat4::IDENTITY,
        area: model.triangles().map(area).sum(),
        model,
        influences,
        nodes,
        joints,
    }
}

fn blob(at: Vec3, radii: Vec3, sides: u32, color: Color) -> Model {
    let placement = Mat4::from_translation(at) * Mat4::from_scale(radii);
    sphere(1.0, sides).transformed(placement).painted(color)
}

fn shaded(mut model: Model, color: &dyn Fn(&Vertex) -> Color) -> Model {
    model.vertices.iter_mut().for_each(|vertex| vertex.color = color(vertex).vec3());
    model
}

/// A sausage that hangs from the origin, with enough rings to bend.
fn limb(radius: f32, length: f32, rings: u32) -> Model {
    let shaft = surface(12, rings, &|u, v| {
        let outward = vec3((u * TAU).sin(), 0.0, (u * TAU).cos());
        (outward * radius - Vec3::Y * length * v, outward)
    });
    shaft.with(sphere(radius, 12))
}

fn body() -> Model {
    let outline: [_; 21] = std::array::from_fn(|ring| {
        let (sin, cos) = (ring as f32 * PI / 20.0).sin_cos();
        (sin.max(0.0).sqrt() * (0.39 - 0.1 * cos), 1.13 + 0.58 * cos)
    });
    let belly = |it: &Vertex| SKIN.mix(PAPER, (4.0 * it.normal.z - 2.6).clamp(0.0, 1.0));
    shaded(lathe(&outline, 24).scaled(1.0, 1.0, 0.88), &belly)
}

fn scarf() -> Model {
    let end = |degrees| {
        let end = blob(vec3(0.0, -0.16, 0.0), vec3(0.075, 0.18, 0.035), 8, TEAL);
        end.turned(Vec3::Z, degrees).turned(Vec3::X, -14.0).moved(-0.13, 1.56, 0.29)
    };
    torus(0.25, 0.075, 18).moved(0.0, 1.58, 0.0).painted(TEAL).with(end(-22.0)).with(end(14.0))
}

/// The point of the face that lies this far from its middle, as seen from the front.
fn on_face(across: Vec2) -> Vec3 {
    let depth = (1.0 - (across / FACE_RADII.xy()).length_squared()).max(0.0).sqrt();
    FACE + across.extend(FACE_RADII.z * depth)
}

fn head() -> Model {
    let mut smile = pipe(10, &|t| {
        let x = 2.0 * t - 1.0;
        (vec2(0.17 * x, 0.08 * x * x - 0.15), 0.02 - 0.012 * x * x)
    });
    for vertex in &mut smile.vertices {
        vertex.position = on_face(vertex.position.xy()) + Vec3::Z * vertex.position.z;
    }
    blob(FACE, FACE_RADII, 28, SKIN).with(smile.painted(INK.mix(FRILL, 0.25)))
}

/// With its eye.
fn cheek() -> Model {
    let eye = on_face(vec2(0.29, 0.03));
    let blush = blob(Vec3::ZERO, vec3(0.085, 0.05, 0.025), 10, SKIN.mix(FRILL, 0.6));
    blob(eye, vec3(0.07, 0.082, 0.05), 12, INK)
        .with(blob(eye + vec3(0.0, 0.033, 0.04), Vec3::splat(0.022), 6, WHITE))
        .with(blush.turned(Vec3::X, 14.0).placed(on_face(vec2(0.39, -0.11)), 36.0, 1.0))
}

fn gills() -> Model {
    let mut frond = blob(vec3(0.24, 0.0, 0.0), vec3(0.27, 0.05, 0.045), 8, SKIN.mix(FRILL, 0.6));
    for (x, radius) in [(0.24, 0.1), (0.35, 0.09), (0.45, 0.065)] {
        frond.add(blob(Vec3::X * x, vec3(0.07, radius, 0.035), 8, FRILL));
    }
    let mut gills = Model::default();
    for (degrees, x, y) in [(55.0, -0.09, 0.14), (20.0, 0.0, 0.03), (-12.0, 0.02, -0.09)] {
        gills.add(frond.clone().turned(Vec3::Z, degrees).moved(x, y, 0.0));
    }
    gills.placed(place(GILLS), 8.0, 1.0)
}

fn arm() -> Model {
    let mut hand = blob(Vec3::X * 0.16, vec3(0.125, 0.125, 0.105), 12, SKIN);
    for degrees in [-32.0, 0.0, 32.0, 85.0] {
        let finger = blob(Vec3::X * 0.13, vec3(0.08, 0.04, 0.045), 8, SKIN);
        hand.add(finger.turned(Vec3::Z, degrees).moved(0.16, 0.0, 0.0));
    }
    // The stripe along its top shows a twist.
    let stripe = |it: &Vertex| if it.normal.y > 0.9 { SKIN.mix(FRILL, 0.6) } else { SKIN };
    let arm = shaded(limb(ARM_RADIUS, 1.05, 42).turned(Vec3::Z, 90.0), &stripe);
    arm.placed(place(SHOULDER), 0.0, 1.0).with(hand.placed(place(WRIST), 0.0, 1.0))
}

fn leg() -> Model {
    limb(0.125, 0.62, 14).painted(SKIN).placed(place(THIGH), 0.0, 1.0)
}

fn tail() -> Model {
    let outline = |width: &dyn Fn(f32) -> f32| -> [_; 17] {
        std::array::from_fn(|ring| (width(ring as f32 / 16.0), 1.4 - 1.3 * ring as f32 / 16.0))
    };
    let core = lathe(&outline(&|t| 0.23 * t), 12).painted(SKIN);
    let fin = lathe(&outline(&|t| 0.29 * (t * 2.6).sin().max(0.0).sqrt()), 10);
    let tail = core.with(fin.scaled(0.13, 1.0, 1.0).moved(0.0, 0.1, 0.0).painted(FRILL));
    tail.turned(Vec3::X, -90.0).moved(0.0, 0.8, 0.0)
}
