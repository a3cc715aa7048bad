//! For each lesson: a check computed without the renderer, and each pitfall's own symptom.

mod fog;
mod scrolling_map;
mod stencil;
