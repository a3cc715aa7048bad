//! The stage's sky, which fades from the zenith down to one flat colour at the horizon and below.

use glam::{Mat4, Vec2, vec2, vec4};

use super::Stage;
use crate::frame::{Draw, Frame};
use crate::gl::{Clear, Program, State, program};
use crate::math::Rect;

const SKY: Program = program!("stage/sky.vert", "stage/sky.frag");

impl Stage {
    #[track_caller]
    pub fn sky(&self, frame: &mut Frame, state: State) {
        self.start_sky(frame).cover("sky", state);
    }

    /// The same picture, over a clear to the horizon's colour. A camera that looks down sees little
    /// sky, and a software renderer pays for every pixel.
    #[track_caller]
    pub fn sky_above_horizon(&self, frame: &mut Frame, state: State) {
        let to_direction = frame.camera().clip_to_direction();
        let corners = Rect { min: Vec2::NEG_ONE, max: Vec2::ONE }.corners();
        if corners.iter().any(|&corner| rise(to_direction, corner) > 0.0) {
            let triangles = above_horizon(to_direction).map(|at| at.to_array());
            self.start_sky(frame).stream("sky", triangles.as_flattened(), &[2], state);
        }
    }

    /// That clear and that sky, within the camera's area.
    #[track_caller]
    pub fn sky_of_view(&self, frame: &mut Frame) {
        let view = frame.screen.pixel_rect(frame.camera().area);
        frame.clear("clear the view to the horizon", Clear::color(self.horizon).within(view));
        self.sky_above_horizon(frame, State::GL_DEFAULT);
    }

    fn start_sky<'a>(&self, frame: &'a mut Frame) -> Draw<'a> {
        let clip_to_direction = frame.camera().clip_to_direction();
        let mut draw = frame.program(&SKY);
        draw.uniform("u_clip_to_direction", clip_to_direction)
            .uniform("u_zenith", self.zenith)
            .uniform("u_horizon", self.horizon);
        draw
    }
}

/// Positive where a point of clip space looks upwards.
fn rise(clip_to_direction: Mat4, at: Vec2) -> f32 {
    (clip_to_direction * vec4(at.x, at.y, 1.0, 1.0)).y
}

/// Two triangles in clip space: what the horizon leaves of one that covers the viewport.
fn above_horizon(clip_to_direction: Mat4) -> [Vec2; 6] {
    let cover = [vec2(-1.0, -1.0), vec2(3.0, -1.0), vec2(-1.0, 3.0)];
    let rise = |at| rise(clip_to_direction, at);
    let (mut kept, mut count) = ([Vec2::ZERO; 4], 0);
    let mut keep = |corner| {
        kept[count..].fill(corner);
        count += 1;
    };
    for (from, to) in [(cover[0], cover[1]), (cover[1], cover[2]), (cover[2], cover[0])] {
        if rise(from) > 0.0 {
            keep(from);
        }
        if (rise(from) > 0.0) != (rise(to) > 0.0) {
            keep(from.lerp(to, rise(from) / (rise(from) - rise(to))));
        }
    }
    [0, 1, 2, 0, 2, 3].map(|corner| kept[corner])
}

#[cfg(test)]
mod tests {
    use glam::{Quat, Vec3};

    use super::*;
    use crate::math::{Camera, Orbit, barycentric};
    use crate::testing::{for_seeds, random_vec3};

    #[test]
    fn exactly_the_pixels_that_look_upwards_are_covered_however_the_camera_is_turned() {
        for_seeds(|rng| {
            let level =
                Orbit::new(0.0, 0.0, 5.0).camera(Rect::new(0.0, 0.0, 640.0, 400.0), Vec3::ZERO);
            let view = Mat4::from_quat(Quat::from_scaled_axis(random_vec3(rng, 2.0)));
            let to_direction = Camera { view, ..level }.clip_to_direction();
            let triangles = above_horizon(to_direction).map(|corner| corner.extend(1.0));
            for _ in 0..20 {
                let pixel = random_vec3(rng, 1.0).with_z(1.0);
                let mut weights =
                    triangles.as_chunks().0.iter().filter_map(|&it| barycentric(pixel, it));
                let covered = weights.any(|weights| weights.min_element() > -1e-6);
                let rise = (to_direction * pixel.extend(1.0)).y;
                assert!(rise.abs() < 1e-4 || covered == (rise > 0.0));
            }
        });
    }
}
