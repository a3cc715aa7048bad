use glam::vec3a;

use super::technique::{SLOP, overlap, penetration, resolve, way_out};
use super::*;
use crate::testing::{cases, for_seeds, random_vec3};

fn start(params: &Params, seed: u32) -> RigidBodies {
    let mut setup = Setup::default();
    setup.seed = seed;
    RigidBodies::new(&setup, params)
}

fn random_body(rng: &mut Rng, reach: f32) -> Body {
    Body {
        centre: random_vec3(rng, reach).into(),
        half: (random_vec3(rng, 0.45).abs() + 0.05).into(),
        velocity: random_vec3(rng, 5.0).into(),
    }
}

#[test]
fn a_hit_matches_the_reference_cases_on_every_axis() {
    for case in cases("interval_overlap") {
        for axis in 0..3 {
            let [a, b] = ["a", "b"].map(|name| {
                let ([min, max], mut body) = (case.array(name), Body::default());
                body.half = Vec3A::ONE;
                (body.centre[axis], body.half[axis]) = ((min + max) / 2.0, (max - min) / 2.0);
                body
            });
            case.expect("overlap", &[overlap(&a, &b)[axis].max(0.0)]);
            assert_eq!(hit(&a, &b), case.output["hit"], "{}", case.name);
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn the_way_out_agrees_with_parry() {
    use parry3d::math::{Pose, Vector};
    use parry3d::query::sat::cuboid_cuboid_find_local_separating_normal_oneway as separation;

    for_seeds(|rng| {
        let [a, b] = [random_body(rng, 0.3), random_body(rng, 0.3)];
        let theirs = |vector: Vec3A| Vector::from_array(vector.to_array());
        let [box_a, box_b] = [a, b].map(|body| parry3d::shape::Cuboid::new(theirs(body.half)));
        let (gap, direction) =
            separation(&box_b, &box_a, &Pose::from_translation(theirs(a.centre - b.centre)));
        let (normal, depth) = way_out(&a, &b);
        assert_eq!(hit(&a, &b), -gap > SLOP);
        if hit(&a, &b) {
            assert!((depth + SLOP + gap).abs() < 1e-5 && theirs(normal) == direction);
        }
    });
}

#[test]
fn a_bounce_keeps_momentum_and_returns_the_restitution_of_the_closing_speed() {
    for_seeds(|rng| {
        let params = Params { restitution: rng.f32(), ..Params::default() };
        let before = [random_body(rng, 0.03), random_body(rng, 0.03)];
        let ([mut a, mut b], (normal, _)) = (before, way_out(&before[0], &before[1]));
        resolve(&mut a, &mut b, false, params.restitution, params.gravity);
        let closing = (before[1].velocity - before[0].velocity).dot(normal);
        let parting = if closing > 0.0 { params.restitution * closing } else { -closing };
        assert!(((a.velocity - b.velocity).dot(normal) - parting).abs() < 1e-4);
        assert!(
            (a.velocity + b.velocity).abs_diff_eq(before[0].velocity + before[1].velocity, 1e-4)
        );
        assert!(penetration(&a, &b).min_element() < SLOP + 1e-5);
    });
}

#[test]
fn the_grid_finds_exactly_the_pairs_that_all_pairs_finds() {
    for_seeds(|rng| {
        // Some lie outside the grid.
        let bodies: Vec<_> = (0..200).map(|_| random_body(rng, 4.0)).collect();
        let mut grid = Grid::new(Body { half: vec3a(3.2, 2.0, 4.0), ..Body::default() });
        grid.fill(&bodies);
        let (mut all, mut nearby) = (Vec::new(), Vec::new());
        assert!(nearby_pairs(&bodies, &grid, &mut nearby) < all_pairs(&bodies, &mut all) / 4);
        assert!(!all.is_empty() && all == nearby);
    });
}

#[test]
fn the_grid_tests_no_more_pairs_a_body_in_a_crowd_ten_times_as_large() {
    let [few, many] = [1000, 10_000].map(|count| start(&Params { count, ..Params::default() }, 0));
    assert!(many.searched.1 < 12 * few.searched.1 && few.searched.1 > 1000);
}

#[test]
fn no_body_leaves_the_room_or_enters_a_fixed_box_in_ten_thousand_ticks() {
    for (seed, (restitution, gravity)) in
        (0..).zip([(1.0, 6.0), (1.0, 12.0), (1.0, 0.0), (0.6, 6.0), (0.0, 12.0)])
    {
        let params = Params { restitution, gravity, ..Params::default() };
        let mut world = start(&params, seed);
        for tick in 0..10_000 {
            world.step(&params, Search::Grid);
            // To pass through a box, a body would at some tick have to be deep inside it.
            for body in &world.bodies {
                let deep = |block| penetration(body, block).min_element() > 0.1;
                let sound = !world.room.has_lost(body) && !world.room.blocks.iter().any(deep);
                assert!(sound, "seed {seed}, tick {tick}: {}", body.centre);
            }
        }
    }
}

#[test]
fn a_pillar_swept_through_the_crowd_pushes_no_body_out() {
    let params = Params { count: 100, restitution: 0.3, ..Params::default() };
    let mut world = start(&params, 0);
    for tick in 0..5000 {
        let place = vec2((tick as f32 * 0.031).sin(), (tick as f32 * 0.023).cos());
        world.room.stand_pillar(place * room::RANGE);
        world.step(&params, Search::Grid);
        assert!(!world.bodies.iter().any(|body| world.room.has_lost(body)), "tick {tick}");
    }
}

#[test]
fn energy_holds_at_restitution_one_and_drains_below_it() {
    let kept = |restitution| {
        let params = Params { restitution, ..Params::default() };
        let mut world = start(&params, 0);
        let before = world.energy(params.gravity);
        (0..10_000).for_each(|_| world.step(&params, Search::Grid));
        world.energy(params.gravity) / before
    };
    let (elastic, dull) = (kept(1.0), kept(0.5));
    println!("kept {elastic} and {dull}");
    assert!((elastic - 1.0).abs() < 0.002 && dull < 0.25);
}

#[test]
fn flipping_at_every_contact_loses_a_body_on_the_plate_but_not_on_the_bare_floor() {
    for (z, flip_every_contact, lost) in
        [(3.0, true, true), (-1.0, true, false), (3.0, false, false)]
    {
        let params = Params { count: 1, flip_every_contact, ..Params::default() };
        let mut world = start(&params, 0);
        world.bodies[0] =
            Body { centre: vec3a(0.0, 2.0, z), half: Vec3A::splat(0.3), ..Body::default() };
        (0..300).for_each(|_| world.step(&params, Search::Grid));
        assert_eq!(world.room.has_lost(&world.bodies[0]), lost, "at z = {z}");
    }
}
