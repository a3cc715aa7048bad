//! For each lesson: a check computed without the renderer, and each pitfall's own symptom.

mod adventure;
mod camera;
mod clip_plane;
mod culling;
mod euler_angles;
mod fog;
mod primitives;
mod quaternions;
mod scissor;
mod scrolling_map;
mod stencil;
mod submarine;
mod transforms;
mod triangle;
mod vectors;
