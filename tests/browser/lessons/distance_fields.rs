use crate::support::*;

const SIZE: Vec2 = vec2(640.0, 400.0);
const ALONE: &str = "distance-fields?ray=0&bearing=0&join=union";

fn sight() -> Sight {
    Sight::new(SIZE, vec3(0.0, 0.85, 0.0), 14.0, 4.2).seeing(42.0)
}

#[wasm_bindgen_test]
async fn the_ball_has_the_outline_and_the_normals_of_the_exact_intersection() {
    let picture = Lab::open(&format!("{ALONE}&paint=normals&ball=0,1.5")).await.capture();
    let (sight, centre, mut hits) = (sight(), vec3(0.0, 1.5, 0.0), 0);
    for (x, y) in (-90..90).flat_map(|x| (-90..90).map(move |y| (x, y))) {
        let pixel = (sight.pixel(centre) + vec2(x as f32, y as f32)).floor() + 0.5;
        let ray = (sight.on_plane(pixel, Vec3::Z, 0.0) - sight.eye).normalize();
        let nearest = (sight.eye - centre).reject_from_normalized(ray);
        let normal = match nearest.length() {
            ..0.48 => (nearest - ray * (0.25 - nearest.length_squared()).sqrt()) / 0.5,
            0.505..0.55 => Vec3::Y,
            _ => continue,
        };
        hits += u32::from(normal != Vec3::Y);
        assert_color(picture.at(pixel), (127.5 + 127.5 * normal).into(), 3.0);
    }
    assert!(hits > 10_000);
}

#[wasm_bindgen_test]
async fn the_ray_that_is_drawn_takes_the_steps_of_its_pixel() {
    let mut lab = Lab::open("distance-fields?ray=0&paint=steps").await;
    let (picture, focal) = (lab.capture(), 200.0 / 21f32.to_radians().tan());
    let mut counts = Vec::new();
    for index in 0..40 {
        let pixel = vec2(130.5 + 10.0 * index as f32, 120.5 + 4.0 * index as f32);
        let place = (pixel - SIZE / 2.0) / focal;
        let steps = lab.set(&format!("pixel={},{}", place.x, -place.y)).number("steps");
        let drawn = f32::from(picture.at(pixel)[0]) / 255.0 * 40.0;
        assert!((drawn - steps.min(40.0)).abs() < 1.2, "{drawn} and {steps} at {pixel}");
        counts.push(steps);
    }
    assert!(counts.iter().any(|&it| it > 15.0) && counts.iter().any(|&it| it < 8.0));
}

#[wasm_bindgen_test]
async fn dragging_the_pixel_moves_its_ray_with_it() {
    let mut lab = Lab::open("distance-fields").await;
    let (before, by) = (lab.locate("handles", "pixel"), vec2(-30.0, -100.0));
    assert_eq!(lab.readout("end"), "hit");
    assert!(lab.drag("pixel", by).locate("handles", "pixel").distance(before + by) < 1.5);
    assert_eq!(lab.readout("end"), "missed");
}

#[wasm_bindgen_test]
async fn a_press_in_the_picture_chooses_a_pixel_and_a_drag_outside_turns_that_view() {
    let mut lab = Lab::open("distance-fields").await;
    let mut stroke = |from: Vec2, to: Vec2| {
        for (at, down) in [(from, true), (to, true), (to, false)] {
            lab.step(0).player.point(at.x, at.y, down);
        }
        ["pixel", "eye"].map(|key| lab.locate("handles", key))
    };
    let [_, eye] = stroke(vec2(60.0, 90.0), vec2(60.0, 90.0));
    let [pixel, same_eye] = stroke(vec2(60.0, 90.0), vec2(90.0, 300.0));
    assert!(pixel.distance(vec2(90.0, 300.0)) < 1.5 && same_eye == eye);
    let [same_pixel, moved_eye] = stroke(vec2(400.0, 60.0), vec2(200.0, 60.0));
    assert!(same_pixel == pixel && moved_eye.distance(eye) > 20.0);
}

#[wasm_bindgen_test]
async fn few_steps_lose_the_box_behind_the_ring_and_an_uncorrected_scale_loses_the_ring() {
    let mut lab = Lab::open("distance-fields?ray=0&size=0.6").await;
    let mut ring_and_box = |query| {
        let picture = lab.set(query).capture();
        let ring = picture.count(|[r, g, b]| g / 2 > r && g.abs_diff(b) < 30 && g > 60);
        (ring, picture.count(|[r, g, b]| b / 2 > r && b.saturating_sub(g) > 40))
    };
    let (ring, block) = ring_and_box("");
    assert!(ring > 10_000 && block > 5_000, "{ring} and {block}");
    assert!(ring_and_box("few_steps=1").1 < block * 9 / 10);
    assert!(ring_and_box("few_steps=0&uncorrected=1").0 < ring / 2);
}
