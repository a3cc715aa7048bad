//! Point masses joined by springs. Rope, cloth and jelly differ only in which masses are joined.

mod diagram;
mod hand;
mod pitfalls;
mod rigs;
mod scene;
mod stand_ins;
mod technique;
#[cfg(test)]
mod tests;

use diagram::Record;
use glam::Vec3A;
use hand::Hand;

use crate::lessons::prelude::*;

choices! {
    Scene { Single = "single", Rope = "rope", Cloth = "cloth", Jelly = "jelly" }
}

choices! {
    Integrator { Explicit = "explicit", SemiImplicit = "semi-implicit", Verlet = "verlet" }
}

params! {
    scene: Scene = Scene::Cloth, pick().restarts();
    integrator: Integrator = Integrator::SemiImplicit, pick().restarts();
    stiffness: f32 = 40.0, slider(20.0, 200.0);
    damping: f32 = 0.04, slider(0.0, 0.4);
    /// Multiplies every mass.
    mass: f32 = 1.0, slider(0.5, 2.0);
    show_springs: bool = true, toggle().when("scene=cloth|jelly");
    camera: Orbit = Orbit::new(24.0, 17.0, 9.0), orbit(5.0, 18.0);
    explicit_explodes: bool = false, pitfall().restarts().overrides(&[("integrator", "")]);
}

const GRAVITY: f32 = 9.8;
const FRICTION: f32 = 0.6;
/// How long a wreck is left on show, in ticks.
const PAUSE: u32 = 240;

#[derive(Clone, Copy, Default)]
struct Mass {
    position: Vec3A,
    velocity: Vec3A,
    force: Vec3A,
    /// A pinned or held mass ignores its forces.
    fixed: bool,
}

#[derive(Clone, Copy)]
struct Spring {
    ends: [usize; 2],
    rest_length: f32,
    /// Its share of the stiffness and damping. The springs that stop cloth bending are weak.
    strength: f32,
}

/// What all the masses and springs of a rig have in common.
#[derive(Clone, Copy)]
struct Material {
    /// Of one point.
    mass: f32,
    stiffness: f32,
    damping: f32,
}

struct Rig {
    scene: Scene,
    masses: Vec<Mass>,
    springs: Vec<Spring>,
}

impl Rig {
    fn material(&self, params: &Params) -> Material {
        let Params { stiffness, damping, .. } = *params;
        Material { mass: self.scene.mass(params), stiffness, damping }
    }

    fn collide(&mut self) {
        let (margin, ball) = (self.scene.radius(), self.scene == Scene::Cloth);
        for mass in self.masses.iter_mut() {
            push_out(mass, Vec3A::Y, margin - mass.position.y);
            if ball {
                let (outward, distance) = (mass.position - rigs::BALL).normalize_and_length();
                push_out(mass, outward, rigs::BALL_RADIUS + margin - distance);
            }
        }
    }

    /// Kinetic and potential.
    fn energy(&self, params: &Params) -> [f32; 2] {
        let (m, level) = (self.scene.mass(params), self.scene.level(params));
        let [mut kinetic, mut potential] = [0.0; 2];
        for mass in &self.masses[self.scene.pinned()..] {
            kinetic += 0.5 * m * mass.velocity.length_squared();
            potential += m * GRAVITY * (mass.position.y - level);
        }
        for spring in &self.springs {
            let stretch = self.length(spring) - spring.rest_length;
            potential += 0.5 * params.stiffness * spring.strength * stretch * stretch;
        }
        [kinetic, potential]
    }

    fn length(&self, &Spring { ends: [a, b], .. }: &Spring) -> f32 {
        self.masses[a].position.distance(self.masses[b].position)
    }

    /// Caught long before any number overflows. No hand throws a mass this fast.
    fn has_exploded(&self) -> bool {
        self.masses.iter().any(|mass| mass.velocity.length_squared() > 600.0 * 600.0)
    }
}

