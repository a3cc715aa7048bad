use crate::lessons::prelude::*;

/// The mistake `long_way`, in place of `nearer`: the sign of r is never looked at, so half of all
/// blends go the long way round.
pub fn as_given(_: Vec4, r: Vec4) -> Vec4 {
    r
}

/// The mistake `skip_normalise`, in place of `nlerp`: the chord cuts through the inside of the unit
/// sphere, and a quaternion there shrinks what it turns.
pub fn lerp(q: Vec4, r: Vec4, t: f32) -> Vec4 {
    q * (1.0 - t) + r * t
}
