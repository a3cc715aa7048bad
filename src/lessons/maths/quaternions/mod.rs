//! A turn by θ about the unit axis n is the quaternion (n·sin(θ/2), cos(θ/2)). Products chain such
//! turns, and the shortest arc between two of them is the smoothest way from one pose to another.

mod diagrams;
mod race;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

choices! {
    Topic {
        AxisAngle = "axis-angle",
        Negation = "negation",
        Sum = "sum",
        Product = "product",
        Inverse = "inverse",
        Power = "power",
        Matrix = "matrix",
        Race = "race",
    }
}

params! {
    topic: Topic = Topic::AxisAngle, pick();
    axis: Vec3 = vec3(0.3, 0.9, 0.1),
        drag(-1.0, 1.0).when("topic=axis-angle|negation|sum|product|inverse|power|matrix");
    angle: f32 = 110.0,
        slider(-360.0, 360.0).when("topic=axis-angle|negation|sum|product|inverse|power|matrix");
    r_axis: Vec3 = vec3(-1.0, 0.0, 0.0), drag(-1.0, 1.0).when("topic=sum|product");
    r_angle: f32 = 50.0, slider(-360.0, 360.0).when("topic=sum|product");
    size: f32 = 2.0, slider(0.0, 3.0).when("topic=inverse");
    exponent: f32 = 0.5, slider(-2.0, 2.0).when("topic=power");
    /// The race's two poses, as Euler angles in degrees about x, y and z.
    start: Vec3 = vec3(-20.0, 110.0, -60.0), drag(-180.0, 180.0).when("topic=race");
    finish: Vec3 = vec3(50.0, -110.0, 90.0), drag(-180.0, 180.0).when("topic=race");
    t: f32 = 0.3, slider(0.0, 1.0).restarts().when("topic=race");
    run: bool = true, toggle().restarts().when("topic=race");
    camera: Orbit = Orbit::new(45.0, 22.0, 7.4), orbit(5.0, 20.0).pitch(-10.0, 85.0);
    long_way: bool = false, pitfall().when("topic=race");
    skip_normalise: bool = false, pitfall().when("topic=race");
}

/// Anything smaller counts as zero.
const TINY: f32 = 1e-5;

/// x·i + y·j + z·k + w, with x, y and z gathered in `v`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Quaternion {
    v: Vec3,
    w: f32,
}

impl Quaternion {
    const IDENTITY: Self = Self { v: Vec3::ZERO, w: 1.0 };

    fn from_axis_angle(n: Vec3, degrees: f32) -> Self {
        let (sin, cos) = (degrees.to_radians() / 2.0).sin_cos();
        Self { v: n * sin, w: cos }
    }

    fn plus(self, r: Self) -> Self {
        Self { v: self.v + r.v, w: self.w + r.w }
    }

    fn scaled(self, k: f32) -> Self {
        Self { v: self.v * k, w: self.w * k }
    }

    fn dot(self, r: Self) -> f32 {
        self.v.dot(r.v) + self.w * r.w
    }

    /// As turns, r acts first. The cross product is why the order matters.
    fn times(self, r: Self) -> Self {
        Self {
            v: self.v.cross(r.v) + self.v * r.w + r.v * self.w,
            w: self.w * r.w - self.v.dot(r.v),
        }
    }

    /// The same product with eight multiplications, not sixteen, and four halvings. It takes
    /// many more additions, so it was only quicker when multiplying was slow.
    fn times_with_eight(self, r: Self) -> Self {
        let (q, qw, rw, r) = (self.v, self.w, r.w, r.v);
        let a = (qw + q.x) * (rw + r.x);
        let b = (q.z - q.y) * (r.y - r.z);
        let c = (qw - q.x) * (r.y + r.z);
        let d = (q.y + q.z) * (rw - r.x);
        let e = (q.x + q.z) * (r.x + r.y);
        let f = (q.x - q.z) * (r.x - r.y);
        let g = (qw + q.y) * (rw - r.z);
        let h = (qw - q.y) * (rw + r.z);
        Self {
            v: vec3(
                a - (e + f + g + h) / 2.0,
                c + (e - f + g - h) / 2.0,
                d + (e - f - g + h) / 2.0,
            ),
            w: b + (g + h - e - f) / 2.0,
        }
    }

    fn conjugate(self) -> Self {
        Self { v: -self.v, w: self.w }
    }

    fn norm(self) -> f32 {
        self.dot(self).sqrt()
    }

    fn normalised(self) -> Option<Self> {
        (self.norm() > TINY).then(|| self.scaled(1.0 / self.norm()))
    }

    fn inverse(self) -> Option<Self> {
        (self.norm() > TINY).then(|| self.conjugate().scaled(1.0 / self.dot(self)))
    }

    /// Of a unit quaternion: the axis times half the angle, in radians. Its w would be 0.
    fn log(self) -> Vec3 {
        // With no v, the turn is 0° or 360°, and any axis will do.
        self.v.normalize_or(Vec3::Y) * self.v.length().atan2(self.w)
    }

    fn exp(v: Vec3) -> Self {
        Self { v: v.normalize_or_zero() * v.length().sin(), w: v.length().cos() }
    }

