//! The cases in `tests/cases`. The page's tests put the same ones to a browser.

use glsl::{Shader, Stage};

use crate::*;

#[test]
fn valid_programs_give_their_values() {
    let wrong = cases(VALUES).filter_map(|case| {
        let expected: Vec<f64> = case[2].split(' ').map(|it| it.parse().unwrap()).collect();
        let got = evaluate(&case[0], &case[1]).map(|value| numbers(&value));
        (got != Ok(expected)).then(|| format!("{case:?} gave {got:?}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn invalid_programs_are_refused_at_their_line() {
    let wrong = cases(ERRORS).filter_map(|case| {
        let (key, line) = refusal(&case[1], "0");
        (format!("{key} {line}") != case[0]).then(|| format!("{case:?} gave {key} {line}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn an_error_has_its_column_and_the_way_to_mend_it() {
    let problem = evaluate("void f() {\n  float x = 1;\n}", "0").unwrap_err();
    assert_eq!((problem.position.line, problem.position.column), (2, 13));
    assert!(problem.message.blanks.contains(&("fix", "1.0".into())));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let source = "#version 300 es\n#define TWO 2\n\nint v = TWO * __LINE__;\n";
    for saved in
        [source.replace('\n', "\r\n"), source.replace('\n', "\r"), format!("\u{feff}{source}")]
    {
        assert_eq!(numbers(&evaluate(&saved, "v").unwrap()), [8.0]);
    }
}

#[test]
fn each_stage_has_its_own_rules() {
    let refusal = |stage, source: &str| {
        let shader = Shader::compile(&format!("#version 300 es\n{source}"), stage);
        shader.err().map_or("none", |problem| problem.message.key)
    };
    let fragment = |source: &str| {
        refusal(Stage::Fragment, &format!("precision highp float; {source} void main() {{}}"))
    };
    assert_eq!(refusal(Stage::Fragment, "float x; void main() {}"), "no_precision");
    assert_eq!(refusal(Stage::Vertex, "float x; void main() {}"), "none");
    assert_eq!(refusal(Stage::Vertex, "float x;"), "no_main");
    assert_eq!(refusal(Stage::Vertex, "void main() { discard; }"), "fragment_only");
    assert_eq!(refusal(Stage::Vertex, "in vec2 a[2]; void main() {}"), "shared_type");
    assert_eq!(fragment("uniform sampler3D volume;"), "no_precision");
    assert_eq!(fragment("in int cell;"), "needs_flat");
    assert_eq!(fragment("out vec4 a; out vec4 b;"), "output_location");
    assert_eq!(
        fragment("layout(location = 0) out vec4 a; layout(location = 1) out vec4 b;"),
        "none"
    );
    assert_eq!(fragment("vec4 f() { return gl_Position; }"), "unknown_name");
}
