//! One cubic Bézier curve, and five things made from it: a joint, a spline, a railway, an easing
//! and a surface.

mod diagram;
mod easing;
mod pitfalls;
mod scene;
mod stand_ins;
mod surface;
mod technique;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use technique::*;

use crate::lessons::prelude::*;

choices! {
    Topic {
        Bezier = "bezier",
        Join = "join",
        Spline = "spline",
        Length = "length",
        Easing = "easing",
        Patch = "patch",
    }
}

choices! {
    /// What two pieces share where they meet.
    Joint { Position = "position", Direction = "direction", Velocity = "velocity" }
}

const POINT: Control = drag(0.0, 800.0).when("topic=bezier|length");
const KNOT: Control = drag(0.0, 800.0).when("topic=join|spline");
const HEIGHTS: Control = drag(0.0, 4.0).when("topic=patch");

params! {
    topic: Topic = Topic::Bezier, pick();
    t: f32 = 0.35, slider(0.0, 1.0).restarts();
    run: bool = true, toggle().restarts();
    joint: Joint = Joint::Position, pick().when("topic=join");
    pieces: u32 = 64, whole(1, 128).when("topic=length");
    v: f32 = 0.6, slider(0.0, 1.0).when("topic=patch");
    p0: Vec2 = vec2(80.0, 360.0), POINT;
    p1: Vec2 = vec2(160.0, 40.0), POINT;
    p2: Vec2 = vec2(560.0, 40.0), POINT;
    p3: Vec2 = vec2(720.0, 320.0), POINT;
    k0: Vec2 = vec2(50.0, 330.0), KNOT;
    k1: Vec2 = vec2(110.0, 80.0), KNOT;
    k2: Vec2 = vec2(290.0, 60.0), KNOT;
    k3: Vec2 = vec2(380.0, 200.0), KNOT;
    k4: Vec2 = vec2(470.0, 180.0), KNOT;
    k5: Vec2 = vec2(650.0, 340.0), KNOT;
    k6: Vec2 = vec2(750.0, 90.0), KNOT;
    ease1: Vec2 = vec2(0.25, 0.1), drag(-0.4, 1.4).when("topic=easing");
    ease2: Vec2 = vec2(0.25, 1.0), drag(-0.4, 1.4).when("topic=easing");
    row0: Vec4 = vec4(1.4, 3.0, 2.6, 1.0), HEIGHTS;
    row1: Vec4 = vec4(0.9, 3.2, 2.8, 0.6), HEIGHTS;
    row2: Vec4 = vec4(0.9, 0.4, 0.6, 1.4), HEIGHTS;
    row3: Vec4 = vec4(0.3, 1.2, 0.2, 0.6), HEIGHTS;
    camera: Orbit = Orbit::new(28.0, 28.0, 11.0), orbit(7.0, 24.0).when("topic=patch");
    equal_t: bool = false,
        pitfall().when("topic=length").staged_with("p0=80,360&p1=90,290&p2=150,30&p3=750,110");
    time_as_t: bool = false, pitfall().when("topic=easing");
}

/// The seconds in which t runs from 0 to 1.
const DURATION: f32 = 6.0;

impl Params {
    fn now(&self, seconds: f32) -> f32 {
        if self.run { (self.t + seconds / DURATION).fract() } else { self.t }
    }

    fn cubic(&self) -> Cubic {
        [self.p0, self.p1, self.p2, self.p3].map(Point::xyz)
    }

    fn knots(&self) -> [Vec3; 7] {
        [self.k0, self.k1, self.k2, self.k3, self.k4, self.k5, self.k6].map(Point::xyz)
    }

    /// The flat topics' curve, piece by piece.
    fn chain(&self) -> Vec<Cubic> {
        let k = self.knots();
        match self.topic {
            Topic::Join => {
                let ahead = mirrored(k[2], k[3]);
                let handle = match self.joint {
                    Joint::Position => k[4],
                    Joint::Direction => {
                        k[3] + (ahead - k[3]).normalize_or_zero() * k[3].distance(k[4])
                    }
                    Joint::Velocity => ahead,
                };
                vec![[k[0], k[1], k[2], k[3]], [k[3], handle, k[5], k[6]]]
            }
            // Each end stands in for the neighbour that it lacks.
            Topic::Spline => {
                Vec::from_iter((0..6usize).map(|i| {
                    catmull_rom([k[i.saturating_sub(1)], k[i], k[i + 1], k[(i + 2).min(6)]])
                }))
            }
            _ => vec![self.cubic()],
        }
    }

    fn t_for(&self, table: &[f32], share: f32) -> f32 {
        if self.equal_t { pitfalls::share_as_t(table, share) } else { t_at(table, share) }
    }

    fn eased(&self, curve: Cubic, time: f32) -> f32 {
        if self.time_as_t { pitfalls::height_at_t(curve, time) } else { ease(curve, time) }
    }
}

/// `count` equal steps from 0 to 1, with both ends.
fn steps(count: u32) -> impl Iterator<Item = f32> {
    (0..=count).map(move |step| step as f32 / count as f32)
}

/// The piece in which a share of a chain's whole t falls, and the t within it.
fn piece_at(chain: &[Cubic], share: f32) -> (Cubic, f32) {
    let along = share * chain.len() as f32;
    let index = (along as usize).min(chain.len() - 1);
    (chain[index], along - index as f32)
}

pub struct Curves;

impl Lesson for Curves {
    type Params = Params;
    type Gpu = surface::Surface;

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, _: &Gl) -> Self::Gpu {
        surface::Surface::default()
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        match params.topic {
            Topic::Patch => surface::drag(params, input),
            Topic::Easing => easing::drag(params, input),
            _ => diagram::drag(params, input),
        }
    }

    fn moves(&self, params: &Params) -> bool {
        params.run
    }

    fn refresh(&self, gl: &Gl, surface: &mut Self::Gpu, params: &Params) {
        if params.topic == Topic::Patch {
            surface.refresh(gl, params);
        }
    }

    fn draw(&self, surface: &Self::Gpu, params: &Params, frame: &mut Frame) {
        let now = params.now(frame.time);
        frame.readout("now", now);
        match params.topic {
            Topic::Patch => surface.draw(params, now, frame),
            Topic::Easing => easing::draw(params, now, frame),
            _ => scene::draw(params, now, frame),
        }
    }
}
