//! The student says what the mirror does to a point.

use crate::lessons::prelude::*;
use crate::lessons::stand_in::ask_for_matrix;

pub fn mirror() -> Option<Mat4> {
    ask_for_matrix("mirror")
}
