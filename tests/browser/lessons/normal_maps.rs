use crate::support::*;

const BARE: &str = "normal-maps?guides=0&painted=0&parallax=0";
/// Left, top, right and bottom of the two towers, and of the wall between them over the gate.
const MAPPED: [usize; 4] = [110, 100, 225, 290];
const CARVED: [usize; 4] = [415, 100, 530, 290];
const WALL: [usize; 4] = [262, 152, 300, 175];

#[wasm_bindgen_test]
async fn a_flat_map_changes_nothing_unless_it_is_read_as_srgb_or_left_in_tangent_space() {
    let mut lab = Lab::open(&format!("{BARE}&depth=0&mapped=0")).await;
    let unmapped = lab.capture();
    assert_eq!(lab.set("mapped=1&parallax=1").capture().share_differing(&unmapped, 3), 0.0);
    assert!(lab.set("read_as_srgb=1").capture().share_differing_in(&unmapped, 8, MAPPED) > 0.5);

    let skipped = lab.set("read_as_srgb=0&skip_frame=1").capture();
    assert!(skipped.share_differing_in(&unmapped, 8, MAPPED) > 0.5);
    assert_eq!(skipped.share_differing_in(&unmapped, 3, WALL), 0.0, "the wall faces +z");
}

/// How bright each row of pixels is, down a tower.
fn profile(picture: &Picture, [left, top, right, bottom]: [usize; 4]) -> Vec<f32> {
    let row = |y| (left..right).map(|x| f32::from(picture.at(vec2(x as f32, y as f32))[0])).sum();
    let rows: Vec<f32> = (top..bottom).map(row).collect();
    let steps = Vec::from_iter(rows.windows(4).map(|four| four[3] - four[0]));
    let length = steps.iter().map(|step| step * step).sum::<f32>().sqrt();
    steps.into_iter().map(|step| step / length).collect()
}

#[wasm_bindgen_test]
async fn the_mapped_courses_catch_the_light_as_the_carved_ones_do_unless_green_is_flipped() {
    let mut lab = Lab::open(&format!("{BARE}&depth=0.03&lamp=0,4,2.5")).await;
    let mut likeness = |query| {
        let picture = lab.set(query).capture();
        profile(&picture, MAPPED)
            .iter()
            .zip(profile(&picture, CARVED))
            .map(|(a, b)| a * b)
            .sum::<f32>()
    };
    let (right, flipped) = (likeness(""), likeness("flip_green=1"));
    assert!(right > 0.7 && flipped < -0.5, "{right}, {flipped}");
}

#[wasm_bindgen_test]
async fn the_map_holds_the_normal_that_the_formula_shows() {
    let mut lab = Lab::open("normal-maps?probe=0.1,0.412").await;
    let (slope, bytes) = (lab.vec2("slope"), lab.vec3("bytes"));
    assert!(slope.length() > 0.3, "the point must be on an edge: {slope}");
    let expected = ((-slope).extend(1.0).normalize() + 1.0) * 127.5;
    assert!(bytes.abs_diff_eq(expected, 0.51));

    // A twentieth of a turn is a fifth of the map, and 0.412 of 2.8 is 0.721 of its 1.6.
    lab.resize(256, 256).player.set_view("color", Some(0), true);
    assert_color(lab.capture().at(vec2(0.2, 1.0 - 0.721) * 256.0), expected.into(), 1.0);
}
