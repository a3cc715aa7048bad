use crate::support::*;

/// Which pixels the reflection changes: the picture against one whose test never passes.
async fn reflected(query: &str) -> Vec<bool> {
    let mut lab = Lab::open(&format!("stencil?buffer=0&{query}")).await;
    let with = lab.capture();
    let without = lab.set("test_off=0&test_func=NEVER").capture();
    with.differences(&without).iter().map(|&by| by > 0).collect()
}

/// How many of these pixels look at a point of y = 0 outside the pond, by its outline's formula.
fn on_land(pixels: &[bool]) -> usize {
    let sight = Sight::new(vec2(640.0, 400.0), vec3(-0.5, 0.55, 0.0), 21.0, 11.8);
    let is_land = |index: usize| {
        let pixel = vec2((index % 640) as f32, (index / 640) as f32) + 0.5;
        let ground = sight.on_plane(pixel, Vec3::Y, 0.0);
        let place = vec2(ground.x / 4.0, (ground.z - 0.7) / 2.6);
        let angle = place.x.atan2(place.y);
        let shore = 1.0
            + 0.15 * (3.0 * angle + 0.9).sin()
            + 0.08 * (2.0 * angle + 2.0).sin()
            + 0.04 * (5.0 * angle).sin();
        place.length() > shore + 0.02
    };
    (0..pixels.len()).filter(|&index| pixels[index] && is_land(index)).count()
}

fn count(pixels: &[bool]) -> usize {
    pixels.iter().filter(|&&changed| changed).count()
}

#[wasm_bindgen_test]
async fn the_reflection_stays_inside_the_outline_of_the_pond() {
    let pixels = reflected("").await;
    assert!(count(&pixels) > 8000);
    assert_eq!(on_land(&pixels), 0);
}

#[wasm_bindgen_test]
async fn the_formula_agrees_with_the_gpu_for_every_function() {
    for func in ["NEVER", "LESS", "EQUAL", "LEQUAL", "GREATER", "NOTEQUAL", "GEQUAL", "ALWAYS"] {
        let query = format!("mark_ref=3&mask=255&test_ref=2&test_func={func}");
        let (pixels, mut lab) =
            (reflected(&query).await, Lab::open(&format!("stencil?{query}")).await);
        assert_eq!(lab.readout("on_grass") == "drawn", on_land(&pixels) > 0, "{func}");
        assert_eq!(
            lab.readout("on_water") == "drawn",
            count(&pixels) - on_land(&pixels) > 4000,
            "{func}"
        );
    }
}

#[wasm_bindgen_test]
async fn with_the_test_off_the_reflection_spills_onto_the_grass() {
    assert!(on_land(&reflected("test_off=1").await) > 5000);
}

#[wasm_bindgen_test]
async fn an_uncleared_stencil_leaks_some_of_it() {
    let leaked = on_land(&reflected("not_cleared=1").await);
    assert!(leaked > 1000 && leaked < on_land(&reflected("test_off=1").await), "{leaked}");
}

#[wasm_bindgen_test]
async fn the_depth_of_the_water_hides_all_but_the_ripples() {
    assert!(count(&reflected("water_depth=1").await) * 8 < count(&reflected("").await));
}
