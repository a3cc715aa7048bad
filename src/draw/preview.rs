//! Shows what a pass has drawn into a texture, in a small frame.

use glam::{Mat4, Vec2, Vec4, vec2};

use super::{Sketch, Stroke};
use crate::frame::{Frame, Side};
use crate::gl::{Program, Sampler, State, Texture, program};
use crate::math::palette::{INK, PAPER, STEEL};
use crate::math::{Camera, Rect};

const PREVIEW: Program = program!("draw/cover.vert", "draw/preview.frag");
/// In CSS pixels: between the previews of a row, and the height of a name under one.
const GAP: f32 = 6.0;
const NAME: f32 = 18.0;
/// Where there is room, a preview is as wide as a name.
const NARROWEST: f32 = 64.0;

/// What becomes of a texel.
#[derive(Clone, Copy)]
pub enum Shown {
    /// Its colour, times this.
    Color(f32),
    /// One channel, in greys between the values that are to be black and white.
    Grey { channel: usize, black: f32, white: f32 },
}

#[derive(Clone, Copy)]
pub struct Preview<'a> {
    pub texture: &'a Texture,
    pub shown: Shown,
    /// In texture coordinates.
    pub part: Rect,
}

impl<'a> Preview<'a> {
    pub fn of(texture: &'a Texture, shown: Shown) -> Self {
        Self { texture, shown, part: Rect::new(0.0, 0.0, 1.0, 1.0) }
    }

    /// Its first row is at the bottom of `place`, as a pass drew it.
    #[track_caller]
    pub fn draw(&self, frame: &mut Frame, label: &'static str, place: Rect) {
        let (mut channels, mut offset) = (Mat4::ZERO, 0.0);
        match self.shown {
            Shown::Color(gain) => channels = Mat4::IDENTITY * gain,
            Shown::Grey { channel, black, white } => {
                *channels.col_mut(channel) = Vec4::ONE / (white - black);
                offset = black / (black - white);
            }
        }
        let (outer, size) = (frame.camera(), self.part.size());
        frame.view(&Camera::pixels(place));
        frame
            .program(&PREVIEW)
            .texture("u_texture", self.texture, Sampler::NEAREST)
            .uniform("u_part", self.part.min.extend(size.x).extend(size.y))
            .uniform("u_channels", channels)
            .uniform("u_offset", offset)
            .cover(label, State::GL_DEFAULT);
        frame.view(&outer);
    }

    /// Places side by side in the lower left corner of `area`, about `share` of its height.
    pub fn row(area: Rect, count: usize, aspect: f32, share: f32) -> impl Iterator<Item = Rect> {
        let room = (area.size().x - 3.0 * GAP) / count as f32 - GAP;
        let width = (area.size().y * share * aspect).max(NARROWEST).min(room).max(1.0);
        let size = vec2(width, width / aspect).round().max(Vec2::ONE);
        let first = area.point(0.0, 1.0) + vec2(2.0 * GAP, -GAP - NAME - size.y);
        (0..count).map(move |at| Rect::at(first + Vec2::X * at as f32 * (size.x + GAP), size))
    }

    /// A dark panel behind some places, with the label `key` under each.
    #[track_caller]
    pub fn mount(frame: &mut Frame, places: &[(&'static str, Rect)]) {
        let (Some((_, first)), Some((_, last))) = (places.first(), places.last()) else { return };
        let panel = Rect { min: first.min - GAP, max: last.max + vec2(GAP, NAME) };
        let mut sketch = Sketch::new(frame);
        sketch.panel(panel, 8.0, INK.alpha(0.92));
        for &(key, place) in places {
            sketch.border(place.inset(-1.0), 1.0, Stroke::new(STEEL, 1.0));
            let under = place.point(0.5, 1.0) + vec2(0.0, NAME / 2.0);
            frame.label(key, under, PAPER).plain().side(Side::Centre);
        }
        sketch.draw(frame, "panel");
    }
}
