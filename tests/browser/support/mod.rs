//! Stands in for the shell: a context, art, and a lesson driven as a reader would drive it.

mod catalog;
mod lab;
mod light;
mod page;
mod picture;
mod services;
mod sight;

pub use catalog::{Lesson, Param, lessons};
pub use glam::{Vec2, Vec3, vec2, vec3};
pub use lab::Lab;
pub use light::{cube_map, displayed};
pub use picture::{Picture, assert_color};
pub use sight::Sight;
pub use wasm_bindgen_test::wasm_bindgen_test;
