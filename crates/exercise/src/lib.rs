//! The attribute `#[exercise]`, so that a technique file needs no other trace of exercises.

use proc_macro::{Delimiter, Group, Spacing, TokenStream, TokenTree};

/// Has a function first ask whether a student's stands in for it; see `src/lessons/stand_in.rs`.
///
/// - `#[exercise]` asks for the GLSL function of the same name.
/// - `#[exercise(as name)]` asks for another, where GLSL has taken the name.
/// - `#[exercise(adapted)]` leaves the asking to the function of the same name in the lesson's
///   `stand_ins.rs`, which takes the same arguments and returns an `Option`.
#[proc_macro_attribute]
pub fn exercise(options: TokenStream, function: TokenStream) -> TokenStream {
    let mut tokens = Vec::from_iter(function);
    let keyword = tokens.iter().position(|token| token.to_string() == "fn").expect("a function");
    let [name, TokenTree::Group(parameters), .., TokenTree::Group(body)] =
        &mut tokens[keyword + 1..]
    else {
        panic!("a function with a body and no generics");
    };

    // A parameter may be a pattern, so each is given a name, and taken apart after the question.
    let (mut named, mut bindings, mut arguments) = (TokenStream::new(), Vec::new(), Vec::new());
    let list = Vec::from_iter(parameters.stream());
    for parameter in list.split(|token| is_sign(token, ',')).filter(|it| !it.is_empty()) {
        let colon = parameter.iter().position(|token| is_sign(token, ':')).expect("a type");
        let (pattern, of_type) = parameter.split_at(colon);
        let argument = format!("argument_{}", arguments.len());
        named.extend([code(&argument), of_type.iter().cloned().collect(), code(",")]);
        bindings.extend([code("let"), pattern.iter().cloned().collect()]);
        bindings.push(code(&format!("= {argument};")));
        arguments.push(argument);
    }

    let ask = |name: &str| {
        let borrowed =
            Vec::from_iter(arguments.iter().map(|argument| format!("&{{ {argument} }}")));
        format!("crate::lessons::stand_in::ask({name:?}, &[{}])", borrowed.join(","))
    };
    let question = match Vec::from_iter(options.to_string().split_whitespace())[..] {
        [] => ask(&name.to_string()),
        ["as", other] => ask(other),
        ["adapted"] => format!("super::stand_ins::{name}({})", arguments.join(",")),
        _ => panic!("`exercise` takes nothing, `as name` or `adapted`"),
    };
    let mut statements = code(&format!(
        "if crate::lessons::stand_in::any() && let Some(answer) = {question} {{ return answer; }}"
    ));
    statements.extend(bindings);
    statements.extend(body.stream());

    replace(parameters, Delimiter::Parenthesis, named);
    replace(body, Delimiter::Brace, statements);
    tokens.into_iter().collect()
}

fn code(text: &str) -> TokenStream {
    text.parse().expect("Rust")
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(it) if *it == sign && it.spacing() == Spacing::Alone)
}

/// It keeps its place in the file, for the compiler's messages.
fn replace(group: &mut Group, delimiter: Delimiter, contents: TokenStream) {
    let span = group.span();
    *group = Group::new(delimiter, contents);
    group.set_span(span);
}
