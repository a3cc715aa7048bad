//! Seeded damage to the cases. Whatever comes of it, there is an answer or an error with a line.

use glsl::{Shader, Stage, Unbound};

use crate::*;

/// Words, numbers and single symbols, with the spaces after them.
fn pieces(text: &str) -> Vec<&str> {
    let is_word = |character: char| character.is_alphanumeric() || "_.".contains(character);
    let starts = text.char_indices().zip(std::iter::once(' ').chain(text.chars()));
    let cuts = starts.filter(|&((_, this), last)| this != ' ' && !(is_word(this) && is_word(last)));
    let cuts: Vec<usize> = cuts.map(|((at, _), _)| at).chain([text.len()]).collect();
    cuts.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect()
}

/// `FUZZ_ROUNDS` makes it search for longer.
#[test]
fn no_damage_makes_it_panic() {
    let valid = cases(VALUES).map(|case| [case[0].clone(), case[1].clone()]);
    let programs: Vec<[String; 2]> =
        valid.chain(cases(ERRORS).map(|case| [case[1].clone(), "f()".into()])).collect();
    let spare: Vec<&str> = programs.iter().flatten().flat_map(|text| pieces(text)).collect();
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(20_000, |text| text.parse().unwrap());
    let mut ran = 0;
    for seed in 0..rounds {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut parts = random.choice(&programs).unwrap().each_ref().map(|text| pieces(text));
        for _ in 0..random.usize(1..4) {
            let part = &mut parts[usize::from(random.u8(..4) == 0)];
            let at = random.usize(..=part.len());
            let end = (at + random.usize(..3)).min(part.len());
            let from = random.usize(..spare.len() - 3);
            part.splice(at..end, spare[from..from + random.usize(..3)].iter().copied());
        }
        let [source, expression] = parts.map(|part| part.concat());
        let outcome = std::panic::catch_unwind(|| {
            Shader::compile_traced(&source, Stage::Any)?
                .evaluate(&expression, &mut Unbound)
                .map(|_| ())
        });
        match outcome.unwrap_or_else(|_| panic!("seed {seed}: {source:?} with {expression:?}")) {
            Ok(()) => ran += 1,
            Err(problem) => {
                assert!(problem.position.line > 0 || source.contains("line"), "{source:?}")
            }
        }
    }
    assert!(ran > rounds / 50, "only {ran} damaged programs still ran");
}
