//! For each lesson: a check computed without the renderer, and each pitfall's own symptom.

mod adventure;
mod bounding_boxes;
mod camera;
mod clip_plane;
mod culling;
mod euler_angles;
mod fog;
mod isometric;
mod parallax;
mod particles;
mod primitives;
mod quaternions;
mod rigid_bodies;
mod scissor;
mod scrolling_map;
mod springs;
mod stencil;
mod submarine;
mod tile_map;
mod transforms;
mod triangle;
mod vectors;
