use crate::lessons::prelude::*;

/// The mistake `left_behind`, in place of `around_the_eye`: the sky stays over the origin, and the
/// eye walks up to it.
pub fn around_the_origin(eye: Vec3, size: f32) -> Mat4 {
    Mat4::from_translation(vec3(0.0, eye.y, 0.0)) * Mat4::from_scale(Vec3::splat(size))
}

/// The mistake `repeat_wrap`, in place of `face_sampler`: beyond one edge of a picture the filter
/// finds the opposite edge, and mixes it in as a seam.
pub fn repeating_sampler() -> Sampler {
    Sampler::TRILINEAR.wrapping(Wrap::Repeat)
}
