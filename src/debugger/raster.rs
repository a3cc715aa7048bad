//! What the GPU does between the two shaders: how much each vertex counts at a pixel.

use glam::{DMat3, DVec2, DVec3, DVec4, IVec2, Vec2, Vec3Swizzles, Vec4, Vec4Swizzles};

use crate::world::Fragment;

/// GPUs move each vertex to a grid of this many steps a pixel, even those whose `SUBPIXEL_BITS` is 4.
const GRID: f64 = 256.0;

pub struct Primitive {
    /// Each vertex in pixels, but still times its w: one behind the eye has no place in the window.
    corners: Vec<DVec4>,
    point_size: f64,
}

pub struct Sample {
    /// Corrected for perspective. They add up to 1.
    pub weights: [f64; 3],
    /// `gl_FragCoord`.
    pub coordinates: Vec4,
    /// `gl_PointCoord`.
    pub point: Vec2,
}

impl Primitive {
    pub fn new(fragment: &Fragment, clip_positions: Vec<Vec4>, point_size: f32) -> Self {
        let viewport = fragment.viewport.as_dvec4();
        let snaps = clip_positions.len() > 1 && clip_positions.iter().all(|clip| clip.w > 0.0);
        let in_pixels = |clip: Vec4| {
            let clip = clip.as_dvec4();
            let mut place = viewport.xy() * clip.w + 0.5 * viewport.zw() * (clip.xy() + clip.w);
            if snaps {
                place = (place / clip.w * GRID).round() / GRID * clip.w;
            }
            place.extend(0.5 * (clip.z + clip.w)).extend(clip.w)
        };
        Self {
            corners: clip_positions.into_iter().map(in_pixels).collect(),
            point_size: f64::from(point_size).max(1.0),
        }
    }

    /// `nudge` moves the place where the inputs are interpolated, but not `gl_FragCoord`.
    pub fn sample(&self, pixel: IVec2, nudge: DVec2) -> Sample {
        let centre = pixel.as_dvec2() + 0.5 + nudge;
        // The shares of the vertices that add up to the pixel with a w of 1.
        let shares = match self.corners[..] {
            [a, b, c] => {
                DMat3::from_cols(a.xyw(), b.xyw(), c.xyw()).inverse_or_zero() * centre.extend(1.0)
            }
            // A line is a triangle whose third corner lies infinitely far to its side.
            [a, b] => {
                let side = a.xyw().cross(b.xyw()).xy().extend(0.0);
                (DMat3::from_cols(a.xyw(), b.xyw(), side).inverse_or_zero() * centre.extend(1.0))
                    .with_z(0.0)
            }
            _ => DVec3::ZERO,
        };
        let first = self.corners[0];
        let shares = if shares == DVec3::ZERO { DVec3::X / first.w } else { shares };
        let depth: f64 = self
            .corners
            .iter()
            .zip(shares.to_array())
            .map(|(corner, share)| corner.z * share)
            .sum();
        let from_middle = (centre - first.xy() / first.w) / self.point_size;
        Sample {
            weights: (shares / shares.element_sum()).to_array(),
            coordinates: (centre - nudge).extend(depth).extend(shares.element_sum()).as_vec4(),
            point: (0.5 + from_middle * DVec2::new(1.0, -1.0)).as_vec2(),
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::dvec4;

    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn the_weighted_vertices_project_onto_the_pixel() {
        for_seeds(|rng| {
            let mut number = || rng.f64() * 200.0 - 100.0;
            let corners = Vec::from_iter(
                (0..3).map(|_| dvec4(number(), number(), number(), number() / 50.0)),
            );
            let sample = Primitive { corners: corners.clone(), point_size: 1.0 }
                .sample(IVec2::new(7, -3), DVec2::ZERO);
            let point: DVec4 =
                corners.iter().zip(sample.weights).map(|(corner, weight)| *corner * weight).sum();
            let projected = (point.xyz() / point.w).extend(1.0 / point.w).as_vec4();
            assert!(
                projected.abs_diff_eq(sample.coordinates, 1e-4 * projected.length()),
                "{projected}"
            );
        });
    }

    #[test]
    fn a_pixel_beside_a_line_takes_the_weights_of_the_nearest_point_on_it() {
        let corners = vec![dvec4(0.0, 0.0, 0.0, 1.0), dvec4(30.0, 0.0, 0.0, 3.0)];
        let [near, far, _] =
            Primitive { corners, point_size: 1.0 }.sample(IVec2::new(2, 4), DVec2::ZERO).weights;
        assert!((near - 0.9).abs() < 1e-12 && (far - 0.1).abs() < 1e-12, "{near} {far}");
    }
}
