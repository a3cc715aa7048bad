//! D, G and F in Rust, for the read-outs and for what is worked out before the first frame.

use crate::lessons::prelude::*;

pub fn distribution(n_dot_h: f32, alpha: f32) -> f32 {
    let spread = n_dot_h * n_dot_h * (alpha * alpha - 1.0) + 1.0;
    alpha * alpha / (PI * spread * spread)
}

pub fn geometry(n_dot_l: f32, n_dot_v: f32, alpha: f32) -> f32 {
    let a2 = alpha * alpha;
    let unhidden =
        |cosine: f32| 2.0 * cosine / (cosine + (a2 + (1.0 - a2) * cosine * cosine).sqrt());
    unhidden(n_dot_l) * unhidden(n_dot_v)
}

/// How far F has risen from f0 towards 1.
pub fn grazing(v_dot_h: f32) -> f32 {
    (1.0 - v_dot_h).max(0.0).powi(5)
}
