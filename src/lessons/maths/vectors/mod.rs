//! A vector is a displacement: a length and a direction, with no place of its own. Two products,
//! dot and cross, turn vectors into angles, shadows, normals, areas and volumes.

mod diagrams;
#[cfg(test)]
mod tests;

use crate::lessons::prelude::*;

choices! {
    Topic {
        Points = "points",
        Length = "length",
        Scale = "scale",
        Normalise = "normalise",
        Sum = "sum",
        Dot = "dot",
        Projection = "projection",
        Cross = "cross",
        Triple = "triple",
        DoubleCross = "double-cross",
    }
}

params! {
    topic: Topic = Topic::Cross, pick();
    p: Vec3 = vec3(-1.2, 1.2, 0.6), drag(-5.0, 5.0).when("topic=points");
    q: Vec3 = vec3(0.6, 1.9, -0.4), drag(-5.0, 5.0).when("topic=points");
    r: Vec3 = vec3(1.4, 0.3, 1.4), drag(-5.0, 5.0).when("topic=points");
    v: Vec3 = vec3(1.6, 1.6, -0.6), drag(-5.0, 5.0).when("topic=length|scale|normalise|projection");
    k: f32 = 1.5, slider(-3.0, 3.0).when("topic=scale");
    a: Vec3 = vec3(2.0, 0.2, 1.0),
        drag(-5.0, 5.0).when("topic=sum|dot|projection|cross|triple|double-cross");
    b: Vec3 = vec3(1.4, 0.8, -0.7),
        drag(-5.0, 5.0).when("topic=sum|dot|cross|triple|double-cross");
    c: Vec3 = vec3(0.3, 1.3, 0.1), drag(-5.0, 5.0).when("topic=triple|double-cross");
    camera: Orbit = Orbit::new(25.0, 22.0, 7.5), orbit(4.0, 24.0);
    normalise_zero: bool = false, pitfall().when("topic=normalise&v=0,0,0");
    dot_as_length: bool = false, pitfall().when("topic=projection");
    wrong_brackets: bool = false, pitfall().when("topic=double-cross");
}

/// Anything shorter counts as zero: its direction would be mostly rounding error.
const TINY: f32 = 1e-5;

fn add(a: Vec3, b: Vec3) -> Vec3 {
    vec3(a.x + b.x, a.y + b.y, a.z + b.z)
}

fn scale(k: f32, v: Vec3) -> Vec3 {
    vec3(k * v.x, k * v.y, k * v.z)
}

fn negate(v: Vec3) -> Vec3 {
    scale(-1.0, v)
}

/// Between two points: the displacement that leads from b to a.
fn subtract(a: Vec3, b: Vec3) -> Vec3 {
    add(a, negate(b))
}

/// |a| |b| cos θ.
fn dot(a: Vec3, b: Vec3) -> f32 {
    a.x * b.x + a.y * b.y + a.z * b.z
}

/// Pythagoras, twice over.
fn length(v: Vec3) -> f32 {
    dot(v, v).sqrt()
}

/// The direction alone, at length 1. Zero has none, and the caller must decide what that means.
fn normalise(v: Vec3) -> Option<Vec3> {
    let length = length(v);
    (length > TINY).then(|| scale(1.0 / length, v))
}

/// The mistake: for the zero vector, every coordinate is 0 / 0, which is NaN.
fn normalise_unchecked(v: Vec3) -> Vec3 {
    v / length(v)
}

/// In radians, from 0 to π.
fn angle_between(a: Vec3, b: Vec3) -> Option<f32> {
    // Rounding can leave the cosine a hair past 1, where acos has no answer.
    Some(dot(normalise(a)?, normalise(b)?).clamp(-1.0, 1.0).acos())
}

/// Splits v into a part along a and a part square to it.
fn split(v: Vec3, a: Vec3, dot_as_length: bool) -> Option<(Vec3, Vec3)> {
    let direction = normalise(a)?;
    // A dot product is the length of v's shadow only when the other vector has length 1.
    let shadow = if dot_as_length { dot(v, a) } else { dot(v, direction) };
    let parallel = scale(shadow, direction);
    Some((parallel, subtract(v, parallel)))
}

/// Square to both, by the right-hand rule, and as long as their parallelogram's area.
fn cross(a: Vec3, b: Vec3) -> Vec3 {
    vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
}

/// The volume of the slanted box on a, b and c. It is negative if they are left-handed.
fn triple(a: Vec3, b: Vec3, c: Vec3) -> f32 {
    dot(cross(a, b), c)
}

/// a × (b × c). The cross product is not associative, so the brackets matter.
fn double_cross(a: Vec3, b: Vec3, c: Vec3, wrong_brackets: bool) -> Vec3 {
    if wrong_brackets { cross(cross(a, b), c) } else { cross(a, cross(b, c)) }
}

pub struct Vectors;

pub struct Gpu {
    aeroplane: Mesh,
}

impl Lesson for Vectors {
    type Params = Params;
    type Gpu = Gpu;

    fn new(_: &Setup, _: &Params) -> Self {
        Self
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        Gpu { aeroplane: gl.model("aeroplane", &props::aeroplane()) }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        let Params { p, q, r, v, k, a, b, c, .. } = params;
        if let (Some(drag), Some(direction)) = (input.drag("k"), normalise(*v)) {
            *k = drag.along(Vec3::ZERO, direction) / length(*v);
        }
        for (key, vector) in [("p", p), ("q", q), ("r", r), ("v", v), ("a", a), ("b", b), ("c", c)]
        {
            if let Some(drag) = input.drag(key) {
                *vector = drag.free();
            }
        }
    }

    fn moves(&self, _: &Params) -> bool {
        false
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        frame.view(&diagrams::camera(params, frame.area()));
        Stage::STUDIO.open_backdrop(frame, 0.0);

        let mut sketch = Sketch::new(frame);
        sketch.world_axes(frame, 2.3);
        match params.topic {
            Topic::Points => diagrams::points(gpu, params, frame, &mut sketch),
            Topic::Length => diagrams::pythagoras(params, frame, &mut sketch),
            Topic::Scale => diagrams::multiples(params, frame, &mut sketch),
            Topic::Normalise => diagrams::unit_sphere(gpu, params, frame, &mut sketch),
            Topic::Sum => diagrams::head_to_tail(params, frame, &mut sketch),
            Topic::Dot => diagrams::angle(params, frame, &mut sketch),
            Topic::Projection => diagrams::shadow(params, frame, &mut sketch),
            Topic::Cross => diagrams::normal_and_area(params, frame, &mut sketch),
            Topic::Triple => diagrams::slanted_box(params, frame, &mut sketch),
            Topic::DoubleCross => diagrams::brackets(params, frame, &mut sketch),
        }
        sketch.draw(frame, "the vectors");
    }
}
