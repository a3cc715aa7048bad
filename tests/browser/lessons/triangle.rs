use crate::support::*;

/// The colour of each pixel of the little window, by its own coordinates.
fn window(lab: &mut Lab) -> impl Fn(Vec2) -> [u8; 3] + use<> {
    let (origin, picture) = (lab.locate("labels", "window_origin"), lab.capture());
    // At 640 × 400 a pixel is four wide, and the label of the origin is two along.
    move |pixel| picture.at(origin + (pixel.floor() + vec2(-1.5, 0.5)) * vec2(4.0, -4.0))
}

/// How many pixels of a row of the default viewport the triangle covers.
fn width_of_row(lab: &mut Lab, y: f32) -> f32 {
    let at = window(lab);
    (8..58).filter(|&x| at(vec2(x as f32, y)).iter().any(|&level| level > 90)).count() as f32
}

/// Where a point of the unturned model lands in the default viewport, worked out by hand.
fn landing(x: f32, y: f32) -> Vec2 {
    vec2(33.0, 25.0) + vec2(x, y + 1.5 - 1.6) / 3.5 / 19f32.to_radians().tan() * 18.0
}

#[wasm_bindgen_test]
async fn a_vertex_and_a_pixel_are_as_worked_out_by_hand() {
    let mut lab = Lab::open("triangle?turn=0&follow=b").await;
    let [a, b, c] = [landing(-1.1, -0.8), landing(1.1, -0.8), landing(0.0, 1.1)];
    let shown = lab.readout("in_window");
    assert!((0..2).all(|axis| (shown[axis].as_f64().unwrap() as f32 - b[axis]).abs() < 0.01));

    let pixel = vec2(28.5, 17.5);
    let area = |p: Vec2, q: Vec2| (p - pixel).perp_dot(q - pixel) / (b - a).perp_dot(c - a);
    let mix = area(b, c) * vec3(1.0, 0.3, 0.2)
        + area(c, a) * vec3(0.5, 0.9, 0.2)
        + area(a, b) * vec3(0.2, 0.5, 1.0);
    assert_color(window(&mut lab)(pixel), (mix * 255.0).into(), 2.0);
}

#[wasm_bindgen_test]
async fn the_colour_formula_agrees_with_the_gpu_under_strong_perspective() {
    let mut lab = Lab::open("triangle?turn=55&probe=31,17").await;
    let color = lab.readout("color");
    let expected = [0, 1, 2].map(|channel| color[channel].as_f64().unwrap() as f32 * 255.0);
    assert_color(window(&mut lab)(vec2(31.0, 17.0)), expected, 2.0);
}

#[wasm_bindgen_test]
async fn dragging_the_viewport_up_raises_its_y_and_the_picture() {
    let mut lab = Lab::open("triangle").await;
    let before = window(&mut lab)(vec2(30.0, 20.0));
    lab.drag("viewport", vec2(0.0, -12.0));
    assert!(lab.query().contains("&y=10&"));
    assert_color(window(&mut lab)(vec2(30.0, 23.0)), before.map(f32::from), 1.0);
}

#[wasm_bindgen_test]
async fn a_dragged_vertex_follows_the_pointer_and_is_clipped_outside_the_volume() {
    let mut lab = Lab::open("triangle").await;
    let to = lab.locate("handles", "c") - vec2(0.0, 40.0);
    assert!(lab.drag("c", vec2(0.0, -40.0)).locate("handles", "c").distance(to) < 1.0);
    assert_eq!(lab.notes()["messages"][0], "clipped");
}

#[wasm_bindgen_test]
async fn the_wrong_stride_reads_a_colour_as_a_position_and_loses_the_top() {
    let mut lab = Lab::open("triangle?follow=b").await;
    assert!(width_of_row(&mut lab, 34.0) > 3.0);
    assert_eq!(width_of_row(lab.set("wrong_stride=1"), 34.0), 0.0);
    assert!(width_of_row(&mut lab, 15.0) > 10.0);
    assert_eq!(lab.readout("in_model").to_string(), "[1,0.3,0.2,1]");
}

#[wasm_bindgen_test]
async fn ignoring_the_aspect_stretches_the_triangle_by_the_viewports_shape() {
    let mut lab = Lab::open("triangle?turn=0").await;
    let right = width_of_row(&mut lab, 14.0);
    assert!((width_of_row(lab.set("ignore_aspect=1"), 14.0) - right * 54.0 / 36.0).abs() <= 2.0);
}
