use super::brush::dab;
use super::diagram::rock_share;
use super::land::height;
use super::*;
use crate::testing::{cases, for_seeds};

#[test]
fn heights_match_the_reference_cases() {
    for case in cases("height_from_grey") {
        let grey = HeightField::grey_of(case.array("rgb").map(|channel| channel as u16));
        case.expect("grey", &[grey.into()]);
        case.expect("height", &[height(&Params::default(), grey.into(), 255)]);
    }
}

#[test]
fn the_share_of_rock_matches_the_reference_cases() {
    for case in cases("grass_rock_ratio") {
        let (start, span) = (case.number("start"), case.number("span"));
        let params = Params { start, span, ..Params::default() };
        case.expect("rock", &[rock_share(&params, case.number("y"))]);
    }
}

#[test]
fn eight_bits_flatten_a_gentle_ramp() {
    let stored = (30_000..=30_255).map(|grey| pitfalls::eight_bit_grey(grey, u16::MAX) as u16);
    assert_eq!(Census::of(stored), Census { darkest: 117, lightest: 118, levels: 2 });
}

#[test]
fn each_packing_has_its_own_sea_level_and_step() {
    let number = |[r, g, b]: [u8; 3]| u32::from_be_bytes([0, r, g, b]) as f32;
    assert_eq!(Encoding::TerrainRgb.metres(number([1, 134, 160])), Some(0.0));
    assert_eq!(Encoding::TerrainRgb.metres(number([1, 135, 165])), Some(26.1));
    assert_eq!(Encoding::Terrarium.metres(number([128, 0, 0])), Some(0.0));
    assert_eq!(Encoding::Terrarium.metres(number([137, 219, 68])), Some(2523.0 + 68.0 / 256.0));
}

#[test]
fn on_a_tilted_plane_normals_are_square_to_it_and_rays_land_on_their_mark() {
    for_seeds(|rng| {
        let (size, tilt) = (uvec2(rng.u32(9..30), rng.u32(9..30)), rng.u32(0..700));
        let field = HeightField::from_fn(size, u16::MAX, &|at| (at.x * tilt + at.y * 90) as u16);
        let params = Params::default();
        let land = Land::new(&field, Stretch::NONE, &params);
        let pixel = uvec2(rng.u32(1..size.x - 1), rng.u32(1..size.y - 1));
        let mark = land.vertex(pixel);
        for other in [UVec2::ZERO, uvec2(size.x - 1, 0)] {
            assert!(land.normal(pixel).dot(land.vertex(other) - mark).abs() < 1e-3);
        }
        let origin = vec3(20.0, 150.0, 90.0);
        let hit = land.hit(Ray { origin, direction: (mark - origin).normalize() });
        assert!(land.point(hit.unwrap()).distance(mark) < 0.2);
    });
}

#[test]
fn only_a_narrow_range_is_spread_from_black_to_white() {
    let fitting =
        |darkest, lightest| Stretch::fitting(Census { darkest, lightest, levels: 2 }, 255);
    assert_eq!([100.0, 151.0].map(|grey| fitting(100, 151).apply(grey)), [0.0, 255.0]);
    assert_eq!([fitting(9, 9), fitting(9, 99)], [Stretch::NONE; 2]);
}

#[test]
fn a_cliff_shades_the_ground_as_far_as_its_height_reaches() {
    // 40 high, and 80 from the left edge.
    let cliff = HeightField::from_fn(uvec2(1025, 9), 255, &|at| if at.x < 512 { 255 } else { 0 });
    let params = Params::default();
    let lit = shadows::sunshine(&Land::new(&cliff, Stretch::NONE, &params), vec3(-0.6, 0.8, 0.0));
    let at = |x: f32| lit.pixel(uvec2((x / land::BREADTH * 256.0) as u32, 4))[0];
    assert_eq!([70.0, 85.0, 100.0, 120.0].map(at), [255, 0, 0, 255]);
}

#[test]
fn a_dab_moves_greys_one_way_and_only_within_its_radius() {
    for_seeds(|rng| {
        let (size, level) = (uvec2(33, rng.u32(1..33)), rng.u16(0..=255));
        let (place, radius) = (vec2(rng.f32(), rng.f32()), between(rng, 5.0, 30.0));
        for (tool, sign) in [(Tool::Raise, 1), (Tool::Lower, -1), (Tool::Smooth, 0)] {
            let mut field = HeightField::from_fn(size, 255, &|_| level);
            dab(&mut field, tool, place, radius, 9.0);
            for (index, &grey) in (0..).zip(field.greys()) {
                let pixel = uvec2(index % 33, index / 33).as_vec2();
                let inside = pixel.distance(place * land::cells(&field)) * 5.0 < radius;
                let change = (i32::from(grey) - i32::from(level)).signum();
                assert!(change == 0 || (inside && change == sign));
            }
        }
    });
}

#[test]
fn smoothing_spreads_a_spike() {
    let spike = |at| if at == uvec2(16, 16) { 240 } else { 0 };
    let mut field = HeightField::from_fn(uvec2(33, 33), 255, &spike);
    dab(&mut field, Tool::Smooth, Vec2::splat(0.5), 30.0, 9.0);
    assert_eq!(field.grey(uvec2(16, 16)), 80);
    assert!(field.grey(uvec2(17, 16)) > 30);
}

fn plain() -> Sculpture {
    Sculpture::new(vec![Rc::new(HeightField::from_fn(uvec2(7, 5), 255, &|_| 100))])
}

fn dented(rng: &mut Rng) -> Sculpture {
    let mut work = plain();
    for _ in 0..rng.u32(1..9) {
        let (pixel, grey) = (uvec2(rng.u32(..7), rng.u32(..5)), rng.u16(60..100));
        work.sculpt(|field| {
            Rc::make_mut(field).set(pixel, grey);
            1
        });
    }
    work.settle();
    work
}

#[test]
fn sculpting_comes_back_and_two_tabs_add_up() {
    for_seeds(|rng| {
        let (mut mine, theirs, mut again) = (dented(rng), dented(rng), plain());
        assert_eq!(again.merge(&[], &mine.encode()), Ok(()));
        assert_eq!(again.field(), mine.field());
        assert_eq!(mine.merge(&[], &theirs.encode()), Ok(()));
        let sums = again.field().greys().iter().zip(theirs.field().greys());
        assert_eq!(mine.field().greys(), Vec::from_iter(sums.map(|(a, b)| a + b - 100)));
    });
}

#[test]
fn starting_afresh_is_a_wipe_that_can_be_undone() {
    let mut work = dented(&mut Rng::with_seed(1));
    let sculpted = work.field().clone();
    work.start_afresh();
    assert!(work.encode().is_empty() && work.take_change() == Some(Change::Wipe));
    work.go_by(-1);
    assert_eq!(work.field(), &sculpted);
}

#[test]
fn what_version_1_stored_stays_readable() {
    let mut work = plain();
    assert_eq!(work.merge(&[], &[1, 1, 7, 5, 2, 8, 200, 1, 0]), Ok(()));
    assert_eq!([0, 1, 2, 3].map(|x| work.field().grey(uvec2(x, 1))), [100, 200, 200, 100]);
    assert_eq!(work.merge(&[], &[1, 1, 8, 5, 0]), Err(Unreadable::Damaged));
}
