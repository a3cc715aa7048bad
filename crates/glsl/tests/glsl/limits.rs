//! Input that is too large, too deep or too slow is refused by the name of its limit.

use crate::*;

fn key(source: &str) -> &'static str {
    refusal(source, "0").0
}

#[test]
fn long_source_is_refused() {
    assert_eq!(key(&" ".repeat(glsl::limits::SOURCE_BYTES + 1)), "source_too_long");
    assert_eq!(key(&format!("int {};", "a".repeat(2000))), "token_too_long");
}

#[test]
fn macros_cannot_multiply_without_end() {
    let doubling: String = (0..40).map(|n| format!("#define M{} M{n} M{n}\n", n + 1)).collect();
    assert_eq!(key(&format!("#define M0\n{doubling}M40")), "too_many_tokens");
    let nested = format!("#define F(x) x x x x\n{}1{}", "F(".repeat(30), ")".repeat(30));
    assert_eq!(key(&nested), "too_many_tokens");
    let deep = format!("#define F(x) x\n{}1{}", "F(".repeat(500), ")".repeat(500));
    assert_eq!(key(&deep), "nested_too_deep");
}

#[test]
fn whatever_deepens_the_tree_is_bounded_and_all_within_the_bound_runs() {
    let shapes: [(&str, &str, &str); 11] = [
        ("(", "n", ")"),
        ("- ", "n", ""),
        ("", "n", "+ n"),
        ("n = ", "n", ""),
        ("", "n", ", n"),
        ("abs(", "n", ")"),
        ("n > 0 ? n : ", "n", ""),
        ("{", "n;", "}"),
        ("if (n > 0) n++; else ", "n;", ""),
        ("do ", "n;", " while (false);"),
        ("for (; n < 0;) ", "n;", ""),
    ];
    for (before, core, after) in shapes {
        let source = |depth: usize| {
            format!("void f(int n) {{ {}{core}{}; }}", before.repeat(depth), after.repeat(depth))
        };
        assert_eq!(key(&source(10_000)), "nested_too_deep", "{before}{core}{after}");
        let deepest =
            (100..520).step_by(10).rev().find(|&depth| key(&source(depth)) != "nested_too_deep");
        assert_eq!(refusal(&source(deepest.unwrap()), "f(1)").0, "none");
    }
    assert_eq!(key(&format!("#if {}1\n#endif", "!".repeat(10_000))), "nested_too_deep");
    let structs: String = (0..100).map(|n| format!("struct S{} {{ S{n} s; }};", n + 1)).collect();
    assert_eq!(key(&format!("struct S0 {{ int a; }}; {structs}")), "nested_too_deep");
}

#[test]
fn long_flat_code_is_not_taken_for_deep() {
    let table = format!("const float t[] = float[]({}0.0);", "-1.0, ".repeat(5000));
    let steps =
        format!("int f() {{ int n = 0; {} return n; }}", "if (n >= 0) { n++; } ".repeat(5000));
    assert_eq!(numbers(&evaluate(&(table + &steps), "f() + t.length()").unwrap()), [10_001.0]);
}

#[test]
fn memory_is_bounded() {
    assert_eq!(key("mat4 a[2000000000];"), "value_too_large");
    let arrays: String = (0..100).map(|n| format!("float a{n}[65536];")).collect();
    assert_eq!(key(&arrays), "too_much_memory");
}

#[test]
fn the_budget_names_the_loop_that_runs_away() {
    let outer =
        "int f() { int n = 0;\nwhile (true) {\nfor (int i = 0; i < 100; i++) n++;\n} return n; }";
    assert_eq!(refusal(outer, "f()"), ("runaway_loop", 2));
    let inner = "int g(int n) { return n; }\nint f() { for (int i = 0; i < 3; i++) {\nfor (int j = 0; j < 2; i++) g(j);\n} return 0; }";
    assert_eq!(refusal(inner, "f()"), ("runaway_loop", 3));
    let doubling: String =
        (0..50).map(|n| format!("void f{}() {{ f{n}(); f{n}(); }}", n + 1)).collect();
    assert_eq!(refusal(&format!("void f0() {{}} {doubling}"), "f50()").0, "out_of_steps");
}
