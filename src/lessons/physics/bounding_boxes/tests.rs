use serde_json::Value;

use super::*;
use crate::testing::{cases, floats};

fn vector(value: &Value) -> Vec3 {
    Vec3::from_slice(&floats(value))
}

fn rotation(of: &Value) -> Quat {
    Quat::from_axis_angle(vector(&of["axis"]).normalize(), floats(&of["degrees"])[0].to_radians())
}

fn subject_of(model: Model) -> Subject {
    Subject::new(Rc::new(ModelAsset::new(model)))
}

fn centred(half: Vec3) -> Aabb {
    Aabb { min: -half, max: half }
}

#[test]
fn a_refitted_box_matches_the_reference_cases() {
    for case in cases("aabb_of_rotated_box") {
        let own = Aabb { min: vector(&case.input["low"]), max: vector(&case.input["high"]) };
        let (refitted, at) = (refit(own, rotation(&case.input)), vector(&case.input["position"]));
        case.expect("min", &(refitted.min + at).to_array());
        case.expect("max", &(refitted.max + at).to_array());
    }
}

#[test]
fn the_overlap_and_its_pitfall_match_the_reference_cases() {
    for case in cases("interval_overlap") {
        let [a, b] =
            ["a", "b"].map(|name| case.array(name)).map(|[min, max]| Interval { min, max });
        let (right, wrong) = (technique::shared(a, b), pitfalls::shared_by_maxima(a, b));
        for (name, shared) in [("overlap", right), ("naive", wrong)] {
            let trial = Trial { axis: Vec3::X, shadows: [a, b], shared };
            case.expect(name, &[trial.overlap()]);
        }
    }
}

#[test]
fn the_separating_axes_match_the_reference_cases() {
    let name = |index: usize| match index {
        0..6 => format!("{}{}", ["A", "B"][index / 3], index % 3),
        _ => format!("A{}xB{}", index / 3 - 2, index % 3),
    };
    for case in cases("obb_sat") {
        let [a, b] = ["a", "b"]
            .map(|name| &case.input[name])
            .map(|one| place(centred(vector(&one["half"])), rotation(one), vector(&one["centre"])));
        let trials = try_axes(a, b, false);
        let separates = |&index: &usize| trials[index].is_some_and(|trial| trial.gap() > 0.0);
        let separating: Value = (0..15).filter(separates).map(name).collect();
        assert_eq!(separating, case.output["separating"], "{}", case.name);
        assert_eq!(decisive(&trials).1.gap() <= 0.0, case.output["intersects"], "{}", case.name);
        assert_eq!(!are_apart(&trials), case.output["intersects"], "{}", case.name);

        // The reference measures how far apart to move them, also where one holds the other.
        let gap = |Trial { shadows: [a, b], .. }: &Trial| (a.min - b.max).max(b.min - a.max);
        case.expect("max_gap", &[trials.iter().flatten().map(gap).fold(f32::MIN, f32::max)]);
    }
}

#[test]
fn a_model_may_be_empty_flat_or_off_centre() {
    let cube = shapes::cuboid(1.0, 2.0, 3.0).moved(5.0, 0.0, -4.0);
    for (model, volume) in
        [(Model::default(), 0.0), (shapes::plane(Vec2::ONE, 1), 0.0), (cube, 6.0)]
    {
        let subject = subject_of(model);
        assert!((subject.volume - volume).abs() < 1e-4);
        for &fit in Fit::ALL {
            let fitted = fit_box(&subject, fit);
            assert!(subject.wasted(fitted) < 1e-3);
            assert!(decisive(&try_axes(fitted, fitted, false)).1.gap() <= 0.0);
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod against_parry {
    use parry3d::bounding_volume::BoundingVolume;
    use parry3d::math::{Pose, Rotation, Vector};
    use parry3d::shape::Cuboid;

    use super::*;
    use crate::testing::{for_seeds, random_vec3};

    /// A box-shaped model in a random pose, and the same for parry, whose glam is another version.
    fn random_box(rng: &mut Rng) -> (Subject, Cuboid, Pose) {
        let half = random_vec3(rng, 1.5).abs() + 0.05;
        let subject = Subject {
            position: random_vec3(rng, 1.6),
            rotation: Quat::from_scaled_axis(random_vec3(rng, 3.0)),
            ..subject_of(shapes::cuboid(2.0 * half.x, 2.0 * half.y, 2.0 * half.z))
        };
        let pose = Pose::from_parts(
            Vector::from_array(subject.position.to_array()),
            Rotation::from_array(subject.rotation.to_array()),
        );
        (subject, Cuboid::new(Vector::from_array(half.to_array())), pose)
    }

    #[test]
    fn aligned_boxes_and_their_overlap_agree() {
        for_seeds(|rng| {
            let [a, b] = [random_box(rng), random_box(rng)];
            let theirs = [&a, &b].map(|(_, cuboid, pose)| cuboid.aabb(pose));
            for fit in [Fit::Vertices, Fit::Corners] {
                let trials = try_axes(fit_box(&a.0, fit), fit_box(&b.0, fit), false);
                let apart = decisive(&trials[..3]).1.gap() > 0.0;
                assert_eq!(apart, !theirs[0].intersects(&theirs[1]));
                for (axis, trial) in trials[..3].iter().flatten().enumerate() {
                    assert!((trial.shadows[0].min - theirs[0].mins[axis]).abs() < 1e-4);
                    assert!((trial.shadows[0].max - theirs[0].maxs[axis]).abs() < 1e-4);
                    if let Some(common) = theirs[0].intersection(&theirs[1]) {
                        assert!((trial.overlap() - common.extents()[axis]).abs() < 1e-4);
                    }
                }
            }
        });
    }

    #[test]
    fn oriented_boxes_agree() {
        let (mut hits, mut parted_by_edges_alone) = (0, 0);
        for_seeds(|rng| {
            for _ in 0..10 {
                let [a, b] = [random_box(rng), random_box(rng)];
                let [ours_a, ours_b] = [&a.0, &b.0].map(|one| fit_box(one, Fit::Oriented));
                let trials = try_axes(ours_a, ours_b, false);
                let hit = decisive(&trials).1.gap() <= 0.0;
                let contact = parry3d::query::contact(&a.2, &a.1, &b.2, &b.1, 0.0).unwrap();
                assert_eq!(hit, contact.is_some());
                hits += u32::from(hit);
                parted_by_edges_alone += u32::from(!hit && decisive(&trials[..6]).1.gap() <= 0.0);
            }
        });
        assert!((600..2400).contains(&hits) && parted_by_edges_alone > 30, "too few of one kind");
    }
}
