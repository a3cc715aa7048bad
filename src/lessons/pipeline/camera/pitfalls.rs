use super::technique::Volume;
use crate::lessons::prelude::*;

pub const TOO_CLOSE: f32 = 0.00001;

/// The mistake `near_too_close`, in place of `volume`: the near plane is pulled in almost to the
/// eye, so that nothing is ever clipped. Its window shrinks with it, so only the depths change.
pub fn volume_from_the_eye(window: [f32; 4], near: f32, far: f32) -> Volume {
    let [left, right, bottom, top] = window.map(|side| side * TOO_CLOSE / near);
    Volume { left, right, bottom, top, near: TOO_CLOSE, far }
}

/// The mistake `up_along_view`, in place of `usable_up`: up lies along the line of sight, and
/// nothing stands in for it. Their cross product in `look_at` is zero.
pub fn ahead_as_up(_: Vec3, ahead: Vec3) -> Vec3 {
    ahead
}
