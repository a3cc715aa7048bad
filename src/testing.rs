//! Helpers for native tests: seeded properties, and the cases of `tests/vectors.json`.

use fastrand::Rng;
use glam::{Vec3, vec3};
use serde_json::Value;

use crate::math::between;

/// Checks a property on 300 seeds. A failure's output ends with the seed that broke it.
pub fn for_seeds(mut property: impl FnMut(&mut Rng)) {
    for seed in 0..300 {
        println!("seed {seed}");
        property(&mut Rng::with_seed(seed));
    }
}

/// A point with each coordinate within ±`reach`.
pub fn random_vec3(rng: &mut Rng, reach: f32) -> Vec3 {
    let mut coordinate = || between(rng, -reach, reach);
    vec3(coordinate(), coordinate(), coordinate())
}

/// One reference case, computed independently in float64.
pub struct Case {
    pub name: String,
    pub input: Value,
    pub output: Value,
}

pub fn cases(group: &str) -> Vec<Case> {
    let all: Value = serde_json::from_str(include_str!("../tests/vectors.json")).unwrap();
    let cases = all[group]["cases"].as_array().expect("no such group in vectors.json");
    assert!(!cases.is_empty());
    let read = |case: &Value| Case {
        name: format!("{group}: {}", case["name"]),
        input: case["in"].clone(),
        output: case["out"].clone(),
    };
    cases.iter().map(read).collect()
}

/// A JSON number or array of numbers as floats.
pub fn floats(value: &Value) -> Vec<f32> {
    match value {
        Value::Array(items) => items.iter().flat_map(floats).collect(),
        number => vec![number.as_f64().expect("not a number") as f32],
    }
}

impl Case {
    pub fn number(&self, name: &str) -> f32 {
        self.array::<1>(name)[0]
    }

    pub fn array<const N: usize>(&self, name: &str) -> [f32; N] {
        floats(&self.input[name]).try_into().expect("wrong length")
    }

    /// Compares with the output `name`, at 1e-5 · max(1, |x|).
    #[track_caller]
    pub fn expect(&self, name: &str, actual: &[f32]) {
        let expected = floats(&self.output[name]);
        let close = |(a, e): (&f32, &f32)| (a - e).abs() <= 1e-5 * e.abs().max(1.0);
        assert!(
            actual.len() == expected.len() && actual.iter().zip(&expected).all(close),
            "{}: {name} is {actual:?}, not {expected:?}",
            self.name
        );
    }
}
