use glsl::{Callable, Ending, Shader, Stage, Word};

fn callable(source: &str, steps: i64) -> Callable {
    let shader = Shader::compile(source, Stage::Any).unwrap();
    shader.callable(shader.functions().last().unwrap(), steps)
}

fn call(callable: &mut Callable, inputs: &[f32]) -> Vec<f32> {
    let inputs: Vec<Word> = inputs.iter().map(|&it| it.into()).collect();
    let mut outputs = vec![Word(0); callable.output_words()];
    assert_eq!(callable.call(&inputs, &mut outputs), Ok(Ending::Returned));
    outputs.into_iter().map(Word::float).collect()
}

#[test]
fn structs_go_in_and_out_parameters_follow_the_result() {
    let source = "struct Mass { vec2 at; float m; };
        float f(Mass mass, out vec2 twice, inout float sum) { twice = 2.0 * mass.at; sum += mass.m; return -mass.m; }";
    assert_eq!(call(&mut callable(source, 100), &[1.0, 2.0, 3.0, 10.0]), [-3.0, 2.0, 4.0, 13.0]);
}

#[test]
fn no_call_remembers_the_one_before() {
    let source = "float total = 1.0; float unset; out float shared_out;
        float f(float x) { total += x; unset += x; shared_out += x; gl_FragDepth += x; return total + unset + shared_out + gl_FragDepth; }";
    let mut f = callable(source, 1000);
    assert_eq!([call(&mut f, &[2.0]), call(&mut f, &[2.0])], [[9.0], [9.0]]);

    let mut root = callable("float f(float x) { return sqrt(x); }", 1000);
    call(&mut root, &[-1.0]);
    assert_eq!(root.last().undefined.len(), 1);
    call(&mut root, &[4.0]);
    assert_eq!(root.last().undefined, []);
}

#[test]
fn a_runaway_loop_names_its_line_and_its_own_budget_and_spoils_no_later_call() {
    let mut f = callable("float f(float x) {\n while (x > 0.0) {}\n return x; }", 500);
    let problem = f.call(&[1.0.into()], &mut []).unwrap_err();
    assert_eq!((problem.message.key, problem.position.line), ("runaway_loop", 2));
    assert!(problem.message.blanks.contains(&("limit", "500".into())));
    assert_eq!(call(&mut f, &[-1.0]), [-1.0]);
}

#[test]
fn built_ins_are_found_through_macros_and_helpers_but_not_in_what_is_never_called() {
    let source = "#define BOUNCE reflect
        float unused(float x) { return sin(x); }
        vec2 helper(vec2 v) { return BOUNCE(v, v); } // cos(x)
        float f(vec2 v) { float dot = 1.0; return dot * length(helper(v)); }";
    let shader = Shader::compile(source, Stage::Any).unwrap();
    let found = shader.built_ins_of(&shader.functions()[2]);
    assert_eq!(
        found.iter().map(|(name, at)| (*name, at.line)).collect::<Vec<_>>(),
        [("length", 4), ("reflect", 3)]
    );
}
