//! A particle is launched once and never touched again: where it is follows from its age alone.
//! So the CPU can work out every position and upload them all, or the vertex shader can do the
//! same sum from the launches and one number, the clock.

mod diagram;
mod effects;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

use bytemuck::{Pod, Zeroable};
use glam::Vec4Swizzles;

use crate::lessons::prelude::*;

choices! {
    Effect { Fireworks = "fireworks", Fountain = "fountain", Fire = "fire", Snow = "snow" }
}

choices! {
    Engine { Cpu = "cpu", Gpu = "gpu" }
}

params! {
    effect: Effect = Effect::Fireworks, pick().restarts();
    engine: Engine = Engine::Gpu, pick();
    count: u32 = 48_000, whole(1, 1_000_000).logarithmic().restarts();
    /// How many seconds the last spark of a tail follows its star by.
    tail: f32 = 0.9, slider(0.0, 1.5).when("effect=fireworks").restarts();
    guides: bool = true, toggle();
    /// The launch of the followed particle, with its angles in degrees.
    azimuth: f32 = 80.0, slider(0.0, 360.0).when("effect=fireworks|fountain");
    elevation: f32 = 52.0, slider(27.0, 90.0).when("effect=fireworks|fountain");
    speed: f32 = 2.8, slider(1.5, 3.0).when("effect=fireworks|fountain");
    camera: Orbit = Orbit::new(0.0, 4.0, 19.0), orbit(10.0, 40.0).pitch(2.0, 60.0);
    shared_clock: bool = false, pitfall().when("effect=fountain");
}

const ON_GPU: Program = program!(
    "particles/gpu.vert",
    "particles/spark.frag",
    "particles/look.glsl",
    "particles/technique.glsl",
    "particles/pitfalls.glsl"
);
const FROM_CPU: Program =
    program!("particles/cpu.vert", "particles/spark.frag", "particles/look.glsl");

/// The time at tick 0, so that the lesson opens in mid-flight.
const HEAD_START: f32 = 1.5;

/// All that is ever stored. Four floats fill a SIMD register, so x, y and z are worked out at once.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Particle {
    /// Where it starts, and in w when: its birth, in `[0, period)`.
    start: Vec4,
    velocity: Vec4,
}

impl Particle {
    fn new(origin: Vec3, velocity: Vec3, birth: f32) -> Self {
        Self { start: origin.extend(birth), velocity: velocity.extend(0.0) }
    }
}

/// What all the particles of a frame have in common.
#[derive(Clone, Copy)]
struct Motion {
    /// The time, mod `period`.
    clock: f32,
    period: f32,
    gravity: f32,
    shared_clock: bool,
}

impl Motion {
    fn new(params: &Params, time: f32) -> Self {
        let (period, gravity) = (params.effect.period(), params.effect.gravity());
        Self { clock: time % period, period, gravity, shared_clock: params.shared_clock }
    }

    /// With `shared_clock`, the cpu engine forgets the birth just as `pitfalls.glsl` does.
    #[inline(always)]
    fn age(self, particle: &Particle) -> Vec4 {
        let birth = if self.shared_clock { Vec4::ZERO } else { particle.start.wwww() };
        technique::age_simd(self.clock, birth, self.period)
    }

    #[inline(always)]
    fn place(self, particle: &Particle, t: Vec4) -> Vec4 {
        technique::place_simd(particle.start, particle.velocity, self.gravity, t)
    }
}

pub struct Particles {
    effect: Effect,
    particles: Vec<Particle>,
    time: f32,
    /// What a frame last cost with each engine.
    timings: [Timing; 2],
}

pub struct Gpu {
    scenery: Mesh,
    /// The gpu engine's vertices, written once.
    launches: Mesh,
    /// The cpu engine's vertices, written every frame.
    positions: Mesh,
}

impl Lesson for Particles {
    type Params = Params;
    type Gpu = Gpu;

    fn new(setup: &Setup, params: &Params) -> Self {
        let mut rng = setup.rng();
        let particles = (0..params.count).map(|index| effects::launch(params, index, &mut rng));
        Self {
            effect: params.effect,
            particles: particles.collect(),
            time: HEAD_START,
            timings: Default::default(),
        }
    }

    fn upload(&self, gl: &Gl) -> Gpu {
        let points = |vertices, attributes| MeshData {
            primitive: Primitive::Points,
            ..MeshData::triangles(vertices, attributes)
        };
        Gpu {
            scenery: gl.model("scenery", &scene::model(self.effect)),
            launches: gl.mesh("launches", points(bytemuck::cast_slice(&self.particles), &[4, 4])),
            positions: gl.mesh("positions", points(&[], &[4])),
        }
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        diagram::aim(params, input);
        if input.seconds > 0.0 {
            self.timings[params.engine as usize] = input.timing();
        }
    }

    fn update(&mut self, _: &Params, tick: &Tick) {
        self.time = HEAD_START + tick.time();
    }

    /// The whole of the cpu engine. It runs once a frame, however many ticks have passed.
    fn refresh(&self, _: &Gl, gpu: &mut Gpu, params: &Params) {
        if params.engine == Engine::Cpu {
            let motion = Motion::new(params, self.time);
            let place = move |particle: &Particle| motion.place(particle, motion.age(particle));
            gpu.positions.write_each(&self.particles, place);
        }
    }

    fn draw(&self, gpu: &Gpu, params: &Params, frame: &mut Frame) {
        scene::draw(&gpu.scenery, params, frame);

        let motion = Motion::new(params, self.time);
        match params.engine {
            Engine::Cpu => effects::dress(frame, &FROM_CPU, params).draw(
                "particles, placed by the CPU",
                &gpu.positions,
                technique::glow(),
            ),
            Engine::Gpu => effects::dress(frame, &ON_GPU, params)
                .uniform("u_clock", motion.clock)
                .uniform("u_period", motion.period)
                .uniform("u_gravity", motion.gravity)
                .uniform("u_shared_clock", motion.shared_clock)
                .draw("particles, placed by the vertex shader", &gpu.launches, technique::glow()),
        };

        frame.readout("time", self.time);
        diagram::follow(motion, params, frame);
        diagram::report_costs(&self.timings, params, frame);
    }
}
