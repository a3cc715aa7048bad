use super::technique::damped_force;
use super::*;
use crate::testing::{for_seeds, random_vec3};

fn undamped(integrator: Integrator) -> Params {
    Params { scene: Scene::Single, integrator, damping: 0.0, ..Params::default() }
}

fn total(lesson: &Springs, params: &Params) -> f32 {
    lesson.rig.energy(params).iter().sum()
}

/// The energy after each tick, as a share of that at the start.
fn energies(params: &Params, ticks: u32) -> Vec<f32> {
    let mut lesson = Springs::started(params, 0);
    let start = total(&lesson, params);
    let next = |_| {
        lesson.tick(params);
        total(&lesson, params) / start
    };
    (0..ticks).map(next).collect()
}

#[test]
fn the_force_is_the_downhill_slope_of_the_springs_energy_and_damping_only_takes_energy() {
    for_seeds(|rng| {
        let [a, b] = [0.0, 3.0].map(|x| Mass {
            position: (random_vec3(rng, 1.0) + Vec3::X * x).into(),
            velocity: random_vec3(rng, 3.0).into(),
            ..Mass::default()
        });
        let (rest, nudge) = (between(rng, 1.0, 4.0), Vec3A::from(random_vec3(rng, 0.01)));
        let spring = Spring { ends: [0, 1], rest_length: rest, strength: 1.0 };
        let stored = |at: Vec3A| 0.5 * 40.0 * (at.distance(b.position) - rest).powi(2);
        let material = Material { mass: 1.0, stiffness: 40.0, damping: 0.04 };
        let force = damped_force(&a, &b, &spring, Material { damping: 0.0, ..material });
        let slope = (stored(a.position + nudge) - stored(a.position - nudge)) / 2.0;
        assert!((force.dot(nudge) + slope).abs() < 1e-3);

        let damped = damped_force(&a, &b, &spring, material);
        assert!((damped - force).dot(a.velocity - b.velocity) < 1e-4);
        assert_eq!(damped_force(&b, &a, &spring, material), -damped);
        assert!(damped_force(&a, &a, &spring, material).is_finite());
    });
}

#[test]
fn one_spring_has_the_textbook_period() {
    for_seeds(|rng| {
        let (stiffness, mass) = (between(rng, 20.0, 200.0), between(rng, 0.5, 2.0));
        for integrator in [Integrator::SemiImplicit, Integrator::Verlet] {
            let params = Params { stiffness, mass, ..undamped(integrator) };
            let period = Springs::started(&params, 600).record.period.unwrap();
            assert!((period / (TAU * (mass / stiffness).sqrt()) - 1.0).abs() < 0.002);
        }
    });
}

#[test]
fn explicit_euler_multiplies_the_energy_by_the_same_factor_each_step() {
    let factor = 1.0 + 40.0 * Tick::SECONDS * Tick::SECONDS;
    for (step, energy) in (1..).zip(energies(&undamped(Integrator::Explicit), 360)) {
        assert!((energy / factor.powi(step) - 1.0).abs() < 1e-3);
    }
}

#[test]
fn semi_implicit_euler_wobbles_without_drifting_and_verlet_wobbles_far_less() {
    for (integrator, wobble) in
        [(Integrator::SemiImplicit, 0.02..0.03), (Integrator::Verlet, 0.0..0.001)]
    {
        let energies = energies(&undamped(integrator), 12_000);
        for second in [&energies[..120], &energies[11_880..]] {
            let worst = second.iter().map(|energy| (energy - 1.0).abs()).fold(0.0, f32::max);
            assert!(wobble.contains(&worst), "{integrator:?}: {worst}");
        }
    }
}

#[test]
fn the_sound_integrators_hold_every_scene_together_at_the_limits() {
    for &scene in Scene::ALL {
        for integrator in [Integrator::SemiImplicit, Integrator::Verlet] {
            for (stiffness, damping, mass) in
                [(200.0, 0.0, 0.5), (200.0, 0.4, 0.5), (20.0, 0.0, 2.0)]
            {
                let params =
                    Params { scene, integrator, stiffness, damping, mass, ..Params::default() };
                let highest = energies(&params, 360).into_iter().fold(0.0, f32::max);
                assert!(highest < 1.1, "{scene:?} {integrator:?} {stiffness} {damping}: {highest}");
            }
        }
    }
}

#[test]
fn the_cloth_comes_to_rest_on_the_ball() {
    let cloth = Springs::started(&Params::default(), 1200).rig.masses;
    assert!(cloth.iter().all(|mass| mass.position.distance(rigs::BALL) > rigs::BALL_RADIUS));
    assert!(cloth[cloth.len() / 2].position.y > rigs::BALL.y + rigs::BALL_RADIUS - 0.05);
    assert!(cloth[0].position.y < rigs::BALL.y);
}

#[test]
fn the_jelly_bounces_and_gets_its_shape_back() {
    let params = Params { scene: Scene::Jelly, ..Params::default() };
    let mut jelly = Springs::started(&params, 90);
    let mut clearance: f32 = 0.0;
    for _ in 0..1200 {
        jelly.tick(&params);
        let lowest = jelly.rig.masses.iter().map(|mass| mass.position.y).fold(9.0, f32::min);
        clearance = clearance.max(lowest);
    }
    assert!(clearance > 0.3, "{clearance}");
    for spring in &jelly.rig.springs {
        assert!((jelly.rig.length(spring) / spring.rest_length - 1.0).abs() < 0.1);
    }
}
