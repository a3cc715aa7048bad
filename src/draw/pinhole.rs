//! The eye of a ray tracer, and the pixel of its picture that the reader has chosen.
//!
//! A place in the picture has y up, and runs from −1 to 1 along the shorter side.

use glam::{Vec2, Vec3, vec2};

use super::{Sketch, Stroke};
use crate::frame::{Draw, Frame, Side};
use crate::input::Input;
use crate::math::palette::{INK, MIST, PAPER};
use crate::math::{Camera, Orbit, Ray, Rect};

#[derive(Clone, Copy)]
pub struct Pinhole {
    pub eye: Vec3,
    pub forward: Vec3,
    /// From the middle of the picture to a place of 1, at a distance of 1.
    pub right: Vec3,
    pub up: Vec3,
}

impl Pinhole {
    /// It looks somewhere other than straight up or down.
    pub fn new(eye: Vec3, target: Vec3, half_width: f32) -> Self {
        let forward = (target - eye).normalize();
        let right = forward.cross(Vec3::Y).normalize() * half_width;
        Self { eye, forward, right, up: right.cross(forward) }
    }

    fn towards(&self, place: Vec2) -> Vec3 {
        self.forward + place.x * self.right + place.y * self.up
    }

    pub fn ray(&self, place: Vec2) -> Ray {
        Ray { origin: self.eye, direction: self.towards(place).normalize() }
    }

    pub fn set(&self, draw: &mut Draw) {
        draw.uniform("u_origin", self.eye)
            .uniform("u_forward", self.forward)
            .uniform("u_right", self.right)
            .uniform("u_up", self.up);
    }

    /// From outside: the eye, and the picture as a window at `distance` with the place marked.
    #[track_caller]
    pub fn draw(&self, frame: &mut Frame, picture: Rect, place: Vec2, distance: f32) {
        let on_window = |place| self.eye + self.towards(place) * distance;
        let window = picture.corners().map(|corner| on_window(place_of(picture, corner)));
        let mut sketch = Sketch::new(frame);
        sketch.fill(&window, MIST.alpha(0.22)).outline(&window, Stroke::new(MIST, 1.5));
        for corner in window {
            sketch.line(self.eye, corner, Stroke::new(MIST.alpha(0.6), 1.0));
        }
        sketch.dot(self.eye, 5.0, PAPER).ring(on_window(place), 4.5, Stroke::new(PAPER, 1.5));
        frame.label("eye", self.eye, PAPER).side(Side::Below);
        sketch.draw(frame, "the eye");
    }
}

fn reach(picture: Rect) -> Vec2 {
    vec2(0.5, -0.5) * picture.size().min_element().max(1.0)
}

fn place_of(picture: Rect, canvas: Vec2) -> Vec2 {
    (canvas - picture.centre()) / reach(picture)
}

/// A press in the picture chooses a pixel, and one anywhere else turns the view from outside.
#[derive(Default)]
pub struct PixelPicker {
    is_picking: bool,
}

impl PixelPicker {
    pub fn input(&mut self, input: &Input, picture: Rect, place: &mut Vec2, outside: &mut Orbit) {
        let pointer = input.pointer;
        if let Some(at) = pointer.pressed {
            self.is_picking = picture.contains(at);
        }
        let pointed = pointer.position.filter(|_| pointer.down).or(pointer.pressed);
        let dragged = input.drag("pixel").map(|drag| drag.to);
        if let Some(to) = dragged.or(pointed.filter(|_| self.is_picking)) {
            *place = place_of(picture, to.max(picture.min).min(picture.max));
        }
        if !self.is_picking || pointer.dragged == Vec2::ZERO {
            input.orbit(outside);
        }
    }

    #[track_caller]
    pub fn draw(frame: &mut Frame, picture: Rect, place: Vec2) {
        let at = picture.centre() + place * reach(picture);
        frame.view(&Camera::pixels(picture));
        frame.handle("pixel", at, PAPER);
        let mut sketch = Sketch::new(frame);
        sketch.ring(at, 13.5, Stroke::new(INK.alpha(0.55), 4.0));
        sketch.ring(at, 12.5, Stroke::new(PAPER, 2.0));
        sketch.draw(frame, "the chosen pixel");
    }
}
