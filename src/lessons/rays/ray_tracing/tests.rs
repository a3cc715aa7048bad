use std::rc::Rc;

use super::Params;
use super::bvh::{Bvh, Probe};
use super::diagram::rays::{self, Kind, Tree};
use super::scene::{Scene, duck};
use crate::lessons::prelude::*;
use crate::testing::{for_seeds, random_vec3};

fn random_ray(rng: &mut Rng) -> Ray {
    let origin = random_vec3(rng, 3.0);
    Ray { origin, direction: (random_vec3(rng, 1.0) - origin).normalize() }
}

fn soup(rng: &mut Rng, count: u32) -> Vec<[Vec3; 3]> {
    let triangle = |_| {
        let centre = random_vec3(rng, 1.0);
        [(); 3].map(|_| centre + random_vec3(rng, 0.4))
    };
    (0..count).map(triangle).collect()
}

fn brute_force(triangles: &[[Vec3; 3]], ray: Ray) -> Option<f32> {
    let probe = Probe::new(ray.origin, ray.direction);
    let distances = triangles.iter().map(|corners| probe.meets(&corners.map(|it| it.extend(0.0))));
    distances.filter(|it| it.is_finite()).reduce(f32::min)
}

#[test]
fn the_tree_finds_what_brute_force_does() {
    let mut hits = 0;
    for_seeds(|rng| {
        let count = rng.u32(0..120);
        let triangles = soup(rng, count);
        let bvh = Bvh::new(&triangles, rng.u32(1..9) as usize);
        for _ in 0..10 {
            let ray = random_ray(rng);
            let hit = bvh.cast(ray.origin, ray.direction);
            assert_eq!(hit.map(|it| it.distance), brute_force(&triangles, ray));
            if let Some(hit) = hit {
                assert_eq!(
                    brute_force(&[triangles[hit.triangle as usize]], ray),
                    Some(hit.distance)
                );
                hits += 1;
            }
        }
    });
    assert!(hits > 1000, "{hits}");
}

#[test]
fn rays_along_faces_and_triangles_that_coincide_or_thin_out_without_end_are_found() {
    let flat = [Vec3::ZERO, Vec3::X, Vec3::Y];
    let dwindling = (0..120).map(|step| flat.map(|it| it.with_z(-0.5f32.powi(step))));
    for triangles in [vec![flat; 500], dwindling.collect()] {
        let bvh = Bvh::new(&triangles, 1);
        for start in [vec2(0.0, 0.0), vec2(0.0, 0.5), vec2(0.25, 0.25), vec2(1.0, 0.0)] {
            let ray = Ray { origin: start.extend(2.0), direction: Vec3::NEG_Z };
            let hit = bvh.cast(ray.origin, ray.direction).map(|it| it.distance);
            assert!(hit.is_some() && hit == brute_force(&triangles, ray), "{start}");
        }
    }
}

#[test]
fn the_shaders_walk_tests_a_small_share_of_the_triangles() {
    let scene = Scene::new(Rc::new(duck()), 4);
    let ray = Params::default().pinhole().ray(vec2(0.5, 0.05));
    let (boxes, triangles) = rays::tests(&scene.bvh, ray);
    assert!(triangles > 0 && ((boxes + triangles) as usize) < scene.bvh.triangles.len() / 10);
}

#[test]
fn glass_mirrors_4_percent_head_on_and_all_beyond_the_critical_angle() {
    assert!((rays::reflectance(1.0, 1.0 / 1.5, true) - 0.04).abs() < 1e-6);
    assert!(rays::reflectance(41f32.to_radians().cos(), 1.5, true) < 0.5);
    assert_eq!(rays::reflectance(42f32.to_radians().cos(), 1.5, true), 1.0);
}

#[test]
fn the_first_refracted_ray_obeys_snells_law_and_shares_the_weight_with_the_mirrored() {
    let (scene, params) = (Scene::new(Rc::new(duck()), 4), Params::default());
    let segments = Tree::of(&scene, &params).segments;
    let (camera, bent) = (&segments[0], &segments[1]);
    let normal = (camera.to - super::scene::BALLS[1].truncate()).normalize();
    let sine = |it: &rays::Segment| (it.to - it.from).normalize().cross(normal).length();
    assert!(bent.kind == Kind::Refracted && (sine(camera) / sine(bent) - 1.5).abs() < 1e-3);
    let mirrored = segments.iter().rfind(|it| it.kind == Kind::Mirrored).unwrap();
    assert!((bent.weight + mirrored.weight - 1.0).abs() < 1e-6);
}

#[cfg(not(target_arch = "wasm32"))]
mod against_parry {
    use parry3d::math::Vector;
    use parry3d::query::{Ray as TheirRay, RayCast};
    use parry3d::shape::{Ball, TriMesh};

    use super::*;

    fn theirs(ray: Ray) -> TheirRay {
        TheirRay::new(Vector::from(ray.origin.to_array()), Vector::from(ray.direction.to_array()))
    }

    fn agree(ours: Option<f32>, theirs: Option<f32>) -> bool {
        ours.zip(theirs).map_or(ours == theirs, |(a, b)| (a - b).abs() < 1e-3)
    }

    #[test]
    fn rays_meet_a_mesh_and_a_ball_where_parry_says() {
        let model = duck().model;
        let triangles =
            Vec::from_iter(model.triangles().map(|it| it.map(|corner| corner.position)));
        let vertices = model.vertices.iter().map(|it| Vector::from(it.position.to_array()));
        let indices = model.indices.chunks(3).map(|it| [it[0], it[1], it[2]]);
        let mesh = TriMesh::new(vertices.collect(), indices.collect()).unwrap();
        let (bvh, mut hits) = (Bvh::new(&triangles, 4), 0);
        for_seeds(|rng| {
            let ray = random_ray(rng);
            let ours = bvh.cast(ray.origin, ray.direction).map(|hit| hit.distance);
            assert!(agree(ours, mesh.cast_local_ray(&theirs(ray), 100.0, false)));
            hits += u32::from(ours.is_some());

            let radius = between(rng, 0.3, 3.0);
            let ours =
                Some(rays::hit_sphere(ray, Vec3::ZERO.extend(radius))).filter(|&t| t < 100.0);
            assert!(agree(ours, Ball::new(radius).cast_local_ray(&theirs(ray), 100.0, false)));
        });
        assert!(hits > 40, "{hits}");
    }
}
