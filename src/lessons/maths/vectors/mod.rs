//! Arrows to drag, with one picture for each thing that can be done with them.

mod pitfalls;
mod scene;
mod stand_ins;
mod technique;
#[cfg(test)]
mod tests;

use technique::*;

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
        if let (Some(drag), Some(direction)) = (input.drag("k"), scene::direction_of(*v)) {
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
        frame.view(&scene::camera(params, frame.area()));
        Stage::STUDIO.open_backdrop(frame, 0.0);

        let mut sketch = Sketch::new(frame);
        sketch.world_axes(frame, 2.3);
        match params.topic {
            Topic::Points => scene::points(gpu, params, frame, &mut sketch),
            Topic::Length => scene::pythagoras(params, frame, &mut sketch),
            Topic::Scale => scene::multiples(params, frame, &mut sketch),
            Topic::Normalise => scene::unit_sphere(gpu, params, frame, &mut sketch),
            Topic::Sum => scene::head_to_tail(params, frame, &mut sketch),
            Topic::Dot => scene::angle(params, frame, &mut sketch),
            Topic::Projection => scene::shadow(params, frame, &mut sketch),
            Topic::Cross => scene::normal_and_area(params, frame, &mut sketch),
            Topic::Triple => scene::slanted_box(params, frame, &mut sketch),
            Topic::DoubleCross => scene::brackets(params, frame, &mut sketch),
        }
        sketch.draw(frame, "the vectors");
    }
}
