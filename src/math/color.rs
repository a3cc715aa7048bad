use glam::{Vec3, Vec4};

/// A display colour with straight (not premultiplied) alpha. Channels run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    pub r: f32,
    pub g: f32,
    pub b: f32,
    pub a: f32,
}

impl Color {
    pub const fn rgb(r: f32, g: f32, b: f32) -> Self {
        Self { r, g, b, a: 1.0 }
    }

    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::from_bytes([r, g, b, 255])
    }

    pub const fn from_bytes([r, g, b, a]: [u8; 4]) -> Self {
        Self::rgb(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0).alpha(a as f32 / 255.0)
    }

    pub const fn alpha(self, a: f32) -> Self {
        Self { a, ..self }
    }

    /// This colour at `t` = 0, `other` at `t` = 1.
    pub fn mix(self, other: Self, t: f32) -> Self {
        let [r, g, b, a] = self.vec4().lerp(other.vec4(), t).to_array();
        Self { r, g, b, a }
    }

    pub const fn vec3(self) -> Vec3 {
        Vec3::new(self.r, self.g, self.b)
    }

    /// The red, green and blue light that a display gives for it.
    pub fn linear(self) -> Vec3 {
        self.vec3().map(|stored| match stored <= 0.04045 {
            true => stored / 12.92,
            false => ((stored + 0.055) / 1.055).powf(2.4),
        })
    }

    pub const fn vec4(self) -> Vec4 {
        Vec4::new(self.r, self.g, self.b, self.a)
    }

    pub fn bytes(self) -> [u8; 4] {
        self.vec4().to_array().map(|channel| (channel * 255.0).round() as u8)
    }
}
