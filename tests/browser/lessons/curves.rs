use crate::support::*;

const PAPER: [f32; 3] = [251.0, 246.0, 234.0];

fn bernstein(points: [Vec2; 4], t: f32) -> Vec2 {
    let s = 1.0 - t;
    let weights = [s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t];
    (0..4).map(|i| points[i] * weights[i]).sum()
}

/// Where the first handles are on the canvas.
fn handles<const N: usize>(lab: &mut Lab) -> [Vec2; N] {
    let handles = lab.notes()["handles"].take();
    let number = |index: usize, axis: usize| handles[index]["at"][axis].as_f64().unwrap() as f32;
    std::array::from_fn(|index| vec2(number(index, 0), number(index, 1)))
}

#[wasm_bindgen_test]
async fn the_stroke_lies_where_bernsteins_form_says_and_follows_a_drag() {
    let mut lab = Lab::open("curves?run=0&t=1").await;
    for _ in 0..2 {
        let (points, picture) = (handles(&mut lab), lab.capture());
        for t in [0.1, 0.3, 0.5, 0.7] {
            assert_color(picture.at(bernstein(points, t)), PAPER, 2.0);
        }
        lab.drag("point", vec2(90.0, -40.0));
    }
}

#[wasm_bindgen_test]
async fn the_spline_passes_through_each_of_its_points() {
    let mut lab = Lab::open("curves?topic=spline&run=0&t=1").await;
    let (points, picture) = (handles::<6>(&mut lab), lab.capture());
    points.into_iter().for_each(|point| assert_color(picture.at(point), PAPER, 2.0));
}

#[wasm_bindgen_test]
async fn sleepers_are_evenly_spaced_unless_t_is() {
    let mut lab = Lab::open("curves?topic=length&p0=80,360&p1=90,290&p2=150,30&p3=750,110").await;
    let unevenness = |lab: &mut Lab| lab.number("widest") / lab.number("narrowest");
    assert!(unevenness(&mut lab) < 1.02);
    assert!(unevenness(lab.set("equal_t=1")) > 7.0);
}

#[wasm_bindgen_test]
async fn easing_is_that_of_css_unless_the_time_is_used_as_t() {
    let mut lab = Lab::open("curves?topic=easing&run=0&t=0.5").await;
    assert!((lab.number("progress") - 0.8024).abs() < 1e-3);
    assert!((lab.set("time_as_t=1").number("progress") - 0.5375).abs() < 1e-3);
    assert_eq!(lab.set("ease1=1.3,0").notes()["messages"][0], "held");
}

#[wasm_bindgen_test]
async fn one_inner_point_lifts_the_middle_of_a_patch_by_nine_parts_in_64() {
    let flat = "row0=0,0,0,0&row1=0,4,0,0&row2=0,0,0,0&row3=0,0,0,0";
    let mut lab = Lab::open(&format!("curves?topic=patch&run=0&t=0.5&v=0.5&{flat}")).await;
    assert!((lab.number("height") - 4.0 * 9.0 / 64.0).abs() < 1e-3);
}
