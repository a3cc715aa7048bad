use super::effects::{BURSTS, SPARKS_A_STAR, launch};
use super::technique::launch_velocity;
use super::*;
use crate::testing::{cases, for_seeds};

#[test]
fn a_flight_matches_the_reference_cases() {
    for case in cases("particle") {
        let [azimuth, elevation] =
            ["azimuth_deg", "elevation_deg"].map(|name| case.number(name).to_radians());
        let velocity = launch_velocity(azimuth, elevation, case.number("speed"));
        case.expect("velocity", &velocity.to_array());
        let particle = Particle::new(effects::NOZZLE, velocity, 0.0);
        let motion = Motion::new(&Params::default(), case.number("time"));
        case.expect("position", &motion.place(&particle, motion.age(&particle)).as_ref()[..3]);
    }
}

#[test]
fn the_age_is_the_time_since_birth_mod_ten() {
    for_seeds(|rng| {
        let (time, birth) = (between(rng, 0.0, 100.0), between(rng, 0.0, 10.0));
        let particle = Particle::new(Vec3::ZERO, Vec3::ZERO, birth);
        let age = Motion::new(&Params::default(), time).age(&particle).x;
        assert!((age - (time - birth).rem_euclid(10.0)).abs() < 1e-4);
    });
}

#[test]
fn sparks_and_droplets_are_launched_within_the_stated_ranges() {
    for_seeds(|rng| {
        for effect in [Effect::Fireworks, Effect::Fountain] {
            let params = Params { effect, ..Params::default() };
            let Particle { start, velocity } = launch(&params, rng.u32(..1_000_000), rng);
            let speed = velocity.length();
            assert!((1.5..3.0).contains(&speed));
            assert!((0.1499..0.5).contains(&((velocity.y / speed).asin() / PI)));
            assert!((0.0..10.0).contains(&start.w));
        }
    });
}

#[test]
fn the_stars_of_a_burst_have_one_birth() {
    for_seeds(|rng| {
        let first = rng.u32(..BURSTS) * SPARKS_A_STAR;
        let other = first + rng.u32(1..999) * BURSTS * SPARKS_A_STAR;
        let [a, b] = [first, other].map(|index| launch(&Params::default(), index, rng));
        assert!(a.start == b.start && a.velocity != b.velocity);
    });
}
