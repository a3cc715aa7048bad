use super::technique::{FEET, can_stand};
use super::*;
use crate::testing::{for_seeds, random_vec3};

fn island() -> Island {
    Island::new(&Image::blank(uvec2(256, 112)))
}

#[test]
fn no_walk_ends_overlapping_a_solid_cell() {
    let island = island();
    let is_solid = |cell| island.is_solid(cell, false);
    for_seeds(|rng| {
        let mut feet = island.footing_near(random_vec3(rng, 768.0).truncate().abs());
        for _ in 0..4 {
            let stride = Vec2::from_angle(between(rng, 0.0, TAU)) * 1.3;
            for _ in 0..60 {
                feet = slide(feet, stride, &is_solid);
                for corner in Rect::around(feet, FEET - 0.01).corners() {
                    assert!(!is_solid((corner / CELL).as_ivec2()), "{feet}");
                }
            }
        }
    });
}

#[test]
fn a_slanting_stride_slides_along_a_wall() {
    let wall = |cell: IVec2| cell.x >= 2;
    assert_eq!(slide(vec2(12.0, 20.0), Vec2::ONE, &wall), vec2(12.0, 21.0));
    assert_eq!(slide(vec2(11.0, 20.0), Vec2::ONE, &wall), vec2(12.0, 21.0));
}

#[test]
fn only_strides_per_frame_depend_on_the_frame_rate() {
    for rate in 15..=240 {
        assert!((diagram::one_second(false, rate) - 80.0).abs() < 0.01);
        assert!((diagram::one_second(true, rate) - 80.0 * rate as f32 / 60.0).abs() < 0.01);
    }
}

#[test]
fn the_gate_shuts_off_two_gems_and_nothing_else_is_out_of_reach() {
    let island = island();
    let out_of_reach = |gate_open, mark| {
        let mut reached = vec![(Params::default().start / CELL).as_ivec2()];
        let mut known = std::collections::HashSet::new();
        while let Some(cell) = reached.pop() {
            if !island.is_solid(cell, gate_open) && known.insert(cell) {
                reached.extend([IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].map(|step| cell + step));
            }
        }
        island::places(mark).filter(|&at| !known.contains(&(at / CELL).as_ivec2())).count()
    };
    assert_eq!(island::places(b'*').count(), quest::GEMS as usize);
    assert_eq!([out_of_reach(false, b'k'), out_of_reach(false, b'*')], [0, 2]);
    assert_eq!([out_of_reach(true, b'+'), out_of_reach(true, b'*')], [0, 0]);
}

#[test]
fn slimes_keep_to_open_ground() {
    let (island, mut quest) = (island(), Quest::new(Vec2::ZERO));
    for step in 0..200 {
        quest.clock = step as f32 / 20.0;
        for slime in quest.slimes() {
            assert!(can_stand(slime, &|cell| island.is_solid(cell, false)), "{slime}");
        }
    }
}
