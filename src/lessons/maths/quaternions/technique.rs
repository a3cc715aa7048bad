//! A turn by θ about the unit axis n is the quaternion (n·sin(θ/2), cos(θ/2)). Products chain such
//! turns, and the shortest arc between two of them is the smoothest way from one pose to another.
//! The quaternion x·i + y·j + z·k + w is kept as (x, y, z, w), and adds and scales as a vector.

use glam::Vec4Swizzles;

use crate::lessons::prelude::*;

/// A norm below this counts as zero.
pub const TINY: f32 = 1e-5;

/// The angle is halved because `rotate` multiplies by q twice.
#[exercise]
pub fn from_axis_angle(n: Vec3, degrees: f32) -> Vec4 {
    let (sin, cos) = (degrees.to_radians() / 2.0).sin_cos();
    (n * sin).extend(cos)
}

/// As turns, r acts first and then q. The cross product is why the order matters.
#[exercise]
pub fn product(q: Vec4, r: Vec4) -> Vec4 {
    let xyz = q.xyz().cross(r.xyz()) + q.xyz() * r.w + r.xyz() * q.w;
    xyz.extend(q.w * r.w - q.xyz().dot(r.xyz()))
}

/// The same angle about the opposite axis undoes a turn.
pub fn conjugate(q: Vec4) -> Vec4 {
    vec4(-q.x, -q.y, -q.z, q.w)
}

pub fn dot(q: Vec4, r: Vec4) -> f32 {
    q.xyz().dot(r.xyz()) + q.w * r.w
}

pub fn norm(q: Vec4) -> f32 {
    dot(q, q).sqrt()
}

/// q q* is the norm squared, so dividing by that leaves the identity. Zero has no inverse.
pub fn inverse(q: Vec4) -> Vec4 {
    conjugate(q) * (1.0 / dot(q, q))
}

/// q p q*. Unless the norm of q is 1, this also scales the point by the norm squared.
pub fn rotate(q: Vec4, point: Vec3) -> Vec3 {
    product(product(q, point.extend(0.0)), conjugate(q)).xyz()
}

/// Of a unit quaternion, this is the axis times half the angle, in radians.
pub fn log(q: Vec4) -> Vec3 {
    // With no x, y or z, the turn is 0° or 360°, and any axis will do.
    q.xyz().normalize_or(Vec3::Y) * q.xyz().length().atan2(q.w)
}

pub fn exp(v: Vec3) -> Vec4 {
    (v.normalize_or_zero() * v.length().sin()).extend(v.length().cos())
}

/// A power of a unit quaternion has the same axis, and t times the angle.
pub fn power(q: Vec4, t: f32) -> Vec4 {
    exp(log(q) * t)
}

/// r and −r are the same pose. Blend towards whichever lies nearer to q, to go the short way.
#[exercise]
pub fn nearer(q: Vec4, r: Vec4) -> Vec4 {
    if dot(q, r) < 0.0 { -r } else { r }
}

/// The chord, pushed back out to the unit sphere, follows the right path at an uneven speed.
pub fn nlerp(q: Vec4, r: Vec4, t: f32) -> Vec4 {
    let chord = q * (1.0 - t) + r * t;
    if norm(chord) > TINY { chord * (1.0 / norm(chord)) } else { q }
}

/// The arc itself is followed at an even speed.
#[exercise]
pub fn slerp(q: Vec4, r: Vec4, t: f32) -> Vec4 {
    // On so short an arc the chord is as good, and does not divide by nearly 0.
    if dot(q, r).abs() > 0.99999 {
        return nlerp(q, r, t);
    }
    let arc = dot(q, r).acos();
    let weight = |share: f32| (share * arc).sin() / arc.sin();
    q * weight(1.0 - t) + r * weight(t)
}
