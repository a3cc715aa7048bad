//! Rectangles cut from one texture, collected and drawn at once.

use glam::Vec2;

use crate::frame::Frame;
use crate::gl::{Program, Sampler, State, Texture, program};
use crate::math::palette::WHITE;
use crate::math::{Color, Rect};

/// How sprites are shaded. A lesson's own program can reuse `draw/sprite.vert`.
#[derive(Clone, Copy)]
pub struct SpriteStyle {
    pub program: Program,
    pub sampler: Sampler,
    pub state: State,
    /// Texels of exactly this colour are not drawn.
    pub color_key: Option<Color>,
}

impl SpriteStyle {
    /// Sharp texels, and never one from outside a sprite's own rectangle: no seams at any zoom.
    pub const CRISP: Self = Self {
        program: program!("draw/sprite.vert", "draw/sprite.frag"),
        sampler: Sampler::NEAREST,
        state: State::OVERLAY,
        color_key: None,
    };
}

pub struct Sprites {
    vertices: Vec<f32>,
}

impl Sprites {
    pub fn new(frame: &mut Frame) -> Self {
        Self { vertices: frame.borrow_vertices() }
    }

    /// The texels of `source`, at their own size, with their top left corner at `position`.
    pub fn add(&mut self, source: Rect, position: Vec2) -> &mut Self {
        self.quad(source, Rect::at(position, source.size()).corners(), WHITE)
    }

    /// `corners` are where those of `source` go, clockwise from its top left. So they can stretch,
    /// flip or turn it.
    pub fn quad(&mut self, source: Rect, corners: [Vec2; 4], tint: Color) -> &mut Self {
        let (texels, Rect { min, max }, Color { r, g, b, a }) = (source.corners(), source, tint);
        for corner in [0, 1, 2, 0, 2, 3] {
            let (place, texel) = (corners[corner], texels[corner]);
            self.vertices.extend_from_slice(&[
                place.x, place.y, texel.x, texel.y, min.x, min.y, max.x, max.y, r, g, b, a,
            ]);
        }
        self
    }

    /// Draws them in the order added, through the frame's camera.
    #[track_caller]
    pub fn draw(self, frame: &mut Frame, label: &'static str, texture: &Texture) {
        self.draw_with(frame, label, texture, SpriteStyle::CRISP);
    }

    #[track_caller]
    pub fn draw_with(
        self,
        frame: &mut Frame,
        label: &'static str,
        texture: &Texture,
        style: SpriteStyle,
    ) {
        if !self.vertices.is_empty() {
            frame
                .program(&style.program)
                .texture("u_atlas", texture, style.sampler)
                .uniform("u_color_key", style.color_key.unwrap_or(WHITE.alpha(0.0)))
                .stream(label, &self.vertices, &[2, 2, 4, 4], style.state);
        }
        frame.return_vertices(self.vertices);
    }
}