/// A mass that is `depth` inside something stops dead against it. Any bounce is the springs' own.
fn push_out(mass: &mut Mass, normal: Vec3A, depth: f32) {
    if depth > 0.0 {
        mass.position += normal * depth;
        let impact = (-mass.velocity.dot(normal)).max(0.0);
        mass.velocity += normal * impact;
        let sliding = mass.velocity.reject_from_normalized(normal);
        mass.velocity -= sliding.clamp_length_max(FRICTION * impact);
    }
}

fn integrator(params: &Params) -> fn(&mut Rig, Material, f32) {
    match params.integrator {
        _ if params.explicit_explodes => pitfalls::one_explicit_step,
        Integrator::Explicit => technique::explicit_euler,
        Integrator::SemiImplicit => technique::semi_implicit_euler,
        Integrator::Verlet => technique::verlet,
    }
}

/// A step must be short beside the quickest vibration, which is quicker for light masses and stiff
/// springs.
fn steps_a_tick(params: &Params) -> u32 {
    if params.explicit_explodes {
        return 1;
    }
    let per_mass = params.scene.coupling() / params.scene.mass(params);
    let quickest = (params.stiffness * per_mass).sqrt() + params.damping * per_mass;
    (quickest * Tick::SECONDS).ceil() as u32
}

pub struct Springs {
    rig: Rig,
    hand: Hand,
    record: Record,
    /// After an explosion: the ticks until it starts again.
    wrecked: Option<u32>,
}

impl Springs {
    fn tick(&mut self, params: &Params) {
        self.hand.pull(&mut self.rig);
        let (step, steps) = (integrator(params), steps_a_tick(params));
        let material = self.rig.material(params);
        for _ in 0..steps {
            step(&mut self.rig, material, Tick::SECONDS / steps as f32);
            self.rig.collide();
            if self.rig.has_exploded() {
                self.wrecked = Some(PAUSE);
                break;
            }
        }
        self.record.add(&self.rig, params);
    }

    /// Runs ahead, so that it opens on something to see.
    fn started(params: &Params, ticks: u32) -> Self {
        let (rig, hand) = (rigs::build(params), Hand::default());
        let mut lesson = Self { rig, hand, record: Record::default(), wrecked: None };
        lesson.record.add(&lesson.rig, params);
        for _ in 0..ticks {
            if lesson.wrecked.is_none() {
                lesson.tick(params);
            }
        }
        lesson
    }
}

impl Lesson for Springs {
    type Params = Params;
    type Gpu = scene::Gpu;

    const ACTIONS: &[&str] = &["drop"];

    fn new(_: &Setup, params: &Params) -> Self {
        Self::started(
            params,
            if params.explicit_explodes { 400 } else { params.scene.head_start() },
        )
    }

    fn upload(&self, gl: &Gl) -> scene::Gpu {
        scene::Gpu::new(gl, self.rig.scene)
    }

    fn input(&mut self, params: &mut Params, input: &Input) {
        input.orbit(&mut params.camera);
        self.hand.input(&mut self.rig, input);
        if input.action("drop") {
            *self = Self::started(params, 0);
        }
    }

    fn memory(&self, _: &Params) -> Memory {
        Memory::EveryChange
    }

    fn update(&mut self, params: &Params, _: &Tick) {
        match self.wrecked {
            None => self.tick(params),
            Some(0) => *self = Self::started(params, 0),
            Some(ticks) => self.wrecked = Some(ticks - 1),
        }
    }

    fn refresh(&self, _: &Gl, gpu: &mut scene::Gpu, _: &Params) {
        gpu.write(&self.rig);
    }

    fn draw(&self, gpu: &scene::Gpu, params: &Params, frame: &mut Frame) {
        scene::draw(&self.rig, gpu, params, frame);
        diagram::draw_force(&self.rig, params, frame);
        self.record.draw(params, frame);
        frame.readout("steps", steps_a_tick(params));
        if self.wrecked.is_some() {
            frame.message("exploded");
        }
    }
}
