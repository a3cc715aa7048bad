//! Makes any picture one that suits the scene, whose pixels are large enough to be magnified.

use super::{Params, Rule, Translucency};
use crate::lessons::prelude::*;

const SIDE: u32 = 64;

/// A large picture is reduced. A small one grows by a whole factor, which keeps its colours.
pub fn fitted(given: &Image) -> Image {
    match SIDE / given.size.max_element() {
        0 => given.reduced(SIDE),
        factor => Image::from_fn(given.size * factor, |pixel| given.pixel(pixel / factor)),
    }
}

/// A round, soft edge gives the per-pixel modes something to show on an opaque picture.
pub fn with_soft_edge(picture: &Image) -> Image {
    Image::from_fn(picture.size, |pixel| {
        let radius = ((pixel.as_vec2() + 0.5) / picture.size.as_vec2() * 2.0 - 1.0).length();
        let [red, green, blue, _] = picture.pixel(pixel);
        [red, green, blue, (255.0 * (1.0 - smoothstep(0.6, 1.05, radius))).round() as u8]
    })
}

/// Says what has become of the reader's own picture.
pub fn explain(frame: &mut Frame, lesson: &Translucency, params: &Params) {
    let (given, shown) = (lesson.given_size, lesson.picture.size);
    if given != shown {
        let under = lesson.place(params).point(0.5, 1.0);
        frame.label("resized", under, AMBER).value(given.x).value(given.y).side(Side::Below);
    }
    if lesson.has_alpha && !params.plain && !Rule::new(params).per_pixel {
        frame.message("alpha_ignored");
    }
}
