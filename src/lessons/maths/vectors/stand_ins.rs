//! A GLSL function has one result, so the student gives one part of a split.

use crate::lessons::prelude::stand_in::ask;
use crate::lessons::prelude::*;

pub fn split(v: Vec3, a: Vec3) -> Option<(Vec3, Vec3)> {
    let parallel = ask("part_along", &[&v, &a])?;
    Some((parallel, v - parallel))
}
