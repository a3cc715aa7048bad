//! What the GPU's blending does in one pixel, worked out here for the swatches and read-outs.

use super::super::{Blending, Pane, Params, chosen_blend};
use crate::lessons::prelude::*;

/// What a factor multiplies red, green and blue by.
fn factor(factor: Factor, src: Vec4, dst: Vec4, constant: Vec4) -> Vec3 {
    match factor {
        Factor::Zero => Vec3::ZERO,
        Factor::One => Vec3::ONE,
        Factor::SrcColor => src.truncate(),
        Factor::OneMinusSrcColor => 1.0 - src.truncate(),
        Factor::DstColor => dst.truncate(),
        Factor::OneMinusDstColor => 1.0 - dst.truncate(),
        Factor::SrcAlpha => Vec3::splat(src.w),
        Factor::OneMinusSrcAlpha => Vec3::splat(1.0 - src.w),
        Factor::DstAlpha => Vec3::splat(dst.w),
        Factor::OneMinusDstAlpha => Vec3::splat(1.0 - dst.w),
        Factor::ConstantColor => constant.truncate(),
        Factor::OneMinusConstantColor => 1.0 - constant.truncate(),
        Factor::ConstantAlpha => Vec3::splat(constant.w),
        Factor::OneMinusConstantAlpha => Vec3::splat(1.0 - constant.w),
        Factor::SrcAlphaSaturate => Vec3::splat(src.w.min(1.0 - dst.w)),
    }
}

/// One fragment's blend, worked out as the GPU does it.
pub struct Blended {
    pub src: Vec4,
    pub dst: Vec3,
    pub factors: [Vec3; 2],
    pub out: Vec3,
}

pub fn blend(blend: Blend, src: Vec4, dst: Vec3) -> Blended {
    let factors = [blend.color.0, blend.color.1]
        .map(|chosen| factor(chosen, src, dst.extend(1.0), blend.constant.vec4()));
    let (weighed_src, weighed_dst) = (src.truncate() * factors[0], dst * factors[1]);
    let out = match blend.equation {
        Equation::Add => weighed_src + weighed_dst,
        Equation::Subtract => weighed_src - weighed_dst,
        Equation::ReverseSubtract => weighed_dst - weighed_src,
        Equation::Min => src.truncate().min(dst),
        Equation::Max => src.truncate().max(dst),
    };
    Blended { src, dst, factors, out: out.clamp(Vec3::ZERO, Vec3::ONE) }
}

impl Blending {
    /// Replays the draws for one line of sight, and returns the last blend in its pixel.
    pub(super) fn follow(&self, ray: Ray, panes: &[Pane], params: &Params) -> Option<Blended> {
        let meet = |model: &Model, to_world: Mat4| {
            let ray = ray.transformed(to_world.inverse());
            let spot = model.spot_along(ray)?;
            Some((spot.position().distance(ray.origin), spot.mean(|corner| corner.color)))
        };
        let stands = panes.iter().filter_map(|pane| meet(&self.stand, pane.to_world));
        let opaque = stands.chain(meet(&self.village, Mat4::IDENTITY));
        let (mut depth, mut color) = opaque.min_by(|a, b| a.0.total_cmp(&b.0))?;

        let mut last = None;
        for pane in panes {
            if let Some((distance, tint)) = meet(&self.glass[pane.index], pane.to_world)
                && distance < depth
            {
                let alpha =
                    if params.alpha_from_color { tint.element_sum() / 3.0 } else { params.alpha };
                color = last.insert(blend(chosen_blend(params), tint.extend(alpha), color)).out;
                if params.depth_writes {
                    depth = distance;
                }
            }
        }
        last
    }
}
