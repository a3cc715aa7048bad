use super::diagram::verdicts::{MOST_JUDGED, Verdict};
use super::*;
use crate::testing::{for_seeds, random_vec3};

fn camera(orbit: Orbit) -> Camera {
    orbit.camera(Rect::new(0.0, 0.0, 640.0, 400.0), CENTRE)
}

#[test]
fn a_face_is_a_front_face_when_its_outside_is_towards_the_eye_however_it_is_mirrored() {
    let solid = scene::icosahedron();
    for_seeds(|rng| {
        let camera = camera(Orbit::new(between(rng, -180.0, 180.0), between(rng, 2.0, 85.0), 4.0));
        let params = Params { scale: random_vec3(rng, 1.2), ..Params::default() };
        let verdicts = Verdicts::new(&solid, &params, &camera);
        assert_eq!(verdicts.sample().count(), 15);
        for Verdict { world: [a, b, c], front, .. } in verdicts.sample() {
            let normal = (b - a).cross(c - a);
            let outwards = normal * normal.dot(a - CENTRE).signum();
            let facing = outwards.dot(camera.eye() - a);
            assert!(facing.abs() < 1e-3 || front == (facing > 0.0));
        }
    });
}

#[test]
fn a_sample_of_a_large_model_gives_nearly_the_full_count() {
    let (ball, camera) =
        (ModelAsset::new(shapes::sphere(1.0, 400)), camera(Orbit::new(9.0, 9.0, 4.0)));
    let verdicts = Verdicts::new(&ball, &Params::default(), &camera);
    assert!(verdicts.are_sampled() && verdicts.sample().count() as u32 <= MOST_JUDGED);
    let exact = (0..verdicts.sent_count).filter(|&triangle| verdicts.of(triangle).front).count();
    assert!((verdicts.fronts() as f32 / exact as f32 - 1.0).abs() < 0.01);
}
