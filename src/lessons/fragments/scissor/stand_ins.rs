//! A student's box, as one that GL will take.

use crate::lessons::prelude::stand_in::{Answer, Numbers};
use crate::lessons::prelude::*;

const FURTHEST: i32 = 1 << 14;

impl Answer for PixelRect {
    fn take(numbers: &mut Numbers) -> Self {
        let [x, y, width, height] =
            <[i32; 4]>::take(numbers).map(|it| it.clamp(-FURTHEST, FURTHEST));
        Self { x, y, width: width.max(0), height: height.max(0) }
    }
}
