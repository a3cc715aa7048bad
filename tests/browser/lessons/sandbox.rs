use crate::support::*;

#[wasm_bindgen_test]
async fn a_new_uniform_is_a_parameter_and_reaches_the_shader() {
    let mut lab = Lab::open("sandbox?scene=plane").await;
    let source = "uniform vec3 paint; // = #ff8000\n\
                  void mainImage(out vec4 c, vec2 p) { c = vec4(paint * step(320.0, p.x), 0.0); }";
    let paths = vec!["shaders/sandbox/plane.glsl".into()];
    assert_eq!(lab.player.set_edits(paths, vec![source.into()], true), None);
    assert_eq!(lab.capture().at(vec2(330.0, 9.0)), [255, 128, 0]);
    let picture = lab.set("paint=0040ff").capture();
    assert_eq!(picture.at(vec2(330.0, 9.0)), [0, 64, 255]);
    assert_eq!(picture.at(vec2(310.0, 9.0)), [0, 0, 0]);
}
