use crate::support::*;

/// Pixels of front faces, back faces and the duck in the main view.
fn coverage(lab: &mut Lab) -> [usize; 3] {
    let canvas = lab.capture();
    let pixels = canvas.pixels.chunks(640).flat_map(|row| &row[..420]).copied().collect();
    let main = Picture { width: 420, pixels };
    let hue = |test: fn(Vec3) -> bool| main.count(|pixel| test(Vec3::from(pixel.map(f32::from))));
    [
        hue(|c| c.y > 100.0 && c.x < 0.4 * c.y),
        hue(|c| c.x > 120.0 && c.y < 0.6 * c.x && c.z > 0.75 * c.y),
        hue(|c| c.x > 120.0 && c.y > 0.68 * c.x && c.z < 0.5 * c.x),
    ]
}

#[wasm_bindgen_test]
async fn from_above_a_closed_icosahedron_shows_the_faces_whose_planes_the_eye_clears() {
    // Each face is 0.795 from the centre. The top five tilt by 37.4°, and the next five by 79.2°.
    let mut lab = Lab::open("culling?opening=0&camera=0,85,2.5").await;
    let clears = |tilt: f32, distance: f32| distance * tilt.to_radians().cos() > 0.795;
    assert!(clears(37.4 + 5.0, 2.5) && !clears(79.2 - 5.0, 2.5) && clears(79.2 + 5.0, 10.0));
    assert_eq!([lab.number("front"), lab.number("culled")], [5.0, 15.0]);
    assert_eq!(lab.set("camera=0,85,10").number("drawn"), 10.0);
}

#[wasm_bindgen_test]
async fn culling_removes_only_the_faces_that_it_names() {
    let mut lab = Lab::open("culling?guides=0").await;
    let [front, back, _] = coverage(&mut lab);
    assert!(front > 15_000 && back == 0, "{front} {back}");
    let [same_front, back, _] = coverage(lab.set("cull=0"));
    assert!(same_front.abs_diff(front) < 50 && back > 5000);
    let [none, all_back, _] = coverage(lab.set("cull=1&cull_face=FRONT"));
    assert!(none == 0 && all_back > 2 * back);
    assert_eq!(coverage(lab.set("cull_face=FRONT_AND_BACK")), [0; 3]);
    assert_eq!(lab.notes()["messages"][0], "all_culled");
}

#[wasm_bindgen_test]
async fn the_chosen_triangles_verdict_is_the_gpus() {
    let mut lab = Lab::open("culling?guides=0&cull=0").await;
    for (by, facing) in [(Vec2::ZERO, "front"), (vec2(0.0, -105.0), "back")] {
        let at = lab.drag("probe", by).locate("handles", "probe");
        let [red, green, _] = lab.capture().at(at);
        assert_eq!(lab.readout("facing"), facing);
        assert_eq!([green > red, lab.number("twice_area") > 0.0], [facing == "front"; 2]);
    }
}

#[wasm_bindgen_test]
async fn a_mirror_draws_the_far_faces_unless_the_front_face_is_swapped() {
    let mut lab = Lab::open("culling?guides=0&scale=-1,1,1").await;
    assert_eq!([lab.readout("winding_used"), lab.readout("fate")], ["CW", "drawn"]);
    let (swapped, drawn) = (lab.capture(), lab.number("drawn"));
    lab.set("scale=1,1,1&negative_scale=1");
    assert_eq!(lab.readout("fate"), "culled");
    assert_eq!(lab.number("drawn"), 15.0 - drawn);
    assert!(lab.capture().share_differing(&swapped, 8) > 0.05);
    assert!(lab.set("front_face=CW").capture() == swapped);
}

#[wasm_bindgen_test]
async fn with_no_depth_test_the_duck_shows_through_a_closed_solid() {
    let mut lab = Lab::open("culling?guides=0&opening=0").await;
    assert_eq!(coverage(&mut lab)[2], 0);
    assert!(coverage(lab.set("no_depth_test=1"))[2] > 5000);
}
