//! One test program, since each would have to link the parser again.

mod calling;
mod fuzz;
mod language;
mod limits;
mod running;
mod textures;

use glsl::{Evaluation, Problem, Scalar, Shader, Stage, Unbound};

fn evaluate(source: &str, expression: &str) -> Result<Evaluation, Box<Problem>> {
    Shader::compile(source, Stage::Any)?.evaluate(expression, &mut Unbound)
}

fn numbers(value: &Evaluation) -> Vec<f64> {
    let number = |(scalar, word): (Scalar, &glsl::Word)| match scalar {
        Scalar::Float => word.float().into(),
        Scalar::Int => word.int().into(),
        Scalar::Uint | Scalar::Bool => word.0.into(),
    };
    value.ty.scalars().into_iter().zip(&value.words).map(number).collect()
}

/// The key and the line of the error.
fn refusal(source: &str, expression: &str) -> (&'static str, u32) {
    evaluate(source, expression)
        .map_or_else(|it| (it.message.key, it.position.line), |_| ("none", 0))
}

/// The lines of a file of cases, each cut into its fields.
fn cases(text: &str) -> impl Iterator<Item = Vec<String>> {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with("# "));
    lines.map(|line| line.split(" :: ").map(|field| field.replace("\\n", "\n")).collect())
}

const VALUES: &str = include_str!("../cases/values.txt");
const ERRORS: &str = include_str!("../cases/errors.txt");
