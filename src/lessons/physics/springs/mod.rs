//! Point masses joined by springs. Add up the forces on each mass, then take one small step in
//! time. Rope, cloth and jelly differ only in which masses are joined.

mod chart;
mod hand;
mod rigs;
#[cfg(test)]
mod tests;
mod view;

use chart::Record;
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

/// The force on `a`. The one on `b` is equal and opposite.
#[inline(always)]
fn spring_force(a: &Mass, b: &Mass, spring: &Spring, params: &Params) -> Vec3A {
    let d = a.position - b.position;
    let length = d.length();
    // Two masses in one place have no direction between them, and get no force.
    let direction = d / length.max(1e-6);
    let lengthening = (a.velocity - b.velocity).dot(direction);
    let pull = -params.stiffness * (length - spring.rest_length) - params.damping * lengthening;
    direction * (pull * spring.strength)
}

struct Rig {
    scene: Scene,
    masses: Vec<Mass>,
    springs: Vec<Spring>,
}

impl Rig {
    fn add_up_forces(&mut self, params: &Params) {
        let weight = Vec3A::NEG_Y * self.scene.mass(params) * GRAVITY;
        self.masses.iter_mut().for_each(|mass| mass.force = weight);
        for spring in &self.springs {
            let [a, b] = spring.ends;
            let force = spring_force(&self.masses[a], &self.masses[b], spring, params);
            self.masses[a].force += force;
            self.masses[b].force -= force;
        }
    }

    /// The position changes by the velocity.
    fn drift(&mut self, h: f32) {
        self.masses.iter_mut().for_each(|mass| mass.position += mass.velocity * h);
    }

    /// The velocity changes by the force.
    fn kick(&mut self, h: f32, params: &Params) {
        let scale = h / self.scene.mass(params);
        for mass in self.masses.iter_mut().filter(|mass| !mass.fixed) {
            mass.velocity += mass.force * scale;
        }
    }

    /// The three integrators are the same three moves, in different orders.
    fn step(&mut self, integrator: Integrator, h: f32, params: &Params) {
        match integrator {
            Integrator::Explicit => {
                self.add_up_forces(params);
                self.drift(h);
                self.kick(h, params);
            }
            Integrator::SemiImplicit => {
                self.add_up_forces(params);
                self.kick(h, params);
                self.drift(h);
            }
            Integrator::Verlet => {
                self.drift(h / 2.0);
                self.add_up_forces(params);
                self.kick(h, params);
                self.drift(h / 2.0);
            }
        }
        self.collide();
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

/// The integrator, and how many steps it takes in a tick. A step must be short beside the quickest
/// vibration, which is quicker for light masses and stiff springs.
fn stepping(params: &Params) -> (Integrator, u32) {
    if params.explicit_explodes {
        return (Integrator::Explicit, 1);
    }
    let per_mass = params.scene.coupling() / params.scene.mass(params);
    let quickest = (params.stiffness * per_mass).sqrt() + params.damping * per_mass;
    (params.integrator, (quickest * Tick::SECONDS).ceil() as u32)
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
        let (integrator, steps) = stepping(params);
        for _ in 0..steps {
            self.rig.step(integrator, Tick::SECONDS / steps as f32, params);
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
    type Gpu = view::Gpu;

    const ACTIONS: &[&str] = &["drop"];

    fn new(_: &Setup, params: &Params) -> Self {
        Self::started(
            params,
            if params.explicit_explodes { 400 } else { params.scene.head_start() },
        )
    }

    fn upload(&self, gl: &Gl) -> view::Gpu {
        view::Gpu::new(gl, self.rig.scene)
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

    fn refresh(&self, _: &Gl, gpu: &mut view::Gpu, _: &Params) {
        gpu.write(&self.rig);
    }

    fn draw(&self, gpu: &view::Gpu, params: &Params, frame: &mut Frame) {
        view::draw(&self.rig, gpu, params, frame);
        self.record.draw(params, frame);
        frame.readout("steps", stepping(params).1);
        if self.wrecked.is_some() {
            frame.message("exploded");
        }
    }
}
