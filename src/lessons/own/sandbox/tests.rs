use super::controls::Controls;
use crate::lessons::prelude::*;
use crate::testing::for_seeds;

const SHADE: &str = "vec3 shade(Surface s) { return s.color; }";

fn authored(uniforms: &str) -> Result<Controls, String> {
    Controls::authored("own", "model", &format!("{uniforms}\n{SHADE}"))
        .map_err(|error| format!("{}: {}", error.line, error.message))
}

/// A parameter's kind, value and range.
fn describe(controls: &mut Controls, name: &str) -> String {
    let index = controls.specs().iter().position(|spec| spec.name == name).expect(name);
    let range = controls.specs()[index].control.range;
    let range = range.map_or(String::new(), |(low, high)| format!(" in {low}..{high}"));
    let value = controls.value(index);
    format!("{} {}{range}", value.kind(), value.text())
}

fn edited(controls: &Controls, file: &str, source: &str) -> Controls {
    controls.edited(&Edits(vec![(format!("shaders/{file}"), source.into())])).unwrap()
}

#[test]
fn each_kind_of_comment_gives_its_control() {
    for (line, control) in [
        ("uniform float k; // = 3 in 0.5..8", "float 3 in 0.5..8"),
        ("uniform highp float k;//=.5 in -1 .. 1; how much\r", "float 0.5 in -1..1"),
        ("uniform float k; // = -3", "float -3 in -6..6"),
        ("uniform float j, k; // a remark in passing", "float 0.5 in 0..1"),
        ("uniform float k;\n// = 7", "float 0.5 in 0..1"),
        ("uniform int k; // = 4 in 1..9", "int 4 in 1..9"),
        ("uniform bool k; /* on */ // = true", "bool 1"),
        ("uniform vec2 k; // = 1, -1", "vector 1,-1 in -1..1"),
        ("uniform vec3 k; // = vec3(2.0) in 0..5", "vector 2,2,2 in 0..5"),
        ("uniform vec4 k; // = #66CCFF", "color 66ccff"),
        (
            "/* 注释\nuniform mat4 k; */ // uniform int k;\nuniform vec3 k; // = #66ccff",
            "color 66ccff",
        ),
    ] {
        assert_eq!(describe(&mut authored(line).unwrap(), "k"), control, "{line}");
    }
}

#[test]
fn a_bad_declaration_is_refused_with_its_line_and_cause() {
    for (line, cause) in [
        ("uniform float k; // = three", "float k"),
        ("uniform float k; // = #66ccff", "float k"),
        ("uniform int k; // = 1.5", "int k"),
        ("uniform bool k; // = 1 in 0..1", "bool k"),
        ("uniform vec3 k; // = 1, 2", "vector k"),
        ("uniform vec3 k; // = #66ccf", "color k"),
        ("uniform float k; // = 3 in 8..1", "range k"),
        ("uniform float k; // = 3 in 1 to 8", "range k"),
        ("uniform float k; // = 9 in 1..8", "outside k"),
        ("uniform mat4 k;", "type k"),
        ("uniform float k[2];", "type k"),
        ("uniform float Seed;", "reserved Seed"),
        ("uniform float k, K;", "twice K"),
        ("uniform float iTime;", "given iTime"),
        ("# version 300 es", "given #version"),
    ] {
        assert_eq!(authored(&format!("\n{line}")).err(), Some(format!("2: uniform.{cause}")));
    }
    let error = Controls::authored("own", "plane", "\nvoid mainImage(vec2 p) {}").err().unwrap();
    assert_eq!((error.path, error.line), ("shaders/own/technique.glsl", 2));
}

#[test]
fn a_course_s_lesson_has_its_uniforms_and_its_one_scene() {
    let mut controls = authored("uniform float light;").unwrap();
    let names = Vec::from_iter(controls.specs().iter().map(|spec| spec.name));
    assert_eq!(names, ["light", "model", "up_axis", "camera"]);
    assert_eq!(describe(&mut controls, "light"), "float 0.5 in 0..1");
}

#[test]
fn a_value_outlasts_an_edit_that_leaves_its_default_alone() {
    let mut controls = authored("uniform float k; // = 3 in 0..8").unwrap();
    controls.value(0).read("6", &pick()).unwrap();
    for (comment, control) in [
        ("3 in 0..9", "float 6 in 0..9"),
        ("3 in 0..5", "float 3 in 0..5"),
        ("4 in 0..8", "float 4 in 0..8"),
    ] {
        let source = format!("uniform float k; // = {comment}\n{SHADE}");
        assert_eq!(describe(&mut edited(&controls, "own/technique.glsl", &source), "k"), control);
    }
}

#[test]
fn the_reader_s_uniform_takes_the_name_from_the_other_scene_s_example() {
    let source = "uniform int power; // = 2\nvoid mainImage(out vec4 c, in vec2 p) {}";
    let mut controls = edited(&Controls::default(), "sandbox/plane.glsl", source);
    assert_eq!(describe(&mut controls, "power"), "int 2 in 0..10");
}

#[test]
fn a_name_that_both_of_the_reader_s_shaders_use_must_be_declared_alike() {
    let with = |controls: &Controls, model: &str, plane: &str| {
        let main = "void mainImage(out vec4 c, in vec2 p) {}";
        let files =
            [("model", model, SHADE), ("plane", plane, main)].map(|(scene, asked, rest)| {
                (
                    format!("shaders/sandbox/{scene}.glsl"),
                    format!("uniform int k; // = {asked}\n{rest}"),
                )
            });
        controls.edited(&Edits(files.into())).map_err(|error| (error.path, error.message))
    };
    let alike = with(&Controls::default(), "2", "2").unwrap();
    let blames = |path| Some((path, "uniform.other k".to_owned()));
    assert_eq!(with(&alike, "3", "2").err(), blames("shaders/sandbox/model.glsl"));
    assert_eq!(with(&alike, "2", "3").err(), blames("shaders/sandbox/plane.glsl"));
}

#[test]
fn any_declaration_is_refused_or_gives_a_control_that_takes_its_own_value() {
    const TYPES: [&str; 7] = ["float", "int", "bool", "vec2", "highp vec3", "vec4", "mat2"];
    const PIECES: [&str; 16] = [
        "1", "-2.5", "1e39", "0", ",", " in ", "..", "8", "#66ccff", "true", "vec3(", ")", ";",
        "/*", "光", "\n",
    ];
    let mut accepted = 0;
    for_seeds(|rng| {
        let asked = String::from_iter((0..rng.usize(1..5)).map(|_| PIECES[rng.usize(..16)]));
        let source = format!("uniform {} k; // = {asked}", TYPES[rng.usize(..7)]);
        let Ok(mut controls) = authored(&source) else { return };
        let (spec, value) = (&controls.specs()[0], controls.value(0));
        let text = value.text();
        assert_eq!((spec.name, value.read(&text, &spec.control)), ("k", Ok(())), "{source}");
        accepted += 1;
    });
    assert!(accepted >= 10);
}
