use crate::support::*;

const PLAIN: &str = "steps=0&weights=0&edges=0&level=4&camera=0,2,5";

/// The surface is the colour of sand, or of brick inside. All else is blue, or a thin line.
fn is_surface(picture: &Picture, point: Vec3) -> bool {
    let sight = Sight::new(vec2(640.0, 400.0), Vec3::Y * -0.2, 2.0, 5.0);
    let [red, _, blue] = picture.at(sight.pixel(point));
    red > blue
}

#[wasm_bindgen_test]
async fn a_cube_has_the_textbook_counts_and_is_drawn_out_to_its_limit_surface() {
    let mut lab = Lab::open(&format!("subdivision?shape=cube&{PLAIN}")).await;
    // The limit of a face point: (16 + 4 · 4 · 3/4 + 4 · 5/9) / 36.
    let (picture, reach) = (lab.capture(), 68.0 / 81.0);
    for way in [Vec3::X, Vec3::NEG_X, Vec3::Y] {
        assert!(is_surface(&picture, way * (reach - 0.03)));
        assert!(!is_surface(&picture, way * (reach + 0.06)));
    }
    let counts = ["vertices", "edge_count", "faces", "euler"].map(|name| lab.number(name));
    assert_eq!(counts, [1538.0, 3072.0, 1536.0, 2.0]);
    assert!(lab.vec3("now").abs_diff_eq(Vec3::splat(0.5), 1e-3));
    // A corner's own weight in its limit is 9/24.
    assert!(lab.set("move_1=0.8,0,0").vec3("now").abs_diff_eq(vec3(0.8, 0.5, 0.5), 1e-2));
}

#[wasm_bindgen_test]
async fn unwelded_faces_part_and_a_boundary_without_its_rule_sinks() {
    let mut lab = Lab::open(&format!("subdivision?shape=cup&{PLAIN}")).await;
    let (under_the_rim, by_an_edge) = (vec3(0.0, 0.92, 0.9), vec3(0.65, 0.95, 0.65));
    let right = lab.capture();
    assert!(is_surface(&right, under_the_rim) && is_surface(&right, by_an_edge));
    assert_eq!((lab.vec3("now").y, lab.number("euler")), (1.0, 1.0));
    assert!(!is_surface(&lab.set("shrinking_boundary=1").capture(), under_the_rim));
    assert!(!is_surface(&lab.set("shrinking_boundary=0&unwelded=1").capture(), by_an_edge));
    assert_eq!(lab.number("euler"), 5.0);
}