    /// Of a unit quaternion: the same axis, and t times the angle.
    fn power(self, t: f32) -> Self {
        Self::exp(self.log() * t)
    }

    /// q p q*. Unless the norm is 1, it also scales p by the norm squared.
    fn rotate(self, point: Vec3) -> Vec3 {
        self.times(Self { v: point, w: 0.0 }).times(self.conjugate()).v
    }

    fn to_matrix(self) -> Mat3 {
        let (Vec3 { x, y, z }, w, s) = (self.v, self.w, 2.0 / self.dot(self));
        Mat3::from_cols(
            vec3(1.0 - s * (y * y + z * z), s * (x * y + w * z), s * (x * z - w * y)),
            vec3(s * (x * y - w * z), 1.0 - s * (x * x + z * z), s * (y * z + w * x)),
            vec3(s * (x * z + w * y), s * (y * z - w * x), 1.0 - s * (x * x + y * y)),
        )
    }

    /// The diagonal gives the square of any one part, and the other cells give the rest divided by
    /// it. Start from the largest part, so as never to divide by nearly 0. Also says which that was.
    fn from_matrix(matrix: Mat3) -> (Self, usize) {
        let [[m00, m10, m20], [m01, m11, m21], [m02, m12, m22]] = matrix.to_cols_array_2d();
        // These are 4x·q, 4y·q, 4z·q and 4w·q.
        let multiples = [
            vec4(1.0 + m00 - m11 - m22, m01 + m10, m02 + m20, m21 - m12),
            vec4(m01 + m10, 1.0 - m00 + m11 - m22, m12 + m21, m02 - m20),
            vec4(m02 + m20, m12 + m21, 1.0 - m00 - m11 + m22, m10 - m01),
            vec4(m21 - m12, m02 - m20, m10 - m01, 1.0 + m00 + m11 + m22),
        ];
        let squares = Vec4::from([0, 1, 2, 3].map(|part| multiples[part][part]));
        let largest = squares.max_position();
        let q = multiples[largest] / (2.0 * squares[largest].sqrt());
        (Self { v: q.truncate(), w: q.w }, largest)
    }

    /// r and −r are the same pose. This is whichever of them lies nearer.
    fn nearer(self, r: Self) -> Self {
        if self.dot(r) < 0.0 { r.scaled(-1.0) } else { r }
    }

    /// Along the chord, which cuts through the inside of the unit sphere.
    fn lerp(self, r: Self, t: f32) -> Self {
        self.scaled(1.0 - t).plus(r.scaled(t))
    }

    /// The chord, pushed back out to the sphere: the right path at an uneven speed.
    fn nlerp(self, r: Self, t: f32) -> Self {
        self.lerp(r, t).normalised().unwrap_or(self)
    }

    /// Along the arc, at an even speed.
    fn slerp(self, r: Self, t: f32) -> Self {
        // On so short an arc the chord is as good, and does not divide by nearly 0.
        if self.dot(r).abs() > 0.99999 {
            return self.nlerp(r, t);
        }
        let arc = self.dot(r).acos();
        let weight = |share: f32| (share * arc).sin() / arc.sin();
        self.scaled(weight(1.0 - t)).plus(r.scaled(weight(t)))
    }

    /// In the order y, x, z.
    fn from_euler(degrees: Vec3) -> Self {
        let turn = |axis: usize| Self::from_axis_angle(Vec3::AXES[axis], degrees[axis]);
        turn(1).times(turn(0)).times(turn(2))
    }

    fn parts(self) -> Vec4 {
        self.v.extend(self.w)
    }
}

/// The quaternions between which nlerp and slerp travel.
fn ends(params: &Params) -> (Quaternion, Quaternion) {
    let [from, to] = [params.start, params.finish].map(Quaternion::from_euler);
    (from, if params.long_way { to } else { from.nearer(to) })
}

/// Euler angles, nlerp and slerp, a share t of the way.
fn racers(params: &Params, t: f32) -> [Quaternion; 3] {
    // To be fair to them, each Euler angle takes its own short way round.
    let change = (params.finish - params.start + 180.0).rem_euclid(Vec3::splat(360.0)) - 180.0;
    let (from, to) = ends(params);
    let nlerp = if params.skip_normalise { from.lerp(to, t) } else { from.nlerp(to, t) };
    [Quaternion::from_euler(params.start + change * t), nlerp, from.slerp(to, t)]
}

pub struct Quaternions;

pub struct Gpu {
    aeroplane: Mesh,
    ghost: Mesh,
}

impl Lesson for Quaternions {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu {
            aeroplane: gl.model("aeroplane", &props::aeroplane()),
            ghost: gl.model("white aeroplane", &props::aeroplane().painted(WHITE)),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        diagrams::drag(params, input);
        race::drag(params, input);
    }

    fn moves(&self, params: &Params) -> bool {
        params.topic == Topic::Race && params.run
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        if params.topic == Topic::Race {
            race::draw(gpu, params, frame);
        } else {
            diagrams::draw(gpu, params, frame);
        }
    }
}
