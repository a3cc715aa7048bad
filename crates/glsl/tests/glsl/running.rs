//! Runs: fresh globals, errors, undefined results, derivatives and the trace.

use glsl::{Ending, Shader, SiteKind, Stage, Unbound, Word, run_quad};

use crate::*;

#[test]
fn each_evaluation_starts_afresh_even_after_an_error() {
    let mut shader =
        Shader::compile("int n = 1; int m; int next() { m++; return ++n + m; }", Stage::Any)
            .unwrap();
    for _ in 0..2 {
        assert_eq!(
            numbers(&shader.evaluate("next() * 10 + next()", &mut Unbound).unwrap()),
            [35.0]
        );
        assert!(shader.evaluate("next() + 1.0", &mut Unbound).is_err());
        assert!(shader.evaluate("1); } void g() { (1", &mut Unbound).is_err());
    }
}

#[test]
fn an_index_out_of_range_is_an_error() {
    let source = "float f(int i) {\nvec3 v = vec3(1);\nreturn v[i]; }";
    assert_eq!(refusal(source, "f(3)"), ("index_range", 3));
    assert_eq!(refusal(source, "f(-1)"), ("index_range", 3));
}

#[test]
fn undefined_results_are_reported_where_they_happen() {
    let cases = [
        ("pow(x - 1.0, 2.0)", Some("undefined_pow")),
        ("normalize(vec2(x)).x", Some("undefined_normalize")),
        ("smoothstep(1.0, 0.0, x)", Some("undefined_smoothstep")),
        ("1.0 / x", Some("undefined_division")),
        ("float(1 / int(x))", Some("undefined_division")),
        ("sqrt(-1.0)", Some("undefined_sqrt")),
        ("x > 1.0 ? sqrt(-1.0) : 0.0", None),
        ("half_set.y", Some("undefined_unset")),
        ("half_set[int(x)]", None),
        ("dFdx(x)", Some("undefined_derivative")),
    ];
    for (expression, key) in cases {
        let source =
            format!("float f(float x) {{ vec2 half_set; half_set.x = x;\nreturn {expression}; }}");
        let value = evaluate(&source, "f(0.0)").unwrap();
        let reports: Vec<_> =
            value.undefined.iter().map(|it| (it.message.key, it.position.line)).collect();
        assert_eq!(reports, Vec::from_iter(key.map(|key| (key, 2))), "{expression}");
    }
}

const HEAD: &str = "#version 300 es\nprecision highp float; in vec2 p; out vec4 color;\n";

/// The colour and the undefined results of one lane of a quad where `p` goes from 1 to 2.
fn shade(body: &str, lane: usize, shared_from: Option<usize>) -> (Vec<f32>, usize) {
    let shader =
        Shader::compile(&format!("{HEAD}void main() {{ {body} }}"), Stage::Fragment).unwrap();
    let mut quad = [[1.0f32, 1.0], [2.0, 1.0], [1.0, 2.0], [2.0, 2.0]].map(|p| {
        let mut invocation = shader.invocation();
        invocation.set(shader.variable("p").unwrap(), p.map(Word::from));
        invocation
    });
    assert_eq!(run_quad(&shader, &mut quad, lane, shared_from, &mut Unbound), Ok(Ending::Returned));
    let color = quad[lane].get(shader.variable("color").unwrap());
    (color.iter().map(|word| word.float()).collect(), quad[lane].undefined.len())
}

#[test]
fn derivatives_come_from_the_quad() {
    let body = "float v = p.x * p.y * 3.0; color = vec4(dFdx(v), dFdy(v), fwidth(p));";
    assert_eq!(shade(body, 3, None), (vec![6.0, 6.0, 1.0, 1.0], 0));
    assert_eq!(shade(body, 3, Some(0)), (vec![3.0, 3.0, 1.0, 1.0], 0));
    assert_eq!(
        shade("if (p.x > 1.5) discard; color = vec4(dFdx(p.x));", 0, None),
        (vec![1.0; 4], 0)
    );
    let parted = "float a = 0.0; if (p.x > 1.5) a = dFdx(p.x); color = vec4(a, dFdx(p), 0);";
    assert_eq!(shade(parted, 0, None), (vec![0.0, 1.0, 0.0, 0.0], 0));
    assert_eq!(shade(parted, 1, None), (vec![0.0, 1.0, 0.0, 0.0], 1));
}

#[test]
fn the_trace_holds_every_value_in_order() {
    let source = format!(
        "{HEAD}float twice(float x) {{ return 2.0 * x; }}\nvoid main() {{\nfloat s = 1.0;\nfor (int i = 0; i < 2; i++) s = twice(s);\ncolor.r = s; }}"
    );
    let shader = Shader::compile_traced(&source, Stage::Fragment).unwrap();
    let mut run = shader.invocation();
    shader.run(&mut run, &mut Unbound).unwrap();
    let floats = run
        .events
        .iter()
        .map(|event| (&shader.sites()[event.site], event))
        .filter(|(site, _)| site.ty == glsl::Type::FLOAT);
    let steps: Vec<_> = floats
        .map(|(site, it)| (site.position.line, &*site.name, it.value[0].float(), it.depth))
        .collect();
    let round = |x: f32| [(3, "x", x, 1), (3, "return", 2.0 * x, 1), (6, "s", 2.0 * x, 0)];
    assert_eq!(
        steps,
        [&[(5, "s", 1.0, 0)][..], &round(1.0), &round(2.0), &[(7, "color.r", 4.0, 0)]].concat()
    );
    assert_eq!(
        run.events.iter().filter(|it| shader.sites()[it.site].kind == SiteKind::Round).count(),
        2
    );
}

#[test]
fn a_watching_shader_draws_the_traced_value() {
    let body = "void halve(inout float x, out bool big) { big = x > 1.0; x /= 2.0; }
        void main() { float s = 3.0 + p.x; bool big; int n = 0;
        for (int i = 0; i < 2; i++) if (n++ < 5) halve(s, big);
        float whole, part = modf(s, whole); color = vec4(part); }";
    let shader = Shader::compile_traced(&format!("{HEAD}{body}"), Stage::Fragment).unwrap();
    let mut run = shader.invocation();
    shader.run(&mut run, &mut Unbound).unwrap();
    let mut visits = vec![0; shader.sites().len()];
    for event in run.events.iter().filter(|event| !event.value.is_empty()) {
        let site = &shader.sites()[event.site];
        let Some(source) = shader.watching(event.site, "color", 0, visits[event.site]) else {
            assert_eq!(site.kind, SiteKind::Round);
            continue;
        };
        visits[event.site] += 1;
        let bytes = numbers(&evaluate(&source, "main(), round(color * 255.0)").unwrap());
        let drawn = f32::from_le_bytes([0, 1, 2, 3].map(|index| bytes[index] as u8));
        let is_float = site.ty.scalars()[0] == Scalar::Float;
        assert_eq!(
            drawn,
            if is_float { event.value[0].float() } else { event.value[0].int() as f32 },
            "{source}"
        );
    }
}

#[test]
fn every_machine_gets_the_same_bits() {
    let source = include_str!("../cases/exact.glsl");
    let digest = source.lines().find_map(|line| line.strip_prefix("// digest: ")).unwrap();
    assert_eq!(evaluate(source, "digest()").unwrap().words[0].0.to_string(), digest);
}
