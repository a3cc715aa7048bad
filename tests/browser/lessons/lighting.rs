use crate::support::*;

const PAINT: Vec3 = vec3(217.0, 87.0, 63.0);
const LAMP: Vec3 = vec3(1.2, 1.4, 3.0);
/// The cube is fitted to a side of 1.2, and scaled by 1.6.
const FRONT: f32 = 0.96;

async fn cube(query: &str) -> Lab {
    let link = format!("lighting?shape=cube&guides=0&light=1.2,1.4,3&camera=0,5,8&{query}");
    let mut lab = Lab::open(&link).await;
    lab.resize(800, 400);
    lab
}

fn sight() -> Sight {
    Sight::new(vec2(600.0, 400.0), Vec3::Y, 5.0, 8.0)
}

/// On the front face N is +z, so R is L with x and y negated.
fn phong(point: Vec3) -> Vec3 {
    let (l, v) = ((LAMP - point).normalize(), (sight().eye - point).normalize());
    PAINT * (0.3 + 0.8 * l.z) + 255.0 * 0.6 * (l * vec3(-1.0, -1.0, 1.0)).dot(v).max(0.0).powi(16)
}

fn on_front(pixel: Vec2) -> Vec3 {
    sight().on_plane(pixel, Vec3::Z, FRONT)
}

#[wasm_bindgen_test]
async fn each_fragment_of_a_face_follows_the_formula_and_so_does_the_readout() {
    let mut lab = cube("probe=0,0.6,0.6").await;
    let picture = lab.capture();
    for pixel in [vec2(240.5, 260.5), vec2(300.5, 200.5), vec2(360.5, 165.5)] {
        let expected = phong(on_front(pixel)).min(Vec3::splat(255.0));
        assert_color(picture.at(pixel), expected.into(), 1.5);
        let by = pixel - lab.locate("handles", "probe");
        let color: [f32; 3] =
            serde_json::from_value(lab.drag("probe", by).readout("color")).unwrap();
        assert!((Vec3::from(color) * 255.0).abs_diff_eq(expected, 1.5));
    }
    assert_eq!([lab.number("triangles"), lab.number("area")], [12.0, 6.0]);
}

#[wasm_bindgen_test]
async fn per_vertex_the_middle_of_a_face_is_the_mean_of_two_corners() {
    let pixel = sight().pixel(vec3(0.0, FRONT, FRONT));
    let mean = phong(vec3(-FRONT, 0.0, FRONT)).midpoint(phong(vec3(FRONT, 2.0 * FRONT, FRONT)));
    assert!(mean.distance(phong(on_front(pixel))) > 12.0);
    assert_color(cube("shading=vertex").await.capture().at(pixel), mean.into(), 2.5);
}

#[wasm_bindgen_test]
async fn the_three_panels_show_one_term_each() {
    let mut lab = cube("").await;
    let middles = [69.0, 200.0, 331.0].map(|y| vec2(700.0, y));
    for (term, query) in ["diffuse=0&specular=0", "ambient=0&specular=0", "ambient=0&diffuse=0"]
        .into_iter()
        .enumerate()
    {
        let picture = lab.set("ambient=1&diffuse=1&specular=1&shininess=2").set(query).capture();
        assert_eq!(
            middles.map(|at| picture.at(at) != [0; 3]),
            [0, 1, 2].map(|panel| panel == term)
        );
    }
}

#[wasm_bindgen_test]
async fn scaled_normals_multiply_the_light_by_the_scale() {
    let pixel = vec2(240.5, 260.5);
    let cosine = (LAMP - on_front(pixel)).normalize().z;
    let picture = cube("ambient=0&specular=0&scaled_normals=1").await.capture();
    assert_color(picture.at(pixel), (PAINT * 0.8 * cosine * 1.6).into(), 1.5);
}

#[wasm_bindgen_test]
async fn light_that_scales_alpha_lets_the_background_through() {
    let (pixel, background) = (vec2(260.5, 140.5), vec3(34.0, 43.0, 66.0));
    let mut lab = cube("ambient=0.4&diffuse=0&specular=0").await;
    assert_color(lab.capture().at(pixel), (PAINT * 0.4).into(), 1.0);
    let ghost = PAINT * 0.4 * 0.4 + background * 0.6;
    assert_color(lab.set("lit_alpha=1").capture().at(pixel), ghost.into(), 1.5);
}
