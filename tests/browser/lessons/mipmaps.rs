use crate::support::*;

/// The view of the floor, on the canvas that [`open`] makes.
const VIEW: Vec2 = vec2(832.0, 400.0);
const TINTS: [Vec3; 5] = [
    vec3(255.0, 122.0, 102.0),
    vec3(255.0, 193.0, 69.0),
    vec3(155.0, 219.0, 77.0),
    vec3(62.0, 214.0, 197.0),
    vec3(98.0, 174.0, 255.0),
];

async fn open(query: &str) -> Lab {
    let mut lab = Lab::open(&format!("mipmaps?probe=0.95,0.7&{query}")).await;
    lab.resize(832, 508);
    lab
}

/// Straight ahead, the step down the picture is the longer one. The floor has 128 texels a unit.
fn lambda(row: f32) -> f32 {
    let sight = Sight::new(VIEW, Vec3::ZERO, 11.0, 7.0);
    let depth = |y| sight.on_plane(vec2(416.0, y), Vec3::Y, 0.0).z;
    (128.0 * (depth(row + 0.5) - depth(row - 0.5))).log2()
}

#[wasm_bindgen_test]
async fn each_filter_reads_the_levels_that_the_formula_names() {
    let mut lab = open("divider=0").await;
    let (none, nearest, both): (fn(f32) -> f32, _, _) = (|_| 0.0, f32::round, |lambda| lambda);
    for (filter, level) in [
        ("NEAREST", none),
        ("LINEAR", none),
        ("NEAREST_MIPMAP_NEAREST", nearest),
        ("LINEAR_MIPMAP_NEAREST", nearest),
        ("NEAREST_MIPMAP_LINEAR", both),
        ("LINEAR_MIPMAP_LINEAR", both),
    ] {
        let plain = lab.set(&format!("right={filter}&tint=0")).capture();
        let tinted = lab.set("tint=1").capture();
        for row in [205.5, 240.5, 290.5, 370.5] {
            let (level, pixel) = (level(lambda(row)), vec2(416.5, row));
            let tint = TINTS[level as usize].lerp(TINTS[level as usize + 1], level.fract());
            let expected = Vec3::from(plain.at(pixel).map(f32::from)) * 0.4 + tint * 0.6;
            assert_color(tinted.at(pixel), expected.into(), 4.0);
        }
    }
}

#[wasm_bindgen_test]
async fn the_readout_follows_a_dragged_pixel_and_the_bias() {
    let mut lab = open("probe=0.5,0.6&bias=1").await;
    assert!((lab.number("lambda") - lambda(240.0) - 1.0).abs() < 0.02);
    assert!(
        (lab.drag("probe", vec2(0.0, -100.0)).number("lambda") - lambda(140.0) - 1.0).abs() < 0.02
    );
    assert_eq!(lab.drag("probe", vec2(0.0, -100.0)).notes()["messages"][0], "sky");
}

#[wasm_bindgen_test]
async fn the_far_floor_flickers_only_without_mipmaps() {
    let mut lab = open("").await;
    let (before, after) = (lab.capture(), lab.step(12).capture());
    let flicker = |from: u32| -> u32 {
        let pixels = (from..from + 300).map(|x| vec2(x as f32, 112.0));
        pixels.map(|at| u32::from(before.at(at)[0].abs_diff(after.at(at)[0]))).sum()
    };
    assert!(flicker(50) > 300 * 15 && flicker(480) < 300, "{} {}", flicker(50), flicker(480));
}

#[wasm_bindgen_test]
async fn with_level_0_alone_a_mipmap_filter_is_black_even_close_up() {
    let mut lab = open("").await;
    let (left, right) = (vec2(300.0, 390.0), vec2(500.0, 390.0));
    let (complete, incomplete) = (lab.capture(), lab.set("no_mipmaps=1").capture());
    assert_eq!([incomplete.at(left), incomplete.at(right)], [complete.at(left), [0; 3]]);
    assert_eq!(lab.player.faults(), [""; 0]);
    assert!(lab.set("no_mipmaps=0").capture() == complete);
}

#[wasm_bindgen_test]
async fn a_mipmap_mode_as_the_mag_filter_is_refused_and_changes_nothing() {
    let mut lab = open("camera=0,60,3").await;
    let before = lab.capture();
    assert_eq!(lab.set("mipmap_as_mag=1").readout("error"), "INVALID_ENUM");
    assert_eq!(lab.notes()["messages"][0], "refused");
    assert!(lab.capture() == before);
    assert!(lab.set("mipmap_as_mag=0").notes()["messages"][0].is_null());
}
