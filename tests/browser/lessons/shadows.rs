use crate::support::*;

const YARD: &str = "shadows?guides=0&wind=0&camera=0,70,12&sun_bearing=-90&sun_height=35";
const CRATE: [Vec3; 2] = [vec3(0.4, 0.0, 1.6), vec3(1.6, 1.2, 2.8)];

fn sight() -> Sight {
    Sight::new(vec2(640.0, 400.0), Vec3::Y * 0.9, 70.0, 12.0)
}

/// The slab test, on the crate grown by a margin.
fn meets_the_crate(from: Vec3, way: Vec3, margin: f32) -> bool {
    let [a, b] = [CRATE[0] - margin, CRATE[1] + margin].map(|it| (it - from) / way);
    a.min(b).max_element().max(0.0) < a.max(b).min_element()
}

async fn crate_alone(query: &str) -> Lab {
    let mut lab = Lab::open(&format!("{YARD}&{query}")).await;
    lab.player.omit("fence\nsails\nwindmill\ncottage\ntrees".into());
    lab
}

fn is_sunlit(picture: &Picture, point: Vec3) -> bool {
    picture.at(sight().pixel(point))[0] > 170
}

/// Of the yard's points that are clear of an edge: how many are in the crate's shadow, how many of
/// those are drawn lit, and how many of the others are drawn dark.
fn against_ray_casts(picture: &Picture) -> (usize, usize, usize) {
    let to_sun = vec3(-35f32.to_radians().cos(), 35f32.to_radians().sin(), 1e-6);
    let (mut shadowed, mut leaks, mut blots) = (0, 0, 0);
    for index in 0..60 * 60 {
        let point = vec3((index % 60) as f32 * 0.061 - 0.3, 0.0, (index / 60) as f32 * 0.043 + 0.4);
        let [surely, maybe] = [-0.06, 0.06].map(|margin| meets_the_crate(point, to_sun, margin));
        if point.length() < 4.2 && !meets_the_crate(point, sight().eye - point, 0.05) {
            shadowed += usize::from(surely);
            leaks += usize::from(surely && is_sunlit(picture, point));
            blots += usize::from(!maybe && !is_sunlit(picture, point));
        }
    }
    (shadowed, leaks, blots)
}

#[wasm_bindgen_test]
async fn a_boxs_shadow_lies_where_rays_to_the_sun_meet_the_box_under_every_filter() {
    for filter in ["one", "four", "soft"] {
        let picture = crate_alone(&format!("filter={filter}")).await.capture();
        let (shadowed, leaks, blots) = against_ray_casts(&picture);
        assert!(
            shadowed > 400 && (leaks, blots) == (0, 0),
            "{filter}: {shadowed}, {leaks}, {blots}"
        );
    }
}

#[wasm_bindgen_test]
async fn no_bias_blots_the_lit_ground() {
    let (_, leaks, blots) = against_ray_casts(&crate_alone("no_bias=1&filter=one").await.capture());
    assert!(leaks == 0 && blots > 500, "{leaks}, {blots}");
}

#[wasm_bindgen_test]
async fn too_much_bias_lights_the_ground_by_the_fence_and_leaves_the_far_end_of_its_shadow() {
    let mut lab = Lab::open(YARD).await;
    lab.player.omit("sails\nwindmill\ncottage\ntrees\ncrate".into());
    let (right, wrong) = (lab.capture(), lab.set("huge_bias=1").capture());
    // The yard's shade is grey, and the fence's own is blue.
    let is_shade = |picture: &Picture, at| {
        let [red, _, blue] = picture.at(at);
        (60..110).contains(&red) && blue.abs_diff(red) < 25
    };
    let pixels = (0..640 * 400).map(|at| vec2((at % 640) as f32, (at / 640) as f32));
    let (kept, lost): (Vec<_>, Vec<_>) =
        pixels.filter(|&at| is_shade(&right, at)).partition(|&at| is_shade(&wrong, at));
    assert!(kept.len() > 300 && lost.len() > 300, "{}, {}", kept.len(), lost.len());
    let distance =
        |pixels: &[Vec2]| pixels.iter().map(|at| at.x).sum::<f32>() / pixels.len() as f32;
    assert!(distance(&kept) > distance(&lost) + 10.0, "the sun is to the left");
}

#[wasm_bindgen_test]
async fn ground_beyond_the_lights_box_is_lit_unless_that_goes_untested() {
    let (mut lab, beyond) = (crate_alone("extent=2").await, vec3(4.0, 0.0, -1.0));
    assert!(is_sunlit(&lab.capture(), beyond));
    assert!(!is_sunlit(&lab.set("dark_outside=1&extent=2").capture(), beyond));
}

#[wasm_bindgen_test]
async fn the_map_holds_the_depth_that_the_comparison_shows() {
    let mut lab = Lab::open(&format!("{YARD}&probe=2.5,2.2&resolution=256")).await;
    let (at, own, stored) = (lab.vec3("at"), lab.number("own"), lab.number("stored"));
    assert_eq!(lab.number("lit"), 0.0);
    // The ray to this point enters the crate's lid, 1.2 above it, and the box is 20 deep.
    assert!((own - stored - 1.2 / 35f32.to_radians().sin() / 20.0).abs() < 0.005);

    lab.resize(256, 256).player.set_view("color", Some(7), true);
    let history =
        lab.player.explain_pixel((at.x * 256.0) as u32, 255 - (at.y * 256.0) as u32).unwrap();
    let history: serde_json::Value = serde_json::from_str(&history).unwrap();
    assert!((history["depth"].as_f64().unwrap() as f32 - stored).abs() < 2e-4);
    let written =
        history["events"].as_array().unwrap().iter().rfind(|it| it["outcome"] == "written");
    assert_eq!(written.unwrap()["label"], "crate");
    assert_eq!(lab.player.faults(), [""; 0]);
}

#[wasm_bindgen_test]
async fn the_sails_still_turn_after_the_memory_has_grown() {
    let expected = Lab::open("shadows").await.step(90).canvas(false);
    let mut lab = Lab::open("shadows").await;
    assert!(lab.step(30).canvas(false) != expected);
    // This detaches the typed array through which the uniforms are sent.
    assert_ne!(std::arch::wasm32::memory_grow(0, 1), usize::MAX);
    assert!(lab.step(60).canvas(false) == expected);
}
